"""Reading the data sets as arrays."""

import csv
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
import rasterio

from general_model.missing_bands import BANDS
from tfcloud import StackOptions
from tfcloud.errors import Unusable
from tfcloud.inputs.discovery import find_sources
from tfcloud.inputs.jobs import open_scene


def images_in(path: Path) -> Iterator[tuple[np.ndarray, float]]:
    """The eight bands of each scene at `path`, NaN where it lacks one, and its pixel size."""
    for source in find_sources(path)[0]:
        try:
            with closing(open_scene(source, StackOptions())) as scene:
                yield scene.read(BANDS), scene.grid.pixel_size or 30
        except Unusable:  # a granule of labels
            continue


def read_labels(path: Path) -> np.ndarray | None:
    """The label raster at `path`, if there is one."""
    if not path.exists():
        return None
    with rasterio.open(path) as file:
        return file.read(1)


def index_of(path: Path) -> list[dict[str, str]]:
    """The rows of the table at `path`."""
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))
