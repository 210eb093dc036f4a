"""Polygons as labels, sparse or dense."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from affine import Affine
from rasterio import features

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.labels.base import Labels, class_numbers, plain_values, unmapped
from tfcloud.labels.vectors import Layer, read_layers
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.tiling import Box


def _spelled(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float | np.floating) else str(value).strip().lower()


@lru_cache(maxsize=8)
def _values(layer: Layer, field: str) -> tuple[np.ndarray, np.ndarray]:
    """The distinct values of an attribute, and which of them each polygon has."""
    return np.unique([_spelled(value) for value in layer.fields[field]], return_inverse=True)


class PolygonLabels(Labels):
    """The polygons at `path` on a scene's `grid`, with the classes that the `recipe` gives them.

    Where they overlap, the smaller wins, so that a hole can be drawn on top of a cloud.
    """

    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        super().__init__(grid, recipe, path)
        if grid.transform is None or grid.crs is None:
            raise InputError(f"is not on a map grid, so the polygons of {path.name} can't be placed on it")
        parts = []
        for layer in read_layers(path):
            positions, shapes, areas = layer.place(grid)
            parts.append((shapes, areas, self._labels(layer, positions)))
        shapes, areas, labels = (np.concatenate(column) for column in zip(*parts, strict=True))
        largest_first = np.argsort(-areas, kind="stable")
        self.shapes, self.labels = shapes[largest_first], labels[largest_first]
        self.index = shapely.STRtree(self.shapes)
        background = recipe.labels.background
        touched = len(self.index.query(shapely.box(0, 0, grid.width, grid.height), "intersects"))
        self.background = recipe.classes.index(background) if background and touched else NO_DATA

    def _labels(self, layer: Layer, positions: np.ndarray) -> np.ndarray:
        recipe, fields = self.recipe, {name.lower(): name for name in layer.fields}
        if recipe.labels.field.lower() not in fields:
            raise InputError(
                f"its labels, {self.path.name}, have no attribute {recipe.labels.field!r}; "
                f"set labels.field to one of: {', '.join(layer.fields) or 'none found'}"
            )
        values, which = _values(layer, fields[recipe.labels.field.lower()])
        labels = class_numbers({**{name: name for name in recipe.classes}, **plain_values(recipe)}, recipe)
        if unknown := [value for value in values.tolist() if value not in labels]:
            raise unmapped(self.path.name, unknown, recipe)
        return np.array([labels[value] for value in values], np.uint8)[which[positions]]

    def native(self, box: Box) -> np.ndarray:
        labels = np.full(box.shape, self.background, np.uint8)
        near = np.sort(self.index.query(shapely.box(box.left, box.top, box.right, box.bottom)))
        if len(near):
            pairs = zip(self.shapes[near], self.labels[near].tolist(), strict=True)
            features.rasterize(pairs, out=labels, transform=Affine.translation(box.left, box.top))
        return labels
