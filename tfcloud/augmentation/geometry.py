"""The studies' five augmentations, for reflectance and kelvin alike. All chance comes from one seed."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from tfcloud.backend import tf
from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA
from tfcloud.recipes.schema import Augmentation

Pixels = tuple[tf.Tensor, tf.Tensor]  # an image with NaN for no data, and its classes
GAMMA, ROTATION, MEAN_FILTER, NOISE, FLIPS = range(1, 6)  # a tile's variant under the published procedure
FRESH = -1
KELVIN_FLOOR, KELVIN_SPAN = 170.0, 160.0
NOISE_SLACK = 1 << 14
_DRAWS = 96
T = TypeVar("T")


class Dice:
    """Hands out the numbers of one stateless draw."""

    def __init__(self, seed: tf.Tensor, variant: tf.Tensor) -> None:
        # Two draws, not one longer: a stored run must go on meeting the numbers that it began with.
        seeds = (seed + tf.constant([1 << 31, 0], seed.dtype), seed)
        self._numbers = [n for own in seeds for n in tf.unstack(tf.random.stateless_uniform([_DRAWS], own))]
        self.variant = variant

    def between(self, low: float, high: float) -> tf.Tensor:
        return low + (high - low) * self._numbers.pop()

    def ratio(self, low: float, high: float) -> tf.Tensor:
        return tf.exp(self.between(math.log(low), math.log(high)))

    def index(self, count: int) -> tf.Tensor:
        return tf.cast(self.between(0, count - 0.01), tf.int32)

    def chance(self, probability: float, variant: int | None = None) -> tf.Tensor:
        """By chance for a fresh tile; for a published one, exactly when it is this variant."""
        lucky = (self._numbers.pop() < probability) & (self.variant == FRESH)
        return lucky if variant is None or not probability else lucky | (self.variant == variant)


def sometimes(condition: tf.Tensor, change: Callable[[T], T], pixels: T) -> T:
    return tf.cond(condition, lambda: change(pixels), lambda: pixels)


def _mirror(index: tf.Tensor, length: tf.Tensor) -> tf.Tensor:
    folded = index % (2 * length)
    return tf.minimum(folded, 2 * length - 1 - folded)


def cut(
    settings: Augmentation, dice: Dice, extent: tf.Tensor, stored: int, crop: int
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Crop, zoom, rotation and flips as one lookup, so that labels move with the image.

    Returns each output pixel's position in the stored tile, whether it lies on it, and the zoom.
    """
    turn = dice.chance(float(settings.rotation != "none"), ROTATION)
    angle = tf.cast(dice.index(4), tf.float32) * (math.pi / 2)
    if settings.rotation == "any":
        # Half stay square, since prediction mostly meets tiles with no empty corners.
        angle += tf.where(dice.chance(0.5, ROTATION), dice.between(0, math.pi / 2), 0.0)
    angle = tf.where(turn, angle, 0.0)
    step = tf.where(dice.chance(settings.zoom), dice.ratio(0.45, 2.5), 1.0)
    flip = tf.where(dice.chance(0.5 * settings.flips, FLIPS), -1.0, 1.0)
    flop = tf.where(dice.chance(0.5 * settings.flips), -1.0, 1.0)
    axis = (np.arange(crop, dtype=np.float32) + 0.5 - crop / 2) * step
    down, along = axis[:, None] * flop, axis[None, :] * flip
    offsets = (down * tf.cos(angle) - along * tf.sin(angle), down * tf.sin(angle) + along * tf.cos(angle))
    indexes, inside = [], tf.constant(True)
    for offset, length in zip(offsets, tf.unstack(extent), strict=True):
        slack = tf.maximum(tf.cast(length, tf.float32) - crop * step, 0.0)
        # Drawn a little beyond the ends, or pixels near the tile's edge would seldom be seen.
        start = tf.floor(tf.clip_by_value(dice.between(-0.15, 1.15), 0.0, 1.0) * slack)
        index = tf.cast(tf.floor(start + crop * step / 2 + offset), tf.int32)
        inside &= settings.mirror_padding | ((index >= 0) & (index < length))
        indexes.append(_mirror(index, length))
    return indexes[0] * stored + indexes[1], inside, step


def blank(pixels: Pixels, keep: tf.Tensor) -> Pixels:
    return tf.where(keep[..., None], pixels[0], np.nan), tf.where(keep, pixels[1], NO_DATA)


def mean_filter(image: tf.Tensor) -> tf.Tensor:
    padded = tf.concat([image[:1], image, image[-1:]], 0)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    padded = tf.concat([rows[:, :1], rows, rows[:, -1:]], 1)
    smooth = (padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]) / 9
    return tf.where(tf.math.is_nan(smooth), image, smooth)


class Radiometry:
    """Gamma and noise. Kelvin is bent between 170 and 330 K, as reflectance is between 0 and 1."""

    def __init__(self, settings: Augmentation, bands: Sequence[str], crop: int, seed: int) -> None:
        self.settings, self.shape = settings, (crop, crop, len(bands))
        thermal = np.array([band in THERMAL for band in bands])
        self.floor = np.where(thermal, KELVIN_FLOOR, 0).astype(np.float32)
        self.span = np.where(thermal, KELVIN_SPAN, 1).astype(np.float32)
        self.sigma = np.where(thermal, settings.noise_kelvin, settings.noise).astype(np.float32)
        # Looking up ready-made noise is many times cheaper than drawing it for every tile.
        count = (crop * crop + NOISE_SLACK, len(bands))
        self.noise = tf.constant(np.random.default_rng(seed).standard_normal(count, np.float32))

    def gamma(self, dice: Dice, image: tf.Tensor) -> tf.Tensor:
        if not self.settings.gamma:
            return image
        power = tf.exp(dice.between(-self.settings.gamma, self.settings.gamma))

        def bend() -> tf.Tensor:
            unit = (image - self.floor) * (1 / self.span)
            return tf.where(unit > 0, tf.exp(tf.math.log(unit) * power) * self.span + self.floor, image)

        return tf.cond(dice.chance(0.5, GAMMA), bend, lambda: image)

    def add_noise(self, dice: Dice, image: tf.Tensor) -> tf.Tensor:
        if not self.sigma.any():
            return image
        strength = tf.where(dice.chance(0.5, NOISE), dice.between(0.2, 1), 0.0)
        noise = tf.gather(self.noise, tf.range(math.prod(self.shape[:2])) + dice.index(NOISE_SLACK))
        return image + tf.reshape(noise, self.shape) * (self.sigma * strength)
