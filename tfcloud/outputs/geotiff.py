"""Writing a cloud-optimised GeoTIFF from rows as they come."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
import rasterio
import rasterio.shutil

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import StoreError
from tfcloud.outputs.pictures import palette
from tfcloud.scenes.grid import Grid

BLOCK = 512
MOST_CACHED_BYTES = 64 << 20  # more rows than this are read past GDAL's cache: slower, but memory stays flat


def _child(parent: Element, tag: str, text: object = None, **attributes: object) -> Element:
    child = SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
    child.text = None if text is None else str(text)
    return child


def _raw_view(grid: Grid, names: Sequence[str], mask: bool, rows: str, skip: int = 1) -> Element:
    """A VRT of every `skip`th raw row and column: a uint8 band of classes, or a float32 band for each."""
    height, width = (-(-side // skip) for side in grid.box.shape)
    root = Element("VRTDataset", rasterXSize=str(width), rasterYSize=str(height))
    size, kind = (1, "Byte") if mask else (4, "Float32")
    for index, name in enumerate(names):
        band = _child(root, "VRTRasterBand", dataType=kind, band=index + 1, subClass="VRTRawRasterBand")
        _child(band, "Description", name)
        _child(band, "NoDataValue", NO_DATA if mask else "nan")
        _child(band, "SourceFilename", rows, relativeToVRT=1)
        _child(band, "ImageOffset", index * grid.width * size)
        _child(band, "PixelOffset", skip * size)
        _child(band, "LineOffset", skip * len(names) * grid.width * size)
    return root


def _place(root: Element, grid: Grid) -> None:
    if grid.crs:
        _child(root, "SRS", grid.crs.to_wkt())
    if grid.transform:
        _child(root, "GeoTransform", ", ".join(map(repr, grid.transform.to_gdal())))
    if grid.control_points:
        points, crs = grid.control_points
        listed = _child(root, "GCPList", Projection=crs.to_wkt() if crs else "")
        for point in points:
            place = {"Line": point.row / grid.step[0], "Pixel": point.col / grid.step[1]}
            _child(listed, "GCP", Id=point.id, X=point.x, Y=point.y, Z=point.z or 0, **place)


def _describe(raw: Path, grid: Grid, roles: Roles, tags: Mapping[str, str], mask: bool) -> list[Path]:
    """Write VRTs for the raw rows: the whole, then its overviews, which are only sparser views of them."""
    names, paths, skip = ["mask"] if mask else roles.names, [raw.with_suffix(".vrt")], 1
    root = _raw_view(grid, names, mask, raw.name)
    bands = list(root)
    _place(root, grid)
    metadata = _child(root, "Metadata")
    for key, value in tags.items():
        _child(metadata, "MDI", value, key=key)
    if mask:
        _child(bands[0], "ColorInterp", "Palette")
        table = _child(bands[0], "ColorTable")
        for red, green, blue in palette(roles):
            _child(table, "Entry", c1=red, c2=green, c3=blue, c4=255)
    while max(grid.box.shape) > skip * BLOCK:
        skip *= 2
        paths.append(raw.with_suffix(f".{skip}.vrt"))
        ElementTree(_raw_view(grid, names, mask, raw.name, skip)).write(paths[-1], encoding="utf-8")
        for number, band in enumerate(bands, 1):
            overview = _child(band, "Overview")
            _child(overview, "SourceFilename", paths[-1].name, relativeToVRT=1)
            _child(overview, "SourceBand", number)
    ElementTree(root).write(paths[0], encoding="utf-8")
    return paths


def _is_whole(path: Path) -> bool:
    """GDAL can miss a full disk while it closes a file. A COG ends with its last full-size block."""
    with rasterio.open(path) as dataset:
        rows, columns = (
            -(-side // block) for side, block in zip(dataset.shape, dataset.block_shapes[0], strict=True)
        )
        offset, size = (
            int(dataset.get_tag_item(f"BLOCK_{key}_{columns - 1}_{rows - 1}", "TIFF", dataset.count) or 0)
            for key in ("OFFSET", "SIZE")
        )
    return 0 < offset < offset + size <= path.stat().st_size


@contextmanager
def cog_writer(
    path: Path, grid: Grid, roles: Roles, tags: Mapping[str, str], threads: int, mask: bool = True
) -> Iterator[Any]:
    """Yield a function that takes the next rows. They wait in a raw file, since overviews come first."""
    raw = path.with_suffix(".rows")
    with raw.open("wb") as file:
        yield lambda rows: file.write(np.ascontiguousarray(rows if mask else rows.transpose(1, 0, 2)).data)
    views = _describe(raw, grid, roles, tags, mask)
    options = {"compress": "deflate", "num_threads": threads, "blocksize": BLOCK, "bigtiff": "if_safer"}
    options |= {"level": 3} if mask else {"level": 1, "predictor": "yes"}
    try:
        with rasterio.Env(GDAL_ONE_BIG_READ=raw.stat().st_size > MOST_CACHED_BYTES):
            rasterio.shutil.copy(views[0], path, driver="COG", **options)
        if not _is_whole(path):
            raise OSError("it is cut short")
    except Exception as error:
        raise StoreError(
            f"its GeoTIFF can't be written; is there no space left on the disk? ({error})"
        ) from error
    for spent in (raw, *views):
        spent.unlink()
