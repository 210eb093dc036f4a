"""Which pixel of a scene each pixel of another grid takes: always the nearest, so no cloud is blended in."""

import math

import numpy as np
from rasterio import warp
from rasterio._err import CPLE_BaseError

from tfcloud.errors import InputError
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.swath import Swath
from tfcloud.tiling import Box

UNCOVERED = -1
ALIGNED = 0.01  # of a pixel
MAP_ROWS = 256


def is_placed(grid: Grid) -> bool:
    """Whether a `grid` says where on Earth it lies."""
    return bool(grid.transform and grid.crs and (grid.crs.is_geographic or grid.crs.is_projected))


def window_on(onto: Grid, grid: Grid) -> Box:
    """The pixels of `onto` that hold all of `grid`, also beyond its edges.

    Raises:
        InputError: The projection of `onto` does not reach that far.
    """
    if not is_placed(onto):
        return onto.box
    assert onto.transform
    assert onto.crs
    assert grid.transform
    x, y = grid.transform @ (np.array([0, 0, 1, 1]) * grid.width, np.array([0, 1, 0, 1]) * grid.height)
    if grid.crs != onto.crs:
        try:
            west, south, east, north = warp.transform_bounds(
                grid.crs, onto.crs, min(x), min(y), max(x), max(y)
            )
        except CPLE_BaseError:
            west = south = east = north = math.nan
        east += 360 * (onto.crs.is_geographic and east < west)  # across the date line
        x, y = np.array([west, west, east, east]), np.array([south, north, south, north])
    if not np.isfinite([x, y]).all():
        raise InputError("lies outside the area of the composite's CRS; choose another --crs")
    if onto.crs.is_geographic:
        middle, _ = onto.transform @ (onto.width / 2, onto.height / 2)
        x = x + 360 * round((middle - x.mean()) / 360)
    columns, rows = ~onto.transform @ (x, y)
    top, left = (math.floor(values.min() + ALIGNED) for values in (rows, columns))
    bottom, right = (math.ceil(values.max() - ALIGNED) for values in (rows, columns))
    return Box(top, left, bottom, right)


class Placement:
    """Puts pixels of the grid `source` on the grid `target`. Without georeferencing, the two are the same."""

    def __init__(self, source: Grid, target: Grid) -> None:
        self.source, self.target = source, target
        self._shift = None  # where the source lies, if it lies on the target's own pixels
        if not (is_placed(source) and is_placed(target)):
            self._shift = source.box
        elif source.crs == target.crs:
            window = window_on(target, source)
            if window.shape == source.box.shape and target.crop(window).same_extent(source, ALIGNED):
                self._shift = window

    @property
    def is_aligned(self) -> bool:
        return self._shift is not None

    def under(self, box: Box) -> Box:
        """The source's pixels that a `box` of the target may take. It is empty if there are none."""
        if self._shift:
            return box.within(self._shift).overlap(self.source.box)
        return window_on(self.source, self.target.crop(box)).grown(1).overlap(self.source.box)

    def picks(self, box: Box, under: Box) -> np.ndarray:
        """For each pixel of a `box` of the target, its position in the flattened `under`, or `UNCOVERED`."""
        positions = np.arange(math.prod(under.shape), dtype=np.int32).reshape(under.shape)
        picks = np.full(box.shape, UNCOVERED, np.int32)
        if self._shift:
            picks[under.placed_in(self._shift).within(box).slices] = positions
            return picks
        source, target = self.source.crop(under), self.target.crop(box)
        places = {"src_transform": source.transform, "dst_transform": target.transform}
        warp.reproject(
            positions, picks, src_crs=source.crs, dst_crs=target.crs, dst_nodata=UNCOVERED, **places
        )
        return picks


class SwathPlacement(Placement):
    """Puts the pixels in a `window` of a `swath`, whose grid is `source`, on the grid `target`."""

    def __init__(self, swath: Swath, window: Box, source: Grid, target: Grid) -> None:
        from tfcloud.outputs.swath_map import SwathMap

        self.source, self.target, self._shift, self._window = source, target, None, window
        onto = SwathMap(swath.crop(window), target.crs, source.pixel_size or 0)
        strips = onto.grid.box.pieces(MAP_ROWS, onto.grid.width)
        self._map = np.vstack([onto.sources(strip.top, strip.bottom).astype(np.int32) for strip in strips])
        self._of_map = Placement(onto.grid, target)

    def _places(self, box: Box) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Which pixels of a `box` of the target are covered, and their rows and columns in the swath."""
        flat = np.full(box.shape, UNCOVERED)
        if not (under := self._of_map.under(box)).is_empty:
            picks = self._of_map.picks(box, under)
            flat = np.where(picks == UNCOVERED, UNCOVERED, self._map[under.slices].take(picks))
        covered = flat != UNCOVERED
        rows, columns = np.divmod(flat[covered], self._window.shape[1])
        return covered, rows + self._window.top, columns + self._window.left

    def under(self, box: Box) -> Box:
        _, rows, columns = self._places(box)
        if not rows.size:
            return Box(0, 0, 0, 0)
        return Box(int(rows.min()), int(columns.min()), int(rows.max()) + 1, int(columns.max()) + 1)

    def picks(self, box: Box, under: Box) -> np.ndarray:
        covered, rows, columns = self._places(box)
        picks = np.full(box.shape, UNCOVERED, np.int32)
        picks[covered] = (rows - under.top) * under.shape[1] + columns - under.left
        return picks


def around(boxes: list[Box]) -> Box:
    """The smallest box that holds all the `boxes`."""
    tops, lefts, bottoms, rights = zip(*boxes, strict=True)
    return Box(min(tops), min(lefts), max(bottoms), max(rights))
