import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import tfcloud
from tfcloud.classes import Roles
from tfcloud.outputs.pictures import legible_picture, picture
from tfcloud.outputs.quicklook import arrange

CLOUD, PHASE = Roles(("clear", "cloud"), (1,)), Roles(("clear", "water", "ice"), (1, 2))
RGB = ["red", "green", "blue"]


def halves(left, right):
    """A scene whose halves have these values in its bands."""
    return np.float32([left, right]).T[:, None].repeat(20, 1).repeat(10, 2)


def contrast(image):
    return np.abs(image[0, 0].astype(int) - image[0, -1]).max()


@pytest.mark.parametrize(
    ("bands", "left", "right", "caption"),
    [
        (
            [*RGB, "swir16"],
            [0.9, 0.9, 0.9, 0.05],
            [0.85, 0.85, 0.85, 0.5],
            "false colour (swir16, red, blue)",
        ),
        (RGB, [0.95] * 3, [0.8] * 3, "reflectance from 0.78"),
        (["modis29", "lwir11"], [250, 252], [250, 244], "lwir11 from 254 K (dark) to 242 K"),
    ],
)
def test_cloud_shows_on_an_ice_sheet_and_in_a_thermal_band(bands, left, right, caption):
    image, found = legible_picture(halves(left, right), bands, CLOUD)
    assert contrast(image) > 120
    assert found.startswith(caption)


def test_an_ordinary_scene_keeps_true_colour_unless_it_is_of_phase():
    values, bands = halves([0.1, 0.1, 0.1, 0.2], [0.5, 0.5, 0.5, 0.15]), [*RGB, "swir16"]
    image, caption = legible_picture(values, bands, CLOUD)
    assert (image.tolist(), caption) == (picture(values, bands).tolist(), "")
    red, green, blue = legible_picture(values, bands, PHASE)[0][0, -1]
    assert red + 80 < green == blue  # the ice cloud is cyan


def test_night_is_thermal_and_no_data_is_black():
    values, bands = halves([0.3, 0.3, 0.3, 280], [np.nan] * 3 + [250]), [*RGB, "lwir11"]
    values[:, 0] = np.nan
    image, caption = legible_picture(values, bands, CLOUD)
    assert (image[0].any(), image[1:].any(axis=2).all()) == (False, True)
    assert caption.startswith("without sunlight, lwir11")
    assert not legible_picture(values * np.nan, bands, PHASE)[0].any()


@settings(max_examples=15)
@given(st.integers(1, 30), st.integers(120, 2500), st.booleans())
def test_a_folded_strip_shows_every_pixel_alike(thickness, length, tall):
    numbers = np.arange(thickness * length).reshape((length, thickness) if tall else (thickness, length))
    panel = np.stack([numbers >> 16, numbers >> 8 & 255, numbers & 255], -1).astype(np.uint8)
    page = arrange([panel, panel])
    shown = page[page[..., 0] < 2].astype(int) @ [1 << 16, 1 << 8, 1]  # the greys have more red
    counts = np.bincount(shown, minlength=numbers.size)
    assert counts.min() == counts.max() >= 2
    assert 0.2 < len(page) / page.shape[1] < 2


def test_a_real_strip_is_folded_at_its_full_resolution(tmp_path, data):
    (strip,) = (data / "modis/a-train/train").glob("MAC021*.0130.*")
    (result,) = tfcloud.predict(strip, tmp_path, format="netcdf", quicklook=True)
    page = np.array(Image.open(result.files[-1]))
    assert 1200 < page.shape[1] < 1500
    clear = (page == (46, 125, 80)).all(axis=2).sum() / (2030 * 11 * 4 * 4)
    assert clear == pytest.approx(1 - (result.cloud_percent + result.shadow_percent) / 100, abs=0.002)
