"""Scenes whose bands lie in raster files: reading, no data and calibration, for every such sensor."""

import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.enums import MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.tiling import Box

# A product's own files are never opened as VRT or the like, which could point anywhere.
IMAGE_DRIVERS = ("GTiff", "JP2OpenJPEG")
CACHE_BYTES = 160 << 20
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@contextmanager
def gdal_settings(threads: int = 1) -> Iterator[None]:
    """A bounded cache, no network and no code from files. Errors go to exceptions, not to stderr."""
    with rasterio.Env(
        GDAL_CACHEMAX=CACHE_BYTES,
        GDAL_NUM_THREADS=str(threads),
        GDAL_DISABLE_READDIR_ON_OPEN="TRUE",
        GDAL_VRT_ENABLE_PYTHON="NO",
        CPL_VSIL_CURL_ALLOWED_FILENAME="none",
    ):
        yield


class Raster:
    """One raster file, safe to read from several threads."""

    def __init__(self, path: Path, drivers: Sequence[str] = IMAGE_DRIVERS) -> None:
        self.path, self.drivers = path, list(drivers)
        self._lock = threading.Lock()
        self._levels: dict[int | None, Any] = {}
        self.dataset = dataset = self._open(None)
        try:
            self._check_limits()
            self.grid = Grid.of(dataset)
        except BaseException:
            self.close()
            raise

    def _open(self, level: int | None) -> Any:
        if level not in self._levels:
            # Tiles are read side by side already; TIFF's own threads would only add to the work.
            options = {"num_threads": 1} | ({} if level is None else {"overview_level": level})
            with self._reading():
                self._levels[level] = DatasetReader(self.path.absolute(), driver=self.drivers, **options)
        return self._levels[level]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with rasterio.env.env_ctx_if_needed():
                yield
        except RasterioError as error:
            cause = " ".join(str(error.__cause__ or error).split())
            raise InputError(f"{self.path.name} is damaged or incomplete ({cause})") from error

    def _check_limits(self) -> None:
        count = self.dataset.count
        Grid(*self.dataset.shape).check_limits(self.path.name)
        if not 0 < count <= limits.BANDS:
            raise InputError(f"{self.path.name} has {count} bands; the limit is {limits.BANDS}")
        if "complex" in self.dataset.dtypes[0]:
            raise InputError(f"{self.path.name} holds complex numbers, not optical imagery")
        block = int(np.prod(self.dataset.block_shapes[0])) * np.dtype(self.dataset.dtypes[0]).itemsize
        if block > limits.RASTER_BLOCK_BYTES:
            raise InputError(f"{self.path.name} is stored in blocks beyond the limit of 4 GiB; tile it")

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        """The coarsest stored level that is at most `most` times coarser, and its shape."""
        with self._lock:
            factors = self.dataset.overviews(1) if most >= 2 else []
            level = max((i for i, factor in enumerate(factors) if factor <= most + 0.01), default=None)
            return level, self._open(level).shape

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        with self._lock, self._reading():
            return self._open(level).read(list(indexes), window=Window.from_slices(*box.slices))

    def masked(self, index: int, box: Box, level: int | None = None) -> np.ndarray | None:
        """Where the file's mask or alpha band, if it has one, says no data."""
        with self._lock, self._reading():
            if MaskFlags.per_dataset not in self.dataset.mask_flag_enums[index - 1]:
                return None
            return self._open(level).read_masks(index, window=Window.from_slices(*box.slices)) == 0

    def close(self) -> None:
        with self._lock:
            for dataset in self._levels.values():
                dataset.close()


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
        return Plane(bands, values, source, ratio, shift=shift)

    def close(self) -> None:
        for raster in self._rasters.values():
            raster.close()
