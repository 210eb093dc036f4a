"""Putting a swath on a map grid: each cell takes a pixel that covers it, nearly always the nearest."""

import math

import numpy as np
from affine import Affine
from rasterio import warp
from rasterio.crs import CRS
from rasterio.errors import CRSError

from tfcloud import limits
from tfcloud.errors import InputError, RecipeError
from tfcloud.outputs.nearest import UNCOVERED, NearestPixels
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid
from tfcloud.scenes.swath import Swath, degrees, interpolate, unit_vectors

__all__ = ["UNCOVERED", "SwathMap", "map_grid", "parse_crs"]

LATTICE = 8  # cells between exactly projected points
BORDER_METRES = 6000  # more than the widest pixel, at a scan's end
BLOCK_CELLS, BLOCK_METRES = 4, 4000  # the most, each way, that is looked up together


def parse_crs(text: str) -> CRS:
    """The coordinate system that `text` names. Raises `RecipeError` unless it is a map's."""
    try:
        if "://" in text:
            raise CRSError("tfcloud fetches nothing")
        crs = CRS.from_user_input(text)
    except (CRSError, ValueError) as error:
        raise RecipeError(f"--crs {text}: not a coordinate system; write it like EPSG:4326") from error
    if not (crs.is_geographic or crs.is_projected):
        raise RecipeError(f"--crs {text}: not a map's coordinate system")
    return crs


def map_grid(swath: Swath, crs: CRS | None, metres: float) -> Grid:
    """A grid with cells of `metres` that holds `swath`.

    Without a `crs`, it is an equal-area projection around the swath's centre, which suits any place on Earth.
    """
    vectors = swath.vectors
    rows, columns = (np.unique([*range(0, length, 10), length - 1]) for length in vectors.shape[1:])
    points = vectors[:, rows][:, :, columns].reshape(3, -1)
    points = points[:, np.isfinite(points[0])].astype(np.float64)
    if crs is None:
        lon, lat = degrees(points.mean(axis=1))
        crs = CRS.from_proj4(f"+proj=laea +lat_0={lat:.2f} +lon_0={lon:.2f} +datum=WGS84 +units=m")
    try:
        x, y = np.array(warp.transform("EPSG:4326", crs, *degrees(points)))
    except Exception as error:
        raise InputError(f"lies outside the area of --crs ({error})") from error
    if crs.is_geographic and np.ptp(x % 360) < np.ptp(x) - 90:
        x = x % 360  # across the date line, longitudes run on past 180
    cell = metres / (METRES_PER_DEGREE if crs.is_geographic else crs.linear_units_factor[1])
    border = cell * (1 + BORDER_METRES / metres)
    west, south, east, north = x.min() - border, y.min() - border, x.max() + border, y.max() + border
    if crs.is_geographic:
        south, north = max(south, -90), min(north, 90)
    if not (east - west) * (north - south) / cell**2 < limits.MAP_PIXELS:
        raise InputError(
            f"its map would exceed the limit of {limits.MAP_PIXELS:,} pixels; choose another --crs"
        )
    transform = Affine(cell, 0, math.floor(west / cell) * cell, 0, -cell, math.floor(north / cell) * cell)
    return Grid(math.ceil((north - south) / cell), math.ceil((east - west) / cell) + 1, transform, crs)


class SwathMap:
    """Which pixel of `swath` each cell of its `map_grid` takes."""

    def __init__(self, swath: Swath, crs: CRS | None, metres: float) -> None:
        self.grid = map_grid(swath, crs, metres)
        self._nearest = NearestPixels(swath)
        self._side = int(np.clip(BLOCK_METRES / metres, 1, BLOCK_CELLS))
        rows, columns = (np.arange(0, side + LATTICE, LATTICE) + 0.5 for side in self.grid.box.shape)
        lattice = unit_vectors(*self.grid.lonlat(*np.meshgrid(rows, columns, indexing="ij")))
        self._lattice = self._nearest.on_plane(lattice)

    def sources(self, top: int, bottom: int) -> np.ndarray:
        """For rows `top` to `bottom`, each cell's position in the flattened swath, or UNCOVERED."""
        height, width, side = bottom - top, self.grid.width, self._side
        down, along = math.ceil(height / side), math.ceil(width / side)  # in blocks
        first = top // LATTICE
        rows, columns = top + np.arange(down * side), np.arange(along * side)
        lattice = self._lattice[first : bottom // LATTICE + 2]
        cells = interpolate(lattice, -1, columns // LATTICE, columns / LATTICE)
        cells = interpolate(cells, -2, rows // LATTICE - first, rows / LATTICE - first)
        blocks = cells.reshape(down, side, along, side).transpose(1, 3, 0, 2)
        pixels = self._nearest.find(blocks.reshape(side**2, -1)).reshape(blocks.shape)
        return pixels.transpose(2, 0, 3, 1).reshape(cells.shape)[:height, :width]
