"""Which files are one scene, whose labels are whose, and what the labels must say."""

import re
import shlex
import shutil

import numpy as np
import pytest
import rasterio
import rasterio.shutil

import tfcloud
from tests.generated import FOUR, reflectance, sky, write_raster, write_stack
from tests.support import cli, scene_of
from tfcloud.inputs.identity import identity_of
from tfcloud.models.card import CARD, find_model, read_card
from tfcloud.readers.l8biome import scene_table
from tfcloud.recipes.schema import Recipe

SMALL = (32, 32)
QUARTER = Recipe(bands=FOUR, tiling={"size": 32}, split={"test": 0.25})


def write_pair(image, label, seed, cloud=1):
    write_stack(image, SMALL, seed)
    write_raster(label, cloud * sky(SMALL, seed)[0].astype(np.uint8))


def labelled_cloud(metrics):
    return {scene["name"]: sum(scene["confusion_matrix"][1]) for scene in metrics["scenes"]}


@pytest.mark.parametrize(
    ("label", "folder"),
    [
        ("in/{}/label.tif", None),
        ("in/{}/image_mask.tif", None),
        ("in/{}/mask.tif", "in"),
        ("labels/{}/image.tif", "labels"),
        ("labels/{}/mask.tif", "labels"),
        ("labels/{}_mask.tif", "labels"),
        ("labels/{}_image.tif", "labels"),
    ],
)
def test_namesakes_are_different_scenes_with_their_own_labels(tmp_path, label, folder):
    for n in range(12):
        write_pair(tmp_path / "in" / f"roi{n}" / "image.tif", tmp_path / label.format(f"roi{n}"), n)
    options = {"config": QUARTER, "labels": folder and tmp_path / folder}
    manifest = tfcloud.build_records(tmp_path / "in", tmp_path / "records", **options)
    assert [len(names) for names in manifest.scenes.values()] == [7, 2, 3]
    expected = {f"roi{n}_image": sky(SMALL, n)[0].sum() for n in range(12)}
    for shard in manifest.shards:
        assert [cloud for _, cloud in shard.class_counts.values()] == [expected[shard.scene]]
    if label.endswith("label.tif"):
        assert labelled_cloud(tfcloud.evaluate(tmp_path / "in", tmp_path / "report", **options)) == expected


@pytest.fixture
def eight(tmp_path):
    for n in range(8):
        write_pair(tmp_path / "in" / "images" / f"s{n}.tif", tmp_path / "in" / "labels" / f"s{n}.tif", n)
    return tmp_path / "in"


def test_copies_are_one_scene_whatever_their_names(tmp_path, eight):
    before = tfcloud.build_records(eight, tmp_path / "before", config=QUARTER)
    for folder in eight.iterdir():
        shutil.copy(folder / "s0.tif", folder / "s0 - Copy.tif")
        rasterio.shutil.copy(folder / "s1.tif", folder / "renamed.tif", driver="COG")
    after = tfcloud.build_records(eight, tmp_path / "after", config=QUARTER)
    assert (after.scenes, after.class_counts) == (before.scenes, before.class_counts)
    assert len(tfcloud.evaluate(eight, tmp_path / "report", config=QUARTER)["scenes"]) == 8


def test_a_copy_with_other_labels_stays_in_its_originals_split(tmp_path, eight):
    before = tfcloud.build_records(eight, tmp_path / "before", config=QUARTER)
    shutil.copy(eight / "images" / f"{before.scenes['train'][0]}.tif", eight / "images" / "again.tif")
    write_raster(eight / "labels" / "again.tif", np.ones(SMALL, np.uint8))
    after = tfcloud.build_records(eight, tmp_path / "after", config=QUARTER)
    assert after.scenes == before.scenes
    assert after.class_counts["train"]["cloud"] == before.class_counts["train"]["cloud"] + 32 * 32


def test_large_scenes_that_are_mostly_empty_are_told_apart(tmp_path):
    identities = set()
    for seed in (0, 1, 0):
        image = np.full((4, 64, 900), np.nan, np.float32)
        image[:, :32, :32] = reflectance(SMALL, seed)
        with scene_of(write_raster(tmp_path / "a.tif", image, names=FOUR)) as scene:
            identities.add(identity_of(scene))
    assert len(identities) == 2


def test_a_model_knows_its_scenes_by_content(tmp_path, eight):
    manifest = tfcloud.build_records(eight, tmp_path / "records", config=QUARTER)
    model = shutil.copytree(find_model("sparcs"), tmp_path / "model")
    card = read_card(model).model_copy(update={"scenes": manifest.scenes, "identities": manifest.identities})
    (model / CARD).write_text(card.model_dump_json())
    trained, other = manifest.scenes["train"][0], tmp_path / "other"
    write_pair(other / "images" / f"{trained}.tif", other / "labels" / f"{trained}.tif", 99)
    for folder in ("images", "labels"):
        shutil.copy(eight / folder / f"{trained}.tif", other / folder / "renamed.tif")
    scenes = tfcloud.evaluate(other, tmp_path / "report", config=QUARTER, model=model)["scenes"]
    assert {scene["name"]: scene["used_in_training"] for scene in scenes} == {trained: False, "renamed": True}
    tested = tfcloud.evaluate(eight, tmp_path / "test", config=QUARTER, model=model, split="test")
    assert (list(labelled_cloud(tested)), tested["notes"][1:]) == (manifest.scenes["test"], [])


def test_groups_of_one_scene_still_give_test_scenes(tmp_path):
    for n, name in enumerate(list(scene_table())[::12]):
        write_pair(tmp_path / "images" / f"{name}.tif", tmp_path / "labels" / f"{name}.tif", n)
    assert len(tfcloud.build_records(tmp_path, tmp_path / "records", config=QUARTER).scenes["test"]) == 2


@pytest.mark.parametrize("command", ["build-records", "evaluate"])
@pytest.mark.parametrize("recipe", ["finetune", "own"])
def test_masks_of_0_and_255_need_255_to_be_mapped(tmp_path, command, recipe):
    write_pair(tmp_path / "in" / "a.tif", tmp_path / "in" / "a_mask.tif", 0, cloud=255)
    (tmp_path / "own.yaml").write_text(f"bands: {FOUR}")
    config = tmp_path / "own.yaml" if recipe == "own" else recipe
    arguments = [command, tmp_path / "in", "--config", config, "-o"]
    refused = cli(*arguments, tmp_path / "cloud")
    assert (refused.exit_code, "only 0 and 255" in refused.stderr) == (1, True)
    as_cloud, as_nothing = map(shlex.split, re.findall(r"--set '.*?'", refused.stderr))
    share = sky(SMALL)[0].mean()
    assert (
        f"{1 - share:.1%} clear, {share:.1%} cloud" in cli(*arguments, tmp_path / "cloud", *as_cloud).stdout
    )
    assert "100.0% clear" in cli(*arguments, tmp_path / "nothing", *as_nothing).stdout


@pytest.mark.parametrize("command", [tfcloud.build_records, tfcloud.evaluate])
def test_255_is_no_label_where_a_file_or_another_mask_says_so(tmp_path, command):
    for n in range(2):
        write_stack(tmp_path / "images" / f"{n}.tif", SMALL, n)
        write_raster(tmp_path / "labels" / f"{n}.tif", np.full(SMALL, 255 * n, np.uint8))
    with pytest.raises(tfcloud.TfcloudError, match="only 0 and 255"):
        command(tmp_path / "images", tmp_path / "out", config=QUARTER)
    sparse = np.resize(np.uint8([0, 255]), SMALL)
    write_raster(tmp_path / "labels" / "1.tif", sparse, nodata=255)
    command(tmp_path / "images", tmp_path / "out", config=QUARTER)
    write_raster(tmp_path / "labels" / "1.tif", sparse)
    write_raster(tmp_path / "labels" / "0.tif", sparse | 1)
    command(tmp_path / "images", tmp_path / "out", config=QUARTER)


@pytest.mark.parametrize("where", ["masks", "beside", "moved aside"])
def test_an_edited_mask_is_what_is_trained_on(tmp_path, where):
    images = [write_stack(tmp_path / "in" / site / "a.tif", SMALL, n) for n, site in enumerate("xy")]
    masks = images[1].parent if where == "beside" else tmp_path / "masks"
    for image in images[where == "beside" :]:  # one by one, so that only the first gets the plain name
        mask = tfcloud.predict(image, masks)[0].mask
    if where == "moved aside":  # as release 0.2.0 did
        mask = shutil.copy(mask, mask.with_name(mask.name.replace("_mask", "-edited-0123abcd_mask")))
    with rasterio.open(mask, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.write(np.full(SMALL, 2, np.uint8), 1)
    tfcloud.predict(images[1], masks, threshold=0.3)
    labels = None if where == "beside" else masks
    manifest = tfcloud.build_records(tmp_path / "in", tmp_path / "records", labels=labels, config="finetune")
    shadow = {shard.scene: shard.class_counts["train"][2] for shard in manifest.shards}
    assert shadow["y_a"] == 32 * 32 > shadow.get("x_a", 0)
