import shutil

import numpy as np
import pytest

import tfcloud
from tests.generated import write_landsat, write_raster, write_stack
from tests.support import TINY
from tfcloud.errors import InputsFailed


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
