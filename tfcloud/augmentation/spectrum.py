"""What the made-up skies and grounds are drawn from: the bands' physics, and random textures."""

from collections.abc import Sequence

import numpy as np

from tfcloud.augmentation.geometry import Dice
from tfcloud.augmentation.textures import SLOPES, fractal_fields
from tfcloud.backend import tf
from tfcloud.bands import THERMAL, WAVELENGTHS

BLUE_PATH = 0.065  # what a clear atmosphere adds to blue reflectance


class Spectrum:
    """One value for each band."""

    def __init__(self, bands: Sequence[str]) -> None:
        self.thermal = np.array([band in THERMAL for band in bands])
        self.swir = np.array([band in ("swir16", "swir22") for band in bands])
        self.wavelengths = np.array([WAVELENGTHS.get(band, 1.6) for band in bands], np.float32)
        self.rayleigh = (WAVELENGTHS["blue"] / self.wavelengths) ** 4
        self.path = BLUE_PATH * self.rayleigh
        self.bluest = int(np.argmin(self.wavelengths + self.thermal))

    def reflective(self, changed: tf.Tensor, image: tf.Tensor) -> tf.Tensor:
        return tf.where(self.thermal, image, changed) if self.thermal.any() else changed


class Fields:
    """Squares of `crop` pixels from a few large textures."""

    def __init__(self, crop: int, seed: int) -> None:
        self.crop, self.side = crop, crop + 1024
        self.values = tf.constant(fractal_fields(self.side, seed).ravel())

    @staticmethod
    def place(dice: Dice) -> list[tf.Tensor]:
        return [dice.index(len(SLOPES)), 64 + dice.index(896), 64 + dice.index(896)]

    def at(self, which: tf.Tensor, top: tf.Tensor, left: tf.Tensor) -> tf.Tensor:
        # Not tf.slice: XLA would compile again for every new place.
        square = tf.range(self.crop)[:, None] * self.side + tf.range(self.crop)
        return tf.gather(self.values, square + (which * self.side + top) * self.side + left)[..., None]

    def any(self, dice: Dice) -> tf.Tensor:
        return self.at(*self.place(dice))


def mean_colour(image: tf.Tensor, among: tf.Tensor | bool = True) -> tf.Tensor:
    """Each band's mean over the pixels that have data."""
    known = ~tf.math.is_nan(image) & among
    return tf.reduce_sum(tf.where(known, image, 0.0), (0, 1)) / (
        tf.reduce_sum(tf.cast(known, tf.float32), (0, 1)) + 1
    )
