"""Streaming a scene through a network. Each tile is read, predicted and decided on one thread."""

import math
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.bands import NO_DATA, THERMAL
from tfcloud.errors import InputError, RecipeError, Unusable
from tfcloud.parallel import thread_map
from tfcloud.prediction.decision import classify
from tfcloud.prediction.grids import Grids
from tfcloud.prediction.networks import Device, load_network
from tfcloud.prediction.preview import Preview
from tfcloud.scenes.ranges import RangeCheck
from tfcloud.scenes.scene import SOURCE_SIDE, Scene, usable
from tfcloud.tiling import Box, Span, spans

STRIDE = 16  # tiles start on multiples of the network's stride, so every pixel meets it in the same phase
TILE_VALUES = 6 << 20  # pixels times bands


@dataclass(frozen=True)
class Settings:
    """How to predict. It travels to cluster workers, which load the model themselves."""

    model: Path
    threshold: float = 0.5
    resolution: float | None = None
    average: bool = True
    exact: bool = False
    device: Device = "cpu"
    threads: int = 1
    pixel_size: float | None = None  # of scenes without georeferencing; by default, the model's own

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise RecipeError(f"--threshold must lie between 0 and 1, not {self.threshold}")
        if self.resolution is not None and not 1 <= self.resolution <= 1e6:
            raise RecipeError(f"--resolution is in metres, from 1 up, not {self.resolution}")


class Strip(NamedTuple):
    """Whole rows of the mask. Probabilities stay on the network's grid until they are needed."""

    box: Box
    classes: np.ndarray
    probabilities: np.ndarray | None
    network_box: Box


class _Tile(NamedTuple):
    kept: Box
    classes: np.ndarray | None = None  # on the mask's grid; None where there is no data
    probabilities: np.ndarray | None = None
    ranges: np.ndarray | None = None


class Masker:
    """One scene and one model. `grid` is the mask's, and `network_grid` the one that the network sees.

    With `preview`, it also sketches the scene, at most that many pixels a side.
    """

    def __init__(
        self, scene: Scene, settings: Settings, workers: int | None = None, preview: int = 0
    ) -> None:
        self.scene, self.settings, self.workers = scene, settings, workers or settings.threads
        self.card, self.network = load_network(
            settings.model, settings.device, settings.threads, settings.exact
        )
        card = self.card
        self.needed = [card.bands.index(band) for band in card.needed_bands]
        self.cloud = sorted(card.classes.index(name) for name in card.cloud_classes)
        self._check()
        self.grids = Grids(scene, card, settings.resolution, settings.average, settings.pixel_size)
        self.grid, self.network_grid = self.grids.mask, self.grids.network
        self.preview = Preview(self.grids, card.bands, preview) if preview else None
        self._ranges = RangeCheck(scene, card.bands)

    def _check(self) -> None:
        scene, card = self.scene, self.card
        scene.require(card.bands, card.optional_bands)
        if scene.calibrated != card.calibrated:
            raise InputError(
                "TorchGeo's copy of L8 Biome is stretched to 8 bits, so it works only with models "
                "trained on it, and they only with it"
            )
        if not THERMAL.issuperset(card.needed_bands) and (dark := scene.dark()) is not None and dark.all():
            raise self.at_night()

    def at_night(self) -> Unusable:
        sunlit = [band for band in self.card.needed_bands or self.card.bands if band not in THERMAL]
        return Unusable(
            f"was taken at night, and model {self.card.name} needs sunlight for "
            f"{', '.join(sunlit[:6])}; "
            "use a model of thermal bands, or one trained on night data",
            "night granules",
        )

    def _spans(self, axis: int) -> list[Span]:
        length, size, margin = (
            self.network_grid.box.shape[axis],
            self.card.tiling.tile,
            self.card.tiling.margin,
        )
        if self.network.any_size:
            # Smaller tiles where bands are many or the source is much finer; and all of one size.
            room = min(
                math.sqrt(TILE_VALUES / len(self.card.bands)),
                1.25 * SOURCE_SIDE / self.network_grid.step[axis],
            )
            size = min(size, max(int(room), 4 * margin + STRIDE))
            count = max(1, math.ceil((length - 2 * margin) / (size - 2 * margin)))
            size = math.ceil((max(length - 2 * margin, 1) / count + 2 * margin) / STRIDE) * STRIDE
        return spans(length, size, margin, STRIDE)

    def _logits(self, values: np.ndarray, kept: Box, valid: np.ndarray) -> np.ndarray:
        """For the `kept` part of a tile. Rows and columns far from any data are not computed."""
        seen = Box(0, 0, *values.shape[1:])
        shape = (self.card.tiling.tile,) * 2
        if self.network.any_size:
            margin = self.card.tiling.margin
            rows, columns = (
                np.flatnonzero(valid.any(axis=1)) + kept.top,
                np.flatnonzero(valid.any(axis=0)) + kept.left,
            )
            top, left = (max(0, int(found[0]) - margin) // 64 * 64 for found in (rows, columns))
            bottom, right = (-(-(int(found[-1]) + 1 + margin) // 64) * 64 for found in (rows, columns))
            seen = Box(top, left, min(bottom, seen.bottom), min(right, seen.right))
            shape = -(-seen.shape[0] // STRIDE) * STRIDE, -(-seen.shape[1] // STRIDE) * STRIDE
        tile = values[(slice(None), *seen.slices)]
        if shape != seen.shape:
            padding = [(0, 0), *((0, full - own) for full, own in zip(shape, seen.shape, strict=True))]
            tile = np.pad(tile, padding, "symmetric")
        logits = self.network.logits(tile)
        common = Box(*map(max, kept[:2], seen[:2]), *map(min, kept[2:], seen[2:]))
        logits = logits[(slice(None), *common.within(seen).slices)]
        if common == kept:
            return logits
        whole = np.zeros((len(logits), *kept.shape), np.float32)
        whole[(slice(None), *common.within(kept).slices)] = logits
        return whole

    def _onto_mask_grid(self, classes: np.ndarray, kept: Box, holes: bool) -> np.ndarray:
        box, classes = self.grids.mask_box(kept), self.grids.spread(classes, kept)
        if holes:  # no data is as exact as the mask's grid, not as coarse as the network's
            bands = self.card.needed_bands or self.card.bands
            for piece in box.pieces(1024, SOURCE_SIDE):
                valid = usable(self.scene.read(bands, piece, self.grid), range(len(self.needed)))
                np.copyto(classes[piece.within(box).slices], NO_DATA, where=~valid)
        return classes

    def _tile(self, row: Span, column: Span, keep_probabilities: bool) -> _Tile:
        box = Box(row.start, column.start, row.stop, column.stop)
        kept = Box(row.keep_start, column.keep_start, row.keep_stop, column.keep_stop)
        values, holes = self.scene.sample(self.card.bands, box, self.network_grid)
        valid = usable(inner := values[(slice(None), *kept.within(box).slices)], self.needed)
        if self.preview is not None:
            self.preview.sketch(inner, kept)
        if not valid.any():
            return _Tile(kept)
        scores = self._logits(values, kept.within(box), valid)
        classes = classify(scores, self.cloud, self.settings.threshold, keep_probabilities)
        if not (complete := valid.all()):
            np.copyto(classes, NO_DATA, where=~valid)
        if not self.grids.same:
            classes = self._onto_mask_grid(classes, kept, holes or not complete)
        return _Tile(kept, classes, scores if keep_probabilities else None, self._ranges.measure(inner))

    def strips(self, probabilities: bool = False) -> Generator[Strip, None, None]:
        """The mask from top to bottom. Raises at the end if the values can't have been physical."""
        rows, columns = self._spans(0), self._spans(1)
        tiles = thread_map(
            lambda place: self._tile(*place, probabilities), product(rows, columns), self.workers
        )
        with closing(tiles):
            for row in rows:
                kept = Box(row.keep_start, 0, row.keep_stop, self.network_grid.width)
                box = self.grids.mask_box(kept)
                classes = np.full(box.shape, NO_DATA, np.uint8)
                chances = (
                    np.zeros((len(self.card.classes), *kept.shape), np.float32) if probabilities else None
                )
                for tile in (next(tiles) for _ in columns):
                    if tile.classes is not None and tile.ranges is not None:
                        classes[self.grids.mask_box(tile.kept).within(box).slices] = tile.classes
                        self._ranges.add(tile.ranges)
                        if chances is not None:
                            chances[:, :, tile.kept.left : tile.kept.right] = tile.probabilities
                if classes.size:
                    yield Strip(box, classes, chances, kept)
        self._ranges.judge()

    def probability_rows(self, strip: Strip) -> Iterator[np.ndarray]:
        """Classes first, NaN for no data, a few rows at a time."""
        assert strip.probabilities is not None
        for top in range(0, len(strip.classes), 128):
            rows = slice(top, top + 128)
            yield np.where(
                strip.classes[rows] == NO_DATA,
                np.float32("nan"),
                self.grids.spread(strip.probabilities, strip.network_box, rows),
            )
