"""Gamma, noise, smoothing and gain, for reflectance and kelvin alike."""

import numpy as np

from tfcloud.augmentation.randomness import GAMMA, NOISE, RandomDraws, sometimes
from tfcloud.augmentation.spectrum import Spectrum, mean_of_bands
from tfcloud.backend import tf
from tfcloud.recipes.schema import Augmentation

KELVIN_FLOOR, KELVIN_SPAN = 170.0, 160.0  # kelvin is bent between these, as reflectance is between 0 and 1
QUIET_CIRRUS = 0.25  # the cirrus band's noise and offset, as a share of the other bands'
NOISE_SLACK = 1 << 14
VIGOUR = 3  # vegetation varies in the near infrared this many times more than the gain


def mean_filter(image: tf.Tensor) -> tf.Tensor:
    """`image` smoothed 3 x 3, except beside no data."""
    padded = tf.concat([image[:1], image, image[-1:]], 0)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    padded = tf.concat([rows[:, :1], rows, rows[:, -1:]], 1)
    smooth = (padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]) / 9
    return tf.where(tf.math.is_nan(smooth), image, smooth)


class Radiometry:
    """Changes to the values of square crops of `crop` pixels. The noise is made from `seed`."""

    def __init__(self, settings: Augmentation, spectrum: Spectrum, crop: int, seed: int) -> None:
        self.settings, self.spectrum, self.crop = settings, spectrum, crop
        self.floor = np.where(spectrum.thermal, KELVIN_FLOOR, 0).astype(np.float32)
        self.span = np.where(spectrum.thermal, KELVIN_SPAN, 1).astype(np.float32)
        self.quiet = np.where(spectrum.cirrus, QUIET_CIRRUS, 1).astype(np.float32)
        sigma = np.where(spectrum.thermal, settings.noise_kelvin, settings.noise * self.quiet)
        # Looking up ready-made noise is many times cheaper than drawing it for every tile.
        noise = np.random.default_rng(seed).standard_normal((crop * crop + NOISE_SLACK, len(sigma))) * sigma
        self.noise = tf.constant(noise.astype(np.float32)) if sigma.any() else None

    def gain(self, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
        """`image` with another brightness, colour, offset and temperature."""
        strength, spectrum = self.settings.gain, self.spectrum
        if self.settings.kelvin_shift:
            shift = self.settings.kelvin_shift * (draws.uniform(-0.5, 0.5) + draws.uniform(-0.5, 0.5))
            image += shift * spectrum.thermal.astype(np.float32)
        if not strength:
            return image
        if spectrum.near_infrared.any() and spectrum.visible.any():
            leaves = tf.nn.relu(image - 1.5 * mean_of_bands(image, spectrum.visible))
            image += tf.where(spectrum.near_infrared, VIGOUR * strength * draws.uniform(-1, 1) * leaves, 0.0)
        swir = draws.uniform(-0.5, 0.5)
        infrared = {
            0.7: 0.0,
            0.865: draws.uniform(-0.4, 0.4),
            1.6: swir,
            2.2: swir + draws.uniform(-0.8, 0.8),
        }
        tilt = draws.uniform(-0.3, 0.3) * spectrum.rayleigh + spectrum.curve(infrared)
        tilt += draws.uniform(-3, 3) * spectrum.cirrus.astype(np.float32)
        wobble = 0.3 * (draws.vector(len(self.span)) - 0.5)
        gain = tf.exp(strength * (draws.uniform(-1, 1) + tilt + wobble))
        return spectrum.reflective(image * gain + strength * draws.uniform(-0.03, 0.03) * self.quiet, image)

    def gamma(self, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
        """Half of the time, `image` raised to a power near 1."""
        if not self.settings.gamma:
            return image
        power = tf.exp(draws.uniform(-self.settings.gamma, self.settings.gamma))

        def bend(values: tf.Tensor) -> tf.Tensor:
            unit = (values - self.floor) * (1 / self.span)
            return tf.where(unit > 0, tf.exp(tf.math.log(unit) * power) * self.span + self.floor, values)

        return sometimes(draws.chance(0.5, GAMMA), bend, image)

    def add_noise(self, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
        """Half of the time, `image` with Gaussian noise."""
        if self.noise is None:
            return image
        strength = tf.where(draws.chance(0.5, NOISE), draws.uniform(0.2, 1), 0.0)
        noise = tf.gather(self.noise, tf.range(self.crop**2) + draws.integer(NOISE_SLACK))
        return image + strength * tf.reshape(noise, (self.crop, self.crop, -1))
