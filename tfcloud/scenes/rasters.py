"""Reading the pixels of one raster file or array, safely and within limits."""

import math
import os
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import rasterio
from rasterio.enums import MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.runtime.parallel import library_threads
from tfcloud.scenes.grid import Grid, average, covering
from tfcloud.tiling import Box, round_down

# A product's own files are never opened as VRT or the like, which could point anywhere.
IMAGE_DRIVERS = ("GTiff", "JP2OpenJPEG")
CACHE_BYTES = 160 << 20
CHECKED_SIDE = 32  # of an overview, in each place where it is compared with the image
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@contextmanager
def gdal_settings(threads: int = 1) -> Iterator[None]:
    """A bounded cache, no network and no code from files. Errors go to exceptions, not to stderr."""
    with rasterio.Env(
        GDAL_CACHEMAX=CACHE_BYTES,
        GDAL_NUM_THREADS=str(library_threads(threads)),
        GDAL_DISABLE_READDIR_ON_OPEN="TRUE",
        GDAL_VRT_ENABLE_PYTHON="NO",
        CPL_VSIL_CURL_ALLOWED_FILENAME="none",
    ):
        yield


def has_overview_file(path: Path) -> bool:
    """Whether overviews lie beside `path`. They outlive the image that they were made of."""
    beside = [f"{path}.ovr", f"{path}.OVR", f"{path}.aux", str(path.with_suffix(".aux"))]
    return any(os.path.exists(name) for name in beside)


class Pixels(Protocol):
    """Stored bands on a grid. Indexes count from 1, and a `level` of None is the full size."""

    grid: Grid
    block_shape: tuple[int, int]  # the least that is cheap to read
    wavelet: bool  # whether its overviews are JPEG 2000's levels

    @property
    def nodata(self) -> Sequence[float | None]:
        """The value that each band declares as no data."""

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        """The coarsest level that is at most `most` times coarser, and its shape."""

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        """The bands `indexes` in `box` of a `level`, bands first."""

    def masked_bands(self, indexes: Sequence[int], box: Box, level: int | None) -> np.ndarray | None:
        """Where a mask says that what `read` gives is no data; None if there is no mask."""

    def close(self) -> None:
        """Release files."""


def hidden_pixels(
    raster: Pixels, indexes: Sequence[int], box: Box, level: int | None, alpha: int | None
) -> np.ndarray | None:
    """What `raster.masked_bands` gives, and where the band `alpha` is zero."""
    masked = raster.masked_bands(indexes, box, level)
    if alpha is None:
        return masked
    transparent = ~(raster.read([alpha], box, level) > 0)
    return transparent if masked is None else masked | transparent


class ArrayPixels:
    """A plain or masked `array` with its bands first, and its `pixel_size` in metres if that is known."""

    block_shape, wavelet = (256, 256), False

    def __init__(self, array: np.ndarray, pixel_size: float | None, nodata: float | None) -> None:
        if array.dtype.kind not in "uif" or not array.size or len(array) > limits.BANDS:
            raise InputError(
                f"expected numbers in up to {limits.BANDS} bands, got {array.dtype} {array.shape}"
            )
        if pixel_size is not None and not 0 < pixel_size < math.inf:
            raise InputError(f"the pixel size must be above 0, not {pixel_size}")
        self._counts, self._mask = np.ma.getdata(array), np.ma.getmask(array)
        self.nodata: Sequence[float | None] = [nodata] * len(array)
        self.grid = Grid(array.shape[1], array.shape[2]).assuming(pixel_size)

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        return None, self.grid.box.shape

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        return self._counts[(np.subtract(indexes, 1), *box.slices)]

    def masked_bands(self, indexes: Sequence[int], box: Box, level: int | None) -> np.ndarray | None:
        return (
            self._mask[(np.subtract(indexes, 1), *box.slices)] if isinstance(self._mask, np.ndarray) else None
        )

    def close(self) -> None:
        pass


class Raster:
    """The `Pixels` of one file, safe to read from several threads.

    Args:
        location: A local file, or as text any name that GDAL opens.
        drivers: The formats that it may have.
        name: What messages call it; by default, the last part of its location.
    """

    def __init__(self, location: Path | str, drivers: Sequence[str] = IMAGE_DRIVERS, name: str = "") -> None:
        self.path, self.drivers = Path(name or location), list(drivers)
        self._location = location.absolute() if isinstance(location, Path) else location
        self._lock = threading.RLock()
        self._levels: dict[int | None, Any] = {}
        try:
            self._attempt(self._read_header)
        except BaseException:
            self.close()
            raise

    def _read_header(self) -> None:
        dataset = self.dataset
        self._check_limits()
        self.grid, self.dtype = Grid.of(dataset), np.dtype(dataset.dtypes[0])
        self.nodata: Sequence[float | None] = dataset.nodatavals
        self.wavelet = dataset.driver == "JP2OpenJPEG"
        # A VRT's own blocks say nothing of its sources'.
        self.block_shape = (512, 512) if dataset.driver == "VRT" else dataset.block_shapes[0]

    @property
    def dataset(self) -> Any:
        """The open rasterio dataset."""
        return self._open(None)

    def _open(self, level: int | None) -> Any:
        if level not in self._levels:
            # Tiles are read side by side already; TIFF's own threads would only add to the work.
            options = {"num_threads": 1} | ({} if level is None else {"overview_level": level})
            opened = self._attempt(lambda: DatasetReader(self._location, driver=self.drivers, **options))
            self._levels[level] = opened
        return self._levels[level]

    def _attempt[Result](self, action: Callable[[], Result]) -> Result:
        """Every call that makes GDAL read goes through here."""
        try:
            with self._lock, rasterio.env.env_ctx_if_needed():
                return action()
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

    def check_covers(self, grid: Grid) -> None:
        """Raise `InputError` unless it covers the ground of `grid`, at whatever resolution."""
        if not grid.same_extent(self.grid, max(1.1, grid.width / self.grid.width)):
            raise InputError(f"{self.path.name} covers other ground than the other bands")

    def _shows_the_image(self, level: int) -> bool:
        """Whether a level agrees with the image in a few places, which it does not after an edit in place."""
        shape = self._open(level).shape
        ratio = self.grid.height / shape[0], self.grid.width / shape[1]
        for fraction in (0.25, 0.5, 0.75):
            top, left = (int(length * fraction) for length in shape)
            box = Box(top, left, top + CHECKED_SIDE, left + CHECKED_SIDE).overlap(Box(0, 0, *shape))
            under = covering(box, ratio, self.grid.box.shape)
            with np.errstate(all="ignore"):
                full, stored = (
                    self.read([1], *where)[0].astype(np.float32) for where in ((under,), (box, level))
                )
                # The median passes over fill. Picking one pixel, as some overviews do, errs by their spread.
                error = np.median(abs(average(full, under, box, ratio) - stored))
                if error > 0.5 * full.std() + 0.01 * abs(full.mean()):
                    return False
        return True

    def _trusts_overviews(self) -> bool:
        """They may be those of an earlier image."""
        return not has_overview_file(self.path) and (self.wavelet or self._shows_the_image(0))

    @cached_property
    def _factors(self) -> list[int]:
        """How much coarser each overview is. None counts if a tag says that they lie in another file."""
        factors: list[int] = self._attempt(
            lambda: [] if self.dataset.tags(ns="OVERVIEWS") else self.dataset.overviews(1)
        )
        return factors if factors and self._trusts_overviews() else []

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        with self._lock:
            factors = self._factors if most >= 2 else []
            level = max((i for i, factor in enumerate(factors) if factor <= most + 0.01), default=None)
            return level, self._open(level).shape

    def _read(self, indexes: list[int], box: Box, level: int | None) -> np.ndarray:
        dataset = self._open(level)
        if not self.wavelet:
            return dataset.read(indexes, window=Window.from_slices(*box.slices))
        # Asked for several blocks of JPEG 2000 at once, GDAL gives zeros for one that it can't decode.
        values, (rows, columns) = np.empty((len(indexes), *box.shape), self.dtype), dataset.block_shapes[0]
        blocks = box._replace(top=round_down(box.top, rows), left=round_down(box.left, columns))
        for piece in (block.overlap(box) for block in blocks.pieces(rows, columns)):
            values[:, *piece.within(box).slices] = dataset.read(
                indexes, window=Window.from_slices(*piece.slices)
            )
        return values

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        return self._attempt(lambda: self._read(list(indexes), box, level))

    @cached_property
    def has_mask(self) -> bool:
        """Whether the file has a mask for all its bands."""
        return self._attempt(lambda: MaskFlags.per_dataset in self.dataset.mask_flag_enums[0])

    def masked(self, index: int, box: Box, level: int | None = None) -> np.ndarray | None:
        """Where the file's mask, if it has one, says that band `index` has no data in `box` of a `level`."""
        if not self.has_mask:
            return None
        return (
            self._attempt(lambda: self._open(level).read_masks(index, window=Window.from_slices(*box.slices)))
            == 0
        )

    def masked_bands(self, indexes: Sequence[int], box: Box, level: int | None) -> np.ndarray | None:
        return self.masked(indexes[0], box, level)

    def close(self) -> None:
        with self._lock:
            while self._levels:
                self._levels.popitem()[1].close()
