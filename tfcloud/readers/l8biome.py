"""What the L8 Biome downloads leave out: each scene's biome, and the units of TorchGeo's copy.

The table is compiled from the USGS's list (doi:10.5066/F7251GDH), by way of JacobJeppesen/RS-Net.
"""

import csv
import math
import re
from functools import cache
from pathlib import Path

import numpy as np

from tfcloud.errors import InputError
from tfcloud.readers.base import Sensor
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.raster_scene import Channel, RasterScene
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
    if grid.metres is None:
        raise InputError("has neither an MTL file nor georeferencing, so the sun's height is unknown")
    latitude = math.radians(grid.lonlat(np.array([grid.height / 2]), np.array([grid.width / 2]))[1][0])
    declination = math.radians(-23.44 * math.cos(2 * math.pi * (int(scene_id[13:16]) + 10) / 365))
    hour_angle = math.radians(15 * (OVERPASS_HOUR - 12))
    overhead = math.cos(latitude) * math.cos(declination) * math.cos(hour_angle)
    return max(math.sin(latitude) * math.sin(declination) + overhead, 0.1)


def open_torchgeo(raster: Raster, oli: Sensor) -> Scene:
    """B1 to B11 in one file. TorchGeo stretched them to 8 bits, so their physical values are lost."""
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
    scene = RasterScene(path.stem.upper(), "landsat", channels, lambda _: raster, details, not stretched)
    scene.calibrated = not stretched
    return scene
