"""Small copies of a scene and its masks, gathered while they stream past."""

import math
from collections.abc import Sequence

import numpy as np

from tfcloud.classes import NO_DATA, Roles
from tfcloud.outputs.pictures import legible_picture, preview_bands
from tfcloud.outputs.quicklook import is_strip
from tfcloud.prediction.grids import Grids
from tfcloud.tiling import Box


class Preview:
    """Every so many pixels of a scene.

    Args:
        grids: The mask's and the network's.
        bands: Those that the network reads.
        side: The most pixels each way. A strip, which is drawn folded, may have as many in all.
    """

    def __init__(self, grids: Grids, bands: Sequence[str], side: int) -> None:
        self._bands, self._reach, shape = preview_bands(bands), grids.reach, grids.reach.shape
        self._indexes = [bands.index(band) for band in self._bands]
        self.skip = math.ceil((math.sqrt(math.prod(shape)) if is_strip(shape) else max(shape)) / side)
        self._rows, self._columns = (
            np.minimum(np.searchsorted(under, np.arange(span.start, span.stop, self.skip)), len(under) - 1)
            for under, span in zip((grids.rows, grids.columns), grids.reach.slices, strict=True)
        )
        self._values = np.full((len(self._bands), len(self._rows), len(self._columns)), np.nan, np.float32)

    def sketch(self, values: np.ndarray, box: Box) -> None:
        """Keep some of the `values` of a `box` of the network's grid."""
        if (shown := box.overlap(self._reach)).is_empty:
            return
        values, box = values[:, *shown.within(box).slices], shown.within(self._reach)
        small = Box(*(math.ceil(edge / self.skip) for edge in box))
        part = values[:, -box.top % self.skip :: self.skip, -box.left % self.skip :: self.skip]
        self._values[:, *small.slices] = part[self._indexes]

    def picture(self, roles: Roles) -> tuple[np.ndarray, str]:
        """The scene and its caption, as `legible_picture` draws it for a mask with these `roles`."""
        return legible_picture(self._values, self._bands, roles)

    def blank_mask(self) -> np.ndarray:
        """A mask of the preview's size, without data."""
        return np.full(self._values.shape[1:], NO_DATA, np.uint8)

    def sample(self, classes: np.ndarray, top: int, into: np.ndarray) -> None:
        """Copy from `classes`, whole rows of the mask's grid from `top` on, `into` a `blank_mask`."""
        here = (self._rows >= top) & (self._rows < top + len(classes))
        into[here] = classes[np.ix_(self._rows[here] - top, self._columns)]
