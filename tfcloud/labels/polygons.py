"""Polygons in any CRS, from GeoJSON, a GeoPackage or a Shapefile, sparse or dense."""

import json
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio
import shapely
from affine import Affine
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio import features, warp
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.labels.base import Labels, class_numbers, plain_values, unmapped
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.tiling import Box

POLYGON_TYPES = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)


def _layers(path: Path) -> Iterator[tuple[Any, ...]]:
    source: Any = path
    promised = 0
    if path.suffix.lower() in (".geojson", ".json"):
        content = json.loads(path.read_bytes())
        source = json.dumps(content).encode()  # GDAL reads UTF-8 only
        listed = content.get("features") if isinstance(content, dict) else None
        if isinstance(listed, list):
            promised = sum(isinstance(item, dict) and bool(item.get("geometry")) for item in listed)
    with warnings.catch_warnings(action="ignore"):
        for name, geometry in pyogrio.list_layers(source):
            if geometry is not None:
                layer = {} if isinstance(source, bytes) else {"layer": name}
                read = pyogrio.raw.read(source, force_2d=True, **layer)
                promised -= sum(wkb is not None for wkb in read[2])
                yield read
    if promised > 0:  # GDAL passes over them in silence
        raise ValueError(f"{promised} of its features are not valid GeoJSON")


def _surroundings(grid: Grid, crs: str) -> Any:
    """A region of `crs` that holds the grid with room to spare; empty if that CRS does not reach it."""
    assert grid.transform is not None
    x, y = grid.transform @ (np.array([0, 0, 1, 1]) * grid.width, np.array([0, 1, 0, 1]) * grid.height)
    try:
        west, south, east, north = warp.transform_bounds(grid.crs, crs, min(x), min(y), max(x), max(y))
    except CPLE_BaseError:
        return shapely.Polygon()
    if not np.isfinite([west, south, east, north]).all():
        return shapely.Polygon()
    east += 360 * (east < west)  # across the date line
    spare = min(east - west, north - south) / 10
    turns = np.array([-360, 0, 360] if CRS.from_user_input(crs).is_geographic else [0])
    return shapely.union_all(
        shapely.box(west - spare + turns, south - spare, east + spare + turns, north + spare)
    )


def _spelled(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float | np.floating) else str(value).strip().lower()


class PolygonLabels(Labels):
    """Where polygons overlap, the smaller wins, so that a hole can be drawn on top of a cloud."""

    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        super().__init__(grid, recipe, path)
        if grid.transform is None or grid.crs is None:
            raise InputError(f"is not on a map grid, so the polygons of {path.name} can't be placed on it")
        try:
            parts = [self._place(meta, wkb, fields) for meta, _, wkb, fields in _layers(path) if len(wkb)]
        except (DataSourceError, DataLayerError, ValueError, shapely.errors.ShapelyError) as error:
            raise InputError(f"its labels, {path.name}, can't be read ({error})") from error
        if not parts:
            raise InputError(f"its labels, {path.name}, hold no polygon")
        shapes, areas, numbers = (np.concatenate(column) for column in zip(*parts, strict=True))
        order = np.argsort(-areas, kind="stable")
        self.shapes, self.numbers = shapes[order], numbers[order]
        self.index = shapely.STRtree(self.shapes)
        background = recipe.labels.background
        touched = len(self.index.query(shapely.box(0, 0, grid.width, grid.height)))
        self.background = recipe.classes.index(background) if background and touched else NO_DATA

    def _classes(self, names: list[str], fields: list[np.ndarray], drawn: np.ndarray) -> np.ndarray:
        columns = {name.lower(): column for name, column in zip(names, fields, strict=True)}
        if (column := columns.get(self.recipe.labels.field.lower())) is None:
            raise InputError(
                f"its labels, {self.path.name}, have no attribute {self.recipe.labels.field!r}; "
                f"set labels.field to one of: {', '.join(names) or 'none found'}"
            )
        meanings = {**{name: name for name in self.recipe.classes}, **plain_values(self.recipe)}
        numbers, values = class_numbers(meanings, self.recipe), [_spelled(value) for value in column[drawn]]
        if unknown := sorted(set(values) - set(numbers)):
            raise unmapped(self.path.name, unknown, self.recipe)
        return np.array([numbers[value] for value in values], np.uint8)

    def _place(self, meta: dict[str, Any], wkb: np.ndarray, fields: list[np.ndarray]) -> tuple[Any, Any, Any]:
        """The shapes around the scene, in its pixels; their areas before clipping; and their classes."""
        if not meta["crs"]:
            raise InputError(f"its labels, {self.path.name}, have no CRS (is the .prj file missing?)")
        shapes = shapely.from_wkb(wkb, on_invalid="fix")
        if not np.isfinite(shapely.get_coordinates(shapes)).all():
            raise ValueError("a coordinate is not a finite number")
        drawn = ~(shapely.is_missing(shapes) | shapely.is_empty(shapes))
        if not np.isin(shapely.get_type_id(shapes[drawn]), POLYGON_TYPES).all():
            raise InputError(f"its labels, {self.path.name}, hold points or lines; labels must be polygons")
        if meta["crs"] == "EPSG:4326" and np.abs(shapely.total_bounds(shapes)).max() > 360:
            raise InputError(f"its labels, {self.path.name}, are not in degrees but name no other CRS")
        assert self.grid.transform is not None
        a, b, c, d, e, f = (~self.grid.transform)[:6]

        def to_pixels(points: np.ndarray) -> np.ndarray:
            x, y = np.array(warp.transform(meta["crs"], self.grid.crs, *points.T))
            return np.column_stack([a * x + b * y + c, d * x + e * y + f])

        numbers, shapes = self._classes(list(meta["fields"]), fields, drawn), shapes[drawn]
        # A projection fails far from its centre, or turns a shape inside out.
        region = _surroundings(self.grid, meta["crs"])
        near = shapely.intersects(shapely.envelope(shapes), region)
        shapes = shapely.make_valid(shapes[near])
        clipped = shapely.buffer(shapely.intersection(shapes, region), 0)  # without lines and points
        left = shapely.area(clipped) > 0
        shapes, clipped = shapes[left], clipped[left]
        # A long straight edge is a curve in another CRS.
        placed = shapely.transform(shapely.segmentize(clipped, shapely.length(clipped) / 64), to_pixels)
        return (
            placed,
            shapely.area(placed) * shapely.area(shapes) / shapely.area(clipped),
            numbers[near][left],
        )

    def native(self, box: Box) -> np.ndarray:
        classes = np.full(box.shape, self.background, np.uint8)
        near = np.sort(self.index.query(shapely.box(box.left, box.top, box.right, box.bottom)))
        if len(near):
            pairs = zip(self.shapes[near], self.numbers[near].tolist(), strict=True)
            features.rasterize(pairs, out=classes, transform=Affine.translation(box.left, box.top))
        return classes
