"""Each fault is told, and blamed on the input, option or folder that has it."""

import os
import shutil
from pathlib import Path

import pytest
import rasterio.shutil

import tfcloud
from tests.generated import write_labelled, write_stack
from tests.support import cli
from tfcloud.errors import RecipeError, StoreError
from tfcloud.runtime.files import OWNER_FILE, claim, whole


def write_vrt(image, path):
    rasterio.shutil.copy(image, path, driver="VRT")
    return path


@pytest.mark.parametrize(
    ("command", "output"),
    [("predict", "scene0_mask.tif"), ("build-records", "manifest.json"), ("evaluate", "metrics.json")],
)
def test_a_vrt_whose_image_is_gone_fails_alone(tmp_path, command, output):
    folder, gone = write_labelled(tmp_path / "in", 1) / "images", write_stack(tmp_path / "gone.tif")
    write_vrt(gone, folder / "broken.vrt")
    gone.unlink()
    recipe = [] if command == "predict" else ["--config", "finetune"]
    result = cli(command, folder, *recipe, "-o", tmp_path / "out")
    (error,) = [line for line in result.stderr.splitlines() if line.startswith("error")]
    assert "broken.vrt reads" in error
    assert (result.exit_code, (tmp_path / "out" / output).exists()) == (1, True)


def test_a_vrt_in_an_archive_is_refused(tmp_path):
    write_vrt(write_stack(tmp_path / "order" / "a.tif"), tmp_path / "order" / "b.vrt")
    archive = shutil.make_archive(tmp_path / "in", "zip", tmp_path / "order")
    result = cli("predict", archive, "-o", tmp_path / "out")
    assert "b.vrt: is a VRT inside an archive" in result.stderr
    assert "a_mask.tif" in result.stdout


def test_a_folder_that_cannot_be_searched_is_named(tmp_path, monkeypatch):
    for name in ("open", "locked"):
        write_stack(tmp_path / "in" / name / "a.tif")

    def scandir(path, real=os.scandir):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    assert "locked can't be searched (Permission denied)" in cli("inspect", tmp_path / "in").stderr


def test_a_fault_in_the_callers_own_function_is_not_blamed_on_the_scene(tmp_path):
    with pytest.raises(FileNotFoundError):
        tfcloud.predict(
            write_stack(tmp_path / "a.tif"), tmp_path, on_result=lambda _: (tmp_path / "absent").read_text()
        )


def test_a_folders_owner_may_be_older_than_a_setting_but_not_damaged(tmp_path):
    claim(tmp_path, "fit", {"old": 1}, [])
    claim(tmp_path, "fit", {"old": 1, "new": 2}, [])
    (tmp_path / OWNER_FILE).write_text("{")
    with pytest.raises(StoreError, match="json: damaged"):
        claim(tmp_path, "fit", {"old": 1}, [])


def test_fit_cannot_be_told_other_classes_than_its_records_have(tmp_path, records):
    with pytest.raises(RecipeError, match="the records have"):
        tfcloud.fit(records, tmp_path, overrides={"classes": ["cloud", "clear"]})


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named(tmp_path):
    with pytest.raises(OSError, match=f"No space left on device: '{tmp_path}'"), whole(tmp_path / "a"):
        Path("/dev/full").write_text("a")
