"""Everything that a run needs to carry on, in one file that is replaced whole."""

import zipfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from tfcloud.errors import StoreError
from tfcloud.runtime.files import check_format, whole

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.npz"
LOSS_SCALE_VARIABLES = 4


class State(BaseModel):
    """The step fixes the schedule and the position in the data."""

    step: int = 0
    history: list[dict[str, float]] = []
    best_epoch: int = 0
    # The epoch so far:
    loss: float = 0
    matrix: list[list[float]] = []
    seconds: float = 0


def save_checkpoint(folder: Path, state: State, variables: Sequence[Any], best: Sequence[np.ndarray]) -> None:
    arrays: dict[str, Any] = {f"variable_{i}": variable.numpy() for i, variable in enumerate(variables)}
    arrays |= {f"best_{i}": weights for i, weights in enumerate(best)}
    with whole(folder / CHECKPOINT) as partial, partial.open("wb") as file:
        np.savez(file, format_version=FORMAT_VERSION, state=state.model_dump_json(), **arrays)


def _places(variables: Sequence[Any], stored: int) -> dict[int, int]:
    """Where each variable is stored. Only float16 has a loss scale, between the model and the optimiser."""
    spare = stored - len(variables)
    if abs(spare) not in (0, LOSS_SCALE_VARIABLES):
        raise ValueError("it has other variables")
    model = [variable.name for variable in variables].index("iteration")
    return {i: i for i in range(model)} | {i: i + spare for i in range(model - min(spare, 0), len(variables))}


def load_checkpoint(folder: Path, variables: Sequence[Any]) -> tuple[State, list[np.ndarray]]:
    """Restore `variables`; return the state and the best weights so far."""
    path = folder / CHECKPOINT
    if not path.exists():
        return State(), []
    try:
        with np.load(path, allow_pickle=False) as stored:
            check_format(path, int(stored["format_version"]), FORMAT_VERSION)
            counts = Counter(key.partition("_")[0] for key in stored)
            for index, place in _places(variables, counts["variable"]).items():
                variables[index].assign(stored[f"variable_{place}"])
            best = [stored[f"best_{i}"] for i in range(counts["best"])]
            return State.model_validate_json(str(stored["state"])), best
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise StoreError(
            f"{path}: damaged, or another network's; start a new run from this one's saved model with "
            f"--init {folder}"
        ) from error
