"""Counting one scene's right and wrong pixels, on the strips that `predict` would write."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import numpy as np

from tfcloud.classes import NO_DATA, PARTIAL, Roles
from tfcloud.errors import InputError, Unusable
from tfcloud.evaluation import metrics
from tfcloud.evaluation.baselines import Baselines
from tfcloud.labels.base import Labels, look_up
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

EDGE_PIXELS = 2  # a pixel is near an edge if it has both cloud and non-cloud labels within this distance
PANEL_SIDE = 330
BINARY = Roles(("clear", "cloud"), cloud=(1,))
OTHER_SPLITS = "scenes of other splits"


@dataclass
class Counts:
    """A scene's confusion matrices and histogram."""

    name: str
    group: str
    observation: str
    matrix: np.ndarray  # of all classes. A partial label counts as the prediction, if it allows that
    labels: np.ndarray = field(default_factory=lambda: np.zeros(256, np.int64))  # scored pixels, by label
    # These three are of cloud against the rest.
    cloud: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int64))
    edges: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int64))
    histogram: np.ndarray = field(default_factory=lambda: np.zeros((2, metrics.ROC_BINS), np.int64))
    unscored: int = 0  # labelled pixels where the scene has no data
    # For each baseline: its matrix and the model's, on the pixels that both have.
    baselines: dict[str, np.ndarray] = field(default_factory=dict)
    panel: bytes = b""


def scored_classes(card: Card, recipe: Recipe, cloud_only: bool) -> Roles:
    """The classes that are scored.

    Args:
        card: The model's.
        recipe: The labels'. Its classes are scored if the model has the same; otherwise only `BINARY`.
        cloud_only: Score `BINARY` in any case.
    """
    return recipe.roles if set(card.classes) == set(recipe.classes) and not cloud_only else BINARY


def _cloud_or_not(values: np.ndarray, roles: Roles) -> np.ndarray:
    """1 for cloud and 0 for the rest; no data where a label could be either."""
    sides = [roles.labels_within(roles.not_cloud), roles.labels_within(roles.cloud)]
    return look_up(values, np.select(np.array(sides), [0, 1], NO_DATA))


def _resolve_partial(labels: np.ndarray, predictions: np.ndarray, roles: Roles) -> np.ndarray:
    """Replace each partial label by the prediction, if it allows that; otherwise by its first class."""
    partial = (labels >= PARTIAL) & (labels != NO_DATA)
    if not partial.any():
        return labels
    resolved = labels.copy()
    for label in np.unique(labels[partial]).tolist():
        here, allowed = labels == label, roles.possible(label)
        resolved[here] = np.where(np.isin(predictions[here], allowed), predictions[here], allowed[0])
    return resolved


class _Counter:
    """Adds up the strips of one scene."""

    def __init__(
        self, masker: Masker, labels: Labels, baselines: dict[str, Labels], cloud_only: bool
    ) -> None:
        self.masker, self.labels, self.baselines = masker, labels, baselines
        self.roles = scored_classes(masker.card, labels.recipe, cloud_only)
        scene, matrix = masker.scene, np.zeros((len(self.roles.names),) * 2, np.int64)
        self.counts = Counts(scene.name, group_of(scene.name)[0], scene.observation, matrix)
        assert masker.preview is not None
        self.preview = masker.preview
        self.previews = [self.preview.blank_mask() for _ in ("labels", "resolved labels", "predictions")]

    def add(self, strip: Strip) -> None:
        card, grid = self.masker.card, self.masker.grid
        wider = strip.box.grown(EDGE_PIXELS).overlap(grid.box)
        rows = strip.box.within(wider).slices[0]
        labels = self.labels.read(wider, grid)
        sides = _cloud_or_not(labels, self.labels.recipe.roles)
        predicted_sides = _cloud_or_not(strip.classes, card.roles)
        self._add_cloud(strip, sides, rows, predicted_sides)
        if self.roles is BINARY:
            self._add_classes(sides[rows], predicted_sides, strip.box.top)
        else:
            numbers = np.full(256, NO_DATA)
            numbers[: len(card.classes)] = [self.roles.names.index(name) for name in card.classes]
            self._add_classes(labels[rows], look_up(strip.classes, numbers), strip.box.top)

    def _add_classes(self, labels: np.ndarray, predictions: np.ndarray, top: int) -> None:
        counts, classes = self.counts, len(self.roles.names)
        resolved = _resolve_partial(labels, predictions, self.roles)
        matrix = metrics.confusion(resolved, predictions, classes)
        counts.matrix += matrix
        counts.unscored += int(np.count_nonzero(labels != NO_DATA) - matrix.sum())
        if resolved is labels:
            counts.labels[:classes] += matrix.sum(axis=1)
        else:
            counts.labels += np.bincount(
                labels[(labels != NO_DATA) & (predictions != NO_DATA)], minlength=256
            )
        for values, preview in zip((labels, resolved, predictions), self.previews, strict=True):
            self.preview.sample(values, top, preview)

    def _add_cloud(self, strip: Strip, around: np.ndarray, rows: slice, predictions: np.ndarray) -> None:
        """`around` holds the strip's labels in `rows`, and a few rows beyond it."""
        masker, counts, labels = self.masker, self.counts, around[rows]
        counts.cloud += metrics.confusion(labels, predictions, 2)
        near_rest, near_cloud = (dilate(around == side, (EDGE_PIXELS, EDGE_PIXELS))[rows] for side in (0, 1))
        edge = near_rest & near_cloud
        counts.edges += metrics.confusion(labels[edge], predictions[edge], 2)
        assert strip.probabilities is not None
        chance = masker.grids.spread(cloud_probability(strip.probabilities, masker.cloud), strip.network_box)
        scored = (labels != NO_DATA) & (predictions != NO_DATA)
        counts.histogram += metrics.histogram(chance, labels == 1, scored)
        for title, baseline in self.baselines.items():
            theirs = _cloud_or_not(baseline.read(strip.box, masker.grid), baseline.recipe.roles)
            common = np.where(scored & (theirs != NO_DATA), labels, np.uint8(NO_DATA))
            pair = np.array([metrics.confusion(common, answer, 2) for answer in (theirs, predictions)])
            counts.baselines[title] = counts.baselines.get(title, 0) + pair

    def finish(self) -> Counts:
        if not self.counts.matrix.any():
            raise Unusable("has no pixel with both a label and data", "scenes with empty labels")
        colours = palette(self.roles)
        labels, resolved, predictions = self.previews
        errors = error_picture(resolved, predictions, self.roles)
        self.counts.panel = jpeg(
            side_by_side([self.preview.image, colours[labels], colours[predictions], errors])
        )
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
