import numpy as np
import pytest

from tests.augmentation.tiles import TEXTURES, draws, flat
from tfcloud.augmentation import atmosphere, geometry, surface
from tfcloud.augmentation.phase import PhaseTests
from tfcloud.augmentation.spectrum import LabelRoles, Spectrum
from tfcloud.backend import tf
from tfcloud.errors import RecipeError
from tfcloud.labels.infrared_phase import UNDECIDED, infrared_phase
from tfcloud.recipes.loading import load_recipe

BANDS = ["blue", "red", "swir16", "cirrus", "modis29", "lwir11"]
RECIPE, SPECTRUM = load_recipe("phase", {"bands": BANDS}), Spectrum(BANDS)
CLEAR, WATER, ICE, EITHER = 0, 1, 2, RECIPE.roles.label([1, 2])
OCEAN = np.float32([0.09, 0.03, 0.01, 0.001, 291, 293])


def phase_of(pixels, label=EITHER):
    image = np.float32(pixels)[None]
    return PhaseTests(RECIPE)((image, np.full(image.shape[:2], label, np.int32)))[1].numpy()[0]


def test_where_the_infrared_test_decides_it_has_the_last_word():
    random = np.random.default_rng(0)
    pixels = random.uniform(0, 1, (2000, 6)).astype(np.float32)
    pixels[:, 5] = random.uniform(210, 300, 2000)
    pixels[:, 4] = pixels[:, 5] + random.uniform(-3, 3, 2000)
    tested = infrared_phase(pixels[:, 4], pixels[:, 5])
    assert np.array_equal(phase_of(pixels)[tested != UNDECIDED], tested[tested != UNDECIDED])
    for label in (CLEAR, WATER, ICE, 255):
        assert (phase_of(pixels, label) == label).all()


@pytest.mark.parametrize(
    ("pixel", "phase"),
    [
        ((0.8, 0.8, 0.2, 0.01, 255, 255), ICE),  # absorbs at 1.6 micrometres
        ((0.8, 0.8, 0.5, 0.01, 255, 255), WATER),
        ((0.8, 0.8, 0.33, 0.01, 255, 255), EITHER),
        ((0.15, 0.1, 0.08, 0.05, 280, 280), ICE),  # a high veil
        ((0.15, 0.1, 0.02, 0.001, 260, 260), EITHER),  # too thin to tell
        ((0.8, 0.8, np.nan, np.nan, np.nan, 230), ICE),
        ((0.8, 0.8, np.nan, np.nan, np.nan, 280), WATER),
        ((0.8, 0.8, np.nan, np.nan, np.nan, 255), EITHER),
    ],
)
def test_elsewhere_temperature_and_absorption_decide(pixel, phase):
    assert phase_of([pixel])[0] == phase


def test_the_tests_need_the_two_phases():
    with pytest.raises(RecipeError, match="phase_tests needs"):
        load_recipe("general", {"augmentation.phase_tests": True})


def test_synthetic_ice_is_warmer_at_8_5_micrometres_and_water_is_colder():
    scenery, place = (SPECTRUM, TEXTURES, LabelRoles(RECIPE.roles)), (tf.constant(1000.0), tf.constant(False))
    tile = flat(OCEAN), np.zeros((32, 32), np.int32)
    pixels = np.array(
        [
            atmosphere.with_synthetic_cloud(*scenery, draws(seed), *place, tile)[0][16, 16]
            for seed in range(50)
        ]
    )
    difference, thick = pixels[:, 4] - pixels[:, 5], pixels[:, 0] > 0.4
    assert difference[pixels[:, 5] < 245].mean() > 0.5
    assert difference[thick & (pixels[:, 5] > 270)].mean() < -1


def test_sand_emits_poorly_at_8_5_micrometres():
    pixels = np.array(
        [surface.as_bare_ground(SPECTRUM, draws(seed), flat(OCEAN))[0, 0] for seed in range(30)]
    )
    difference = pixels[:, 4] - pixels[:, 5]
    assert -15 < difference.min() < -5
    assert difference.max() < -1.99


def test_at_the_swaths_edge_pixels_are_wide_and_scans_overlap():
    rows, columns = (
        axis.numpy() for axis in geometry.scanned(40, tf.constant(1 / np.cos(np.radians(65)), "float32"))
    )
    assert np.diff(columns) == pytest.approx(4.8, abs=0.1)  # MODIS's own figures, in kilometres
    assert np.diff(rows[:10]) == pytest.approx(2.0, abs=0.05)
    assert rows[10:] - rows[:-10] == pytest.approx(10, abs=1e-4)


def test_a_slant_view_is_hazier_and_colder_but_not_above_the_vapour():
    anvil = np.float32([0.9, 0.9, 0.2, 0.4, 221, 220])
    image = np.stack([OCEAN, anvil])[None]
    np.testing.assert_array_equal(atmosphere.seen_aslant(SPECTRUM, draws(0), tf.constant(1.0), image), image)
    ocean, high = atmosphere.seen_aslant(SPECTRUM, draws(0), tf.constant(2.3), image).numpy()[0]
    assert ocean[0] > OCEAN[0] + 0.005
    assert OCEAN[4] - ocean[4] > OCEAN[5] - ocean[5] > 0.5
    np.testing.assert_array_equal(high[4:], anvil[4:])
