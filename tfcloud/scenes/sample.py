"""A bounded sample of a scene's pixels, from which its units and dead bands are judged.

The places depend only on the file, so no area, tile or model can lead to another decision.
"""

import math
from collections.abc import Sequence

import numpy as np

from tfcloud.scenes.channel import Channel
from tfcloud.scenes.no_data import TOP_COUNTS, declared
from tfcloud.scenes.rasters import Pixels, hidden_pixels
from tfcloud.tiling import Box

DECODED_PIXELS = 1_200_000  # of each band
FEWEST_PATCHES = 4
POINTS = 5000
EDGE_PIXELS = 10  # resampling mixes fill into the pixels this near it
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2

Places = tuple[np.ndarray, np.ndarray]  # rows and columns, as fractions of the raster's height and width


def _patches(shape: tuple[int, int], block: tuple[int, int]) -> tuple[list[Box], int]:
    """Pieces that are cheap to read, in an order that spreads the first ones out; and how many are enough."""
    whole = Box(0, 0, *shape)
    if math.prod(shape) <= DECODED_PIXELS:
        return [whole], 1
    columns = min(max(block[1], 256), shape[1])
    rows = max(1, min(max(block[0], (1 << 16) // columns), DECODED_PIXELS // columns))
    pieces = list(whole.pieces(rows, columns))
    order = np.argsort(np.argsort((0.5 + np.arange(len(pieces)) * _GOLDEN_RATIO) % 1))
    return [pieces[index] for index in order], max(FEWEST_PATCHES, DECODED_PIXELS // (rows * columns))


def _grown(marked: np.ndarray, by: int) -> np.ndarray:
    for _ in range(by if marked.any() else 0):
        before = marked
        marked = before.copy()
        marked[1:] |= before[:-1]
        marked[:-1] |= before[1:]
        marked[:, 1:] |= before[:, :-1]
        marked[:, :-1] |= before[:, 1:]
    return marked


def _looks_like_fill(counts: np.ndarray) -> np.ndarray:
    """Where the bands have nothing, or all have the same number at either end of their range."""
    low, high = np.fmin.reduce(counts), np.fmax.reduce(counts)
    if len(counts) == 1:
        return np.isnan(low) | (low == 0)
    extreme = (low <= 0) | (low == 1) | np.isin(low, TOP_COUNTS)
    return np.isnan(low) | ((low == high) & extreme)


class Sample:
    """The same few thousand places in every band. Where a scene is mostly fill, the search goes on for data.

    Args:
        raster: The file by which places are chosen.
        channels: Those of its bands to sample at once.
        telling: How many of them, from the first, tell where there is data.
        alpha: The index of its alpha band, if it has one.

    Attributes:
        first_counts: What `counts` gives for those channels.
        inland: Which of the places have data, and lie well away from fill.
        has_data: Which of them have data.
        full_size: Whether they are single pixels, and not an overview's.
    """

    def __init__(self, raster: Pixels, channels: Sequence[Channel], telling: int, alpha: int | None) -> None:
        height, width = raster.grid.box.shape
        self._alpha, self._width = alpha, width
        excess = height * width / DECODED_PIXELS
        self._coarsening = 4 * math.sqrt(excess) if excess > 1 else 1  # an overview of some 400 pixels a side
        self._places: list[Places] = []
        self._search(raster, channels, telling)
        if not self._places and not self.full_size:  # an overview can hide a sliver of data
            self._coarsening = 1
            self._search(raster, channels, telling)

    def _search(self, raster: Pixels, channels: Sequence[Channel], telling: int) -> None:
        level, shape = raster.overview(self._coarsening)
        self.full_size: bool = level is None
        has_data, inland = [np.empty(0, bool)], [np.empty(0, bool)]
        found = [np.empty((len(channels), 0), np.float32)]
        patches, enough = _patches(shape, raster.block_shape)
        for patch in patches:
            step = math.ceil(math.sqrt(math.prod(patch.shape) * enough / POINTS))
            rows, columns = (np.arange(span.start, span.stop, step) + 0.5 for span in patch.slices)
            places = rows / shape[0], columns / shape[1]
            counts = self._read(raster, channels, places)
            fill = _looks_like_fill(counts[:telling])
            if not fill.all():
                self._places.append(places)
                found.append(counts.reshape(len(channels), -1))
                has_data.append(~fill.ravel())
                inland.append(~_grown(fill, math.ceil(EDGE_PIXELS / step)).ravel())
            if len(self._places) == enough:
                break
        self.first_counts = np.concatenate(found, axis=1)
        self.has_data, self.inland = np.concatenate(has_data), np.concatenate(inland)
        if self.inland.sum() < 0.05 * self.has_data.sum():
            self.inland = self.has_data

    def _read(self, raster: Pixels, channels: Sequence[Channel], places: Places) -> np.ndarray:
        level, shape = raster.overview(self._coarsening * raster.grid.width / self._width)
        rows, columns = (
            (fractions * length).astype(int) for fractions, length in zip(places, shape, strict=True)
        )
        box = Box(int(rows[0]), int(columns[0]), int(rows[-1]) + 1, int(columns[-1]) + 1)

        def at_places(layers: np.ndarray) -> np.ndarray:
            return layers.take(rows - box.top, axis=-2).take(columns - box.left, axis=-1)

        indexes = [channel.index for channel in channels]
        stored = at_places(raster.read(indexes, box, level))
        with np.errstate(over="ignore"):
            counts = stored.astype(np.float32)
        for layer, out, channel in zip(stored, counts, channels, strict=True):
            out[declared(layer, raster.nodata[channel.index - 1], channel)] = np.nan
        if (masked := hidden_pixels(raster, indexes, box, level, self._alpha)) is not None:
            np.copyto(counts, np.float32("nan"), where=at_places(masked))
        return counts

    def counts(self, raster: Pixels, channels: Sequence[Channel]) -> np.ndarray:
        """The float32 counts of some `channels` of `raster`, bands first. NaN is declared as no data."""
        parts = [self._read(raster, channels, places).reshape(len(channels), -1) for places in self._places]
        return np.concatenate([np.empty((len(channels), 0), np.float32), *parts], axis=1)
