import json
import logging
import shutil
from datetime import datetime

import numpy as np
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tensorboard.plugins.hparams.metadata import parse_session_start_info_plugin_data

import tfcloud
from tests.generated import FOUR, read, reflectance, sky, write_labelled
from tests.recipes.test_recipes import STUDY
from tests.support import TINY, cli
from tfcloud.backend import tf
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputsFailed, RecipeError, StoreError, TfcloudError
from tfcloud.models.card import find_model, read_card
from tfcloud.models.storage import load_model
from tfcloud.prediction.backends import CompiledNetwork, KerasNetwork
from tfcloud.training import devices
from tfcloud.training.loop import Loop

ONE_STEP = {"epochs": 1, "steps_per_epoch": 1}


def test_a_trained_model_masks_an_unseen_scene_and_is_its_best_epoch(run):
    card = read_card(run / "model")
    assert card.scores == max(card.history, key=lambda row: row["validation_mean_iou"])
    image = reflectance(seed=50)
    image[:, :, :30] = np.nan
    mask = tfcloud.predict_array(image, model=run)
    assert (mask[:, :30] == 255).all()
    assert (mask == sky(seed=50)[0])[:, 30:].mean() > 0.93
    assert (mask[:, 30:33] > sky(seed=50)[0][:, 30:33]).mean() < 0.05, "no false cloud along the edge"


def test_tensorboard_has_both_splits(run):
    shared = {"loss", "pixel_accuracy", "mean_iou", "iou/clear", "iou/cloud", "image_label_prediction"}
    for split, own in (("train", {"learning_rate", "tiles_per_second", "step_loss"}), ("validation", set())):
        events = EventAccumulator(str(run / "logs" / split)).Reload()
        assert set(events.Tags()["tensors"]) == shared | own
        assert [event.step for event in events.Tensors("loss")] == [1, 2, 3]


def test_tensorboard_has_the_loss_within_an_epoch_the_graph_and_the_hyperparameters(run):
    train, whole = (EventAccumulator(str(run / "logs" / part)).Reload() for part in ("train", ""))
    assert [event.step for event in train.Tensors("step_loss")] == [1, *range(10, 91, 10)]
    last = np.mean([tf.make_ndarray(event.tensor_proto) for event in train.Tensors("step_loss")[-3:]])
    assert last == pytest.approx(read_card(run / "model").history[-1]["loss"], rel=0.1)
    assert "DepthwiseConv2dNative" in {node.op for node in train.Graph().node}
    (content,) = whole.PluginTagToContent("hparams").values()
    settings = parse_session_start_info_plugin_data(content).hparams
    assert settings["training.learning_rate"].number_value == 0.003
    assert settings["network.backbone"].string_value == "compact"


@pytest.mark.usefixtures("shallow")
def test_a_run_stops_early_stays_stopped_and_carries_on_with_more_patience(records, tmp_path, monkeypatch):
    scores = [0.5, 0.7, 0.6, 0.7, 0.8, 0.1]
    monkeypatch.setattr(Loop, "_validate", lambda _, epoch: {"validation_mean_iou": scores[epoch - 1]})

    def epochs(patience):
        overrides = {"training.patience": patience}
        card = read_card(tfcloud.fit(records, tmp_path, epochs=6, steps_per_epoch=1, overrides=overrides))
        return len(card.history), card.scores["epoch"]

    assert [epochs(2), epochs(2), epochs(3)] == [(4, 2), (4, 2), (6, 5)]


def test_xception65_overfits_a_tiny_batch_and_its_compiled_copy_agrees(tmp_path):
    bands = ["red", "lwir11"]
    (tmp_path / "x.yaml").write_text(
        f"bands: {bands}\ntiling: {{size: 64}}\nprediction: {{tile: 64, margin: 8}}"
    )
    still = {"gamma": 0, "rotation": "none", "mean_filter": 0, "noise": 0, "noise_kelvin": 0, "flips": False}
    overrides = {"split.validation": 0, "augmentation": still, "training.batch_size": 2}
    write_labelled(tmp_path / "in", 2, (64, 64), bands)
    tfcloud.build_records(tmp_path / "in", tmp_path / "r", config=tmp_path / "x.yaml", overrides=overrides)
    folder = tfcloud.fit(tmp_path / "r", tmp_path / "run", epochs=2, steps_per_epoch=20, learning_rate=1e-3)
    card = read_card(folder)
    assert card.backbone == "xception65"
    assert card.history[-1]["pixel_accuracy"] > 0.95
    tile = reflectance((64, 64), 0, bands)
    compiled = CompiledNetwork(folder, card, 1, exact=True).logits(tile)
    np.testing.assert_allclose(compiled, KerasNetwork(folder, card).logits(tile), atol=0.01, rtol=1e-3)
    assert tfcloud.predict_array(reflectance((70, 41), 0, bands), model=folder).shape == (70, 41)


@pytest.mark.usefixtures("shallow")
@pytest.mark.parametrize("name", STUDY)
def test_each_modis_recipe_goes_from_granules_to_a_mask(tmp_path, season, name):
    tfcloud.build_records(season, tmp_path / "r", config=name, overrides=TINY)
    model = tfcloud.fit(tmp_path / "r", tmp_path / "run")
    day, night = (next(season.glob(f"MOD021KM.A2020{day}*")) for day in (183, 191))
    (result,) = tfcloud.predict(day, tmp_path / "out", model=model)
    assert set(np.unique(read(result.mask))) <= {*range(len(read_card(model).classes)), 255}
    assert result.no_data_percent == 0
    if name in ("P-B4", "M-B9", "M-B36"):
        assert tfcloud.predict(night, tmp_path / "out", model=model)[0].no_data_percent == 0
    else:
        with pytest.raises(InputsFailed, match="taken at night"):
            tfcloud.predict(night, tmp_path / "out", model=model)


@pytest.mark.usefixtures("shallow")
def test_records_of_36_bands_train_a_subset_by_the_published_procedure(tmp_path):
    SyntheticGranule(datetime(2020, 7, 1), rows=40, columns=200).write(tmp_path / "in")
    tfcloud.build_records(
        tmp_path / "in", tmp_path / "r", config="P-B36", overrides={**TINY, "published": True}
    )
    model = tfcloud.fit(tmp_path / "r", tmp_path / "run", config="P-B4", backbone="compact", **ONE_STEP)
    assert read_card(model).bands == ["modis28", "modis29", "modis30", "lwir11"]
    with pytest.raises(RecipeError, match="classes"):
        tfcloud.fit(tmp_path / "r", tmp_path / "other", config="M-B3")


def test_init_carries_a_model_onto_other_bands_and_classes(tmp_path, recipe):
    bands = ["lwir11", *FOUR[::-1]]
    write_labelled(tmp_path / "in", 1, bands=bands)
    tfcloud.build_records(tmp_path / "in", tmp_path / "r", config=recipe, overrides={"bands": bands})
    folder = tfcloud.fit(tmp_path / "r", tmp_path / "run", init="sparcs", learning_rate=1e-9, **ONE_STEP)
    old = load_model(find_model("sparcs"), read_card(find_model("sparcs")))(
        reflectance().transpose(1, 2, 0)[None]
    ).numpy()
    new = load_model(folder, read_card(folder))(reflectance(bands=bands).transpose(1, 2, 0)[None]).numpy()
    np.testing.assert_allclose(new, old[..., :2] / old[..., :2].sum(-1, keepdims=True), atol=2e-3)


def test_a_loss_that_turns_nan_ends_in_a_message(tmp_path, records):
    with pytest.raises(TfcloudError, match="became NaN"):
        tfcloud.fit(records, tmp_path, learning_rate=1e30)
    assert not (tmp_path / "model").exists()


def test_float16_trains_with_a_scaled_loss(tmp_path, records):
    model = tfcloud.fit(
        records, tmp_path, epochs=2, steps_per_epoch=4, overrides={"training.precision": "mixed_float16"}
    )
    first, second = (row["loss"] for row in read_card(model).history)
    assert second < first


def test_damaged_and_newer_records_say_so(tmp_path, records):
    copy = shutil.copytree(records, tmp_path / "records")
    for shard in copy.glob("*.tfrecord"):
        with shard.open("rb+") as file:
            file.seek(5000)
            file.write(b"damage")
    with pytest.raises(StoreError, match=r"shard-\w+\.tfrecord is damaged"):
        tfcloud.fit(copy, tmp_path / "run")
    shard.write_bytes(b"")
    with pytest.raises(StoreError, match=f"{shard.name}: missing or damaged"):
        tfcloud.fit(copy, tmp_path / "run")
    (copy / "manifest.json").write_text(json.dumps({"format_version": 3}))
    assert "newer tfcloud" in cli("fit", copy, "-o", tmp_path / "run").stderr


def test_another_runs_folder_is_refused(records, run):
    with pytest.raises(StoreError, match="different settings"):
        tfcloud.fit(records, run, learning_rate=0.5)
    with pytest.raises(StoreError, match="build-records"):
        tfcloud.fit(records, records)


def test_an_unusable_card_is_reported(monkeypatch, caplog):
    monkeypatch.setattr(devices, "nvidia_card_present", lambda: True)
    monkeypatch.setattr(tf.config, "list_physical_devices", lambda _: [])
    with caplog.at_level(logging.WARNING):
        assert devices.choose_devices("auto", 2).description == "CPU, 2 threads"
    assert "NVIDIA card" in caplog.text


def test_init_is_gentle_unless_told_otherwise(tmp_path, labelled):
    overrides = {"labels.values": {}, "tiling.size": 48, "tiling.overlap": 0, "tiling.pixel_sizes": [30]}
    tfcloud.build_records(labelled, tmp_path / "r", config="sparcs", overrides=overrides)
    training = read_card(tfcloud.fit(tmp_path / "r", tmp_path / "run", init="sparcs", **ONE_STEP)).recipe[
        "training"
    ]
    assert (training["learning_rate"], training["optimizer"], training["weight_decay"]) == (5e-5, "adam", 0)
