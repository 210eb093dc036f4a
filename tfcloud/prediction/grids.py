"""The mask's grid, the grid that the network sees, and the way from one to the other."""

import numpy as np

from tfcloud.errors import InputError
from tfcloud.models.card import Card
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

NEARLY = 1.2  # imagery only this much finer than a model knows is taken as it is


class Grids:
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
        self.rows, self.columns = self._under(0), self._under(1)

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
