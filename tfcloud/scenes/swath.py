"""Where the pixels of a swath lie. Places are unit vectors, which know no date line and no pole."""

from functools import cached_property

import numpy as np

from tfcloud.tiling import Box

# By their CF names. An azimuth is clockwise from north, from -180 to 180, as seen from the pixel.
ANGLES = ("solar_zenith_angle", "solar_azimuth_angle", "sensor_zenith_angle", "sensor_azimuth_angle")
SUN_ZENITH, SUN_AZIMUTH, VIEW_ZENITH, VIEW_AZIMUTH = ANGLES


def interpolate(values: np.ndarray, axis: int, lower: np.ndarray, position: np.ndarray) -> np.ndarray:
    """`values` at fractional `position` along `axis`: linear between `lower` and `lower + 1`, and beyond."""
    lower = np.clip(lower, 0, max(values.shape[axis] - 2, 0))
    fraction = (position - lower).astype(np.float32)
    low, high = values.take(lower, axis), values.take(lower + 1, axis, mode="clip")
    high -= low
    high *= fraction[:, None] if axis == -2 else fraction
    return np.add(low, high, out=low)


def unit_vectors(lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
    """The places at `lon` and `lat`, in degrees, as x, y and z along a new first axis."""
    lon, lat = np.radians(lon, dtype=np.float64), np.radians(lat, dtype=np.float64)
    with np.errstate(invalid="ignore"):
        return np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], np.float32)


def degrees(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The longitudes and latitudes of `vectors`, which need not have a length of 1."""
    x, y, z = vectors
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.sqrt(x * x + y * y)))


class Swath:
    """The place of each pixel.

    Args:
        vectors: x, y and z, then rows and columns. NaN is unknown.
        scan_rows: The rows that the instrument takes at once. Scans may overlap, but a scan's rows don't.
    """

    def __init__(self, vectors: np.ndarray, scan_rows: int) -> None:
        self.vectors, self.scan_rows = vectors, scan_rows

    def crop(self, window: Box) -> Swath:
        """The pixels in `window`."""
        return Swath(self.vectors[:, *window.slices], self.scan_rows)

    @cached_property
    def lonlat(self) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's longitude and latitude."""
        return degrees(self.vectors)
