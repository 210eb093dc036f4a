"""What it takes to add a sensor, or a place for files to lie."""

import io
import json
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest
from rasterio.io import MemoryFile

import tfcloud
from tests.generated import FOUR, read, reflectance, write_landsat, write_raster
from tests.readers import made_up_sensor
from tests.support import scene_of
from tfcloud.inputs.jobs import open_scene
from tfcloud.inputs.products import list_products
from tfcloud.readers import registry
from tfcloud.readers.files import FileSet
from tfcloud.scenes.rasters import Raster


@pytest.mark.parametrize("given", ["in", "in/x.pigeon", "packed.zip", "pigeon_export.tif"])
def test_a_sensor_is_one_module_and_one_line(tmp_path, monkeypatch, given):
    monkeypatch.setattr(registry, "READERS", [*registry.READERS, made_up_sensor.READER])
    counts = np.rint(reflectance()[[2, 1, 0, 3]] * 4000).astype(np.uint16)
    for number, layer in enumerate(counts, 1):
        write_raster(tmp_path / "in" / f"x_{number}.tif", layer)
    (tmp_path / "in" / "x.pigeon").write_text(
        json.dumps({"pigeon": "P1", "gain": 25e-5, "date": "2024-05-06"})
    )
    shutil.make_archive(tmp_path / "packed", "zip", tmp_path / "in")
    write_raster(tmp_path / "pigeon_export.tif", counts, names=["B1", "B2", "B3", "B4"], scales=[25e-5] * 4)
    (result,) = tfcloud.predict(tmp_path / given, tmp_path / "out")
    expected = tfcloud.predict_array(counts, "red,green,blue,swir16", scale=25e-5)
    np.testing.assert_array_equal(read(result.mask), expected)
    assert 20 < result.cloud_percent < 60


class InMemory(FileSet):
    def __init__(self, contents, stack):
        super().__init__(Path("nowhere"), sorted(contents))
        self.contents, self.stack = contents, stack

    def open(self, name):
        return io.BytesIO(self.contents[name])

    def raster(self, name):
        return Raster(self.stack.enter_context(MemoryFile(self.contents[name])).name)

    def identity(self, name):
        return f"memory:{name}"

    def stamps(self, names):
        return [(name, len(self.contents[name]), 0) for name in names]


def test_a_source_need_not_be_a_local_path(tmp_path):
    with scene_of(write_landsat(tmp_path / "in")) as scene:
        expected = scene.read(FOUR)
    contents = {path.name: path.read_bytes() for path in (tmp_path / "in").iterdir()}
    shutil.rmtree(tmp_path / "in")
    with ExitStack() as stack:
        (source,), _ = list_products(InMemory(contents, stack), "")
        with closing(open_scene(source, tfcloud.StackOptions())) as scene:
            np.testing.assert_array_equal(scene.read(FOUR), expected)
    assert source.identity.startswith("memory:LC08")
    before = source.signature()
    contents[source.main] += b"\n"
    assert source.signature() != before
