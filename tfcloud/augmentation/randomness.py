"""The chance in one training sample. It all comes from one seed, so a sample can be made again."""

import math
from collections.abc import Callable

from tfcloud.backend import tf

# The published procedure stores each tile as it is (0), and once after each of these augmentations.
GAMMA, ROTATION, MEAN_FILTER, NOISE, FLIPS = range(1, 6)
FRESH = -1  # in place of such a variant: the tile is augmented afresh every time
MOST_DRAWS = 200

Pixels = tuple[tf.Tensor, tf.Tensor]  # an image with bands last and NaN for no data, and its labels


class RandomDraws:
    """Hands out random numbers. They are drawn all at once, which is far cheaper than one by one.

    Args:
        seed: Two integers.
        variant: The tile's variant under the published procedure, or `FRESH`.
    """

    def __init__(self, seed: tf.Tensor, variant: tf.Tensor | int = FRESH) -> None:
        self._numbers = tf.unstack(tf.random.stateless_uniform([MOST_DRAWS], seed))
        self._seed, self._variant = seed, variant

    def uniform(self, low: float, high: float) -> tf.Tensor:
        """A number between `low` and `high`."""
        return low + (high - low) * self._numbers.pop()

    def vector(self, count: int) -> tf.Tensor:
        """`count` numbers between 0 and 1."""
        self._numbers.pop()
        return tf.random.stateless_uniform([count], self._seed * MOST_DRAWS + len(self._numbers))

    def log_uniform(self, low: float, high: float) -> tf.Tensor:
        """A number between `low` and `high`, whose logarithm is uniform."""
        return tf.exp(self.uniform(math.log(low), math.log(high)))

    def integer(self, count: int) -> tf.Tensor:
        """One of 0 to `count` - 1."""
        return tf.minimum(tf.cast(self.uniform(0, count), tf.int32), count - 1)

    def chance(self, probability: float | tf.Tensor, variant: int | None = None) -> tf.Tensor:
        """True with this probability for a fresh tile; for a published one, exactly if it is `variant`."""
        drawn = (self._numbers.pop() < probability) & (self._variant == FRESH)
        if variant is None or not probability:
            return drawn
        return drawn | (self._variant == variant)


def sometimes[Value](condition: tf.Tensor, change: Callable[[Value], Value], value: Value) -> Value:
    """`change(value)` if `condition` holds, and otherwise `value` at no cost."""
    return tf.cond(condition, lambda: change(value), lambda: value)
