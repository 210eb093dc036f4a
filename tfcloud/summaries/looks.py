"""One scene's clear pixels on the composite's grid. They wait on disk until all scenes are there."""

import math
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from tfcloud.classes import NO_DATA, Roles
from tfcloud.labels.areas import Area
from tfcloud.labels.base import look_up
from tfcloud.models.card import read_card
from tfcloud.prediction.buffering import mask_rows
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.prediction.grids import Grids
from tfcloud.readers.source import Source
from tfcloud.runtime.files import writing_in
from tfcloud.runtime.parallel import openmp_threads, thread_map
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.summaries.placement import UNCOVERED, Placement, SwathPlacement, around, window_on
from tfcloud.summaries.plan import Plan
from tfcloud.summaries.saved_masks import SavedMask
from tfcloud.summaries.shared_reading import SharedReading
from tfcloud.summaries.survey import Surveyed, swath_window
from tfcloud.tiling import Box

BLOCK_SHAPE = 512, 512
DEFAULT_BUFFER_METRES = 100.0
UNSEEN, HIDDEN, CLEAR = range(3)


class Looks(NamedTuple):
    """One scene's file. A block has bits for the pixels seen, bits for the clear ones, then their values."""

    path: Path
    offsets: dict[Box, int]
    overpass: str

    def read(self, block: Box, rows: slice, into: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Copy the clear values in some `rows` of a `block` `into` a flat array for each band.

        Returns:
            Which of those pixels were seen, and which were clear.
        """
        size, width = math.prod(block.shape), block.shape[1]
        part = slice(rows.start * width, rows.stop * width)
        with self.path.open("rb", buffering=0) as file:
            file.seek(self.offsets[block])
            bits = np.frombuffer(file.read(math.ceil(2 * size / 8)), np.uint8)
            seen, clear = np.unpackbits(bits, count=2 * size).view(bool).reshape(2, size)
            first, count, total = map(int, map(np.count_nonzero, (clear[: part.start], clear[part], clear)))
            start = file.tell()
            for band, layer in enumerate(into if count else ()):
                file.seek(start + 4 * (band * total + first))
                layer[clear[part]] = np.frombuffer(file.read(4 * count), np.float32)
        return seen[part], clear[part]


def _states(roles: Roles) -> np.ndarray:
    table = np.full(256, HIDDEN)
    table[list(roles.clear)], table[NO_DATA] = CLEAR, UNSEEN
    return table


class _Collector:
    """Takes the clear pixels of a scene while its mask streams past."""

    def __init__(self, job: LookingJob, placement: Placement, reading: SharedReading) -> None:
        self.job, self.placement, self.reading = job, placement, reading
        self.coverage = job.area.on(job.plan.grid) if job.area else None
        self._held, self._held_box = np.empty(0), Box(0, 0, 0, 0)  # the states of the rows still needed

    def blocks(self, footprint: Grid) -> list[tuple[Box, Box]]:
        """The blocks that a scene with this `footprint` touches, each with its pixels under it."""
        grid = self.job.plan.grid
        near = window_on(grid, footprint).grown(2)
        if grid.crs and grid.crs.is_geographic:  # a scene may show at both ends of a map of the world
            near = near._replace(left=0, right=grid.width)
        blocks = [box for box in self.job.part.pieces(*BLOCK_SHAPE) if not box.overlap(near).is_empty]
        blocks = [box for box in blocks if not self.coverage or self.coverage.bounds_in(box)]
        return [(box, under) for box in blocks if not (under := self.placement.under(box)).is_empty]

    def _record(self, task: tuple[Box, Box]) -> tuple[Box, list[np.ndarray]]:
        """A block, and what the file holds for it; nothing if none of it was seen."""
        box, under = task
        states, picks = self._held[under.within(self._held_box).slices], None
        if not self.placement.is_aligned or under.shape != box.shape:
            picks = self.placement.picks(box, under)
            states = np.where(picks == UNCOVERED, np.uint8(UNSEEN), states.take(picks))
        if self.coverage:
            states = states * self.coverage.inside(box)
        seen, clear, values = states != UNSEEN, states == CLEAR, []
        if clear.any():
            layers = self.reading.layers(self.job.plan.bands, under)
            chosen = None if picks is None else picks[clear]
            values = [layer[clear] if chosen is None else layer.take(chosen) for layer in layers]
            empty = np.isnan(values[0])  # a mask of the user's own may call the fill around a scene clear
            for own in values[1:] if empty.any() else ():
                empty &= np.isnan(own)
            if empty.any():
                values = [own[~empty] for own in values]
                seen[clear] = ~empty
                clear &= seen
        return box, [np.packbits([seen, clear]), *values] if seen.any() else []

    def records(
        self, blocks: list[tuple[Box, Box]], window: Box, rows: Iterable[np.ndarray]
    ) -> Iterator[tuple[Box, list[np.ndarray]]]:
        """The records of the `blocks`, each as soon as the `rows` of states in the `window` reach past it."""
        self._held = np.empty((0, window.shape[1]), np.uint8)
        self._held_box = window._replace(bottom=window.top)
        for strip in rows:
            done = self._held_box.bottom + len(strip)
            self._held, self._held_box = np.vstack([self._held, strip]), self._held_box._replace(bottom=done)
            ready = [block for block in blocks if block[1].bottom <= done]
            # Little is left to do with shared tiles, and each further thread holds on to memory of its own.
            workers = max(1, self.job.workers // 2) if self.reading.has_tiles else self.job.workers
            yield from thread_map(self._record, ready, workers)
            blocks = [block for block in blocks if block[1].bottom > done]
            top = min([done, *(under.top for _, under in blocks)])
            self._held, self._held_box = (
                self._held[top - self._held_box.top :],
                self._held_box._replace(top=top),
            )
            self.reading.forget_above(top)


@dataclass(frozen=True)
class LookingJob:
    """Masks some scenes of one input, and writes their `Looks`. It travels to cluster workers."""

    settings: Settings
    buffer: float | None
    area: Area | None
    plan: Plan
    part: Box  # the rows of the composite to do
    workers: int
    folder: Path
    scenes: Mapping[str, Surveyed]  # by title

    def _mask(
        self, scene: Scene, saved: Path | None, settings: Settings, collector: _Collector, window: Box
    ) -> tuple[Box, Iterator[np.ndarray]]:
        """A window that holds this `window` and any cloud that grows into it, and its rows of states."""
        grid, buffer = collector.placement.source, self.buffer
        if buffer is None:
            buffer = max(DEFAULT_BUFFER_METRES, grid.pixel_size or 0)
        reach = buffer / min(grid.metres or [math.inf])
        reach = 2 * (reach + scene.swath.scan_rows) if scene.swath_like else reach  # scans overlap
        window = window.grown(math.ceil(reach)).overlap(grid.box)
        if saved:
            mask = SavedMask(saved, scene, self.area)
            roles, rows = mask.roles, mask.rows(grid, window, buffer)
        else:
            # On other pixels than the scene's own, the area's edge needs some that lie just outside it.
            area = self.area if collector.placement.is_aligned else None
            masker = Masker(cast(Scene, collector.reading), settings, self.workers, area=area).within(window)
            roles, rows = masker.card.roles, mask_rows(masker, buffer)
        table = _states(roles)
        return window, (look_up(strip, table) for strip in rows)

    def __call__(self, product: Source, scene: Scene) -> Looks | None:
        if (surveyed := self.scenes.get(product.title)) is None:
            return None
        settings, target = self.settings, self.plan.grid
        if (settings.resolution or 0) <= (scene.grid.pixel_size or 0):
            settings = replace(settings, resolution=None)  # a scene is averaged down, but never read finer
        grid = Grids(scene, read_card(settings.model), settings.resolution, settings.average, None).mask
        with openmp_threads(self.workers):
            placement = (
                SwathPlacement(scene.swath, swath_window(scene, self.area), grid, target)
                if scene.swath_like
                else Placement(grid, target)
            )
        collector = _Collector(self, placement, SharedReading(scene, grid))
        looks = Looks(Path(tempfile.mkdtemp(dir=self.folder), "looks"), {}, surveyed.overpass)
        if blocks := collector.blocks(surveyed.grid):
            window = around([under for _, under in blocks])
            mask = self._mask(scene, surveyed.mask, settings, collector, window)
            with writing_in(self.folder.parent), looks.path.open("wb") as file:
                for block, parts in collector.records(blocks, *mask):
                    if parts:
                        looks.offsets[block] = file.tell()
                        file.writelines(part.data for part in parts)
        return looks
