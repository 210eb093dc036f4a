"""Make the model `general` from the training data. Run it again to carry on.

It reads only the `train` folders of DATA: labelled/sparcs, labelled/mixed and modis/a-train. The model is
left in WORK/run/model. docs/model.md describes the data sets.
"""

from pathlib import Path
from typing import Any

import click
import numpy as np
from general_model.command import training_command
from general_model.files import images_in, index_of, read_labels, write_pair
from general_model.missing_bands import BANDS, CIRRUS, NIR, SWIR22, THERMAL, BandEstimator
from general_model.weak_labels import COARSE_METRES, VALUES, weak_labels

import tfcloud
from tfcloud.recipes.loading import load_recipe

GRANULES = Path("modis", "a-train", "train")
MODIS_REPEATS = 3  # the strips are the only polar and high ice cloud that the regressions see
MIXED = {
    "labels.values": VALUES,
    "credits": "Also trained on Landsat imagery courtesy of the USGS, modified Copernicus Sentinel data, "
    "SEN12MS-CR (Ebel et al. 2021), BigEarthNet (Sumbul et al. 2019), Sen1Floods11 (Bonafilia et al. 2020), "
    "EuroSAT (Helber et al. 2019) and On Cloud N (Radiant Earth Foundation 2022), with their providers' "
    "masks and model-labelled classes.",
}
AS_STORED = tfcloud.StackOptions(scale=1, offset=0)  # unbroken snow would look like an offset
SPARCS = load_recipe("sparcs")
# Each data set's share of the training samples, and how its records differ from the recipe's.
DATA_SETS: dict[str, tuple[float, dict[str, Any]]] = {
    "sparcs": (0.67, SPARCS.model_dump(include={"labels", "tiling", "credits"})),
    "cloudy": (0.13, MIXED | {"labels.teacher": "sparcs"}),
    "clear": (0.10, MIXED),
    "coarse": (0.04, MIXED),
    "modis": (0.06, {"labels.source": "mod35", "credits": "MODIS Level 1B and MOD35 courtesy of NASA."}),
}
# A short second run dwells on what the first leaves: the thinnest veils, fog, fields and false shadow.
FINISHING = {
    "augmentation.fog": 0.18,
    "augmentation.gaps": 0.3,
    "augmentation.hills": 0.25,
    "augmentation.synthetic_cloud": 0.28,
    "training.class_weights": {"cloud": 1.1, "shadow": 1.15},
    "training.epochs": 5,
    "training.learning_rate": 0.001,
    "training.retain": 0,
    "training.settle": 0.3,
    "training.shares": [0.6, 0.12, 0.14, 0.04, 0.1],
}


def prepare_mixed(mixed: Path, prepared: Path) -> list[np.ndarray]:
    """Write the images of `mixed` with their weak labels. Returns those in top-of-atmosphere reflectance."""
    top_of_atmosphere = []
    for row in index_of(mixed / "index.csv"):
        if row["split"] != "train":
            continue
        path = mixed / "train" / "images" / f"{row['name']}.tif"
        ((image, _),) = images_in(path)
        if row["level"] == "toa":
            top_of_atmosphere.append(image)
        labels = weak_labels(row, image, read_labels(mixed / "train" / "labels" / path.name))
        if labels is not None:
            metres = float(row["metres"])
            kind = "coarse" if metres > COARSE_METRES else "clear" if row["sky"] == "clear" else "cloudy"
            write_pair(prepared / kind, row["name"], image, labels, metres)
    return top_of_atmosphere


def prepare_sparcs(sparcs: Path, examples: list[np.ndarray], prepared: Path) -> None:
    """Write SPARCS with the bands that it lacks, estimated from `examples`."""
    estimators = [BandEstimator([NIR, SWIR22], thermal=False), BandEstimator([CIRRUS], thermal=True)]
    for estimator in estimators:
        names = " and ".join(BANDS[number] for number in estimator.wanted)
        click.echo(f"estimating {names}: R squared {estimator.fit(examples):.3f}")
    for path in sorted((sparcs / "images").iterdir()):
        ((image, _),), labels = images_in(path), read_labels(sparcs / "labels" / path.name)
        assert labels is not None
        # Our copy clips the coldest cloud to a count of zero, which reads as no data.
        image[THERMAL] = np.nan_to_num(image[THERMAL], nan=np.nanmin(image[THERMAL]))
        for estimator in estimators:
            estimator.fill(image)
        write_pair(prepared / "sparcs", path.stem, image, labels, 30)


def prepare(data: Path, work: Path) -> Path:
    """Write the images under `data` and their labels into `work`, once. Returns their folder."""
    prepared = work / "prepared"
    if not (prepared / "finished").exists():
        examples = prepare_mixed(data / "labelled" / "mixed", prepared)
        examples += [image for image, _ in images_in(data / GRANULES)] * MODIS_REPEATS
        prepare_sparcs(data / "labelled" / "sparcs" / "train", examples, prepared)
        (prepared / "finished").touch()
    return prepared


def make(data: Path, work: Path, run: str, overrides: dict[str, Any]) -> Path:
    """Train from `data` in the folder `run` of `work`, with `overrides`. Returns the model's folder."""
    prepared = prepare(data, work)
    for name, (_, changes) in DATA_SETS.items():
        if not (work / "records" / name / "manifest.json").exists():
            inputs, stack = (data / GRANULES, None) if name == "modis" else (prepared / name, AS_STORED)
            changes = changes | {"split.validation": 0}
            folder = work / "records" / name
            tfcloud.build_records(inputs, folder, config="general", overrides=changes, stack=stack)
    shares = {"training.shares": [share for share, _ in DATA_SETS.values()]}
    records = [work / "records" / name for name in DATA_SETS]
    first = tfcloud.fit(records, work / f"{run}-first", config="general", overrides=shares | overrides)
    return tfcloud.fit(records, work / run, config="general", init=first, overrides=overrides | FINISHING)


if __name__ == "__main__":
    training_command(make, __doc__, "run")()
