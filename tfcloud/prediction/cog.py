"""Writing a cloud-optimised GeoTIFF from rows as they come."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
import rasterio
import rasterio.shutil

from tfcloud.bands import NO_DATA
from tfcloud.errors import StoreError
from tfcloud.pictures import palette
from tfcloud.scenes.grid import Grid


def _child(parent: Element, tag: str, text: object = None, **attributes: object) -> Element:
    child = SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
    child.text = None if text is None else str(text)
    return child


def _describe(grid: Grid, classes: Sequence[str], tags: Mapping[str, str], mask: bool, rows: str) -> Element:
    """A VRT for the raw rows: one uint8 band of classes, or a float32 band for each class."""
    root = Element("VRTDataset", rasterXSize=str(grid.width), rasterYSize=str(grid.height))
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
    metadata = _child(root, "Metadata")
    for key, value in tags.items():
        _child(metadata, "MDI", value, key=key)
    names, size, kind = (["mask"], 1, "Byte") if mask else (classes, 4, "Float32")
    for index, name in enumerate(names):
        band = _child(root, "VRTRasterBand", dataType=kind, band=index + 1, subClass="VRTRawRasterBand")
        _child(band, "Description", name)
        _child(band, "NoDataValue", NO_DATA if mask else "nan")
        _child(band, "SourceFilename", rows, relativeToVRT=1)
        _child(band, "ImageOffset", index * grid.width * size)
        _child(band, "PixelOffset", size)
        _child(band, "LineOffset", len(names) * grid.width * size)
    if mask:
        _child(band, "ColorInterp", "Palette")
        table = _child(band, "ColorTable")
        for red, green, blue in palette(classes):
            _child(table, "Entry", c1=red, c2=green, c3=blue, c4=255)
    return root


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
    path: Path, grid: Grid, classes: Sequence[str], tags: Mapping[str, str], threads: int, mask: bool = True
) -> Iterator[Any]:
    """Yield a function that takes the next rows. They wait in a raw file, since overviews come first."""
    raw, description = path.with_suffix(".rows"), path.with_suffix(".vrt")
    with raw.open("wb") as file:
        yield lambda rows: file.write(np.ascontiguousarray(rows if mask else rows.transpose(1, 0, 2)).data)
    ElementTree(_describe(grid, classes, tags, mask, raw.name)).write(description, encoding="utf-8")
    options = {"compress": "deflate", "num_threads": threads, "resampling": "nearest", "bigtiff": "if_safer"}
    options |= {"level": 3} if mask else {"level": 1, "predictor": "yes"}
    try:
        with rasterio.Env(COG_TMP_COMPRESSION="NONE"):  # or the overviews would be compressed twice
            rasterio.shutil.copy(description, path, driver="COG", **options)
        if not _is_whole(path):
            raise OSError("it is cut short")
    except Exception as error:
        raise StoreError(
            f"its GeoTIFF can't be written; is there no space left on the disk? ({error})"
        ) from error
    raw.unlink()
    description.unlink()
