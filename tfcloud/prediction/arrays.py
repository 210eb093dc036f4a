"""`predict_array`: mask an array that is already in memory."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from affine import Affine

from tfcloud.errors import InputError
from tfcloud.models.card import find_model, read_card
from tfcloud.prediction.backends import choose_device
from tfcloud.prediction.buffering import check_buffer, mask_rows
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.band_names import sensor_named, unnamed
from tfcloud.readers.stack_header import BANDS, UNITS, Header, Numbers, StackOptions
from tfcloud.readers.stacks import stack_scene
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.parallel import thread_count
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.rasters import ArrayPixels

MOST_UNNAMED_BANDS = 36


def _labels(array: Any) -> tuple[list[str], int | None]:
    """The band labels of an xarray DataArray, and their axis if it tells; nothing for a plain array."""
    dimensions = getattr(array, "dims", ())
    for axis, dimension in enumerate(dimensions):
        if dimension in array.coords and array.coords[dimension].dtype.kind in "OUS":
            return array.coords[dimension].values.astype(str).tolist(), axis
    if "band" not in dimensions:
        return [], None
    axis, names = dimensions.index("band"), array.attrs.get("long_name", ())  # as rioxarray keeps them
    if isinstance(names, str) or len(names) != array.shape[axis]:
        return [], axis
    return [name or "" for name in names], axis


def _pixel_size(array: Any) -> float | None:
    """From the `x` and `y` of a DataArray, in metres or degrees."""
    x, y = (np.atleast_1d(getattr(array, "coords", {}).get(name, ())) for name in "xy")
    if min(len(x), len(y)) < 2 or x.ndim > 1 or x.dtype.kind not in "fi":
        return None
    transform = Affine(float(x[1] - x[0]), 0, float(x[0]), 0, float(y[1] - y[0]), float(y[0]))
    return Grid(len(y), len(x), transform).measured().pixel_size


def _bands_first(array: np.ndarray, count: int | None, band_axis: int | None) -> np.ndarray:
    if array.ndim == 2:
        return array[None]
    if array.ndim != 3:
        raise InputError(f"expected an array of bands, rows and columns, not one of shape {array.shape}")
    if band_axis is None:
        lengths = array.shape[0], array.shape[-1]
        fits = [length == count if count else length <= MOST_UNNAMED_BANDS for length in lengths]
        if not any(fits):
            raise InputError(
                f"neither end of shape {array.shape} holds the {count} bands; name them with bands="
            )
        if all(fits):
            raise InputError(
                f"either end of shape {array.shape} could hold the bands; say which with band_axis="
            )
        band_axis = 0 if fits[0] else -1
    return np.moveaxis(array, band_axis, 0)


def _header(stored: np.ndarray, labels: Sequence[str], attributes: dict[str, Any], name: object) -> Header:
    count = len(stored)
    scales, offsets = (
        np.broadcast_to(attributes.get(key, unset), count).tolist()
        for key, unset in (("scale_factor", 1), ("add_offset", 0))
    )
    hint = f"{name or ''} {attributes} {' '.join(labels)}"
    return Header("array", hint, labels or [None] * count, scales, offsets, stored.dtype)


def predict_array(
    array: Any,
    bands: Sequence[str] | str | None = None,
    *,
    model: PathLike | None = None,
    scale: Numbers = None,
    offset: Numbers = None,
    sensor: str | None = None,
    nodata: float | None = None,
    pixel_size: float | None = None,
    band_axis: int | None = None,
    threshold: float = 0.5,
    buffer: float = 0,
    probabilities: bool = False,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
) -> np.ndarray | tuple[np.ndarray, np.ndarray]:
    """Mask an array in memory.

    Args:
        array: A NumPy array, masked array or xarray DataArray, with its bands first or last.
        bands: Their names in order, or a sensor's name for a whole stack. By default a DataArray's labels;
            without those, the bands of `model`, if one is named.
        model: A model's folder, a run, or a bundled model's name.
        scale: value = stored x scale + offset. Integers need one. Floats without are reflectance and kelvin.
        offset: One number or one for each band, like `scale`. Giving 0 says that the values hold no offset.
        sensor: Whose numbers names like `B4` are.
        nodata: A value that marks no data, besides NaN, masked values and fill.
        pixel_size: In metres. By default that of a DataArray's `x` and `y`, or else the model's own.
        band_axis: Which axis holds the bands, where the shape allows both ends.
        threshold: The probability from which a pixel is cloud.
        buffer: Metres by which cloud and shadow grow.
        probabilities: Whether to return those too.
        device: `auto`, `cpu` or `gpu`.
        exact: Whether to compute in float32 even where bfloat16 is faster.
        threads: How many to use; by default, all.

    Returns:
        The uint8 mask, with 255 for no data. With `probabilities`, also float32 probabilities, classes first.

    Raises:
        InputError: If the bands are unnamed or lacking, or their units are unknown, wrong or in doubt.
        RecipeError: If an option is out of range.
        StoreError: If the model can't be found or is damaged.
    """
    check_buffer(buffer)
    folder = find_model(model)
    card = read_card(folder)
    (labels, labelled_axis), attributes = _labels(array), dict(getattr(array, "attrs", {}))
    options = StackOptions(bands, scale, offset, sensor)
    if not options.names and not sensor and unnamed(labels):
        if model is None:
            raise InputError(
                "the array's bands have no names; give them in order, such as "
                "bands=['blue', 'green', 'red', 'nir'], or name the model whose bands they are with model="
            )
        options = StackOptions(card.bands, scale, offset)
    count = len(options.names) if options.names and not sensor_named(options.names[0]) else None
    stored = _bands_first(np.asanyarray(array), count, labelled_axis if band_axis is None else band_axis)
    if nodata is None:
        nodata = attributes.get("_FillValue", attributes.get("nodata"))
    pixels = ArrayPixels(stored, _pixel_size(array) if pixel_size is None else pixel_size, nodata)
    header = _header(stored, labels, attributes, getattr(array, "name", None))
    scene = stack_scene(header, pixels, header.bands(options, True), options, (BANDS, UNITS))

    chosen = choose_device(device, card, stored.nbytes)
    masker = Masker(
        scene, Settings(folder, threshold, exact=exact, device=chosen, threads=thread_count(threads))
    )
    layers: list[np.ndarray] = []
    mask = np.vstack(list(mask_rows(masker, buffer, layers.append if probabilities else None)))
    return (mask, np.concatenate(layers, axis=1)) if probabilities else mask
