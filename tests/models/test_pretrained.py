import numpy as np
import pytest
from safetensors.numpy import save_file

import tfcloud
from tfcloud.backend import keras
from tfcloud.errors import RecipeError
from tfcloud.models.pretrained import NORM_WEIGHTS, encoder_layers, load_pretrained, spread_over_bands

# From timm's own model: some shapes, and how many values its encoder has, with the running statistics.
TIMM_SHAPES = {
    "stem.0.conv.weight": (32, 3, 3, 3),
    "blocks.0.shortcut.conv.weight": (128, 64, 1, 1),
    "blocks.19.stack.conv2.conv_pw.weight": (1024, 728, 1, 1),
    "blocks.20.stack.conv3.conv_dw.weight": (1536, 1, 3, 3),
}
TIMM_VALUES = 38_052_512


def test_a_file_in_timms_layout_fills_the_whole_encoder(tmp_path):
    bands = ["blue", "swir16", "red"]
    model, rng, stored = tfcloud.build_model(bands, ["clear", "cloud"]), np.random.default_rng(0), {}
    for name, layer in encoder_layers(model).items():
        if isinstance(layer, keras.layers.BatchNormalization):
            stored |= {f"{name}.{part}": rng.random(layer.gamma.shape, np.float32) for part in NORM_WEIGHTS}
        else:
            rows, columns, sources, outputs = layer.kernel.shape
            shape = (sources, 1) if name.endswith("_dw") else (outputs, sources)
            stored[f"{name}.weight"] = rng.random((*shape, rows, columns), np.float32)
    assert {name: stored[name].shape for name in TIMM_SHAPES} == TIMM_SHAPES
    assert sum(values.size for values in stored.values()) == TIMM_VALUES
    save_file(stored, tmp_path / "model.safetensors")
    load_pretrained(model, bands, tmp_path / "model.safetensors")
    layers = encoder_layers(model)
    assert layers["stem.0.conv"].kernel[0, 1, 0, 5] == stored["stem.0.conv.weight"][5, 2, 0, 1]
    assert (
        layers["blocks.7.stack.conv2.conv_dw"].kernel[2, 1, 9, 0]
        == (stored["blocks.7.stack.conv2.conv_dw.weight"][9, 0, 2, 1])
    )
    np.testing.assert_array_equal(layers["stem.1.bn"].moving_variance, stored["stem.1.bn.running_var"])

    save_file({"conv1.weight": np.zeros(3, np.float32)}, tmp_path / "resnet.safetensors")
    (tmp_path / "page.safetensors").write_text("<html>")
    for name in ("resnet.safetensors", "page.safetensors", "missing.safetensors"):
        with pytest.raises(RecipeError, match=f"{name}: network.pretrained must be"):
            load_pretrained(model, bands, tmp_path / name)


@pytest.mark.parametrize("bands", [["red", "green", "blue", "nir08", "lwir11"], ["lwir11"]])
def test_a_grey_image_gives_the_same_response_in_any_number_of_bands(bands):
    kernel = np.random.default_rng(0).random((3, 3, 3, 4))
    np.testing.assert_allclose(spread_over_bands(kernel, bands).sum(axis=2), kernel.sum(axis=2))


def test_only_xception65_takes_them():
    with pytest.raises(RecipeError, match="pretrained weights are for xception65"):
        tfcloud.build_model(["red"], ["clear", "cloud"], "compact", overrides={"network.pretrained": "x"})
