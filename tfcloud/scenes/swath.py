"""A swath's geometry: from the 5 km samples that a granule stores to every 1 km pixel."""

from functools import cached_property

import numpy as np

from tfcloud.errors import InputError

SCAN_ROWS, SAMPLE_STEP, FIRST_SAMPLE = 10, 5, 2


def interpolate(values: np.ndarray, axis: int, lower: np.ndarray, position: np.ndarray) -> np.ndarray:
    """Linear between samples `lower` and `lower + 1`, and beyond them, at fractional `position`."""
    lower = np.clip(lower, 0, max(values.shape[axis] - 2, 0))
    fraction = (position - lower).astype(np.float32)
    low, high = values.take(lower, axis), values.take(lower + 1, axis, mode="clip")
    high -= low
    high *= fraction[:, None] if axis == -2 else fraction
    return np.add(low, high, out=low)


def expand(samples: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """Each scan from its own two rows of samples: scans overlap towards the edge (the bow-tie)."""
    if samples.shape[-2:] == shape:
        return samples
    if samples.ndim < 2 or any(
        abs(n - full / SAMPLE_STEP) >= 2 for n, full in zip(samples.shape[-2:], shape, strict=True)
    ):
        raise InputError(
            f"its coordinates or angles are {samples.shape[-2:]}, which does not fit bands of {shape}"
        )
    rows, columns = ((np.arange(length) - FIRST_SAMPLE) / SAMPLE_STEP for length in shape)
    wide = interpolate(samples, -1, np.floor(columns).astype(int), columns)
    return interpolate(wide, -2, np.arange(shape[0]) // SCAN_ROWS * 2, rows)


def unit_vectors(lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
    lon, lat = np.radians(lon, dtype=np.float64), np.radians(lat, dtype=np.float64)
    with np.errstate(invalid="ignore"):
        return np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], np.float32)


def degrees(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = vectors
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.sqrt(x * x + y * y)))


class Swath:
    """Positions are interpolated as vectors, which know no date line and no pole. NaN is unknown."""

    def __init__(self, lon: np.ndarray, lat: np.ndarray, shape: tuple[int, int]) -> None:
        known = (abs(lon) <= 180) & (abs(lat) <= 90)
        if not known.any():
            raise InputError("has no valid coordinates")
        self.vectors = expand(unit_vectors(np.where(known, lon, np.nan), np.where(known, lat, np.nan)), shape)

    @cached_property
    def lonlat(self) -> tuple[np.ndarray, np.ndarray]:
        return degrees(self.vectors)
