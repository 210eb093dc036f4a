import json
import re

import numpy as np
import pytest
import rasterio
from rasterio import warp
from scipy import ndimage
from sklearn import metrics as sk

import tfcloud
from tests.generated import CRS, NORTH, WEST, read, sky, write_biome_scene, write_raster, write_stack
from tests.support import cli
from tfcloud.errors import RecipeError, StoreError
from tfcloud.models.card import read_card
from tfcloud.readers.l8biome import scene_table


def test_scores_are_those_of_the_mask_that_predict_writes(tmp_path):
    shape = (1500, 150)
    image, truth = write_stack(tmp_path / "a.tif", shape), np.roll(sky(shape)[0], 2, 0).astype(np.uint8)
    truth[100:110], truth[900:940] = 2, 255
    write_raster(tmp_path / "a_labels.tif", truth)
    (result,) = tfcloud.predict(image, tmp_path / "masks", probabilities=True)
    metrics = tfcloud.evaluate(image, tmp_path / "out", config="finetune")
    mask, known, overall = read(result.mask), truth != 255, metrics["overall"]
    assert overall["confusion_matrix"] == sk.confusion_matrix(truth[known], mask[known]).tolist()
    assert overall["auc"] == pytest.approx(
        sk.roc_auc_score(truth[known] == 1, read(result.files[1])[1][known]), abs=2e-3
    )
    near = [ndimage.distance_transform_edt(~side) <= 2 for side in (truth == 1, known & (truth != 1))]
    assert overall["edge_accuracy"] == pytest.approx(
        ((mask == 1) == (truth == 1))[near[0] & near[1] & known].mean()
    )
    assert overall["kappa"] == pytest.approx(sk.cohen_kappa_score(truth[known], mask[known]))
    np.testing.assert_allclose(
        list(metrics["confusion"]["normalised"].values()),
        sk.confusion_matrix(truth[known], mask[known], normalize="true"),
    )
    assert (metrics["phase"], metrics["conditions"]) == (None, {})
    assert json.loads((tmp_path / "out" / "metrics.json").read_text()) == metrics
    two = tfcloud.evaluate(image, tmp_path / "two", config="finetune", cloud_only=True)
    assert two["overall"]["pixel_accuracy"] == metrics["cloud"]["pixel_accuracy"] > overall["pixel_accuracy"]
    assert tfcloud.evaluate(image, tmp_path / "out", config="finetune") == metrics
    with pytest.raises(StoreError, match="different options"):
        tfcloud.evaluate(image, tmp_path / "out", config="finetune", threshold=0.2)


def score_partial_labels(folder, values, *truths):
    for seed, truth in enumerate(truths):
        write_stack(folder / "images" / f"{seed}.tif", seed=seed)
        write_raster(folder / "labels" / f"{seed}.tif", truth.astype(np.uint8))
    masks = [read(result.mask) for result in tfcloud.predict(folder / "images", folder / "masks")]
    overrides = {"labels.values": values}
    return tfcloud.evaluate(folder / "images", folder / "out", config="finetune", overrides=overrides), masks


def test_a_partial_label_on_one_side_of_cloud_counts_in_cloud_scores(tmp_path):
    truth = np.array([np.roll(sky()[0], 5, 0), np.ones((96, 112))])  # the second has no partial label
    metrics, masks = score_partial_labels(tmp_path, {0: ["clear", "shadow"], 1: "cloud"}, *truth)
    mask = np.array(masks)
    overall = metrics["overall"]
    assert (
        overall["pixel_accuracy"] == overall["cloud_accuracy"] == pytest.approx(np.mean((mask == 1) == truth))
    )
    iou = pytest.approx(sk.jaccard_score(truth.ravel(), mask.ravel() == 1))
    assert overall["iou"] == {"clear": None, "cloud": iou, "shadow": None}
    assert overall["label_shares"]["clear or shadow"] == pytest.approx(1 - truth.mean())
    assert "clear or shadow" in (tmp_path / "out" / "report.html").read_text()


def test_a_partial_label_on_both_sides_counts_only_where_it_tells(tmp_path):
    partial, exact = np.zeros((96, 112)), 2 + np.roll(sky(seed=1)[0], 5, 0)
    partial[:20] = 1
    values = {0: ["clear", "cloud"], 1: "shadow", 2: "clear", 3: "cloud"}
    metrics, masks = score_partial_labels(tmp_path, values, partial, exact)
    first, second = metrics["scenes"]
    assert first["pixel_accuracy"] == pytest.approx(np.mean((masks[0] == 2) == (partial == 1)))
    assert first["cloud_accuracy"] == pytest.approx(np.mean(masks[0][:20] != 1))
    assert metrics["cloud"]["pixels"] == (20 + 96) * 112
    assert metrics["overall"]["iou"]["cloud"] == second["iou"]["cloud"] < 1


def test_groups_and_baselines(tmp_path):
    names = list(scene_table())[10:14]
    for seed, name in enumerate(names):
        write_biome_scene(tmp_path / "in", name, seed)
        all_clear = np.ones((64, 72), np.uint8)
        all_clear[:8] = 0
        write_raster(tmp_path / "fmask" / f"{name}_fmask.tif", all_clear)
    options = {"config": "L8-RGB", "baselines": [tmp_path / "fmask"]}
    with pytest.raises(RecipeError, match="`baseline_values`"):
        tfcloud.evaluate(tmp_path / "in", tmp_path / "out", **options)
    metrics = tfcloud.evaluate(tmp_path / "in", tmp_path / "out", baseline_values="fmask", **options)
    forest = [scene["pixel_accuracy"] for scene in metrics["scenes"] if scene["group"] == "forest"]
    assert list(metrics["groups"]) == ["barren", "forest", "all"]
    assert metrics["groups"]["forest"]["pixel_accuracy"] == pytest.approx(
        {"mean": np.mean(forest), "std": np.std(forest)}
    )
    assert metrics["baselines"]["Landsat QA (pre-collection ACCA)"]["overall"]["pixel_accuracy"] == 1
    fmask = metrics["baselines"][str(tmp_path / "fmask")]
    assert fmask["overall"]["pixels"] == fmask["model_on_same_pixels"]["pixels"] == 4 * 56 * 68
    assert fmask["overall"]["pixel_accuracy"] == pytest.approx(
        1 - np.mean([sky((64, 72), s)[0][8:, 4:] for s in range(4)])
    )


def test_split_test_scores_only_what_was_set_aside(tmp_path, labelled, recipe, run):
    everything = cli("evaluate", labelled, "--config", recipe, "--model", run, "-o", tmp_path / "all")
    assert "5 of the 6 scenes were used in training" in everything.stderr
    metrics = tfcloud.evaluate(labelled, tmp_path / "test", config=recipe, model=run, split="test")
    assert [scene["name"] for scene in metrics["scenes"]] == read_card(run / "model").scenes["test"]
    assert metrics["notes"] == []


def test_the_report_is_self_contained_and_names_stay_text(tmp_path):
    name = "=<img src=x onerror=alert(1)>"
    write_stack(tmp_path / "images" / f"{name}.tif")
    write_raster(tmp_path / "labels" / f"{name}.tif", sky()[0].astype(np.uint8))
    tfcloud.evaluate(tmp_path / "images", tmp_path / "out", labels=tmp_path / "labels", config="finetune")
    page = (tmp_path / "out" / "report.html").read_text()
    assert "&lt;img src=x" in page
    assert [source[:11] for source in re.findall(r"<\w+ [^>]*?(?:src|href)=\"?([^\">]*)", page)] == [
        "data:image/"
    ] * 5
    assert (tmp_path / "out" / "scenes.csv").read_text().splitlines()[1].startswith("'=<img")


def test_a_scene_without_georeferencing_can_be_given_its_pixel_size(tmp_path):
    image = write_stack(tmp_path / "a.tif", metres=None)
    write_raster(tmp_path / "a_labels.tif", sky()[0].astype(np.uint8), None)
    for size, pixels in ((None, 48 * 56), (15, 24 * 28)):
        metrics = tfcloud.evaluate(
            image, tmp_path / str(size), config="finetune", resolution=60, pixel_size=size
        )
        assert metrics["overall"]["pixels"] == pixels


def test_only_the_box_is_scored(tmp_path):
    for name, crs in (("a", CRS), ("elsewhere", "EPSG:32610")):
        write_stack(tmp_path / "in" / f"{name}.tif", crs=crs)
        write_raster(tmp_path / "in" / f"{name}_labels.tif", sky()[0].astype(np.uint8), crs=crs)
    (east,), _ = warp.transform(CRS, "EPSG:4326", [WEST + 30 * 40], [NORTH])
    command = ["evaluate", tmp_path / "in", "--config", "finetune", "-o", tmp_path / "out"]
    assert "scenes outside the box: 1" in cli(*command, "--bbox", f"10,40,{east},50").stderr
    matrix = json.loads((tmp_path / "out" / "metrics.json").read_text())["overall"]["confusion_matrix"]
    assert np.sum(matrix, axis=1)[:2].tolist() == np.bincount(sky()[0][:, :40].ravel()).tolist()
    assert "different --bbox" in cli(*command).stderr


def test_masks_of_a_model_with_other_classes_need_their_values_told(tmp_path, labelled):
    (result,) = tfcloud.predict(labelled / "images" / "scene0.tif", tmp_path / "masks")
    options = {"labels": labelled / "labels", "config": "finetune", "baselines": [tmp_path / "masks"]}
    metrics = tfcloud.evaluate(labelled / "images" / "scene0.tif", tmp_path / "same", **options)
    assert metrics["baselines"][str(tmp_path / "masks")]["overall"] == metrics["cloud"]
    with rasterio.open(result.mask, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.update_tags(CLASS_2="thick cloud")
    with pytest.raises(RecipeError, match="`baseline_values`"):
        tfcloud.evaluate(labelled / "images" / "scene0.tif", tmp_path / "other", **options)
