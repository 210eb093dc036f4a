"""How an xarray cube is laid out: its dimensions, its bands and where its pixels lie."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from affine import Affine
from rasterio.crs import CRS
from rasterio.errors import CRSError

from tfcloud.bands import KNOWN, common_name
from tfcloud.errors import InputError
from tfcloud.readers import band_names
from tfcloud.scenes.grid import Grid

Y_NAMES = ("y", "lat", "latitude", "northing", "row", "rows")
X_NAMES = ("x", "lon", "longitude", "easting", "col", "column", "columns")
_BAND_NAMES = ("band", "bands", "variable", "channel", "channels")
_CRS_HOLDERS = ("spatial_ref", "crs")
_CRS_TEXT = re.compile(r"(?i)epsg:\d+|\+proj=.*|[A-Z]+\[.*", re.DOTALL)  # GDAL would also fetch a URL


class Layer(NamedTuple):
    """One band of a cube."""

    label: str
    array: Any  # a DataArray, without the dimension of bands
    scale: float
    offset: float
    nodata: float | None


def spatial_dimensions(cube: Any) -> tuple[str, str]:
    """The names of the dimensions that run down and along a `cube`'s images."""
    found = []
    for axis, names in (("Y", Y_NAMES), ("X", X_NAMES)):
        marked = [d for d in cube.dims if str(d).lower() in names or cube[d].attrs.get("axis") == axis]
        found += marked[:1]
    if len(found) < 2:
        raise InputError(f"has the dimensions {', '.join(map(str, cube.dims))}; name two of them y and x")
    return found[0], found[1]


def _band_dimension(array: Any, spatial: tuple[str, str], alone: bool) -> str | None:
    """An array that is `alone` must hold all the bands, so there any dimension but time will do."""
    others = [d for d in array.dims if d not in spatial and array[d].dtype.kind != "M" and d != "time"]
    named = [d for d in others if str(d).lower() in _BAND_NAMES]
    labelled = [d for d in others if any(band_names.is_band(str(label)) for label in array[d].values[:64])]
    return next(iter([*named, *labelled, *(others if alone and len(others) == 1 else ())]), None)


def _of_band(attributes: Mapping[str, Any], keys: tuple[str, ...], position: int, count: int) -> Any:
    """The first of some attributes that is there, which may have one value for all bands or one for each."""
    for key in keys:
        if attributes.get(key) is not None and np.size(attributes[key]) in (1, count):
            return np.broadcast_to(np.array(attributes[key], object), count)[position]
    return None


def _layer(array: Any, labels: list[Any], position: int = 0, count: int = 1) -> Layer:
    """Its label is the first that names a band. rioxarray keeps names, and units that differ, as lists."""
    described = array.attrs.get("long_name")
    if np.size(described) == count:
        labels = [*labels, _of_band(array.attrs, ("long_name",), position, count)]
    common = str(array.coords["common_name"].values) if "common_name" in array.coords else ""
    words = [label for label in labels if isinstance(label, str)]
    telling = [
        *([common] if common_name(common) in KNOWN else []),
        *filter(band_names.is_band, words),
        *words,
    ]
    scale, offset, nodata = (
        _of_band(array.attrs, keys, position, count)
        for keys in (
            ("scales", "scale_factor"),
            ("offsets", "add_offset"),
            ("_FillValue", "nodata", "missing_value"),
        )
    )
    nodata = None if nodata is None else float(nodata)
    return Layer(next(iter(telling), ""), array, float(scale or 1), float(offset or 0), nodata)


def layers_of(cube: Any, spatial: tuple[str, str]) -> Iterator[Layer]:
    """Every image of a DataArray, or of a Dataset's variables."""
    variables = cube.data_vars.values() if hasattr(cube, "data_vars") else [cube]
    arrays = [array for array in variables if set(spatial) <= set(array.dims) and array.dtype.kind in "uif"]
    for array in arrays:
        dimension = _band_dimension(array, spatial, alone=len(arrays) == 1)
        if dimension is None:
            yield _layer(array, [array.name])
            continue
        count = array.sizes[dimension]
        for position, label in enumerate(array[dimension].values.tolist()):
            label = label.decode() if isinstance(label, bytes) else label
            yield _layer(
                array.isel({dimension: position}), [label, array.name][: 1 + (count == 1)], position, count
            )


def north_up(cube: Any, spatial: tuple[str, str]) -> dict[str, slice]:
    """What `isel` takes to turn a `cube` so that north is up and east is right, or back again."""
    turned = {}
    for dimension, direction in zip(spatial, (-1, 1), strict=True):
        values = cube[dimension].values
        counts_pixels = values.dtype.kind not in "fi" or (
            abs(values[0]) <= 1 and np.all(np.diff(values) == 1)
        )
        if not counts_pixels and direction * (values[-1] - values[0]) < 0:
            turned[dimension] = slice(None, None, -1)
    return turned


def _crs(cube: Any, array: Any, spatial: tuple[str, str]) -> CRS | None:
    """As CF, rioxarray and odc-stac keep it, or else as stackstac does."""
    variables = cube.variables if hasattr(cube, "variables") else cube.coords
    mapping = array.attrs.get("grid_mapping") or array.encoding.get("grid_mapping")
    holders = [variables[name].attrs for name in (mapping, *_CRS_HOLDERS) if name in variables]
    texts = [holder.get(key) for holder in holders for key in ("crs_wkt", "spatial_ref")]
    texts += [array.attrs.get("crs"), cube.attrs.get("crs")]
    texts += [f"EPSG:{variables['epsg'].values}"] if "epsg" in variables else []
    texts += ["EPSG:4326"] if str(spatial[0]).lower().startswith("lat") else []
    for text in filter(_CRS_TEXT.fullmatch, map(str, texts)):
        with suppress(CRSError):
            return CRS.from_user_input(text)
    return None


def _axis(coordinate: Any, corner: float | None) -> tuple[float, float]:
    """Where the first pixel begins, and the step. Labels are centres, unless they line up with `corner`."""
    values = coordinate.values.astype(np.float64)
    step = (values[-1] - values[0]) / (len(values) - 1)
    slack = max(0.01 * abs(step), 2 * float(np.spacing(abs(coordinate.values).max())))
    if not step or not np.all(abs(values - values[0] - step * np.arange(len(values))) <= slack):
        raise InputError(f"its {coordinate.name} is not evenly spaced; resample it to a regular grid")
    step = float(f"{step:.12g}")
    on_corners = corner is not None and abs(((values[0] - corner) / step + 0.5) % 1 - 0.5) < 0.01
    return values[0] - (0 if on_corners else step / 2), step


def grid_of(cube: Any, array: Any, spatial: tuple[str, str]) -> Grid:
    """The grid of one `array` of a `cube`. stackstac labels its pixels by their corners."""
    height, width = (array.sizes[dimension] for dimension in spatial)
    if min(height, width) < 2 or any(
        d not in array.coords or array[d].dtype.kind not in "fi" for d in spatial
    ):
        return Grid(height, width)
    stated = array.attrs.get("transform") if "epsg" in array.coords else None
    corner = (None, None) if stated is None or isinstance(stated, str) else (stated[5], stated[2])
    (north, down), (west, along) = (_axis(array[d], own) for d, own in zip(spatial, corner, strict=True))
    return Grid(height, width, Affine(along, 0, west, 0, down, north), _crs(cube, array, spatial)).measured()
