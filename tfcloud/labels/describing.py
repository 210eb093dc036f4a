"""What a label file holds, for `inspect`: the values that a recipe must map."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.inputs.products import file_kind
from tfcloud.labels.label_files import VECTOR_SUFFIXES
from tfcloud.labels.modis import GranuleLabels
from tfcloud.labels.rasters import MASK_DRIVERS
from tfcloud.outputs.provenance import class_names
from tfcloud.readers.modis.granules import Granule
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.rasters import Raster

MOST_VALUES = 256  # a raster with more is an image, and a field with more is a name
ROWS_AT_ONCE = 512
SOURCES = {"35_L2": ["mod35"], "06_L2": ["mod06-mask", "mod06-optical", "mod06-infrared"]}


def _mask(path: Path) -> dict[str, Any] | None:
    with closing(Raster(path, MASK_DRIVERS)) as raster:
        grid, counts = raster.grid, Counter[str]()
        if raster.dataset.count > 1:
            return None
        for box in grid.box.pieces(ROWS_AT_ONCE, grid.width):
            values, pixels = np.unique(raster.read([1], box), return_counts=True)
            if len(values) > MOST_VALUES or len(counts) > MOST_VALUES:
                return None
            counts.update({f"{value:g}": int(n) for value, n in zip(values, pixels, strict=True)})
        return {
            "form": "mask",
            "width": grid.width,
            "height": grid.height,
            "crs": grid.crs and grid.crs.to_string(),
            "nodata": raster.dataset.nodata,
            "classes": class_names(raster.dataset.tags()),
            "pixels": {value: counts[value] for value in sorted(counts, key=float)},
        }


def _polygons(path: Path) -> dict[str, Any]:
    from tfcloud.labels.vectors import read_layers

    layers, fields = read_layers(path, "its polygons"), dict[str, Counter[str]]()
    for layer in layers:
        for name, column in layer.fields.items():
            fields.setdefault(str(name), Counter()).update(map(str, column))
    return {
        "form": "polygons",
        "polygons": sum(len(layer.shapes) for layer in layers),
        "crs": sorted({layer.crs.to_string() for layer in layers}),
        "fields": {
            name: dict(counts) if len(counts) <= MOST_VALUES else f"{len(counts):,} values"
            for name, counts in fields.items()
        },
    }


def _granule(path: Path) -> dict[str, Any] | None:
    granule, pixels = Granule(path), {}
    for source in SOURCES.get(granule.product, ()):
        classes = ["clear", "cloud"] if source in ("mod35", "mod06-mask") else ["clear", "water", "ice"]
        meanings = {"classes": classes, "cloud_classes": classes[1:], "labels": {"source": source}}
        recipe = Recipe.model_validate({"bands": ["red"], **meanings})
        counts = np.bincount(GranuleLabels(recipe, path).classes.ravel(), minlength=NO_DATA + 1).tolist()
        pixels[source] = dict(zip(classes, counts, strict=False)) | {"no label": counts[NO_DATA]}
    about = {"form": "granule", "satellite": granule.satellite, "start": " ".join(granule.start)}
    return about | {"pixels": pixels} if pixels else None


def describe_labels(path: Path) -> dict[str, Any] | None:
    """What the mask, polygon file, MOD35 or MOD06 at `path` holds; None if it is none of those."""
    if path.suffix.lower() in VECTOR_SUFFIXES:
        is_stac = file_kind(path) is not None and b'"stac_version"' in path.read_bytes()  # GeoJSON too
        return None if is_stac else _polygons(path)
    try:
        return _granule(path) if file_kind(path) == "hdf" else _mask(path)
    except InputError:
        return None
