"""Fill, dead bands and stale overviews, for products, stacks and arrays alike."""

import shutil

import numpy as np
import pytest
import rasterio
from affine import Affine
from rasterio.control import GroundControlPoint
from rasterio.enums import ColorInterp, Resampling

import tfcloud
from tests.generated import (
    CRS,
    FOUR,
    L8_ID,
    as_counts,
    read,
    reflectance,
    write_landsat,
    write_raster,
    write_stack,
    write_vrt,
)
from tests.support import mask_of, scene_of
from tfcloud.errors import InputError

EIGHT = [*FOUR, "nir08", "swir22", "cirrus", "lwir11"]


def no_data(tmp_path, stored, **options):
    """Where the mask of a stack has no data, which must be where that of the same array has none."""
    mask = read(mask_of(write_raster(tmp_path / "a.tif", stored, names=FOUR), tmp_path, **options).mask)
    np.testing.assert_array_equal(tfcloud.predict_array(stored, FOUR, model="sparcs", **options), mask)
    return mask == 255


@pytest.mark.parametrize(
    ("bands", "fill", "scale", "offset"),
    [
        ([0, 1, 2, 3], 0, 1e-4, None),
        ([0, 1, 2], 0, 1e-4, None),
        ([0], 0, 1e-4, None),
        ([2], 0, 1e-4, -0.1),
        ([0], 0, 2.75e-5, -0.2),
        ([0, 1, 2], 1, 1e-4, None),
        ([0, 1, 2], 1, 1e-4, -0.1),
        ([0, 1, 2, 3], 65535, 1e-4, None),
        ([0, 1, 2, 3], 65535, 2.75e-5, -0.2),
        ([0, 1, 2], 0, None, None),
        ([0], -0.1, None, None),
        ([0, 1, 2, 3], -0.2, None, None),
        ([1], -0.9999, None, None),
        ([0, 1, 2, 3], -999, None, None),
    ],
)
def test_fill_along_an_edge(tmp_path, bands, fill, scale, offset):
    stored = as_counts(reflectance(), scale, offset or 0) if scale else reflectance()
    stored[bands, :9] = fill
    found = no_data(tmp_path, stored, scale=scale, offset=offset)
    assert (found[:9].all(), found[9:].any()) == (True, False)


def test_values_darker_than_air_along_an_edge_are_fill(tmp_path):
    stored = as_counts(reflectance())
    stored[:, :6] = 0
    stored[:, 6:9] = np.random.default_rng(0).integers(2, 80, (4, 3, 112))
    found = no_data(tmp_path, stored, scale=1e-4)
    assert (found[:9].all(), found[9:].any()) == (True, False)


def test_dark_water_that_was_clipped_to_zero_is_data(tmp_path):
    values = reflectance()
    values[:, :30] = np.random.default_rng(0).normal([0.002, 0.015, 0.001, 0], 0.002, (112, 30, 4)).T
    assert not no_data(tmp_path, as_counts(values.clip(0)), scale=1e-4).any()


def test_cloud_that_saturates_the_visible_bands_is_data(tmp_path):
    stored = as_counts(reflectance(), 1 / 65535)
    stored[:3, :9] = 65535
    assert not no_data(tmp_path, stored, scale=1 / 65535).any()


def test_fill_in_an_optional_band_costs_only_that_band(tmp_path):
    stored = as_counts(reflectance())
    stored[3, :9] = 0
    with scene_of(write_raster(tmp_path / "a.tif", stored, names=FOUR), scale=1e-4) as scene:
        assert np.isnan(scene.read(FOUR)).sum(axis=(1, 2)).tolist() == [0, 0, 0, 9 * 112]


def test_a_vrt_of_a_real_tile_has_the_products_no_data(data, tmp_path):
    tile = next((data / "sentinel2").glob("S2B_OPER*"))
    files = [tile / f"B{number}.jp2" for number in ("02", "03", "04", "11")]
    mask = read(mask_of(write_vrt(tmp_path / "a.vrt", files, None), tmp_path, bands=FOUR, scale=1e-4).mask)
    visible = np.array([read(file) for file in files[:3]])
    assert (mask[(visible < 50).any(axis=0)] == 255).all()
    assert (mask[(visible > 200).all(axis=0)] != 255).all()
    np.testing.assert_array_equal(mask == 255, read(mask_of(tile, tmp_path).mask) == 255)


@pytest.mark.parametrize(
    ("names", "marked", "bands", "kind"),
    [
        ([*FOUR, ""], True, None, "uint16"),
        (None, True, FOUR, "uint16"),
        (None, True, [*FOUR, "-"], "float32"),
        ([*FOUR, "dataMask"], False, None, "float32"),
        (None, False, [*FOUR, "alpha"], "uint16"),
    ],
)
def test_an_alpha_band_is_no_data(tmp_path, names, marked, bands, kind):
    alpha = np.full((1, 96, 112), 255)
    alpha[:, 20:30] = 0
    path = write_raster(
        tmp_path / "a.tif", np.vstack([as_counts(reflectance()), alpha]).astype(kind), names=names
    )
    if marked:
        with rasterio.open(path, "r+") as file:
            file.colorinterp = [*file.colorinterp[:4], ColorInterp.alpha]
    np.testing.assert_array_equal(
        read(mask_of(path, tmp_path, bands=bands, scale=1e-4).mask) == 255, alpha[0] == 0
    )


@pytest.mark.parametrize("band", EIGHT[3:])
@pytest.mark.parametrize("padding", [0, 1, 5000, 65535])
def test_a_padded_band_of_a_product_is_as_if_it_were_not_there(tmp_path, band, padding):
    number = {"swir16": 6, "nir08": 5, "swir22": 7, "cirrus": 9, "lwir11": 10}[band]
    path = write_landsat(tmp_path, shape=(32, 32)) / f"{L8_ID}_B{number}.TIF"
    path.unlink()
    with scene_of(tmp_path) as scene:
        expected = scene.read(EIGHT)
    write_raster(path, np.full((32, 32), padding, np.uint16))
    with scene_of(tmp_path) as scene:
        np.testing.assert_array_equal(scene.read(EIGHT), expected)
        assert list(scene.details["unused_bands"]) == [band]


@pytest.mark.parametrize("padding", [0, 1, 1000, 65535])
def test_a_padded_band_of_an_array_is_as_if_it_were_not_there(padding):
    stored = as_counts(reflectance())
    expected = tfcloud.predict_array(stored[:3], FOUR[:3], scale=1e-4)
    stored[3] = padding
    np.testing.assert_array_equal(tfcloud.predict_array(stored, FOUR, scale=1e-4), expected)


def test_stack_39_with_an_empty_band(data, tmp_path):
    stored = read(next((data / "sentinel2" / "stacks").glob("*_39_*")))
    without = mask_of(write_raster(tmp_path / "a.tif", stored[1:4], 10), tmp_path, bands=FOUR[:3], scale=1e-4)
    stored[11] = 0
    padded = mask_of(write_raster(tmp_path / "b.tif", stored, 10), tmp_path, bands="sentinel2", scale=1e-4)
    np.testing.assert_array_equal(read(padded.mask), read(without.mask))


def test_a_dead_band_that_is_needed_is_an_error():
    values = reflectance()
    values[1] = 0
    with pytest.raises(InputError, match="band green is 0 everywhere"):
        tfcloud.predict_array(values, FOUR)


@pytest.mark.parametrize("change", [lambda kelvin: kelvin - 273.15, lambda kelvin: kelvin * 10])
def test_a_thermal_band_in_other_units_is_left_out(tmp_path, caplog, change):
    values = reflectance(bands=EIGHT)
    values[-1] = change(values[-1])
    with scene_of(write_raster(tmp_path / "a.tif", values, names=EIGHT)) as scene:
        scene.require(EIGHT, EIGHT[3:])
        assert np.isnan(scene.read(EIGHT)).any(axis=(1, 2)).tolist() == [False] * 7 + [True]
    assert "for kelvin" in caplog.text


@pytest.mark.parametrize("line", ["RADIANCE_MULT_BAND_1{} = 0.0", "K1_CONSTANT_BAND_1{} = 0.00", "X{} = 1"])
def test_thermal_bands_without_constants_do_not_spoil_a_product(tmp_path, line):
    mtl = write_landsat(tmp_path, shape=(32, 32)) / f"{L8_ID}_MTL.txt"
    lines, key = mtl.read_text().splitlines(), line.split("{")[0].replace("X", "K2_CONSTANT_BAND_1")
    for band in "01":
        lines = [line.format(band) if key + band in old else old for old in lines]
    mtl.write_text("\n".join(lines))
    with scene_of(tmp_path) as scene:
        assert np.isfinite(scene.read(EIGHT)[:, 9, 9]).tolist() == [True] * 7 + [False]


def test_a_thermal_file_that_is_cut_short_is_named(tmp_path):
    path = write_landsat(tmp_path) / f"{L8_ID}_B10.TIF"
    path.write_bytes(path.read_bytes()[:9000])
    with scene_of(tmp_path) as scene, pytest.raises(InputError, match=r"B10.TIF is damaged"):
        scene.require(EIGHT, EIGHT[3:])


@pytest.mark.parametrize("stale", ["beside", "inside", "under a VRT"])
def test_the_overviews_of_an_earlier_image_are_not_read(tmp_path, stale):
    old, new = (as_counts(reflectance((192, 192), seed)) for seed in (0, 1))
    for name, stored in (("a", old), ("fresh", new)):
        write_raster(tmp_path / f"{name}.tif", stored[2] if "VRT" in stale else stored, 10)
    with rasterio.Env(TIFF_USE_OVR=stale != "inside"), rasterio.open(tmp_path / "a.tif", "r+") as file:
        file.build_overviews([2], Resampling.average)
    if stale == "inside":
        with rasterio.open(tmp_path / "a.tif", "r+") as file:
            file.write(new)
    else:
        shutil.copy(tmp_path / "fresh.tif", tmp_path / "a.tif")

    def values(name):
        path = tmp_path / f"{name}.tif"
        path = write_vrt(path.with_suffix(".vrt"), [path] * 4, 20) if "VRT" in stale else path
        with scene_of(path, bands=FOUR, scale=1e-4) as scene:
            return scene.read(FOUR, grid=scene.grid.at(40))

    np.testing.assert_array_equal(values("a"), values("fresh"))


@pytest.mark.parametrize("resampling", [Resampling.average, Resampling.nearest, Resampling.cubic])
def test_a_files_own_overviews_are_read(tmp_path, resampling):
    with rasterio.open(write_stack(tmp_path / "a.tif", (192, 192), metres=10), "r+") as file:
        file.build_overviews([2], resampling)
    with scene_of(tmp_path / "a.tif") as scene:
        assert scene.raster("").overview(3) == (0, (96, 96))


def control_points(transform):
    return [
        GroundControlPoint(row, column, *(transform @ (column, row)))
        for row in (0, 96)
        for column in (0, 112)
    ]


TEN_METRES = Affine(10, 0, 500_000, 0, -10, 5_000_000)
IN_DEGREES = Affine(10 / 111_195 * 2, 0, 15, 0, -10 / 111_195, 60)


@pytest.mark.parametrize(
    "place",
    [
        {"gcps": control_points(TEN_METRES), "crs": CRS},
        {"gcps": control_points(IN_DEGREES), "crs": "EPSG:4326"},
        {"transform": TEN_METRES},
        {"transform": IN_DEGREES},
    ],
)
def test_pixel_size_without_a_full_georeference(tmp_path, place):
    path = write_stack(tmp_path / "a.tif", metres=None, **place)
    with scene_of(path) as scene:
        assert scene.grid.metres == pytest.approx((10, 10), rel=1e-3)
    (ours,) = tfcloud.predict(path, tmp_path / "out", buffer=55)
    np.testing.assert_array_equal(
        read(ours.mask), tfcloud.predict_array(reflectance(), FOUR, pixel_size=10, buffer=55)
    )
    (coarse,) = tfcloud.predict(path, tmp_path / "coarse", resolution=50)
    assert read(coarse.mask).shape == (20, 23)


@pytest.mark.parametrize("transform", [Affine.scale(2), Affine(1, 0, 0, 0, -1, 96)])
def test_a_transform_that_counts_pixels_tells_no_size(tmp_path, transform):
    with scene_of(write_stack(tmp_path / "a.tif", metres=None, transform=transform)) as scene:
        assert scene.grid.metres is None


def test_an_overcast_product_that_was_converted_in_place_is_refused(tmp_path):
    write_landsat(tmp_path, shape=(32, 32))
    for number in (2, 3, 4):
        write_raster(tmp_path / "new.tif", as_counts(0.55 + reflectance((32, 32))[0] / 10)).replace(
            tmp_path / f"{L8_ID}_B{number}.TIF"
        )
    with scene_of(tmp_path) as scene, pytest.raises(InputError, match="don't fit the product's metadata"):
        scene.require(FOUR, [])
