"""The masks of `composite --masks`: which is a scene's, and its rows on that scene's pixels."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from rasterio import warp

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import InputError
from tfcloud.inputs.jobs import Runner, Tally
from tfcloud.labels.areas import Area
from tfcloud.labels.label_files import LabelFiles
from tfcloud.labels.rasters import MASK_DRIVERS
from tfcloud.prediction.buffering import buffered, buffered_swath
from tfcloud.readers.source import Source
from tfcloud.runtime.progress import log
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene
from tfcloud.summaries.mask_files import (
    USUAL_CLASSES,
    MaskFile,
    checked_classes,
    overpass_of,
    preference,
    record_of,
    roles_in,
)
from tfcloud.summaries.observations import find_masks
from tfcloud.summaries.placement import UNCOVERED, Placement, is_placed
from tfcloud.tiling import Box

ROWS = 256


class SavedMasks:
    """The masks at `path`. Those of rasters pair as labels do, and those of granules by their overpass.

    Args:
        path: A folder of masks, or one mask.
        sources: All the inputs.
        runner: Reads the masks' tags, if there are granules among the inputs.
    """

    def __init__(self, path: Path, sources: Sequence[Source], runner: Runner) -> None:
        self._files = LabelFiles(path, sources)
        self._of_swaths: dict[str, list[MaskFile]] = {}
        if any(file.name.endswith("_mask.nc") for file in path.rglob("*")) or path.suffix == ".nc":
            for mask in find_masks([path], runner, Tally()):
                if mask.kind in ("swath", "swath map") and not mask.member:
                    self._of_swaths.setdefault(mask.overpass, []).append(mask)

    def find(self, product: Source, scene: Scene) -> Path | None:
        """The mask of the `scene` of a `product`, if there is one. Raises `InputError` if it is in doubt."""
        if scene.swath_like and (own := self._of_swaths.get(overpass_of(scene.details, scene.name, ""))):
            return max(own, key=preference).path
        return self._files.find(product, scene)


class SavedMask:
    """The mask at `path`, which is that of a `scene`. It warns if it was made for less than the `area`.

    Raises:
        InputError: It is damaged, or can't be that scene's.
    """

    def __init__(self, path: Path, scene: Scene, area: Area | None) -> None:
        self.path, self.scene = path, scene
        if path.suffix.lower() == ".nc":
            from tfcloud.outputs.netcdf import read_netcdf

            tags, self._stored = read_netcdf(path)
        else:
            with closing(Raster(path, MASK_DRIVERS)) as raster:
                if raster.dataset.count > 1:
                    raise self._fault(f"has {raster.dataset.count} bands, but a mask has one")
                tags = raster.dataset.tags()
        record = record_of(path, tags)
        if record and record.date and scene.date and record.date != scene.date:
            raise self._fault(f"is of {record.date}, not {scene.date}")
        if record and record.area and not (area and area.identity == record.area):
            log.warning("%s was made for another area, and %s is used only there", path.name, scene.name)
        self.roles: Roles = record.roles if record else roles_in(tags) or USUAL_CLASSES
        self._buffer, self._area = float(tags.get("TFCLOUD_BUFFER_METRES", 0)), area

    def _fault(self, cause: object) -> InputError:
        return InputError(f"its mask, {self.path.name}, {cause}")

    def _read(self, raster: Raster, box: Box) -> np.ndarray:
        stored = raster.read([1], box)[0]
        try:
            return checked_classes(stored, raster.dataset.nodata, self.roles)
        except InputError as error:
            raise self._fault(error) from error

    def _grid_rows(self, whole: Grid, window: Box) -> Iterator[np.ndarray]:
        with closing(Raster(self.path, MASK_DRIVERS)) as raster:
            placement = Placement(raster.grid, whole)
            if not (is_placed(raster.grid) and is_placed(whole)) and raster.grid.box != whole.box:
                raise self._fault(f"is on another grid: {raster.grid}, but the scene is {whole}")
            if placement.under(whole.box).is_empty:
                raise self._fault("lies elsewhere than the scene")
            for box in window.pieces(ROWS, window.shape[1]):
                under = placement.under(box)
                if under.is_empty:
                    yield np.full(box.shape, NO_DATA, np.uint8)
                elif placement.is_aligned and under.shape == box.shape:
                    yield self._read(raster, under)
                else:
                    picks = placement.picks(box, under)
                    yield np.where(
                        picks == UNCOVERED, np.uint8(NO_DATA), self._read(raster, under).take(picks)
                    )

    def _from_map(self, window: Box) -> np.ndarray:
        """Each pixel in a `window` of the swath takes the map's cell under it."""
        lon, lat = self.scene.swath.crop(window).lonlat
        mask, located = np.full(window.shape, NO_DATA, np.uint8), np.isfinite(lon)
        with closing(Raster(self.path, MASK_DRIVERS)) as raster:
            grid = raster.grid
            if not (is_placed(grid) and grid.crs and grid.transform):
                raise self._fault("is not georeferenced")
            x, y = np.array(warp.transform("EPSG:4326", grid.crs, lon[located], lat[located]))
            if grid.crs.is_geographic:
                x = (x - grid.transform.c) % 360 + grid.transform.c
            columns, rows = np.floor(~grid.transform @ (x, y)).astype(int)
            bordered = np.pad(self._read(raster, grid.box), 1, constant_values=NO_DATA)
        mask[located] = bordered[rows.clip(-1, grid.height) + 1, columns.clip(-1, grid.width) + 1]
        return mask

    def _from_swath(self, window: Box) -> np.ndarray:
        mask = np.full(self.scene.grid.box.shape, NO_DATA, np.uint8)
        place = self.scene.grid.box
        if self._stored.shape != mask.shape and self._area:
            place = self._area.on_scene(self.scene).window
        if self._stored.shape != place.shape:
            raise self._fault(
                "holds another part of the granule; give the --aoi or --bbox that it was made for"
            )
        mask[place.slices] = checked_classes(self._stored, None, self.roles)
        return mask[window.slices]

    def rows(self, whole: Grid, window: Box, buffer: float) -> Iterator[np.ndarray]:
        """The mask in a `window` of the scene's grid `whole`, grown until its buffer is `buffer` metres."""
        grid, more = whole.crop(window), max(0, buffer - self._buffer)
        if not self.scene.swath_like:
            rows = self._grid_rows(whole, window)
            yield from buffered(rows, grid, more, self.roles) if more else rows
            return
        mask = self._from_swath(window) if self.path.suffix.lower() == ".nc" else self._from_map(window)
        yield buffered_swath(mask, self.scene.swath.crop(window), grid, more, self.roles) if more else mask
