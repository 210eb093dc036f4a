from datetime import datetime

import numpy as np
import pytest

from tests.generated import FOUR, reflectance, write_safe, write_stack
from tests.support import scene_of
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputError
from tfcloud.tiling import Box


@pytest.mark.parametrize(
    ("has", "wanted"), [("lwir12", "lwir11"), ("lwir11", "lwir12"), ("nir", "nir08"), ("nir08", "nir")]
)
def test_a_neighbour_stands_in_unless_it_is_asked_for_itself(tmp_path, has, wanted):
    with scene_of(write_stack(tmp_path / "a.tif", bands=["red", has])) as scene:
        np.testing.assert_array_equal(scene.read([wanted]), reflectance(bands=[has]))
        assert np.isnan(scene.read([wanted, has])).all(axis=(1, 2)).tolist() == [True, False]
        with pytest.raises(InputError, match=f"needed band {wanted}"):
            scene.require([wanted, has], [])


@pytest.mark.parametrize("window", [Box(0, 0, 180, 216), Box(13, 7, 121, 163), Box(60, 48, 90, 120)])
def test_a_cropped_scene_is_the_scene_of_those_pixels(tmp_path, window):
    with scene_of(write_safe(tmp_path)) as scene:
        crop, whole = scene.crop(window), scene.read(FOUR)[:, *window.slices]
        np.testing.assert_allclose(crop.read(FOUR), whole, atol=1e-6)
        rows, columns = (side // 3 for side in window.shape)
        means = np.ma.masked_invalid(whole).reshape(4, rows, 3, columns, 3).mean(axis=(2, 4)).filled(np.nan)
        coarse = crop.read(FOUR, grid=crop.grid.at(30))
        np.testing.assert_array_equal(np.isnan(coarse), np.isnan(means))
        assert np.nanmedian(abs(coarse - means)) < 5e-4  # JPEG 2000's levels are not quite means
        assert crop.grid.transform @ (0, 0) == scene.grid.transform @ (window.left, window.top)
        assert (crop.name, crop.date, crop.grid.box.shape) == (scene.name, "2025-07-01", window.shape)


def test_a_cropped_swath_keeps_its_coordinates_and_its_night(tmp_path):
    granule = SyntheticGranule(datetime(2020, 7, 1, 3), rows=40, columns=60, sun_zenith=(70, 100))
    window = Box(10, 5, 30, 50)
    with scene_of(granule.write(tmp_path, ("021KM",))[0]) as scene:
        crop = scene.crop(window)
        np.testing.assert_array_equal(crop.read(["red"])[0], scene.read(["red"])[0][window.slices])
        np.testing.assert_array_equal(crop.swath.lonlat[0], scene.swath.lonlat[0][window.slices])
        np.testing.assert_array_equal(crop.dark(), scene.dark()[window.slices])
        with pytest.raises(InputError, match="outside"):
            scene.crop(Box(40, 0, 50, 10))
