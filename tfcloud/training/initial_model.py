"""The model that a run begins from. The run keeps a copy, since the original may change or go away."""

import shutil
from pathlib import Path
from typing import NamedTuple

from tfcloud.errors import StoreError
from tfcloud.models.card import BUNDLED, CARD, KERAS, SUPERSEDED, Card, find_model, model_file, read_card
from tfcloud.runtime.files import PathLike, digest, owner_of, scratch

COPY, ORIGIN = "initial-model", "origin.txt"
OWNER_KEY = "--init"


class InitialModel(NamedTuple):
    """Its folder, its card, and a hash of the name or path that the user knows it by."""

    folder: Path
    card: Card
    origin: str


def _origin(init: PathLike) -> str:
    try:
        folder = find_model(init)
    except StoreError:
        folder = None
    return digest(folder.name if folder and folder.parent == BUNDLED else Path(init).resolve())


def find_initial_model(init: PathLike, run: Path) -> InitialModel:
    """The model that `init` named when `run` began, or names now if the run is new."""
    origin, copy = _origin(init), run / COPY
    if (copy / ORIGIN).is_file() and (copy / ORIGIN).read_text(encoding="utf-8") == origin:
        return InitialModel(copy, read_card(copy), origin)
    folder = find_model(init)
    # Release 0.1.0 kept no copy, and its `sparcs` was another model.
    if folder == BUNDLED / "sparcs" and owner_of(run).get(OWNER_KEY) == digest(
        read_card(SUPERSEDED).identity
    ):
        folder = SUPERSEDED
    return InitialModel(folder, read_card(folder), origin)


def keep_copy(initial: InitialModel, run: Path) -> None:
    """Copy what training needs of `initial` into `run`, unless it is there already."""
    if (run / COPY).exists():
        return
    with scratch(run) as parent:
        (parent / COPY).mkdir()
        for name in (CARD, KERAS):
            shutil.copyfile(model_file(initial.folder, name), parent / COPY / name)
        (parent / COPY / ORIGIN).write_text(initial.origin, encoding="utf-8")
        (parent / COPY).rename(run / COPY)
