"""Crop, zoom, slant view, rotation and flips, as one lookup, so that labels move with the image."""

import math
from typing import NamedTuple

import numpy as np

from tfcloud.augmentation.randomness import FLIPS, ROTATION, Pixels, RandomDraws
from tfcloud.backend import tf
from tfcloud.readers.modis.geolocation import SCAN_ROWS
from tfcloud.recipes.schema import Augmentation

ZOOM = (0.45, 2.5)
UNPADDED_SHARE = 0.5  # with `gaps`; a network that met small scenes only mirrored would learn the pattern
OVERSHOOT = 0.15  # a crop's place is drawn this far past the ends, or a tile's edge would seldom be seen
# MODIS looks up to 65 degrees from the vertical. A pixel is then 4.8 km across the track and 2 km along it.
VIEW_ZENITH = (math.radians(20), math.radians(65))
GROWTH_ACROSS, GROWTH_ALONG = 1.8, 0.8  # as powers of the air mass


class Window(NamedTuple):
    """Where each pixel of a crop comes from."""

    positions: tf.Tensor  # in the flattened stored tile
    inside: tf.Tensor  # False beyond the tile's edge
    step: tf.Tensor  # stored pixels to one pixel of the crop
    upright: tf.Tensor  # whether it is neither turned nor flipped
    air_mass: tf.Tensor  # how many times longer the line of sight is than the vertical


class Crop(NamedTuple):
    """The pixels of a `Window`."""

    pixels: Pixels
    step: tf.Tensor
    upright: tf.Tensor
    air_mass: tf.Tensor


def _mirrored(index: tf.Tensor, length: tf.Tensor) -> tf.Tensor:
    folded = index % (2 * length)
    return tf.minimum(folded, 2 * length - 1 - folded)


def _angle(settings: Augmentation, draws: RandomDraws) -> tf.Tensor:
    turned = draws.chance(float(settings.rotation != "none"), ROTATION)
    angle = tf.cast(draws.integer(4), tf.float32) * (math.pi / 2)
    if settings.rotation == "any":
        # Half stay square, since prediction mostly meets tiles with no empty corners.
        angle += tf.where(draws.chance(0.5, ROTATION), draws.uniform(0, math.pi / 2), 0.0)
    return tf.where(turned, angle, 0.0)


def _air_mass(settings: Augmentation, draws: RandomDraws) -> tf.Tensor:
    if not settings.slant_view:
        return tf.constant(1.0)
    return tf.where(draws.chance(settings.slant_view), 1 / tf.cos(draws.uniform(*VIEW_ZENITH)), 1.0)


def scanned(crop: int, air_mass: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Where the rows and columns of a `crop` lie around its centre, in pixels at nadir, at an `air_mass`."""
    axis = np.arange(crop, dtype=np.float32) + 0.5 - crop / 2
    # Scans stay 10 km apart while their rows spread, so they overlap like a bow tie.
    within_scan = np.arange(crop, dtype=np.float32) % SCAN_ROWS + 0.5 - SCAN_ROWS / 2
    return axis + within_scan * (air_mass**GROWTH_ALONG - 1), axis * air_mass**GROWTH_ACROSS


def random_window(
    settings: Augmentation, draws: RandomDraws, extent: tf.Tensor, stored: int, crop: int
) -> Window:
    """Draw a crop of a stored tile.

    Args:
        settings: The recipe's augmentation.
        draws: The sample's random numbers.
        extent: The rows and columns of the tile that its scene fills.
        stored: The side of the stored tile.
        crop: The side of the crop.
    """
    upright = draws.chance(settings.upright)
    angle = tf.where(upright, 0.0, _angle(settings, draws))
    step = tf.where(draws.chance(settings.zoom), draws.log_uniform(*ZOOM), 1.0)
    left_right = tf.where(draws.chance(0.5 * settings.flips, FLIPS) & ~upright, -1.0, 1.0)
    up_down = tf.where(draws.chance(0.5 * settings.flips) & ~upright, -1.0, 1.0)
    air_mass = _air_mass(settings, draws)
    rows, columns = scanned(crop, air_mass)
    down, along = rows[:, None] * step * up_down, columns[None, :] * step * left_right
    offsets = (down * tf.cos(angle) - along * tf.sin(angle), down * tf.sin(angle) + along * tf.cos(angle))
    mirrored = settings.mirror_padding & ~draws.chance(UNPADDED_SHARE if settings.gaps else 0)
    indexes, inside = [], tf.constant(True)
    for offset, length in zip(offsets, tf.unstack(extent), strict=True):
        slack = tf.maximum(tf.cast(length, tf.float32) - crop * step, 0.0)
        start = tf.floor(tf.clip_by_value(draws.uniform(-OVERSHOOT, 1 + OVERSHOOT), 0.0, 1.0) * slack)
        index = tf.cast(tf.floor(start + crop * step / 2 + offset), tf.int32)
        inside &= mirrored | ((index >= 0) & (index < length))
        indexes.append(_mirrored(index, length))
    return Window(indexes[0] * stored + indexes[1], inside, step, upright, air_mass)
