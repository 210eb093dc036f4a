"""From the coordinates and angles that a granule stores every 5 km, to those of every 1 km pixel."""

import numpy as np

from tfcloud.errors import InputError
from tfcloud.scenes.swath import Swath, interpolate, unit_vectors

SCAN_ROWS, SCAN_DURATION = 10, np.timedelta64(1_477_100, "us")
SAMPLE_STEP, FIRST_SAMPLE = 5, 2  # the pixels that have a sample, each way
FrameStarts = tuple[
    np.ndarray, np.ndarray
]  # of a subset: each row's first pixel, each sample row's first sample


def _across_a_subset(samples: np.ndarray, shape: tuple[int, int], starts: FrameStarts) -> np.ndarray:
    """A subset that follows a ground track begins at another place in each row, and so do its samples."""
    first_pixel, first_sample = (np.where(start >= 0, start, np.nan) for start in starts)
    rows = np.arange(shape[0])
    columns = (first_pixel[:, None] + np.arange(shape[1]) - FIRST_SAMPLE) / SAMPLE_STEP

    def along(sample_rows: np.ndarray) -> np.ndarray:
        sample_rows = np.minimum(sample_rows, len(first_sample) - 1)
        position = columns - first_sample[sample_rows, None]
        last = samples.shape[-1] - 1
        lower = np.clip(np.nan_to_num(position), 0, max(last - 1, 0)).astype(int)
        low, high = (samples[..., sample_rows[:, None], np.minimum(lower + step, last)] for step in (0, 1))
        return low + (high - low) * (position - lower)

    upper, lower = (along(rows // SCAN_ROWS * 2 + row) for row in (0, 1))
    fraction = (rows % SCAN_ROWS - FIRST_SAMPLE) / SAMPLE_STEP
    return (upper + (lower - upper) * fraction[:, None]).astype(np.float32)


def expand(samples: np.ndarray, shape: tuple[int, int], starts: FrameStarts | None = None) -> np.ndarray:
    """`samples` at every pixel of `shape`. Each scan takes its own two rows, since scans overlap at the edge.

    `starts` is given for a subset whose rows begin at different places in the scan.
    """
    if samples.shape[-2:] == shape:
        return samples
    if samples.ndim < 2 or any(
        abs(n - full / SAMPLE_STEP) >= 2 for n, full in zip(samples.shape[-2:], shape, strict=True)
    ):
        raise InputError(
            f"its coordinates or angles are {samples.shape[-2:]}, which does not fit bands of {shape}"
        )
    if starts is not None:
        if (starts[0].shape, starts[1].shape) != (shape[:1], samples.shape[-2:-1]):
            raise InputError("its subset's starting frames don't fit its rows")
        return _across_a_subset(samples, shape, starts)
    rows, columns = ((np.arange(length) - FIRST_SAMPLE) / SAMPLE_STEP for length in shape)
    wide = interpolate(samples, -1, np.floor(columns).astype(int), columns)
    return interpolate(wide, -2, np.arange(shape[0]) // SCAN_ROWS * 2, rows)


def expand_azimuth(
    azimuth: np.ndarray, zenith: np.ndarray, shape: tuple[int, int], starts: FrameStarts | None = None
) -> np.ndarray:
    """As `expand`, for samples of an `azimuth` in degrees.

    It is interpolated as a vector as long as its `zenith`, so that it wraps at 180 and turns about at nadir.
    """
    radians = np.radians(azimuth)
    east, north = (expand(zenith * part(radians), shape, starts) for part in (np.sin, np.cos))
    return np.degrees(np.arctan2(east, north, out=east), out=east)


def locate(
    lon: np.ndarray, lat: np.ndarray, shape: tuple[int, int], starts: FrameStarts | None = None
) -> Swath:
    """The swath of `shape` whose samples lie at `lon` and `lat`. `starts` is as for `expand`."""
    known = (abs(lon) <= 180) & (abs(lat) <= 90)
    if not known.any():
        raise InputError("has no valid coordinates")
    vectors = unit_vectors(np.where(known, lon, np.nan), np.where(known, lat, np.nan))
    return Swath(expand(vectors, shape, starts), SCAN_ROWS)
