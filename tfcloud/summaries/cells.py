"""A regular grid of degrees, and the cell in which each pixel's centre lies."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from rasterio._err import CPLE_BaseError

from tfcloud.errors import RecipeError
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.swath import interpolate
from tfcloud.tiling import Box

FINEST_DEGREES = 1e-4
LATTICE = 32  # pixels between exactly projected points
OUTSIDE = -1
_SLACK = 1e-9


@dataclass(frozen=True)
class Cells:
    """Cells of `size` degrees, numbered row by row from the north-west corner of a box.

    A cell holds its western and northern edge. Across the date line, `east` is more than 180.
    """

    size: float
    west: float = -180
    south: float = -90
    east: float = 180
    north: float = 90

    @classmethod
    def create(cls, size: float, bbox: Sequence[float] | None) -> Cells:
        """The cells that `--grid` and `--bbox` ask for. Raises `RecipeError` if either is wrong."""
        if not FINEST_DEGREES <= size <= 180:
            raise RecipeError(f"--grid is a cell's side in degrees, from {FINEST_DEGREES} to 180, not {size}")
        if bbox is None:
            return cls(size)
        west, south, east, north = bbox if np.shape(bbox) == (4,) else [math.nan] * 4
        if not (-90 <= south < north <= 90 and -180 <= west <= 180 and -180 <= east <= 180 and west != east):
            raise RecipeError("--bbox is west, south, east, north in degrees")
        return cls(size, west, south, east if east > west else east + 360, north)

    @property
    def height(self) -> int:
        return math.ceil((self.north - self.south) / self.size - _SLACK)

    @property
    def width(self) -> int:
        return math.ceil((self.east - self.west) / self.size - _SLACK)

    def latitudes(self, rows: np.ndarray) -> np.ndarray:
        """The southern and northern edge of each of the `rows`."""
        return np.maximum(self.north - self.size * (rows[:, None] + np.array([1, 0])), -90).round(10)

    def longitudes(self, columns: np.ndarray) -> np.ndarray:
        """The western and eastern edge of each of the `columns`, which may go on round the Earth."""
        turns, columns = np.divmod(columns[:, None], self.width)
        return (self.west + np.minimum(self.size * (columns + np.array([0, 1])), 360) + 360 * turns).round(10)

    def of_places(self, lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
        """The number of the cell at each `lon` and `lat`, or `OUTSIDE`."""
        along = np.subtract(lon, self.west, dtype=np.float64)
        down = np.subtract(self.north, lat, dtype=np.float64)
        with np.errstate(invalid="ignore"):
            if along.size and not 0 <= along.min() <= along.max() < 360:
                along -= 360 * np.floor(along / 360)
            inside = (along < self.east - self.west) & (down >= 0)
            inside &= lat >= -90 if self.south == -90 else down < self.north - self.south
            rows = np.minimum(np.floor(down / self.size), self.height - 1)  # the last row holds the pole
            columns = np.minimum(np.floor(along / self.size), self.width - 1)
            return np.where(inside, rows * self.width + columns, OUTSIDE).astype(np.int64)

    def of_pixels(self, grid: Grid, box: Box, wanted: np.ndarray) -> np.ndarray:
        """`of_places` for the centres of the `wanted` pixels in a `box` of a map `grid`.

        Projecting every pixel takes many times as long as all the rest. So places are interpolated, and only
        those that lie within the interpolation's error of a cell's edge are projected.
        """
        numbers, doubtful = np.empty(box.shape, np.int64), wanted
        with suppress(CPLE_BaseError), np.errstate(invalid="ignore"):  # a corner may lie off the Earth
            lon, lat, error = _interpolated(grid, box)
            numbers = self.of_places(lon - error, lat - error)
            if error < self.size / 4:
                doubtful = wanted & (numbers != self.of_places(lon + error, lat + error))
                if (numbers == OUTSIDE).any():  # both may lie outside, on either side of the box's corner
                    doubtful |= wanted & (numbers != self.of_places(lon + error, lat - error))
                    doubtful |= wanted & (numbers != self.of_places(lon - error, lat + error))
        if doubtful.any():
            rows, columns = np.nonzero(doubtful)
            numbers[doubtful] = self.of_places(*grid.lonlat(rows + box.top + 0.5, columns + box.left + 0.5))
        return numbers[wanted]


def _denser(lattice: np.ndarray, shape: tuple[int, ...], times: int) -> np.ndarray:
    rows, columns = np.arange(shape[0]), np.arange(shape[1])
    wide = interpolate(lattice, -1, columns // times, columns / times)
    return interpolate(wide, -2, rows // times, rows / times)


def _interpolated(grid: Grid, box: Box) -> tuple[np.ndarray, np.ndarray, float]:
    """The longitudes and latitudes of a `box`, and a bound on their error: that of half as many points."""
    rows, columns = (LATTICE * np.arange(2 * math.ceil(side / LATTICE / 2) + 1) + 0.5 for side in box.shape)
    lattice = np.array(grid.lonlat(*np.meshgrid(rows + box.top, columns + box.left, indexing="ij")))
    lattice[0] -= 360 * np.round((lattice[0] - lattice[0, 0, 0]) / 360)  # no jump at the date line
    error = abs(_denser(lattice[:, ::2, ::2], lattice.shape[1:], 2) - lattice).max()
    lon, lat = _denser(lattice, box.shape, LATTICE)
    return lon, lat, float(error) + _SLACK
