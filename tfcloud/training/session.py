"""Putting a run together: devices, network, pipeline, loop and export. This imports TensorFlow."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.errors import StoreError, TfcloudError
from tfcloud.models import transfer
from tfcloud.models.card import RUN_MODEL, Card
from tfcloud.models.deeplab import build_network, preparation, reshaped, with_precision
from tfcloud.models.storage import load_model, save_model
from tfcloud.runtime.progress import log
from tfcloud.training.checkpoint import State
from tfcloud.training.devices import choose_devices
from tfcloud.training.loop import Loop
from tfcloud.training.pipeline import Pipeline, damaged_shard
from tfcloud.training.selection import Selection
from tfcloud.training.steps import Stepper


def _explained(error: tf.errors.OpError, selection: Selection) -> TfcloudError:
    if isinstance(error, tf.errors.DataLossError):
        return StoreError(
            f"{selection.folder}: {damaged_shard(selection)} is damaged; delete it, run build-records again, "
            "and then this command"
        )
    if "No space left" in error.message:
        return StoreError("no space left on the disk; make room and run this command again")
    if isinstance(error, tf.errors.ResourceExhaustedError):
        return TfcloudError("the device is out of memory; lower training.batch_size or training.crop")
    cause = re.sub(r"\{\{.*?\}\}", "", error.message).strip().splitlines()
    return TfcloudError(f"TensorFlow stopped ({type(error).__name__}): {cause[-1][:300] if cause else ''}")


def train(
    selection: Selection,
    folder: Path,
    card: Card,
    init: tuple[Path, Card] | None,
    threads: int,
    strategy: Any,
) -> None:
    recipe = selection.recipe
    devices = choose_devices(recipe.training.precision, threads, strategy)
    log.info("training %s on %s, in %s", recipe.network.backbone, devices.description, devices.precision)
    keras.utils.set_random_seed(recipe.seed)
    mean, std = [band.mean for band in selection.bands], [band.std for band in selection.bands]
    prepare, teacher = preparation(recipe.network, recipe.bands, mean, std), None
    if init:
        old = load_model(*init)
        transfer.inherit_preparation(prepare, recipe.bands, old, init[1])
    with devices.strategy.scope():
        if init:
            model = reshaped(old, devices.precision, prepare, len(recipe.classes))
        else:
            model = build_network(recipe.network, prepare, len(recipe.classes), devices.precision)
    settle = recipe.training.settle
    if init:
        transfer.inherit_weights(model, recipe.bands, recipe.classes, old, init[1])
        if recipe.training.retain and init[1].can_teach(recipe.bands, recipe.classes):
            # A few new scenes must not replace the normalisation that many old ones gave.
            teacher, settle = transfer.Teacher(old, init[1], recipe.bands, recipe.classes), 1.0

    pipeline, large = Pipeline(selection, threads), recipe.network.backbone == "xception65"

    def export(weights: list[np.ndarray], state: State) -> None:
        final = with_precision(model, "float32", weights)
        found = {"parameters": final.count_params(), "history": state.history}
        found["scores"] = state.history[state.best_epoch - 1]
        save_model(
            final, card.model_copy(update=found), folder / RUN_MODEL, pipeline.examples(4 if large else 48)
        )

    try:
        stepper = Stepper(model, recipe.training, devices, teacher)
        Loop(folder, pipeline, stepper, devices, export, settle).run()
    except tf.errors.OpError as error:
        raise _explained(error, selection) from error
