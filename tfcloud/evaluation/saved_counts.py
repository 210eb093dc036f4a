"""Each input's counts, kept beside the report so that an evaluation can carry on after a kill."""

import zipfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.evaluation.counting import Counts
from tfcloud.runtime.files import whole

FOLDER = ".counts"


def save_counts(path: Path, scenes: Sequence[Counts]) -> None:
    arrays: dict[str, Any] = {"scenes": len(scenes)}
    for index, scene in enumerate(scenes):
        fields = asdict(scene) | {"panel": np.frombuffer(scene.panel, np.uint8)}
        fields |= {
            "titles": np.array(list(scene.baselines), str),
            "baselines": list(scene.baselines.values()),
        }
        arrays |= {f"{index}.{key}": value for key, value in fields.items()}
    with whole(path) as partial, partial.open("wb") as file:
        np.savez(file, **arrays)


def load_counts(path: Path) -> list[Counts] | None:
    try:
        with np.load(path, allow_pickle=False) as stored:
            return [
                Counts(
                    **{key: stored[f"{index}.{key}"].item() for key in ("name", "group", "observation")},
                    **{
                        key: stored[f"{index}.{key}"]
                        for key in ("matrix", "labels", "cloud", "edges", "histogram")
                    },
                    unscored=int(stored[f"{index}.unscored"]),
                    baselines=dict(
                        zip(stored[f"{index}.titles"].tolist(), stored[f"{index}.baselines"], strict=True)
                    ),
                    panel=stored[f"{index}.panel"].tobytes(),
                )
                for index in range(int(stored["scenes"]))
            ]
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None
