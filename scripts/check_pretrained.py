"""Compare Xception-65's encoder with timm's own forward pass. It needs PyTorch and timm.

Without a FILE of timm's `xception65.tf_in1k`, the weights are random.
"""

import tempfile
from pathlib import Path
from typing import Any

import click
import numpy as np
import timm
import torch
from safetensors.torch import load_file, save_file

import tfcloud
from tfcloud.backend import keras
from tfcloud.models.deeplab import PREPARE
from tfcloud.models.pretrained import COLOURS, encoder_layers

SIDE = 97  # on an odd side, TensorFlow pads a strided convolution evenly, as PyTorch always does


def _with_random_weights(theirs: Any) -> None:
    """Every normalisation gets values of its own, and statistics that keep the signal alive."""
    for module in theirs.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
            torch.nn.init.uniform_(module.weight, 0.5, 1.5)
            torch.nn.init.uniform_(module.bias, -0.3, 0.3)
    theirs.train()(torch.randn(4, 3, SIDE, SIDE))


@click.command(help=__doc__)
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path | None) -> None:
    torch.manual_seed(0)
    theirs, image = timm.create_model("xception65", output_stride=16), torch.randn(1, 3, SIDE, SIDE)
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        if file is None:
            _with_random_weights(theirs)
            file = Path(folder, "model.safetensors")
            save_file(theirs.state_dict(), file)
        theirs.load_state_dict(load_file(file))
        expected = theirs.eval().forward_features(image).numpy().transpose(0, 2, 3, 1)
        model = tfcloud.build_model(COLOURS, ["clear", "cloud"], overrides={"network.pretrained": file})
    *_, last = encoder_layers(model).values()
    encoder = keras.Model(model.get_layer(PREPARE).output, last.output)
    found = np.maximum(encoder(image.numpy().transpose(0, 2, 3, 1)), 0)
    click.echo(f"largest difference {abs(found - expected).max():.2g}, in values up to {expected.max():.2g}")


if __name__ == "__main__":
    main()
