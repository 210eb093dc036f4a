"""Writing one scene's tiles as a TFRecord shard."""

from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA
from tfcloud.labels.base import Labels
from tfcloud.labels.bbox import within_bbox
from tfcloud.labels.pairing import Pairing
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.records.manifest import NO_DATA_CODE, Shard, Tile, quantisation
from tfcloud.records.teacher import training_labels
from tfcloud.records.tfrecord import Parts, example_record, write_record
from tfcloud.runtime.files import whole
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene, usable
from tfcloud.tiling import Box

BRIGHT = 0.25
ROWS_AT_ONCE = 5  # of a tile whose bands are put last; few and odd, which suits the processor's cache


def encode(values: np.ndarray, classes: np.ndarray, recipe: Recipe) -> Parts:
    """One padded tile as a record. `values` is used up."""
    scale, offset = np.array([quantisation(band) for band in recipe.bands], np.float32).T[:, :, None, None]
    values -= offset - scale / 2
    values *= 1 / scale
    np.fmin(np.clip(values, 0, NO_DATA_CODE - 1, out=values), NO_DATA_CODE, out=values)  # fmin replaces NaN
    size, (rows, columns) = recipe.tiling.size, classes.shape
    image = np.full((size, size, len(values)), NO_DATA_CODE, "<u2")
    for part in Box(0, 0, rows, columns).pieces(ROWS_AT_ONCE, columns):
        image[part.slices] = values[:, *part.slices].astype("<u2").transpose(1, 2, 0)
    label = np.full((size, size), NO_DATA, np.uint8)
    label[:rows, :columns] = classes
    return example_record({"image": image, "label": label})


class _TileMaker:
    """Reads tiles, and keeps the sums that the manifest needs."""

    def __init__(self, scene: Scene, labels: Labels, recipe: Recipe) -> None:
        self.scene, self.labels, self.recipe = scene, labels, recipe
        self.needed = [i for i, band in enumerate(recipe.bands) if band not in recipe.optional]
        self.moments = np.zeros((3, len(recipe.bands)))
        self.class_counts: dict[Split, np.ndarray] = {}

    def read(self, tile: Tile) -> tuple[np.ndarray, np.ndarray]:
        grid: Grid = self.scene.grid.assuming(min(self.recipe.tiling.pixel_sizes, default=None))
        grid = (
            grid.at(tile.pixel_size, coarser_only=True)
            if self.recipe.tiling.pixel_sizes and tile.pixel_size
            else grid
        )
        box = Box(tile.top, tile.left, tile.top + tile.rows, tile.left + tile.columns)
        values = self.scene.read(self.recipe.bands, box, grid)
        keep = usable(values, self.needed)
        return values, np.where(keep, self.labels.read(box, grid), np.uint8(NO_DATA))

    def count(self, split: Split, values: np.ndarray, classes: np.ndarray) -> None:
        counts = np.bincount(classes.ravel(), minlength=256)[: len(self.recipe.classes)]
        self.class_counts[split] = self.class_counts.get(split, 0) + counts
        if split == "train":
            labelled = slice(None) if counts.sum() == classes.size else classes.ravel() != NO_DATA
            for index, layer in enumerate(values):
                pixels = layer.ravel()[labelled]
                if np.isnan(mean := pixels.mean()):
                    pixels = pixels[~np.isnan(pixels)]
                    mean = pixels.mean() if pixels.size else 0.0
                spread = np.square(pixels - mean).sum()
                self.moments[:, index] += pixels.size * np.float64(mean) ** np.arange(3) + (0, 0, spread)

    def lacks(self, values: np.ndarray) -> list[str]:
        layers = zip(self.recipe.bands, values, strict=True)
        return [band for band, layer in layers if np.isnan(layer[0, 0]) and np.isnan(layer).all()]

    def bright_ground(self, values: np.ndarray, classes: np.ndarray) -> float:
        if self.recipe.bands[0] in THERMAL:
            return 0.0
        return round(float(np.mean(np.isin(classes, self.recipe.roles.clear) & (values[0] > BRIGHT))), 3)


def write_shard(pairing: Pairing, path: Path, tiles: Sequence[Tile], product: Source, scene: Scene) -> Shard:
    recipe, written = pairing.recipe, []
    with (
        closing(training_labels(pairing, product, scene)) as labels,
        whole(path) as partial,
        partial.open("wb") as file,
    ):
        maker = _TileMaker(scene, within_bbox(labels, scene), recipe)
        for _, same in groupby(tiles, lambda tile: tile.rank):
            copies = list(same)  # more than one only under the published procedure
            values, classes = maker.read(copies[0])
            if (classes == NO_DATA).all():
                continue
            found = {
                "offset": file.tell(),
                "bright_ground": maker.bright_ground(values, classes),
                "lacks": maker.lacks(values),
            }
            for tile in copies:
                maker.count(tile.split, values, classes)
                written.append(tile.model_copy(update=found))
            write_record(file, encode(values, classes, recipe))
    pixels, sums, squares = maker.moments.tolist()
    return Shard(
        file=path.name,
        size=path.stat().st_size,
        scene=scene.name,
        sensor=scene.sensor,
        group=scene.group,
        calibrated=scene.calibrated,
        tiles=written,
        class_counts={split: counts.tolist() for split, counts in maker.class_counts.items()},
        pixels=list(map(int, pixels)),
        sums=sums,
        squares=squares,
    )
