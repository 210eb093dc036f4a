import re
from contextlib import closing

import numpy as np
import pytest

from tests.generated import FOUR, read, sky, write_raster, write_safe
from tests.support import scene_of
from tfcloud.errors import InputError
from tfcloud.readers.sentinel2 import BANDS, Metadata
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.rasters import Raster


@pytest.mark.parametrize(
    ("level", "baseline"), [("1C", "02.09"), ("1C", "05.11"), ("2A", "03.01"), ("2A", "04.00")]
)
def test_mixed_resolutions_come_to_one_grid_with_the_right_offset(tmp_path, level, baseline):
    band_of = sky((180, 216))[1]
    with scene_of(write_safe(tmp_path, level, baseline)) as scene:
        assert (scene.grid.pixel_size, "cirrus" in scene.bands) == (10, level == "1C")
        fine, coarse = scene.read(FOUR), scene.read(FOUR, grid=scene.grid.at(60))
    assert np.isnan(fine[:, :, :18]).all()
    np.testing.assert_allclose(fine[2, :, 18:], band_of("red")[:, 18:], atol=1e-4)
    expected = np.array([band_of(band).reshape(30, 6, 36, 6).mean(axis=(1, 3)) for band in FOUR])
    np.testing.assert_allclose(coarse[:, :, 3:], expected[:, :, 3:], atol=1e-4)


def red_jpeg2000(folder, counts):
    coding = {"quality": 100, "reversible": True, "resolutions": 4, "blockxsize": 128, "blockysize": 128}
    write_raster(folder / "B04.jp2", counts, 10, driver="JP2OpenJPEG", **coding)
    channels = {"red": Channel("B04.jp2", scale=1e-4)}
    return RasterScene("", "sentinel2", channels, lambda name: Raster(folder / name), {})


def test_only_the_swaths_edge_is_decoded_at_full_size(tmp_path, monkeypatch):
    rows, columns = np.indices((1500, 1500))
    counts = np.where(columns > (1300 - rows) // 5, 3000, 0).astype(np.uint16)
    counts[600:606, 1200:1206] = 60000  # so bright that the coarser levels fall to zero beside it
    counts[900:912, 1200:1212] = 0
    decoded, original = np.zeros(counts.shape, bool), Raster.read

    def read_and_note(raster, indexes, box, level=None):
        decoded[box.slices] |= level is None
        return original(raster, indexes, box, level)

    monkeypatch.setattr(Raster, "read", read_and_note)
    with closing(red_jpeg2000(tmp_path, counts)) as scene:
        (values,) = scene.read(["red"], grid=scene.grid.at(30))
    empty = ~counts.reshape(500, 3, 500, 3).any(axis=(1, 3))
    np.testing.assert_array_equal(np.isnan(values), empty)
    np.testing.assert_allclose(values[:, :390][~empty[:, :390]], 0.3, 1e-5)
    assert not decoded[600, 1200]
    assert decoded.mean() < 0.35


@pytest.mark.parametrize("metres", [30, 60, 120])
def test_coarser_levels_lie_where_the_full_image_does(tmp_path, metres):
    counts, step = 1000 + 20 * np.indices((240, 240), np.uint16).sum(axis=0, dtype=np.uint16), metres // 10
    with closing(red_jpeg2000(tmp_path, counts)) as scene:
        (values,) = scene.read(["red"], grid=scene.grid.at(metres))
    expected = counts.reshape(-1, step, 240 // step, step).mean(axis=(1, 3)) * 1e-4
    assert abs((values - expected)[1:-1, 1:-1].mean()) < 2e-4  # a tenth of the step from pixel to pixel


def test_a_new_baseline_without_its_offsets_is_refused(tmp_path):
    xml = next(write_safe(tmp_path).glob("MTD*"))
    with pytest.raises(InputError, match="offset"):
        Metadata(re.sub(rb"<RADIO_ADD.*OFFSET>", b"", xml.read_bytes()), xml.name)


def test_raw_stacks_with_their_xml_match_the_published_reflectance(data):
    references = sorted((data / "sentinel2" / "offset-check").glob("*_toa.tif"))
    for reference in references:
        with scene_of(reference.with_name(reference.name.replace("_toa", ""))) as scene:
            values = scene.read(list(BANDS.values()))
        np.testing.assert_allclose(np.nan_to_num(values), read(reference), atol=1e-6)
    assert len(references) == 2


def test_the_aws_layout_takes_its_baseline_from_the_tile_id(data):
    folder = next((data / "sentinel2").glob("S2B_OPER*"))
    with scene_of(folder) as scene:
        assert (scene.name, scene.details["offset"], len(scene.bands)) == (folder.name, 0, 13)
    newer = (folder / "metadata.xml").read_bytes().replace(b"_N02.06<", b"_N05.00<")
    assert Metadata(newer, "metadata.xml").offsets["red"] == -1000
