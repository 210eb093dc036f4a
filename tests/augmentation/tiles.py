"""Small tiles of known colours, and what the augmentations need."""

import numpy as np

from tfcloud.augmentation.randomness import RandomDraws
from tfcloud.augmentation.spectrum import LabelRoles, Spectrum, Textures
from tfcloud.backend import tf
from tfcloud.classes import Roles

SPECTRUM = Spectrum(["blue", "red", "nir08", "swir16", "cirrus", "lwir11"])
BLUE, RED, NIR, SWIR16, CIRRUS, THERMAL = range(6)
TEXTURES = Textures(32, 0)
ROLES = LabelRoles(Roles(("clear", "cloud", "shadow"), (1,), (2,)))
FOREST, SAND, CLOUD, SHADOW, SNOW = np.float32(
    [
        (0.08, 0.04, 0.3, 0.12, 0.001, 295),
        (0.2, 0.3, 0.38, 0.45, 0.002, 310),
        (0.8, 0.8, 0.8, 0.5, 0.004, 275),
        (0.067, 0.022, 0.03, 0.01, 0.001, 290),
        (0.85, 0.85, 0.8, 0.05, 0.003, 265),
    ]
)


def draws(seed):
    return RandomDraws(tf.constant([seed, 0], tf.int64))


def flat(colour):
    return np.tile(colour, (32, 32, 1))


def textured(colour):
    texture = np.random.default_rng(0).uniform(0.8, 1.2, (32, 32, 1)).astype(np.float32)
    return np.where(SPECTRUM.sees_ground, colour * texture, colour)


def scene(ground):
    """Eight rows of cloud, eight of shadow, then ground, and a last row without data."""
    image, classes = flat(ground), np.zeros((32, 32), np.int32)
    image[:8], classes[:8], image[8:16], classes[8:16] = CLOUD, 1, SHADOW, 2
    image[-1], classes[-1] = np.nan, 255
    return image, classes
