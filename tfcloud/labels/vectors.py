"""Reading polygons from GeoJSON, a GeoPackage or a Shapefile, and placing them on a scene's pixels."""

import json
import threading
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from rasterio import warp
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS

from tfcloud.errors import InputError
from tfcloud.labels.base import label_stamps
from tfcloud.labels.geojson import NOT_FINITE, NOT_POLYGONS, is_geojson, read_geojson
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid

POLYGON_TYPES = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)
# An edge that runs from within 30 degrees of the date line to its other side goes the short way round,
# unless its polygon is taller than any scene: that is a box around the world.
LONGEST_EDGE, TALLEST_CROSSING = 300 / 360, 45 / 360  # in turns of the Earth
SHORT_EDGE_METRES = 300  # in any other CRS, an edge this short is straight to a centimetre
_reading = threading.Lock()


def _turn(crs: CRS) -> float:
    """How far x goes once around the Earth; 0 for a projection in which it does not repeat."""
    if crs.is_geographic:
        return 360.0
    if crs.to_dict().get("proj") not in ("merc", "webmerc", "eqc", "cea"):
        return 0.0
    (west, east), _ = warp.transform("EPSG:4326", crs, [0, 1], [0, 0])
    return 360 * abs(east - west)


def _whole_across_the_date_line(shapes: np.ndarray, turn: float) -> np.ndarray:
    """Mend polygons whose longitudes jump from 180 to -180, as they do once reprojected to degrees."""
    west, south, east, north = shapely.bounds(shapes).T
    for index in np.flatnonzero(
        (east - west > LONGEST_EDGE * turn) & (north - south < TALLEST_CROSSING * turn)
    ):
        rings = shapely.get_rings(shapely.get_parts(shapes[index]))
        edges = abs(np.concatenate([np.diff(shapely.get_coordinates(ring)[:, 0]) for ring in rings]))
        if ((edges > LONGEST_EDGE * turn) & (edges < turn * (1 - 1e-9))).any():
            middle = (west[index] + east[index]) / 2
            points = shapely.get_coordinates(shapes[index])
            points[points[:, 0] < middle, 0] += turn
            shapes[index] = shapely.set_coordinates(shapes[index], points)
    return shapes


class Layer:
    """Polygons in one CRS, with an index of their bounds.

    Args:
        crs: As GDAL spells it.
        shapes: The geometries. Features without one are left out.
        fields: The features' attributes, by name.
    """

    def __init__(self, crs: str | None, shapes: np.ndarray, fields: dict[str, np.ndarray]) -> None:
        if not crs:
            raise ValueError("it has no CRS; is the .prj file missing?")
        self.crs = CRS.from_user_input(crs)
        self._turn = _turn(self.crs)
        self._short_edge = SHORT_EDGE_METRES / (METRES_PER_DEGREE if self.crs.is_geographic else 1)
        drawn = ~(shapely.is_missing(shapes) | shapely.is_empty(shapes))
        shapes = shapes[drawn]
        if not np.isin(shapely.get_type_id(shapes), POLYGON_TYPES).all():
            raise ValueError(NOT_POLYGONS)
        if self.crs.is_geographic and (abs(shapely.get_coordinates(shapes)) > (540, 90.01)).any():
            raise ValueError("its coordinates are not in degrees, longitude first, but it names no other CRS")
        self.shapes = _whole_across_the_date_line(shapes, self._turn)
        self.fields = {name: column[drawn] for name, column in fields.items()}
        self.positions, self.feature_count = np.flatnonzero(drawn), len(drawn)  # among the file's features
        self._index = shapely.STRtree(self.shapes)

    def holding(self, lon: np.ndarray, lat: np.ndarray) -> np.ndarray:
        """Two rows: the position of a place at `lon` and `lat`, and that of a polygon which holds it."""
        x, y = (
            (lon, lat)
            if self.crs == "EPSG:4326"
            else np.array(warp.transform("EPSG:4326", self.crs, lon, lat))
        )
        west, _, east, _ = shapely.total_bounds(self.shapes)
        pairs = []
        for turn in np.unique([-self._turn, 0, self._turn]):
            near = np.flatnonzero((x + turn >= west) & (x + turn <= east))
            places, polygons = self._index.query(shapely.points(x[near] + turn, y[near]))
            used, which = np.unique(polygons, return_inverse=True)
            copies = shapely.force_2d(self.shapes[used])  # threads can't share a prepared shape
            shapely.prepare(copies)
            held = shapely.intersects_xy(copies[which], x[near][places] + turn, y[near][places])
            pairs.append([near[places[held]], polygons[held]])
        return np.hstack(pairs)

    def _surroundings(self, grid: Grid) -> Any:
        """A region of the layer's CRS that holds the grid with room to spare; empty if it does not reach."""
        assert grid.transform is not None
        x, y = grid.transform @ (np.array([0, 0, 1, 1]) * grid.width, np.array([0, 1, 0, 1]) * grid.height)
        try:
            west, south, east, north = warp.transform_bounds(
                grid.crs, self.crs, min(x), min(y), max(x), max(y)
            )
        except CPLE_BaseError:
            return shapely.Polygon()
        if not np.isfinite([west, south, east, north]).all():
            return shapely.Polygon()
        if east < west:  # across the date line
            east += self._turn
        spare = min(east - west, north - south) / 10
        turns = np.unique([-self._turn, 0, self._turn])
        boxes = shapely.box(west - spare + turns, south - spare, east + spare + turns, north + spare)
        return shapely.union_all(boxes)

    def near(self, grid: Grid) -> tuple[np.ndarray, Any]:
        """The positions of the polygons whose bounds meet the surroundings of a `grid`, and that region."""
        region = self._surroundings(grid)
        return np.unique(self._index.query(shapely.get_parts(region))[1]), region

    def place(self, grid: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The polygons in and around a `grid`.

        Returns:
            Their positions in the layer; their shapes in the grid's pixels, cut off some way beyond its
            edge; and their whole areas in pixels.
        """
        assert grid.transform is not None
        inverse, grid_turn = ~grid.transform, _turn(grid.crs)
        centre, _ = grid.transform @ (grid.width / 2, grid.height / 2)

        def to_pixels(points: np.ndarray) -> np.ndarray:
            x, y = (
                points.T if self.crs == grid.crs else np.array(warp.transform(self.crs, grid.crs, *points.T))
            )
            if grid_turn:  # the grid's own longitudes may run on past 180
                x = x - np.round((x - centre) / grid_turn) * grid_turn
            return np.column_stack(inverse @ (x, y))

        # Shapes are clipped first: a projection fails far from its centre, or turns a shape inside out.
        near, region = self.near(grid)
        shapes = self.shapes[near]
        invalid = ~shapely.is_valid(shapes)
        shapes[invalid] = shapely.make_valid(shapes[invalid])
        shapely.prepare(region)
        clipped, cut = shapes.copy(), invalid | ~shapely.covers(region, shapes)
        clipped[cut] = shapely.buffer(
            shapely.intersection(shapes[cut], region), 0
        )  # without lines and points
        left = shapely.area(clipped) > 0
        shapes, clipped = shapes[left], clipped[left]
        # A long straight edge is a curve in another CRS.
        longest = np.maximum(shapely.length(clipped) / 64, self._short_edge)
        placed = shapely.transform(shapely.segmentize(clipped, longest), to_pixels)
        return near[left], placed, shapely.area(placed) * shapely.area(shapes) / shapely.area(clipped)


def _layers_by_gdal(source: Path | bytes) -> Iterator[Layer]:
    import pyogrio  # it imports pandas, if that is there
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        for name, geometry in pyogrio.list_layers(source):
            if geometry is not None:
                which = {} if isinstance(source, bytes) else {"layer": name}
                about, _, wkb, columns = pyogrio.raw.read(source, force_2d=True, **which)
                shapes = shapely.from_wkb(wkb, on_invalid="fix")
                lost = shapely.is_missing(shapes) & np.array([shape is not None for shape in wkb], bool)
                if lost.any() or not np.isfinite(shapely.get_coordinates(shapes)).all():
                    raise ValueError(f"{NOT_FINITE}, or a ring has too few points")
                if len(wkb):
                    yield Layer(about["crs"], shapes, dict(zip(about["fields"], columns, strict=True)))
    except (DataSourceError, DataLayerError) as error:
        raise ValueError(error) from error


def _layers(source: Path | bytes) -> list[Layer]:
    if isinstance(source, Path) and source.suffix.lower() in (".geojson", ".json"):
        source = source.read_bytes()
    if isinstance(source, bytes):
        document = json.loads(source)
        if is_geojson(document):
            crs, shapes, fields = read_geojson(document)
            return [Layer(crs, shapes, fields)] if len(shapes) else []
        source = json.dumps(document).encode()  # GDAL reads UTF-8 only
    return list(_layers_by_gdal(source))


@lru_cache(maxsize=4)
def _read(source: Path | bytes, _stamps: tuple[object, ...]) -> list[Layer] | str:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _layers(source) or "it holds no polygon"
    except (ValueError, RecursionError, shapely.errors.ShapelyError) as error:
        return str(error)


def read_layers(source: Path | bytes, role: str = "its labels") -> list[Layer]:
    """The polygons of a file. Each process reads it once, until it changes.

    Args:
        source: The file, or GeoJSON.
        role: What messages call it.

    Raises:
        InputError: It is damaged, or holds anything but polygons.
    """
    with _reading:
        layers = _read(source, tuple(label_stamps(source)) if isinstance(source, Path) else ())
    if isinstance(layers, str):
        name = f", {source.name}," if isinstance(source, Path) else ""
        raise InputError(f"{role}{name} can't be read ({layers})")
    return layers
