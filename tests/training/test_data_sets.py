"""Training on several folders of records, each with its own bands, classes and tile size."""

import shutil
from collections import Counter

import numpy as np
import pytest

import tfcloud
from tests.generated import FOUR, reflectance, write_labelled
from tests.support import cli
from tfcloud.errors import RecipeError, StoreError
from tfcloud.models.card import find_model, read_card
from tfcloud.models.storage import load_model
from tfcloud.prediction.backends import CompiledNetwork, KerasNetwork
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import Recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.training.pipeline import Pipeline
from tfcloud.training.preparing import for_fine_tuning
from tfcloud.training.selection import DataSet, select

ALL = [*FOUR, "lwir11"]
STILL = {"gamma": 0, "rotation": "none", "mean_filter": 0, "noise": 0, "noise_kelvin": 0, "flips": False}


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """Six tiles with a thermal band and no shadow class, and one larger tile with a shadow class."""
    work = tmp_path_factory.mktemp("data-sets")
    common = {"split": {"validation": 0}, "augmentation": STILL, "network": {"backbone": "multisensor"}}
    common["training"] = {"epochs": 1, "steps_per_epoch": 3, "precision": "float32", "learning_rate": 0.01}
    warm = Recipe(bands=["lwir11", "red", "blue"], tiling={"size": 32}, **common)
    shady = Recipe(bands=FOUR, classes=["clear", "cloud", "shadow"], tiling={"size": 48}, **common)
    tfcloud.build_records(write_labelled(work / "a", 6, (32, 32), warm.bands), work / "warm", config=warm)
    tfcloud.build_records(write_labelled(work / "b", 1, (48, 48)), work / "shady", config=shady)
    return [work / "warm", work / "shady"]


def selection(folders, **changes):
    data_sets = [DataSet(folder, read_manifest(folder)) for folder in folders]
    changes = {"bands": ALL, "optional_bands": ["green", "swir16", "lwir11"], **changes}
    return select(data_sets, load_recipe(data_sets[1].manifest.recipe, changes))


@pytest.mark.parametrize(("shares", "expected"), [([], 1 / 7), ([1, 3], 0.75)])
def test_each_is_drawn_by_its_share(folders, shares, expected):
    chosen = selection(folders, **{"training.shares": shares})
    counts = Counter(chosen.tiles["train"][number].data_set for number in chosen.training_pass())
    assert counts[1] / counts.total() == pytest.approx(expected, abs=0.02)


def test_bands_are_matched_by_name_and_clear_without_shadows_is_a_partial_label(folders):
    chosen = selection(folders)
    images, labels, metres = next(Pipeline(chosen, 2).training(0, 1, 7).as_numpy_iterator())
    warm = np.isnan(images[:, 0, 0, 1])
    assert warm.sum() == 6
    assert 20 <= np.nanmin(metres) < np.nanmax(metres) <= 45
    np.testing.assert_allclose(
        images[~warm][0, :, :, :4], reflectance((48, 48)).transpose(1, 2, 0), atol=1e-4
    )
    assert np.isnan(images[~warm][..., 4]).all()
    assert images[warm][:, :32, :32, 4].min() > 260
    assert set(np.unique(labels[warm][:, :32, :32])) == {1, chosen.recipe.roles.label([0, 2])}
    assert (labels[warm][:, 32:] == 255).all()
    assert 275 < chosen.bands[4].mean < 295


def test_what_cannot_be_combined_is_refused(folders, tmp_path):
    with pytest.raises(RecipeError, match="warm: lacks green"):
        selection(folders, optional_bands=["swir16", "lwir11"])
    with pytest.raises(RecipeError, match="3 numbers, for 2 folders"):
        selection(folders, **{"training.shares": [1, 1, 1]})
    held_out, recipe = {"split.scenes": {"test": ["scene0"]}}, read_manifest(folders[0]).recipe
    tfcloud.build_records(folders[0].with_name("a"), tmp_path, config=recipe, overrides=held_out)
    with pytest.raises(RecipeError, match="holds scene scene0 out"):
        tfcloud.fit([folders[0], tmp_path], tmp_path / "run")


@pytest.mark.parametrize("new_bands", [True, False])
def test_fine_tuning_may_keep_to_the_old_models_bands(new_bands):
    recipe = load_recipe("general", {"training.new_bands": new_bands})
    bands = for_fine_tuning(recipe, read_card(find_model("sparcs")), {}).bands
    assert bands == (recipe.bands if new_bands else FOUR)


def test_a_multisensor_model_from_both_and_a_run_that_outlives_it(folders, tmp_path):
    assert cli("fit", *folders, "-o", tmp_path / "run").exit_code == 0
    folder = find_model(tmp_path / "run")
    card = read_card(folder)
    assert (card.needed_bands, card.classes) == (["red", "blue"], ["clear", "cloud", "shadow"])
    tile = reflectance((32, 48), 0, card.bands)
    tile[0] = np.nan
    compiled, in_keras = CompiledNetwork(folder, card, 1, exact=True), KerasNetwork(folder, card)
    np.testing.assert_allclose(compiled.logits(tile, 900), in_keras.logits(tile, 900), atol=1e-3, rtol=1e-4)
    assert abs(compiled.logits(tile, 900) - compiled.logits(tile, 30)).max() > 0.01
    expected = load_model(folder, card)(tile.transpose(1, 2, 0)[None])

    # Records without the thermal band give a model without it, which answers as the old one did without it.
    options = {"init": folder, "learning_rate": 1e-9}
    tfcloud.fit(folders[1], tmp_path / "tuned", **options)
    shutil.rmtree(tmp_path / "run")
    tuned = tfcloud.fit(folders[1], tmp_path / "tuned", epochs=2, **options)
    assert len(read_card(tuned).history) == 2
    found = load_model(tuned, read_card(tuned))(reflectance((32, 48)).transpose(1, 2, 0)[None])
    np.testing.assert_allclose(found, expected, atol=1e-3)
    with pytest.raises(StoreError, match="`init`"):
        tfcloud.fit(folders[1], tmp_path / "tuned", init="sparcs", learning_rate=1e-9)
