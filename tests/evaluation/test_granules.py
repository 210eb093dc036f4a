"""Scores of MODIS granules: phase, its baseline, and the conditions."""

import csv
from datetime import datetime
from xml.etree import ElementTree

import numpy as np
import pytest
from pyhdf.SD import SD
from sklearn import metrics as sk

import tfcloud
from tests.support import cli, scene_of, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.evaluation import counting
from tfcloud.labels.infrared_phase import infrared_phase
from tfcloud.models.card import find_model, read_card
from tfcloud.outputs.netcdf import read_netcdf
from tfcloud.prediction import engine
from tfcloud.recipes.loading import load_recipe


@pytest.fixture
def phase_model(monkeypatch):
    """A phase model's card, whose labels are the infrared test, and a known rule in place of its network."""

    recipe = load_recipe("P-B4", {"labels.source": "mod35-infrared", "bands": ["red", "lwir11"]})
    own = recipe.model_dump(include={"bands", "classes", "cloud_classes"})
    card = read_card(find_model("sparcs")).model_copy(
        update=own | {"optional_bands": [], "shadow_classes": [], "recipe": recipe.model_dump()}
    )

    class ByTemperature:
        any_size = True

        def logits(self, tile, _metres):
            return -np.abs(np.nan_to_num(tile[1]) - np.float32([294, 275, 262])[:, None, None])

    monkeypatch.setattr(engine, "load_network", lambda *_: (card, ByTemperature()))
    for module in ("evaluation.evaluate", "prediction.predict"):
        monkeypatch.setattr(f"tfcloud.{module}.read_card", lambda _: card)


def write(folder, products, day=1):
    granule = SyntheticGranule(datetime(2020, 7, day), "Aqua", rows=120, columns=900, seed=day)
    imagery = granule.write(folder, ("021KM", *products))[0]
    return granule, imagery


def answers(imagery, folder):
    """The model's mask, and the test's answer."""
    with scene_of(imagery) as scene:
        test = infrared_phase(*scene.read(["modis29", "lwir11"]))
    return read_netcdf(tfcloud.predict(imagery, folder, format="netcdf")[0].mask)[1], test


def test_against_the_infrared_test_it_is_no_rival(tmp_path, phase_model):
    granule, imagery = write(tmp_path / "in", ["35_L2"])
    mask, test = answers(imagery, tmp_path / "masks")
    cloud = granule.world.phase > 0
    metrics = tfcloud.evaluate(tmp_path / "in", tmp_path / "out")
    overall, phase, both = metrics["overall"], metrics["phase"], cloud & (mask > 0) & (test > 0)
    assert overall["cloud_accuracy"] == pytest.approx(np.mean(cloud == (mask > 0)))
    assert metrics["cloud"]["kappa"] == pytest.approx(sk.cohen_kappa_score(cloud.ravel(), mask.ravel() > 0))
    assert phase["confusion_matrix"] == sk.confusion_matrix(test[both], mask[both]).tolist()
    assert 0.5 < overall["phase_accuracy"] == phase["pixel_accuracy"] < 1
    assert (phase["infrared_test"], overall["kappa"]) == (None, None)
    undecided = np.bincount(mask[cloud & (test == 0)], minlength=3)
    assert metrics["confusion"]["pixels"]["water or ice"] == undecided.tolist()
    assert "threshold test" in metrics["notes"][0]
    (row,) = csv.DictReader((tmp_path / "out" / "scenes.csv").read_text().splitlines())
    assert float(row["phase_accuracy"]) == pytest.approx(phase["pixel_accuracy"])


def test_mod06_is_preferred_and_the_test_is_its_baseline(tmp_path, phase_model, monkeypatch):
    granule, imagery = write(tmp_path / "in", ["35_L2", "06_L2"])
    (mask, test), world = answers(imagery, tmp_path / "masks"), granule.world
    metrics = tfcloud.evaluate(tmp_path / "in", tmp_path / "out")
    assert metrics["label_source"] == "mod06-optical"
    labelled = (world.phase == 0) | (world.opacity >= 0.31)
    both, baseline = labelled & (world.phase > 0) & (mask > 0), metrics["phase"]["infrared_test"]
    assert 0.5 < baseline["decided_share"] == pytest.approx(np.mean(test[both] > 0))
    for key, answer, here in [
        ("overall", test, both & (test > 0)),
        ("model_on_same_pixels", mask, both & (test > 0)),
        ("model_where_undecided", mask, both & (test == 0)),
    ]:
        expected = sk.confusion_matrix(world.phase[here], answer[here], labels=[1, 2])
        assert baseline[key]["confusion_matrix"] == expected.tolist()
    view = granule.where.sensor_zenith
    for kind, name, here in [
        ("surface", "land", world.land & ~world.snow),
        ("surface", "snow or ice", world.snow),
        ("view_zenith", "30-45", (view > 30) & (view <= 45)),
    ]:
        found, here = metrics["conditions"][kind][name], here & labelled
        assert found["pixels"] == pytest.approx(here.sum(), rel=0.01)
        assert found["pixel_accuracy"] == pytest.approx(np.mean((mask == world.phase)[here]), abs=0.005)
    assert visible(tmp_path / "out" / "figures") == [
        f"{name}.svg" for name in ("accuracy", "conditions", "confusion", "roc", "training")
    ]
    for path in (tmp_path / "out" / "figures").iterdir():
        assert ElementTree.parse(path).getroot().tag.endswith("svg")
    written = (tmp_path / "out" / "metrics.json").read_text()
    monkeypatch.setattr(counting, "Masker", None)  # a second run has all that it needs in the saved counts
    assert "the infrared test decides" in cli("evaluate", tmp_path / "in", "-o", tmp_path / "out").stdout
    assert (tmp_path / "out" / "metrics.json").read_text() == written


def test_one_score_never_mixes_mod06_and_the_test(tmp_path, phase_model):
    write(tmp_path / "in", ["06_L2"])
    chosen = tfcloud.evaluate(tmp_path / "in", tmp_path / "a", overrides={"labels.source": "mod35-infrared"})
    write(tmp_path / "in", ["35_L2"], day=2)
    mixed = tfcloud.evaluate(tmp_path / "in", tmp_path / "b")
    assert chosen["label_source"] == mixed["label_source"] == "mod35-infrared"
    assert len(mixed["scenes"]) == 2


def test_conditions_on_a_real_strip_are_those_of_its_mod35(tmp_path, data, phase_model):
    imagery, labels = sorted((data / "modis/a-train/train").glob("*.0110.*"))
    card = engine.load_network()[0]
    card.optional_bands.append("red")  # so that it works at night
    conditions = tfcloud.evaluate([imagery, labels], tmp_path)["conditions"]
    byte = SD(str(labels)).select("Cloud_Mask")[:][0].view(np.uint8)
    assert conditions["light"]["day"]["pixels"] == pytest.approx(np.sum(byte & 8 > 0), abs=30)
    assert conditions["light"]["night"]["pixels"] == pytest.approx(np.sum(byte & 8 == 0), abs=30)
    assert conditions["surface"]["snow or ice"]["pixels"] == np.sum(byte & 32 == 0)
    night = conditions["light"]["night"]["cloud"]["confusion_matrix"]
    assert sum(night[1]) == pytest.approx(np.sum((byte & 8 == 0) & (byte & 4 == 0)), abs=30)
