import csv
import json
import shutil

import pytest
import yaml

import tfcloud
from tests.generated import write_biome_scene
from tests.support import TINY, cli, settings, visible
from tfcloud.experiments.comparison import RunScores, write_comparison
from tfcloud.models.card import CARD, read_card
from tfcloud.readers.l8biome import scene_table
from tfcloud.records.manifest import read_manifest

BIOMES = sorted({biome for biome, _ in scene_table().values()})
MINIATURE = {**TINY, "training.steps_per_epoch": 1, "training.batch_size": 2, "split.validation": 0}


pytestmark = pytest.mark.usefixtures("shallow")


@pytest.fixture
def one_training_for_each_shape(monkeypatch):
    """For tests of what each run is given. One with an earlier run's bands and classes takes its weights."""
    from tfcloud.training import session

    trained, train = {}, session.train

    def train_or_copy(selection, folder, card, *others):
        first = trained.setdefault((*card.bands, *card.classes), folder / "model")
        if first == folder / "model":
            return train(selection, folder, card, *others)
        weights = read_card(first).model_dump(include={"sha256", "scores", "history"})
        copy = shutil.copytree(first, folder / "model")
        return (copy / CARD).write_text(card.model_copy(update=weights).model_dump_json())

    monkeypatch.setattr(session, "train", train_or_copy)


@pytest.fixture(scope="module")
def biome(tmp_path_factory):
    """Two scenes of each biome, one of them packed as the USGS sends it."""
    folder = tmp_path_factory.mktemp("biome")
    for seed, name in enumerate(list(scene_table())[::6]):
        write_biome_scene(folder / name, name, seed)
        if seed % 2:
            shutil.make_archive(folder / name, "gztar", folder / name)
            shutil.rmtree(folder / name)
    return folder


def table(folder):
    with (folder / "results.csv").open(encoding="utf-8") as file:
        return {(row["run"], row["test_metres"], row["group"]): row for row in csv.DictReader(file)}


def cards(folder):
    return {(card := read_card(run / "model")).name: card for run in (folder / "runs").iterdir()}


@pytest.mark.usefixtures("one_training_for_each_shape")
def test_landscapes_trains_on_the_right_scenes(tmp_path, biome):
    tfcloud.experiment("biome-landscapes", biome, tmp_path, overrides=MINIATURE)
    trained = cards(tmp_path)
    expected = {name: [name] for name in BIOMES} | {"mixed": BIOMES}
    expected |= {f"mixed without {name}": [other for other in BIOMES if other != name] for name in BIOMES}
    assert {
        name: sorted(scene_table()[s][0] for s in card.scenes["train"]) for name, card in trained.items()
    } == expected
    (test,) = {tuple(card.scenes["test"]) for card in trained.values()}
    assert len(test) == 8
    assert not set(test) & set(trained["mixed"].scenes["train"])
    assert len(visible(tmp_path / "records")) == 1
    row = table(tmp_path)["mixed without snow_ice", "", "snow_ice"]
    assert (row["published_mean"], 0 <= float(row["mean"]) <= 1) == ("0.669", True)


@pytest.mark.usefixtures("one_training_for_each_shape")
def test_resolution_tests_two_models_at_four_sizes(tmp_path, biome):
    tfcloud.experiment("biome-resolution", biome, tmp_path, overrides=MINIATURE)
    assert {name: card.pixel_sizes for name, card in cards(tmp_path).items()} == {
        "trained at 30 m": [30],
        "trained at 240 m": [240],
    }
    assert len(visible(tmp_path / "tests")) == 8
    assert table(tmp_path)["trained at 240 m", "120.0", "all"]["published_mean"] == "0.918"


def test_bands_lists_first_then_runs_then_has_nothing_left_to_do(tmp_path, biome):
    command = ["experiment", "BIOME-BANDS", biome, "-o", tmp_path / "out", *settings(MINIATURE)]
    assert "5 runs; disk needed" in cli(*command, "--dry-run").stdout
    assert not (tmp_path / "out").exists()
    first = cli(*command)
    assert sorted(len(card.bands) for card in cards(tmp_path / "out").values()) == [1, 3, 4, 7, 8]
    page = (tmp_path / "out" / "report.html").read_text()
    assert "0.933 ± 0.132" in page
    assert "training.steps_per_epoch = 1" in page
    models = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("model.keras")}
    assert cli(*command).stdout == first.stdout
    assert models == {path: path.stat().st_mtime_ns for path in tmp_path.rglob("model.keras")}
    assert not list(tmp_path.rglob("*.TIF"))


def test_modis_bands_shares_records_and_test_days(tmp_path, season):
    tfcloud.experiment("modis-bands", season, tmp_path, overrides=MINIATURE)
    trained = cards(tmp_path)
    assert (len(trained), len({tuple(card.scenes["test"]) for card in trained.values()})) == (8, 1)
    assert [len(read_manifest(folder).bands) for folder in (tmp_path / "records").iterdir()] == [36, 36]
    assert len(trained["M-B9"].scenes["train"]) == len(trained["M-B3"].scenes["train"]) + 1, (
        "the night granule"
    )
    assert table(tmp_path)["P-B36", "", "validation"]["published_mean"] == "0.9"


def test_a_section_in_an_experiment_changes_only_the_keys_that_it_names(tmp_path, labelled, recipe):
    design = {
        "recipe": str(recipe),
        "set": {"training": {"epochs": 1}, "tiling": {"count": 4}},
        "runs": {"short": {"training": {"steps_per_epoch": 1}}},
    }
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(design))
    tfcloud.experiment(tmp_path / "mine.yaml", labelled, tmp_path / "out")
    used = cards(tmp_path / "out")["short"].recipe
    assert [used["training"][key] for key in ("epochs", "steps_per_epoch", "learning_rate")] == [1, 1, 0.003]
    assert (used["tiling"]["count"], used["tiling"]["size"]) == (4, 48)


@pytest.mark.usefixtures("one_training_for_each_shape")
def test_seeds_repeat_a_run_on_the_same_records(tmp_path, labelled, recipe):
    design = {
        "recipe": str(recipe),
        "set": {"training.epochs": 1, "training.steps_per_epoch": 1},
        "runs": {"short": {}},
        "seeds": [4, 7, 4],
    }
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(design))
    printed = tfcloud.experiment(tmp_path / "mine.yaml", labelled, tmp_path / "out")
    first, second = (read_card(run / "model") for run in sorted((tmp_path / "out" / "runs").iterdir()))
    assert (first.recipe["seed"], second.recipe["seed"]) == (4, 7)
    assert first.scenes == second.scenes
    assert len(visible(tmp_path / "out" / "records")) == 1
    assert all(f"short, {title}" in printed for title in ("over 2 seeds", "seed 4", "seed 7"))


def test_repeated_runs_are_summed_up_by_mean_and_sample_deviation(tmp_path):
    def row(run, seed, accuracy):
        overall = dict.fromkeys(("pixel_accuracy", "mean_pixel_accuracy", "mean_iou"), accuracy)
        overall["iou"] = {"clear": accuracy, "cloud": None}
        return RunScores(run, None, {"all": {"mean": accuracy - 0.1, "std": 0.3}}, overall, seed=seed)

    rows = [row("a", 0, 0.7), row("a", 1, 0.8), row("a", 2, 0.9), row("b", 0, 0.2), row("b", 1, 0.2)]
    printed = write_comparison(tmp_path, "Seeds", [*rows, row("baseline", None, 0.5)], None, [])
    assert " ".join(printed.splitlines()[1].split()) == "a, over 3 seeds 0.700 ± 0.100 0.800 ± 0.100"
    a, b, *others = json.loads((tmp_path / "results.json").read_text())["rows"]
    assert (a["seeds"], b["seeds"], len(others)) == ([0, 1, 2], [0, 1], 6)
    assert [a["overall_std"]["mean_iou"], b["overall_std"]["mean_iou"]] == pytest.approx([0.1, 0])
    assert a["overall"]["iou"] == {"clear": pytest.approx(0.8), "cloud": None}
    with (tmp_path / "results.csv").open(encoding="utf-8") as file:
        assert [line["seed"] for line in csv.DictReader(file)] == ["all", "all", "0", "1", "2", "0", "1", ""]
    assert "0.700 ± 0.100" in (tmp_path / "report.html").read_text(encoding="utf-8")
