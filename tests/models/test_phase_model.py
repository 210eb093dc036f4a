"""The bundled model `phase`. The floors sit just under the figures in docs/model.md."""

import logging
from datetime import datetime

import pytest
from general_model.checks import ValidationSets
from make_phase_model import CREDITS, SHARES
from score_phase_model import on_abi, on_land, on_strips

import tfcloud
from tests.generated import write_landsat
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputsFailed
from tfcloud.models.card import find_model, read_card
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import Recipe


def test_it_was_made_by_its_recipe_and_says_what_its_labels_are():
    card = read_card(find_model("phase"))
    changes = {"training.shares": list(SHARES.values()), "credits": CREDITS, "split.validation": 0}
    assert Recipe(**card.recipe) == load_recipe("phase", changes)
    assert "not MOD06 or lidar" in card.credits


def test_its_scores(data):
    scores = dict(
        [*on_strips(data, "phase"), *on_land(ValidationSets(data), "phase"), *on_abi(data, "phase", 5)]
    )
    floors = {"Cloud, against MOD35": 0.92, "Phase, where the test decides": 0.98, "L8 Biome": 0.93}
    floors |= {"The worst plain image": 0.9, "ABI ice": 0.85, "ABI water": 0.65, "ABI clear": 0.5}
    assert {title: scores[title] for title in floors if scores[title] < floors[title]} == {}


def test_a_granule_gets_its_phase_and_the_message_names_the_labels(tmp_path, caplog):
    SyntheticGranule(datetime(2020, 7, 1), rows=40, columns=200).write(tmp_path / "in", ("021KM",))
    with caplog.at_level(logging.INFO, "tfcloud"):
        (result,) = tfcloud.predict(tmp_path / "in", tmp_path / "out", model="phase")
    assert 0 < result.cloud_percent < 100
    assert "learned phase from threshold tests" in caplog.text


def test_a_scene_without_8_5_micrometres_is_refused(tmp_path):
    with pytest.raises(InputsFailed, match=r"lacks the needed bands? .*modis29"):
        tfcloud.predict(write_landsat(tmp_path / "in"), tmp_path / "out", model="phase")


def test_a_night_granule_is_told_how_to_get_a_model(data, tmp_path):
    with pytest.raises(InputsFailed, match=r"taken at night.*mod06-infrared.*P-B4"):
        tfcloud.predict(next(data.glob("modis/a-train/val/MAC021S0*.0205.*")), tmp_path, model="phase")


def test_it_is_a_start_for_labels_from_mod06(tmp_path):
    SyntheticGranule(datetime(2020, 7, 1), rows=40, columns=200).write(tmp_path / "in")
    changes = {"labels.source": "mod06-optical", "split.validation": 0, "tiling": {"size": 32, "overlap": 0}}
    tfcloud.build_records(tmp_path / "in", tmp_path / "records", config="phase", overrides=changes)
    brief = {"epochs": 1, "steps_per_epoch": 1, "overrides": {"training.batch_size": 2}}
    card = read_card(tfcloud.fit(tmp_path / "records", tmp_path / "run", init="phase", **brief))
    assert (card.bands, card.recipe["training"]["learning_rate"]) == (load_recipe("phase").bands, 5e-5)
    assert card.recipe["labels"]["source"] == "mod06-optical"
