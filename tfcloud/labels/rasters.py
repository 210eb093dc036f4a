"""Mask rasters with any value mapping: GeoTIFF, PNG, or ENVI as in L8 Biome."""

from pathlib import Path

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, RecipeError
from tfcloud.labels.base import UNMAPPED, Labels, class_numbers, plain_values, unmapped
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.rasters import IMAGE_DRIVERS, Raster
from tfcloud.tiling import Box

SUFFIXES = (".tif", ".tiff", ".png", ".img", ".jp2")
MASK_DRIVERS = (*IMAGE_DRIVERS, "PNG", "ENVI", "HFA")


class MaskLabels(Labels):
    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        super().__init__(grid, recipe, path)
        try:
            numbers = class_numbers(plain_values(recipe), recipe)
            self.numbers = {float(value): number for value, number in numbers.items()}
        except ValueError as error:
            raise RecipeError(
                f"labels.values must have numbers as keys for a mask raster ({error})"
            ) from None
        self.raster = Raster(path, MASK_DRIVERS)
        try:
            self._check(self.raster.dataset.count)
        except InputError:
            self.close()
            raise
        if (nodata := self.raster.dataset.nodata) is not None:
            self.numbers.setdefault(nodata, NO_DATA)
        self.table = np.array([self.numbers.get(value, UNMAPPED) for value in range(256)], np.uint8)

    def _check(self, count: int) -> None:
        if count > 1:
            raise InputError(f"its labels, {self.path.name}, have {count} bands; a mask has one")
        own = self.raster.grid
        # A header or world file without a CRS often counts from another corner, or in pixels.
        if not self.grid.matches(own if own.metres else Grid(own.height, own.width)):
            raise InputError(
                f"its labels, {self.path.name}, are on another grid: {own}, but the scene is {self.grid}"
            )

    def native(self, box: Box) -> np.ndarray:
        stored = self.raster.read([1], box)[0]
        if stored.dtype == np.uint8:
            classes = self.table[stored]
        else:
            classes = np.where(np.isnan(stored), NO_DATA, UNMAPPED).astype(np.uint8)
            for value, number in self.numbers.items():
                classes[stored == value] = number
        if (unknown := classes == UNMAPPED).any():
            raise unmapped(
                self.path.name, [f"{value:g}" for value in np.unique(stored[unknown])], self.recipe
            )
        return classes

    def close(self) -> None:
        self.raster.close()
