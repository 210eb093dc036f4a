"""Starting from a trained model, also with other bands or classes. Both are matched by name."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.bands import PHASE_BANDS
from tfcloud.classes import Roles
from tfcloud.models.card import Card
from tfcloud.models.deeplab import CLASSIFIER, CONTEXT, PREPARE, STEM, STEM_NORM, body_of
from tfcloud.models.layers import size_feature


def inherit_preparation(prepare: dict[str, Any], bands: Sequence[str], old: keras.Model, card: Card) -> None:
    """Give `prepare` the normalisation of the `bands` that `old` knows: its weights suit no other."""
    layer = old.get_layer(PREPARE)
    guide = card.bands[layer.guide_band]
    prepare["guide_band"] = bands.index(guide) if guide in bands else 0
    known = set(card.bands)
    if not layer.difference and PHASE_BANDS[0] in known:  # its weights expect the band itself
        prepare["difference"] = []
    if layer.difference and not prepare["difference"]:  # the band that it was compared with is gone
        known.remove(PHASE_BANDS[0])
    for index, band in enumerate(bands):
        if band in known:
            for key in ("mean", "std", "rooted"):
                prepare[key][index] = getattr(layer, key)[card.bands.index(band)]


def _matching(new: Sequence[str], old: Sequence[str]) -> np.ndarray:
    return np.array([[a == b for b in new] for a in old], np.float32)


def inherit_weights(
    model: keras.Model, bands: Sequence[str], classes: Sequence[str], old: keras.Model, card: Card
) -> None:
    """Copy the weights of `old`, whose card is `card`, into `model` with its own `bands` and `classes`.

    Weights for a new band start at zero, so the model's output is unchanged. A new class starts like the old
    cloud, a little less likely.
    """
    for layer in model.layers:
        if not layer.weights:
            continue
        weights = old.get_layer(layer.name).get_weights()
        if layer.name in (STEM, CONTEXT):
            last = ["flag or pixel size"] * (weights[0].shape[2] - len(card.bands))
            matching = _matching([*bands, *last], [*card.bands, *last])
            weights[0] = np.einsum("yxio,in->yxno", weights[0], matching)
        elif layer.name == STEM_NORM:
            # A band that is left out is always missing, so what its flag added moves into the running mean.
            flags = old.get_layer(CONTEXT).get_weights()[0][0, 0, :-1]
            weights[2] = weights[2] - flags[~np.isin(card.bands, bands)].sum(axis=0)
        elif layer.name == CLASSIFIER:
            known = np.isin(classes, card.classes)
            like = [name if name in card.classes else card.cloud_classes[0] for name in classes]
            order = [card.classes.index(name) for name in like]
            kernel, bias = (w.reshape(*w.shape[:-1], -1, len(card.classes))[..., order] for w in weights)
            weights = [kernel.reshape(*kernel.shape[:3], -1), (bias - ~known).ravel()]
        layer.set_weights(weights)


def fix_pixel_size(model: keras.Model) -> None:
    """Make `model` answer at every pixel size as it does when Keras calls it, which tells it only one."""
    if not (metres := model.get_layer(PREPARE).pixel_size):
        return
    context, norm = model.get_layer(CONTEXT), model.get_layer(STEM_NORM)
    kernel = context.kernel.numpy()
    norm.moving_mean.assign_sub(kernel[0, 0, -1] * size_feature(tf.constant(float(metres))))
    kernel[0, 0, -1] = 0
    context.kernel.assign(kernel)


class Teacher:
    """The probabilities of the `old` model, whose card is `card`, for a new model's `bands` and `roles`."""

    def __init__(self, old: keras.Model, card: Card, bands: Sequence[str], roles: Roles) -> None:
        self.prepare, self.body = old.get_layer(PREPARE), body_of(old)
        self.positions = [bands.index(band) if band in bands else len(bands) for band in card.bands]
        clear = roles.names[roles.not_cloud[0]]
        self.onto = _matching(roles.names, [name if name in roles.names else clear for name in card.classes])

    def __call__(self, images: tf.Tensor, metres: tf.Tensor) -> tf.Tensor:
        with_empty_band = tf.concat([images, images[..., :1] * np.nan], -1)
        prepared = self.prepare.apply(tf.gather(with_empty_band, self.positions, axis=-1), metres)
        return tf.tensordot(tf.nn.softmax(self.body(prepared, training=False)), self.onto, 1)
