"""Counts become the right reflectance, or the input is refused with advice that works."""

import json
import re
import shutil

import numpy as np
import pytest
import rasterio
import xarray

import tfcloud
from scripts.units_sweep import shares, sweep
from tests.generated import (
    FOUR,
    L8_ID,
    as_counts,
    read,
    reflectance,
    stacked,
    write_landsat,
    write_raster,
    write_safe,
)
from tests.support import mask_of, scene_of
from tfcloud import StackOptions
from tfcloud.errors import InputError, InputsFailed
from tfcloud.readers.sentinel2 import BANDS

ALL = list(BANDS.values())
NEW, OLD = "S2B_MSIL1C_20230810T095559_N0509_R122_T33TWM", "S2B_MSIL1C_20190810T095559_N0208_R122_T33TWM"


def refusal(path, **options):
    with pytest.raises(InputError) as caught, scene_of(path, **options):
        pass
    return str(caught.value)


def first_advice(message):
    scale, offset = re.search(r"--scale ([\d.]+) --offset ([-\d.]*\d)", message).groups()
    return {"scale": float(scale), "offset": float(offset)}


def assert_reads(path, expected, names=FOUR, **options):
    with scene_of(path, **options) as scene:
        np.testing.assert_allclose(scene.read(names), expected, atol=1e-4)
        return scene.details


@pytest.fixture(scope="module")
def stack_39(data):
    return read(next((data / "sentinel2" / "stacks").glob("*_39_*")))


@pytest.fixture(scope="module")
def montana(subset):
    with rasterio.open(next(subset.glob("*_B4.TIF"))) as file:
        return {"crs": file.crs, "transform": file.transform}


# The offset of Sentinel-2


def test_a_name_and_a_cirrus_band_together_supply_a_forgotten_offset(tmp_path):
    path = write_raster(tmp_path / f"{NEW}.tif", as_counts(reflectance(bands=ALL), offset=-0.1))
    assert (
        "its name and its cirrus band" in assert_reads(path, reflectance(), bands="s2", scale=1e-4)["units"]
    )


@pytest.mark.parametrize(
    ("name", "bands", "tags"),
    [
        ("export", [*FOUR, "cirrus"], {}),
        (NEW, FOUR, {}),
        ("S2_2024-05-01", FOUR, {}),
        ("export", FOUR, {"PROCESSING_BASELINE": "05.10"}),
    ],
)
@pytest.mark.parametrize("floats", [False, True])
def test_one_sign_of_a_forgotten_offset_is_a_refusal_that_the_user_can_settle(
    tmp_path, name, bands, tags, floats
):
    values, scale = reflectance(bands=bands), None if floats else 1e-4
    path = write_raster(
        tmp_path / f"{name}.tif", values + 0.1 if floats else as_counts(values + 0.1), names=bands
    )
    with rasterio.open(path, "r+") as file:
        file.update_tags(**tags)
    message = refusal(path, scale=scale)
    assert ("--offset -0.1" in message, re.search(r"--offset 0(;|$)", message) is not None) == (True, True)
    assert_reads(path, reflectance(), scale=scale, offset=-0.1)
    assert_reads(path, reflectance() + 0.1, scale=scale, offset=0)


def test_an_offset_that_is_applied_twice_is_refused_unless_a_tag_did_it(tmp_path):
    counts = as_counts(reflectance())
    plain = write_raster(tmp_path / "plain.tif", counts, names=FOUR)
    assert_reads(plain, reflectance(), **first_advice(refusal(plain, scale=1e-4, offset=-0.1)))
    tagged = write_raster(tmp_path / "tagged.tif", counts, names=FOUR, scales=[1e-4] * 4, offsets=[-0.1] * 4)
    assert "taken off already" in assert_reads(tagged, reflectance())["units"]


HONEST = {
    "overcast": [0.55, 0.52, 0.54, 0.58, 0.35],
    "snow": [0.8, 0.78, 0.76, 0.7, 0.06],
    "desert": [0.17, 0.25, 0.38, 0.45, 0.58],
    "dark water": [0.002, 0.003, 0.0002, 0.0001, 0.0001],
    "negative water": [-0.02, 0.002, -0.015, -0.02, -0.005],
}


@pytest.mark.parametrize("kind", HONEST)
@pytest.mark.parametrize("name", [NEW.replace("L1C", "L2A"), "LC08_clip", "export"])
def test_honest_imagery_passes(tmp_path, kind, name):
    bands = ["blue", "green", "red", "nir", "swir16"]
    values = np.float32(HONEST[kind])[:, None, None] * np.random.default_rng(0).uniform(0.9, 1.1, (40, 40))
    path = write_raster(tmp_path / f"{name}.tif", np.rint(values * 1e4).astype(np.int16), names=bands)
    assert_reads(path, values, bands, scale=1e-4)


def converted(safe, change):
    for path in list(safe.rglob("*.jp2")):
        with rasterio.open(path) as file:
            counts, metres = file.read(1), file.res[0]
        write_raster(path.with_suffix(".tif"), np.where(counts, change(counts), 0).astype(np.uint16), metres)
        path.unlink()
    return safe


@pytest.mark.parametrize(
    ("taken_off", "said"), [(0, None), (0, False), (1000, None), (1000, False), (1000, True)]
)
def test_the_values_tell_whether_a_service_took_the_offset_off(tmp_path, taken_off, said):
    with scene_of(write_safe(tmp_path / "esa", "2A", shape=(60, 60))) as scene:
        expected = scene.read(FOUR)
    safe = converted(write_safe(tmp_path, "2A", shape=(60, 60)), lambda counts: counts - taken_off)
    if said is not None:
        (safe / "item.json").write_text(json.dumps({"properties": {"earthsearch:boa_offset_applied": said}}))
    assert assert_reads(safe, expected)["offset"] == taken_off - 1000


def test_where_all_is_bright_the_item_or_the_user_tells(tmp_path):
    safe = converted(write_safe(tmp_path, "2A", shape=(60, 60)), lambda counts: counts + 1000)

    def offset(**options):
        return tfcloud.inspect(safe, stack=StackOptions(**options))["scenes"][0]["offset"]

    assert (offset(), offset(offset=0)) == (-1000, 0)
    (safe / "item.json").write_text('{"earthsearch:boa_offset_applied": true}')
    assert (offset(), offset(offset=-0.1)) == (0, -1000)


def test_earth_search(data, tmp_path):
    folder = next((data / "band-files").glob("S2B_33TWM*"))
    counts = np.array([read(folder / f"B0{number}.tif") for number in (2, 3, 4)])
    by_hand = tfcloud.predict_array(counts, FOUR[:3], scale=1e-4, model="sparcs")
    result = mask_of(folder, tmp_path)
    assert result.shadow_percent == pytest.approx(3.6, abs=0.3)
    assert (read(result.mask) == by_hand).mean() > 0.995
    assert "taken off" in tfcloud.inspect(folder)["scenes"][0]["units"]


def test_stack_39_with_its_offset_or_a_wrong_scale(stack_39, tmp_path):
    path = write_raster(tmp_path / f"{NEW}.tif", stack_39 + 1000, 10)
    assert mask_of(path, tmp_path, bands="sentinel2", scale=1e-4).cloud_percent == pytest.approx(45, abs=0.5)
    for layers, bands in ((stack_39, "sentinel2"), (stack_39[[1, 2, 3, 11]], FOUR)):
        message = refusal(write_raster(tmp_path / "a.tif", layers, 10), bands=bands, scale=1e-5)
        assert "--scale 0.0001 --offset 0" in message


def test_real_dark_water_passes_however_it_is_stored(data, tmp_path):
    with scene_of(data / "labelled/mixed/train/images/bigearthnet_20170906T101019_76_61.tif") as scene:
        bands, values = scene.bands, scene.read(scene.bands)
    for stored, scale in ((values, None), (as_counts(values.clip(0)), 1e-4)):
        assert (tfcloud.predict_array(stored, bands, scale=scale, model="sparcs") != 255).all()


# Landsat's counts


@pytest.mark.parametrize(
    ("level2", "names"), [(True, ["SR_B2", "SR_B3", "SR_B4", "SR_B6"]), (True, FOUR), (False, FOUR)]
)
def test_the_advice_for_landsat_counts_is_landsats(tmp_path, level2, names):
    counts = stacked(write_landsat(tmp_path / "product", level2=level2), (2, 3, 4, 6))
    path = write_raster(tmp_path / "clip.tif", counts, names=names)
    for options in ({}, {"scale": 1e-4}, {"scale": 2.75e-5}):
        message = refusal(path, **options)
        assert ("0.0000275 --offset -0.2" if level2 else "clip_MTL.txt") in message
        assert "sure" in message or "0.0001" not in message


def test_montanas_counts_with_no_mtl(subset, montana, tmp_path):
    names = [f"B{number}" for number in range(1, 8)]
    path = write_raster(tmp_path / f"{subset.name}.tif", stacked(subset, range(1, 8)), names=names, **montana)
    assert "0.0001" not in (message := refusal(path))
    assert mask_of(path, tmp_path, **first_advice(message)).cloud_percent == pytest.approx(14.6, abs=0.3)
    assert "brighter than any ground" in refusal(path.rename(tmp_path / "a.tif"), sensor="oli", scale=1e-4)


@pytest.mark.parametrize(
    "order", [range(1, 12), [1, 10, 11, *range(2, 10)], [10, 11, 1, 2, 3, 4, 5, 6, 7, 9]]
)
def test_the_order_of_unnamed_bands_is_checked(tmp_path, order):
    product = write_landsat(tmp_path / "product")
    shutil.copy(product / f"{L8_ID}_MTL.txt", tmp_path / "clip_MTL.txt")
    with scene_of(product) as scene:
        expected = scene.read([*FOUR, "lwir11"])
    assert_reads(write_raster(tmp_path / "clip.tif", stacked(product, order)), expected, [*FOUR, "lwir11"])


def test_an_order_that_fits_none_is_refused(subset, tmp_path):
    shutil.copy(next(subset.glob("*MTL.txt")), tmp_path / "clip_MTL.txt")
    with_pan = stacked(subset, [1, 2, 3, 4, 5, 6, 7, 3, 9, 10])
    assert "too bright for cirrus" in refusal(write_raster(tmp_path / "clip.tif", with_pan))


def test_montana_in_shell_order_in_a_folder_with_options_for_another_file(subset, montana, tmp_path):
    counts = stacked(subset, [1, 10, 11, 2, 3, 4, 5, 6, 7, 9])
    write_raster(tmp_path / "in" / "clip.tif", counts, **montana)
    shutil.copy(next(subset.glob("*MTL.txt")), tmp_path / "in" / "clip_MTL.txt")
    write_raster(tmp_path / "in" / "other.tif", as_counts(reflectance()), names=FOUR)
    clip, _ = tfcloud.predict(
        tmp_path / "in", tmp_path / "out", model="sparcs", stack=StackOptions(scale=1e-4)
    )
    assert clip.cloud_percent == pytest.approx(14.6, abs=0.1)


def test_real_sentinel_2_in_shell_order(stack_39, tmp_path):
    for order in ([*range(8), 9, 10, 11, 12, 8], [0, 10, 11, 12, *range(1, 10)]):
        path = write_raster(tmp_path / "a.tif", stack_39[order], 10)
        assert_reads(path, stack_39[[1, 2, 3, 11]] * 1e-4, bands="sentinel2", scale=1e-4)


# Options against files


def test_metadata_beside_a_stack_outweighs_a_scale_that_another_file_needs(tmp_path, caplog):
    product = write_landsat(tmp_path / "product")
    write_raster(tmp_path / "in" / "clip.tif", stacked(product, (2, 3, 4, 6)), names=FOUR)
    shutil.copy(product / f"{L8_ID}_MTL.txt", tmp_path / "in" / "clip_MTL.txt")
    write_raster(tmp_path / "in" / "other.tif", as_counts(reflectance()), names=FOUR)
    clip, _ = tfcloud.inspect(tmp_path / "in", stack=StackOptions(scale=1e-4))["scenes"]
    assert clip["units"] == "from the metadata beside it"
    assert "clip: read as it describes itself, not by --scale" in caplog.text


@pytest.mark.parametrize("options", [{}, {"scale": 1}])
def test_floats_that_still_carry_their_scale_tag(tmp_path, options):
    assert_reads(
        write_raster(tmp_path / "a.tif", reflectance(), names=FOUR, scales=[1e-4] * 4),
        reflectance(),
        **options,
    )


@pytest.mark.parametrize("tag", ["GDAL", "scale_factor"])
def test_a_scale_corrects_a_wrong_tag(tmp_path, caplog, tag):
    scales = [2e-4] * 4 if tag == "GDAL" else None
    path = write_raster(tmp_path / "a.tif", as_counts(reflectance()), names=FOUR, scales=scales)
    with rasterio.open(path, "r+") as file:
        file.update_tags(**{tag: "0.0002"})
    assert_reads(path, reflectance() * 2)
    assert_reads(path, reflectance(), scale=1e-4)
    assert "a: read by --scale and --offset, which it contradicts" in caplog.text


def test_bands_correct_every_file_unless_one_needs_them(tmp_path, caplog):
    def masks():
        results = tfcloud.predict(tmp_path / "in", tmp_path / "out", stack=StackOptions(FOUR))
        return [np.array_equal(read(result.mask), right) for result in results]

    right = tfcloud.predict_array(reflectance(), FOUR)
    for name in "ab":
        write_raster(tmp_path / "in" / f"{name}.tif", reflectance(), names=FOUR[::-1])
    assert masks() == [True, True]
    assert "b: read by --bands, which it contradicts" in caplog.text
    write_raster(tmp_path / "in" / "c.tif", reflectance())
    assert masks() == [False, False, True]
    assert "b: read as it describes itself, not by --bands" in caplog.text


def test_floats_in_a_folder_pass_over_a_scale_that_is_not_theirs(tmp_path):
    write_raster(tmp_path / "counts.tif", as_counts(reflectance()), names=FOUR)
    floats = write_raster(tmp_path / "floats.tif", reflectance(), names=FOUR)
    scenes = tfcloud.inspect(tmp_path, stack=StackOptions(scale=1e-4))["scenes"]
    assert [scene["scale"]["red"] for scene in scenes] == [1e-4, 1]
    assert "scale applied twice" in refusal(floats, scale=1e-4)


@pytest.mark.parametrize("options", [{}, {"scale": 1e-4}])
def test_eight_bit_counts_need_their_mtl(tmp_path, options):
    product = write_landsat(tmp_path / "product", sensor="TM")
    path = write_raster(tmp_path / "clip.tif", stacked(product, (1, 2, 3, 5)), names=FOUR)
    assert "clip_MTL.txt" in refusal(path, **options)
    shutil.copy(product / f"{L8_ID}_MTL.txt", tmp_path / "clip_MTL.txt")
    with scene_of(product) as scene:
        assert_reads(path, scene.read(FOUR), **options)


def test_options_for_products_alone_are_not_dropped_in_silence(tmp_path, caplog):
    mask_of(write_landsat(tmp_path / "product"), tmp_path, scale=1e-4)
    assert "not used, since products describe themselves" in caplog.text


def test_a_stack_with_wrong_units_among_a_products_files_is_an_error(tmp_path):
    write_raster(write_landsat(tmp_path / "in") / "mine.tif", reflectance() * 100, names=FOUR)
    with pytest.raises(InputsFailed, match=r"mine.tif: .* for percent, give .*scale=0.01"):
        tfcloud.predict(tmp_path / "in", tmp_path / "out")


def test_a_sliver_of_data_in_a_large_file_is_judged_too(tmp_path):
    values = np.zeros((4, 1536, 1536), np.float32)
    values[:, 1300:1396, 20:132] = reflectance() * 1e4
    path = write_raster(tmp_path / "a.tif", values, names=FOUR, tiled=True, compress="deflate", zlevel=1)
    assert "too high" in refusal(path)


# Arrays


def test_unnamed_bands_need_a_named_model():
    with pytest.raises(InputError, match="bands="):
        tfcloud.predict_array(reflectance())
    np.testing.assert_array_equal(
        tfcloud.predict_array(reflectance(), model="sparcs"),
        tfcloud.predict_array(reflectance(), FOUR, model="sparcs"),
    )


@pytest.mark.parametrize("model", [None, "sparcs"])
def test_a_data_arrays_labels_and_attributes_are_used(model):
    bands = ["nir", "red", "green", "blue"]
    counts = as_counts(reflectance(bands=bands))
    counts[:, :5] = 7
    expected = tfcloud.predict_array(counts, bands, scale=1e-4, nodata=7, model=model)
    attributes = {"scale_factor": 1e-4, "_FillValue": 7}
    cube = xarray.DataArray(counts, {"band": bands}, ("band", "y", "x"), attrs=attributes)
    numbered = cube.assign_coords(band=["B08", "B04", "B03", "B02"]).transpose("y", "band", "x")
    as_rioxarray = cube.assign_coords(band=[1, 2, 3, 4]).assign_attrs(long_name=tuple(bands))
    for array in (cube, numbered, as_rioxarray):
        np.testing.assert_array_equal(tfcloud.predict_array(array, model=model), expected)


def test_a_data_arrays_coordinates_give_its_pixel_size():
    place = {"band": FOUR, "y": 5e6 - 10 * np.arange(96), "x": 5e5 + 10 * np.arange(112)}
    np.testing.assert_array_equal(
        tfcloud.predict_array(xarray.DataArray(reflectance(), place), buffer=45),
        tfcloud.predict_array(reflectance(), FOUR, pixel_size=10, buffer=45),
    )


def test_real_chips_in_every_encoding_give_their_mask_or_a_refusal(data):
    (refused, other, with_clue, _) = (
        bad / total for bad, total in shares(sweep(data, 8, 1, "sparcs")).values()
    )
    assert other == 0
    assert max(refused, with_clue) < 0.04  # few cases; the whole sweep has the figures


@pytest.mark.parametrize("thermal", [False, True])
def test_thick_ice_cloud_is_not_taken_for_snow_with_an_offset(thermal):
    ice = {"blue": 0.93, "green": 0.88, "red": 0.9, "nir08": 0.92, "swir16": 0.14, "swir22": 0.13}
    ice |= {"cirrus": 0.12, "lwir11": 232} if thermal else {"cirrus": 0.17}
    texture = np.random.default_rng(0).uniform(0.9, 1.1, (64, 64))
    image = np.float32([value * texture ** (band != "lwir11") for band, value in ice.items()])
    assert (tfcloud.predict_array(image, list(ice), model="general") == 1).all()
