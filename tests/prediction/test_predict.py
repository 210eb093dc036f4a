import csv
import json
import shutil
import sys

import numpy as np
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

import tfcloud
from tests.generated import (
    FOUR,
    L8_ID,
    read,
    reflectance,
    sky,
    write_landsat,
    write_raster,
    write_safe,
    write_stack,
)
from tests.support import cli, process, visible
from tfcloud.classes import Roles
from tfcloud.errors import InputError
from tfcloud.models.card import find_model
from tfcloud.prediction import backends as networks
from tfcloud.prediction import engine
from tfcloud.prediction.buffering import buffered
from tfcloud.prediction.decision import decide
from tfcloud.scenes.grid import Grid


def cover(folder):
    with (folder / "cloud_cover.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_mask_is_a_described_cog_on_the_inputs_grid(tmp_path):
    product = write_landsat(tmp_path / "in", shape=(600, 700))
    result = cli("predict", product, "-o", tmp_path / "out", "--probabilities", "--quicklook")
    assert (result.exit_code, result.stderr) == (0, "")
    with (
        rasterio.open(tmp_path / "out" / f"{L8_ID}_mask.tif") as file,
        rasterio.open(product / f"{L8_ID}_B4.TIF") as band,
    ):
        assert (file.crs, file.transform, file.shape) == (band.crs, band.transform, band.shape)
        assert (file.dtypes[0], file.nodata, file.tags(ns="IMAGE_STRUCTURE")["LAYOUT"]) == (
            "uint8",
            255,
            "COG",
        )
        assert (file.colormap(1)[1], file.tags()["CLASS_2"], file.overviews(1)) == ((255,) * 4, "shadow", [2])
        assert file.tags()["TFCLOUD_MODEL"].startswith("general")
        mask = file.read(1)
    np.testing.assert_array_equal(mask == 255, read(product / f"{L8_ID}_B4.TIF") == 0)
    assert ((mask == 1) == sky((600, 700))[0])[:, 4:].mean() > 0.9
    probabilities = read(tmp_path / "out" / f"{L8_ID}_probabilities.tif")
    np.testing.assert_array_equal(probabilities[1] >= 0.5, mask == 1)
    for name, full in (("mask", mask[None]), ("probabilities", probabilities)):
        with rasterio.open(tmp_path / "out" / f"{L8_ID}_{name}.tif", overview_level=0) as overview:
            np.testing.assert_array_equal(overview.read(), full[:, ::2, ::2])
    np.testing.assert_allclose(probabilities.sum(axis=0), np.where(mask == 255, np.nan, 1), atol=1e-5)
    assert Image.open(tmp_path / "out" / f"{L8_ID}_quicklook.png").width > 1400
    (row,) = cover(tmp_path / "out")
    assert float(row["cloud_percent"]) == pytest.approx(100 * (mask[:, 4:] == 1).mean(), abs=0.01)
    assert "% cloud" in result.stdout


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (17, 3), (33, 1100)])
def test_any_size(shape):
    assert (tfcloud.predict_array(np.full((4, *shape), 0.6, np.float32), FOUR, band_axis=0) < 3).all()


def test_an_array_gives_the_same_mask_as_its_file(tmp_path):
    (result,) = tfcloud.predict(write_stack(tmp_path / "a.tif"), tmp_path, threshold=0.3, buffer=60)
    last = np.moveaxis(reflectance()[::-1], 0, -1)
    np.testing.assert_array_equal(
        tfcloud.predict_array(last, FOUR[::-1], threshold=0.3, buffer=60), read(result.mask)
    )
    masked = np.ma.masked_array(reflectance(), np.zeros((4, 96, 112), bool))
    masked[0, :5] = np.ma.masked
    mask, probabilities = tfcloud.predict_array(masked, FOUR, probabilities=True)
    assert (mask == 255).sum() == np.isnan(probabilities[0]).sum() == 5 * 112


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda x: x * 1e4, "too high for reflectance.*scale="),
        (lambda x: x * 100, "too high"),
        (lambda x: x * 1e-4, "scale applied twice"),
        (lambda x: np.minimum(x, 0.06) - 0.1, "offset applied twice"),
        (lambda x: (x * 1e4).astype(np.uint16), "integers with no scale"),
    ],
)
def test_values_that_are_not_reflectance_are_refused(change, message):
    with pytest.raises(InputError, match=message):
        tfcloud.predict_array(change(reflectance()), FOUR)


def test_glint_is_normal_an_optional_band_may_lack_and_a_needed_one_is_named():
    image = reflectance()
    image[:, ::9, ::9] = 4
    assert tfcloud.predict_array(image, FOUR).max() < 3
    assert ((tfcloud.predict_array(reflectance()[:3], FOUR[:3]) == 1) == sky()[0]).mean() > 0.85
    with pytest.raises(InputError, match="needed band blue"):
        tfcloud.predict_array(image[1:], FOUR[1:])


def test_finer_imagery_is_averaged_and_the_mask_returns_on_its_grid():
    coarse = reflectance((200, 1200))
    fine = coarse.repeat(3, 1).repeat(3, 2)
    fine[:, 301, 1000] = fine[:, :2, 5] = np.nan
    mask = tfcloud.predict_array(fine, FOUR, pixel_size=10)
    np.testing.assert_array_equal(mask == 255, np.isnan(fine[0]))
    assert (mask == tfcloud.predict_array(coarse, FOUR).repeat(3, 0).repeat(3, 1)).mean() > 0.995


@pytest.mark.parametrize(
    ("resolution", "shape"), [(None, (180, 216)), (20, (90, 108)), (100, (18, 22)), (5, (360, 432))]
)
def test_resolution_picks_the_grid(tmp_path, resolution, shape):
    (result,) = tfcloud.predict(
        write_safe(tmp_path), tmp_path / "out", resolution=resolution, probabilities=True
    )
    with rasterio.open(result.mask) as file:
        assert (file.shape, file.res, file.bounds.left) == (shape, (resolution or 10,) * 2, 500_000)
        assert (file.read(1) == 255).sum() == shape[0] * (180 // (resolution or 10))
    assert read(result.files[1]).shape == (3, *shape)


@pytest.mark.parametrize("pixel_size", [30, 13])
def test_the_height_of_strips_changes_nothing(monkeypatch, pixel_size):
    image = reflectance()
    image[:, 40:43, :50] = np.nan
    whole = tfcloud.predict_array(image, FOUR, pixel_size=pixel_size, probabilities=True)
    monkeypatch.setattr(engine, "STRIP_PIXELS", 7 * 112)
    np.testing.assert_equal(
        tfcloud.predict_array(image, FOUR, pixel_size=pixel_size, probabilities=True), whole
    )
    np.testing.assert_array_equal(whole[0] == 255, np.isnan(image[0]))


def test_empty_tiles_are_skipped(monkeypatch):
    image, seen = np.full((4, 300, 5000), np.nan, np.float32), []
    image[:, :96, :112] = reflectance()
    original = networks.CompiledNetwork.logits
    monkeypatch.setattr(
        networks.CompiledNetwork,
        "logits",
        lambda self, tile, metres: seen.append(tile[0].size) or original(self, tile, metres),
    )
    assert (tfcloud.predict_array(image, FOUR) != 255).sum() == 96 * 112
    assert sum(seen) < 0.05 * image[0].size


@given(st.integers(0, 99), st.floats(0, 1), st.sampled_from([[1], [1, 2], [0, 3]]))
def test_the_decision_rule(seed, threshold, cloud):
    chances = np.random.default_rng(seed).dirichlet([1] * 4, (6, 7)).transpose(2, 0, 1)
    allowed = np.isin(range(4), cloud)[:, None, None] == (chances[cloud].sum(0) >= threshold)
    np.testing.assert_array_equal(decide(chances, cloud, threshold), (chances * allowed).argmax(0))


@given(st.integers(0, 99), st.integers(1, 500), st.integers(1, 30), st.sampled_from([(30, 30), (20, 45)]))
def test_buffering_in_strips_equals_a_distance_transform(seed, metres, rows, pixel):
    mask = (
        np.random.default_rng(seed)
        .choice([0, 1, 2, 255], (40, 37), p=[0.9, 0.01, 0.02, 0.07])
        .astype(np.uint8)
    )
    mask[0, :2] = 1, 2
    expected = mask.copy()
    for number in (1, 2):
        expected[(ndimage.distance_transform_edt(mask != number, pixel) <= metres) & (expected == 0)] = number
    roles = Roles(("clear", "cloud", "shadow"), (1,), (2,))
    strips = (mask[top : top + rows] for top in range(0, 40, rows))
    np.testing.assert_array_equal(
        np.vstack(list(buffered(strips, Grid(40, 37, metres=pixel), metres, roles))), expected
    )


def test_a_failed_input_gets_one_line_and_no_file_and_the_others_are_done(tmp_path):
    good, cut = write_stack(tmp_path / "good.tif"), write_stack(tmp_path / "cut.tif")
    cut.write_bytes(cut.read_bytes()[:9000])
    (tmp_path / "login.tar").write_text("<!DOCTYPE html><html>Sign in</html>")
    counts = write_raster(tmp_path / "counts.tif", reflectance() * 1e4, names=FOUR)
    result = cli(
        "predict", cut, tmp_path / "login.tar", tmp_path / "absent", counts, good, "-o", tmp_path / "out"
    )
    assert result.exit_code == 1
    lines = sorted(result.stderr.splitlines())
    expected = [
        ("absent", "no such file"),
        ("counts.tif", "too high"),
        ("cut.tif", "damaged"),
        ("login.tar", "web page"),
    ]
    for line, words in zip(lines, expected, strict=True):
        assert all(word in line for word in words)
    assert visible(tmp_path / "out") == ["cloud_cover.csv", "good_mask.tif"]


def test_a_scene_is_skipped_only_if_input_model_and_options_are_the_same(tmp_path, run):
    path, out = write_stack(tmp_path / "a.tif"), tmp_path / "out"

    def skipped(**options):
        return tfcloud.predict(path, out, **options)[0].skipped

    assert [skipped(), skipped(), skipped(quicklook=True), skipped(), skipped(threshold=0.4)] == [
        0,
        1,
        0,
        1,
        0,
    ]
    assert visible(out) == ["a_mask.tif", "cloud_cover.csv"], "the quick-look of the old mask is gone"
    assert [skipped(model=run), skipped(model=run)] == [False, True]
    write_stack(path, seed=1)
    assert not skipped(model=run)
    (out / "a_mask.tif").write_bytes(b"damaged")
    assert not skipped(model=run)
    assert [row["scene"] for row in cover(out)] == ["a"]


def test_inputs_with_one_name_and_the_users_own_files_are_never_overwritten(tmp_path):
    first, second = (write_stack(tmp_path / f"in{seed}" / "a.tif", seed=seed) for seed in range(2))
    mine = write_raster(tmp_path / "out" / "a_mask.tif", np.full((2, 2), 7, np.uint8))
    results = tfcloud.predict([first, second], tmp_path / "out")
    assert (read(mine) == 7).all()
    for seed, result in enumerate(results):
        np.testing.assert_array_equal(read(result.mask), tfcloud.predict_array(reflectance(seed=seed), FOUR))
    assert tfcloud.predict(second, tmp_path / "out", threshold=0.6)[0].mask == results[1].mask


def test_masks_written_among_the_inputs_are_not_taken_for_inputs(tmp_path):
    write_landsat(tmp_path)
    write_stack(tmp_path / "stack.tif")
    tfcloud.predict(tmp_path, tmp_path, probabilities=True)
    assert [result.skipped for result in tfcloud.predict(tmp_path, tmp_path)] == [True, True]


def test_names_stay_text_and_inside_the_folder(tmp_path):
    write_stack(tmp_path / "in" / "=1+1.tif")
    mtl = next(write_landsat(tmp_path / "in" / "product").glob("*MTL.txt"))
    mtl.write_text(mtl.read_text().replace(f'ID = "{L8_ID}"', 'ID = "../../escape"'))
    results = tfcloud.predict(tmp_path / "in", tmp_path / "out")
    assert {result.mask.parent for result in results} == {tmp_path / "out"}
    assert cover(tmp_path / "out")[0]["scene"] == "'=1+1"


def test_a_damaged_or_newer_model_says_so_once(tmp_path, labelled):
    model = shutil.copytree(find_model(None), tmp_path / "model")
    (model / "compiled.bin").write_bytes(b"cut")
    (line,) = cli(
        "predict", labelled / "images", "-o", tmp_path / "out", "--model", model
    ).stderr.splitlines()
    assert "compiled.bin: missing or damaged" in line
    (model / "card.json").write_text(json.dumps({"format_version": 3}))
    assert "newer tfcloud" in cli("inspect", model).stderr


def test_inspect_describes_products_and_models(tmp_path):
    (scene,) = json.loads(cli("inspect", write_landsat(tmp_path), "--json").stdout)["scenes"]
    assert (scene["name"], scene["width"], scene["pixel_metres"], scene["level"]) == (L8_ID, 112, 30, "L1TP")
    assert "optional_bands: [swir16]" in cli("inspect", "sparcs").stdout


def test_the_first_tiles_of_a_process_may_come_from_many_threads_at_once():
    code = (
        "import numpy, sys, tfcloud; sys.setswitchinterval(1e-6); "
        "print(tfcloud.predict_array(numpy.full((4, 16, 9000), 0.5), model='sparcs', threads=8).shape)"
    )
    assert process("-c", code, command=[sys.executable]).stdout == "(16, 9000)\n"


@pytest.mark.parametrize("metres", [-90, float("nan")])
def test_an_array_refuses_a_buffer_that_is_no_distance(metres):
    with pytest.raises(tfcloud.TfcloudError, match="distance in metres"):
        tfcloud.predict_array(np.full((4, 32, 32), 0.1, np.float32), buffer=metres)
