"""What a release wrote must open, whole, in every later one. Mend the code here, never the archive."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from pydantic import create_model

import tfcloud
from tests.formats.make_archive import begin
from tests.generated import reflectance, sky
from tfcloud.models.card import KERAS, SUPERSEDED, find_model, read_card, verified
from tfcloud.models.storage import load_model
from tfcloud.recipes import schema
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.records.build import records_settings
from tfcloud.records.manifest import read_manifest
from tfcloud.runtime.files import OWNER_FILE, digest
from tfcloud.training.pipeline import Pipeline
from tfcloud.training.selection import DataSet, select


@pytest.fixture(params=["version-1", "version-1-later-keys", "version-2"])
def stored(request, tmp_path):
    shutil.unpack_archive(Path(__file__).with_name(f"{request.param}.tar.xz"), tmp_path)
    return tmp_path


def document(path):
    return json.loads(path.read_bytes())


def part_like(found, written):
    """`found`, without the keys that later releases have added."""
    if isinstance(written, dict):
        return {key: part_like(found[key], value) for key, value in written.items()}
    if isinstance(written, list):
        return [part_like(*pair) for pair in zip(found, written, strict=True)]
    return found


def test_manifest_and_card_lose_nothing(stored):
    for found, path in (
        (read_manifest(stored / "records"), "records/manifest.json"),
        (read_card(stored / "run" / "model"), "run/model/card.json"),
    ):
        written = document(stored / path)
        assert part_like(found.model_dump(mode="json"), written) == written
    assert tfcloud.inspect(stored / "records")["tiles"] == {"train": 1, "validation": 1}
    assert tfcloud.inspect(stored / "run")["backbone"] == document(stored / path)["backbone"]


def test_records_give_their_pixels_and_still_belong_to_their_recipe(stored):
    manifest = read_manifest(stored / "records")
    images, labels, _ = next(
        iter(Pipeline(select([DataSet(stored / "records", manifest)], manifest.recipe), 1).validation(1))
    )
    np.testing.assert_allclose(images[0], reflectance((32, 32), 1).transpose(1, 2, 0), atol=3e-5)
    np.testing.assert_array_equal(labels[0], sky((32, 32), 1)[0])
    assert digest(records_settings(manifest.recipe)) == document(stored / "records" / OWNER_FILE)["recipe"]


def test_a_model_gives_the_same_answer_compiled_and_in_keras(stored):
    folder = stored / "run" / "model"
    with np.load(stored / "answer.npz") as answer:
        image, expected = answer["image"], answer["probabilities"]
    _, compiled = tfcloud.predict_array(image, model=folder, probabilities=True, exact=True)
    np.testing.assert_allclose(compiled, expected, atol=1e-4)
    in_keras = load_model(folder, read_card(folder))(image.transpose(1, 2, 0)[None]).numpy()[0]
    np.testing.assert_allclose(in_keras.transpose(2, 0, 1)[:, :, 3:], expected[:, :, 3:], atol=1e-4)


@pytest.mark.parametrize("name", ["run", "fine-tuning"])
def test_a_stopped_run_ends_as_its_own_release_would_have_ended_it(stored, name):
    first_epoch = read_card(stored / "run" / "model").history
    if name == "run":  # a checkpoint may be all that a run has saved
        shutil.rmtree(stored / "run" / "model")
    model = tfcloud.fit(stored / "records", stored / name, init=stored / "run" if name != "run" else None)
    history, unbroken = read_card(model).history, document(stored / "histories.json")[name]
    assert name != "run" or history[:1] == first_epoch
    # In training, `multisensor` is told a random pixel size, and a release may draw other numbers.
    for key, tolerance in (("loss", 3e-3), ("validation_loss", 3e-4), ("learning_rate", 3e-4)):
        assert [row[key] for row in history] == pytest.approx([row[key] for row in unbroken], rel=tolerance)


def test_the_models_that_released_runs_began_from_keep_their_identity():
    assert read_card(SUPERSEDED).identity == "bdc6aa6b83c63ade"
    assert read_card(find_model("sparcs")).identity == "1368e7fdd341402b"
    for folder in (SUPERSEDED, find_model("sparcs")):
        verified(folder, read_card(folder), KERAS)


@pytest.mark.parametrize("stored", ["version-1"], indirect=True)
def test_a_run_begun_from_an_earlier_bundled_model_carries_on_with_it(stored):
    records = stored / "records"
    unbroken = read_card(begin(stored, "mending", init=SUPERSEDED))
    shutil.rmtree(stored / "mending" / "initial-model")  # that release kept no copy
    resumed = read_card(tfcloud.fit(records, stored / "mending", init="sparcs"))
    assert [row["loss"] for row in resumed.history] == pytest.approx(
        [row["loss"] for row in unbroken.history], rel=3e-4
    )


def test_a_key_added_later_counts_only_when_it_is_used():
    section = create_model("Renamed", __base__=schema.Tiling, later=(float, 0))
    later = create_model("AlsoRenamed", __base__=schema.Recipe, tiling=(section, section()))
    now = lasting_dump(schema.Recipe(bands=["red"]))
    assert lasting_dump(later(bands=["red"])) == now
    assert lasting_dump(later(bands=["red"], tiling={"later": 1}))["tiling"] == now["tiling"] | {"later": 1}
