"""Store what a release writes, for later releases to open: `python -m tests.formats.make_archive FILE`.

A stored archive is never made again. A new format version gets one of its own. `version-1` is from commit
6ca9063. `version-1-later-keys` is from ea31bc6, with Muon and `bare_ground` added to the recipe below.
"""

import json
import shutil
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import numpy as np

import tfcloud
from tests.generated import FOUR, reflectance, write_labelled
from tfcloud.models.card import read_card
from tfcloud.recipes.schema import Recipe
from tfcloud.training import loop, session

LIVE = 4
# One training tile and no augmentation, so that what a run learns hardly depends on random numbers.
STILL = {"gamma": 0, "rotation": "none", "mean_filter": 0, "noise": 0, "noise_kelvin": 0, "flips": False}
TRAINING = {"epochs": 2, "steps_per_epoch": 6, "batch_size": 2, "learning_rate": 0.02, "precision": "float32"}
RECIPE = Recipe(
    bands=FOUR,
    tiling={"size": 32},
    split={"scenes": {"train": ["scene0"], "validation": ["scene1"]}},
    network={"backbone": "multisensor"},
    augmentation=STILL,
    training=TRAINING | {"schedule": "cosine", "keep": "last"},
)


def sparse_network(*arguments, build=session.build_network):
    """Most channels start at zero and stay there, so that the archive is small."""
    model = build(*arguments)
    for weight in model.weights:
        if len(weight.shape) == 4:
            values = weight.numpy()
            values[:, :, LIVE:] = 0
            if values.shape[3] > 2 * LIVE:
                values[..., LIVE:] = 0
            weight.assign(3 * values)
    return model


def begin(folder, name, **options):
    """Leave a run stopped after its first epoch, and return the model that it would end with."""
    with mock.patch.object(loop.Loop, "_report", side_effect=KeyboardInterrupt), suppress(KeyboardInterrupt):
        tfcloud.fit(folder / "records", folder / name, **options)
    shutil.rmtree(folder / name / "logs")
    return tfcloud.fit(folder / "records", folder.parent / name, **options)


def anonymous(entry):
    return entry.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def make(work, archive):
    folder = work / "stored"
    tfcloud.build_records(write_labelled(work / "in", 2, (32, 32)), folder / "records", config=RECIPE)
    with mock.patch.object(session, "build_network", sparse_network):
        ended = {"run": begin(folder, "run")}
    ended["fine-tuning"] = begin(folder, "fine-tuning", init=folder / "run")
    shutil.rmtree(folder / "fine-tuning" / "model")
    histories = {name: read_card(model).history for name, model in ended.items()}
    (folder / "histories.json").write_text(json.dumps(histories))
    image = reflectance((32, 32), 7)
    image[:, :, :3] = np.nan
    _, probabilities = tfcloud.predict_array(
        image, FOUR, model=folder / "run", probabilities=True, exact=True
    )
    np.savez(folder / "answer.npz", image=image, probabilities=probabilities)
    with tarfile.open(archive, "w:xz", preset=9) as tar:
        tar.add(folder, ".", filter=anonymous)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        make(Path(temporary), sys.argv[1])
