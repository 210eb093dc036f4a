import re
import shutil

import numpy as np
import pytest

import tfcloud
from tests.generated import FOUR, read, reflectance, sky, write_labelled, write_raster
from tests.support import REPOSITORY, TINY
from tfcloud.backend import keras
from tfcloud.errors import RecipeError, StoreError
from tfcloud.models.card import read_card
from tfcloud.records.manifest import read_manifest

CLASSES = ["clear", "cloud"]


def test_the_example_of_the_docs_trains_a_model_that_predict_takes(records, labelled, tmp_path, monkeypatch):
    page = (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")
    code = re.search(r"## Plain Keras.*?```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "records").symlink_to(records)
    shutil.copytree(labelled / "images", tmp_path / "images")
    monkeypatch.chdir(tmp_path)
    keras.utils.set_random_seed(0)
    exec(code, names := {})
    assert max(names["history"].history["val_accuracy"]) > 0.9
    mask = read(tmp_path / "masks" / "scene0_mask.tif")
    assert (mask == sky((96, 112), 0)[0]).mean() > 0.9
    own = names["model"](reflectance((96, 112), 0).transpose(1, 2, 0)[None]).numpy()[0].argmax(axis=-1)
    assert (mask == own).mean() > 0.995
    assert read_card(tmp_path / "my-model").scenes == read_manifest(records).scenes


def test_each_epoch_is_new_and_validation_gives_every_tile_once(records):
    train = tfcloud.dataset(records, "train", batch_size=4)
    assert len(train) == 30
    first, second = (next(iter(train))[0].numpy() for _ in range(2))
    assert first.shape == (4, 48, 48, 4)
    assert not np.array_equal(first, second, equal_nan=True)
    manifest = read_manifest(records)
    batches = list(tfcloud.dataset(records, "validation", batch_size=5, bands=["swir16", "red"]))
    images, labels, weights = (np.concatenate(part) for part in zip(*batches, strict=True))
    assert len(images) == sum(tile.split == "validation" for s in manifest.shards for tile in s.tiles)
    assert images.shape[-1] == 2
    counts = (labels * weights[..., None]).sum(axis=(0, 1, 2))
    assert dict(zip(CLASSES, counts, strict=True)) == manifest.class_counts["validation"]


def test_unlabelled_and_partly_labelled_pixels_have_no_weight(tmp_path):
    write_labelled(tmp_path, 4, (32, 32))
    stored = np.tile(np.uint8([0, 1, 2, 3, 255, 0, 1, 2]), (32, 4))
    for path in (tmp_path / "labels").iterdir():
        write_raster(path, stored)
    values = {0: "clear", 1: "cloud", 2: "shadow", 3: ["clear", "shadow"], 255: None}
    overrides = TINY | {
        "labels.values": values,
        "split.validation": 0.25,
        "training.class_weights": {"shadow": 3},
    }
    tfcloud.build_records(tmp_path / "images", tmp_path / "r", config="finetune", overrides=overrides)
    ((_, labels, weights),) = tfcloud.dataset(tmp_path / "r", "validation")
    np.testing.assert_array_equal(weights[0], np.select([stored < 2, stored == 2], [1, 3], 0))
    np.testing.assert_array_equal(labels[0], stored[..., None] == np.arange(3))


def test_a_loaded_model_survives_a_keras_file_and_predicts_as_keras_does_at_any_pixel_size(tmp_path):
    tfcloud.load_model("general").save(tmp_path / "checkpoint.keras")
    model = keras.saving.load_model(tmp_path / "checkpoint.keras")
    model.get_layer("prepare").pixel_size = 500
    card = read_card(tfcloud.save_model(model, tmp_path / "mine"))
    assert (card.name, card.bfloat16, card.history) == ("mine", False, [])
    image = reflectance((64, 64), 0, card.bands)
    own = model(image.transpose(1, 2, 0)[None]).numpy()[0].transpose(2, 0, 1)
    for name, metres in ((tmp_path / "mine", 30), (tmp_path / "mine", 1000), ("general", 500)):
        options = {"model": name, "pixel_size": metres, "probabilities": True, "exact": True}
        np.testing.assert_allclose(tfcloud.predict_array(image, card.bands, **options)[1], own, atol=2e-3)


def test_what_would_go_wrong_in_silence_is_refused(records, tmp_path):
    with pytest.raises(RecipeError, match="own order: blue, green, red, swir16"):
        tfcloud.build_model(FOUR[::-1], CLASSES, "compact", records)
    with pytest.raises(RecipeError, match="the records have"):
        tfcloud.build_model(FOUR, CLASSES[::-1], "compact", records)
    with pytest.raises(RecipeError, match="train or validation"):
        tfcloud.dataset(records, "test")
    model = tfcloud.build_model(FOUR, ["clear", "water", "ice"], "compact")
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(StoreError, match="would be lost"):
        tfcloud.save_model(model, tmp_path)
    with pytest.raises(RecipeError, match="no layers added"):
        tfcloud.save_model(keras.Model(model.input, keras.layers.ReLU()(model.output)), tmp_path / "a")
    model.weights[0].assign(model.weights[0] * np.nan)
    with pytest.raises(RecipeError, match="NaN"):
        tfcloud.save_model(model, tmp_path / "a")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
