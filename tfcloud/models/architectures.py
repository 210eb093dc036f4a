"""The designs of DeepLabv3+, as data."""

from dataclasses import dataclass, replace
from typing import Literal

from tfcloud.recipes.schema import Backbone

STRIDE = 16  # tiles start and end on multiples of this, so every pixel meets a network in the same phase


@dataclass(frozen=True)
class Block:
    """Separable units, with the stride on the last."""

    widths: tuple[int, ...]
    stride: int = 1
    shortcut: Literal["projection", "identity", "none"] = "projection"
    rate: int = 1
    feeds_decoder: bool = False  # through its last unit but one


@dataclass(frozen=True)
class Architecture:
    """An encoder, atrous spatial pyramid pooling (ASPP) and a decoder."""

    stem: tuple[tuple[int, int], ...]  # width and stride of each plain convolution
    blocks: tuple[Block, ...]
    aspp_width: int
    aspp_rates: tuple[int, ...]
    skip_width: int
    decoder_width: int
    image_pooling: bool
    dropout: float
    normalise_depthwise: bool
    detail_width: int  # 0: none, and the logits are upsampled
    subpixels: bool = (
        False  # the detail path decides each pixel with weights of its own, and is not upsampled
    )
    context: bool = False  # it is told which bands each pixel has, and the pixel size


ARCHITECTURES: dict[Backbone, Architecture] = {
    # Chen et al. 2018.
    "xception65": Architecture(
        stem=((32, 2), (64, 1)),
        blocks=(
            Block((128,) * 3, 2),
            Block((256,) * 3, 2, feeds_decoder=True),
            Block((728,) * 3, 2),
            *[Block((728,) * 3, shortcut="identity")] * 16,
            Block((728, 1024, 1024)),
            Block((1536, 1536, 2048), shortcut="none", rate=2),
        ),
        aspp_width=256,
        aspp_rates=(6, 12, 18),
        skip_width=48,
        decoder_width=256,
        image_pooling=True,
        dropout=0.1,
        normalise_depthwise=True,
        detail_width=0,
    ),
    # No image pooling and a reach of about a training crop, so that a tile's size and place don't matter.
    "compact": Architecture(
        stem=((32, 2), (48, 2), (48, 1)),
        blocks=(
            Block((48, 96), 2, feeds_decoder=True),
            Block((96, 96), shortcut="identity"),
            Block((96, 160), 2),
            Block((160,) * 3, shortcut="identity"),
        ),
        aspp_width=64,
        aspp_rates=(1, 3),
        skip_width=32,
        decoder_width=48,
        image_pooling=False,
        dropout=0,
        normalise_depthwise=False,
        detail_width=16,
        subpixels=True,
    ),
}
ARCHITECTURES["multisensor"] = replace(ARCHITECTURES["compact"], subpixels=False, context=True)
