"""Finding the pixels of each polygon, on a map grid or in a swath."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from pykdtree.kdtree import KDTree
from rasterio import warp

from tfcloud.labels.vectors import Layer
from tfcloud.runtime.parallel import openmp_threads
from tfcloud.scenes.coverage import Coverage
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid
from tfcloud.scenes.swath import Swath, unit_vectors
from tfcloud.tiling import Box

DECIMALS = 5  # of a pixel, so that an edge on a pixel's centre or side falls the same way in any window
SWATH_REACH_METRES = 2600  # half the diagonal of MODIS's widest pixel


def _scan(shapes: np.ndarray, height: int, width: int) -> np.ndarray:
    """The runs of pixels whose centres lie in `shapes`, as `Coverage` takes them.

    GDAL would have to draw each polygon by itself, since they may overlap; this does all in one pass.
    """
    parts, shape_of_part = shapely.get_parts(shapes, return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    points, ring_of_point = shapely.get_coordinates(rings, return_index=True)
    x, y = points.round(DECIMALS).T
    row = np.ceil(y - 0.5).clip(0, height).astype(np.int64)  # the first whose centre is not above the point
    crossed = np.where(np.diff(ring_of_point) == 0, abs(np.diff(row)), 0)
    edge = np.repeat(np.arange(len(crossed)), crossed)
    rows = np.minimum(row[:-1], row[1:])[edge] + np.arange(len(edge)) - (crossed.cumsum() - crossed)[edge]
    at = x[edge] + (rows + 0.5 - y[edge]) * np.diff(x)[edge] / np.diff(y)[edge]
    columns = np.floor(at.round(DECIMALS) + 0.5).clip(0, width).astype(np.int64)
    owners = shape_of_part[part_of_ring[ring_of_point[edge]]]
    # Along a row, the crossings of one shape go in and out by turns.
    lines, columns = np.divmod(np.sort((owners * height + rows) * (width + 1) + columns), width + 1)
    runs = np.array([*np.divmod(lines[::2], height), columns[::2], columns[1::2]])
    return runs[:, runs[2] < runs[3]]


def _single_pixels(polygons: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return np.array([polygons, rows, columns, columns + 1], np.int64)


def _first_numbers(layers: Sequence[Layer]) -> np.ndarray:
    """The number of each layer's first polygon among all; and last, how many there are."""
    return np.cumsum([0, *(len(layer.shapes) for layer in layers)])


def on_grid(layers: Sequence[Layer], grid: Grid) -> Coverage | None:
    """The pixels of a georeferenced `grid` in each polygon of the `layers`; None if none touches it."""
    firsts, frame = _first_numbers(layers), shapely.box(0, 0, grid.width, grid.height)
    placed = [layer.place(grid) for layer in layers]
    numbers = np.concatenate([first + part[0] for first, part in zip(firsts, placed, strict=False)])
    shapes, whole_areas = (np.concatenate([part[column] for part in placed]) for column in (1, 2))
    on_it, overhangs = shapes.copy(), ~shapely.covers(frame, shapely.envelope(shapes))
    on_it[overhangs] = shapely.intersection(shapely.make_valid(shapes[overhangs]), frame)
    touches = shapely.area(on_it) > 10.0**-DECIMALS * np.minimum(shapely.length(on_it), whole_areas)
    if not touches.any():
        return None
    numbers, shapes, on_it = numbers[touches], shapes[touches], on_it[touches]
    runs = _scan(shapes, grid.height, grid.width)
    small = np.setdiff1d(np.arange(len(shapes)), runs[0])
    x, y = shapely.get_coordinates(shapely.point_on_surface(on_it[small])).T
    runs = np.hstack([runs, _single_pixels(small, y.astype(int), x.astype(int))])
    runs[0] = numbers[runs[0]]
    beyond = np.zeros(firsts[-1], np.int64)
    beyond[numbers] = np.rint(whole_areas[touches] - shapely.area(on_it)).clip(0)
    left, top, right, bottom = shapely.total_bounds(on_it).round(DECIMALS)
    return Coverage(runs, Box(math.floor(top), math.floor(left), math.ceil(bottom), math.ceil(right)), beyond)


def _pixels_in_layer(layer: Layer, swath: Swath) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of a polygon of the `layer` and a pixel of the flattened `swath`."""
    lon, lat = (values.ravel() for values in swath.lonlat)
    west, south, east, north = warp.transform_bounds(
        layer.crs, "EPSG:4326", *shapely.total_bounds(layer.shapes)
    )
    spare = SWATH_REACH_METRES / METRES_PER_DEGREE
    near = np.flatnonzero((lat >= south - spare) & (lat <= north + spare))
    width = east - west if east > west else east - west + 360
    spares = spare / np.maximum(np.cos(np.radians(lat[near])), 1e-3)
    near = near[(lon[near] - west + spares) % 360 <= width + 2 * spares]
    if not near.size:
        return near, near
    points, polygons = layer.holding(lon[near], lat[near])

    small = np.setdiff1d(np.arange(len(layer.shapes)), polygons)
    x, y = shapely.get_coordinates(shapely.point_on_surface(layer.shapes[small])).T
    places = unit_vectors(*np.array(warp.transform(layer.crs, "EPSG:4326", x, y)))
    with openmp_threads(1):
        tree = KDTree(np.ascontiguousarray(swath.vectors.reshape(3, -1)[:, near].T))
        distances, nearest = tree.query(
            np.ascontiguousarray(places.T), distance_upper_bound=math.radians(spare)
        )
    found = np.isfinite(distances)
    return np.append(polygons, small[found]), near[np.append(points, nearest[found])]


def on_swath(layers: Sequence[Layer], swath: Swath) -> Coverage | None:
    """The pixels of a `swath` in each polygon of the `layers`; None if none touches it."""
    firsts, parts = _first_numbers(layers), []
    for first, layer in zip(firsts, layers, strict=False):
        polygons, pixels = _pixels_in_layer(layer, swath)
        parts.append(_single_pixels(first + polygons, *np.divmod(pixels, swath.vectors.shape[2])))
    runs = np.hstack(parts)
    if not runs.size:
        return None
    window = Box(int(runs[1].min()), int(runs[2].min()), int(runs[1].max()) + 1, int(runs[3].max()))
    return Coverage(runs, window, np.zeros(firsts[-1], np.int64))
