"""What a folder of records holds. docs/formats.md describes the format."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from tfcloud.bands import THERMAL
from tfcloud.errors import StoreError
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.runtime.files import PathLike, read_document

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
NO_DATA_CODE = 65535


class Tile(BaseModel):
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


class Band(BaseModel):
    name: str
    scale: float
    offset: float
    mean: float
    std: float
    missing: float  # its share of labelled training pixels without data


class Manifest(BaseModel):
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


def band_statistics(names: Sequence[str], shards: Sequence[Shard]) -> list[Band]:
    pixels, sums, squares = (
        np.sum([getattr(shard, key) for shard in shards], axis=0) for key in ("pixels", "sums", "squares")
    )
    labelled = max(1, sum(sum(shard.class_counts.get("train", [])) for shard in shards))
    mean = sums / np.maximum(pixels, 1)
    std = np.sqrt(np.maximum(squares / np.maximum(pixels, 1) - mean**2, 0))
    return [
        Band(
            name=name, scale=scale, offset=offset, mean=mean[i], std=std[i], missing=1 - pixels[i] / labelled
        )
        for i, (name, (scale, offset)) in enumerate((name, quantisation(name)) for name in names)
    ]


def read_manifest(records: PathLike) -> Manifest:
    path = Path(records) / MANIFEST
    if not path.is_file():
        raise StoreError(f"{records}: no {MANIFEST} here; make records, or finish them, with build-records")
    return read_document(path, Manifest, FORMAT_VERSION)


def is_whole(folder: Path, shard: Shard) -> bool:
    path = folder / Path(shard.file).name
    return path.is_file() and path.stat().st_size == shard.size
