from datetime import datetime

import numpy as np
import pytest

from tests.support import scene_of
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import RecipeError
from tfcloud.labels.infrared_phase import ICE, UNDECIDED, WATER, infrared_phase
from tfcloud.labels.modis import GranuleLabels, GranulesByTime, InfraredTestLabels
from tfcloud.recipes.loading import load_recipe

TESTED = {"labels.source": "mod35-infrared"}
EITHER = 128 + 0b110


@pytest.mark.parametrize(
    ("kelvin11", "difference", "phase"),
    [
        (238, -3, ICE),
        (238.5, -1.25, WATER),
        (250, -1, UNDECIDED),
        (250, 0.5, ICE),
        (250, 0.25, UNDECIDED),
        (284, -0.75, UNDECIDED),
        (285, -0.5, WATER),
        (290, -0.25, UNDECIDED),
        (220, np.nan, UNDECIDED),
        (np.nan, 0, UNDECIDED),
    ],
)
def test_each_side_of_each_threshold(kelvin11, difference, phase):
    found = infrared_phase(np.float32([kelvin11 + difference]), np.float32([kelvin11]))
    assert (found.tolist(), found.dtype) == ([phase], np.uint8)


def test_it_decides_most_real_cloud_and_agrees_with_noaa(data):
    table = np.genfromtxt(data / "modis/abi_phase.csv", delimiter=",", names=True, dtype=None)
    cloudy = table[table["phase"] != "clear"]
    found = infrared_phase(cloudy["t85"], cloudy["t11"])
    decided = found != UNDECIDED
    assert decided.mean() == pytest.approx(0.76, abs=0.01)
    assert ((found == ICE) == (cloudy["phase"] == "ice"))[decided].mean() == pytest.approx(0.95, abs=0.01)


def test_mod35s_cloud_is_split_by_bands_that_the_recipe_lacks(tmp_path):
    granule = SyntheticGranule(datetime(2020, 7, 1), "Aqua", rows=200, columns=600)
    imagery, mask = granule.write(tmp_path, ("021KM", "35_L2"))
    recipe, truth = load_recipe("P-B3", TESTED), granule.world.phase
    with scene_of(imagery) as scene:
        found = InfraredTestLabels(recipe, mask, scene).native(scene.grid.box)
        sure = load_recipe("P-B3", TESTED | {"labels.values": {"uncertain": None}})
        only_sure = InfraredTestLabels(sure, mask, scene).native(scene.grid.box)
        scene.bands.remove("lwir11")  # band 32 must not take its place
        lacking = InfraredTestLabels(recipe, mask, scene).native(scene.grid.box)
    assert set(np.unique(found)) == {0, 1, 2, EITHER}
    np.testing.assert_array_equal(found == 0, truth == 0)
    np.testing.assert_array_equal(found[granule.world.opacity > 0.7], truth[granule.world.opacity > 0.7])
    np.testing.assert_array_equal(
        only_sure, np.where((truth > 0) & (granule.world.opacity <= 0.4), 255, found)
    )
    np.testing.assert_array_equal(lacking, np.where(truth > 0, EITHER, 0))


def test_a_real_strip_keeps_mod35s_cloud(data):
    imagery, mask = sorted((data / "modis/a-train/train").glob("*.0130.*"))
    with scene_of(imagery) as scene:
        found = InfraredTestLabels(load_recipe("P-B3", TESTED), mask, scene).native(scene.grid.box)
    assert set(np.unique(found)) == {0, 1, 2, EITHER}
    np.testing.assert_array_equal(found > 0, GranuleLabels(load_recipe("M-B3"), mask).classes == 1)


def test_a_recipe_without_phases_is_refused():
    with pytest.raises(RecipeError, match="needs water and ice in cloud_classes"):
        GranulesByTime(load_recipe("M-B3", TESTED), [], None)
