"""Streaming a scene through a network. Each tile is read, predicted and decided on one thread."""

import copy
import math
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, RecipeError, Unusable
from tfcloud.labels.areas import Area
from tfcloud.models.architectures import STRIDE
from tfcloud.models.card import Card
from tfcloud.prediction.backends import Device, load_network
from tfcloud.prediction.decision import classify
from tfcloud.prediction.grids import Grids
from tfcloud.prediction.preview import Preview
from tfcloud.runtime.parallel import thread_map
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import SOURCE_SIDE, Scene, usable
from tfcloud.tiling import Box, Span, round_up, spans, widened

TILE_VALUES = 6 << 20  # pixels times bands
SIDE_STEP = 128  # cropped tiles come in few sizes, since the runtime prepares and keeps code for each
STRIP_PIXELS = 8 << 20
CONTEXT_MARGINS = 3  # the network sees this far, so part of a tile comes out as it does in the whole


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


def _paste(values: np.ndarray, box: Box, into: np.ndarray, target: Box) -> None:
    if not (common := box.overlap(target)).is_empty:
        into[..., *common.within(target).slices] = values[..., *common.within(box).slices]


def tile_spans(grid: Grid, card: Card, any_size: bool, axis: int) -> list[Span]:
    """The tiles along one `axis` of the `grid` that a network sees, which may take tiles of `any_size`."""
    length, size, margin = grid.box.shape[axis], card.tiling.tile, card.tiling.margin
    if any_size:
        # Smaller tiles where bands are many or the source is much finer; and all of one size.
        room = min(math.sqrt(TILE_VALUES / len(card.bands)), 1.25 * SOURCE_SIDE / grid.step[axis])
        size = min(size, max(int(room), 4 * margin + STRIDE))
        count = max(1, math.ceil((length - 2 * margin) / (size - 2 * margin)))
        size = math.ceil((max(length - 2 * margin, 1) / count + 2 * margin) / STRIDE) * STRIDE
    return spans(length, size, margin, STRIDE)


class Masker:
    """One scene and one model. `grid` is the mask's, and `network_grid` the one that the network sees.

    With `preview`, it also sketches the scene, at most that many pixels a side. With an `area`, `grid` holds
    only its bounds, and pixels are computed only near its `coverage`; `mask_rows` blanks those outside it.
    """

    def __init__(
        self,
        scene: Scene,
        settings: Settings,
        workers: int | None = None,
        preview: int = 0,
        area: Area | None = None,
    ) -> None:
        self.scene, self.settings, self.workers = scene, settings, workers or settings.threads
        self.card, self.network = load_network(
            settings.model, settings.device, settings.threads, settings.exact
        )
        card = self.card
        self.needed = [card.bands.index(band) for band in card.needed_bands]
        self.cloud = list(card.roles.cloud)
        self.grids = Grids(scene, card, settings.resolution, settings.average, settings.pixel_size)
        self.coverage = area.on_scene(scene, self.grids.mask) if area else None
        self._around = 0  # pixels of the mask that are wanted around the coverage
        if self.coverage:
            self.grids = self.grids.crop(self.coverage.window)
        self._check()
        self.grid, self.network_grid = self.grids.mask, self.grids.network
        # Rounded, so that the last digits of a scene's georeferencing can't change its mask.
        self._metres = float(f"{self.network_grid.pixel_size or 0:.2g}") or None
        self.preview = Preview(self.grids, card.bands, preview) if preview else None

    def within(self, window: Box, around: int = 0) -> Masker:
        """This masker, for a `window` of the whole scene's mask and so many pixels `around` it."""
        part = copy.copy(self)
        part.grids, part._around = self.grids.crop(window.grown(around)), around
        part.grid = part.grids.mask
        return part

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
            f"{', '.join(sunlit[:6])}. No night model is bundled. To train one, put night granules beside "
            "their MOD06, run build-records on them with --set labels.source=mod06-infrared and the recipe "
            "P-B4, and then fit",
            "night granules",
        )

    def _near_data(self, shape: tuple[int, ...], kept: Box, valid: np.ndarray) -> Box:
        """The part of a tile that holds the valid pixels of its `kept` part, and their margin."""
        margin, ends = self.card.tiling.margin, []
        for axis, length in enumerate(shape):
            found = (np.flatnonzero(valid.any(axis=1 - axis))[[0, -1]] + kept[axis]).tolist()
            ends.append(widened(found[0] - margin, found[1] + 1 + margin, length, STRIDE, SIDE_STEP))
        (top, bottom), (left, right) = ends
        return Box(top, left, bottom, right)

    def _logits(self, values: np.ndarray, kept: Box, valid: np.ndarray | None) -> np.ndarray:
        """For the `kept` part of a tile. Rows and columns far from its `valid` pixels are not computed."""
        tile, seen = values, Box(0, 0, *values.shape[1:])
        shape = (self.card.tiling.tile,) * 2
        if self.network.any_size:
            seen = seen if valid is None else self._near_data(seen.shape, kept, valid)
            tile = values[:, *seen.slices]
            shape = round_up(seen.shape[0], STRIDE), round_up(seen.shape[1], STRIDE)
        if shape != seen.shape:
            padding = [(0, 0), *((0, full - own) for full, own in zip(shape, seen.shape, strict=True))]
            tile = np.pad(tile, padding, "symmetric")
        logits = self.network.logits(tile, self._metres)
        common = kept.overlap(seen)
        logits = logits[:, *common.within(seen).slices]
        if common == kept:
            return logits
        whole = np.zeros((len(logits), *kept.shape), np.float32)
        whole[:, *common.within(kept).slices] = logits
        return whole

    def _onto_mask_grid(self, classes: np.ndarray, kept: Box, holes: set[Box]) -> np.ndarray:
        """No data is as exact as the mask's grid, not as coarse as the network's."""
        box, classes = self.grids.mask_box(kept), self.grids.spread(classes, kept)
        bands = self.card.needed_bands or self.card.bands
        for hole in sorted(holes):
            for piece in self.grids.mask_box(hole).overlap(box).pieces(1024, SOURCE_SIDE):
                values = self.scene.read(bands, piece.placed_in(self.grids.window), self.grids.whole_mask)
                valid = usable(values, range(len(self.needed)))
                np.copyto(classes[piece.within(box).slices], NO_DATA, where=~valid)
        return classes

    def _wanted(self, kept: Box) -> Box | None:
        """As much of a tile's `kept` part as the area needs."""
        if self.coverage is None:
            return kept
        under = self.grids.mask_box(kept).placed_in(self.grids.window)
        if not (bounds := self.coverage.bounds_in(under.grown(self._around))):
            return None
        wanted = bounds.grown(self._around).overlap(under)
        return None if wanted.is_empty else self.grids.network_box(wanted)

    def _context(self, tile: Box, wanted: Box) -> Box:
        """The part of a `tile` that decides its `wanted` pixels. For a network of one size, that is all."""
        if not self.network.any_size:
            return tile
        near = wanted.grown(CONTEXT_MARGINS * self.card.tiling.margin).within(tile)
        top, bottom = widened(near.top, near.bottom, tile.shape[0], STRIDE, SIDE_STEP // 2)
        left, right = widened(near.left, near.right, tile.shape[1], STRIDE, SIDE_STEP // 2)
        return Box(top, left, bottom, right).placed_in(tile)

    def _tile(self, row: Span, column: Span, keep_probabilities: bool) -> _Tile:
        whole = Box(row.keep_start, column.keep_start, row.keep_stop, column.keep_stop)
        if not (kept := self._wanted(whole.overlap(self.grids.reach))):
            return _Tile(whole)
        box = Box(row.start, column.start, row.stop, column.stop)
        box = box if kept == whole else self._context(box, kept)
        values, holes = self.scene.sample(self.card.bands, box, self.network_grid)
        inner = values[:, *kept.within(box).slices]
        valid = usable(inner, self.needed)
        if self.preview is not None:
            self.preview.sketch(inner, kept)
        if not valid.any():
            return _Tile(kept)
        scores = self._logits(values, kept.within(box), valid if kept == whole else None)
        classes = classify(scores, self.cloud, self.settings.threshold, keep_probabilities)
        if not valid.all():
            np.copyto(classes, NO_DATA, where=~valid)
        if not self.grids.same:
            classes = self._onto_mask_grid(classes, kept, holes)
        return _Tile(kept, classes, scores if keep_probabilities else None)

    def _strip(self, tiles: list[_Tile], part: Box, probabilities: bool) -> Strip:
        """Some whole rows of the network's grid, from the row of tiles that holds them."""
        box = self.grids.mask_box(part)
        classes = np.full(box.shape, NO_DATA, np.uint8)
        chances = np.zeros((len(self.card.classes), *part.shape), np.float32) if probabilities else None
        for tile in tiles:
            if tile.classes is not None:
                _paste(tile.classes, self.grids.mask_box(tile.kept), classes, box)
            if tile.probabilities is not None and chances is not None:
                _paste(tile.probabilities, tile.kept, chances, part)
        return Strip(box, classes, chances, part)

    def strips(self, probabilities: bool = False) -> Generator[Strip]:
        """The mask from top to bottom."""
        reach, width = self.grids.reach, self.grids.reach.shape[1]
        rows, columns = (
            [
                span
                for span in tile_spans(self.network_grid, self.card, self.network.any_size, axis)
                if span.keep_start < own.stop and span.keep_stop > own.start
            ]
            for axis, own in enumerate(reach.slices)
        )
        tiles = thread_map(
            lambda place: self._tile(*place, probabilities), product(rows, columns), self.workers
        )
        with closing(tiles):
            for row in rows:
                held = list(islice(tiles, len(columns)))
                kept = Box(row.keep_start, reach.left, row.keep_stop, reach.right).overlap(reach)
                for part in kept.pieces(max(1, STRIP_PIXELS // width), width):
                    if (strip := self._strip(held, part, probabilities)).classes.size:
                        yield strip
                held.clear()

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
