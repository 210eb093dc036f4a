import numpy as np
import pytest

from tfcloud.augmentation import surface as grounds
from tfcloud.augmentation.geometry import FRESH, Dice
from tfcloud.augmentation.spectrum import Spectrum
from tfcloud.backend import tf

SPECTRUM = Spectrum(["blue", "red", "swir16", "lwir11"])
FOREST, SAND, CLOUD, SHADOW, SNOW = np.float32(
    [
        (0.08, 0.04, 0.12, 295),
        (0.2, 0.3, 0.45, 310),
        (0.8, 0.8, 0.5, 250),
        (0.067, 0.022, 0.01, 290),
        (0.85, 0.85, 0.05, 265),
    ]
)


def dice(seed):
    return Dice(tf.constant([seed, 0], tf.int64), tf.constant(FRESH))


def flat(colour):
    return np.tile(colour, (32, 32, 1))


def scene(ground):
    image, classes = flat(ground), np.zeros((32, 32), np.int32)
    image[:8], classes[:8], image[8:16], classes[8:16] = CLOUD, 1, SHADOW, 2
    image[-1], classes[-1] = np.nan, 255
    return image, classes


@pytest.mark.parametrize("seed", range(4))
def test_other_ground_shows_in_the_sun_dimly_in_shadow_and_not_through_thick_cloud(seed):
    image, classes = scene(FOREST)
    mixed = grounds.relaid(SPECTRUM, dice(seed), image, classes, flat(SAND)).numpy()
    share = ((mixed - image) / (SAND - FOREST))[:, 0, :3]
    assert (share[:8] == 0).all()
    assert ((share[16:-1] > 0.25) & (share[16:-1] < 1.01)).all()
    assert ((share[8] > 0) & (share[8] < 0.2 * share[16])).all()
    np.testing.assert_array_equal(mixed[..., 3], image[..., 3])
    np.testing.assert_array_equal(np.isnan(mixed), np.isnan(image))


@pytest.mark.parametrize(("own", "other"), [(SNOW, SAND), (FOREST, SNOW), (FOREST, SAND * np.nan)])
def test_snow_and_missing_data_neither_lend_nor_take_ground(own, other):
    image, classes = scene(own)
    np.testing.assert_array_equal(grounds.relaid(SPECTRUM, dice(0), image, classes, flat(other)), image)


def test_bare_ground_keeps_the_texture_and_spans_lava_to_sand():
    texture = np.random.default_rng(0).uniform(0.8, 1.2, (32, 32, 1)).astype(np.float32)
    image = flat(FOREST) * texture
    image[0, 0] = np.nan
    bare = np.stack([grounds.bared(SPECTRUM, dice(seed), image) for seed in range(30)])
    assert np.isnan(bare[:, 0, 0]).all()
    assert (bare[:, 1:, :, 3] == image[1:, :, 3]).all()
    assert all(np.corrcoef(one[1:, :, 1].ravel(), texture[1:].ravel())[0, 1] > 0.99 for one in bare)
    blue, red = bare[:, 1:, :, :2].mean(axis=(1, 2)).T
    assert 0.03 < red.min() < 0.07
    assert 0.25 < red.max() < 0.4
    assert blue.min() > 0.06  # the atmosphere is still there


def test_an_unlabelled_pixel_might_be_cloud():
    image, classes = flat(FOREST), np.zeros((32, 32), np.int32)
    classes[0] = 255
    assert not grounds.all_clear(image, classes)
    image[0] = np.nan
    assert grounds.all_clear(image, classes)
