"""Comparisons with plain Keras and plain tf.data. These time the work alone, after a warm-up."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

import tfcloud
from tfcloud.backend import keras, tf
from tfcloud.models.card import find_model, read_card
from tfcloud.models.deeplab import build_network, preparation
from tfcloud.models.layers import FusedBatchNormalization
from tfcloud.models.storage import load_model
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import NetworkSettings
from tfcloud.records.manifest import read_manifest
from tfcloud.runtime.parallel import thread_count
from tfcloud.training.devices import choose_devices
from tfcloud.training.pipeline import Pipeline
from tfcloud.training.selection import DataSet, select
from tfcloud.training.steps import Stepper

BATCH, TILES = 6, 25


def seconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def _pipeline(records: Path, recipe: str) -> Pipeline:
    return Pipeline(
        select([DataSet(records, read_manifest(records))], load_recipe(recipe)), thread_count(None)
    )


def xception_prediction(run: Path, records: Path, runs: int) -> tuple[float, float]:
    """`predict_array` on an array of 25 tiles, and `Model.predict` on 25 tiles."""
    folder, tiles = find_model(run), _pipeline(records, "M-B3").examples(TILES)[0]
    model, side = load_model(folder, read_card(folder)), 4 * 208 + 256
    array = np.pad(tiles[0], ((0, side - 256), (0, side - 256), (0, 0)), "symmetric")
    ours = seconds(lambda: tfcloud.predict_array(array, model=folder), runs)
    return ours, seconds(lambda: model.predict(tiles, verbose=0), runs)


def _plain_pipeline(path: Path, images: np.ndarray) -> tf.data.Dataset:
    """Float32 GZIP records, augmented one tile at a time with the same five changes, as often."""
    with tf.io.TFRecordWriter(str(path), "GZIP") as writer:
        for image in images:
            writer.write(np.nan_to_num(image).tobytes())

    def sometimes(chance: float, change: Callable[[Any], Any], image: Any) -> Any:
        return tf.cond(tf.random.uniform([]) < chance, lambda: change(image), lambda: image)

    def augment(record: Any) -> Any:
        image = tf.reshape(tf.io.decode_raw(record, tf.float32), images.shape[1:])
        image = tf.image.random_flip_up_down(tf.image.random_flip_left_right(image))
        image = tf.image.rot90(image, tf.random.uniform([], 0, 4, tf.int32))
        image = sometimes(0.15, lambda x: tf.nn.avg_pool2d(x[None], 3, 1, "SAME")[0], image)
        image = sometimes(0.5, lambda x: tf.abs(x) ** tf.random.uniform([], 0.9, 1.1), image)
        return sometimes(0.5, lambda x: x + tf.random.normal(tf.shape(x), stddev=0.003), image)

    records = tf.data.TFRecordDataset(str(path), "GZIP").repeat()
    return records.map(augment, tf.data.AUTOTUNE).batch(BATCH).prefetch(tf.data.AUTOTUNE)


def pipelines(records: Path, scratch: Path, runs: int) -> tuple[float, float]:
    """Twenty batches of 36 bands from each."""
    ours = _pipeline(records, "M-B36")
    streams = (
        iter(ours.training(0, 10**6, BATCH)),
        iter(_plain_pipeline(scratch / "plain", ours.examples(12)[0])),
    )
    first, second = (
        seconds(partial(lambda s: sum(1 for _ in islice(s, 20)), stream), runs) for stream in streams
    )
    return first, second


def _as_plain_keras(layer: keras.Layer) -> keras.Layer:
    kind = keras.layers.BatchNormalization if isinstance(layer, FusedBatchNormalization) else type(layer)
    return kind.from_config(layer.get_config() | {"dtype": "float32"})


def training(records: Path, recipe: str, backbone: str, steps: int, plain: bool) -> tuple[float, float]:
    """Seconds for one step, and the last step's loss. Both ways start from the same weights and batches."""
    pipeline, network = _pipeline(records, recipe), NetworkSettings.model_validate({"backbone": backbone})
    batches = list(pipeline.training(0, steps, BATCH))
    prepare = preparation(
        pipeline.recipe.model_copy(update={"network": network}), pipeline.selection.statistics
    )
    devices, marks, losses = choose_devices("auto", thread_count(None)), [], []
    keras.utils.set_random_seed(0)
    model = build_network(network, prepare, 2, devices.precision)
    if plain:
        copy = keras.models.clone_model(model, clone_function=_as_plain_keras)
        copy.set_weights(model.get_weights())
        copy.compile(
            keras.optimizers.Adam(1e-4), keras.losses.SparseCategoricalCrossentropy(ignore_class=255)
        )
        note = keras.callbacks.LambdaCallback(on_epoch_end=lambda *_: marks.append(time.perf_counter()))
        stream = (batch[:2] for batch in batches * 2)
        losses = copy.fit(
            stream, epochs=steps, steps_per_epoch=1, verbose=0, shuffle=False, callbacks=[note]
        ).history["loss"]
    else:
        stepper = Stepper(model, pipeline.recipe, devices)
        for batch in batches:
            loss, matrix = stepper.train(*batch)
            losses.append(float(loss / tf.reduce_sum(matrix)))
            marks.append(time.perf_counter())
    return float(np.median(np.diff(marks))), losses[-1]


def plain_keras(records: Path, recipe: str, backbone: str, steps: int, runs: int) -> tuple[float, float]:
    """Seconds for one step of Keras's `fit`: on `tfcloud.dataset`, and on one of its batches in memory."""
    settings = load_recipe(recipe)
    batches = tfcloud.dataset(records, "train", config=recipe, overrides={"training.steps_per_epoch": steps})
    held = tf.data.Dataset.from_tensors(next(iter(batches))).repeat(steps)
    model = tfcloud.build_model(settings.bands, settings.classes, backbone, records)
    model.compile("adam", "categorical_crossentropy")
    piped, in_memory = (
        seconds(partial(model.fit, one, verbose=0, shuffle=False), runs) for one in (batches, held)
    )
    return piped / steps, in_memory / steps
