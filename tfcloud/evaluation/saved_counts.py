"""Each input's counts, kept beside the report so that an evaluation can carry on after a kill."""

import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.evaluation.counting import Counts
from tfcloud.runtime.files import whole

FOLDER = ".counts"
_TABLES_BY_NAME = ("baselines", "conditions")


def save_counts(path: Path, scenes: Sequence[Counts]) -> None:
    """Store the counts of one input's `scenes` at `path`: arrays as they are, and the rest as JSON."""
    arrays: dict[str, Any] = {}
    others = []
    for index, scene in enumerate(scenes):
        fields = vars(scene) | {"panel": np.frombuffer(scene.panel, np.uint8)}
        for key in _TABLES_BY_NAME:
            fields[key] = {name: table.tolist() for name, table in getattr(scene, key).items()}
        arrays |= {f"{index}.{key}": value for key, value in fields.items() if isinstance(value, np.ndarray)}
        others.append({key: value for key, value in fields.items() if not isinstance(value, np.ndarray)})
    with whole(path) as partial, partial.open("wb") as file:
        np.savez(file, others=json.dumps(others), **arrays)


def load_counts(path: Path) -> list[Counts] | None:
    """What `save_counts` stored at `path`; None if it is missing, damaged or of an earlier release."""
    try:
        with np.load(path, allow_pickle=False) as stored:
            scenes = json.loads(stored["others"].item())
            for name in set(stored) - {"others"}:
                index, key = name.split(".")
                scenes[int(index)][key] = stored[name]
        for fields in scenes:
            fields["panel"] = fields["panel"].tobytes()
            for key in _TABLES_BY_NAME:
                fields[key] = {name: np.array(table) for name, table in fields[key].items()}
    except OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile:
        return None
    return [Counts(**fields) for fields in scenes]
