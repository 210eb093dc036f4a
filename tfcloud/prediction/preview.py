"""Small copies of a scene and its masks, gathered while they stream past."""

import math
from collections.abc import Sequence

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.outputs.pictures import picture
from tfcloud.prediction.grids import Grids
from tfcloud.tiling import Box


class Preview:
    """Every so many pixels of a scene.

    Args:
        grids: The mask's and the network's.
        bands: Those that the network reads.
        side: The most pixels each way.
    """

    def __init__(self, grids: Grids, bands: Sequence[str], side: int) -> None:
        self.bands, self._reach = bands, grids.reach
        self.skip = math.ceil(max(grids.reach.shape) / side)
        self._rows, self._columns = (
            np.minimum(np.searchsorted(under, np.arange(span.start, span.stop, self.skip)), len(under) - 1)
            for under, span in zip((grids.rows, grids.columns), grids.reach.slices, strict=True)
        )
        self.image = np.zeros((len(self._rows), len(self._columns), 3), np.uint8)

    def sketch(self, values: np.ndarray, box: Box) -> None:
        """Draw the `values` of a `box` of the network's grid."""
        if (shown := box.overlap(self._reach)).is_empty:
            return
        values, box = values[:, *shown.within(box).slices], shown.within(self._reach)
        small = Box(*(math.ceil(edge / self.skip) for edge in box))
        part = values[:, -box.top % self.skip :: self.skip, -box.left % self.skip :: self.skip]
        self.image[small.slices] = picture(part, self.bands)

    def blank_mask(self) -> np.ndarray:
        """A mask of the preview's size, without data."""
        return np.full(self.image.shape[:2], NO_DATA, np.uint8)

    def sample(self, classes: np.ndarray, top: int, into: np.ndarray) -> None:
        """Copy from `classes`, whole rows of the mask's grid from `top` on, `into` a `blank_mask`."""
        here = (self._rows >= top) & (self._rows < top + len(classes))
        into[here] = classes[np.ix_(self._rows[here] - top, self._columns)]
