"""One step of training or validation, the same on one device and on many."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.classes import NO_DATA
from tfcloud.models.deeplab import PREPARE, body_of
from tfcloud.models.transfer import Teacher
from tfcloud.recipes.schema import Recipe
from tfcloud.training.devices import Devices
from tfcloud.training.optimizers import FusedAdam, Muon

TEACHER_WEIGHT = 0.2  # any more, and a mistake is mended only inside the polygons
RULED_OUT = -1e9  # added to the logit of a class that a label does not allow
Totals = tuple[tf.Tensor, tf.Tensor]  # the summed loss of labelled pixels, and their confusion matrix


class Crossentropy:
    """Minus the logarithm of the probability of the classes that a label allows, summed over pixels.

    For a full label that is categorical crossentropy. A pixel with no label has no part in it. The recipe
    may add the focal loss of Lin et al. 2017, which is the same, but small where the answer is nearly right.
    """

    def __init__(self, recipe: Recipe) -> None:
        numbers, roles = range(len(recipe.classes)), recipe.roles
        allowed = np.array([[number in roles.possible(label) for number in numbers] for label in range(256)])
        weights = [recipe.training.class_weights.get(name, 1.0) for name in recipe.classes]
        self.weights = (allowed @ weights / np.maximum(allowed.sum(axis=1), 1)).astype(np.float32)
        self.focal = recipe.training.focal
        self.penalties = np.where(allowed, 0, RULED_OUT).astype(np.float32)

    def __call__(self, logits: tf.Tensor, labels: tf.Tensor) -> Totals:
        """The loss and the confusion matrix, in which a partial label is the likeliest class it allows."""
        classes, weights = logits.shape[-1], tf.gather(self.weights, labels)
        allowed = logits + tf.gather(self.penalties, labels)
        each = tf.reduce_logsumexp(logits, -1) - tf.reduce_logsumexp(allowed, -1)
        if self.focal:
            each *= 1 + self.focal * tf.square(1 - tf.exp(-each))
        loss = tf.reduce_sum(weights * each)
        truth = tf.where(labels == NO_DATA, NO_DATA, tf.argmax(allowed, -1, tf.int32))
        pair = (
            tf.one_hot(tf.reshape(found, [-1]), classes) for found in (truth, tf.argmax(logits, -1, tf.int32))
        )
        return loss, tf.matmul(*pair, transpose_a=True)


def _summed(value: tf.Tensor) -> tf.Tensor:
    return tf.distribute.get_replica_context().all_reduce("SUM", value)


def _over_all_replicas(count: tf.Tensor) -> tf.Tensor:
    return tf.maximum(_summed(count), 1.0)


def dice_loss(logits: tf.Tensor, labels: tf.Tensor) -> tf.Tensor:
    """One minus the mean soft Dice score of the classes, over the fully labelled pixels of all replicas."""
    truth = tf.one_hot(labels, logits.shape[-1])
    found = tf.nn.softmax(logits) * tf.reduce_sum(truth, -1, keepdims=True)
    sums = [tf.reduce_sum(part, (0, 1, 2)) for part in (truth * found, truth + found)]
    overlap, size = tf.unstack(_summed(tf.stack(sums)))
    return 1 - tf.reduce_mean((2 * overlap + 1) / (size + 1))


class Stepper:
    """The optimiser of a model, and its steps. Each takes a batch of the pipeline and returns `Totals`.

    Args:
        model: The network.
        recipe: Its recipe.
        devices: Where it trains.
        teacher: The model that it began from, if that is to be the target where there is no label.
    """

    def __init__(
        self, model: keras.Model, recipe: Recipe, devices: Devices, teacher: Teacher | None = None
    ) -> None:
        training = recipe.training
        self.model, self.body, self.strategy = model, body_of(model), devices.strategy
        self.prepare = tf.function(model.get_layer(PREPARE).apply, jit_compile=True, autograph=False)
        self.crossentropy = tf.function(Crossentropy(recipe).__call__, jit_compile=True, autograph=False)
        self.dice = training.dice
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
        def run(*batch: tf.Tensor) -> Totals:
            loss, matrix = self.strategy.run(step, batch)
            return self.strategy.reduce("SUM", loss, None), self.strategy.reduce("SUM", matrix, None)

        return run

    def logits(self, images: tf.Tensor, metres: tf.Tensor) -> tf.Tensor:
        """The model's answer, as in prediction, for `images` with pixels of `metres`."""
        return self.body(self.prepare(images, metres), training=False)

    def loss(self, logits: tf.Tensor, labels: tf.Tensor) -> Totals:
        """The recipe's whole loss on one replica, and the confusion matrix."""
        loss, matrix = self.crossentropy(logits, labels)
        if self.dice:
            loss += self.dice * dice_loss(logits, labels) * tf.stop_gradient(tf.reduce_sum(matrix))
        return loss, matrix

    def _validate(self, images: tf.Tensor, labels: tf.Tensor, metres: tf.Tensor) -> Totals:
        return self.loss(self.logits(images, metres), labels)

    def _train(
        self, batch_statistics: bool, images: tf.Tensor, labels: tf.Tensor, metres: tf.Tensor
    ) -> Totals:
        prepared, variables = self.prepare(images, metres), self.model.trainable_variables
        labelled = _over_all_replicas(tf.reduce_sum(tf.cast(labels != NO_DATA, tf.float32)))
        if self.teacher is not None:
            unlabelled = (labels == NO_DATA) & ~tf.reduce_all(tf.math.is_nan(images), -1)
            targets = self.teacher(images, metres) * tf.cast(unlabelled, tf.float32)[..., None]
            targets *= self.retain / _over_all_replicas(tf.cast(tf.size(labels), tf.float32))
        with tf.GradientTape() as tape:
            logits = self.body(prepared, training=batch_statistics)
            loss, matrix = self.loss(logits, labels)
            objective = loss / labelled
            if self.teacher is not None:
                objective -= tf.reduce_sum(targets * tf.nn.log_softmax(logits))
            objective = self.optimizer.scale_loss(objective)
        self.optimizer.apply(tape.gradient(objective, variables), variables)
        return loss, matrix
