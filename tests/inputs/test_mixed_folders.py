"""Folders and files as they are after some months of real work."""

import gzip
import shutil

import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.control import GroundControlPoint

import tfcloud
from tests.generated import (
    FOUR,
    L8_ID,
    read,
    reflectance,
    write_landsat,
    write_raster,
    write_safe,
    write_stack,
)
from tests.support import cli, scene_of, visible
from tfcloud import StackOptions
from tfcloud.errors import InputError, InputsFailed
from tfcloud.readers.band_names import resolve
from tfcloud.readers.landsat import OLI


def test_options_supply_only_what_a_file_lacks(tmp_path):
    counts = np.rint(reflectance() * 1e4).astype(np.uint16)
    write_raster(tmp_path / "in" / "bare.tif", counts)
    write_raster(tmp_path / "in" / "named.tif", counts[::-1] * 2, names=FOUR[::-1], scales=[5e-5] * 4)
    bare, named = tfcloud.predict(tmp_path / "in", tmp_path / "out", stack=StackOptions(FOUR, 1e-4))
    np.testing.assert_array_equal(read(bare.mask), read(named.mask))


@pytest.mark.parametrize("described", [True, False])
def test_a_stack_of_counts_takes_its_units_from_the_mtl_beside_it(tmp_path, described):
    product, names = write_landsat(tmp_path / "product"), ["B10", "B2", "B3", "B4", "B6"]
    counts = np.array([read(product / f"{L8_ID}_{name}.TIF") for name in names])
    stack = write_raster(tmp_path / "clip.tif", counts, names=names if described else None)
    shutil.copy(product / f"{L8_ID}_MTL.txt", tmp_path / "clip_MTL.txt")
    with scene_of(stack, bands=None if described else names) as ours, scene_of(product) as theirs:
        np.testing.assert_array_equal(ours.read(FOUR), theirs.read(FOUR))


def test_bands_converted_under_their_own_names_are_refused(tmp_path):
    write_landsat(tmp_path)
    for number, layer in zip((2, 3, 4, 6), reflectance(), strict=True):
        write_raster(tmp_path / "new.tif", layer).replace(tmp_path / f"{L8_ID}_B{number}.TIF")
    with pytest.raises(InputsFailed, match="don't fit the product's metadata"):
        tfcloud.predict(tmp_path, tmp_path / "out")


def test_more_ways_of_naming_bands():
    with pytest.raises(InputError, match="--sensor"):
        resolve(["B01", "B02", "B03", "B04", "B05", "B07"], 6, None)
    assert list(resolve(["Band 2", "Band 3", "Band 4", "Band 6"], 4, OLI)[0]) == FOUR
    assert list(resolve(["Band 2 - Blue", "B3 (green)", "B4_red", "Band 6: SWIR 1"], 4, None)[0]) == FOUR


def test_a_downloads_folder(tmp_path):
    downloads, later = write_landsat(tmp_path / "downloads"), L8_ID.replace("0701", "0717")
    shutil.move(shutil.make_archive(tmp_path / L8_ID, "tar", downloads), downloads)
    shutil.make_archive(downloads / "2020" / later, "gztar", write_landsat(tmp_path / "later", later))
    write_raster(downloads / f"{L8_ID}.tif", np.ones((3, 8, 8), np.uint8))
    safe = write_safe(downloads / "s2")
    (downloads / "clip.tif.gz").write_bytes(gzip.compress(write_stack(tmp_path / "clip.tif").read_bytes()))
    (downloads / "notes.csv.gz").write_bytes(gzip.compress(b"a,b"))
    write_stack(downloads / "site_gt.tif")
    names = {result.name for result in tfcloud.predict(downloads, tmp_path / "out")}
    assert names == {L8_ID, later, safe.stem, "clip", "site_gt"}


def test_what_cannot_be_read_is_one_error_and_never_dropped(tmp_path):
    (write_landsat(tmp_path / "in" / "bands") / f"{L8_ID}_MTL.txt").unlink()
    shutil.make_archive(tmp_path / "order" / "inner", "zip", write_landsat(tmp_path / "product"))
    write_stack(tmp_path / "order" / "a.tif", bands=FOUR[:3])
    shutil.make_archive(tmp_path / "in" / "outer", "tar", tmp_path / "order")
    note, first, second = cli("predict", tmp_path / "in", "-o", tmp_path / "out").stderr.splitlines()
    assert ("lack swir16" in note, "no readable MTL" in first, "inside an archive" in second) == (True,) * 3


def test_the_users_edits_and_pictures_survive_a_rerun(tmp_path):
    path, out = write_stack(tmp_path / "a.tif"), tmp_path / "out"
    (result,) = tfcloud.predict(path, out)
    with rasterio.open(result.mask, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.write(np.full(file.shape, 2, np.uint8), 1)
    Image.new("RGB", (4, 4)).save(out / "a_quicklook.png")
    assert tfcloud.predict(path, out, threshold=0.4)[0].mask == result.mask
    assert (read(result.mask) == 2).all()
    assert Image.open(out / "a_quicklook.png").size == (4, 4)


def test_a_project_can_be_moved_whole(tmp_path):
    tfcloud.predict(write_stack(tmp_path / "old" / "a.tif"), tmp_path / "old" / "masks")
    new = (tmp_path / "old").rename(tmp_path / "new")
    tfcloud.predict(new / "a.tif", new / "masks", threshold=0.3)
    assert visible(new / "masks") == ["a_mask.tif", "cloud_cover.csv"]


def test_ground_control_points_are_carried_over(tmp_path):
    points = [
        GroundControlPoint(row, column, 10 + column / 1e3, 50 - row / 1e3)
        for row in (0, 90)
        for column in (0, 99)
    ]
    (result,) = tfcloud.predict(
        write_stack(tmp_path / "a.tif", metres=None, gcps=points, crs="EPSG:4326"), tmp_path
    )
    with rasterio.open(result.mask) as file:
        assert [(p.row, p.col, p.x, p.y) for p in file.gcps[0]] == [(p.row, p.col, p.x, p.y) for p in points]
        assert file.gcps[1] == "EPSG:4326"
