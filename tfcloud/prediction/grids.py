"""The mask's grid, the grid that the network sees, and the way from one to the other."""

import copy

import numpy as np

from tfcloud.errors import InputError
from tfcloud.models.card import Card
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

NEARLY = 1.2  # imagery only this much finer than a model knows is taken as it is


class Grids:
    """`mask` is the `window` of `whole_mask`, and lies over the box `reach` of the whole `network` grid."""

    def __init__(
        self, scene: Scene, card: Card, resolution: float | None, average: bool, assumed: float | None
    ) -> None:
        finest = min(card.pixel_sizes, default=None)
        self.mask = self.network = own = scene.grid.assuming(assumed or finest)
        resolution = None if scene.swath_like else resolution  # for a swath, it is the map's
        if resolution:
            if own.metres is None:
                raise InputError("has no pixel size, and nor has the model, so --resolution can't be applied")
            self.mask, self.network = own.at(resolution), own.at(resolution, coarser_only=True)
            self.mask.check_limits("the mask at this --resolution")
        if average and finest and self.network.metres and finest > NEARLY * min(self.network.metres):
            self.network = own.at(finest, coarser_only=True)
        self.same = self.mask.step == self.network.step
        self.whole_mask, self.window, self.reach = self.mask, self.mask.box, self.network.box
        self.rows, self.columns = self._whole_rows, self._whole_columns = self._under(0), self._under(1)

    def network_box(self, box: Box) -> Box:
        """The network's pixels under a `box` of the whole mask."""
        rows, columns = self._whole_rows[box.slices[0]], self._whole_columns[box.slices[1]]
        return Box(int(rows[0]), int(columns[0]), int(rows[-1]) + 1, int(columns[-1]) + 1)

    def crop(self, window: Box) -> Grids:
        """These grids, for a mask of only a `window` of the whole."""
        part = copy.copy(self)
        part.window = window = window.overlap(self.whole_mask.box)
        part.mask, part.reach = self.whole_mask.crop(window), self.network_box(window)
        part.rows, part.columns = self._whole_rows[window.slices[0]], self._whole_columns[window.slices[1]]
        return part

    def _under(self, axis: int) -> np.ndarray:
        """For each row or column of the mask, the network's under its centre."""
        centres = (
            (np.arange(self.mask.box.shape[axis]) + 0.5) * self.mask.step[axis] / self.network.step[axis]
        )
        return np.minimum(centres.astype(np.intp), self.network.box.shape[axis] - 1)

    def mask_box(self, box: Box) -> Box:
        """The mask's pixels over a box of the network's."""
        top, bottom = np.searchsorted(self.rows, (box.top, box.bottom)).tolist()
        left, right = np.searchsorted(self.columns, (box.left, box.right)).tolist()
        return Box(top, left, bottom, right)

    def spread(self, values: np.ndarray, box: Box, some_rows: slice = slice(None)) -> np.ndarray:
        """The values of a box of the network's grid, on its `mask_box`."""
        if self.same:
            return values[..., some_rows, :]
        rows, columns = self.mask_box(box).slices
        values = values.take(self.rows[rows][some_rows] - box.top, axis=-2)
        return values.take(self.columns[columns] - box.left, axis=-1)
