"""Reading the data sets as arrays, and writing them again."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine

from general_model.missing_bands import BANDS
from tfcloud import StackOptions
from tfcloud.errors import Unusable
from tfcloud.inputs.discovery import find_sources
from tfcloud.inputs.jobs import open_scene


def images_in(path: Path, stack: StackOptions | None = None) -> Iterator[tuple[np.ndarray, float]]:
    """The eight bands of each scene at `path`, NaN where it lacks one, and its pixel size."""
    for source in find_sources(path)[0]:
        try:
            with closing(open_scene(source, stack or StackOptions())) as scene:
                yield scene.read(BANDS), scene.grid.pixel_size or 30
        except Unusable:  # a granule of labels
            continue


def write_pair(
    folder: Path,
    name: str,
    image: np.ndarray,
    labels: np.ndarray,
    metres: float,
    bands: Sequence[str] = BANDS,
) -> None:
    """Write the `bands` that an `image` has, and its `labels`, with pixels of `metres` at a made-up place."""
    present = [number for number, band in enumerate(image) if np.isfinite(band).any()]
    place = {"crs": "EPSG:32631", "transform": Affine(metres, 0, 400_000, 0, -metres, 500_000)}
    for kind, values in (("images", image[present]), ("labels", labels[None])):
        (folder / kind).mkdir(parents=True, exist_ok=True)
        shape = dict(zip(("count", "height", "width"), values.shape, strict=True))
        with rasterio.open(folder / kind / f"{name}.tif", "w", dtype=values.dtype, **shape, **place) as file:
            file.write(values)
            if kind == "images":
                file.descriptions = [bands[number] for number in present]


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
