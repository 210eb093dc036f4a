"""The one interface to labels, and what they mean on a coarser grid."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from tfcloud.classes import NO_DATA, PARTIAL, Roles
from tfcloud.errors import InputError
from tfcloud.recipes.schema import Meaning, Recipe
from tfcloud.runtime.files import stamps
from tfcloud.scenes.grid import Grid, average, covering
from tfcloud.scenes.scene import SOURCE_SIDE
from tfcloud.tiling import Box

UNMAPPED = PARTIAL - 1  # neither a class nor a partial label
SURFACES = ("water", "coast", "desert", "land", "snow or ice")  # the first four are in MOD35's order


def look_up(values: np.ndarray, table: np.ndarray) -> np.ndarray:
    """`table[values]` for uint8 `values` and a `table` of 256 bytes, without widening each to an index."""
    translated = bytearray(np.ascontiguousarray(values).data).translate(table.astype(np.uint8).tobytes())
    return np.frombuffer(translated, np.uint8).reshape(values.shape)


def label_stamps(path: Path) -> list[tuple[str, int, int]]:
    """What changes when the labels at `path` are edited. Those that were in an archive change with it."""
    parts = [path, Path(f"{path}-wal"), *(path.with_suffix(suffix) for suffix in (".dbf", ".prj", ".hdr"))]
    return stamps(parts)


class Labels(ABC):
    """One scene's labels.

    Args:
        grid: The scene's.
        recipe: Says what the stored values mean.
        path: The file that holds them.
    """

    assumed_255 = False  # whether a 255 was read that only the default, not the user or file, calls no label
    surface: np.ndarray | None = None  # each pixel's number in `SURFACES`, or `NO_DATA`, if it was asked for

    def __init__(self, grid: Grid, recipe: Recipe, path: Path) -> None:
        self.grid, self.recipe, self.path = grid, recipe, path

    @abstractmethod
    def native(self, box: Box) -> np.ndarray:
        """uint8 class numbers and partial labels, in a `box` of the scene's own grid."""

    def close(self) -> None:  # noqa: B027
        """Release files."""

    def read(self, box: Box, grid: Grid) -> np.ndarray:
        """The labels in a `box` of any `grid` of the scene.

        On a coarser grid a pixel is cloud if any part of it is; otherwise it has its commonest label.
        """
        if grid.step == (1, 1):
            return self.native(box)
        roles = self.recipe.roles
        is_cloud = np.array(roles.labels_within(roles.cloud))
        classes = np.full(box.shape, NO_DATA, np.uint8)
        for piece in box.pieces(*(math.ceil(SOURCE_SIDE / 2 / step) for step in grid.step)):
            source = covering(piece, grid.step, self.grid.box.shape)
            fine = self.native(source)
            present = np.flatnonzero(np.bincount(fine.ravel(), minlength=256)[:NO_DATA])
            if not present.size:
                continue
            shares = average((fine == present[:, None, None]).astype(np.float32), source, piece, grid.step)
            winners = (shares + (is_cloud[present, None, None] & (shares > 0))).argmax(axis=0)
            classes[piece.within(box).slices] = np.where(shares.any(axis=0), present[winners], NO_DATA)
        return classes


def label_of(meaning: Meaning, recipe: Recipe) -> int:
    """The label of a `meaning`: a class, one of several, or None. `UNMAPPED` if the `recipe` lacks it."""
    names = [meaning] if isinstance(meaning, str) else meaning or []
    if not set(names) <= set(recipe.classes):
        return UNMAPPED
    return recipe.roles.label(map(recipe.classes.index, names))


def label_name(label: int, roles: Roles) -> str:
    """A `label` in the words of `roles`, such as `cloud` or `clear or shadow`."""
    return " or ".join(roles.names[number] for number in roles.possible(label))


def label_shares(counts: np.ndarray, roles: Roles) -> dict[str, float]:
    """The share of each class, and of each partial label that occurs.

    Args:
        counts: How many pixels have each label, by its value.
        roles: The classes.
    """
    partial = [label for label in np.flatnonzero(counts).tolist() if PARTIAL <= label < NO_DATA]
    shown = [*range(len(roles.names)), *partial]
    total = max(1, int(counts[shown].sum()))
    return {label_name(label, roles): int(counts[label]) / total for label in shown}


def class_numbers(meanings: Mapping[str, Meaning], recipe: Recipe) -> dict[str, int]:
    """The label of each stored value in `meanings`. A class that the `recipe` lacks fails only if met."""
    return {value.strip().lower(): label_of(meaning, recipe) for value, meaning in meanings.items()}


def plain_values(recipe: Recipe) -> dict[str, Meaning]:
    """The `recipe`'s mapping; or, if it has none, class numbers as tfcloud's own masks have them."""
    own: dict[str, Meaning] = {str(i): name for i, name in enumerate(recipe.classes)}
    return recipe.labels.values or {**own, str(NO_DATA): None}


def unmapped(name: str, found: list[str], recipe: Recipe) -> InputError:
    """The error for the values `found` in the file called `name`, which the `recipe` does not map."""
    known = ", ".join(f"{value}: {meaning or 'null'}" for value, meaning in plain_values(recipe).items())
    return InputError(
        f"its labels, {name}, hold the value{'s' * (len(found) > 1)} {', '.join(found[:8])}, which recipe "
        f"{recipe.name} does not map; set labels.values (now {{{known}}})"
    )
