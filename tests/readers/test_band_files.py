"""A file for each band is the same scene as those files stacked by hand."""

import shutil

import numpy as np
import pytest
import rasterio
from affine import Affine

import tfcloud
from tests.generated import (
    FOUR,
    L8_ID,
    NORTH,
    WEST,
    as_counts,
    read,
    reflectance,
    sky,
    write_landsat,
    write_raster,
    write_safe,
)
from tests.support import cli, mask_of, scene_of
from tfcloud import StackOptions
from tfcloud.errors import InputsFailed

NUMBERS = ["B02", "B03", "B04", "B11"]


def write_files(folder, form="{}.tif", labels=NUMBERS, values=None, **profile):
    values = as_counts(reflectance()) if values is None else values
    for label, layer in zip(labels, values, strict=True):
        write_raster(folder / form.format(label), layer, **profile)
    return folder


@pytest.mark.parametrize(
    ("given", "numbers", "scale"),
    [
        ("hls", "B02 B03 B04 B8A B11 B12", 1e-4),
        ("copernicus-browser", "B02 B03 B04 B08 B11", 1 / 65535),
        ("S2B_33TWM_20230810_0_L2A", "B02 B03 B04 B08", 1e-4),
        ("S2B_33TWM_20230810_0_L2A/S2B_33TWM_20230810_0_L2A.json", "B02 B03 B04 B08", 1e-4),
    ],
)
def test_real_folders_give_the_mask_of_their_stack(data, tmp_path, given, numbers, scale):
    files = [
        next((data / "band-files" / given.partition("/")[0]).glob(f"*{n}*.tif*")) for n in numbers.split()
    ]
    with rasterio.open(files[0]) as first:
        place = {"crs": first.crs, "transform": first.transform} if first.crs else {"nodata": 0}
    stack = write_raster(
        tmp_path / "a.tif", np.array([read(f) for f in files]), None, numbers.split(), **place
    )
    by_hand = read(mask_of(stack, tmp_path, "general", scale=scale, offset=0, sensor="sentinel2").mask)
    assert (read(mask_of(data / "band-files" / given, tmp_path, "general").mask) == by_hand).mean() > 0.9999


@pytest.mark.parametrize(
    ("form", "labels", "name"),
    [
        ("{}.tif", NUMBERS, "field"),
        ("{}.TIF", ["Blue", "Green", "Red", "SWIR1"], "field"),
        ("red_river_{}_10m.tiff", NUMBERS, "red_river"),
        ("{}_red_river.tif", NUMBERS, "red_river"),
        ("s2_export.{}_median.tif", ["B2", "B3", "B4", "B11"], "s2_export_median"),
        ("x {}.tif", ["B02_blue", "B03_green", "B04_red", "B11_swir16"], "x"),
    ],
)
@pytest.mark.parametrize("given", ["folder", "zip", "pattern"])
def test_files_as_people_name_them(tmp_path, form, labels, name, given):
    folder = write_files(tmp_path / "field", form, labels)
    write_raster(folder / form.format("SCL"), np.ones((48, 56), np.uint8), 60)
    inputs = {"folder": folder, "pattern": sorted(folder.iterdir())}.get(given) or shutil.make_archive(
        folder, "zip", folder
    )
    with scene_of(inputs, scale=1e-4) as scene:
        assert scene.name == name
        np.testing.assert_allclose(scene.read(FOUR), reflectance(), atol=1e-4)


def test_several_dates_in_a_folder_and_in_folders_of_their_own(tmp_path):
    for seed, form in enumerate(
        ["T33_20200701_{}.tif", "T33_20200711_{}.tif", "2020-07-21/{}.tif", "b/2020-07-21/{}.tif"]
    ):
        write_files(tmp_path / "in", form, values=reflectance(seed=seed))
    results = tfcloud.predict(tmp_path / "in", tmp_path / "out")
    assert [r.name for r in results] == ["in_2020-07-21", "T33_20200701", "T33_20200711", "b_2020-07-21"]
    for result, seed in zip(results, (2, 0, 1, 3), strict=True):
        np.testing.assert_array_equal(
            read(result.mask), tfcloud.predict_array(reflectance(seed=seed), FOUR, pixel_size=30)
        )
    assert [scene["date"][-2:] for scene in tfcloud.inspect(tmp_path / "in")["scenes"]] == [
        "21",
        "01",
        "11",
        "21",
    ]
    assert all(result.skipped for result in tfcloud.predict(tmp_path / "in", tmp_path / "out"))


def test_each_date_has_its_own_labels_and_a_stack_beside_them_is_a_scene(tmp_path, recipe):
    for seed in range(2):
        write_files(tmp_path / "in", f"{{}}_2020070{seed + 1}.tif", values=reflectance(seed=seed))
        write_raster(tmp_path / "in" / f"2020070{seed + 1}_label.tif", sky(seed=seed)[0].astype(np.uint8))
    write_raster(tmp_path / "in" / "colorado.tif", reflectance(), names=FOUR)
    assert len(tfcloud.inspect(tmp_path / "in")["scenes"]) == 3
    metrics = tfcloud.evaluate(
        tmp_path / "in", tmp_path / "out", config=recipe, model="sparcs", cloud_only=True
    )
    assert (len(metrics["scenes"]), metrics["overall"]["cloud_accuracy"] > 0.85) == (2, True)


def test_mixed_resolutions_take_the_finest_of_each_band(tmp_path):
    safe = write_safe(tmp_path, "2A", "03.00", (60, 72))
    with scene_of(safe) as scene:
        expected = scene.read([*FOUR, "coastal"])
    next(safe.glob("MTD*")).unlink()
    with scene_of(safe, scale=1e-4, offset=0) as scene:
        np.testing.assert_allclose(scene.read([*FOUR, "coastal"])[..., 18:], expected[..., 18:], atol=1e-6)


def test_a_coarser_band_that_was_clipped_a_little_wider_stays_in_place(tmp_path):
    values = reflectance()
    write_files(tmp_path, labels=NUMBERS[:3], values=values[:3], metres=10)
    coarse = np.pad(values[3], 1, "edge")[1::2, 1::2].copy()
    write_raster(tmp_path / "B11.tif", coarse, transform=Affine(20, 0, WEST - 10, 0, -20, NORTH + 10))
    with scene_of(tmp_path) as scene:
        np.testing.assert_array_equal(scene.read(["swir16"])[0, 1:-1:2, 1:-1:2], values[3, 2::2, 2::2])
    write_raster(tmp_path / "B11.tif", coarse, transform=Affine(20, 0, WEST + 500, 0, -20, NORTH))
    with pytest.raises(InputsFailed, match=r"B11\.tif covers other ground"):
        tfcloud.predict(tmp_path, tmp_path / "out")


@pytest.mark.parametrize("tagged", [True, False])
def test_hls_l30_has_landsats_numbers_and_celsius(tmp_path, tagged):
    bands = [*FOUR, "nir08", "lwir11"]
    values = reflectance(bands=bands)
    counts = np.rint([*values[:5] * 1e4, (values[5] - 273.15) * 100]).astype(np.int16)
    counts[:, :5], counts[2, 50, 50] = -9999, 0
    for number, layer in zip(["B02", "B03", "B04", "B06", "B05", "B10"], counts, strict=True):
        scales = [0.01 if number == "B10" else 1e-4] if tagged else None
        write_raster(tmp_path / f"HLS.L30.T15SXR.2021250T163901.v2.0.{number}.tif", layer, scales=scales)
    with scene_of(tmp_path) as scene:
        assert scene.date == "2021-09-07"
        assert np.isnan(scene.read(bands)[:, :5]).all()
        np.testing.assert_allclose(scene.read(bands)[:, 51:], values[:, 51:], rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("start", [f"{L8_ID.replace('L1TP', 'L2SP')}_", "download."])
def test_landsat_level_2_needs_no_mtl(tmp_path, start):
    with scene_of(write_landsat(tmp_path, level2=True)) as scene:
        expected = scene.read([*FOUR, "lwir11"])
    (tmp_path / f"{L8_ID}_MTL.txt").unlink()
    for path in list(tmp_path.iterdir()):
        path.rename(tmp_path / path.name.replace(f"{L8_ID}_", start))
    with scene_of(tmp_path) as scene:
        np.testing.assert_array_equal(scene.read([*FOUR, "lwir11"]), expected)


def test_counts_with_no_scale_get_one_error_whose_advice_works(tmp_path):
    folder = write_files(tmp_path / "in", values=as_counts(reflectance(), offset=-0.1))
    (line,) = cli("predict", folder, "-o", tmp_path / "out").stderr.splitlines()
    assert "--scale 0.0001 --offset -0.1" in line
    (result,) = tfcloud.predict(folder, tmp_path / "out", stack=StackOptions(scale=1e-4, offset=-0.1))
    assert (read(result.mask) == tfcloud.predict_array(reflectance(), FOUR, pixel_size=30)).mean() > 0.995


def test_a_scale_for_some_files_leaves_those_that_know_theirs(tmp_path):
    write_files(tmp_path / "bare")
    write_files(tmp_path / "tagged", values=as_counts(reflectance(), 5e-5), scales=[5e-5])
    bare, tagged = tfcloud.inspect(tmp_path, stack=StackOptions(scale=1e-4))["scenes"]
    assert (bare["scale"]["red"], tagged["scale"]["red"]) == (1e-4, 5e-5)
