"""ImageNet weights for Xception-65's encoder, from the safetensors file of timm's `xception65.tf_in1k`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from tfcloud.backend import keras
from tfcloud.errors import RecipeError
from tfcloud.models.architectures import ARCHITECTURES

COLOURS = ["red", "green", "blue"]  # of ImageNet's pictures, in their order
NORM_WEIGHTS = ("weight", "bias", "running_mean", "running_var")


def timm_names() -> Iterator[str]:
    """timm's name for each layer of the encoder that has weights, in the order in which they are built."""
    design = ARCHITECTURES["xception65"]
    for number in range(len(design.stem)):
        yield from (f"stem.{number}.conv", f"stem.{number}.bn")
    for number, block in enumerate(design.blocks):
        for unit in range(1, len(block.widths) + 1):
            for part in ("conv_dw", "bn_dw", "conv_pw", "bn_pw"):
                yield f"blocks.{number}.stack.conv{unit}.{part}"
        if block.shortcut == "projection":
            yield from (f"blocks.{number}.shortcut.conv", f"blocks.{number}.shortcut.bn")


def encoder_layers(model: keras.Model) -> dict[str, keras.Layer]:
    """The layers of an Xception-65 `model`, by timm's names. Our own names end in the order of building."""
    numbered = [layer for layer in model.layers if layer.weights and layer.name[-1].isdigit()]
    numbered.sort(key=lambda layer: int(layer.name.rpartition("_")[2]))
    return dict(zip(timm_names(), numbered, strict=False))


def spread_over_bands(kernel: np.ndarray, bands: Sequence[str]) -> np.ndarray:
    """The first `kernel` for these `bands`: each colour keeps its own, and any other band takes their mean.

    It is scaled so that an image which is alike in all bands gives about the same response as before.
    """
    mean = kernel.mean(axis=2)
    parts = [kernel[:, :, COLOURS.index(band)] if band in COLOURS else mean for band in bands]
    return np.stack(parts, axis=2) * (len(COLOURS) / len(bands))


def load_pretrained(model: keras.Model, bands: Sequence[str], path: Path) -> None:
    """Give the encoder of `model`, which reads `bands`, the weights in the file at `path`."""
    try:
        stored = load_file(path.expanduser())
        for name, layer in encoder_layers(model).items():
            if isinstance(layer, keras.layers.BatchNormalization):
                layer.set_weights([stored[f"{name}.{weight}"] for weight in NORM_WEIGHTS])
                continue
            # PyTorch's kernels are (out, in, rows, columns), and a depthwise one has its channels as `out`.
            depthwise = isinstance(layer, keras.layers.DepthwiseConv2D)
            kernel = stored[f"{name}.weight"].transpose((2, 3, 0, 1) if depthwise else (2, 3, 1, 0))
            layer.set_weights([spread_over_bands(kernel, bands) if name == "stem.0.conv" else kernel])
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).splitlines()[0]
        raise RecipeError(
            f"{path}: network.pretrained must be the model.safetensors of timm's xception65.tf_in1k ({cause})"
        ) from error
