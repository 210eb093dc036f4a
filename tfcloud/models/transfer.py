"""Starting from a trained model, also with other bands or classes. Both are matched by name."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.models.card import Card
from tfcloud.models.deeplab import CLASSIFIER, PREPARE, STEM


def inherit_preparation(prepare: dict[str, Any], bands: Sequence[str], old: keras.Model, card: Card) -> None:
    """The old weights only make sense with the old normalisation of the bands that they know."""
    layer = old.get_layer(PREPARE)
    for index, band in enumerate(bands):
        if band in card.bands:
            for key in ("mean", "std", "rooted"):
                prepare[key][index] = getattr(layer, key)[card.bands.index(band)]


def _matching(new: Sequence[str], old: Sequence[str]) -> np.ndarray:
    return np.array([[a == b for b in new] for a in old], np.float32)


def inherit_weights(
    model: keras.Model, bands: Sequence[str], classes: Sequence[str], old: keras.Model, card: Card
) -> None:
    """A new band starts with no say. A new class starts like the old cloud, a little less likely."""
    for layer in model.layers:
        if not layer.weights:
            continue
        weights = old.get_layer(layer.name).get_weights()
        if layer.name == STEM:
            flag = ["flag"] * model.get_layer(PREPARE).flag
            weights[0] = np.einsum(
                "yxio,in->yxno", weights[0], _matching([*bands, *flag], [*card.bands, *flag])
            )
        elif layer.name == CLASSIFIER:
            known = np.isin(classes, card.classes)
            like = [name if name in card.classes else card.cloud_classes[0] for name in classes]
            order = [card.classes.index(name) for name in like]
            kernel, bias = (w.reshape(*w.shape[:-1], -1, len(card.classes))[..., order] for w in weights)
            weights = [kernel.reshape(*kernel.shape[:3], -1), (bias - ~known).ravel()]
        layer.set_weights(weights)


class Teacher:
    """The old model's opinion, in the new model's bands and classes."""

    def __init__(self, old: keras.Model, card: Card, bands: Sequence[str], classes: Sequence[str]) -> None:
        self.old = old
        self.positions = [bands.index(band) if band in bands else len(bands) for band in card.bands]
        self.onto = _matching(classes, [name if name in classes else classes[0] for name in card.classes])

    def __call__(self, images: tf.Tensor) -> tf.Tensor:
        padded = tf.concat([images, images[..., :1] * np.nan], -1)
        return tf.tensordot(
            self.old(tf.gather(padded, self.positions, axis=-1), training=False), self.onto, 1
        )
