"""The how-to of docs/training.md, run as it is written."""

import re
import shlex
import shutil

import pytest

import tfcloud
from tests.generated import read
from tests.support import REPOSITORY, process


def test_a_few_polygons_mend_a_mistake_without_forgetting(tmp_path, data):
    page = (REPOSITORY / "docs" / "training.md").read_text(encoding="utf-8")
    polygons, commands = (re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("json", "sh"))
    (tmp_path / "fixes.geojson").write_text(polygons)
    shutil.copy(next(data.glob("sentinel2/stacks/*s2_26*")), tmp_path / "scene.tif")
    for line in commands.splitlines():
        result = process(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert result.returncode == 0, result.stderr
    visible = tfcloud.StackOptions(re.search(r"--bands (\S+)", commands)[1], 1e-4)
    (old,) = tfcloud.predict(tmp_path / "scene.tif", tmp_path / "before", stack=visible)
    assert old.cloud_percent > 30
    assert (read(tmp_path / "masks" / "scene_mask.tif") == 0).mean() > 0.96
    before, after = (
        tfcloud.evaluate(data / "labelled/sparcs/val", tmp_path / name, config="sparcs", model=model)["cloud"]
        for name, model in (("old", None), ("new", tmp_path / "mended"))
    )
    assert after["pixel_accuracy"] == pytest.approx(before["pixel_accuracy"], abs=0.005)
