"""Augmentations that change the ground and leave the labels as they are."""

import numpy as np

from tfcloud.augmentation.geometry import Dice
from tfcloud.augmentation.spectrum import Fields, Spectrum, mean_colour
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA


def cloudless(classes: tf.Tensor) -> tf.Tensor:
    return ~tf.reduce_any((classes != 0) & (classes != NO_DATA))


def all_clear(image: tf.Tensor, classes: tf.Tensor) -> tf.Tensor:
    """Stricter than `cloudless`: a pixel with data and no label might be cloud."""
    return tf.reduce_all((classes == 0) | tf.math.is_nan(image[..., 0]))


def _brightness(spectrum: Spectrum, image: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.where(spectrum.thermal | tf.math.is_nan(image), 0.0, image), -1, keepdims=True)


def whitened(spectrum: Spectrum, fields: Fields, dice: Dice, image: tf.Tensor) -> tf.Tensor:
    """Snow, or pale ground such as salt and roofs, laid along the scene's own texture."""
    texture = _brightness(spectrum, image)
    texture = (texture - tf.reduce_mean(texture)) / (tf.math.reduce_std(texture) + 0.02)
    snow = dice.chance(0.55)
    lie = texture + tf.where(snow, dice.between(0, 0.5), 0.0) * fields.any(dice)
    threshold = tf.where(snow, dice.between(-2, 1), dice.between(0.3, 2.2))
    cover = tf.sigmoid((lie - threshold) * dice.ratio(1.5, 6))
    white = dice.between(0.45, 1.0) * (1 + dice.between(-0.05, 0.12) * spectrum.rayleigh)
    snowy = tf.where(spectrum.swir, dice.between(0.01, 0.13), white) * (1 + 0.05 * tf.tanh(texture))
    pale = dice.between(0.25, 0.55) * (1 - dice.between(0.1, 0.45) * spectrum.rayleigh)
    pale *= tf.where(spectrum.swir, dice.between(0.85, 1.35), 1.0) * (1 + 0.15 * tf.tanh(texture - threshold))
    return spectrum.reflective(image + cover * (tf.where(snow, snowy, pale) - image), image)


def bared(spectrum: Spectrum, dice: Dice, image: tf.Tensor) -> tf.Tensor:
    """The scene's own texture in the colours of bare ground, from black lava to red sand."""
    redness = dice.between(0, 1)
    absorbed = np.interp(spectrum.wavelengths, (0.48, 0.56, 0.655), (0.6, 0.35, 0)).astype(np.float32)
    infrared = np.interp(spectrum.wavelengths, (0.655, 1.6), (0, 1)).astype(np.float32)
    rise = redness * dice.between(0.2, 1.2) + dice.between(-0.25, 0.15)
    albedo = dice.ratio(0.025, 0.35) * (1 - redness * absorbed + rise * infrared)
    mean = mean_colour(image)
    contrast = (image - mean) / tf.maximum(mean - spectrum.path + 0.04, 0.02)
    grey = _brightness(spectrum, contrast) / max(1, np.count_nonzero(~spectrum.thermal))
    contrast = (contrast + dice.between(0, 1) * (grey - contrast)) * dice.ratio(0.35, 1.3)
    bare = spectrum.path * dice.between(0.9, 1.2) + albedo * (1 + tf.clip_by_value(contrast, -0.9, 1.2))
    return tf.where(spectrum.thermal | tf.math.is_nan(image), image, bare)


def relaid(
    spectrum: Spectrum, dice: Dice, image: tf.Tensor, classes: tf.Tensor, other: tf.Tensor
) -> tf.Tensor:
    """The scene's real clouds and shadows over `other`, a cloudless one, mixed with its own ground.

    How much ground shows is judged from brightness alone, or the labels' outlines would show too.
    """
    blue, clear = spectrum.bluest, (classes == 0)[..., None]
    own = mean_colour(image, clear)
    through = tf.square(tf.clip_by_value(1 - (image[..., blue, None] - own[blue]) / 0.6, 0, 1))
    direct = (spectrum.rayleigh < 0.4).astype(np.float32)  # where a shadow gets little light from the sky
    light, usual = (_brightness(spectrum, (values - spectrum.path) * direct) for values in (image, own))
    lit = tf.clip_by_value(light / (tf.abs(usual) + 0.01), 0.15, 1)
    mixed = image + dice.between(0.3, 1) * through * lit * (other - own)
    mixed = tf.maximum(mixed, tf.minimum(image, 0.8 * spectrum.path + 0.005))
    # Over snow, brightness tells nothing of the cloud.
    fair = (own[blue] < 0.25) & (mean_colour(other)[blue] < 0.3)
    fair &= tf.reduce_mean(tf.cast(clear, tf.float32)) > 0.1
    return tf.where(fair & ~spectrum.thermal & ~tf.math.is_nan(other + image), mixed, image)
