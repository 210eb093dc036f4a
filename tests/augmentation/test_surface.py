import numpy as np
import pytest

from tests.augmentation.tiles import (
    BLUE,
    CIRRUS,
    CLOUD,
    FOREST,
    NIR,
    RED,
    ROLES,
    SAND,
    SNOW,
    SPECTRUM,
    SWIR16,
    TEXTURES,
    THERMAL,
    draws,
    flat,
    scene,
    textured,
)
from tfcloud.augmentation import surface


@pytest.mark.parametrize("seed", range(4))
def test_other_ground_shows_in_the_sun_dimly_in_shadow_and_not_through_thick_cloud(seed):
    image, classes = scene(FOREST)
    mixed = surface.over_other_ground(SPECTRUM, draws(seed), image, classes == 0, flat(SAND)).numpy()
    share = (mixed - image)[:, 0, :CIRRUS] / (SAND - FOREST)[:CIRRUS]
    assert (share[:8] == 0).all()
    assert ((share[16:-1] > 0.25) & (share[16:-1] < 1.01)).all()
    assert ((share[8] > 0) & (share[8] < 0.2 * share[16])).all()
    np.testing.assert_array_equal(mixed[..., CIRRUS:], image[..., CIRRUS:])
    np.testing.assert_array_equal(np.isnan(mixed), np.isnan(image))


@pytest.mark.parametrize(
    ("own", "other"), [(SNOW, SAND), (FOREST, SNOW), (FOREST, np.where(SPECTRUM.swir, np.nan, SAND))]
)
def test_snow_and_missing_bands_neither_lend_nor_take_ground(own, other):
    image, classes = scene(own)
    mixed = surface.over_other_ground(SPECTRUM, draws(0), image, classes == 0, flat(other))
    np.testing.assert_array_equal(mixed, image)


def test_bare_ground_keeps_the_texture_and_spans_lava_to_sand():
    image = textured(FOREST)
    image[0, 0] = np.nan
    bare = np.stack([surface.as_bare_ground(SPECTRUM, draws(seed), image) for seed in range(30)])
    assert np.isnan(bare[:, 0, 0]).all()
    assert (bare[:, 1:, :, CIRRUS] == image[1:, :, CIRRUS]).all()
    assert all(np.corrcoef(one[1:, :, 1].ravel(), image[1:, :, 1].ravel())[0, 1] > 0.99 for one in bare)
    blue, red = bare[:, 1:, :, :2].mean(axis=(1, 2)).T
    assert 0.03 < red.min() < 0.07
    assert 0.25 < red.max() < 0.45
    assert blue.min() > 0.06  # the atmosphere is still there


def test_snow_is_cold_and_dark_in_the_shortwave_infrared_and_ground_is_not_painted_into_cirrus():
    tiles = [
        surface.with_snow_or_salt(SPECTRUM, TEXTURES, draws(n), textured(FOREST)).numpy() for n in range(30)
    ]
    whitest = np.array([tile.reshape(-1, 6)[tile[..., BLUE].argmax()] for tile in tiles])
    snow = whitest[:, SWIR16] < 0.2 * whitest[:, BLUE]
    assert 8 < snow.sum() < 25
    assert (whitest[snow, THERMAL] < 280).all()
    assert (whitest[snow, CIRRUS] < 0.1 * whitest[snow, BLUE]).all()
    assert (whitest[~snow, CIRRUS:] == FOREST[CIRRUS:]).all()


def test_hills_shade_the_infrared_more_than_blue_and_keep_the_mean():
    ratio = surface.with_hills(SPECTRUM, TEXTURES, draws(0), flat(SAND)).numpy() / SAND
    assert ratio[..., SWIR16].std() > 1.5 * ratio[..., BLUE].std() > 0.03
    assert ratio[..., SWIR16].mean() == pytest.approx(1, abs=0.15)


def test_an_unlabelled_pixel_might_be_cloud():
    image, classes = flat(CLOUD), np.zeros((32, 32), np.int32)
    classes[0] = 255
    assert not ROLES.all_clear(image, classes)
    image[0] = np.nan
    assert ROLES.all_clear(image, classes)


def test_bright_bare_ground_is_never_grey_and_water_is_dark_in_the_infrared():
    colours = np.array([surface.as_bare_ground(SPECTRUM, draws(n), flat(FOREST))[0, 0] for n in range(150)])
    colours -= SPECTRUM.path
    bright = colours[colours[:, RED] > 0.27]
    assert len(bright) > 5
    assert (bright[:, BLUE] < 0.8 * bright[:, RED]).all()
    water = colours[colours[:, SWIR16] < 0.2 * colours[:, RED]]
    assert 15 < len(water) < 45
    assert (water[:, NIR] < water[:, RED]).all()
