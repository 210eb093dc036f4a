"""The one interface to labels, and what they mean on a coarser grid."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.grid import Grid, average, covering
from tfcloud.scenes.scene import SOURCE_SIDE
from tfcloud.tiling import Box

UNMAPPED = 254


class Labels(ABC):
    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        self.grid, self.recipe, self.path = grid, recipe, path

    @abstractmethod
    def native(self, box: Box) -> np.ndarray:
        """uint8 class numbers on the scene's own grid."""

    def close(self) -> None:  # noqa: B027
        """Release files."""

    def read(self, box: Box, grid: Grid) -> np.ndarray:
        """On a coarser grid a pixel is cloud if any part of it is; otherwise it has its commonest class."""
        if grid.step == (1, 1):
            return self.native(box)
        cloudy = np.isin(self.recipe.classes, self.recipe.cloud)[:, None, None]
        numbers = np.arange(len(cloudy), dtype=np.uint8)[:, None, None]
        classes = np.empty(box.shape, np.uint8)
        for piece in box.pieces(*(math.ceil(SOURCE_SIDE / 2 / step) for step in grid.step)):
            source = covering(piece, grid.step, self.grid.box.shape)
            shares = average((self.native(source) == numbers).astype(np.float32), source, piece, grid.step)
            winners = (shares + (cloudy & (shares > 0))).argmax(axis=0)
            classes[piece.within(box).slices] = np.where(shares.any(axis=0), winners, NO_DATA)
        return classes


def class_numbers(meanings: Mapping[str, str | None], recipe: Recipe) -> dict[str, int]:
    """The class number of each stored value. A class that the recipe lacks is an error only if met."""
    numbers: dict[str | None, int] = {name: i for i, name in enumerate(recipe.classes)} | {None: NO_DATA}
    return {value.strip().lower(): numbers.get(name, UNMAPPED) for value, name in meanings.items()}


def plain_values(recipe: Recipe) -> dict[str, str | None]:
    """The recipe's mapping; or, if it has none, class numbers as tfcloud's own masks have them."""
    own: dict[str, str | None] = {str(i): name for i, name in enumerate(recipe.classes)}
    return recipe.labels.values or {**own, str(NO_DATA): None}


def unmapped(name: str, found: list[str], recipe: Recipe) -> InputError:
    known = ", ".join(f"{value}: {meaning or 'null'}" for value, meaning in plain_values(recipe).items())
    return InputError(
        f"its labels, {name}, hold the value{'s' * (len(found) > 1)} {', '.join(found[:8])}, which recipe "
        f"{recipe.name} does not map; set labels.values (now {{{known}}})"
    )
