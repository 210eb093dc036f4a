import shutil
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest

import tfcloud
from tests.generated import L8_ID, write_landsat, write_raster, write_stack
from tests.support import TINY
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputsFailed
from tfcloud.labels.modis import GranuleLabels
from tfcloud.recipes.loading import load_recipe


def label(path, value):
    return write_raster(path, np.full((96, 112), value, np.uint8))


@pytest.mark.parametrize("layout", ["labels/a.tif", "images/a_mask.tif", "archive"])
def test_edited_labels_are_noticed_by_a_rerun(tmp_path, layout):
    scene, path, options = (
        write_stack(tmp_path / "images" / "a.tif"),
        tmp_path / layout,
        {"config": "finetune"},
    )
    if layout == "archive":
        scene = shutil.make_archive(tmp_path / "scene", "tar", write_landsat(tmp_path / "product"))
        path = options["labels"] = tmp_path / "truth.tif"
    for value, name in enumerate(("clear", "cloud")):
        label(path, value)
        counts = tfcloud.build_records(scene, tmp_path / "records", **options).class_counts["train"]
        assert counts[name] == sum(counts.values())
        overall = tfcloud.evaluate(scene, tmp_path / "report", **options)["overall"]
        assert sum(overall["confusion_matrix"][value]) == overall["pixels"]


def test_one_mask_does_not_label_other_dates(tmp_path):
    for name in ("jan", "jul"):
        write_stack(tmp_path / "in" / f"{name}.tif")
    manifest = tfcloud.build_records(
        tmp_path / "in", tmp_path / "r", labels=label(tmp_path / "jan.tif", 0), config="finetune"
    )
    assert manifest.scenes["train"] == ["jan"]


def test_ambiguous_labels_are_refused(tmp_path):
    for site in "ab":
        write_stack(tmp_path / "in" / site / "t1.tif")
    label(tmp_path / "labels" / "a" / "t1.tif", 0)
    with pytest.raises(InputsFailed, match=r"b/t1\.tif: shares its name"):
        tfcloud.build_records(tmp_path / "in", tmp_path / "r", labels=tmp_path / "labels", config="finetune")
    for name in ("t1_labels.tif", "t1_cloudmask.tif"):
        label(tmp_path / "in" / "a" / name, 0)
    with pytest.raises(InputsFailed, match=r"both .* could be its labels"):
        tfcloud.build_records(tmp_path / "in" / "a", tmp_path / "r2", config="finetune")


def test_two_processings_of_one_granule_count_once(tmp_path, season):
    folder = shutil.copytree(season, tmp_path / "season")
    for path in list(folder.glob("*021KM*")):
        shutil.copy(path, path.with_name(path.name.replace(".061.", ".006.")))
    manifest = tfcloud.build_records(folder, tmp_path / "r", config="M-B3", overrides=TINY)
    assert sum(map(len, manifest.scenes.values())) == 10


def test_of_two_copies_the_one_with_labels_counts(tmp_path):
    write_landsat(tmp_path / "in" / "a")
    label(write_landsat(tmp_path / "in" / "b") / f"{L8_ID}_mask.tif", 1)
    manifest = tfcloud.build_records(tmp_path / "in", tmp_path / "r", config="finetune")
    assert manifest.scenes["train"] == [L8_ID]


def granules(folder, hour, seed=None):
    made = SyntheticGranule(
        datetime(2020, 7, 1, hour), rows=40, columns=100, seed=hour if seed is None else seed
    )
    return made.write(folder, ("021KM", "35_L2"))


def labelled_pixels(inputs, output, **options):
    scenes = tfcloud.evaluate(inputs, output, config="M-B3", **options)["scenes"]
    return [np.sum(scene["confusion_matrix"], axis=1).tolist() for scene in scenes]


def truth(path):
    return np.bincount(GranuleLabels(load_recipe("M-B3"), path).classes.ravel()).tolist()


@pytest.mark.parametrize(("packing", "folder"), [("zip", "in"), ("gztar", "in"), ("tar", "labels")])
def test_label_granules_may_be_in_an_archive_of_their_own(tmp_path, packing, folder):
    (tmp_path / "masks").mkdir()
    masks = [shutil.move(granules(tmp_path / "in", hour)[1], tmp_path / "masks") for hour in (3, 4)]
    shutil.make_archive(tmp_path / folder / "order", packing, tmp_path, "masks")
    labels = None if folder == "in" else tmp_path / folder
    expected = [truth(Path(mask)) for mask in masks]
    assert labelled_pixels(tmp_path / "in", tmp_path / "report", labels=labels) == expected
    manifest = tfcloud.build_records(tmp_path / "in", tmp_path / "r", labels=labels, config="M-B3")
    assert len(manifest.scenes["train"]) == 2


def test_each_granule_may_share_an_archive_with_its_labels(tmp_path):
    expected = [truth(granules(tmp_path / str(hour), hour)[1]) for hour in (3, 4)]
    for hour in "34":
        shutil.make_archive(tmp_path / "in" / hour, "zip", tmp_path / hour)
    assert labelled_pixels(tmp_path / "in", tmp_path / "report") == expected


def test_a_replaced_label_granule_is_noticed_by_a_rerun(tmp_path):
    _, mask = granules(tmp_path / "in", 3)
    before = labelled_pixels(tmp_path / "in", tmp_path / "report")
    granules(tmp_path / "other", 3, seed=9)[1].replace(mask)
    assert before != labelled_pixels(tmp_path / "in", tmp_path / "report") == [truth(mask)]
