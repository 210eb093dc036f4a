"""Sums of counts by period, cell and class. They lie on disk in blocks, so a fine grid costs no memory."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from tfcloud.classes import Roles
from tfcloud.summaries.cells import Cells
from tfcloud.summaries.counting import Counted
from tfcloud.summaries.periods import Period

BLOCK = 128
KEYS_AT_ONCE = 1 << 20


class Totals:
    """The counts of the masks, or those of the reference.

    Args:
        folder: Where the blocks are kept. It is made.
        cells: The grid.
        roles: The classes.
    """

    def __init__(self, folder: Path, cells: Cells, roles: Roles) -> None:
        folder.mkdir()
        self.folder, self.cells, self.roles = folder, cells, roles
        self.blocks: dict[Period, set[tuple[int, int]]] = defaultdict(set)
        self.rows, self.columns = np.zeros(cells.height, bool), np.zeros(cells.width, bool)  # with pixels
        self.pixels = np.zeros(len(roles.names), np.int64)  # of each class

    def _path(self, period: Period, block: tuple[int, int]) -> Path:
        return self.folder / f"{period.start}_{block[0]}_{block[1]}"

    def _load(self, period: Period, block: tuple[int, int]) -> np.ndarray:
        shape = len(self.roles.names), BLOCK, BLOCK
        if block not in self.blocks[period]:
            return np.zeros(shape, np.int64)
        return np.fromfile(self._path(period, block), np.int64).reshape(shape)

    def add(self, period: Period, counted: Counted) -> None:
        """Add what was `counted` of one mask to a `period`."""
        for start in range(0, len(counted.keys), KEYS_AT_ONCE):
            keys, counts = (values[start : start + KEYS_AT_ONCE].astype(np.int64) for values in counted)
            cells, classes = np.divmod(keys, len(self.roles.names))
            rows, columns = np.divmod(cells, self.cells.width)
            self.rows[rows] = self.columns[columns] = True
            np.add.at(self.pixels, classes, counts)
            blocks = rows // BLOCK * self.cells.width + columns // BLOCK
            order = np.argsort(blocks, kind="stable")
            for part in np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1):
                block = divmod(int(blocks[part[0]]), self.cells.width)
                sums = self._load(period, block)
                np.add.at(sums, (classes[part], rows[part] % BLOCK, columns[part] % BLOCK), counts[part])
                with self._path(period, block).open("r+b" if block in self.blocks[period] else "wb") as file:
                    file.write(sums.data)
                self.blocks[period].add(block)

    def read(self, period: Period, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The counts of a `period` in these `rows` and `columns`, classes first."""
        columns = columns % self.cells.width
        counts = np.zeros((len(self.roles.names), len(rows), len(columns)), np.int64)
        for block_row in np.unique(rows // BLOCK).tolist():
            for block_column in np.unique(columns // BLOCK).tolist():
                if (block_row, block_column) in self.blocks[period]:
                    down = np.flatnonzero(rows // BLOCK == block_row)[:, None]
                    along = np.flatnonzero(columns // BLOCK == block_column)
                    sums = self._load(period, (block_row, block_column))
                    counts[:, down, along] = sums[:, rows[down] % BLOCK, columns[along] % BLOCK]
        return counts


def extent(rows: np.ndarray, columns: np.ndarray, cells: Cells) -> tuple[np.ndarray, np.ndarray]:
    """The rows from south to north, and the columns from west to east, that hold all that are marked.

    If those lie on both sides of the date line and within half of the Earth, the columns go on across it.
    """
    down, along = np.flatnonzero(rows), np.flatnonzero(columns)
    first, last = along[0], along[-1]
    if len(along) > 1:
        widest = np.argmax(np.diff(along))
        if (along[widest + 1] - along[widest]) * cells.size > 180:
            first, last = along[widest + 1], along[widest] + cells.width
    return np.arange(down[-1], down[0] - 1, -1), np.arange(first, last + 1)
