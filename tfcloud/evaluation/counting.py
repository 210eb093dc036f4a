"""Counting one scene's right and wrong pixels, on the strips that `predict` would write."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import numpy as np

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import EMPTY_LABELS, InputError, Unusable
from tfcloud.evaluation import metrics
from tfcloud.evaluation.baselines import Baselines
from tfcloud.evaluation.conditions import Conditions
from tfcloud.evaluation.label_counts import count_by_label, phase_matrix, phase_numbers, resolutions
from tfcloud.inputs.identity import identity_of, possible_names
from tfcloud.labels import infrared_phase
from tfcloud.labels.base import Labels, look_up
from tfcloud.labels.bbox import within_bbox
from tfcloud.labels.pairing import Pairing
from tfcloud.models.card import Card
from tfcloud.outputs.pictures import error_picture, jpeg, palette
from tfcloud.outputs.quicklook import arrange
from tfcloud.prediction.buffering import dilate
from tfcloud.prediction.decision import cloud_probability
from tfcloud.prediction.engine import Masker, Settings, Strip
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import SPLITS, Recipe, Split
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

EDGE_PIXELS = 2  # a pixel is near an edge if it has both cloud and non-cloud labels within this distance
PANEL_SIDE = 330
BINARY = Roles(("clear", "cloud"), cloud=(1,))
OTHER_SPLITS = "scenes of other splits"
NOTHING_TO_SCORE = "has no pixel with both a label and data"


@dataclass
class Counts:
    """A scene's confusion matrices and histogram."""

    name: str
    names: list[str]  # that it may take, shortest first
    identity: str
    is_product: bool  # its metadata tells its identity
    group: str
    by_label: np.ndarray  # the scored pixels, as `count_by_label` gives them
    assumed_255: bool = False
    # These three are of cloud against the rest.
    cloud: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int64))
    edges: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int64))
    histogram: np.ndarray = field(default_factory=lambda: np.zeros((2, metrics.ROC_BINS), np.int64))
    unscored: int = 0  # labelled pixels where the scene has no data
    # For each baseline: its matrix and the model's, on the pixels that both have.
    baselines: dict[str, np.ndarray] = field(default_factory=dict)
    # Of a swath: `by_label` for each key of `Conditions.within`.
    conditions: dict[str, np.ndarray] = field(default_factory=dict)
    # Of water and ice: the model's matrix on the pixels of each answer of the infrared test.
    infrared_test: np.ndarray = field(default_factory=lambda: np.zeros((3, 2, 2), np.int64))
    panel: bytes = b""

    @property
    def label_counts(self) -> np.ndarray:
        """How many of the scored pixels have each label."""
        return self.by_label.sum(axis=1)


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


class _Counter:
    """Adds up the strips of one scene."""

    def __init__(
        self,
        counts: Counts,
        roles: Roles,
        masker: Masker,
        labels: Labels,
        baselines: dict[str, Labels],
        conditions: Conditions | None,
        infrared_test: bool,
    ) -> None:
        self.counts, self.roles, self.masker = counts, roles, masker
        self.labels, self.baselines = labels, baselines
        self.conditions, self.infrared_test = conditions, infrared_test
        assert masker.preview is not None
        self.preview = masker.preview
        self.previews = [self.preview.blank_mask() for _ in ("labels", "predictions")]

    def add(self, strip: Strip) -> None:
        card, grid = self.masker.card, self.masker.grid
        wider = strip.box.grown(EDGE_PIXELS).overlap(grid.box)
        rows = strip.box.within(wider).slices[0]
        labels = self.labels.read(wider, grid)
        sides = _cloud_or_not(labels, self.labels.recipe.roles)
        predicted_sides = _cloud_or_not(strip.classes, card.roles)
        self._add_cloud(strip, sides, rows, predicted_sides)
        if self.roles is BINARY:
            self._add_classes(sides[rows], predicted_sides, strip.box)
        else:
            numbers = np.full(256, NO_DATA)
            numbers[: len(card.classes)] = [self.roles.names.index(name) for name in card.classes]
            self._add_classes(labels[rows], look_up(strip.classes, numbers), strip.box)

    def _add_classes(self, labels: np.ndarray, predictions: np.ndarray, box: Box) -> None:
        counts, classes = self.counts, len(self.roles.names)

        def count(here: np.ndarray) -> np.ndarray:
            return count_by_label(labels[here], predictions[here], classes)

        table = count_by_label(labels, predictions, classes)
        counts.by_label += table
        counts.unscored += int(np.count_nonzero(labels != NO_DATA) - table.sum())
        for key, here in (self.conditions.within(box) if self.conditions else {}).items():
            counts.conditions[key] = counts.conditions.get(key, 0) + count(here)
        if self.infrared_test:
            answers = infrared_phase.phase_in(self.masker.scene, box)
            for answer, matrix in enumerate(counts.infrared_test):
                matrix += phase_matrix(count(answers == answer), self.roles)
        for values, preview in zip((labels, predictions), self.previews, strict=True):
            self.preview.sample(values, box.top, preview)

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

    def panel(self) -> bytes:
        """The image, its labels, the prediction and the errors, as a JPEG."""
        colours = palette(self.roles)
        (image, _), (labels, predictions) = self.preview.picture(self.roles), self.previews
        errors = error_picture(resolutions(self.roles)[labels, predictions], predictions, self.roles)
        return jpeg(arrange([image, colours[labels], colours[predictions], errors]))


def split_of(card: Card, identity: str, names: Sequence[str], by_name: bool) -> Split | None:
    """The split of a model's records that had a scene, if any did.

    Args:
        card: The model's.
        identity: The scene's, which its copies share.
        names: What the scene may have been called, shortest first.
        by_name: Whether a name is enough. It always is for a card that has no identities.
    """
    if identity in card.identities:
        names = [card.identities[identity]]
    elif card.identities and not by_name:
        return None
    return next(
        (split for name in names[::-1] for split in SPLITS if name in card.scenes.get(split, ())), None
    )


@dataclass(frozen=True)
class Scoring:
    """Counts each scene. It travels to cluster workers."""

    settings: Settings
    card: Card
    pairing: Pairing
    baselines: Baselines
    cloud_only: bool
    split: str | None  # of the model's records; other scenes are skipped
    workers: int

    def __call__(self, product: Source, scene: Scene) -> Counts:
        card = self.card
        identity, names = identity_of(scene), possible_names(product, scene)
        if self.split and split_of(card, identity, names, by_name=True) != self.split:
            raise Unusable("is not in the split", OTHER_SPLITS)
        if scene.swath_like and self.settings.resolution:
            raise InputError("is a swath, which is scored on its own pixels; leave --resolution out")
        roles = scored_classes(card, self.pairing.recipe, self.cloud_only)
        by_label = np.zeros((256, len(roles.names)), np.int64)
        counts = Counts(scene.name, names, identity, bool(scene.observation), scene.group, by_label)
        with ExitStack() as stack:
            labels = stack.enter_context(closing(self.pairing.open(product, scene, surface=True)))
            boxed, baselines = within_bbox(labels, scene), self.baselines.open(product, scene, stack)
            masker = Masker(scene, self.settings, self.workers, PANEL_SIDE)
            conditions = Conditions(scene, labels) if scene.swath_like else None
            tested = bool(phase_numbers(roles)) and self.baselines.has_infrared_test(scene)
            counter = _Counter(counts, roles, masker, boxed, baselines, conditions, tested)
            for strip in stack.enter_context(closing(masker.strips(probabilities=True))):
                counter.add(strip)
        counts.assumed_255, counts.panel = labels.assumed_255, counter.panel()
        if not counts.by_label.any() and not counts.assumed_255:  # masks of all 255 may be overcast scenes
            raise Unusable(NOTHING_TO_SCORE, EMPTY_LABELS)
        return counts
