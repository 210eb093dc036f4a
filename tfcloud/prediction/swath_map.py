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
NEAR_ENOUGH = 0.1  # a pixel this much farther than the nearest will do, which shortens the search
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
        # The tree cuts along its axes, so it is searched faster with the swath turned to lie along them.
        sample = np.nan_to_num(swath.vectors[:, ::7, ::7].reshape(3, -1))
        axes = np.linalg.eigh(sample @ sample.T)[1]
        points = swath.vectors.reshape(3, -1).T @ axes
        points[np.isnan(points[:, 0])] = 0  # the Earth's centre is near no cell
        self._tree, reach = KDTree(points), _reach(swath)
        self._farthest = float(reach.max())
        self._squared_reach = np.tile(reach**2, swath.vectors.shape[1])
        rows, columns = (np.arange(0, side + LATTICE, LATTICE) + 0.5 for side in self.grid.box.shape)
        lattice = unit_vectors(*self.grid.lonlat(*np.meshgrid(rows, columns, indexing="ij")))
        self._lattice = np.einsum("vyx,va->ayx", np.nan_to_num(lattice), axes)

    def sources(self, top: int, bottom: int) -> np.ndarray:
        """For these rows of the map, each cell's position in the flattened swath, or UNCOVERED."""
        rows, columns, first = np.arange(top, bottom), np.arange(self.grid.width), top // LATTICE
        cells = interpolate(
            self._lattice[:, first : bottom // LATTICE + 2], -1, columns // LATTICE, columns / LATTICE
        )
        cells = interpolate(cells, -2, rows // LATTICE - first, rows / LATTICE - first)
        queries = np.stack([component.ravel() for component in cells], axis=1)
        squared, nearest = self._tree.query(
            queries, eps=NEAR_ENOUGH, distance_upper_bound=self._farthest * (1 + NEAR_ENOUGH), sqr_dists=True
        )
        covered = squared <= self._squared_reach.take(nearest, mode="clip")
        return np.where(covered, nearest.view(np.int32), UNCOVERED).reshape(len(rows), -1)
