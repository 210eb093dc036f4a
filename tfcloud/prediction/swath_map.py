"""Putting a swath on a map grid: each cell takes the nearest pixel that covers it."""

import math

import numpy as np
from affine import Affine
from pykdtree.kdtree import KDTree
from rasterio import warp
from rasterio.crs import CRS
from rasterio.errors import CRSError

from tfcloud import limits
from tfcloud.errors import InputError, RecipeError
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid
from tfcloud.scenes.swath import Swath, degrees, interpolate, unit_vectors

LATTICE = 8  # cells between exactly projected points
EARTH_METRES = 6_371_000.0
SLACK = 1.15  # terrain moves pixels off their regular places
UNCOVERED = -1


def parse_crs(text: str) -> CRS:
    try:
        if "://" in text:
            raise CRSError("tfcloud fetches nothing")
        crs = CRS.from_user_input(text)
    except (CRSError, ValueError) as error:
        raise RecipeError(f"--crs {text}: not a coordinate system; write it like EPSG:4326") from error
    if not (crs.is_geographic or crs.is_projected):
        raise RecipeError(f"--crs {text}: not a map's coordinate system")
    return crs


def _reach(swath: Swath) -> np.ndarray:
    """Half the diagonal of a pixel in each column, on the unit sphere. Pixels grow towards the edge."""
    vectors = swath.vectors[:, np.isfinite(swath.vectors[0]).all(axis=1)][:, :40]
    if min(vectors.shape[1:]) < 2:
        return np.full(swath.vectors.shape[2], 3000 / EARTH_METRES, np.float32)
    along, across = (
        np.median(np.linalg.norm(np.diff(vectors, axis=axis), axis=0), axis=0) for axis in (1, 2)
    )
    return SLACK * np.hypot(along, np.append(across, across[-1])) / 2


def map_grid(swath: Swath, crs: CRS | None, metres: float) -> Grid:
    """By default an equal-area projection around the granule's centre, which suits any place on Earth."""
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
    border = cell * (1 + 6000 / metres)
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
    def __init__(self, swath: Swath, crs: CRS | None, metres: float) -> None:
        self.grid = map_grid(swath, crs, metres)
        points = np.ascontiguousarray(swath.vectors.reshape(3, -1).T)
        self._known = np.flatnonzero(np.isfinite(points[:, 0]))
        self._tree = KDTree(points if len(self._known) == len(points) else points[self._known])
        self._reach = _reach(swath)
        rows, columns = (np.arange(0, side + LATTICE, LATTICE) + 0.5 for side in self.grid.box.shape)
        self._lattice = unit_vectors(*self.grid.lonlat(*np.meshgrid(rows, columns, indexing="ij")))

    def sources(self, top: int, bottom: int) -> np.ndarray:
        """For these rows of the map, each cell's position in the flattened swath, or UNCOVERED."""
        rows, columns = np.arange(top, bottom), np.arange(self.grid.width)
        cells = interpolate(self._lattice, -2, rows // LATTICE, rows / LATTICE)
        cells = interpolate(cells, -1, columns // LATTICE, columns / LATTICE)
        queries = np.nan_to_num(np.ascontiguousarray(cells.reshape(3, -1).T), copy=False)
        distance, nearest = self._tree.query(queries, distance_upper_bound=float(self._reach.max()))
        found = self._known.take(nearest, mode="clip")
        return np.where(distance <= self._reach[found % len(self._reach)], found, UNCOVERED).reshape(
            len(rows), -1
        )
