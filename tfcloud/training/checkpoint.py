"""Everything that a run needs to carry on, in one file that is replaced whole."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from tfcloud.errors import StoreError
from tfcloud.runtime.files import check_format, whole

FORMAT_VERSION = 2
CHECKPOINT = "checkpoint.npz"
LOSS_SCALE = "loss_scale/"  # only float16 has one, so a run may gain or lose these on another device
_VERSION_1_LOSS_SCALE = 4  # variables


class State(BaseModel):
    """The step fixes the schedule and the position in the data."""

    step: int = 0
    history: list[dict[str, float]] = []
    best_epoch: int = 0
    # The epoch so far:
    loss: float = 0
    matrix: list[list[float]] = []
    seconds: float = 0


def _weight_names(model: Any) -> dict[int, str]:
    """A weight is known by its layer's name, which a saved model keeps, and its own."""
    return {id(weight): f"{layer.name}/{weight.name}" for layer in model.layers for weight in layer.variables}


def _variables(model: Any, optimizer: Any) -> dict[str, Any]:
    """Every variable of a run, by its name in a checkpoint. Version 1 stored them in this order, unnamed."""
    names, adam = _weight_names(model), getattr(optimizer, "inner_optimizer", optimizer)
    found = {f"model/{names[id(variable)]}": variable for variable in model.variables}
    if adam is not optimizer:
        found |= {f"{LOSS_SCALE}value": optimizer.dynamic_scale, f"{LOSS_SCALE}steps": optimizer.step_counter}
    found |= {"optimizer/iterations": adam._iterations, "optimizer/learning_rate": adam._learning_rate}
    for weight, momentum, velocity in zip(
        model.trainable_variables, adam._momentums, adam._velocities, strict=True
    ):
        found |= {f"momentum/{names[id(weight)]}": momentum, f"velocity/{names[id(weight)]}": velocity}
    return found


def _best_names(model: Any) -> list[str]:
    names = _weight_names(model)
    return [f"best/{names[id(weight)]}" for weight in model.weights]


def _named_version_1(stored: Mapping[str, np.ndarray], model: Any, names: Sequence[str]) -> dict[str, str]:
    """The key of each name in a checkpoint that numbered its arrays. Its loss scale starts afresh."""
    keys = [f"variable_{i}" for i in range(sum(key.startswith("variable_") for key in stored))]
    if len(keys) == len(names) + _VERSION_1_LOSS_SCALE:
        del keys[len(model.variables) : len(model.variables) + _VERSION_1_LOSS_SCALE]
    best = {name: f"best_{i}" for i, name in enumerate(_best_names(model)) if "best_0" in stored}
    return dict(zip(names, keys, strict=True)) | best


def save_checkpoint(
    folder: Path, state: State, model: Any, optimizer: Any, best: Sequence[np.ndarray]
) -> None:
    """Write a run's checkpoint.

    Args:
        folder: The run.
        state: How far it has come.
        model: Its Keras model.
        optimizer: The model's optimiser.
        best: The weights of its best epoch; none before the first.
    """
    arrays: dict[str, Any] = {name: value.numpy() for name, value in _variables(model, optimizer).items()}
    arrays |= dict(zip(_best_names(model), best, strict=False))
    with whole(folder / CHECKPOINT) as partial, partial.open("wb") as file:
        np.savez(file, format_version=FORMAT_VERSION, state=state.model_dump_json(), **arrays)


def load_checkpoint(folder: Path, model: Any, optimizer: Any) -> tuple[State, list[np.ndarray]]:
    """Restore the `model` and `optimizer` of the run in `folder`. Returns its state and its best weights."""
    path, variables = folder / CHECKPOINT, _variables(model, optimizer)
    if not path.exists():
        return State(), []
    try:
        with np.load(path, allow_pickle=False) as stored:
            version = int(stored["format_version"])
            check_format(path, version, FORMAT_VERSION)
            needed = [name for name in variables if not name.startswith(LOSS_SCALE)]
            keys = _named_version_1(stored, model, needed) if version == 1 else {key: key for key in stored}
            if set(needed) != {
                name for name in keys if "/" in name and not name.startswith((LOSS_SCALE, "best/"))
            }:
                raise ValueError("it has other variables")
            for name in variables.keys() & keys:
                variables[name].assign(stored[keys[name]])
            best = [stored[keys[name]] for name in _best_names(model) if name in keys]
            return State.model_validate_json(str(stored["state"])), best
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise StoreError(
            f"{path}: damaged, or another network's; start a new run from this one's saved model with "
            f"--init {folder}"
        ) from error
