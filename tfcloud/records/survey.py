"""A first look at each scene: which it is, whether it can be used, and where its labels are."""

import zlib
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA
from tfcloud.errors import EMPTY_LABELS, Unusable
from tfcloud.inputs.identity import identity_of, possible_names
from tfcloud.labels.base import Labels
from tfcloud.labels.bbox import CELL, within_bbox
from tfcloud.labels.pairing import Pairing
from tfcloud.readers.source import Source
from tfcloud.records.teacher import training_labels
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene

_STRIP_ROWS = 32 * CELL


@dataclass
class Survey:
    """What the split and the drawing of tiles need to know of a scene."""

    name: str
    main: str  # tells it from the other products of its archive
    identity: str  # the same for its copies
    grid: Grid
    day: str | None
    night: bool
    group: str
    stratum: str
    names: list[str] = field(default_factory=list)  # that it may take, shortest first
    is_product: bool = False  # its metadata tells its identity
    labelled: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), bool))  # in cells of 8 x 8 pixels
    labels: Path | None = None
    label_counts: np.ndarray = field(default_factory=lambda: np.zeros(256, np.int64))
    label_checksum: int = 0
    assumed_255: bool = False
    unusable: tuple[str, str] | None = None  # why, and which kind


def _cells(present: np.ndarray) -> np.ndarray:
    rows = np.logical_or.reduceat(present, np.arange(0, present.shape[0], CELL), axis=0)
    return np.logical_or.reduceat(rows, np.arange(0, present.shape[1], CELL), axis=1)


def _read_labels(labels: Labels, found: Survey) -> None:
    cells = []
    for strip in labels.grid.box.pieces(_STRIP_ROWS, labels.grid.width):
        values = labels.native(strip).ravel()
        found.label_counts += np.bincount(values, minlength=256)
        found.label_checksum = zlib.crc32(values.data, found.label_checksum)
        cells.append(_cells(values.reshape(strip.shape) != NO_DATA))
    found.labelled = np.vstack(cells)


def _leave_out_night(scene: Scene, labels: Labels, found: Survey) -> None:
    recipe = labels.recipe
    needs_sun = not THERMAL.issuperset(set(recipe.bands) - set(recipe.optional))
    if (dark := scene.dark()) is not None and (needs_sun or not found.labelled.any()):
        found.labelled &= _cells(~dark)
        if not found.labelled.any() and dark.any():
            lack = "reflective bands" if needs_sun else "labels"
            raise Unusable(f"was taken at night, so it has no {lack} for {recipe.name}", "night granules")


def survey(pairing: Pairing, product: Source, scene: Scene) -> Survey:
    """Look at a scene. One that is unusable is still reported, so every recipe sets the same days aside.

    Args:
        pairing: Finds its labels.
        product: Its files.
        scene: The scene.
    """
    recipe = pairing.recipe
    grid = scene.grid.assuming(min(recipe.tiling.pixel_sizes, default=None))
    found = Survey(
        scene.name,
        product.member,
        identity_of(scene),
        grid,
        scene.day,
        scene.night,
        scene.group,
        scene.stratum,
    )
    found.names, found.is_product = possible_names(product, scene), bool(scene.observation)
    try:
        with closing(training_labels(pairing, product, scene)) as labels:
            found.labels = labels.path
            scene.require(recipe.bands, recipe.optional)
            _read_labels(within_bbox(labels, scene), found)
            found.assumed_255 = labels.assumed_255
            _leave_out_night(scene, labels, found)
        if not found.labelled.any():
            where = " inside --bbox" if recipe.tiling.bbox else ""
            raise Unusable(f"its labels, {labels.path.name}, label none of its pixels{where}", EMPTY_LABELS)
    except Unusable as error:
        found.unusable = str(error), error.kind
    return found
