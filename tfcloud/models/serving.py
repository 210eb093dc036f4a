"""A model as other runtimes take it: a SavedModel, and an ONNX file in the form of QGIS's Deepness."""

import json
import logging
import math
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.classes import NO_DATA
from tfcloud.models.architectures import STRIDE
from tfcloud.models.card import Card
from tfcloud.models.deeplab import PREPARE

ONNX_OPSET = 17
DEEPNESS_DIVISOR = 255  # the plug-in divides every value by this, and then by `standardization_std`


def _padded(image: tf.Tensor) -> tf.Tensor:
    """`image` mirrored out to a multiple of the stride, as `predict` does. tf.pad refuses a thin strip."""
    for axis in (1, 2):
        length = tf.shape(image)[axis]
        folded = tf.range((length + STRIDE - 1) // STRIDE * STRIDE) % (2 * length)
        image = tf.gather(image, tf.minimum(folded, 2 * length - 1 - folded), axis=axis)
    return image


def _deepness_keys(metadata: dict[str, Any]) -> dict[str, Any]:
    count, tile, metres = len(metadata["bands"]), metadata["tile"], metadata["pixel_size"]
    keys = {
        "model_type": "Segmentor",
        "class_names": dict(enumerate(metadata["classes"])),
        "tiles_size": tile,
        "tiles_overlap": min(math.ceil(100 * 2 * metadata["margin"] / tile), 50),
        "seg_thresh": 0,
        "seg_small_segment": 0,
        "standardization_mean": [0] * count,
        "standardization_std": [1 / DEEPNESS_DIVISOR] * count,
    }
    return keys | ({"resolution": 100 * metres} if metres else {})


class Served:
    """A Keras `model` with its `card`, for the bands and the pixel size of `metadata`."""

    def __init__(self, model: keras.Model, card: Card, metadata: dict[str, Any]) -> None:
        self.model, self.card, self.metadata, self.bands = model, card, metadata, metadata["bands"]
        prepare = model.get_layer(PREPARE)
        if prepare.pixel_size and metadata["pixel_size"]:
            prepare.pixel_size = float(metadata["pixel_size"])

    def probabilities(self, image: tf.Tensor) -> tf.Tensor:
        """For an `image` of any size, bands last."""
        rows, columns = tf.shape(image)[1], tf.shape(image)[2]
        if self.bands != self.card.bands:
            order = [self.bands.index(b) if b in self.bands else len(self.bands) for b in self.card.bands]
            image = tf.gather(tf.concat([image, image[..., :1] * np.nan], -1), order, axis=-1)
        if all(side is not None and side % STRIDE == 0 for side in image.shape[1:3]):
            return self.model(image, training=False)
        return self.model(_padded(image), training=False)[:, :rows, :columns]

    def mask(self, image: tf.Tensor) -> tf.Tensor:
        """The classes that `predict` gives an `image`."""
        probabilities = self.probabilities(image)
        is_cloud = np.isin(self.card.classes, self.card.cloud_classes)
        cloudy = tf.reduce_sum(probabilities * is_cloud.astype(np.float32), -1, keepdims=True) >= 0.5
        classes = tf.argmax(tf.where(cloudy == is_cloud, probabilities, -1.0), -1, tf.int32)
        missing, needed = tf.math.is_nan(image), np.isin(self.bands, self.card.needed_bands)
        no_data = tf.reduce_any(missing & needed, -1) | tf.reduce_all(missing, -1)
        return tf.cast(tf.where(no_data, NO_DATA, classes), tf.uint8)

    def write_saved_model(self, folder: Path) -> None:
        """Write `serve`, `mask` and `metadata` into `folder`."""
        image, text = (
            [tf.TensorSpec((None, None, None, len(self.bands)), name="image")],
            json.dumps(self.metadata),
        )
        archive = keras.export.ExportArchive()
        archive.track(self.model)
        archive.add_endpoint("serve", self.probabilities, image)
        archive.add_endpoint("mask", self.mask, image)
        archive.add_endpoint("metadata", tf.function(lambda: tf.constant(text), input_signature=[]))
        archive.write_out(folder, verbose=False)
        (folder / "assets.extra").mkdir()
        (folder / "assets.extra" / "metadata.json").write_text(text, encoding="utf-8")

    def _bands_first(self, image: tf.Tensor) -> dict[str, tf.Tensor]:
        image = tf.transpose(image, (0, 2, 3, 1))
        # Deepness pads with zeros, which are no data to `predict` too.
        filled = tf.reduce_max(tf.abs(tf.where(tf.math.is_nan(image), 0.0, image)), -1, keepdims=True) == 0
        return {
            "probabilities": tf.transpose(self.probabilities(tf.where(filled, np.nan, image)), (0, 3, 1, 2))
        }

    def write_onnx(self, path: Path, side: int | None) -> None:
        """Write an ONNX file to `path`, for square tiles of `side` or for any size. Bands come first."""
        import onnx
        import tf2onnx

        logging.getLogger("tf2onnx").setLevel(logging.ERROR)
        image = [tf.TensorSpec((None, len(self.bands), side, side), name="image")]
        function = tf.function(self._bands_first, autograph=False)
        converted, _ = tf2onnx.convert.from_function(function, image, opset=ONNX_OPSET)
        sides = [side or "rows", side or "columns"]
        for port, channels in (
            (converted.graph.input, self.bands),
            (converted.graph.output, self.card.classes),
        ):
            shape = ["batch", len(channels), *sides]
            port[0].CopyFrom(onnx.helper.make_tensor_value_info(port[0].name, onnx.TensorProto.FLOAT, shape))
        metadata = self.metadata | _deepness_keys(self.metadata)
        onnx.helper.set_model_props(converted, {key: json.dumps(value) for key, value in metadata.items()})
        path.write_bytes(converted.SerializeToString())
