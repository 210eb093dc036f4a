"""One step of training or validation, the same on one device and on many."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tfcloud.backend import keras, tf
from tfcloud.classes import NO_DATA
from tfcloud.models.deeplab import PREPARE, body_of
from tfcloud.recipes.schema import Training
from tfcloud.training.devices import Devices
from tfcloud.training.optimizers import FusedAdam, Muon

TEACHER_WEIGHT = 0.2  # any more, and a mistake is mended only inside the polygons
Totals = tuple[tf.Tensor, tf.Tensor]  # the summed loss of labelled pixels, and their confusion matrix


@tf.function(jit_compile=True, autograph=False)
def crossentropy(logits: tf.Tensor, targets: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Summed categorical crossentropy, and its gradient. A pixel whose target is all zero has no part."""
    logarithm = tf.nn.log_softmax(logits)
    gradient = tf.exp(logarithm) * tf.reduce_sum(targets, -1, keepdims=True) - targets
    return -tf.reduce_sum(targets * logarithm), gradient


@tf.function(jit_compile=True, autograph=False)
def judge(logits: tf.Tensor, labels: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """`crossentropy` against class numbers, and the confusion matrix."""
    classes = logits.shape[-1]
    targets = tf.one_hot(labels, classes)  # all zero for NO_DATA
    chosen = tf.one_hot(tf.argmax(logits, -1, tf.int32), classes)
    matrix = tf.matmul(
        tf.reshape(targets, (-1, classes)), tf.reshape(chosen, (-1, classes)), transpose_a=True
    )
    return *crossentropy(logits, targets), matrix


class Stepper:
    def __init__(
        self,
        model: keras.Model,
        training: Training,
        devices: Devices,
        teacher: Callable[..., Any] | None = None,
    ) -> None:
        self.model, self.body, self.strategy = model, body_of(model), devices.strategy
        self.prepare = tf.function(model.get_layer(PREPARE).call, jit_compile=True, autograph=False)
        self.teacher, self.retain = teacher, TEACHER_WEIGHT * training.retain
        with self.strategy.scope():
            kind = Muon if training.optimizer == "muon" else FusedAdam
            self.optimizer = kind(training.learning_rate, weight_decay=training.weight_decay or None)
            self.optimizer.exclude_from_weight_decay(var_names=["bias", "gamma", "beta"])
            if devices.precision == "mixed_float16":
                self.optimizer = keras.optimizers.LossScaleOptimizer(self.optimizer)
            self.optimizer.build(model.trainable_variables)
        self.train = self._distributed(partial(self._train, True))
        self.train_settled = self._distributed(partial(self._train, False))
        self.validate = self._distributed(self._validate)

    def _distributed(self, step: Callable[..., Totals]) -> Callable[..., Totals]:
        @tf.function(autograph=False)
        def run(images: tf.Tensor, labels: tf.Tensor) -> Totals:
            loss, matrix = self.strategy.run(step, (images, labels))
            return self.strategy.reduce("SUM", loss, None), self.strategy.reduce("SUM", matrix, None)

        return run

    def _validate(self, images: tf.Tensor, labels: tf.Tensor) -> Totals:
        loss, _, matrix = judge(self.body(self.prepare(images), training=False), labels)
        return loss, matrix

    def _train(self, batch_statistics: bool, images: tf.Tensor, labels: tf.Tensor) -> Totals:
        def everywhere(count: tf.Tensor) -> tf.Tensor:
            return tf.maximum(tf.distribute.get_replica_context().all_reduce("SUM", count), 1.0)

        with tf.GradientTape() as tape:
            logits = self.body(self.prepare(images), training=batch_statistics)
        loss, slope, matrix = judge(logits, labels)
        slope /= everywhere(tf.reduce_sum(matrix))
        if self.teacher is not None:
            # Where the user drew nothing, the old model's answer is the target.
            free = tf.cast((labels == NO_DATA) & ~tf.reduce_all(tf.math.is_nan(images), -1), tf.float32)
            pull = crossentropy(logits, self.teacher(images) * free[..., None])[1]
            slope += self.retain * pull / everywhere(tf.cast(tf.size(free), tf.float32))
        variables = self.model.trainable_variables
        gradients = tape.gradient(logits, variables, self.optimizer.scale_loss(slope))
        self.optimizer.apply(gradients, variables)
        return loss, matrix
