"""`areas.csv`: how much of each polygon each scene's mask gives to each class."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from tfcloud.errors import InputError
from tfcloud.labels.areas import Area
from tfcloud.outputs.folder import OutputFolder
from tfcloud.outputs.geotiff import BLOCK
from tfcloud.outputs.provenance import MASK, SWATH_MASK, Provenance
from tfcloud.outputs.tables import csv_text, write_table
from tfcloud.runtime.progress import log
from tfcloud.scenes.rasters import Raster, gdal_settings
from tfcloud.tiling import Box

AREAS = "areas.csv"
_FIRST_COLUMNS = ("scene", "date", "area")


def _counts(area: Area, path: Path, classes: int) -> np.ndarray:
    """For each polygon, its pixels of each class in the mask at `path`, and then all its pixels."""
    if path.suffix == ".nc":
        from tfcloud.outputs.netcdf import read_netcdf, read_swath

        mask = read_netcdf(path)[1]
        return area.on(read_swath(path)).count(mask, Box(0, 0, *mask.shape), range(classes))
    with gdal_settings(), closing(Raster(path)) as raster:
        coverage = area.on(raster.grid)
        counts = np.zeros((len(coverage.beyond), classes + 1), np.int64)
        for strip in raster.grid.box.pieces(BLOCK, raster.grid.width):
            if box := coverage.bounds_in(strip):
                counts += coverage.count(raster.read([1], box)[0], box, range(classes))
    counts[:, -1] += coverage.beyond
    return counts


def _shares(counts: np.ndarray, own: Sequence[str], classes: Sequence[str]) -> list[str]:
    """Each polygon's cells for the table's `classes` and no data, from `counts` of the mask's `own`."""
    with_data = counts[:, :-1].sum(axis=1)
    seen = np.flatnonzero(with_data)
    fractions = [counts[seen, own.index(name)] / with_data[seen] for name in classes if name in own]
    percents = (100 * np.column_stack([*fractions, 1 - with_data[seen] / counts[seen, -1]])).round(2)
    form = "".join("%r," if name in own else "," for name in classes) + "%r"
    cells = ["," * len(classes) + "100.0"] * len(counts)
    for polygon, row in zip(seen.tolist(), percents.tolist(), strict=True):
        cells[polygon] = form % tuple(row)
    return cells


def _text(area: Area, folder: Path, masks: Sequence[tuple[str, Provenance]]) -> Iterator[str]:
    """The header, and then the rows of one mask at a time."""
    classes = list(dict.fromkeys(name for _, mask in masks for name in mask.classes))
    yield csv_text([[*_FIRST_COLUMNS, *(f"{name}_percent" for name in [*classes, "no_data"])]])
    polygons = [csv_text([[name]]).removesuffix("\r\n") for name in area.names()]
    for name, mask in masks:
        swath = folder / (name + SWATH_MASK)
        path = swath if mask.map_crs and swath.exists() else folder / (name + MASK)
        try:
            cells = _shares(_counts(area, path, len(mask.classes)), mask.classes, classes)
        except (InputError, OSError) as error:
            log.warning("%s is left out of %s: %s", path.name, AREAS, error)
            continue
        scene = csv_text([[name, mask.date]]).removesuffix("\r\n")
        yield "".join(f"{scene},{polygon},{own}\r\n" for polygon, own in zip(polygons, cells, strict=True))


def write_area_table(folder: OutputFolder, area: Area) -> None:
    """Rebuild the table from every mask in the `folder` that was made for the `area`, in order of date."""
    with folder.locked_masks() as all_masks:
        masks = [(name, mask) for name, mask in all_masks.items() if mask.area == area.identity]
        masks.sort(key=lambda item: (item[1].date, item[0]))
        if masks:
            write_table(folder.path / AREAS, _text(area, folder.path, masks), _FIRST_COLUMNS)
