"""Print the figures of `phase` in docs/model.md, from the sets under DATA that are never trained on."""

import csv
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

import tfcloud
from tfcloud.labels.infrared_phase import ICE, WATER, infrared_phase
from tfcloud.readers.modis.level1b import LOWEST_SUN

ABI_REFLECTANCE = {"blue": "r0.47", "red": "r0.65", "nir08": "r0.86", "cirrus": "r1.38", "swir16": "r1.6"}
ABI_KELVIN = {"modis29": "t8.5", "lwir11": "t11"}
ABI_BANDS = [*ABI_REFLECTANCE, *ABI_KELVIN]
FLAT_SIDE = 64


def abi_cloud(data: Path) -> tuple[np.ndarray, np.ndarray]:
    """The daytime cloudy pixels of abi_phase.csv under `data`, in `ABI_BANDS`, and their phases."""
    with (data / "modis" / "abi_phase.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["phase"] in ("water", "ice") and all(row.values())]
    rows = [row for row in rows if float(row["sun_zenith"]) < LOWEST_SUN]
    pixels = np.array(
        [[row[key] for key in (ABI_REFLECTANCE | ABI_KELVIN).values()] for row in rows], np.float32
    )
    pixels[:, : len(ABI_REFLECTANCE)] /= 100  # they are already divided by the cosine of the sun's zenith
    return pixels, np.array([ICE if row["phase"] == "ice" else WATER for row in rows])


def as_flat_tiles(pixels: np.ndarray, model: str) -> np.ndarray:
    """The class that `model` gives the centre of a tile that is filled with each of these `pixels`."""
    tiles = (np.tile(pixel, (FLAT_SIDE, FLAT_SIDE, 1)) for pixel in pixels)
    masks = (tfcloud.predict_array(tile, ABI_BANDS, model=model, pixel_size=1000) for tile in tiles)
    return np.array([np.asarray(mask)[FLAT_SIDE // 2, FLAT_SIDE // 2] for mask in masks])


def on_abi(data: Path, model: str, every: int = 1) -> Iterator[tuple[str, float]]:
    """The recall of each phase, by `model` and by the plain test, on every so many of the ABI pixels."""
    pixels, phases = (values[::every] for values in abi_cloud(data))
    yield "ABI pixels", len(phases)
    for who, found in (("model", as_flat_tiles(pixels, model)), ("test", infrared_phase(*pixels[:, -2:].T))):
        for name, phase in (("water", WATER), ("ice", ICE)):
            yield f"ABI {name}, by the {who}", float(np.mean(found[phases == phase] == phase))
