"""Mask rasters with any value mapping: GeoTIFF, PNG, or ENVI as in L8 Biome."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import numpy as np
from affine import Affine

from tfcloud.classes import NO_DATA, default_role
from tfcloud.errors import InputError, RecipeError
from tfcloud.labels.base import UNMAPPED, Labels, class_numbers, look_up, plain_values, unmapped
from tfcloud.outputs.provenance import class_names
from tfcloud.recipes.schema import Meaning, Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.rasters import IMAGE_DRIVERS, Raster
from tfcloud.tiling import Box

MASK_DRIVERS = (*IMAGE_DRIVERS, "PNG", "ENVI", "HFA")
OWN_VALUES: dict[str, Meaning] = {"0": "clear", "1": "cloud", "2": "shadow", "255": None}
ALIGNED = 0.1  # of a pixel: how far a mask of another extent may lie off the scene's pixels


def _place(mask: Grid, scene: Grid) -> Box | None:
    """Where a mask lies, in the scene's pixels; None unless it is on those pixels and overlaps them."""
    # A header or world file without a CRS often counts from another corner, or in pixels.
    placed = mask.metres and mask.crs
    if scene.matches(mask if placed else Grid(mask.height, mask.width)):
        return scene.box
    if not placed or mask.transform is None or scene.transform is None:
        return None
    left, top = map(round, ~scene.transform @ mask.transform @ (0, 0))
    moved = scene.transform @ Affine.translation(left, top)
    box = Box(top, left, top + mask.height, left + mask.width)
    aligned = replace(scene, height=mask.height, width=mask.width, transform=moved).same_extent(mask, ALIGNED)
    return box if aligned and min(box.overlap(scene.box).shape) > 0 else None


def _declared_values(names: Sequence[str], recipe: Recipe) -> dict[str, Meaning]:
    """For a mask that names its classes. One that the recipe calls otherwise must have the same role."""
    values: dict[str, Meaning] = {str(NO_DATA): None}
    for number, name in enumerate(names):
        theirs = recipe.classes[number] if number < len(recipe.classes) else None
        role = "cloud" if theirs in recipe.cloud else "shadow" if theirs in recipe.shadow else "clear"
        is_renamed = theirs and name not in recipe.classes and default_role(name) == role
        values[str(number)] = theirs if is_renamed else name
    return values


class MaskLabels(Labels):
    """The mask at `path` on a scene's `grid`, with the classes that the `recipe` gives its values.

    It must lie on the scene's pixels, but may cover more or fewer of them.
    """

    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        super().__init__(grid, recipe, path)
        self.raster = Raster(path, MASK_DRIVERS)
        try:
            self.box = self._checked_place()
            self._read_meanings()
        except InputError, RecipeError:
            self.close()
            raise

    def _checked_place(self) -> Box:
        own, count, name = self.raster.grid, self.raster.dataset.count, self.path.name
        if count > 1:
            raise InputError(f"its labels, {name}, have {count} bands; a mask has one")
        if (box := _place(own, self.grid)) is None:
            raise InputError(f"its labels, {name}, are on another grid: {own}, but the scene is {self.grid}")
        return box

    def _read_meanings(self) -> None:
        recipe, nodata = self.recipe, self.raster.dataset.nodata
        by_default = recipe.labels.values in ({}, OWN_VALUES)  # recipe `finetune` spells the default out
        names = class_names(self.raster.dataset.tags()) if by_default else []
        values = _declared_values(names, recipe) if names else plain_values(recipe)
        try:
            self.numbers = {float(value): label for value, label in class_numbers(values, recipe).items()}
        except ValueError as error:
            raise RecipeError(
                f"labels.values must have numbers as keys for a mask raster ({error})"
            ) from None
        if nodata is not None:
            self.numbers.setdefault(nodata, NO_DATA)
        self.table = np.array([self.numbers.get(value, UNMAPPED) for value in range(256)], np.uint8)
        self._assumes_255 = by_default and nodata != NO_DATA

    def native(self, box: Box) -> np.ndarray:
        labels, common = np.full(box.shape, NO_DATA, np.uint8), box.overlap(self.box)
        if min(common.shape) > 0:
            labels[common.within(box).slices] = self._mapped(
                self.raster.read([1], common.within(self.box))[0]
            )
        return labels

    def _mapped(self, stored: np.ndarray) -> np.ndarray:
        if stored.dtype == np.uint8:
            labels = look_up(stored, self.table)
        else:
            labels = np.where(np.isnan(stored), NO_DATA, UNMAPPED).astype(np.uint8)
            for value, label in self.numbers.items():
                labels[stored == value] = label
        if (unknown := labels == UNMAPPED).any():
            raise unmapped(
                self.path.name, [f"{value:g}" for value in np.unique(stored[unknown])], self.recipe
            )
        self.assumed_255 |= self._assumes_255 and bool((stored == NO_DATA).any())
        return labels

    def close(self) -> None:
        self.raster.close()


class LabelledScene(Protocol):
    """What was seen of a scene's labels."""

    name: str
    assumed_255: bool

    @property
    def label_counts(self) -> np.ndarray: ...  # how many pixels have each label


def check_255(scenes: Sequence[LabelledScene], recipe: Recipe) -> None:
    """Refuse masks of only 0 and 255, in which 255 is more often cloud than the default, no label.

    They pass if other masks of the set show that 255 is not cloud: by holding it beside other classes, by
    outnumbering them, or by having the classes of a recipe that maps 255 itself.

    Args:
        scenes: All those of a command.
        recipe: Their labels'.
    """
    with_classes = [scene for scene in scenes if scene.label_counts[1:NO_DATA].any()]
    doubtful = [s.name for s in scenes if s.assumed_255 and not s.label_counts[1:NO_DATA].any()]
    if len(with_classes) > len(doubtful) or any(s.assumed_255 or recipe.labels.values for s in with_classes):
        return
    if doubtful:
        classes = recipe.classes if with_classes else [recipe.classes[recipe.roles.not_cloud[0]]]
        known = ", ".join(f"{number}: {name}" for number, name in enumerate(classes))
        raise RecipeError(
            f"the labels of {len(doubtful)} scene(s), such as {doubtful[0]}, hold only 0 and 255. If 255 is "
            f"cloud, add --set 'labels.values={{{known}, 255: {recipe.cloud[0]}}}'. If it is no label, add "
            f"--set 'labels.values={{{known}, 255: null}}'"
        )
