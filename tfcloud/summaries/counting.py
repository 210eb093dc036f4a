"""Counting the pixels of one observation into cells. Where its masks overlap, the first counts."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rasterio import warp
from rasterio.coords import disjoint_bounds
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import InputError, Unusable
from tfcloud.labels.base import look_up
from tfcloud.labels.bbox import OUTSIDE_THE_BOX
from tfcloud.labels.modis import PHASES, GranuleLabels
from tfcloud.readers.modis.geolocation import locate
from tfcloud.readers.modis.granules import Granule
from tfcloud.readers.modis.level1b import FRAME_STARTS
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.parallel import openmp_threads
from tfcloud.scenes.rasters import Raster, gdal_settings
from tfcloud.scenes.swath import unit_vectors
from tfcloud.summaries.cells import OUTSIDE, Cells
from tfcloud.summaries.mask_files import (
    CLOUD_ONLY,
    MOD06,
    USUAL_CLASSES,
    MaskFile,
    checked_classes,
    preference,
)

COPIES = "second masks of an observation"
# Labels leave out cloud of unknown phase. Here that would make every sky look clearer than it was.
MOD06_CLASSES = Roles(("clear", "water", "ice", "undetermined"), (1, 2, 3))
PIXELS_AT_ONCE, SIDE = 1 << 16, 256  # so that the work stays in the processor's cache
SAME_PIXEL = 700 / 6_371_000  # radians: half the diagonal of a MODIS pixel
SAME_DEGREES = 0.002  # two processings of a granule differ less, but at its edge
Pixels = Iterator[tuple[np.ndarray, np.ndarray]]  # the cells and the classes of some pixels at a time


def roles_of(file: MaskFile, source: str) -> Roles:
    """The classes of a `file`, if granules are read as the label `source`."""
    if file.kind == "granule":
        return MOD06_CLASSES if source in PHASES and file.maker == MOD06 else CLOUD_ONLY
    return file.roles or USUAL_CLASSES


class Counted(NamedTuple):
    """What one mask adds. A key is a cell's number times the number of classes, plus a class's."""

    keys: np.ndarray
    counts: np.ndarray


def _read_granule(path: Path, source: str, roles: Roles) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    labels: dict[str, object] = {"source": "mod35"}
    if roles == MOD06_CLASSES:
        labels = {"source": source, "values": dict.fromkeys(("mixed", "undetermined"), "undetermined")}
    cloud = [roles.names[number] for number in roles.cloud]
    recipe = {"bands": ["red"], "classes": roles.names, "cloud_classes": cloud, "labels": labels}
    classes, granule = GranuleLabels(Recipe.model_validate(recipe), path).classes, Granule(path)
    starts = None
    if granule.arrays.keys() >= set(FRAME_STARTS):
        starts = granule.read(FRAME_STARTS[0]), granule.read(FRAME_STARTS[1])
    lon, lat = locate(granule.read("Longitude"), granule.read("Latitude"), classes.shape, starts).lonlat
    return lon, lat, classes


def _read_swath(path: Path, roles: Roles) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    import h5py

    with h5py.File(path) as file:
        lon, lat, mask = (file[name][...] for name in ("longitude", "latitude", "mask"))
        nodata = np.ravel(file["mask"].attrs.get("_FillValue", NO_DATA))[0]
    if not lon.shape == lat.shape == mask.shape:
        raise InputError("its mask, latitude and longitude differ in size")
    return lon, lat, checked_classes(mask, nodata, roles)


@dataclass(frozen=True)
class Counting:
    """How to count. It travels to cluster workers."""

    cells: Cells
    roles: Roles  # the classes that are counted
    source: str  # the array of a granule, as `labels.source` names it

    def _table(self, own: Roles) -> np.ndarray:
        """The counted class of each of a mask's `own` classes."""
        table = np.full(256, NO_DATA)
        for number, name in enumerate(own.names):
            table[number] = number in own.cloud if self.roles == CLOUD_ONLY else self.roles.names.index(name)
        return table

    def _swath_pixels(self, file: MaskFile, path: Path, earlier: list[tuple[np.ndarray, ...]]) -> Pixels:
        roles = roles_of(file, self.source)
        read = _read_granule(path, self.source, roles) if file.kind == "granule" else _read_swath(path, roles)
        lon, lat, classes = (values.ravel() for values in read)
        wanted = (classes != NO_DATA) & np.isfinite(lon) & np.isfinite(lat)
        if not wanted.any():
            raise Unusable("has no pixel with a class; the optical phase has none at night", "empty masks")
        for other_lon, other_lat, counted in earlier:
            wanted &= ~_same_pixels((lon, lat), (other_lon, other_lat), counted)
        for start in range(0, len(classes), PIXELS_AT_ONCE):
            part = slice(start, start + PIXELS_AT_ONCE)
            chosen = slice(None) if wanted[part].all() else wanted[part]
            yield self.cells.of_places(lon[part][chosen], lat[part][chosen]), classes[part][chosen]
        earlier.append((lon, lat, wanted))

    def _grid_pixels(self, file: MaskFile, raster: Raster, earlier: list[Raster]) -> Pixels:
        grid, dataset, roles = raster.grid, raster.dataset, roles_of(file, self.source)
        if not (grid.crs and grid.transform):
            raise InputError("is not georeferenced")
        onto = {"crs": grid.crs, "transform": grid.transform, "width": grid.width, "height": grid.height}
        with ExitStack() as stack:
            others = [
                stack.enter_context(WarpedVRT(other.dataset, src_nodata=NO_DATA, nodata=NO_DATA, **onto))
                for other in earlier
                if _may_overlap(other, raster)
            ]
            empty = True
            for box in grid.box.pieces(SIDE, SIDE):
                classes = checked_classes(raster.read([1], box)[0], dataset.nodata, roles)
                wanted = classes != NO_DATA
                empty &= not wanted.any()
                for other in others:
                    wanted &= other.read(1, window=Window.from_slices(*box.slices)) == NO_DATA
                if wanted.any():
                    yield self.cells.of_pixels(grid, box, wanted), classes[wanted]
        if empty:
            raise Unusable("has no pixel with a class", "empty masks")
        earlier.append(raster)

    def _count(self, file: MaskFile, pixels: Pixels) -> Counted:
        table, parts, new = self._table(roles_of(file, self.source)), [], 0
        for cells, classes in pixels:
            keys = cells * len(self.roles.names) + look_up(classes, table)
            keys, counts = np.unique(keys, return_counts=True)
            inside, new = keys // len(self.roles.names) != OUTSIDE, new + len(cells)
            parts.append((keys[inside], counts[inside].astype(np.uint32)))
        if not new:
            raise Unusable("is there twice", COPIES)
        counted = Counted(*map(np.concatenate, zip(*parts, strict=True)))
        if not counted.keys.size:
            raise Unusable("has no pixel inside --bbox", OUTSIDE_THE_BOX)
        return counted

    def __call__(self, masks: Sequence[MaskFile]) -> list[tuple[MaskFile, Counted | Exception]]:
        """What each of the `masks` of one observation adds, or why it adds nothing."""
        results: list[tuple[MaskFile, Counted | Exception]] = []
        swaths: list[tuple[np.ndarray, ...]] = []
        rasters: list[Raster] = []
        with gdal_settings(), ExitStack() as stack:
            for file in sorted(masks, key=preference, reverse=True) if len(masks) > 1 else masks:
                try:
                    on_map = file.kind in ("grid", "swath map")
                    # A map resamples its swath, so its pixels can't be matched with any other's.
                    if (swaths and on_map) or (rasters and file.kind != "grid"):
                        raise Unusable("is there twice", COPIES)
                    path = stack.enter_context(file.unpacked())
                    if on_map:
                        pixels = self._grid_pixels(file, stack.enter_context(closing(Raster(path))), rasters)
                    else:
                        pixels = self._swath_pixels(file, path, swaths)
                    results.append((file, self._count(file, pixels)))
                except Exception as error:
                    results.append((file, error.with_traceback(None)))
        return results


def _may_overlap(one: Raster, other: Raster) -> bool:
    bounds = warp.transform_bounds(one.grid.crs, other.grid.crs, *one.dataset.bounds)
    ordinary = bounds[0] < bounds[2] and other.dataset.bounds.bottom < other.dataset.bounds.top
    return not (ordinary and disjoint_bounds(bounds, other.dataset.bounds))


def _same_pixels(
    places: Sequence[np.ndarray], others: Sequence[np.ndarray], counted: np.ndarray
) -> np.ndarray:
    """Which `places` of a granule are among the `counted` ones of `others`, another part or copy of it."""
    if len(places[0]) == len(counted) and np.isclose(places, others, rtol=0, atol=SAME_DEGREES).mean() > 0.9:
        return counted
    if not counted.any():
        return np.zeros(len(places[0]), bool)
    from pykdtree.kdtree import KDTree

    tree = KDTree(unit_vectors(others[0][counted], others[1][counted]).T.copy())
    with openmp_threads(1):
        distances, _ = tree.query(
            np.nan_to_num(unit_vectors(*places)).T.copy(), distance_upper_bound=SAME_PIXEL
        )
    return np.isfinite(distances)
