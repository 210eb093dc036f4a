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
from tfcloud.models.pretrained import load_pretrained
from tfcloud.models.storage import load_model, save_model, trial_tiles
from tfcloud.runtime.progress import log
from tfcloud.training.checkpoint import CHECKPOINT, State
from tfcloud.training.devices import Devices, choose_devices
from tfcloud.training.initial_model import InitialModel
from tfcloud.training.loop import Loop
from tfcloud.training.pipeline import Pipeline, damaged_shard
from tfcloud.training.selection import Selection
from tfcloud.training.steps import Stepper


def _explained(error: tf.errors.OpError, selection: Selection) -> TfcloudError:
    if isinstance(error, tf.errors.DataLossError):
        return StoreError(
            f"{damaged_shard(selection) or 'a shard'} is damaged; delete it, run build-records again, "
            "and then this command"
        )
    if "No space left" in error.message:
        return StoreError("no space left on the disk; make room and run this command again")
    if isinstance(error, tf.errors.ResourceExhaustedError):
        return TfcloudError("the device is out of memory; lower training.batch_size or training.crop")
    cause = re.sub(r"\{\{.*?\}\}", "", error.message).strip().splitlines()
    return TfcloudError(f"TensorFlow stopped ({type(error).__name__}): {cause[-1][:300] if cause else ''}")


def _new_model(
    selection: Selection, devices: Devices, old: tuple[keras.Model, Card] | None, resumed: bool
) -> keras.Model:
    """A network for the recipe's bands and classes, with first weights of its own or with those of `old`."""
    recipe = selection.recipe
    keras.utils.set_random_seed(recipe.seed)
    prepare = preparation(recipe, selection.statistics)
    if old is None:
        with devices.strategy.scope():
            model = build_network(recipe.network, prepare, len(recipe.classes), devices.precision)
        if recipe.network.pretrained and not resumed:
            load_pretrained(model, recipe.bands, Path(recipe.network.pretrained))
        return model
    transfer.inherit_preparation(prepare, recipe.bands, *old)
    with devices.strategy.scope():
        model = reshaped(old[0], devices.precision, prepare, len(recipe.classes))
    transfer.inherit_weights(model, recipe.bands, recipe.classes, *old)
    return model


def train(
    selection: Selection, folder: Path, card: Card, initial: InitialModel | None, threads: int, strategy: Any
) -> None:
    """Train a run to its end, from its checkpoint if it has one.

    Args:
        selection: The tiles and the recipe.
        folder: The run.
        card: The model's card, still without scores and checksums.
        initial: The model to begin from, if any.
        threads: The cores to use.
        strategy: A `tf.distribute` strategy, or None to choose one.
    """
    recipe = selection.recipe
    devices = choose_devices(recipe.training.precision, threads, strategy)
    log.info("training %s on %s, in %s", recipe.network.backbone, devices.description, devices.precision)
    old = (load_model(initial.folder, initial.card), initial.card) if initial else None
    model = _new_model(selection, devices, old, resumed=(folder / CHECKPOINT).exists())
    pipeline = Pipeline(selection, threads)
    teacher, settle = None, recipe.training.settle
    if old and recipe.training.retain and old[1].can_teach(recipe.bands, recipe.classes):
        teacher = transfer.Teacher(*old, recipe.bands, recipe.roles)
        settle = 1.0  # a few new scenes must not replace the normalisation that many old ones gave

    def export(weights: list[np.ndarray], state: State) -> None:
        final = with_precision(model, "float32", weights)
        found = {"parameters": final.count_params(), "history": state.history}
        found["scores"] = state.history[state.best_epoch - 1]
        save_model(
            final, card.model_copy(update=found), folder / RUN_MODEL, pipeline.examples(trial_tiles(card))
        )

    try:
        Loop(folder, pipeline, Stepper(model, recipe, devices, teacher), devices, export, settle).run()
    except tf.errors.OpError as error:
        raise _explained(error, selection) from error
