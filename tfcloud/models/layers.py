"""The custom layers. They are registered, so a saved model loads in Keras's safe mode."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf

register = keras.saving.register_keras_serializable(package="tfcloud")
ROOT_SHIFT, ROOT_FLOOR = 0.05, 0.005
USUAL_METRES, COARSEST_METRES = 30.0, 3000.0  # a network is told no pixel size outside these
GUIDE_GAIN = 4.0  # brings the contrast between neighbours near 1


def fourth_root(reflectance: Any) -> Any:
    """Spreads the dark end, where shadows are, as a logarithm would, but several times faster."""
    return tf.sqrt(tf.sqrt(tf.maximum(reflectance + ROOT_SHIFT, ROOT_FLOOR)))


def size_feature(metres: tf.Tensor) -> tf.Tensor:
    """What a network is told of a pixel size in `metres`, which is NaN if unknown."""
    metres = tf.where(tf.math.is_nan(metres), USUAL_METRES, metres)
    return tf.math.log(tf.clip_by_value(metres, USUAL_METRES, COARSEST_METRES) / USUAL_METRES) / 2


@register
class Prepare(keras.layers.Layer):
    """Turn reflectance and kelvin, with NaN for no data, into what the convolutions see.

    Always float32: in bfloat16, 270 to 280 K has six distinct values. No data becomes zero, which is also
    what a convolution pads with.

    Args:
        mean: What is subtracted from each band.
        std: What each is then divided by.
        rooted: Whether each band's fourth root is taken first.
        flag: Whether one more channel says where any band has no data.
        pixel_size: If given, there are two more outputs. The context, at half the resolution, says which
            bands have no data, and the pixel size; called from Keras, the layer takes that to be this many
            metres. The guide says how much brighter each pixel is than its neighbours.
        guide_band: The band that the guide is taken from.
        difference: Two bands. The second is subtracted from the first, ahead of all else.
        card: A model in a user's hands carries its card here, as JSON, so that Keras's own files keep it.
    """

    def __init__(
        self,
        mean: Sequence[float],
        std: Sequence[float],
        rooted: Sequence[bool],
        flag: bool,
        pixel_size: float | None = None,
        guide_band: int = 0,
        difference: Sequence[int] = (),
        card: str = "",
        **kwargs: Any,
    ) -> None:
        super().__init__(**{**kwargs, "dtype": "float32"})
        self.mean, self.std, self.rooted = list(mean), list(std), list(rooted)
        self.flag, self.pixel_size, self.guide_band, self.card = flag, pixel_size, guide_band, card
        self.difference = list(difference)

    def call(self, image: tf.Tensor) -> Any:
        return self.apply(image, tf.constant([self.pixel_size or USUAL_METRES], tf.float32))

    def _context(self, image: tf.Tensor, metres: tf.Tensor, axis: int) -> tf.Tensor:
        # A convolution of stride 2 is centred on the odd pixels.
        centres = image[:, 1::2, 1::2] if axis == 3 else image[:, :, 1::2, 1::2]
        missing = tf.cast(tf.math.is_nan(centres), tf.float32)
        size = tf.reshape(size_feature(metres), (-1, 1, 1, 1))
        return tf.concat(
            [missing, size + tf.zeros_like(missing[..., :1] if axis == 3 else missing[:, :1])], axis
        )

    def _guide(self, scaled: tf.Tensor, axis: int) -> tf.Tensor:
        band = scaled[..., self.guide_band] if axis == 3 else scaled[:, self.guide_band]
        around = tf.nn.avg_pool2d(band[..., None], 3, 1, "SAME")[..., 0]
        return tf.expand_dims(GUIDE_GAIN * (band - around), axis)

    def apply(self, image: tf.Tensor, metres: tf.Tensor, axis: int = 3) -> Any:
        """The layer's output for images with bands on `axis`, and pixels of `metres` (NaN if unknown)."""
        shape = [-1] + [1] * (3 - axis)
        mean, std = (np.array(values, np.float32).reshape(shape) for values in (self.mean, self.std))
        if self.difference:
            band, reference = self.difference
            chosen = (np.arange(len(self.mean)) == band).reshape(shape)
            image = tf.where(chosen, image - tf.gather(image, [reference], axis=axis), image)
        missing, values = tf.math.is_nan(image), image
        if all(self.rooted):
            values = fourth_root(image)
        elif any(self.rooted):
            values = tf.where(np.reshape(self.rooted, shape), fourth_root(image), image)
        # Straight from is_nan, or the converter to ONNX would turn this into a product, which keeps NaN.
        scaled = tf.where(missing, 0.0, (values - mean) * (1 / std))
        if self.flag:
            scaled = tf.concat(
                [scaled, tf.reduce_max(tf.cast(missing, tf.float32), axis, keepdims=True)], axis
            )
        if not self.pixel_size:
            return scaled
        return [scaled, self._context(image, metres, axis), self._guide(scaled, axis)]

    def get_config(self) -> dict[str, Any]:
        keys = ("mean", "std", "rooted", "flag", "pixel_size", "guide_band", "difference")
        carried = {"card": self.card} if self.card else {}
        return super().get_config() | {key: getattr(self, key) for key in keys} | carried


@register
class FusedBatchNormalization(keras.layers.BatchNormalization):
    """Batch normalisation through TensorFlow's fused kernel, which Keras 3 does not use.

    Replicas share their statistics, so that many devices take the same step as one.
    """

    def call(self, inputs: tf.Tensor, training: bool | None = None) -> tf.Tensor:
        gamma, beta, mean, variance = (weight.value for weight in self.weights)
        fused = tf.compat.v1.nn.fused_batch_norm
        if not (training and self.trainable):
            return fused(inputs, gamma, beta, mean, variance, self.epsilon, is_training=False)[0]
        replica = tf.distribute.get_replica_context()
        if replica is not None and replica.num_replicas_in_sync > 1:
            values = tf.cast(inputs, tf.float32)
            moments = tf.stack([tf.reduce_mean(power, (0, 1, 2)) for power in (values, tf.square(values))])
            batch_mean, squares = tf.unstack(replica.all_reduce("MEAN", moments))
            batch_variance = tf.nn.relu(squares - tf.square(batch_mean))
            outputs = tf.nn.batch_normalization(values, batch_mean, batch_variance, beta, gamma, self.epsilon)
            outputs = tf.cast(outputs, inputs.dtype)
        else:
            outputs, batch_mean, batch_variance = fused(inputs, gamma, beta, epsilon=self.epsilon)
        # The first batch replaces the starting values, which would leave a short run validating at chance.
        rate = tf.where(tf.reduce_all(tf.equal(variance, 1)), 1.0, 1 - self.momentum)
        self.moving_mean.assign(mean + (batch_mean - mean) * rate)
        self.moving_variance.assign(variance + (batch_variance - variance) * rate)
        return outputs


@register
class Subpixels(keras.layers.Layer):
    """Spread each pixel's channels over the 2 x 2 pixels that it covers."""

    def call(self, inputs: tf.Tensor) -> tf.Tensor:
        return tf.nn.depth_to_space(inputs, 2)


@register
class Sharpen(keras.layers.Layer):
    """Give smooth logits the image's own edges. Flat ground stays flat, so no pattern can appear on it.

    Its inputs are the logits followed by how far each follows the guide, and the guide of `Prepare`.
    """

    def call(self, inputs: Sequence[tf.Tensor]) -> tf.Tensor:
        logits, slopes = tf.split(inputs[0], 2, axis=-1)
        return logits + slopes * inputs[1]


@register
class Spread(keras.layers.Layer):
    """Repeat one pixel over the area of another tensor, as image pooling needs."""

    def call(self, inputs: Sequence[tf.Tensor]) -> tf.Tensor:
        pooled, like = inputs
        return pooled + tf.zeros_like(like[..., :1])
