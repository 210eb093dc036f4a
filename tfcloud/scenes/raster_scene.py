"""Scenes whose bands lie in raster files: reading, no data and calibration, for every such sensor."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tfcloud.errors import InputError
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.tiling import Box


@dataclass(frozen=True)
class Channel:
    """Where one band is, and how its counts become physical values."""

    file: str
    index: int = 1
    scale: float = 1.0
    offset: float = 0.0
    planck: tuple[float, float] | None = None  # K1 and K2, if scale and offset give radiance
    saturated: int | None = None  # a count that means bright, even if the file calls it no data


def calibrate(counts: np.ndarray, channel: Channel, out: np.ndarray) -> None:
    with np.errstate(all="ignore"):
        np.multiply(counts, np.float32(channel.scale), out=out, casting="unsafe", dtype=np.float32)
        if channel.offset:
            out += np.float32(channel.offset)
        if channel.planck:
            np.divide(channel.planck[1], np.log1p(channel.planck[0] / np.maximum(out, 1e-3)), out=out)


def undeclared_fill(counts: np.ndarray) -> np.ndarray:
    """What is no data though nothing says so: -9999 and its kin, and infinity."""
    return ~((counts > -9000) & (counts < 1e30))


def blank(counts: np.ndarray, channel: Channel) -> np.ndarray:
    """Where every band has the same fill: zero, a reflectance that can't be, or the top of 16 bits."""
    first = counts[0]
    fill = first == 0
    if len(counts) > 2 and channel.scale > 0:
        fill |= first <= (-0.09 - channel.offset) / channel.scale
    if len(counts) > 3:  # three bands alone may all be saturated by cloud
        fill |= first == 65535
    for layer in counts[1:] if fill.any() else ():
        fill &= layer == first
    return fill


def solid(marked: np.ndarray) -> np.ndarray:
    """The marked pixels that belong to a marked square of 2 x 2, which may overhang the edge."""
    if not marked.any():
        return marked
    padded = np.pad(marked, 1, constant_values=True)
    pairs = padded[1:] & padded[:-1]
    squares = pairs[:, 1:] & pairs[:, :-1]
    pairs = squares[1:] | squares[:-1]
    return pairs[:, 1:] | pairs[:, :-1]


class RasterScene(Scene):
    """Bands from raster files that cover the same ground, perhaps at different resolutions.

    `zero_is_fill` is the agencies' convention. Without it, fill is what `blank` finds.
    """

    def __init__(
        self,
        name: str,
        sensor: str,
        channels: dict[str, Channel],
        open_raster: Callable[[str], Raster],
        details: dict[str, Any],
        zero_is_fill: bool = True,
    ) -> None:
        if not channels:
            raise InputError("none of its band files is there")
        self.name, self.sensor, self.details = name, sensor, details
        self.channels, self.bands = channels, list(channels)
        self._open_raster, self._zero_is_fill = open_raster, zero_is_fill
        self._rasters: dict[str, Raster] = {}
        self._lock = threading.Lock()
        reference = next(band for band in ("red", "green", "blue", "nir", *channels) if band in channels)
        self._rasters[channels[reference].file] = raster = open_raster(channels[reference].file)
        self.grid = raster.grid

    def raster(self, file: str) -> Raster:
        with self._lock:
            if file not in self._rasters:
                raster = self._open_raster(file)
                if not self.grid.same_extent(raster.grid, max(1.1, self.grid.width / raster.grid.width)):
                    raster.close()
                    raise InputError(f"{raster.path.name} covers other ground than the other bands")
                self._rasters[file] = raster
            return self._rasters[file]

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        for file in dict.fromkeys(self.channels[band].file for band in bands):
            raster = self.raster(file)
            group = [band for band in bands if self.channels[band].file == file]
            level, shape = raster.overview(min(grid.step) * raster.grid.width / self.grid.width)
            read = partial(self._plane, raster, group, grid)
            exact = None if level is None else partial(read, None, raster.grid.box.shape)
            yield read(level, shape, box)._replace(exact=exact)

    def _plane(
        self,
        raster: Raster,
        bands: list[str],
        grid: Grid,
        level: int | None,
        shape: tuple[int, int],
        box: Box,
    ) -> Plane:
        ratio = (grid.step[0] * shape[0] / self.grid.height, grid.step[1] * shape[1] / self.grid.width)
        source = covering(box, ratio, shape)
        wavelet, shift = level is not None and raster.dataset.driver == "JP2OpenJPEG", 0.0
        if wavelet and ratio != (1, 1):
            # A level's pixel is centred on the first of those that it stands for, not on their middle.
            shift, source = (1 - shape[1] / raster.grid.width) / 2, source.grown(1).overlap(Box(0, 0, *shape))
        channels = [self.channels[band] for band in bands]
        counts = raster.read([channel.index for channel in channels], source, level)
        values = np.empty(counts.shape, np.float32)
        common = raster.masked(channels[0].index, source, level)
        if not self._zero_is_fill:
            empty = blank(counts, channels[0])
            common = empty if common is None else common | empty
        for layer, out, channel in zip(counts, values, channels, strict=True):
            calibrate(layer, channel, out)
            fill = layer == 0 if self._zero_is_fill else np.zeros(layer.shape, bool)
            nodata = raster.dataset.nodatavals[channel.index - 1]
            if nodata is not None and nodata != channel.saturated and (nodata or not self._zero_is_fill):
                with np.errstate(over="ignore"):
                    fill |= layer == nodata
            if wavelet:
                fill = solid(fill)  # its levels ring, which takes thin lines beside bright cloud to zero
            if layer.dtype.kind != "u":
                fill |= undeclared_fill(layer)
            if common is not None:
                fill |= common
            if fill.any():
                np.copyto(out, np.float32("nan"), where=fill)
        return Plane(bands, values, source, ratio, shift=(shift, shift))

    def close(self) -> None:
        for raster in self._rasters.values():
            raster.close()
