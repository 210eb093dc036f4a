"""What the L8 Biome downloads leave out: each scene's biome, and the units of TorchGeo's copy.

The table is compiled from the USGS's list (doi:10.5066/F7251GDH), by way of JacobJeppesen/RS-Net.
"""

import csv
import re
from functools import cache
from pathlib import Path

from tfcloud.errors import InputError
from tfcloud.readers.base import Sensor
from tfcloud.readers.dates import date_in
from tfcloud.readers.units import sine_of_sun
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.no_data import Fill
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene

SCENE_ID = re.compile(r"LC8\d{13}[A-Z]{3}\d\d", re.IGNORECASE)
# Every Landsat 8 Level-1 product has these.
REFLECTANCE, RADIANCE = (2e-5, -0.1), (3.342e-4, 0.1)
PLANCK = {"lwir11": (774.8853, 1321.0789), "lwir12": (480.8883, 1201.1442)}
OVERPASS_HOUR = 10.2


@cache
def scene_table() -> dict[str, tuple[str, str]]:
    with Path(__file__).with_name("l8biome_scenes.csv").open(encoding="utf-8") as file:
        return {row["scene_id"]: (row["biome"], row["cloud_class"]) for row in csv.DictReader(file)}


def group_of(name: str) -> tuple[str, str]:
    """The biome and cloud class of the L8 Biome scene whose id is in `name`; empty for any other name."""
    match = SCENE_ID.search(name)
    return scene_table().get(match[0].upper(), ("", "")) if match else ("", "")


def _sine_of_sun(scene_id: str, grid: Grid) -> float:
    """From latitude, date and the orbit's fixed local time, since this copy has no MTL."""
    day = date_in(scene_id)
    sine = sine_of_sun(day, grid, OVERPASS_HOUR) if day else None
    if sine is None:
        raise InputError("has neither an MTL file nor georeferencing, so the sun's height is unknown")
    return sine


def open_torchgeo(raster: Raster, oli: Sensor) -> Scene:
    """A `raster` with all the bands of `oli`. TorchGeo's stretch to 8 bits loses their units."""
    path, stretched = raster.path, raster.dataset.dtypes[0] == "uint8"
    channels = {}
    for index, band in enumerate(oli.bands.values(), 1):
        if stretched:
            channels[band] = Channel("", index, 0.5, 200) if band in PLANCK else Channel("", index, 1 / 255)
        elif band in PLANCK:
            channels[band] = Channel("", index, *RADIANCE, PLANCK[band])
        else:
            sun = _sine_of_sun(path.stem, raster.grid)
            channels[band] = Channel("", index, REFLECTANCE[0] / sun, REFLECTANCE[1] / sun)
    details = {"layout": "TorchGeo's L8 Biome", "units": "8-bit stretch" if stretched else "nominal"}
    fill = Fill(zero_is_fill=False, physical=False) if stretched else Fill(top_of_air=True)
    scene = RasterScene(path.stem.upper(), "landsat", channels, lambda _: raster, details, fill)
    scene.calibrated = not stretched
    return scene
