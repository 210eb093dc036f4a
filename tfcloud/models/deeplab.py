"""One builder for DeepLabv3+ on an aligned Xception, of any design."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from tfcloud.backend import keras, tf
from tfcloud.bands import PHASE_BANDS, THERMAL
from tfcloud.models.architectures import ARCHITECTURES, Block
from tfcloud.models.layers import (
    USUAL_METRES,
    FusedBatchNormalization,
    Prepare,
    Sharpen,
    Spread,
    Subpixels,
    fourth_root,
)
from tfcloud.recipes.schema import NetworkSettings, Recipe

layers = keras.layers
MOMENTUM = 0.9  # Keras's 0.99 leaves validation near chance in short runs
PREPARE, STEM, CLASSIFIER, LOGITS = "prepare", "conv_0", "classifier", "logits"
CONTEXT, STEM_NORM, PROBABILITIES = "context", "stem_norm", "probabilities"
LEAST_STD = {True: 2.0, False: 0.02}  # kelvin, reflectance: a flat training set must not blow up real scenes
USUAL_STATISTICS = {True: (275.0, 20.0), False: (0.2, 0.2)}
PHASE_DIFFERENCE_STATISTICS = (-0.5, 1.5)  # kelvin


def preparation(recipe: Recipe, statistics: Mapping[str, tuple[float, float]]) -> dict[str, Any]:
    """The settings of the `Prepare` layer of a new network.

    Args:
        recipe: Its bands and design.
        statistics: The mean and standard deviation of each band in training. Others get usual values.
    """
    design, bands = ARCHITECTURES[recipe.network.backbone], recipe.bands
    rooted = [bool(design.detail_width) and band not in THERMAL for band in bands]
    centres, spreads = [], []
    for band, root in zip(bands, rooted, strict=True):
        centre, spread = statistics.get(band, USUAL_STATISTICS[band in THERMAL])
        spread = max(spread, LEAST_STD[band in THERMAL])
        if root:
            centre = max(centre, 0.0)
            centre, spread = (
                float(fourth_root(centre)),
                float(fourth_root(centre + spread) - fourth_root(centre)),
            )
        centres.append(centre)
        spreads.append(spread)
    # Phase hangs on a kelvin or two, which would be lost beside the spread of either band by itself.
    difference = []
    if design.context and set(PHASE_BANDS) <= set(bands):
        difference = [bands.index(band) for band in PHASE_BANDS]
        centres[difference[0]], spreads[difference[0]] = PHASE_DIFFERENCE_STATISTICS
    pixel_size = USUAL_METRES if design.context else None
    return {
        "mean": centres,
        "std": spreads,
        "rooted": rooted,
        "flag": design.subpixels,
        "pixel_size": pixel_size,
        "difference": difference,
        "guide_band": next((number for number, band in enumerate(bands) if band not in recipe.optional), 0),
    }


def _depthwise_precision(precision: str, stride: int) -> str:
    """oneDNN has no fast bfloat16 kernel for a strided one's gradient; float32 is several times faster."""
    return "float32" if stride > 1 and precision == "mixed_bfloat16" else precision


class _Builder:
    def __init__(self, network: NetworkSettings, precision: str) -> None:
        self.design, self.output_stride = ARCHITECTURES[network.backbone], network.output_stride
        self.precision, self._numbers = precision, count()

    def layer(self, kind: Any, label: str, *args: Any, **kwargs: Any) -> Any:
        return kind(*args, **{"name": f"{label}_{next(self._numbers)}", "dtype": self.precision, **kwargs})

    def norm(self, x: Any) -> Any:
        return self.layer(FusedBatchNormalization, "norm", momentum=MOMENTUM)(x)

    def relu(self, x: Any) -> Any:
        return self.layer(layers.ReLU, "relu")(x)

    def conv(self, x: Any, width: int, size: int = 1, stride: int = 1) -> Any:
        return self.norm(self.layer(layers.Conv2D, "conv", width, size, stride, "same", use_bias=False)(x))

    def join(self, parts: list[Any]) -> Any:
        return self.layer(layers.Concatenate, "join")(parts)

    def upsample(self, x: Any, factor: int, **kwargs: Any) -> Any:
        # TensorFlow interpolates in float32 anyway, and Keras would clip its result to cast it back.
        settings = {"interpolation": "bilinear", "dtype": "float32", **kwargs}
        return self.layer(layers.UpSampling2D, "upsample", factor, **settings)(x)

    def unit(self, x: Any, width: int, stride: int = 1, rate: int = 1, post: bool = True) -> Any:
        """Depthwise then pointwise, with one ReLU ahead, or with one after each normalisation."""
        x = x if post else self.relu(x)
        settings = {
            "dilation_rate": rate,
            "use_bias": False,
            "dtype": _depthwise_precision(self.precision, stride),
        }
        x = self.layer(layers.DepthwiseConv2D, "depthwise", 3, stride, "same", **settings)(x)
        if self.design.normalise_depthwise:
            x = self.relu(self.norm(x)) if post else self.norm(x)
        x = self.conv(x, width)
        return self.relu(x) if post else x

    def block(self, x: Any, block: Block, stride: int, rate: int) -> tuple[Any, Any]:
        units = [x]
        for position, width in enumerate(block.widths, 1):
            own_stride = stride if position == len(block.widths) else 1
            units.append(self.unit(units[-1], width, own_stride, rate * block.rate, block.shortcut == "none"))
        if block.shortcut == "none":
            return units[-1], units[-2]
        shortcut = x if block.shortcut == "identity" else self.conv(x, block.widths[-1], 1, stride)
        return self.layer(layers.Add, "sum")([units[-1], shortcut]), units[-2]

    def first_convolution(self, prepared: Any) -> Any:
        width, stride = self.design.stem[0]
        if not self.design.context:
            return self.conv(prepared, width, 3, stride)
        values, context, _ = prepared
        x = self.layer(layers.Conv2D, "conv", width, 3, stride, "same", use_bias=False)(values)
        context = self.layer(layers.Conv2D, "", width, 1, use_bias=False, name=CONTEXT)(context)
        x = self.layer(layers.Add, "sum")([x, context])
        return self.layer(FusedBatchNormalization, "", momentum=MOMENTUM, name=STEM_NORM)(x)

    def encoder(self, prepared: Any) -> tuple[Any, Any, Any]:
        """The deepest features, those at stride 4 for the decoder, and those at stride 2 for detail."""
        x = fine = self.relu(self.first_convolution(prepared))
        reached, rate, skip = self.design.stem[0][1], 1, None
        for width, stride in self.design.stem[1:]:
            x = self.relu(self.conv(x, width, 3, stride))
            reached *= stride
        for block in self.design.blocks:
            # Past the output stride, a block widens the later kernels in place of shrinking the map.
            stride = block.stride if reached < self.output_stride else 1
            x, inner = self.block(x, block, stride, rate)
            reached, rate = reached * stride, rate * block.stride // stride
            skip = inner if block.feeds_decoder else skip
        return x, skip, fine

    def aspp(self, x: Any) -> Any:
        width = self.design.aspp_width
        branches = [self.relu(self.conv(x, width))]
        branches += [
            self.unit(x, width, rate=rate * 16 // self.output_stride) for rate in self.design.aspp_rates
        ]
        if self.design.image_pooling:
            pooled = self.layer(layers.GlobalAveragePooling2D, "pool", keepdims=True)(x)
            branches.insert(0, self.layer(Spread, "spread")([self.relu(self.conv(pooled, width)), x]))
        x = self.relu(self.conv(self.join(branches), width))
        return self.layer(layers.Dropout, "dropout", self.design.dropout)(x) if self.design.dropout else x

    def with_detail(self, context: Any, fine: Any) -> Any:
        detail = self.layer(layers.Conv2D, "conv", self.design.detail_width, 1, use_bias=False)(fine)
        return self.relu(self.layer(layers.Add, "sum")([context, detail]))

    def decoder(self, x: Any, skip: Any, fine: Any, prepared: Any, classes: int) -> Any:
        design = self.design
        x = self.join(
            [self.upsample(x, self.output_stride // 4), self.relu(self.conv(skip, design.skip_width))]
        )
        x = self.unit(self.unit(x, design.decoder_width), design.decoder_width)
        if not design.detail_width:
            x = self.layer(layers.Conv2D, "", classes, 1, name=CLASSIFIER)(x)
            return self.upsample(x, 4, name=LOGITS)
        if not design.subpixels:
            context = self.upsample(self.layer(layers.Conv2D, "conv", design.detail_width, 1)(x), 2)
            x = self.layer(layers.Conv2D, "", 2 * classes, 1, name=CLASSIFIER)(
                self.with_detail(context, fine)
            )
            _, _, guide = prepared
            return Sharpen(name=LOGITS, dtype="float32")([self.upsample(x, 2), guide])
        # The detail path decides every pixel by itself, but computes on 2 x 2 groups, which is far cheaper.
        context = self.layer(Subpixels, "subpixels")(
            self.layer(layers.Conv2D, "conv", 4 * design.detail_width, 1)(x)
        )
        x = self.with_detail(context, fine)
        x = self.layer(layers.Conv2D, "", 4 * classes, 1, name=CLASSIFIER)(x)
        return Subpixels(name=LOGITS, dtype="float32")(x)


def build_network(
    network: NetworkSettings, prepare: dict[str, Any], classes: int, precision: str = "float32"
) -> keras.Model:
    """A model with random weights: reflectance and kelvin in, probabilities out. Sides are multiples of 16.

    Args:
        network: The design.
        prepare: What `preparation` returned.
        classes: How many there are.
        precision: A Keras dtype policy.
    """
    builder = _Builder(network, precision)
    image = keras.Input((None, None, len(prepare["mean"])), name="image")
    prepared = Prepare(**prepare, name=PREPARE)(image)
    deep, skip, fine = builder.encoder(prepared)
    logits = builder.decoder(builder.aspp(deep), skip, fine, prepared, classes)
    return keras.Model(
        image, layers.Softmax(name=PROBABILITIES, dtype="float32")(logits), name=network.backbone
    )


def body_of(model: keras.Model) -> keras.Model:
    """From prepared images to logits."""
    return keras.Model(model.get_layer(PREPARE).output, model.get_layer(LOGITS).output)


def logits_function(model: keras.Model) -> Callable[[tf.Tensor, tf.Tensor], tf.Tensor]:
    """`model` as scenes are read: from a tile and its pixel size to logits, bands and classes first."""
    prepare, body = model.get_layer(PREPARE), body_of(model)

    def logits(image: tf.Tensor, metres: tf.Tensor) -> tf.Tensor:
        prepared = prepare.apply(image, metres, axis=1)
        bands_last = tf.nest.map_structure(lambda part: tf.transpose(part, (0, 2, 3, 1)), prepared)
        return tf.transpose(body(bands_last, training=False), (0, 3, 1, 2))

    return logits


def reshaped(
    model: keras.Model, precision: str, prepare: dict[str, Any] | None = None, classes: int = 0
) -> keras.Model:
    """The same network with new weights: in another precision, and perhaps for other bands or classes.

    It follows the model's own graph, not the builder's, so it serves models of any release.
    """
    prepare = prepare or model.get_layer(PREPARE).get_config()

    def clone(layer: keras.Layer) -> keras.Layer:
        config = layer.get_config() | (prepare if layer.name == PREPARE else {})
        if isinstance(layer, layers.DepthwiseConv2D):
            config["dtype"] = _depthwise_precision(precision, layer.strides[0])
        elif layer.name not in (LOGITS, PROBABILITIES) and not isinstance(layer, layers.UpSampling2D):
            config["dtype"] = precision
        if layer.name == CLASSIFIER and classes:
            config["filters"] = config["filters"] // model.output.shape[-1] * classes
        return type(layer).from_config(config)

    image = keras.Input((None, None, len(prepare["mean"])), name="image")
    return keras.models.clone_model(model, image, clone)


def with_precision(model: keras.Model, precision: str, weights: list[Any] | None = None) -> keras.Model:
    """A copy that computes in another precision, except where it prepares its input and gives its answer."""
    copy = reshaped(model, precision)
    copy.set_weights(weights or model.get_weights())
    return copy
