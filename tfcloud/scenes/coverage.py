"""Which pixels of a scene each of some polygons covers."""

from collections.abc import Sequence

import numpy as np

from tfcloud.tiling import Box

PIXELS_AT_ONCE = 4 << 20


class Coverage:
    """Runs of pixels along rows. Unlike a raster of polygon numbers, they let polygons overlap.

    Args:
        runs: Four rows: each run's polygon, its row, its first column and the column after its last.
        window: The pixels that hold the polygons' bounds.
        beyond: For every polygon, how many of its pixels would lie past the scene's edge.
    """

    def __init__(self, runs: np.ndarray, window: Box, beyond: np.ndarray) -> None:
        self._runs, self.window, self.beyond = runs[:, np.argsort(runs[1], kind="stable")], window, beyond

    def _runs_in(self, box: Box) -> np.ndarray:
        """The parts of the runs that lie in `box`, counted from its corner."""
        first, last = np.searchsorted(self._runs[1], (box.top, box.bottom))
        runs = self._runs[:, first:last] - np.array([[0], [box.top], [box.left], [box.left]])
        runs[2:] = runs[2:].clip(0, box.shape[1])
        return runs[:, runs[2] < runs[3]]

    def bounds_in(self, box: Box) -> Box | None:
        """The smallest box that holds the covered pixels of `box`; None if it has none."""
        _, rows, starts, stops = self._runs_in(box)
        if not rows.size:
            return None
        own = Box(int(rows[0]), int(starts.min()), int(rows[-1]) + 1, int(stops.max()))
        return own.placed_in(box)

    def inside(self, box: Box) -> np.ndarray:
        """Whether each pixel of `box` is covered."""
        _, rows, starts, stops = self._runs_in(box)
        size, width = box.shape[0] * box.shape[1], box.shape[1]
        order = np.argsort(rows * width + starts)
        starts, stops = (rows * width + starts)[order], np.maximum.accumulate((rows * width + stops)[order])
        starts[1:] = np.maximum(starts[1:], stops[:-1])  # where runs overlap
        edges = np.concatenate([[0], np.column_stack([starts, stops]).ravel(), [size]])
        return np.repeat(np.arange(len(edges) - 1) % 2 == 1, np.diff(edges)).reshape(box.shape)

    def count(self, pixels: np.ndarray, box: Box, values: Sequence[int]) -> np.ndarray:
        """For each polygon, how many of its `pixels` in `box` have each of the `values`; then all of them."""
        counts = np.zeros((len(self.beyond), len(values) + 1), np.int64)
        for piece in box.pieces(max(1, PIXELS_AT_ONCE // box.shape[1]), box.shape[1]):
            polygons, rows, starts, stops = self._runs_in(piece)
            np.add.at(counts[:, -1], polygons, stops - starts)
            used, rows = np.unique(rows, return_inverse=True)
            part = pixels[piece.within(box).slices][used]
            before = np.zeros((len(used), piece.shape[1] + 1), np.int32)
            for column, value in enumerate(values):
                np.cumsum(part == value, axis=1, out=before[:, 1:])
                np.add.at(counts[:, column], polygons, before[rows, stops] - before[rows, starts])
        return counts
