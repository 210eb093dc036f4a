"""A first look at each scene: whether it can be used, and where its labels are."""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA
from tfcloud.errors import Unusable
from tfcloud.labels.base import Labels
from tfcloud.labels.bbox import CELL, inside_bbox, outside_the_box
from tfcloud.labels.pairing import Pairing
from tfcloud.readers.l8biome import group_of
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

_STRIP = 128 * CELL


@dataclass
class Survey:
    name: str
    main: str  # tells it from the other products of its archive
    observation: str
    grid: Grid
    day: str | None
    night: bool
    group: str
    stratum: str
    labelled: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), bool))  # in cells of 8 x 8 pixels
    labels: Path | None = None
    unusable: tuple[str, str] | None = None  # why, and which kind


def _cells(present: np.ndarray) -> np.ndarray:
    rows = np.logical_or.reduceat(present, np.arange(0, present.shape[0], CELL), axis=0)
    return np.logical_or.reduceat(rows, np.arange(0, present.shape[1], CELL), axis=1)


def _labelled_cells(scene: Scene, labels: Labels, recipe: Recipe) -> np.ndarray:
    strips: list[Box] = list(scene.grid.box.pieces(_STRIP, scene.grid.width))
    labelled = np.vstack([_cells(labels.native(strip) != NO_DATA) for strip in strips])
    needs_sun = not THERMAL.issuperset(set(recipe.bands) - set(recipe.optional))
    if (dark := scene.dark()) is not None and (needs_sun or not labelled.any()):
        labelled &= _cells(~dark)
        if not labelled.any() and dark.any():
            lack = "reflective bands" if needs_sun else "labels"
            raise Unusable(f"was taken at night, so it has no {lack} for {recipe.name}", "night granules")
    if not labelled.any():
        raise Unusable(
            f"its labels, {labels.path.name}, label none of its pixels", "scenes with empty labels"
        )
    if recipe.tiling.bbox and not (labelled := labelled & inside_bbox(scene, recipe.tiling.bbox)).any():
        raise outside_the_box()
    return labelled


def survey(pairing: Pairing, product: Source, scene: Scene) -> Survey:
    """An unusable scene is still reported, so that every recipe sets the same test days aside."""
    recipe = pairing.recipe
    grid = scene.grid.assuming(min(recipe.tiling.pixel_sizes, default=None))
    found = Survey(
        scene.name, product.main, scene.observation, grid, scene.day, scene.night, *group_of(scene.name)
    )
    try:
        with closing(pairing.open(product, scene)) as labels:
            found.labels = labels.path
            scene.require(recipe.bands, recipe.optional)
            found.labelled = _labelled_cells(scene, labels, recipe)
    except Unusable as error:
        found.unusable = str(error), error.kind
    return found
