"""The tf.data pipeline.

The manifest knows where each record starts, so tiles are read in any order with no shuffle buffer.
Sample number n is always the same tile with the same augmentation, which is what lets a run resume.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tfcloud.augmentation import geometry as augmentation
from tfcloud.augmentation.atmosphere import Conditions
from tfcloud.augmentation.geometry import FRESH, Dice, Pixels
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA
from tfcloud.training.selection import Entry, Selection

Stored = tuple[tf.Tensor, tf.Tensor, tf.Tensor]  # a tile's codes, its classes, and its rows and columns
_FEATURES = {key: tf.io.FixedLenFeature([], tf.string) for key in ("image", "label")}


class Pipeline:
    """Batches of float32 images in physical units, NaN for no data, with int32 classes."""

    def __init__(self, selection: Selection, threads: int) -> None:
        self.selection, self.recipe, self.threads = selection, selection.recipe, threads
        stored = selection.manifest.bands
        self.size, self.stored_bands = selection.manifest.recipe.tiling.size, len(stored)
        self.crop = min(self.recipe.training.crop or self.size, self.size)
        self.picked = [[band.name for band in stored].index(name) for name in self.recipe.bands]
        self.scale = np.array([stored[i].scale for i in self.picked], np.float32)
        self.offset = np.array([stored[i].offset for i in self.picked], np.float32)
        self.radiometry = augmentation.Radiometry(
            self.recipe.augmentation, self.recipe.bands, self.crop, self.recipe.seed
        )
        self.conditions = Conditions(self.recipe, self.crop)
        # XLA fuses the many small steps into a few passes over the tile.
        self.augmented = tf.function(self._augment, jit_compile=True, autograph=False)
        self.plain = tf.function(self._physical, jit_compile=True, autograph=False)

    def _physical(self, codes: tf.Tensor, classes: tf.Tensor) -> Pixels:
        if self.picked != list(range(self.stored_bands)):
            codes = tf.gather(codes, self.picked, axis=-1)
        codes = tf.cast(codes, tf.float32)
        missing = codes == self.selection.manifest.no_data_code
        image = tf.where(missing, np.nan, codes * self.scale + self.offset)
        classes, stored = tf.cast(classes, tf.int32), self.selection.manifest.recipe
        if (self.recipe.bands, self.recipe.optional) != (stored.bands, stored.optional):
            # A pixel that could be labelled with all the records' bands may lack those of a subset.
            needed = np.array([band not in self.recipe.optional for band in self.recipe.bands])
            lacking = tf.reduce_any(missing & needed, -1) | tf.reduce_all(missing, -1)
            classes = tf.where(lacking, NO_DATA, classes)
        return image, classes

    def _cut(
        self, dice: Dice, codes: tf.Tensor, classes: tf.Tensor, extent: tf.Tensor
    ) -> tuple[Pixels, tf.Tensor]:
        positions, inside, step = augmentation.cut(
            self.recipe.augmentation, dice, extent, self.size, self.crop
        )
        codes = tf.gather(tf.reshape(codes, (-1, self.stored_bands)), positions)
        pixels = self._physical(codes, tf.gather(tf.reshape(classes, [-1]), positions))
        return augmentation.blank(pixels, inside), step

    def _augment(self, tile: Stored, other: Stored | None, seed: tf.Tensor, variant: tf.Tensor) -> Pixels:
        dice = Dice(seed, variant)
        pixels, step = self._cut(dice, *tile)
        smooth = dice.chance(self.recipe.augmentation.mean_filter, augmentation.MEAN_FILTER) | (step < 1)
        image, classes = self.conditions.scene(dice, pixels, smooth, other and self._cut(dice, *other)[0])
        image = self.radiometry.add_noise(dice, self.radiometry.gamma(dice, image))
        return self.conditions.losses(dice, (image, classes))

    def _tiles(self, entries: Sequence[Entry], order: tf.data.Dataset, augment: bool) -> tf.data.Dataset:
        """`order` yields a sample's number and its entry's."""
        files = tf.constant([str(self.selection.folder / Path(shard.file).name) for shard, _ in entries])
        offsets = tf.constant([tile.offset for _, tile in entries], tf.int64)
        extents = tf.constant([(tile.rows, tile.columns) for _, tile in entries], tf.int32)
        variants = tf.constant([FRESH if tile.variant is None else tile.variant for _, tile in entries])
        ranks = tf.constant([tile.rank + (tile.variant or 0) for _, tile in entries], tf.int64)

        def read(index: tf.Tensor) -> Stored:
            reader = tf.raw_ops.TFRecordDatasetV2(
                filenames=files[index], compression_type="", buffer_size=0, byte_offsets=offsets[index]
            )
            record = tf.data.experimental.from_variant(reader, tf.TensorSpec([], tf.string)).take(1)
            example = tf.io.parse_single_example(record.get_single_element(), _FEATURES)
            codes = tf.reshape(
                tf.io.decode_raw(example["image"], tf.uint16), (self.size, self.size, self.stored_bands)
            )
            classes = tf.reshape(tf.io.decode_raw(example["label"], tf.uint8), (self.size, self.size))
            return codes, classes, extents[index]

        def load(sample: tf.Tensor, index: tf.Tensor) -> Pixels:
            if not augment:
                return self.plain(*read(index)[:2])
            number = ranks[index] if self.recipe.published else sample
            seed = tf.stack([tf.constant(self.recipe.seed, tf.int64), number])
            other = None
            if self.recipe.augmentation.other_ground:
                other = read(tf.random.stateless_uniform([], -1 - seed, 0, len(entries), tf.int32))
            return self.augmented(read(index), other, seed, variants[index])

        return order.map(load, num_parallel_calls=self.threads)

    def _batched(self, tiles: tf.data.Dataset, batch: int) -> tf.data.Dataset:
        options = tf.data.Options()
        options.autotune.enabled = False
        options.threading.private_threadpool_size = self.threads + 1
        return tiles.batch(batch, drop_remainder=True).prefetch(2).with_options(options)

    @staticmethod
    def _samples(start: int, stop: int, batch: int, part: int, parts: int) -> tf.data.Dataset:
        """The sample numbers of steps `start` to `stop` that fall to one of `parts` machines."""
        own = batch // parts
        numbers = tf.data.Dataset.range(start * own, stop * own)
        return numbers.map(lambda n: n // own * batch + part * own + n % own)

    def training(
        self, start: int, stop: int, batch: int, replicas: int = 1, part: int = 0, parts: int = 1
    ) -> tf.data.Dataset:
        """Steps `start` to `stop`, each a global `batch` that is dealt out to the replicas."""
        entries = self.selection.training_table()

        def shuffled(sample: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            seed = tf.stack([tf.constant(self.recipe.seed, tf.int64), sample // len(entries)])
            last = tf.constant(len(entries) - 1, tf.int64)
            return sample, tf.random.experimental.index_shuffle(sample % len(entries), seed, last)

        order = self._samples(start, stop, batch, part, parts).map(shuffled)
        return self._batched(self._tiles(entries, order, augment=True), batch // replicas)

    def examples(self, count: int) -> np.ndarray:
        """Some training tiles, as stored."""
        entries = self.selection.tiles["train"][:count]
        tiles = self._tiles(entries, tf.data.Dataset.range(len(entries)).map(lambda n: (n, n)), augment=False)
        return np.stack([image for image, _ in tiles.as_numpy_iterator()])

    def validation(self, batch: int, replicas: int = 1, part: int = 0, parts: int = 1) -> tf.data.Dataset:
        """Every validation tile once, as stored. Unlabelled copies fill the last batch."""
        entries = self.selection.tiles["validation"]
        samples = self._samples(0, -(-len(entries) // batch), batch, part, parts)
        tiles = self._tiles(entries, samples.map(lambda n: (n, n % len(entries))), self.recipe.published)
        tiles = tf.data.Dataset.zip(samples, tiles).map(
            lambda n, pixels: (pixels[0], tf.where(n < len(entries), pixels[1], NO_DATA))
        )
        return self._batched(tiles, batch // replicas)


def damaged_shard(selection: Selection) -> str:
    """The first shard that fails its checksums. TensorFlow's own error does not name it."""
    for shard in selection.manifest.shards:
        try:
            for _ in tf.data.TFRecordDataset(str(selection.folder / Path(shard.file).name)):
                pass
        except tf.errors.DataLossError:
            return shard.file
    return "a shard"
