"""Labels from a model, where the user's own leave the class open and the model is sure."""

from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import UNPAIRED, Unusable
from tfcloud.labels.base import Labels
from tfcloud.labels.pairing import Pairing
from tfcloud.models.card import find_model, read_card
from tfcloud.prediction.decision import cloud_probability
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box


def teacher_identity(recipe: Recipe) -> list[str]:
    """What changes when the teacher of `recipe` does; empty if it has none."""
    return [read_card(find_model(recipe.labels.teacher)).identity] if recipe.labels.teacher else []


def sure_labels(probabilities: np.ndarray, roles: Roles, confidence: float) -> np.ndarray:
    """A class where one reaches `confidence`; else cloud or not cloud, where that does; else no label.

    Args:
        probabilities: Classes first, NaN for no data.
        roles: Those classes.
        confidence: The probability that counts as sure.
    """
    cloud = cloud_probability(probabilities, list(roles.cloud))
    sure = [probabilities.max(axis=0) >= confidence, cloud >= confidence, 1 - cloud >= confidence]
    labels: list[ArrayLike] = [
        probabilities.argmax(axis=0),
        roles.label(roles.cloud),
        roles.label(roles.not_cloud),
    ]
    return np.select(sure, labels, NO_DATA).astype(np.uint8)


@cache
def _narrowed(roles: Roles) -> np.ndarray:
    """By the user's label and the teacher's, the classes that both allow. The user's wins a conflict."""
    table = np.repeat(np.arange(256, dtype=np.uint8)[:, None], 256, axis=1)
    table[NO_DATA] = np.arange(256)
    allowed = {label: set(roles.possible(label)) for label in range(NO_DATA) if roles.possible(label)}
    for own, own_classes in allowed.items():
        for taught, taught_classes in allowed.items():
            if own_classes & taught_classes:
                table[own, taught] = roles.label(own_classes & taught_classes)
    return table


class TaughtLabels(Labels):
    """The labels `own` of a `scene`, if it has any, narrowed by the teacher of `recipe`."""

    def __init__(self, scene: Scene, recipe: Recipe, own: Labels | None, path: Path) -> None:
        super().__init__(scene.grid, recipe, path)
        self.own = own
        masker = Masker(scene, Settings(find_model(recipe.labels.teacher), exact=True))
        roles, confidence = masker.card.roles, recipe.labels.teacher_confidence
        with closing(masker.strips(probabilities=True)) as strips:
            parts = (part for strip in strips for part in masker.probability_rows(strip))
            taught = np.vstack([sure_labels(part, roles, confidence) for part in parts])
        self.taught = np.array(roles.translated(recipe.roles), np.uint8)[taught]

    def native(self, box: Box) -> np.ndarray:
        if self.own is None:
            return self.taught[box.slices]
        return _narrowed(self.recipe.roles)[self.own.native(box), self.taught[box.slices]]

    def close(self) -> None:
        if self.own is not None:
            self.own.close()


def training_labels(pairing: Pairing, product: Source, scene: Scene) -> Labels:
    """The labels that `pairing` finds for the `scene` of `product`, and those of the recipe's teacher."""
    recipe = pairing.recipe
    if not recipe.labels.teacher:
        return pairing.open(product, scene)
    try:
        own = pairing.open(product, scene)
    except Unusable as error:
        if error.kind != UNPAIRED:
            raise
        return TaughtLabels(scene, recipe, None, find_model(recipe.labels.teacher))
    try:
        return TaughtLabels(scene, recipe, own, own.path)
    except BaseException:
        own.close()
        raise
