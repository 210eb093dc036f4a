import json
import shutil
import sys
import zipfile
from collections import Counter

import numpy as np
import pytest

from tests.generated import FOUR
from tests.support import process, scene_of
from tfcloud.backend import keras, tf
from tfcloud.errors import StoreError
from tfcloud.models.card import KERAS, checksum, find_model, read_card
from tfcloud.models.deeplab import PREPARE, build_network, preparation, with_precision
from tfcloud.models.layers import FusedBatchNormalization
from tfcloud.models.storage import load_model
from tfcloud.models.transfer import inherit_preparation
from tfcloud.prediction.backends import CompiledNetwork, KerasNetwork
from tfcloud.recipes.schema import Recipe


def build(bands, classes, precision="float32", **network):
    recipe = Recipe(bands=bands, network=network)
    return build_network(
        recipe.network, preparation(recipe, dict.fromkeys(bands, (275, 3))), classes, precision
    )


@pytest.mark.parametrize(
    ("bands", "classes", "stride", "rates"),
    [(10, 2, 16, {1, 2, 6, 12, 18}), (3, 3, 8, {1, 2, 4, 12, 24, 36})],
)
def test_xception65_is_the_published_network(bands, classes, stride, rates):
    model = build([f"modis{20 + number}" for number in range(bands)], classes, output_stride=stride)
    assert model.count_params() == 41_251_952 + 288 * bands + 257 * classes
    assert sum(np.prod(weight.shape) for weight in model.non_trainable_weights) == 202_800
    kinds = (keras.layers.BatchNormalization, keras.layers.DepthwiseConv2D, keras.layers.Conv2D)
    counts = Counter(kind for layer in model.layers for kind in kinds if isinstance(layer, kind))
    assert [counts[kind] for kind in kinds] == [146, 68, 79]
    assert {layer.dilation_rate[0] for layer in model.layers if isinstance(layer, kinds[1])} == rates
    assert model(np.zeros((1, 32, 48, bands), np.float32)).shape == (1, 32, 48, classes)


@pytest.mark.parametrize("stride", [8, 16])
def test_compact_gives_probabilities_for_every_pixel_even_without_data(stride):
    image = np.random.default_rng(0).random((2, 32, 48, 4), np.float32)
    image[0] = np.nan
    np.testing.assert_allclose(
        build(FOUR, 3, backbone="compact", output_stride=stride)(image).numpy().sum(-1), 1, atol=1e-5
    )


def test_kelvin_keeps_its_resolution_under_mixed_precision():
    kelvin = np.linspace(270, 280, 50, dtype=np.float32).reshape(1, 1, 50, 1)
    model = build(["lwir11"], 2, "mixed_bfloat16", backbone="compact")
    for network in (model, with_precision(model, "mixed_float16")):
        assert len(np.unique(network.get_layer(PREPARE)(kelvin)[..., 0])) == 50


@pytest.mark.parametrize("axis", [1, 3])
def test_the_phase_band_is_read_as_its_difference_from_11_micrometres(axis):
    prepare = build(["lwir11", "red", "modis29"], 2, backbone="multisensor").get_layer(PREPARE)
    pixels = np.float32([[220, 0.9, 221], [300, 0.1, 301], [300, 0.1, 298], [np.nan, 0.1, 298]])
    image = np.moveaxis(np.tile(pixels, (1, 2, 1, 1)), 3, axis)
    found = np.moveaxis(prepare.apply(image, tf.constant([1000.0]), axis)[0], axis, 3)[0, 0, :, 2]
    np.testing.assert_allclose(found, [1, 1, -1, 0], atol=1e-4)


@pytest.mark.parametrize(
    ("bands", "difference", "mean"),
    [(["modis29", "modis28", "lwir11"], [0, 2], -0.5), (["modis29", "modis28"], [], 275)],
)
def test_a_model_that_begins_from_phase_keeps_the_difference_only_with_both_bands(bands, difference, mean):
    folder, recipe = find_model("phase"), Recipe(bands=bands, network={"backbone": "multisensor"})
    prepare, card = preparation(recipe, {}), read_card(folder)
    inherit_preparation(prepare, bands, load_model(folder, card), card)
    assert (prepare["difference"], prepare["mean"][0]) == (difference, mean)


def test_fused_normalisation_starts_from_the_first_batch_and_then_equals_kerass():
    values = tf.random.stateless_normal((6, 8, 8, 16), (0, 1), 3, 2)
    ours, theirs = FusedBatchNormalization(momentum=0.9), keras.layers.BatchNormalization(momentum=0.9)
    np.testing.assert_allclose(ours(values * 0.1, training=True), ours(values * 0.1), atol=0.01)
    theirs.build(values.shape)
    theirs.set_weights(ours.get_weights())
    for training in (True, False):
        np.testing.assert_allclose(
            ours(values, training=training), theirs(values, training=training), rtol=2e-3, atol=5e-3
        )


def test_a_saved_model_loads_in_a_fresh_process(run):
    code = (
        "import sys, keras, tfcloud.models.layers; print(keras.saving.load_model(sys.argv[1]).count_params())"
    )
    result = process("-c", code, run / "model" / KERAS, command=[sys.executable])
    assert int(result.stdout) == read_card(run / "model").parameters


@pytest.mark.parametrize(("name", "lacking"), [("sparcs", [3]), ("general", []), ("general", [4, 7])])
def test_compiled_and_keras_masks_agree_on_a_real_scene(subset, name, lacking):
    folder = find_model(name)
    card = read_card(folder)
    with scene_of(subset) as scene:
        tile = scene.read(card.bands)[:, :400, :400]
    tile[lacking] = np.nan
    compiled, original = (
        n.logits(tile).argmax(0) for n in (CompiledNetwork(folder, card, 1), KerasNetwork(folder, card))
    )
    assert (compiled == original)[~np.isnan(tile[0])].mean() >= 0.999


def test_a_model_that_carries_code_is_refused(tmp_path, run):
    folder = shutil.copytree(run / "model", tmp_path / "model")
    with zipfile.ZipFile(run / "model" / KERAS) as old, zipfile.ZipFile(folder / KERAS, "w") as new:
        config = json.loads(old.read("config.json"))
        config["config"]["layers"][1] |= {"module": "keras.layers", "class_name": "Lambda"}
        for name in old.namelist():
            new.writestr(name, json.dumps(config) if name == "config.json" else old.read(name))
    card = read_card(folder)
    with pytest.raises(StoreError, match="damaged"):
        load_model(folder, card)
    card.sha256[KERAS] = checksum(folder / KERAS)
    with pytest.raises(StoreError, match="holds a Lambda"):
        load_model(folder, card)


def test_exact_turns_tensor_float_32_off():
    folder = find_model("sparcs")
    tf.config.experimental.enable_tensor_float_32_execution(True)
    KerasNetwork(folder, read_card(folder), exact=True)
    assert not tf.config.experimental.tensor_float_32_execution_enabled()
