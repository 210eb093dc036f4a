"""Which files of a folder belong to a product, and which are the user's own."""

import gzip
import shutil

import numpy as np
import pytest

import tfcloud
from tests.generated import (
    FOUR,
    L8_ID,
    as_counts,
    reflectance,
    write_landsat,
    write_raster,
    write_safe,
    write_stack,
)
from tests.support import cli, scene_of
from tfcloud.inputs.discovery import find_sources

L7_ID = L8_ID.replace("LC08", "LE07")
SMALL = (36, 36)


def bands_of(path):
    (source,) = [source for source in find_sources(path)[0] if not source.stray]
    with scene_of(source.path) as scene:
        return scene.bands, scene.read(FOUR)


@pytest.mark.parametrize("folder", ["gap_mask", "."])
@pytest.mark.parametrize("packed", [False, True])
def test_gap_masks_belong_to_their_product(tmp_path, folder, packed):
    product = write_landsat(tmp_path / "in", L7_ID, "ETM", 1, shape=SMALL)
    for number in ("1", "2", "3", "5", "6_VCID_1"):
        path = write_raster(product / folder / f"{L7_ID}_GM_B{number}.TIF", np.ones(SMALL, np.uint8))
        path.with_suffix(".TIF.gz").write_bytes(gzip.compress(path.read_bytes()))
    (product / f"{L7_ID}_B5.TIF").unlink()
    given = shutil.make_archive(tmp_path / "packed", "tar", product) if packed else product
    with scene_of(given) as scene:
        assert scene.bands == ["blue", "green", "red", "nir08", "lwir11", "swir22"]


def test_real_landsat_7_with_gap_masks(data, tmp_path):
    result = cli("predict", *(data / "landsat").glob("LE07_L1*_01_*"), "-o", tmp_path)
    assert (result.exit_code, len(list(tmp_path.glob("*_mask.tif")))) == (0, 2)


@pytest.mark.parametrize("short", ["", "montana_", "clip."])
@pytest.mark.parametrize("by_pattern", [False, True])
def test_bands_with_short_names_and_no_mtl_are_one_error(tmp_path, short, by_pattern):
    product = write_landsat(tmp_path / "in", collection=1, shape=SMALL)
    (product / f"{L8_ID}_MTL.txt").unlink()
    for path in list(product.iterdir()):
        path.rename(product / path.name.replace(f"{L8_ID}_", short))
    given = sorted(product.iterdir()) if by_pattern else [product]
    (line,) = cli("predict", *given, "-o", tmp_path / "out").stderr.splitlines()
    assert "no readable MTL" in line


def test_sentinel_2_bands_with_no_xml_are_one_error(tmp_path):
    next(write_safe(tmp_path / "in", shape=SMALL).glob("MTD*")).unlink()
    (line,) = cli("predict", tmp_path / "in", "-o", tmp_path / "out").stderr.splitlines()
    assert "MTD file" in line


def test_stacks_whose_names_end_like_bands_are_stacks(tmp_path):
    for plot in (1, 2, 3):
        write_stack(tmp_path / "images" / f"plot_B{plot}.tif", SMALL)
        write_raster(tmp_path / "labels" / f"plot_B{plot}.tif", np.zeros(SMALL, np.uint8))
    assert len(tfcloud.inspect(tmp_path)["scenes"]) == 3


@pytest.mark.parametrize(
    "own", [["ndvi_B5.tif"], [f"clip_20200701_B{number}.TIF" for number in (2, 3, 4, 5)]]
)
@pytest.mark.parametrize("renamed", [False, True])
def test_the_users_files_beside_landsat_are_not_its_bands(tmp_path, own, renamed):
    (write_landsat(tmp_path, shape=SMALL) / f"{L8_ID}_B5.TIF").unlink()
    for path in list(tmp_path.iterdir()) if renamed else ():
        path.rename(tmp_path / path.name.replace(f"{L8_ID}_", ""))
    expected = bands_of(tmp_path)
    for name in own:
        write_raster(tmp_path / name, np.full((9, 9), 9000, np.uint16))
    np.testing.assert_equal(bands_of(tmp_path), expected)


@pytest.mark.parametrize(
    "own", ["clip_B04.tif", "B04.jp2", "**/IMG_DATA/smooth_B04.jp2", "**/IMG_DATA/x_B11_20m.tif"]
)
def test_the_users_files_beside_sentinel_2_are_not_its_bands(tmp_path, own):
    safe = write_safe(tmp_path, shape=SMALL)
    expected = bands_of(safe)
    folder, _, name = own.rpartition("/")
    write_raster((next(safe.glob(folder)) if folder else safe) / name, np.full((9, 9), 9000, np.uint16))
    np.testing.assert_equal(bands_of(safe), expected)


def test_two_tiles_in_one_safe_are_still_refused(tmp_path):
    granule = next(write_safe(tmp_path, shape=SMALL).glob("GRANULE/*"))
    shutil.copytree(granule, granule.with_name("L1C_T33TWL"))
    assert "more than one tile" in cli("inspect", tmp_path).stderr


def test_imagery_named_like_a_mask_is_masked_but_masks_are_not(tmp_path):
    names = ["field", "field_clipped_by_mask", "field_cloudmask", "rain_probabilities"]
    for name in names:
        write_raster(tmp_path / f"{name}.tif", as_counts(reflectance(SMALL)), names=FOUR, scales=[1e-4] * 4)
    write_raster(tmp_path / "field_labels.tif", np.zeros(SMALL, np.uint16))
    for _ in range(2):
        assert [result.name for result in tfcloud.predict(tmp_path, tmp_path, probabilities=True)] == names
