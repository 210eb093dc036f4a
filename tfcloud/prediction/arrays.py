"""`predict_array`: mask a NumPy array that is already in memory."""

from collections.abc import Sequence

import numpy as np

from tfcloud.errors import InputError
from tfcloud.models.card import find_model, read_card
from tfcloud.prediction.backends import choose_device
from tfcloud.prediction.buffering import check_buffer, mask_rows
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.band_names import sensor_named
from tfcloud.readers.stacks import ArrayScene, Numbers, StackOptions
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.parallel import thread_count

MOST_UNNAMED_BANDS = 36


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


def predict_array(
    array: np.ndarray,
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
    """The uint8 mask of an array with its bands first or last; with `probabilities`, those too.

    Without `bands`, the array must hold exactly the model's bands, in its order. Floats are reflectance and
    kelvin unless `scale` is given; integers need one. Without `pixel_size` (metres), it is the model's own.
    """
    check_buffer(buffer)
    folder, array = find_model(model), np.asanyarray(array)
    card = read_card(folder)
    names = (
        bands.replace(",", " ").split() if isinstance(bands, str) else None if bands is None else list(bands)
    )
    names = names or (None if sensor else card.bands)
    count = None if not names or sensor_named(names[0]) else len(names)
    scene = ArrayScene(
        _bands_first(array, count, band_axis), StackOptions(names, scale, offset, sensor), pixel_size, nodata
    )
    chosen = choose_device(device, card, array.nbytes)
    masker = Masker(
        scene, Settings(folder, threshold, exact=exact, device=chosen, threads=thread_count(threads))
    )
    layers: list[np.ndarray] = []
    mask = np.vstack(list(mask_rows(masker, buffer, layers.append if probabilities else None)))
    return (mask, np.concatenate(layers, axis=1)) if probabilities else mask
