"""MOD35 and MOD06 as labels. They share Level 1B's grid, so they match it pixel for pixel."""

from pathlib import Path

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, RecipeError
from tfcloud.labels.base import UNMAPPED, Labels, label_of
from tfcloud.readers.modis.granules import Granule
from tfcloud.recipes.schema import Meaning, Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.tiling import Box

CONFIDENCE = ("cloudy", "uncertain", "probably_clear", "confident_clear")
_MASK_MEANINGS: dict[str, Meaning] = dict(zip(CONFIDENCE, ("cloud", "cloud", "clear", "clear"), strict=True))
_PHASE_MEANINGS: dict[str, Meaning] = {
    "clear": "clear",
    "water": "water",
    "ice": "ice",
    "mixed": None,
    "undetermined": None,
}
# The two phase products use different codes: 2 is water in one and ice in the other.
PHASES = {
    "mod06-optical": (
        "Cloud_Phase_Optical_Properties",
        {1: "clear", 2: "water", 3: "ice", 4: "undetermined"},
    ),
    "mod06-infrared": (
        "Cloud_Phase_Infrared_1km",
        {0: "clear", 1: "water", 2: "ice", 3: "mixed", 6: "undetermined"},
    ),
}


def class_table(recipe: Recipe) -> np.ndarray:
    """The class of each stored byte."""
    if recipe.labels.source in PHASES:
        codes, meanings = PHASES[recipe.labels.source][1], _PHASE_MEANINGS
    else:  # bit 0 says that the mask was determined, and bits 1 and 2 how confident it is
        codes, meanings = {b: CONFIDENCE[b >> 1 & 3] for b in range(1, 256, 2)}, _MASK_MEANINGS
    if unknown := set(recipe.labels.values) - set(meanings):
        raise RecipeError(f"labels.values: {', '.join(sorted(unknown))} is not one of {', '.join(meanings)}")
    meanings = {**meanings, **recipe.labels.values}
    if lacking := {str(name) for name in meanings.values() if label_of(name, recipe) == UNMAPPED}:
        raise RecipeError(f"classes lacks {', '.join(sorted(lacking))}; map it with labels.values")
    table = np.full(256, NO_DATA, np.uint8)
    for code, meaning in codes.items():
        table[code] = label_of(meanings[meaning], recipe)
    return table


class GranuleLabels(Labels):
    def __init__(self, recipe: Recipe, path: Path, grid: Grid | None = None) -> None:
        try:
            granule = Granule(path)
            if recipe.labels.source in PHASES:
                stored = granule.read(PHASES[recipe.labels.source][0])
            elif granule.product == "35_L2":
                stored = granule.read_planes("Cloud_Mask", [0])[0]
            else:
                stored = granule.read("Cloud_Mask_1km")[:, :, 0]
        except InputError as error:
            raise InputError(f"its labels, {path.name}: {error}") from error
        if grid and stored.shape != grid.box.shape:
            raise InputError(
                f"its labels, {path.name}, are on another grid: {stored.shape}, not {grid.box.shape}"
            )
        super().__init__(grid or Grid(*stored.shape), recipe, path)
        self.classes = class_table(recipe)[stored.astype(np.uint8)]

    def native(self, box: Box) -> np.ndarray:
        return self.classes[box.slices]
