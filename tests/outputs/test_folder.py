"""The output folder: masks hold their own record, and the user's work is never lost."""

import csv
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

import h5netcdf
import numpy as np
import pytest
import rasterio
import rasterio.shutil
from affine import Affine

import tfcloud
from tests.generated import read, reflectance, write_raster, write_stack
from tests.support import cli, process, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.outputs import index
from tfcloud.outputs.provenance import Provenance
from tfcloud.outputs.tables import write_cover_table

SMALL = (32, 32)


def cover(folder):
    with (folder / "cloud_cover.csv").open(encoding="utf-8") as file:
        return {row["scene"]: row for row in csv.DictReader(file)}


def paint(path):
    with rasterio.open(path, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.write(np.full(file.shape, 2, np.uint8), 1)


def save_without_tags(path):
    write_raster(path, np.full(SMALL, 2, np.int16))


def move(path):
    with rasterio.open(path, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.transform = file.transform @ Affine.translation(1, 0)


def lose_table(folder):
    (folder / "cloud_cover.csv").unlink()


def keep_only_the_masks(folder):
    for path in set(folder.iterdir()) - set(folder.glob("*_mask.*")):
        path.unlink()


def save_in_a_spreadsheet(folder):
    table = folder / "cloud_cover.csv"
    table.write_text(table.read_text().replace(",", ";").replace(".", ","), "utf-16")


@pytest.fixture
def masked(tmp_path):
    """Two inputs, and their output folder."""
    for seed, name in enumerate(("a", "b_2021-03-04")):
        write_stack(tmp_path / "in" / f"{name}.tif", SMALL, seed)
    tfcloud.predict(tmp_path / "in", tmp_path / "out")
    return tmp_path / "in", tmp_path / "out"


@pytest.mark.parametrize("mishap", [lose_table, keep_only_the_masks, save_in_a_spreadsheet])
def test_the_table_is_rebuilt_from_the_masks(masked, mishap):
    inputs, out = masked
    before = cover(out)
    mishap(out)
    assert tfcloud.predict(inputs / "a.tif", out)[0].skipped
    assert cover(out) == before
    row, mask = before["b_2021-03-04"], read(out / "b_2021-03-04_mask.tif")
    assert (row["date"], row["edited"], len(row)) == ("2021-03-04", "no", 9)
    for number, name in enumerate(("clear", "cloud", "shadow")):
        assert float(row[f"{name}_percent"]) == pytest.approx(100 * (mask == number).mean(), abs=0.01)


@pytest.mark.parametrize(
    ("edit", "mishap"),
    [
        (paint, keep_only_the_masks),
        (paint, save_in_a_spreadsheet),
        (save_without_tags, lose_table),
        (move, lose_table),
    ],
)
def test_an_edited_mask_keeps_its_name_until_the_user_asks(masked, edit, mishap):
    inputs, out = masked
    files, original = visible(out), read(out / "a_mask.tif")
    edit(out / "a_mask.tif")
    edited = (out / "a_mask.tif").read_bytes()
    mishap(out)
    for options in ([], ["--threshold", 0.3]):
        result = cli("predict", inputs, "-o", out, *options)
        assert (result.exit_code, "--replace-edited" in result.stderr) == (0, True)
        assert ((out / "a_mask.tif").read_bytes(), visible(out)) == (edited, files)
    row = cover(out)["a"]
    assert row["edited"] == "yes"
    assert float(row["shadow_percent"]) == pytest.approx(
        100 * (read(out / "a_mask.tif") == 2).mean(), abs=0.01
    )
    cli("predict", inputs, "-o", out, "--replace-edited")
    np.testing.assert_array_equal(read(out / "a_mask.tif"), original)
    assert cover(out)["a"]["edited"] == "no"


def test_saving_the_same_pixels_is_no_edit_and_a_renamed_mask_is_the_users(masked):
    inputs, out = masked
    renamed = (out / "a_mask.tif").rename(out / "my_a_mask.tif")
    rasterio.shutil.copy(renamed, out / "a_mask.tif", driver="GTiff", compress="lzw")
    paint(renamed)
    for _ in range(2):
        (result,) = tfcloud.predict(inputs / "a.tif", out, threshold=0.3, replace_edited=True)
        assert (result.name, result.skipped) == ("a", False)
        result.mask.unlink()
    assert (read(renamed) == 2).all()


def test_an_edited_swath_mask_stays(tmp_path):
    (granule,) = SyntheticGranule(datetime(2020, 7, 1), rows=20, columns=50).write(tmp_path, ("021KM",))
    out = tmp_path / "out"
    (first,) = tfcloud.predict(granule, out)
    keep_only_the_masks(out)
    assert [(r.skipped, r.edited, r.cloud_percent) for r in tfcloud.predict(granule, out)] == [
        (True, False, first.cloud_percent)
    ]
    changes = ({"crs": "EPSG:4326"}, {"format": "netcdf", "probabilities": True})
    assert [tfcloud.predict(granule, out, **options)[0].skipped for options in changes] == [False, False]
    with h5netcdf.File(first.files[1], "r+") as file:
        file["mask"][...] = 2
    (again,) = tfcloud.predict(granule, out, threshold=0.3)
    assert (again.edited, again.shadow_percent, cover(out)[first.name]["date"]) == (True, 100, "2020-07-01")


def test_a_table_with_the_users_own_column_is_not_lost(masked):
    inputs, out = masked
    (out / "cloud_cover.csv").write_text("scene;cloud_percent;notes\na;3;check the lake\n")
    tfcloud.predict(inputs, out)
    assert "check the lake" in next(out.glob("cloud_cover-yours-*.csv")).read_text()
    assert len(cover(out)) == 2


def test_every_class_has_a_column_beside_the_totals(tmp_path):
    known = {"input_ids": [], "fingerprint": "", "model": "m", "counts": [5, 3, 2, 10]}
    write_cover_table(tmp_path, {"a": Provenance(classes=["land", "cloud", "thin"], cloud=[1, 2], **known)})
    percentages = {key: float(cell) for key, cell in cover(tmp_path)["a"].items() if key.endswith("_percent")}
    expected = {"cloud": 50, "shadow": 0, "no_data": 50, "land": 50, "cloud_class": 30, "thin": 20}
    assert percentages == {f"{key}_percent": value for key, value in expected.items()}


def test_a_rerun_opens_no_mask(masked, monkeypatch):
    monkeypatch.setattr(index, "read_provenance", None)
    assert [result.skipped for result in tfcloud.predict(*masked)] == [True, True]


@pytest.mark.parametrize("packed", [False, True])
def test_namesakes_are_named_for_their_folders(tmp_path, packed):
    inputs, out = tmp_path / "in", tmp_path / "out"
    for seed in range(3):
        write_stack(inputs / f"roi{seed}" / "image.tif", SMALL, seed)
    inputs = shutil.make_archive(inputs, "zip", inputs) if packed else inputs
    results = tfcloud.predict(inputs, out)
    assert [result.name for result in results] == ["roi0_image", "roi1_image", "roi2_image"]
    assert all(result.skipped for result in tfcloud.predict(inputs, out))
    paint(results[0].mask)
    results[1].mask.unlink()
    again = sorted(tfcloud.predict(inputs, out), key=lambda result: result.name)
    assert [(r.name, r.edited) for r in again] == [(r.name, r is results[0]) for r in results]


FORKING = """
import glob, multiprocessing, sys, tfcloud
tasks = [(path, sys.argv[2]) for path in glob.glob(sys.argv[1])]
with multiprocessing.get_context("fork").Pool(4) as pool:
    pool.starmap(tfcloud.predict, tasks, 1)
"""


@pytest.mark.parametrize("workers", ["threads", "processes"])
def test_calls_that_share_a_folder_lose_nothing(tmp_path, workers):
    paths = [write_stack(tmp_path / str(seed) / "bands" / "a.tif", SMALL, seed) for seed in range(16)]
    out = tmp_path / "out"
    if workers == "threads":
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda path: tfcloud.predict(path, out), paths))
    else:
        assert process("-c", FORKING, tmp_path / "*/bands/a.tif", out, command=[sys.executable]).stderr == ""
    masks = {row["input"]: read(out / f"{name}_mask.tif") for name, row in cover(out).items()}
    for seed, path in enumerate(paths):
        expected = tfcloud.predict_array(
            reflectance(SMALL, seed), ["blue", "green", "red", "swir16"], pixel_size=30
        )
        np.testing.assert_array_equal(masks[str(path)], expected)


@pytest.fixture
def released(tmp_path):
    """What release 0.2.0 made of `in/a.tif` and `in/b.tif`."""
    shutil.unpack_archive(Path(__file__).parents[1] / "formats" / "masks-0.2.0.tar.xz", tmp_path)
    for seed, name in enumerate("ab"):
        write_stack(tmp_path / "in" / f"{name}.tif", SMALL, seed)
    return tmp_path / "in", tmp_path / "out"


@pytest.mark.parametrize("mishap", [lambda _: None, save_in_a_spreadsheet])
def test_released_masks_are_checked_against_their_old_table(released, mishap):
    inputs, out = released
    paint(out / "a_mask.tif")
    mishap(out)
    assert tfcloud.predict(inputs / "a.tif", out)[0].edited
    assert {name: row["edited"] for name, row in cover(out).items()} == {"a": "yes", "b": "no"}
    results = tfcloud.predict(inputs, out, threshold=0.3)
    assert [(r.name, r.edited, r.skipped) for r in results] == [("a", True, True), ("b", False, False)]
    assert visible(out) == ["a_mask.tif", "b_mask.tif", "cloud_cover.csv"]
    assert (read(out / "a_mask.tif") == 2).all()


def test_an_unedited_released_mask_is_made_again_once(released):
    assert [tfcloud.predict(*released, model="sparcs")[0].skipped for _ in range(2)] == [False, True]


def test_a_released_mask_without_a_row_is_taken_to_be_edited(released):
    lose_table(released[1])
    assert [result.edited for result in tfcloud.predict(*released)] == [True, True]
