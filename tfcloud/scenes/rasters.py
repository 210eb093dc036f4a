"""Opening and reading one raster file, safely and within limits."""

import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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
from tfcloud.scenes.grid import Grid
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
    """One raster file, safe to read from several threads.

    Args:
        location: A local file, or as text any name that GDAL opens.
        drivers: The formats that it may have.
    """

    def __init__(self, location: Path | str, drivers: Sequence[str] = IMAGE_DRIVERS) -> None:
        self.path, self.drivers = Path(location), list(drivers)
        self._location = location.absolute() if isinstance(location, Path) else location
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
                self._levels[level] = DatasetReader(self._location, driver=self.drivers, **options)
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
