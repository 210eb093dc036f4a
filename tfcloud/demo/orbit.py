"""Where a whisk-broom scanner's pixels fall on a round Earth, bow-tie included."""

from typing import NamedTuple

import numpy as np

from tfcloud.readers.modis.geolocation import SCAN_ROWS
from tfcloud.scenes.swath import degrees, unit_vectors

EARTH_KM, ALTITUDE_KM, SCAN_KM = 6371.0, 705.0, 10.0
PIXEL_RADIANS = 1 / ALTITUDE_KM
HEADING = np.radians(192)


class Footprint(NamedTuple):
    """Where each pixel lies: in degrees, and in kilometres from the swath's centre."""

    lon: np.ndarray
    lat: np.ndarray
    along_km: np.ndarray
    across_km: np.ndarray
    sensor_zenith: np.ndarray


def footprint(rows: int, columns: int, lon: float, lat: float) -> Footprint:
    """A swath of `rows` by `columns`, centred on `lon` and `lat`."""
    up = unit_vectors(np.array(lon), np.array(lat)).astype(float)
    east = np.array([-np.sin(np.radians(lon)), np.cos(np.radians(lon)), 0])
    forward = np.cos(HEADING) * np.cross(up, east) + np.sin(HEADING) * east
    scan, detector = np.divmod(np.arange(rows)[:, None], SCAN_ROWS)
    sweep = (np.arange(columns) - (columns - 1) / 2) * PIXEL_RADIANS
    tilt = (detector - (SCAN_ROWS - 1) / 2) * PIXEL_RADIANS
    downward, orbit = np.cos(sweep) * np.cos(tilt), EARTH_KM + ALTITUDE_KM
    distance = orbit * downward - np.sqrt(EARTH_KM**2 - orbit**2 * (1 - downward**2))
    across = np.arcsin(distance * np.sin(sweep) * np.cos(tilt) / EARTH_KM)
    along = np.arctan2(distance * np.sin(tilt), orbit - distance * downward)
    along += (scan + 0.5 - rows / SCAN_ROWS / 2) * SCAN_KM / EARTH_KM
    parts = np.cos(across) * np.cos(along), np.cos(across) * np.sin(along), np.sin(across)
    vectors = np.einsum("kv,kyx->vyx", [up, forward, np.cross(up, forward)], parts)
    zenith = np.degrees(np.arcsin(orbit / EARTH_KM * np.sqrt(1 - downward**2)))
    return Footprint(*degrees(vectors), along * EARTH_KM, across * EARTH_KM, zenith)
