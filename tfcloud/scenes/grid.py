"""Where a scene's pixels lie, and averaging from one pixel size to another."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from affine import Affine
from rasterio import warp
from rasterio._err import CPLE_BaseError
from rasterio.control import GroundControlPoint
from rasterio.crs import CRS
from rasterio.transform import from_gcps

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.tiling import Box

Pair = tuple[float, float]  # down the rows, then along them
METRES_PER_DEGREE = 111_195.0
_SLACK = 1e-6


@dataclass(frozen=True)
class Grid:
    """Rows and columns of pixels, and as much as is known of where they lie."""

    height: int
    width: int
    transform: Affine | None = None
    crs: CRS | None = None
    metres: Pair | None = None  # its pixel, on the ground
    step: Pair = (1.0, 1.0)  # its pixel, in pixels of the scene's own grid
    control_points: Any = None  # and their CRS, where a file has them in place of a transform

    @classmethod
    def of(cls, dataset: Any) -> Grid:
        """The grid of a rasterio `dataset`."""
        transform = None if dataset.transform.is_identity else dataset.transform
        grid = cls(dataset.height, dataset.width, transform, dataset.crs or None)
        if transform is None and dataset.gcps[0]:
            points, crs = dataset.gcps
            fitted = from_gcps(points)
            nearly = replace(grid, transform=None if fitted.is_degenerate else fitted, crs=crs or None)
            return replace(grid, control_points=dataset.gcps, metres=nearly._ground_size())
        return grid.measured()

    def measured(self) -> Grid:
        """This grid, with the pixel size that its transform gives."""
        return replace(self, metres=self._ground_size())

    def _ground_size(self) -> Pair | None:
        if self.transform is None:
            return None
        down = math.hypot(self.transform.b, self.transform.e)
        along = math.hypot(self.transform.a, self.transform.d)
        if self.crs is None or not (self.crs.is_geographic or self.crs.is_projected):
            return self._size_without_crs(down, along)
        if self.crs.is_geographic:
            shrink = max(math.cos(math.radians(self.centre_latitude())), 0.01)
            return down * METRES_PER_DEGREE, along * METRES_PER_DEGREE * shrink
        unit = self.crs.linear_units_factor[1]
        if self.crs.to_dict().get("proj") in ("merc", "webmerc"):
            unit *= math.cos(math.radians(self.centre_latitude()))
        return down * unit, along * unit

    def _size_without_crs(self, down: float, along: float) -> Pair | None:
        """No satellite's pixel is under a tenth of a metre, or over a tenth of a degree."""
        assert self.transform is not None
        if max(down, along) > 0.1:
            rows_from_zero = self.transform.e > 0 and abs(self.transform.f) < limits.RASTER_SIDE
            counts_pixels = rows_from_zero or down == along == 1
            return None if counts_pixels else (down, along)
        x, y = self.transform @ (self.width / 2, self.height / 2)
        on_earth = abs(x) <= 360 and abs(y) <= 90 and min(down, along) > 0
        return replace(self, crs=CRS.from_epsg(4326))._ground_size() if on_earth else None

    def centre_latitude(self) -> float:
        """The latitude of the middle of a georeferenced grid."""
        return float(self.lonlat(np.array([self.height / 2]), np.array([self.width / 2]))[1][0])

    def lonlat(self, rows: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The longitudes and latitudes at `rows` and `columns`, counted from the grid's outer corner."""
        assert self.transform is not None
        a, b, c, d, e, f = self.transform[:6]
        x, y = a * columns + b * rows + c, d * columns + e * rows + f
        lon, lat = warp.transform(self.crs, "EPSG:4326", x.ravel(), y.ravel())
        return np.reshape(lon, x.shape), np.reshape(lat, x.shape)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.height, self.width)

    @property
    def pixel_size(self) -> float | None:
        """The longer side of a pixel, in metres."""
        return max(self.metres) if self.metres else None

    def at(self, metres: float, *, coarser_only: bool = False) -> Grid:
        """The grid with the same corner and pixels of `metres`. Its last row and column may overhang.

        With `coarser_only`, pixels that are larger already stay as they are.
        """
        if self.metres is None:
            return self
        down, along = (metres / size for size in self.metres)
        down, along = (1.0 if abs(f - 1) < 0.01 or (coarser_only and f < 1) else f for f in (down, along))
        return Grid(
            max(1, math.ceil(self.height / down - _SLACK)),
            max(1, math.ceil(self.width / along - _SLACK)),
            self.transform and self.transform @ Affine.scale(along, down),
            self.crs,
            (self.metres[0] * down, self.metres[1] * along),
            (self.step[0] * down, self.step[1] * along),
            self.control_points,
        )

    def crop(self, window: Box) -> Grid:
        """The grid of the pixels in `window`."""
        control_points = self.control_points
        if control_points:
            points, crs = control_points
            moved = [
                GroundControlPoint(p.row - window.top, p.col - window.left, p.x, p.y, p.z, p.id)
                for p in points
            ]
            control_points = moved, crs
        transform = self.transform and self.transform @ Affine.translation(window.left, window.top)
        height, width = window.shape
        return replace(self, height=height, width=width, transform=transform, control_points=control_points)

    def check_limits(self, what: str) -> None:
        """Raise `InputError`, which calls the grid `what`, if it is larger than anything real."""
        if max(self.box.shape) > limits.RASTER_SIDE or self.height * self.width > limits.RASTER_PIXELS:
            raise InputError(
                f"{what} is {self.width} x {self.height} pixels; the limit is {limits.RASTER_SIDE:,} a side "
                f"and {limits.RASTER_PIXELS:,} in all"
            )

    def assuming(self, metres: float | None) -> Grid:
        """This grid, given a pixel size if its georeferencing tells none."""
        return self if self.metres or metres is None else replace(self, metres=(metres, metres))

    def matches(self, other: Grid) -> bool:
        """Same shape and, where both are georeferenced, the same place to within half a pixel."""
        return (self.height, self.width) == (other.height, other.width) and self.same_extent(other, 0.51)

    def same_extent(self, other: Grid, pixels: float) -> bool:
        """Whether the corners of `other` lie within so many `pixels` of this grid's, or can't be told."""
        if self.transform is None or other.transform is None:
            return True
        if self.crs and other.crs and self.crs != other.crs and not self._same_projection(other):
            return False
        onto = ~self.transform @ other.transform
        corners = (*(onto @ (0, 0)), *(onto @ (other.width, other.height)))
        return bool(np.allclose(corners, (0, 0, self.width, self.height), rtol=0, atol=pixels))

    def _same_projection(self, other: Grid) -> bool:
        """Whether two spellings of a CRS put this grid's corner in the same place."""
        assert self.transform is not None
        x, y = self.transform.c, self.transform.f
        try:
            moved = np.ravel(warp.transform(self.crs, other.crs, [x], [y]))
        except CPLE_BaseError:
            return False
        return bool(np.allclose(moved, (x, y), rtol=0, atol=abs(self.transform.a) / 10))

    def __str__(self) -> str:
        place = "not georeferenced"
        if self.transform is not None:
            place = f"corner {self.transform.c:.10g}, {self.transform.f:.10g}, pixel {self.transform.a:.6g}"
        return f"{self.width} x {self.height} ({place}{f', {self.crs}' if self.crs else ''})"


def covering(box: Box, ratio: Pair, shape: tuple[int, int]) -> Box:
    """The source pixels under `box`, where one of its pixels is `ratio` source pixels."""
    top = min(math.floor(box.top * ratio[0] + _SLACK), shape[0] - 1)
    left = min(math.floor(box.left * ratio[1] + _SLACK), shape[1] - 1)
    bottom, right = math.ceil(box.bottom * ratio[0] - _SLACK), math.ceil(box.right * ratio[1] - _SLACK)
    return Box(top, left, min(bottom, shape[0]), min(right, shape[1]))


def _average_axis(values: np.ndarray, axis: int, start: float, ratio: float, count: int) -> np.ndarray:
    length = values.shape[axis]
    if ratio == 1 and start == 0 and count == length:
        return values
    low = np.minimum(start + ratio * np.arange(count), length - 0.01)
    high = np.minimum(low + ratio, length)
    first = np.floor(low + _SLACK).astype(np.intp)
    total: Any = None
    for tap in range(math.ceil(ratio) + 1):
        index = first + tap
        overlap = np.minimum(index + 1, high) - np.maximum(index, low)
        weight = np.where(overlap > _SLACK, overlap / (high - low), 0).astype(np.float32)
        if weight.any():
            term = values.take(index, axis, mode="clip")
            term *= weight[:, None] if axis == -2 else weight
            total = term if total is None else np.add(total, term, out=total)
    return total


def average(values: np.ndarray, source: Box, target: Box, ratio: Pair) -> np.ndarray:
    """Area-weighted means of the float32 pixels in `source`, for the pixels in `target`. NaN is left out."""

    def mean(layer: np.ndarray) -> np.ndarray:
        rows = _average_axis(layer, -2, target.top * ratio[0] - source.top, ratio[0], target.shape[0])
        return _average_axis(rows, -1, target.left * ratio[1] - source.left, ratio[1], target.shape[1])

    if ratio == (1, 1) and source == target:
        return values
    missing = np.isnan(values)
    if not missing.any():
        return mean(values)
    with np.errstate(invalid="ignore"):
        return mean(np.where(missing, np.float32(0), values)) / mean((~missing).astype(np.float32))
