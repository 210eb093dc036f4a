"""The tf.data pipeline.

The manifest knows where each record starts, so tiles are read in any order with no shuffle buffer.
Sample number n is always the same tile with the same augmentation, which is what lets a run resume.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.augmentation.augmenter import Augmenter, Sample
from tfcloud.augmentation.geometry import Crop, random_window
from tfcloud.augmentation.randomness import FRESH, Pixels, RandomDraws
from tfcloud.augmentation.sensor import without_data
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA
from tfcloud.recipes.schema import Recipe
from tfcloud.training.selection import DataSet, Entry, Selection

_FEATURES = {key: tf.io.FixedLenFeature([], tf.string) for key in ("image", "label")}
_CROPPING, _OTHER_TILE, _OTHER_CROPPING = 1, 2, 3  # each has random numbers of its own


def _fused(function: Callable[..., Any]) -> Callable[..., Any]:
    """XLA fuses the many small steps into a few passes over the tile."""
    return tf.function(function, jit_compile=True, autograph=False)


class _Decoder:
    """Turns the records of one data set into the recipe's bands and classes."""

    def __init__(self, data_set: DataSet, recipe: Recipe, crop: int, padded: int) -> None:
        self.manifest, self.recipe, self.crop, self.padded = data_set.manifest, recipe, crop, padded
        self.stored = stored = data_set.manifest.recipe
        self.size = stored.tiling.size
        self.lacking = np.array([band not in stored.bands for band in recipe.bands])
        self.picked = [stored.bands.index(band) if band in stored.bands else 0 for band in recipe.bands]
        self.scale = np.array([self.manifest.bands[i].scale for i in self.picked], np.float32)
        self.offset = np.array([self.manifest.bands[i].offset for i in self.picked], np.float32)
        self.whole, self.cropped = _fused(self._whole), _fused(self._cropped)

    def parse(self, example: dict[str, tf.Tensor]) -> Pixels:
        """The stored codes and labels of a record, with all its pixels on one axis."""
        codes = tf.reshape(tf.io.decode_raw(example["image"], tf.uint16), (-1, len(self.stored.bands)))
        return codes, tf.io.decode_raw(example["label"], tf.uint8)

    def _physical(self, codes: tf.Tensor, labels: tf.Tensor) -> Pixels:
        recipe, stored = self.recipe, self.stored
        if recipe.bands != stored.bands:
            codes = tf.gather(codes, self.picked, axis=-1)
        codes, labels = tf.cast(codes, tf.float32), tf.cast(labels, tf.int32)
        missing = (codes == self.manifest.no_data_code) | self.lacking
        if recipe.classes != stored.classes:
            labels = tf.gather(stored.roles.translated(recipe.roles), labels)
        if (recipe.bands, recipe.optional) != (stored.bands, stored.optional):
            # A pixel that could be labelled with all the records' bands may lack those of a subset.
            needed = np.array([band not in recipe.optional for band in recipe.bands])
            labels = tf.where(
                tf.reduce_any(missing & needed, -1) | tf.reduce_all(missing, -1), NO_DATA, labels
            )
        return tf.where(missing, np.nan, codes * self.scale + self.offset), labels

    def _whole(self, stored: Pixels) -> Pixels:
        shape, padding = (self.size, self.size), [(0, self.padded - self.size)] * 2
        codes = tf.reshape(stored[0], (*shape, len(self.stored.bands)))
        image, labels = self._physical(codes, tf.reshape(stored[1], shape))
        return (
            tf.pad(image, [*padding, (0, 0)], constant_values=np.nan),
            tf.pad(labels, padding, constant_values=NO_DATA),
        )

    def _cropped(self, stored: Pixels, extent: tf.Tensor, seed: tf.Tensor, variant: tf.Tensor) -> Crop:
        draws = RandomDraws(seed, variant)
        window = random_window(self.recipe.augmentation, draws, extent, self.size, self.crop)
        pixels = self._physical(*(tf.gather(part, window.positions) for part in stored))
        return Crop(without_data(pixels, window.inside), window.step, window.upright, window.air_mass)


class _Tiles:
    """Some entries as tensors, and the reading of any one of them."""

    def __init__(
        self, entries: Sequence[Entry], folders: Sequence[Path], decoders: Sequence[_Decoder]
    ) -> None:
        tiles, self.decoders = [entry.tile for entry in entries], decoders
        self.data_sets = tf.constant([entry.data_set for entry in entries])
        self.files = tf.constant([str(folders[e.data_set] / Path(e.shard.file).name) for e in entries])
        self.offsets = tf.constant([tile.offset for tile in tiles], tf.int64)
        self.extents = tf.constant([(tile.rows, tile.columns) for tile in tiles], tf.int32)
        self.variants = tf.constant([FRESH if tile.variant is None else tile.variant for tile in tiles])
        self.ranks = tf.constant([tile.rank + (tile.variant or 0) for tile in tiles], tf.int64)
        self.metres = tf.constant([tile.pixel_size or math.nan for tile in tiles], tf.float32)

    def _read(self, index: tf.Tensor, decode: Callable[[_Decoder, Pixels], Any]) -> Any:
        reader = tf.raw_ops.TFRecordDatasetV2(
            filenames=self.files[index], compression_type="", buffer_size=0, byte_offsets=self.offsets[index]
        )
        record = tf.data.experimental.from_variant(reader, tf.TensorSpec([], tf.string)).take(1)
        example = tf.io.parse_single_example(record.get_single_element(), _FEATURES)
        branches = [partial(lambda one: decode(one, one.parse(example)), one) for one in self.decoders]
        return tf.switch_case(self.data_sets[index], branches) if len(branches) > 1 else branches[0]()

    def whole(self, index: tf.Tensor) -> Sample:
        """A tile as it is stored."""
        return *self._read(index, lambda decoder, stored: decoder.whole(stored)), self.metres[index]

    def cropped(self, index: tf.Tensor, seed: tf.Tensor) -> Crop:
        """A random crop of a tile."""
        extent, variant = self.extents[index], self.variants[index]
        return self._read(index, lambda decoder, stored: decoder.cropped(stored, extent, seed, variant))


class Pipeline:
    """Batches of float32 images with NaN for no data, their int32 labels, and their pixel sizes in metres.

    Args:
        selection: The tiles and the recipe.
        threads: How many tiles are prepared at once.
    """

    def __init__(self, selection: Selection, threads: int) -> None:
        self.selection, self.recipe, self.threads = selection, selection.recipe, threads
        size = max(manifest.recipe.tiling.size for _, manifest in selection.data_sets)
        crop = min(self.recipe.training.crop or size, size)
        self._decoders = [_Decoder(data_set, self.recipe, crop, size) for data_set in selection.data_sets]
        augmenter = Augmenter(self.recipe, crop)
        self._augment = _fused(lambda seed, variant, *tile: augmenter(RandomDraws(seed, variant), *tile))

    def _tiles(self, entries: Sequence[Entry]) -> _Tiles:
        return _Tiles(entries, [folder for folder, _ in self.selection.data_sets], self._decoders)

    def _seed(self, number: tf.Tensor, purpose: int = 0) -> tf.Tensor:
        return tf.stack([tf.constant(self.recipe.seed + (purpose << 32), tf.int64), number])

    def _augmented(self, tiles: _Tiles, drawn: tf.Tensor, sample: tf.Tensor, index: tf.Tensor) -> Sample:
        """Tile `index` as sample number `sample`. A second tile is taken from among those `drawn`."""
        number = tiles.ranks[index] if self.recipe.published else sample
        other = None
        if self.recipe.augmentation.other_ground:
            seed = self._seed(number, _OTHER_TILE)
            second = drawn[tf.random.stateless_uniform([], seed, 0, drawn.shape[0], tf.int32)]
            other = tiles.cropped(second, self._seed(number, _OTHER_CROPPING)).pixels
        crop = tiles.cropped(index, self._seed(number, _CROPPING))
        return self._augment(self._seed(number), tiles.variants[index], crop, tiles.metres[index], other)

    def _batches(
        self, numbers: tf.data.Dataset, load: Callable[..., Sample], batch: int, whole: bool = True
    ) -> tf.data.Dataset:
        options = tf.data.Options()
        options.autotune.enabled = False
        options.threading.private_threadpool_size = self.threads + 1
        samples = numbers.map(tf.autograph.experimental.do_not_convert(load), num_parallel_calls=self.threads)
        return samples.batch(batch, drop_remainder=whole).prefetch(2).with_options(options)

    @staticmethod
    def _sample_numbers(start: int, stop: int, batch: int, part: int, parts: int) -> tf.data.Dataset:
        """Those of steps `start` to `stop` that fall to one of `parts` machines."""
        own = batch // parts
        numbers = tf.data.Dataset.range(start * own, stop * own)
        return numbers.map(lambda n: n // own * batch + part * own + n % own)

    def _training_loader(self) -> tuple[Callable[[tf.Tensor], Sample], int]:
        """What makes a sample from its number, and how many samples one pass has."""
        tiles = self._tiles(self.selection.tiles["train"])
        one_pass = tf.constant(self.selection.training_pass(), tf.int64)
        length = one_pass.shape[0]

        def load(sample: tf.Tensor) -> Sample:
            seed, last = self._seed(sample // length), tf.constant(length - 1, tf.int64)
            place = tf.random.experimental.index_shuffle(sample % length, seed, last)
            return self._augmented(tiles, one_pass, sample, one_pass[place])

        return load, length

    def training(
        self, start: int, stop: int, batch: int, replicas: int = 1, part: int = 0, parts: int = 1
    ) -> tf.data.Dataset:
        """Augmented batches, in a seeded order.

        Args:
            start: The first step.
            stop: The step after the last.
            batch: The tiles of one step, on all replicas together.
            replicas: How many share each step.
            part: This machine's number.
            parts: How many machines there are.
        """
        numbers = self._sample_numbers(start, stop, batch, part, parts)
        return self._batches(numbers, self._training_loader()[0], batch // replicas)

    def epoch(self, steps: int, batch: int) -> tf.data.Dataset:
        """This many `steps` of `batch` augmented tiles. They are others each time that it is read."""
        load, length = self._training_loader()
        passes = tf.data.Dataset.random(self.recipe.seed, rerandomize_each_iteration=True).take(1)
        numbers = passes.flat_map(lambda n: tf.data.Dataset.range(n * length, n * length + steps * batch))
        return self._batches(
            numbers.apply(tf.data.experimental.assert_cardinality(steps * batch)), load, batch
        )

    def validation(self, batch: int, replicas: int = 1, part: int = 0, parts: int = 1) -> tf.data.Dataset:
        """Every validation tile once, with the arguments of `training`. Unlabelled copies fill the end."""
        steps = math.ceil(len(self.selection.tiles["validation"]) / batch)
        numbers = self._sample_numbers(0, steps, batch, part, parts)
        return self._batches(numbers, self._validation_loader(), batch // replicas)

    def validation_once(self, batch: int) -> tf.data.Dataset:
        """Every validation tile once, `batch` at a time but for the last."""
        numbers = tf.data.Dataset.range(len(self.selection.tiles["validation"]))
        return self._batches(numbers, self._validation_loader(), batch, whole=False)

    def _validation_loader(self) -> Callable[[tf.Tensor], Sample]:
        count = len(self.selection.tiles["validation"])
        tiles, every = self._tiles(self.selection.tiles["validation"]), tf.range(count, dtype=tf.int64)

        def load(sample: tf.Tensor) -> Sample:
            if self.recipe.published:
                image, labels, metres = self._augmented(tiles, every, sample, sample % count)
            else:
                image, labels, metres = tiles.whole(sample % count)
            return image, tf.where(sample < count, labels, NO_DATA), metres

        return load

    def examples(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """The images and pixel sizes of up to `count` training tiles, as stored, from all the data sets."""
        entries = sorted(self.selection.tiles["train"], key=lambda entry: entry.tile.rank)[:count]
        batches = self._batches(tf.data.Dataset.range(len(entries)), self._tiles(entries).whole, len(entries))
        images, _, metres = next(batches.as_numpy_iterator())
        return images, metres


def damaged_shard(selection: Selection) -> Path | None:
    """The first shard of `selection` that fails its checksums. TensorFlow's own error does not name it."""
    for folder, manifest in selection.data_sets:
        for shard in manifest.shards:
            try:
                for _ in tf.data.TFRecordDataset(str(folder / Path(shard.file).name)):
                    pass
            except tf.errors.DataLossError:
                return folder / shard.file
    return None
