"""MODIS Level 1B at 1 km: MOD021KM and MYD021KM, in HDF4 or Collection 7's netCDF."""

import threading
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.bands import MODIS, THERMAL
from tfcloud.errors import LABEL_FILES, InputError, Unusable
from tfcloud.readers.modis.calibration import FILL, NOT_AGGREGATED, fill_dead_rows, lookup_table, observed
from tfcloud.readers.modis.geolocation import (
    SCAN_DURATION,
    SCAN_ROWS,
    FrameStarts,
    expand,
    expand_azimuth,
    locate,
)
from tfcloud.readers.modis.granules import Granule
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.scenes.swath import SUN_AZIMUTH, SUN_ZENITH, VIEW_AZIMUTH, VIEW_ZENITH, Swath
from tfcloud.tiling import Box

ARRAYS = ("EV_250_Aggr1km_RefSB", "EV_500_Aggr1km_RefSB", "EV_1KM_RefSB", "EV_1KM_Emissive")
FRAME_STARTS = ("Subset Starting Frame Indices 1km", "Subset Starting Frame Indices 5km")
ANGLE_ARRAYS = {  # an azimuth needs its zenith too
    SUN_ZENITH: ["SolarZenith"],
    SUN_AZIMUTH: ["SolarAzimuth", "SolarZenith"],
    VIEW_ZENITH: ["SensorZenith"],
    VIEW_AZIMUTH: ["SensorAzimuth", "SensorZenith"],
}
PIXEL_METRES = 1000.0
LOWEST_SUN = 85.0  # degrees of zenith; beyond it, dividing by the cosine only magnifies noise


class _Place(NamedTuple):
    array: str
    plane: int
    number: int
    scale: float
    offset: float


def _places(granule: Granule, array: str) -> Iterator[_Place]:
    attributes = granule.arrays[array][1]
    quantity = "radiance" if "Emissive" in array else "reflectance"
    try:
        names = [name.strip(" \0") for name in str(attributes["band_names"]).split(",")]
        scales, offsets = (np.atleast_1d(attributes[f"{quantity}_{key}"]) for key in ("scales", "offsets"))
        if not len(names) == len(scales) == len(offsets) == granule.shape(array)[0]:
            raise ValueError("they don't match its planes")
        for plane, name in enumerate(names):
            # Bands 13 and 14 have two gains; the low one saturates later.
            number = 0 if name.endswith("hi") else int(name.removesuffix("lo"))
            if number in MODIS:
                yield _Place(array, plane, number, float(scales[plane]), float(offsets[plane]))
    except (KeyError, ValueError) as error:
        raise InputError(f"the band names or scales of {array} are missing or damaged ({error})") from error


class ModisScene(Scene):
    """The granule at `path`, on its swath."""

    sensor, swath_like = "modis", True

    def __init__(self, path: Path) -> None:
        self.granule = granule = Granule(path)
        if granule.product != "021KM":
            raise Unusable(
                f"{granule.description}; the imagery that tfcloud reads is MOD021KM or MYD021KM",
                LABEL_FILES if granule.product in ("35_L2", "06_L2") else "companion products",
            )
        arrays = [array for array in ARRAYS if array in granule.arrays]
        shapes = {granule.shape(array)[1:] for array in arrays}
        shape = shapes.pop() if len(shapes) == 1 else ()
        if len(shape) != 2:
            raise InputError(f"its band arrays ({', '.join(ARRAYS)}) are missing or differ in size")
        places = {MODIS[place.number]: place for array in arrays for place in _places(granule, array)}
        self.places, self.bands = places, [band for band in MODIS.values() if band in places]
        self.name, self.satellite = path.stem, granule.satellite
        self.date = self.day = granule.start[0]
        self.grid = Grid(shape[0], shape[1], metres=(PIXEL_METRES, PIXEL_METRES))
        light = granule.metadata.get("DAYNIGHTFLAG", "unknown")
        self.night = light.lower() == "night"
        self.details = {"satellite": self.satellite, "start": " ".join(granule.start), "day_or_night": light}
        self.details["units"] = "from the granule's own scales"
        self._stored: dict[str, tuple[np.ndarray, np.ndarray]] = {}
        self._lock = threading.Lock()

    @property
    def observation(self) -> str:
        return f"{self.satellite} {self.granule.start} {self.grid}"

    @cached_property
    def swath(self) -> Swath:
        lon, lat = self.granule.read("Longitude"), self.granule.read("Latitude")
        return locate(lon, lat, self.grid.box.shape, self._frame_starts)

    @cached_property
    def _frame_starts(self) -> FrameStarts | None:
        """Where each row begins in the full scan, if the granule is a strip along a ground track."""
        if not all(name in self.granule.arrays for name in FRAME_STARTS):
            return None
        return self.granule.read(FRAME_STARTS[0]), self.granule.read(FRAME_STARTS[1])

    def _degrees(self, array: str) -> np.ndarray:
        """The samples in an `array` of angles; NaN for its fill."""
        stored = self.granule.read(array)
        scale = self.granule.arrays[array][1].get("scale_factor", 0.01 if stored.dtype.kind == "i" else 1)
        degrees, least = (stored * scale).astype(np.float32), 0 if array.endswith("Zenith") else -180
        return np.where(degrees >= least, degrees, np.float32("nan"))

    def angle(self, name: str) -> np.ndarray | None:
        if not all(array in self.granule.arrays for array in ANGLE_ARRAYS[name]):
            return None
        samples, *zenith = map(self._degrees, ANGLE_ARRAYS[name])
        if zenith:
            return expand_azimuth(samples, zenith[0], self.grid.box.shape, self._frame_starts)
        return expand(samples, self.grid.box.shape, self._frame_starts)

    def row_times(self) -> np.ndarray:
        """From the granule's nominal start, which its first scan follows within one scan's duration."""
        return self.granule.start_time + np.arange(self.grid.height) // SCAN_ROWS * SCAN_DURATION

    @cached_property
    def _sun_correction(self) -> np.ndarray:
        """One over the cosine of the sun's zenith; NaN at night."""
        zenith = expand(self._degrees("SolarZenith"), self.grid.box.shape, self._frame_starts)
        return np.where(zenith <= LOWEST_SUN, 1 / np.cos(np.radians(zenith)), np.float32("nan"))

    def dark(self) -> np.ndarray:
        return np.isnan(self._sun_correction) | self.night

    def _read(self, array: str, places: Sequence[_Place]) -> list[np.ndarray]:
        planes = self.granule.read_planes(array, [place.plane for place in places])
        if any(plane.dtype.itemsize != 2 or plane.dtype.kind not in "ui" for plane in planes):
            raise InputError(f"{array} holds {planes[0].dtype}, not Level 1B's scaled integers")
        return [plane.astype(np.uint16, copy=False) for plane in planes]

    @cached_property
    def _observed(self) -> np.ndarray:
        """Where the instrument saw the Earth, by two 1 km reflective bands, or by others in a subset."""
        array = next(array for array in reversed(ARRAYS[:3]) if array in self.granule.arrays)
        places = sorted(place for place in self.places.values() if place.array == array)
        # The first planes are the quickest to read, but of bands 1 to 7 the last saturate least.
        witnesses = self._read(array, places[:2] if array == ARRAYS[2] else places[-2:])
        return np.logical_or.reduce([observed(plane) for plane in witnesses])

    def _drop_unseen(self, stored: np.ndarray, place: _Place) -> None:
        """Aggregation fails by saturation, but also by lost counts, a rotated sector or a shut door."""
        failed = stored == NOT_AGGREGATED
        if not failed.any():
            return
        dead = place.number > 4 and failed.all()  # cloud never saturates the short-wave infrared throughout
        if place.array in ARRAYS[:2] and not dead:
            failed &= ~self._observed
        stored[failed] = FILL

    def _load(self, bands: Sequence[str]) -> None:
        """HDF4 can only be read from the start of an array, so whole planes are kept, as integers."""
        with self._lock:
            missing = sorted(self.places[band] for band in bands if band not in self._stored)
            for array, group in groupby(missing, lambda place: place.array):
                places = list(group)
                for place, stored in zip(places, self._read(array, places), strict=True):
                    fill_dead_rows(stored)
                    self._drop_unseen(stored, place)
                    table = lookup_table(place.scale, place.offset, self.satellite, place.number)
                    self._stored[MODIS[place.number]] = stored, table

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        self._load(bands)
        source = covering(box, grid.step, self.grid.box.shape)
        for band in bands:
            stored, table = self._stored[band]
            values = table.take(stored[source.slices], mode="wrap")
            if band not in THERMAL:
                values *= self._sun_correction[source.slices]
            yield Plane([band], values[None], source, grid.step)

    def close(self) -> None:
        self._stored.clear()
