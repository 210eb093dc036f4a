"""Writing a cloud-optimised GeoTIFF from rows as they come."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError
from rasterio.control import GroundControlPoint
from rasterio.errors import RasterioError
from rasterio.windows import Window

from tfcloud.classes import NO_DATA
from tfcloud.errors import StoreError
from tfcloud.runtime.files import check_disk
from tfcloud.runtime.parallel import library_threads
from tfcloud.scenes.grid import Grid
from tfcloud.tiling import round_up

BLOCK = 512
DRAFT_BLOCK = 128


def _georeferencing(grid: Grid) -> dict[str, Any]:
    if not grid.control_points:
        return {"crs": grid.crs, "transform": grid.transform}
    points, crs = grid.control_points
    down, along = grid.step
    gcps = [GroundControlPoint(p.row / down, p.col / along, p.x, p.y, p.z, p.id) for p in points]
    return {"gcps": gcps, "crs": crs or rasterio.CRS()}


def check_room(path: Path, size: int) -> None:
    """GDAL tells of a failed write late and unclearly, so find out first that `path` can have this `size`."""
    check_disk(path.parent, size)
    with path.open("wb") as file:
        file.truncate(size)
    path.unlink()


def _check_whole(path: Path) -> None:
    """GDAL can miss a full disk while it closes a file. A COG ends with its last full-size block."""
    with rasterio.open(path, driver="GTiff", georef_sources="NONE") as dataset:
        row, column = (math.ceil(side / BLOCK) - 1 for side in dataset.shape)
        offset, size = (
            int(dataset.get_tag_item(f"BLOCK_{key}_{column}_{row}", "TIFF", dataset.count) or 0)
            for key in ("OFFSET", "SIZE")
        )
    if not 0 < offset < offset + size <= path.stat().st_size:
        raise OSError("it is cut short")


class CogWriter:
    """A COG has its overviews first, so the rows wait in a tiled draft, which GDAL copies at the end.

    Args:
        path: The COG. The draft lies beside it.
        grid: Its size and place.
        bands: The name of each band.
        colours: A colour table, which makes it uint8 with nodata 255. Otherwise it is float32 with NaN.
        threads: For compression.
        units: Those of each band, if it has any.
    """

    def __init__(
        self,
        path: Path,
        grid: Grid,
        bands: Sequence[str],
        colours: np.ndarray | None,
        threads: int,
        units: Sequence[str] = (),
    ) -> None:
        self._path, self._top = path, 0
        self._options = {"num_threads": library_threads(threads), "level": 3}
        pixels = {"dtype": "uint8", "nodata": NO_DATA}
        if colours is None:
            self._options |= {"level": 1, "predictor": 3}
            pixels = {"dtype": "float32", "nodata": math.nan}
        size = {"height": grid.height, "width": grid.width, "count": len(bands)}
        layout = {"tiled": True, "blockxsize": DRAFT_BLOCK, "blockysize": DRAFT_BLOCK, "interleave": "band"}
        draft = path.with_suffix(".rows")
        padded = math.prod(round_up(side, DRAFT_BLOCK) for side in grid.box.shape)
        check_room(draft, padded * len(bands) * (4 if colours is None else 1))
        self._draft = rasterio.open(
            draft,
            "w+",
            driver="GTiff",
            **size,
            **pixels,
            **layout,
            **_georeferencing(grid),
        )
        self._draft.descriptions = tuple(bands)
        if units:
            self._draft.units = tuple(units)
        if colours is not None:
            self._draft.write_colormap(1, dict(enumerate(colours.tolist())))

    def write(self, rows: np.ndarray) -> None:
        """Add the next whole `rows`, bands first."""
        self.write_at(self._top, 0, rows)
        self._top += rows.shape[1]

    def write_at(self, top: int, left: int, layers: np.ndarray) -> None:
        """Put some `layers`, bands first, with their corner at row `top` and column `left`."""
        self._draft.write(layers, window=Window(left, top, layers.shape[2], layers.shape[1]))

    def finish(self, tags: Mapping[str, str]) -> None:
        """Make the COG, with these `tags`."""
        self._draft.update_tags(**tags)
        cog = {"compress": "deflate", "blocksize": BLOCK, "resampling": "nearest", "bigtiff": "if_safer"}
        try:
            with rasterio.Env(COG_TMP_COMPRESSION="NONE"):
                rasterio.shutil.copy(self._draft, self._path, driver="COG", **cog, **self._options)
            _check_whole(self._path)
        except (OSError, RasterioError, CPLE_BaseError) as error:
            raise StoreError(
                f"its GeoTIFF can't be written; is there no space left on the disk? ({error})"
            ) from error

    def close(self) -> None:
        """Remove the draft."""
        self._draft.close()
        Path(self._draft.name).unlink()
