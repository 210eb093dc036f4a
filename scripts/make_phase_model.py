"""Make the model `phase` from `general` and its training data. Run it again to carry on.

It reads what make_general_model.py reads, and may share its WORK. The model is left in WORK/phase/model.
docs/model.md describes the data sets.
"""

from pathlib import Path
from typing import Any

import numpy as np
from general_model.command import training_command
from general_model.files import images_in, read_labels, write_pair
from general_model.missing_bands import BANDS, BLUE, CIRRUS, SWIR16, THERMAL
from make_general_model import AS_STORED, DATA_SETS, GRANULES, prepare
from scipy.ndimage import gaussian_filter

import tfcloud
from tfcloud.bands import PHASE_BANDS

ALL_BANDS = [*BANDS, PHASE_BANDS[0]]
SHARES = {"modis": 0.45, "sparcs": 0.27, "cloudy": 0.1, "clear": 0.1, "coarse": 0.08}
CREDITS = (
    "Its phase labels are threshold tests on 8.5 and 11 micrometres, and on temperature and shortwave "
    "absorption. They are not MOD06 or lidar."
)
# Cloud looks alike at every scale, so the land sets serve as scale models: they are said to have MODIS's
# pixels. Otherwise the network could learn that a pixel of 1 km means ocean, which is what the strips show.
SAID_METRES = {"sparcs": 250, "cloudy": 800, "clear": 800, "coarse": 1000}
WITHOUT_PHASE = {
    "classes": ["clear", "cloud", "shadow"],
    "cloud_classes": [],
    "labels.source": "files",
    "augmentation.phase_tests": False,
}

# The made-up thermal bands follow the other bands and never the labels, so they can't give a label away.
GROUND_KELVIN, GROUND_BLUE, COOLING = (262, 310), 0.15, (15, 50)  # kelvin colder for a reflectance of 1
DRY_KELVIN, VAPOUR_COOLING, MOST_VAPOUR = 250, (0.03, 0.075), 3  # at 8.5 micrometres, as in the strips
HIGH_CLOUD_WARMING, OPAQUE_CIRRUS = (25, 70), 0.15  # kelvin for each unit of cirrus; it fades beyond this
SAND_COOLING, SAND_SWIR = (0, 25), 0.1  # kelvin for each unit by which swir16 exceeds blue, beyond this
GROUND_MOTTLE, PHASE_MOTTLE, MOTTLE_PIXELS = 1.5, 0.2, 3  # kelvin, kelvin and pixels


def _mottle(shape: tuple[int, ...], random: np.random.Generator) -> np.ndarray:
    smooth = gaussian_filter(random.standard_normal(shape), MOTTLE_PIXELS)
    return smooth / smooth.std()


def with_thermal_bands(image: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """An `image` of eight bands with 8.5 micrometres as the ninth, and with 11 if it lacks that too."""
    blue, swir, cirrus = np.nan_to_num(image[[BLUE, SWIR16, CIRRUS]])
    made_up = random.uniform(*GROUND_KELVIN) - random.uniform(*COOLING) * np.maximum(blue - GROUND_BLUE, 0)
    made_up += GROUND_MOTTLE * _mottle(blue.shape, random)
    kelvin = image[THERMAL] if np.isfinite(image[THERMAL]).any() else made_up
    vapour = np.clip(random.uniform(*VAPOUR_COOLING) * (kelvin - DRY_KELVIN), 0, MOST_VAPOUR)
    high_cloud = random.uniform(*HIGH_CLOUD_WARMING) * cirrus * np.exp(-cirrus / OPAQUE_CIRRUS)
    sand = random.uniform(*SAND_COOLING) * np.maximum(swir - blue - SAND_SWIR, 0)
    difference = high_cloud - vapour - sand + PHASE_MOTTLE * _mottle(blue.shape, random)
    return np.concatenate([image[:THERMAL], [kelvin, kelvin + difference]], dtype=np.float32)


def write_as_modis(prepared: Path, folder: Path, metres: float) -> None:
    """Write the `prepared` images and labels of one data set into `folder`, as MODIS might have seen them."""
    random = np.random.default_rng(0)
    for path in sorted((prepared / "images").iterdir()):
        ((image, _),), labels = images_in(path, AS_STORED), read_labels(prepared / "labels" / path.name)
        assert labels is not None
        image = with_thermal_bands(image, random)
        write_pair(folder, path.stem, image, labels, metres, ALL_BANDS)


def build(name: str, data: Path, work: Path) -> Path:
    """The records of the data set `name`."""
    records = work / "phase-records" / name
    if (records / "manifest.json").exists():
        return records
    own = DATA_SETS[name][1]
    if name == "modis":
        inputs, stack, changes = data / GRANULES, None, {"credits": own["credits"]}
    else:
        inputs, stack = work / "phase-prepared" / name, AS_STORED
        write_as_modis(prepare(data, work) / name, inputs, SAID_METRES[name])
        changes = WITHOUT_PHASE | {key: value for key, value in own.items() if key != "tiling"}
        changes["tiling.pixel_sizes"] = [500, 1000, 2000] if name == "sparcs" else []
    changes["split.validation"] = 0
    tfcloud.build_records(inputs, records, config="phase", overrides=changes, stack=stack)
    return records


def make(data: Path, work: Path, run: str, overrides: dict[str, Any]) -> Path:
    """Train from `data` in the folder `run` of `work`, with `overrides`. Returns the model's folder."""
    records = [build(name, data, work) for name in SHARES]
    overrides = {"training.shares": list(SHARES.values()), "credits": CREDITS} | overrides
    return tfcloud.fit(records, work / run, config="phase", init="general", overrides=overrides)


if __name__ == "__main__":
    training_command(make, __doc__, "phase")()
