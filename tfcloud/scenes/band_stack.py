"""Bands from several files, at any resolutions, read as if they had been stacked in one."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from tfcloud.errors import InputError
from tfcloud.runtime.parallel import thread_map
from tfcloud.scenes.rasters import Raster
from tfcloud.tiling import Box

PIXELS_AT_ONCE = 8 << 20  # of a band that is finer than what is asked for


class StoredBand(NamedTuple):
    """Where one band lies."""

    file: str
    number: int = 1  # in that file
    nodata: float | None = None  # counts if the file declares none


class BandStack:
    """The `Pixels` of some band files, on the grid of one. A file is opened only when it is needed.

    Args:
        bands: Where each lies.
        open_raster: Opens a file.
        reference: The index of the band whose grid and overviews all take, from 1.
        parallel: Whether to read the files side by side, as pays when they are remote.
    """

    def __init__(
        self,
        bands: Sequence[StoredBand],
        open_raster: Callable[[str], Raster],
        reference: int,
        parallel: bool,
    ) -> None:
        self._bands, self._open_raster, self._parallel = bands, open_raster, parallel
        self._locks = {band.file: threading.Lock() for band in bands}
        self.reference = first = open_raster(bands[reference - 1].file)
        self._rasters = {bands[reference - 1].file: first}
        self.grid, self.block_shape, self.wavelet = first.grid, first.block_shape, first.wavelet
        self.nodata = [band.nodata for band in bands]  # a band's is final once it has been read
        self._shapes: dict[int | None, tuple[int, int]] = {None: self.grid.box.shape}

    def raster(self, index: int) -> Raster:
        """The open file of band `index`, which must cover the same ground as the others."""
        band = self._bands[index - 1]
        with self._locks[band.file]:
            if band.file not in self._rasters:
                self._rasters[band.file] = self._open_raster(band.file)
        raster = self._rasters[band.file]
        raster.check_covers(self.grid)
        if band.number > len(raster.nodata):
            raise InputError(f"{raster.path.name} has no band {band.number}")
        if raster.nodata[band.number - 1] is not None:
            self.nodata[index - 1] = raster.nodata[band.number - 1]
        return raster

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        level, self._shapes[level] = found = self.reference.overview(most)
        return found

    def _under(self, raster: Raster, own: tuple[int, int], box: Box, level: int | None) -> list[np.ndarray]:
        """The rows and the columns, in a `raster` of the shape `own`, under the centres of those of `box`."""
        start, stop = (0.0, 0.0), (1.0, 1.0)  # the stack's corners, as fractions of the raster
        if raster.grid.transform and self.grid.transform:
            onto, size = ~raster.grid.transform @ self.grid.transform, raster.grid.box.shape
            start, stop = (np.divide((onto @ xy)[::-1], size) for xy in ((0, 0), self.grid.box.shape[::-1]))
        under = []
        for axis, span in enumerate(box.slices):
            centres = (np.arange(span.start, span.stop) + 0.5) / self._shapes[level][axis]
            places = (start[axis] + centres * (stop[axis] - start[axis])) * own[axis]
            under.append(places.astype(np.intp).clip(0, own[axis] - 1))
        return under

    def _take(self, index: int, box: Box, level: int | None, mask: bool) -> np.ndarray | None:
        """One band, or its `mask`, in `box` of a `level`."""
        raster, number = self.raster(index), self._bands[index - 1].number
        if mask and not raster.has_mask:
            return None
        own_level, own_shape = raster.overview(raster.grid.width / self._shapes[level][1] * 1.02)

        def read(part: Box) -> Any:
            return (
                raster.masked(number, part, own_level) if mask else raster.read([number], part, own_level)[0]
            )

        rows, columns = self._under(raster, own_shape, box, level)
        left, right = int(columns[0]), int(columns[-1]) + 1
        if (np.diff(rows) == 1).all() and (np.diff(columns) == 1).all():
            return read(Box(int(rows[0]), left, int(rows[-1]) + 1, right))
        pieces = min(len(rows), 1 + int(rows[-1] - rows[0]) * (right - left) // PIXELS_AT_ONCE)
        return np.vstack(
            [
                read(Box(int(some[0]), left, int(some[-1]) + 1, right))[some - some[0]].take(
                    columns - left, 1
                )
                for some in np.array_split(rows, pieces)
            ]
        )

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        threads = len(indexes) if self._parallel else 1
        return np.array(
            list(thread_map(lambda index: self._take(index, box, level, False), indexes, threads))
        )

    def masked_bands(self, indexes: Sequence[int], box: Box, level: int | None) -> np.ndarray | None:
        masks = [self._take(index, box, level, True) for index in indexes]
        if all(mask is None for mask in masks):
            return None
        return np.array([np.zeros(box.shape, bool) if mask is None else mask for mask in masks])

    def close(self) -> None:
        for raster in self._rasters.values():
            raster.close()
