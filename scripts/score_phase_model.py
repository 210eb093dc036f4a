"""Print the figures of `phase` in docs/model.md, from the sets under DATA that are never trained on."""

import csv
import tempfile
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

import click
import numpy as np
from general_model.checks import CLOUD, ValidationSets, cloud_accuracy
from make_phase_model import ALL_BANDS, with_thermal_bands

import tfcloud
from tfcloud.labels.infrared_phase import infrared_phase
from tfcloud.readers.modis.level1b import LOWEST_SUN

CLASSES = ["clear", "water", "ice"]  # numbered as by the model and by the test
ABI_REFLECTANCE = {"blue": "r0.47", "red": "r0.65", "nir08": "r0.86", "cirrus": "r1.38", "swir16": "r1.6"}
ABI_KELVIN = {"modis29": "t8.5", "lwir11": "t11"}
ABI_BANDS = [*ABI_REFLECTANCE, *ABI_KELVIN]
FLAT_SIDE = 64


def abi_pixels(data: Path) -> tuple[np.ndarray, np.ndarray]:
    """The daytime pixels of abi_phase.csv under `data`, in `ABI_BANDS`, and their class numbers."""
    with (data / "modis" / "abi_phase.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if float(row["sun_zenith"]) < LOWEST_SUN]
    columns = (ABI_REFLECTANCE | ABI_KELVIN).values()
    pixels = np.array([[row[column] for column in columns] for row in rows], np.float32)
    pixels[:, : len(ABI_REFLECTANCE)] /= 100  # they are already divided by the cosine of the sun's zenith
    return pixels, np.array([CLASSES.index(row["phase"]) for row in rows])


def as_flat_tiles(pixels: np.ndarray, model: str) -> np.ndarray:
    """The class that `model` gives the centre of a tile that is filled with each of these `pixels`."""
    tiles = (np.tile(pixel, (FLAT_SIDE, FLAT_SIDE, 1)) for pixel in pixels)
    masks = (tfcloud.predict_array(tile, ABI_BANDS, model=model, pixel_size=1000) for tile in tiles)
    return np.array([np.asarray(mask)[FLAT_SIDE // 2, FLAT_SIDE // 2] for mask in masks])


def on_abi(data: Path, model: str, every: int = 1) -> Iterator[tuple[str, float]]:
    """How much of each class `model` and the plain test find, in every so many of the ABI pixels."""
    pixels, classes = (values[::every] for values in abi_pixels(data))
    found, tested = as_flat_tiles(pixels, model), infrared_phase(*pixels[:, -2:].T)
    for number, name in enumerate(CLASSES):
        own = classes == number
        yield f"ABI {name}, pixels", own.sum()
        yield f"ABI {name}", np.mean(found[own] == number)
        if name != "clear":
            yield f"ABI {name}, of what is called cloud", np.mean(found[own & (found > 0)] == number)
            yield f"ABI {name}, by the test", np.mean(tested[own] == number)


def on_strips(data: Path, model: str) -> Iterator[tuple[str, float]]:
    """What `tfcloud evaluate` gives `model` on the MODIS strips."""
    with tempfile.TemporaryDirectory() as report:
        scores = tfcloud.evaluate(data / "modis" / "a-train" / "val", report, model=model)
    yield "Cloud, against MOD35", scores["cloud"]["pixel_accuracy"]
    yield "Phase, where the test decides", scores["phase"]["pixel_accuracy"]


def on_land(sets: ValidationSets, model: str) -> Iterator[tuple[str, float]]:
    """The cloud accuracy of `model` on Landsat and Sentinel-2 `sets`, as if they were MODIS's."""
    random = np.random.default_rng(0)

    def mask(image: np.ndarray, _metres: float) -> np.ndarray:
        image = with_thermal_bands(image, random)
        present = np.isfinite(image).any(axis=(1, 2))
        bands = list(compress(ALL_BANDS, present))
        found = tfcloud.predict_array(image[present], bands, model=model, pixel_size=1000, band_axis=0)
        return np.where(found == CLASSES.index("ice"), CLOUD, found)

    yield "L8 Biome", cloud_accuracy(mask, sets.biome)
    yield "The worst plain image", min(cloud_accuracy(mask, [example]) for example in sets.plain)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", default="phase", show_default=True)
def main(data: Path, model: str) -> None:
    for title, score in (
        *on_strips(data, model),
        *on_land(ValidationSets(data), model),
        *on_abi(data, model),
    ):
        click.echo(f"| {title} | {score:.4g} |")


if __name__ == "__main__":
    main()
