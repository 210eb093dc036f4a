"""From each scene's clear pixels to one value for each pixel."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from tfcloud.summaries.looks import Looks
from tfcloud.tiling import Box

VALUES_AT_ONCE = 4 << 20
NETWORK_LOOKS, NETWORK_PIXELS = 48, 1 << 14  # the most that are sorted by exchanges, and how many at once


@cache
def _exchanges(count: int) -> list[tuple[int, int]]:
    """The pairs of Batcher's merge exchange, which sort `count` things (Knuth, TAOCP 5.2.2, algorithm M)."""
    pairs: list[tuple[int, int]] = []
    top = step = (1 << (count - 1).bit_length()) // 2
    while step:
        span, remainder, distance = top, 0, step
        while distance:
            pairs += [(i, i + distance) for i in range(count - distance) if i & step == remainder]
            span, remainder, distance = span // 2, step, span - step
        step //= 2
    return pairs


def _sort(values: np.ndarray) -> None:
    """Sort along the first axis, NaN last. For ten looks, exchanges are seven times as fast as `np.sort`."""
    if len(values) > NETWORK_LOOKS:
        values.sort(axis=0)
        return
    for start in range(0, values.shape[1], NETWORK_PIXELS):
        rows = list(values[:, start : start + NETWORK_PIXELS])
        for low, high in _exchanges(len(rows)):
            smaller = np.fmin(rows[low], rows[high])
            np.maximum(rows[low], rows[high], out=rows[high])
            rows[low][:] = smaller


def median(values: np.ndarray) -> np.ndarray:
    """`np.nanmedian(values, axis=0)` for two axes. It reorders the `values`."""
    _sort(values)
    last = np.maximum((values == values).sum(axis=0, dtype=np.min_scalar_type(len(values))), 1) - 1
    pixels, size = np.arange(values.shape[1]), np.intp(values.shape[1])
    return (values.take(last // 2 * size + pixels) + values.take((last + 1) // 2 * size + pixels)) / 2


def latest(values: np.ndarray) -> np.ndarray:
    """The last of the `values` along the first axis that is not NaN."""
    result = values[0]
    for layer in values[1:]:
        np.copyto(result, layer, where=layer == layer)
    return result


METHODS = {"median": median, "latest": latest}


def _pieces(block: Box, layers: int) -> Iterator[slice]:
    rows = max(1, VALUES_AT_ONCE // (layers * block.shape[1]))
    return (slice(top, min(top + rows, block.shape[0])) for top in range(0, block.shape[0], rows))


def combine(scenes: Sequence[Looks], block: Box, bands: int, method: str) -> tuple[np.ndarray, int]:
    """One block of the composite.

    Args:
        scenes: From the earliest to the latest.
        block: Its pixels.
        bands: How many there are.
        method: One of `METHODS`.

    Returns:
        The bands and then the number of clear looks; and how many of its pixels any scene shows.
    """
    result = np.full((bands + 1, *block.shape), np.nan, np.float32)
    result[-1], pixels_seen = 0, 0
    scenes = [scene for scene in scenes if block in scene.offsets]
    passes = Counter(scene.overpass for scene in scenes if scene.overpass)
    for rows in _pieces(block, bands * len(scenes)) if scenes else ():
        size = math.prod(result[0, rows].shape)
        values = np.full((bands, len(scenes), size), np.nan, np.float32)
        any_seen, count = np.zeros(size, bool), np.zeros(size, np.int32)
        taken = {overpass: np.zeros(size, bool) for overpass in passes if passes[overpass] > 1}
        for number, scene in reversed(list(enumerate(scenes))):
            seen, clear = scene.read(block, rows, values[:, number])
            if scene.overpass in taken:  # neighbouring tiles overlap, and a product may be there twice
                values[:, number, taken[scene.overpass]] = np.nan
                clear &= ~taken[scene.overpass]
                taken[scene.overpass] |= clear
            any_seen |= seen
            count += clear
        for layer, own in zip(result[:, rows], [*map(METHODS[method], values), count], strict=True):
            layer[:] = own.reshape(layer.shape)
        pixels_seen += int(np.count_nonzero(any_seen))
    return result, pixels_seen
