"""Counting one scene's right and wrong pixels, on the strips that `predict` would write."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, Unusable
from tfcloud.evaluation import metrics
from tfcloud.evaluation.baselines import Baselines
from tfcloud.labels.base import Labels
from tfcloud.labels.bbox import LabelsInBox
from tfcloud.labels.pairing import Pairing
from tfcloud.models.card import Card
from tfcloud.outputs.pictures import error_picture, jpeg, palette, side_by_side
from tfcloud.prediction.buffering import dilate
from tfcloud.prediction.decision import cloud_probability
from tfcloud.prediction.engine import Masker, Settings, Strip
from tfcloud.readers.l8biome import group_of
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

EDGE_PIXELS = 2  # a pixel is near an edge if it has both cloud and non-cloud labels within this distance
PANEL_SIDE = 330
BINARY = ["clear", "cloud"]
OTHER_SPLITS = "scenes of other splits"


@dataclass
class Counts:
    """A scene's confusion matrices and histogram. All but `matrix` are of cloud against the rest."""

    name: str
    group: str
    observation: str
    matrix: np.ndarray
    edges: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int64))
    histogram: np.ndarray = field(default_factory=lambda: np.zeros((2, metrics.ROC_BINS), np.int64))
    unscored: int = 0  # labelled pixels where the scene has no data
    # For each baseline: its matrix and the model's, on the pixels that both have.
    baselines: dict[str, np.ndarray] = field(default_factory=dict)
    panel: bytes = b""


def scored_classes(card: Card, recipe: Recipe, cloud_only: bool) -> tuple[list[str], list[str]]:
    """The classes, and which are cloud: the labels' own if the model has the same, or else just two."""
    same = set(card.classes) == set(recipe.classes) and not cloud_only
    return (recipe.classes, recipe.cloud) if same else (BINARY, BINARY[1:])


def _renumber(values: np.ndarray, numbers: Sequence[int]) -> np.ndarray:
    if list(numbers) == list(range(len(numbers))):
        return values
    renumbered = (values == NO_DATA).view(np.uint8) * np.uint8(NO_DATA)
    for old, new in enumerate(numbers):
        if new:
            renumbered += (values == old).view(np.uint8) * np.uint8(new)
    return renumbered


def _binary(values: np.ndarray, classes: Sequence[str], cloud: Sequence[str]) -> np.ndarray:
    return _renumber(values, [int(name in cloud) for name in classes])


class _Counter:
    def __init__(
        self, masker: Masker, labels: Labels, baselines: dict[str, Labels], cloud_only: bool
    ) -> None:
        self.masker, self.labels, self.baselines = masker, labels, baselines
        self.classes, self.cloud = scored_classes(masker.card, labels.recipe, cloud_only)
        scene, matrix = masker.scene, np.zeros((len(self.classes),) * 2, np.int64)
        self.counts = Counts(scene.name, group_of(scene.name)[0], scene.observation, matrix)
        assert masker.preview is not None
        self.preview = masker.preview
        self.previews = self.preview.blank_mask(), self.preview.blank_mask()

    def _as_scored(self, values: np.ndarray, classes: Sequence[str], cloud: Sequence[str]) -> np.ndarray:
        if self.classes is BINARY:
            return _binary(values, classes, cloud)
        return _renumber(values, [self.classes.index(name) for name in classes])

    def add(self, strip: Strip) -> None:
        masker, recipe, counts, grid = self.masker, self.labels.recipe, self.counts, self.masker.grid
        wider = Box(
            max(strip.box.top - EDGE_PIXELS, 0),
            0,
            min(strip.box.bottom + EDGE_PIXELS, grid.height),
            grid.width,
        )
        rows = strip.box.within(wider).slices[0]
        around = self.labels.read(wider, grid)
        truth = self._as_scored(around[rows], recipe.classes, recipe.cloud)
        found = self._as_scored(strip.classes, masker.card.classes, masker.card.cloud_classes)
        counts.matrix += (matrix := metrics.confusion(truth, found, len(self.classes)))
        counts.unscored += int(np.count_nonzero(truth != NO_DATA) - matrix.sum())
        for values, preview in zip((truth, found), self.previews, strict=True):
            self.preview.sample(values, strip.box.top, preview)

        around = _binary(around, recipe.classes, recipe.cloud)
        truth, found = around[rows], _binary(found, self.classes, self.cloud)
        edge = dilate(around == 0, (EDGE_PIXELS,) * 2)[rows] & dilate(around == 1, (EDGE_PIXELS,) * 2)[rows]
        counts.edges += metrics.confusion(truth[edge], found[edge], 2)
        assert strip.probabilities is not None
        chance = masker.grids.spread(cloud_probability(strip.probabilities, masker.cloud), strip.network_box)
        counts.histogram += metrics.histogram(chance, truth == 1, (truth | found) != NO_DATA)
        for title, baseline in self.baselines.items():
            other = _binary(baseline.read(strip.box, grid), baseline.recipe.classes, baseline.recipe.cloud)
            common = truth | ((other | found) == NO_DATA).view(np.uint8) * np.uint8(NO_DATA)
            pair = np.array([metrics.confusion(common, answer, 2) for answer in (other, found)])
            counts.baselines[title] = counts.baselines.get(title, 0) + pair

    def finish(self) -> Counts:
        if not self.counts.matrix.any():
            raise Unusable("has no pixel with both a label and data", "scenes with empty labels")
        colours, cloudy = palette(self.classes), np.isin(self.classes, self.cloud)
        truth, found = self.previews
        panels = [self.preview.image, colours[truth], colours[found], error_picture(truth, found, cloudy)]
        self.counts.panel = jpeg(side_by_side(panels))
        return self.counts


@dataclass(frozen=True)
class Scoring:
    settings: Settings
    pairing: Pairing
    baselines: Baselines
    cloud_only: bool
    only: frozenset[str] | None
    workers: int

    def __call__(self, product: Source, scene: Scene) -> Counts:
        if self.only is not None and scene.name not in self.only:
            raise Unusable("is not in the split", OTHER_SPLITS)
        if scene.swath_like and self.settings.resolution:
            raise InputError("is a swath, which is scored on its own pixels; leave --resolution out")
        with ExitStack() as stack:
            labels = stack.enter_context(closing(self.pairing.open(product, scene)))
            if bbox := labels.recipe.tiling.bbox:
                labels = LabelsInBox(labels, scene, bbox)
            masker = Masker(scene, self.settings, self.workers, PANEL_SIDE)
            counter = _Counter(masker, labels, self.baselines.open(product, scene, stack), self.cloud_only)
            for strip in stack.enter_context(closing(masker.strips(probabilities=True))):
                counter.add(strip)
        return counter.finish()
