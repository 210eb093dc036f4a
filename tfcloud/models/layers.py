"""The custom layers. They are registered, so a saved model loads in Keras's safe mode."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf

register = keras.saving.register_keras_serializable(package="tfcloud")
ROOT_SHIFT, ROOT_FLOOR = 0.05, 0.005


def fourth_root(reflectance: Any) -> Any:
    """Spreads the dark end, where shadows are, as a logarithm would, but several times faster."""
    return tf.sqrt(tf.sqrt(tf.maximum(reflectance + ROOT_SHIFT, ROOT_FLOOR)))


@register
class Prepare(keras.layers.Layer):
    """Turn reflectance and kelvin, with NaN for no data, into what the convolutions see.

    Always float32: in bfloat16, 270 to 280 K has six distinct values. No data becomes zero, which is also
    what a convolution pads with. With `flag`, one more channel says where that was done.
    """

    def __init__(
        self, mean: Sequence[float], std: Sequence[float], rooted: Sequence[bool], flag: bool, **kwargs: Any
    ) -> None:
        super().__init__(**{**kwargs, "dtype": "float32"})
        self.mean, self.std, self.rooted, self.flag = list(mean), list(std), list(rooted), flag

    def call(self, image: tf.Tensor) -> tf.Tensor:
        return self.apply(image, axis=3)

    def apply(self, image: tf.Tensor, axis: int) -> tf.Tensor:
        shape = [-1] + [1] * (3 - axis)
        mean, std = (np.array(values, np.float32).reshape(shape) for values in (self.mean, self.std))
        present = ~tf.math.is_nan(image)
        if all(self.rooted):
            image = fourth_root(image)
        elif any(self.rooted):
            image = tf.where(np.reshape(self.rooted, shape), fourth_root(image), image)
        scaled = tf.where(present, (image - mean) * (1 / std), 0.0)
        if not self.flag:
            return scaled
        return tf.concat([scaled, tf.reduce_max(tf.where(present, 0.0, 1.0), axis, keepdims=True)], axis)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {key: getattr(self, key) for key in ("mean", "std", "rooted", "flag")}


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
class Spread(keras.layers.Layer):
    """Repeat one pixel over the area of another tensor, as image pooling needs."""

    def call(self, inputs: Sequence[tf.Tensor]) -> tf.Tensor:
        pooled, like = inputs
        return pooled + tf.zeros_like(like[..., :1])
