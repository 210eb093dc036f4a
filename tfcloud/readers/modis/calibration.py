"""From Level-1B's stored integers to reflectance and brightness temperature.

The emissive constants are those of L. Gumley's `modis_bright_shift` (SSEC, University of Wisconsin).
"""

import csv
from functools import cache
from pathlib import Path

import numpy as np

from tfcloud.readers.modis.geolocation import SCAN_ROWS

C1, C2 = 1.19104272e8, 14387.752  # Planck's constants, for micrometres
COLDEST = 150.0  # noise takes radiance to zero over cold cloud, which must not become a hole
TOP = 32767  # above it, an integer is a code
FILL, SATURATED, DEAD, UNDER_SCALE, OVER_SCALE, NOT_AGGREGATED = 65535, 65533, 65531, 65530, 65529, 65528
_COUNTS = np.arange(FILL + 1, dtype=np.float64)
_COUNTS[TOP + 1 :] = np.nan
_COUNTS[[SATURATED, OVER_SCALE, NOT_AGGREGATED]] = TOP  # bright cloud is what saturates
_COUNTS[UNDER_SCALE] = 0


@cache
def emissive_constants() -> dict[tuple[str, int], tuple[float, float, float]]:
    """Wavelength, slope and intercept, by satellite and band."""
    with Path(__file__).with_name("emissive.csv").open(encoding="utf-8") as file:
        return {
            (r["satellite"], int(r["band"])): (
                1e4 / float(r["wavenumber"]),
                float(r["slope"]),
                float(r["intercept"]),
            )
            for r in csv.DictReader(file)
        }


def brightness_temperature(radiance: np.ndarray, satellite: str, band: int) -> np.ndarray:
    """Kelvin, from the `radiance` of an emissive `band` of `satellite`."""
    wavelength, slope, intercept = emissive_constants()[satellite, band]
    effective = C2 / (wavelength * np.log1p(C1 / (wavelength**5 * np.maximum(radiance, 1e-12))))
    return np.maximum((effective - intercept) / slope, COLDEST)


def lookup_table(scale: float, offset: float, satellite: str, band: int) -> np.ndarray:
    """The value of every stored integer of a `band` of `satellite`, from the granule's `scale` and `offset`.

    That is kelvin, or reflectance times the cosine of the sun's zenith.
    """
    values = scale * (_COUNTS - offset)
    if (satellite, band) in emissive_constants():
        values = brightness_temperature(values, satellite, band)
    return values.astype(np.float32)


def observed(stored: np.ndarray) -> np.ndarray:
    """Where the `stored` integers show that the instrument saw the Earth: they are valid, or saturated."""
    return (stored <= TOP) | (stored == SATURATED) | (stored == OVER_SCALE)


def _dead_rows(stored: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows of dead detectors, and the live ones. A scan with no live row is missing, not dead."""
    probe = stored[:, :: max(1, stored.shape[1] // 64)]
    empty = ~observed(probe).any(axis=1)
    empty |= (probe == DEAD).mean(axis=1) > 0.5
    scans = np.arange(len(stored)) // SCAN_ROWS
    return np.flatnonzero(empty & np.isin(scans, scans[~empty])), np.flatnonzero(~empty)


def fill_dead_rows(stored: np.ndarray) -> None:
    """Interpolate each dead row of the `stored` integers between the nearest live rows, in place."""
    dead, live = _dead_rows(stored)
    if not len(dead):
        return
    after = np.searchsorted(live, dead)
    sums, weights = np.zeros((2, len(dead), stored.shape[1]), np.float32)
    for rows in (live.take(after - 1, mode="clip"), live.take(after, mode="clip")):
        counts, distance = _COUNTS.astype(np.float32)[stored[rows]], abs(rows - dead)[:, None]
        weight = np.where(np.isnan(counts) | (distance >= SCAN_ROWS), 0, np.float32(1 / distance))
        sums += np.nan_to_num(counts) * weight
        weights += weight
    stored[dead] = np.where(weights > 0, np.rint(sums / np.maximum(weights, 1e-6)), FILL)
