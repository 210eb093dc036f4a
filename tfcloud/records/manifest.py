"""What a folder of records holds. docs/formats.md describes the format."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from tfcloud.bands import THERMAL
from tfcloud.errors import StoreError
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.runtime.files import PathLike, read_document

FORMAT_VERSION = 2  # 1 is the same, without partial labels
MANIFEST = "manifest.json"
NO_DATA_CODE = 65535
_TILE_KEYS = "split top left rows columns pixel_size rank variant offset bright_ground lacks"
_SHARD_KEYS = "size scene sensor group calibrated class_counts pixels sums squares"
_LASTING_KEYS: Any = dict.fromkeys(_SHARD_KEYS.split(), True) | {
    "tiles": {"__all__": set(_TILE_KEYS.split())}
}


class Tile(BaseModel):
    """One record: where it lies in its scene and in its shard."""

    split: Split
    top: int
    left: int
    rows: int
    columns: int
    pixel_size: float | None
    rank: int  # the seeded order of drawing; a smaller draw is the start of a larger one
    variant: int | None = None  # under the published procedure: 0 as it is, 1 to 5 one augmentation each
    offset: int = 0  # where its record starts in the shard
    bright_ground: float = 0
    lacks: list[str] = []  # bands with no data anywhere in it, as at night


class Shard(BaseModel):
    """One scene's tiles. The sums cover the labelled pixels of its training tiles, band by band."""

    file: str
    size: int
    scene: str
    sensor: str
    group: str
    calibrated: bool
    tiles: list[Tile]
    class_counts: dict[Split, list[int]]
    pixels: list[int]
    sums: list[float]
    squares: list[float]

    def lasting_dump(self) -> dict[str, Any]:
        """What tells a run that its records are the same. A field that is added later must stay out of it."""
        return self.model_dump(include=_LASTING_KEYS)


class Band(BaseModel):
    """How a band is stored, and its statistics over the labelled training pixels."""

    name: str
    scale: float
    offset: float
    mean: float
    std: float
    missing: float  # its share of labelled training pixels without data


class Manifest(BaseModel):
    """The recipe, bands, scenes and shards of a folder of records."""

    format_version: int = FORMAT_VERSION
    recipe: Recipe
    bands: list[Band]
    no_data_code: int = NO_DATA_CODE
    scenes: dict[Split, list[str]]
    class_counts: dict[Split, dict[str, int]]
    signature: str  # of the input files; empty if one of them failed
    shards: list[Shard]
    identities: dict[str, str] = {}  # each scene's name, by a hash that its copies share
    label_shares: dict[str, float] = {}  # of each class and partial label, over all scenes


def quantisation(band: str) -> tuple[float, float]:
    """Scale and offset: 0 to 655 K in steps of 0.01, or reflectance from -0.25 to 3 in steps of 0.00005."""
    return (0.01, 0.0) if band in THERMAL else (5e-5, -0.25)


def band_statistics(names: Sequence[str], shards: Sequence[tuple[Sequence[str], Shard]]) -> list[Band]:
    """The statistics of the bands `names`, over `shards` that each come with the bands that they hold."""
    totals, labelled = np.zeros((len(names), 3)), 0
    for held, shard in shards:
        labelled += max(sum(shard.class_counts.get("train", [])), *shard.pixels)
        for band, *moments in zip(held, shard.pixels, shard.sums, shard.squares, strict=True):
            if band in names:
                totals[names.index(band)] += moments
    bands = []
    for name, (pixels, total, squares) in zip(names, totals.tolist(), strict=True):
        (scale, offset), mean = quantisation(name), total / max(pixels, 1)
        std = math.sqrt(max(squares / max(pixels, 1) - mean**2, 0))
        missing = 1 - pixels / max(labelled, 1)
        bands.append(Band(name=name, scale=scale, offset=offset, mean=mean, std=std, missing=missing))
    return bands


def read_manifest(records: PathLike) -> Manifest:
    """The manifest of the folder `records`."""
    path = Path(records) / MANIFEST
    if not path.is_file():
        raise StoreError(f"{records}: no {MANIFEST} here; make records, or finish them, with build-records")
    return read_document(path, Manifest, FORMAT_VERSION)


def is_whole(folder: Path, shard: Shard) -> bool:
    """Whether `shard` is in `folder`, at the size that it was written with."""
    path = folder / Path(shard.file).name
    return path.is_file() and path.stat().st_size == shard.size
