import numpy as np
import pytest

from tests.augmentation.tiles import (
    BLUE,
    CIRRUS,
    FOREST,
    ROLES,
    SNOW,
    SPECTRUM,
    SWIR16,
    TEXTURES,
    THERMAL,
    draws,
    flat,
    scene,
)
from tfcloud.augmentation import atmosphere
from tfcloud.augmentation.spectrum import LabelRoles
from tfcloud.backend import tf
from tfcloud.classes import Roles

PHASES = Roles(("clear", "water", "ice"), (1, 2))


def clouded(seed, image, labels, roles=ROLES):
    place = tf.constant(30.0), tf.constant(False)
    found = atmosphere.with_synthetic_cloud(SPECTRUM, TEXTURES, roles, draws(seed), *place, (image, labels))
    return [part.numpy() for part in found]


def test_thick_synthetic_cloud_is_water_or_ice_in_every_band_and_never_snow():
    tiles = [clouded(seed, flat(FOREST), np.zeros((32, 32), np.int32)) for seed in range(80)]
    assert all((labels[image[..., BLUE] > 0.3] == 1).all() for image, labels in tiles)
    pixels = np.array([image[16, 16] for image, _ in tiles if image[16, 16, BLUE] > 0.55])
    cold, warm = pixels[pixels[:, THERMAL] < 235], pixels[pixels[:, THERMAL] > 265]
    assert min(len(cold), len(warm)) >= 2
    assert cold[:, CIRRUS].min() > 0.05 > warm[:, CIRRUS].max()
    assert cold[:, SWIR16].mean() < 0.7 * warm[:, SWIR16].mean()
    assert (pixels[:, SWIR16] > 0.11 * pixels[:, BLUE]).all()


def test_fog_has_sharp_edges_and_no_shadow():
    place, tile = (tf.constant(30.0), tf.constant(False)), (flat(FOREST), np.zeros((32, 32), np.int32))
    for seed in range(10):
        found = atmosphere.with_synthetic_cloud(SPECTRUM, TEXTURES, ROLES, draws(seed), *place, tile, fog=1)
        image, labels = (part.numpy() for part in found)
        assert set(np.unique(labels)) <= {0, 1}
        np.testing.assert_allclose(image[labels == 0], tile[0][labels == 0], rtol=1e-5)
        assert (image[labels == 1][:, THERMAL] > 245).all()


def test_synthetic_cloud_is_of_either_phase_and_never_relabels_ice_as_water():
    image, labels = scene(FOREST)
    labels = np.where(labels == 1, 2, np.where(labels == 2, 0, labels))
    found = np.stack([clouded(seed, image, labels, LabelRoles(PHASES))[1] for seed in range(20)])
    either = PHASES.label([1, 2])
    assert set(np.unique(found[:, :8])) == {2, either}
    assert set(np.unique(found[:, 16:-1])) == {0, either, 255}
    assert (found[:, -1] == 255).all()


@pytest.mark.parametrize("seed", range(5))
def test_real_cloud_turns_to_ice_and_the_ground_stays(seed):
    image, labels = scene(FOREST)
    frozen, same = atmosphere.with_cloud_frozen(SPECTRUM, ROLES, draws(seed), (image, labels))
    np.testing.assert_array_equal(same, labels)
    np.testing.assert_allclose(frozen[8:], image[8:], rtol=1e-5)
    blue, _, _, swir, cirrus, kelvin = frozen.numpy()[0, 0]
    assert (0.12 * blue < swir < 0.38, cirrus > 0.025, 195 < kelvin < 250) == (True,) * 3


def test_cloud_over_snow_is_left_as_it_is():
    image, labels = scene(SNOW)
    frozen, _ = atmosphere.with_cloud_frozen(SPECTRUM, ROLES, draws(0), (image, labels))
    np.testing.assert_allclose(frozen, image, rtol=1e-5)
