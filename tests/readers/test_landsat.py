import math
import shutil
import tarfile

import numpy as np
import pytest

from tests.generated import FOUR, L8_ID, read, sky, write_landsat
from tests.support import scene_of
from tfcloud.errors import InputError
from tfcloud.readers import landsat
from tfcloud.readers.landsat import Mtl
from tfcloud.tiling import Box


@pytest.mark.parametrize(
    ("options", "tolerance"),
    [
        ({"collection": 0}, 2e-5),
        ({"collection": 1}, 2e-5),
        ({}, 2e-5),
        ({"level2": True}, 2e-5),
        ({"sensor": "TM"}, 2e-3),
        ({"sensor": "ETM"}, 2e-3),
        ({"sensor": "ETM", "level2": True}, 2e-5),
    ],
)
def test_every_generation_gives_reflectance_and_kelvin(tmp_path, options, tolerance):
    band_of = sky()[1]
    with scene_of(write_landsat(tmp_path, **options)) as scene:
        values = scene.read([*FOUR, "nir08", "lwir11"])
        window = scene.read(["red"], Box(10, 2, 30, 50))
    assert np.isnan(values[:, :, :4]).all()
    for layer, band in zip(values, [*FOUR, "nir08"], strict=False):
        np.testing.assert_allclose(layer[:, 4:], band_of(band)[:, 4:], atol=tolerance)
    np.testing.assert_allclose(values[-1, :, 4:], band_of("lwir11")[:, 4:], atol=tolerance * 200)
    np.testing.assert_array_equal(window[0], values[2, 10:30, 2:50])


def test_calibration_equals_values_worked_out_from_the_mtl(subset):
    lines = (
        line.split("=") for line in next(subset.glob("*MTL.txt")).read_text().splitlines() if "=" in line
    )
    mtl = {key.strip(): value for key, value in lines}
    red, heat = (float(read(next(subset.glob(f"*_B{n}.TIF")))[300, 200]) for n in (4, 10))
    sun = math.sin(math.radians(float(mtl["SUN_ELEVATION"])))
    kelvin = 1321.0789 / math.log(774.8853 / (3.342e-4 * heat + 0.1) + 1)
    with scene_of(subset) as scene:
        found = scene.read(["red", "lwir11"])[:, 300, 200]
    np.testing.assert_allclose(found, [(2e-5 * red - 0.1) / sun, kelvin], rtol=1e-5)


def test_every_real_mtl_parses_and_its_forms_agree(data):
    forms = {}
    for path in (data / "landsat" / "mtl").iterdir():
        mtl = Mtl(path.read_bytes())
        channels = {band: landsat.calibration(mtl, band, key) for band, key in landsat.band_keys(mtl).items()}
        assert mtl.product_id == path.stem.removesuffix("_MTL")
        assert forms.setdefault(path.stem, channels) == channels
        if "_L2" in path.name:
            assert (channels["red"].scale, channels["red"].offset) == (2.75e-5, -0.2)
        else:
            assert channels["red"].offset / channels["red"].scale == pytest.approx(-5000)
    assert len(forms) > 12


def test_a_subset_saved_as_float64_and_as_int16_agree(data):
    with scene_of(data / "landsat" / "LC81950252013188LGN00") as old:
        first = old.read(FOUR)
    with scene_of(next((data / "landsat").glob("LC08_L1TP_195025*"))) as new:
        np.testing.assert_allclose(new.read(FOUR), first, atol=0.01)


def test_only_the_needed_bands_must_be_there(tmp_path):
    write_landsat(tmp_path)
    for number in (1, 5, 6, 7, 8, 9, 10, 11):
        (tmp_path / f"{L8_ID}_B{number}.TIF").unlink()
    with scene_of(tmp_path) as scene:
        scene.require(FOUR, ["swir16"])
        with pytest.raises(InputError, match=f"needed band swir16 .{L8_ID}_B6.TIF"):
            scene.require(FOUR, [])


def test_a_missing_band_is_never_borrowed_from_another_product(tmp_path):
    write_landsat(tmp_path)
    write_landsat(tmp_path, L8_ID.replace("0701", "0717"))
    (tmp_path / f"{L8_ID}_B4.TIF").unlink()
    with scene_of(tmp_path / f"{L8_ID}_MTL.txt") as scene:
        assert "red" not in scene.bands


def test_a_night_scene_has_only_thermal_bands(tmp_path):
    with scene_of(write_landsat(tmp_path, sun=-20)) as scene, pytest.raises(InputError, match="at night"):
        scene.require(FOUR, [])


def test_file_names_in_metadata_cannot_reach_outside_the_product(tmp_path):
    product = write_landsat(tmp_path / "product")
    shutil.move(product / f"{L8_ID}_B4.TIF", tmp_path / "secret.TIF")
    mtl = product / f"{L8_ID}_MTL.txt"
    for name in ("../secret.TIF", str(tmp_path / "secret.TIF")):
        original = mtl.read_text()
        mtl.write_text(original.replace(f"{L8_ID}_B4.TIF", name))
        with scene_of(product) as scene:
            assert "red" not in scene.bands
        mtl.write_text(original)


def test_an_archive_member_cannot_reach_outside(tmp_path):
    with tarfile.open(tmp_path / "bad.tar.gz", "w:gz") as tar:
        tar.add(__file__, "../../escaped.txt")
    with pytest.raises(InputError, match="points outside"), scene_of(tmp_path / "bad.tar.gz"):
        pass
