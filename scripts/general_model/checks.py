"""The scores of docs/model.md. A masker takes eight bands and a pixel size, and gives tfcloud's classes."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

import tfcloud
from general_model.files import images_in, index_of, read_labels
from general_model.missing_bands import BANDS, BLUE, CIRRUS, SWIR16, THERMAL
from tfcloud.labels.modis import GranuleLabels
from tfcloud.recipes.loading import load_recipe

Masker = Callable[[np.ndarray, float], np.ndarray]
CLEAR, CLOUD, SHADOW, NO_DATA = 0, 1, 2, 255
# The stored values that mean cloud, and those that mean shadow.
LABELLED = {
    "sparcs": ([5], [0, 1]),
    "biome": ([192, 255], [64]),
    "on-cloud-n": ([1], []),
    "shadows": ([], [1]),
}
OVERCAST_PATCHES = ("Barren_01", "Barren_11", "SnowIce_11")
ICE_BLUE, ICE_SWIR, ICE_CIRRUS, ICE_KELVIN = 0.93, 0.14, 0.17, 232
FIELD_RADIUS, FIELD_WINDOW = 33, 200  # pixels of 30 m: a circle 2 km across, and the raster around it


class Example(NamedTuple):
    name: str
    image: np.ndarray
    metres: float
    labels: np.ndarray


def tfcloud_masker(model: str | Path | None = None, without: Sequence[str] = ()) -> Masker:
    """`predict_array` with a `model`, on the bands that an image has, `without` some."""

    def mask(image: np.ndarray, metres: float) -> np.ndarray:
        kept = [n for n, band in enumerate(BANDS) if band not in without and np.isfinite(image[n]).any()]
        names = [BANDS[number] for number in kept]
        found = tfcloud.predict_array(image[kept], names, model=model, pixel_size=metres, band_axis=0)
        assert isinstance(found, np.ndarray)
        return found

    return mask


def _pooled(masker: Masker, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    found = np.concatenate([masker(example.image, example.metres).ravel() for example in examples])
    labels = np.concatenate([example.labels.ravel() for example in examples])
    scored = (found != NO_DATA) & (labels != NO_DATA)
    return found[scored], labels[scored]


def cloud_accuracy(masker: Masker, examples: Sequence[Example]) -> float:
    """Cloud against the rest, over all the pixels of `examples`."""
    found, labels = _pooled(masker, examples)
    return float(np.mean((found == CLOUD) == (labels == CLOUD)))


def shadow_f1(masker: Masker, examples: Sequence[Example]) -> float:
    """Over all the pixels of `examples`."""
    found, labels = (values == SHADOW for values in _pooled(masker, examples))
    return float(2 * np.sum(found & labels) / (found.sum() + labels.sum()))


def clipped_recalls(masker: Masker, examples: Sequence[Example]) -> tuple[float, float]:
    """The recall of cloud in a grid of round fields: within the whole scene, and with no data around each."""
    rows, columns = np.mgrid[:FIELD_WINDOW, :FIELD_WINDOW] - FIELD_WINDOW / 2
    field, whole, clipped = np.hypot(rows, columns) < FIELD_RADIUS, [], []
    for _, image, metres, labels in examples:
        mask = masker(image, metres)
        for top, left in np.ndindex(len(labels) // FIELD_WINDOW, labels.shape[1] // FIELD_WINDOW):
            window = tuple(slice(FIELD_WINDOW * n, FIELD_WINDOW * (n + 1)) for n in (top, left))
            if (cloud := field & (labels[window] == CLOUD)).any():
                whole.append(mask[window][cloud])
                clipped.append(masker(np.where(field, image[:, *window], np.nan), metres)[cloud])
    return float(np.mean(np.concatenate(whole) == CLOUD)), float(np.mean(np.concatenate(clipped) == CLOUD))


def shadow_share(masker: Masker, example: Example, metres: float | None = None) -> float:
    """The share of an `example` that is called shadow, if its pixels are said to be of `metres`."""
    mask = masker(example.image, metres or example.metres)
    return float(np.mean(mask[mask != NO_DATA] == SHADOW))


class ValidationSets:
    """The data sets under `data` that are never trained on."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.sparcs, self.biome, self.on_cloud_n, self.shadows = (list(self._labelled(n)) for n in LABELLED)

    def _labelled(self, name: str) -> Iterator[Example]:
        for path in sorted((self.data / "labelled" / name / "val" / "images").iterdir()):
            ((image, metres),), stored = images_in(path), read_labels(path.parents[1] / "labels" / path.name)
            assert stored is not None
            labels = np.select([np.isin(stored, values) for values in LABELLED[name]], [CLOUD, SHADOW], CLEAR)
            yield Example(path.stem, image, metres, labels.astype(np.uint8))

    @cached_property
    def modis(self) -> list[Example]:
        """The granules that have daylight, with MOD35."""
        found = []
        for path in sorted((self.data / "modis" / "a-train" / "val").glob("MAC021S0*")):
            ((image, metres),) = images_in(path)
            labels = GranuleLabels(load_recipe("M-B3"), path.with_name(path.name.replace("021S0", "35S0")))
            if np.isfinite(image[BLUE]).any():
                found.append(Example(path.stem, image, metres, labels.classes))
        return found

    @cached_property
    def plain(self) -> list[Example]:
        """The images that are plainly clear or overcast, each with that one model-labelled class."""
        mixed, series = self.data / "labelled" / "mixed", self.data / "sentinel2" / "series"
        rows = [row for row in index_of(mixed / "index.csv") if row["split"] == "val"]
        skies = {mixed / "val" / "images" / f"{row['name']}.tif": row["sky"] for row in rows}
        for row in index_of(series.with_suffix(".csv")):
            skies[series / f"S2_{row['date'].replace('-', '')}.tif"] = row["sky"]
        return [
            Example(path.stem, image, metres, np.full(image.shape[1:], CLEAR if sky == "clear" else CLOUD))
            for path, sky in skies.items()
            if sky in ("clear", "overcast")
            for image, metres in images_in(path)
        ]

    @cached_property
    def ice(self) -> list[Example]:
        """Overcast patches of L8 Biome, scaled to the colours and the temperature of thick ice cloud."""
        found = []
        for name, image, metres, labels in self.biome:
            if name.startswith(OVERCAST_PATCHES):
                ice, means = image.copy(), image.mean(axis=(1, 2))
                ice[:SWIR16] *= ICE_BLUE / means[BLUE]
                ice[SWIR16:CIRRUS] *= ICE_SWIR / means[SWIR16]
                ice[CIRRUS] *= ICE_CIRRUS / means[CIRRUS]
                ice[THERMAL] += ICE_KELVIN - means[THERMAL]
                found.append(Example(name, ice, metres, np.full_like(labels, CLOUD)))
        return found
