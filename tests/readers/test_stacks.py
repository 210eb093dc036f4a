import numpy as np
import pytest
import rasterio
import rasterio.shutil
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st

from tests.generated import FOUR, reflectance, write_raster, write_stack
from tests.support import scene_of
from tfcloud.errors import InputError
from tfcloud.readers.band_names import resolve
from tfcloud.readers.landsat import TM
from tfcloud.scenes.grid import average, covering
from tfcloud.tiling import Box


@pytest.mark.parametrize(
    ("names", "hint", "expected"),
    [
        (["Red", "SWIR_1", " blue"], "", ["red", "swir16", "blue"]),
        (["B02", "B8A", "B11"], "", ["blue", "nir08", "swir16"]),
        (["SR_B2", "SR_B6"], "", ["blue", "swir16"]),
        (["SR_B1", "SR_B5", "ST_B6"], "", ["blue", "swir16", "lwir11"]),
        (["B2", "B4"], "LC08_clip.tif", ["blue", "red"]),
        (["B1", "B3"], "LT05_clip.tif", ["blue", "red"]),
        (["sur_refl_b01", "sur_refl_b03"], "", ["red", "blue"]),
        (["Band_1", "Band_2"], "", []),
    ],
)
def test_band_names(names, hint, expected):
    assert list(resolve(names, len(names), None, hint)[0]) == expected


def test_numbers_that_differ_between_sensors_are_not_guessed():
    with pytest.raises(InputError, match="--sensor"):
        resolve(["B2", "B3", "B4"], 3, None)
    assert list(resolve(["B2", "B3", "B4"], 3, TM)[0]) == ["green", "red", "nir08"]


@pytest.mark.parametrize(
    ("kind", "fill", "declared"),
    [
        ("uint16", 0, 0),
        ("uint16", 0, None),
        ("uint16", 65535, 65535),
        ("int16", -9999, None),
        ("float32", np.nan, None),
        ("float32", -3.4e38, -3.4e38),
        ("float64", -9999, -9999),
        ("int32", 7, "mask"),
    ],
)
def test_any_order_type_and_nodata_convention(tmp_path, kind, fill, declared):
    expected = reflectance()
    stored = np.rint(expected[::-1] * 1e4).astype(kind)
    stored[:, :10] = fill
    nodata = None if declared == "mask" else declared
    path = write_raster(tmp_path / "a.tif", stored, names=FOUR[::-1], scales=[1e-4] * 4, nodata=nodata)
    if declared == "mask":
        with rasterio.open(path, "r+") as file:
            file.write_mask(stored[0] != fill)
    expected[:, :10] = np.nan
    with scene_of(path) as scene:
        np.testing.assert_allclose(scene.read(FOUR), expected, atol=6e-5)


def test_what_a_stack_lacks_is_named_with_its_option(tmp_path):
    path = write_raster(tmp_path / "a.tif", (reflectance() * 1e4 + 1000).astype(np.uint16))
    for options, message in (
        ({}, "--bands"),
        ({"bands": FOUR}, "--scale"),
        ({"bands": "red,green"}, "names 2"),
    ):
        with pytest.raises(InputError, match=message), scene_of(path, **options):
            pass
    with scene_of(path, bands="Blue, green,-,swir1", scale=1e-4, offset=-0.1) as scene:
        np.testing.assert_allclose(scene.read(["swir16"])[0], reflectance()[3], atol=1.1e-4)


def test_a_vrt_is_read_unless_it_points_at_the_network(tmp_path):
    rasterio.shutil.copy(write_stack(tmp_path / "a.tif"), vrt := tmp_path / "b.vrt", driver="VRT")
    with scene_of(vrt) as scene:
        np.testing.assert_array_equal(scene.read(FOUR), reflectance())
    vrt.write_text(vrt.read_text().replace(">a.tif<", ">/vsicurl/http://example.invalid/a.tif<"))
    with pytest.raises(InputError, match="not a file on this machine"), scene_of(vrt):
        pass


@pytest.mark.parametrize(
    ("crs", "transform", "metres"),
    [
        ("EPSG:4326", Affine(1e-4, 0, 10, 0, -1e-4, 60), (11.12, 5.56)),
        ("EPSG:3857", Affine(20, 0, 0, 0, -20, 8_399_738), (10, 10)),
        ("EPSG:2263", Affine(100, 0, 1e6, 0, -100, 2e5), (30.48, 30.48)),
    ],
)
def test_pixel_size_is_on_the_ground(tmp_path, crs, transform, metres):
    with scene_of(write_stack(tmp_path / "a.tif", crs=crs, transform=transform)) as scene:
        assert scene.grid.metres == pytest.approx(metres, rel=2e-3)


@given(st.integers(1, 9), st.integers(1, 4), st.integers(0, 3), st.integers(0, 99))
def test_averaging_equals_the_mean_over_a_common_finer_grid(coarse, fine, start, seed):
    rng = np.random.default_rng(seed)
    values = np.where(rng.random((7 * coarse,) * 2) < 0.1, np.nan, rng.random((7 * coarse,) * 2)).astype(
        np.float32
    )
    blocks = np.ma.masked_invalid(values.repeat(fine, 0).repeat(fine, 1)).reshape(
        7 * fine, coarse, 7 * fine, coarse
    )
    target, ratio = Box(start, 1, 7 * fine, 6 * fine), (coarse / fine,) * 2
    source = covering(target, ratio, values.shape)
    expected = blocks.mean(axis=(1, 3)).filled(np.nan)[target.slices]
    np.testing.assert_allclose(average(values[source.slices], source, target, ratio), expected, atol=1e-5)


def test_a_raster_beyond_the_limit_is_refused_unread(tmp_path):
    profile = {"width": 300_000, "height": 16, "count": 1, "dtype": "uint8", "sparse_ok": True}
    rasterio.open(tmp_path / "a.tif", "w", "GTiff", **profile).close()
    with pytest.raises(InputError, match="limit is 200,000"), scene_of(tmp_path / "a.tif"):
        pass
