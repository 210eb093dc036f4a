"""`predict_xarray`: mask every date of an xarray cube."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.inputs.discovery import as_inputs
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.prediction.backends import choose_device
from tfcloud.prediction.buffering import check_buffer, mask_rows
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.cubes import Cube
from tfcloud.readers.stac_items import Item, features, parse_item
from tfcloud.readers.stack_header import Numbers, StackOptions
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.parallel import thread_count

_GRID_ATTRIBUTES = ("crs", "transform", "resolution", "resolution_xy", "grid_mapping")


def _items(given: Any) -> list[Item]:
    if given is None:
        return []
    found = [feature for document in as_inputs(given) for feature in features(document)]
    if not found:
        raise InputError("items= holds no STAC item; give pystac's objects, or dictionaries")
    return list(map(parse_item, found))


def _computed(cube: Cube, options: StackOptions, settings: Settings, buffer: float) -> np.ndarray:
    masks = np.empty((len(cube), *cube.grid.box.shape), np.uint8)
    for step, mask in enumerate(masks):
        with cube.naming_faults(step):
            np.concatenate(list(mask_rows(Masker(cube.scene(step, options), settings), buffer)), out=mask)
    return masks


def _labelled(masks: Any, cube: Cube, data: Any, card: Card) -> Any:
    """The `masks` of all scenes, with the dimensions, coordinates and CRS of the `data` of their `cube`."""
    import xarray

    dimensions = (cube.series, *cube.spatial) if cube.series else cube.spatial
    mask = xarray.Variable(dimensions, masks if cube.series else masks[0]).isel(cube.turned)
    attributes = {
        **{key: own[key] for own in (data.attrs, cube.first.attrs) for key in _GRID_ATTRIBUTES if key in own},
        "long_name": "class of each pixel",
        "flag_values": np.arange(len(card.classes), dtype=np.uint8),
        "flag_meanings": " ".join(name.replace(" ", "_") for name in card.classes),
        "nodata": NO_DATA,
    }
    coordinates = {key: own.variable for key, own in data.coords.items() if set(own.dims) <= set(dimensions)}
    mapping = cube.first.encoding.get("grid_mapping") or attributes.get("grid_mapping")
    if mapping in getattr(data, "data_vars", ()):
        coordinates[mapping] = data[mapping].variable
    result = xarray.DataArray(mask.transpose(*cube.first.dims), coordinates, name="mask", attrs=attributes)
    if mapping and "grid_mapping" not in attributes:
        result.encoding["grid_mapping"] = mapping
    return result


def predict_xarray(
    cube: Any,
    bands: Sequence[str] | str | None = None,
    *,
    model: PathLike | None = None,
    items: Any = None,
    scale: Numbers = None,
    offset: Numbers = None,
    sensor: str | None = None,
    nodata: float | None = None,
    pixel_size: float | None = None,
    threshold: float = 0.5,
    buffer: float = 0,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
) -> Any:
    """Mask every date of a cube. Each date's units are settled once, whatever the chunks.

    Args:
        cube: A DataArray with a dimension of bands, as stackstac and rioxarray give, or a Dataset with a
            variable for each band, as odc-stac does. It may have time, and its dimensions any order.
        bands: Their names in order, or a sensor's name for a whole stack; by default, the cube's labels.
        model: A model's folder, a run, or a bundled model's name.
        items: The STAC items that the cube was loaded from. They give the units that odc-stac drops.
        scale: value = stored x scale + offset, for counts whose units neither the cube nor `items` gives.
        offset: One number or one for each band, like `scale`. Giving 0 says that the values hold no offset.
        sensor: Whose numbers names like `B4` are, if the cube does not tell.
        nodata: A value that marks no data, if the cube does not tell.
        pixel_size: In metres; by default, what the coordinates give, or else the model's own.
        threshold: The probability from which a pixel is cloud.
        buffer: Metres by which cloud and shadow grow.
        device: `auto`, `cpu` or `gpu`.
        exact: Whether to compute in float32 even where bfloat16 is faster.
        threads: How many the network may use in each process; by default, all.

    Returns:
        A uint8 DataArray with 255 for no data, and the cube's coordinates, CRS and dimensions but for its
        bands. If the cube is on Dask, so is the mask, in the same chunks, and nothing has been read yet.

    Raises:
        InputError: The bands are unnamed or lacking, or a date's units are unknown, wrong or in doubt. On
            Dask, what only the values can show is raised when the mask is computed.
        RecipeError: An option is out of range.
        StoreError: The model can't be found or is damaged.
    """
    check_buffer(buffer)
    if not hasattr(cube, "coords"):
        raise InputError(f"expected a DataArray or a Dataset, not a {type(cube).__name__}; see predict_array")
    folder, options = find_model(model), StackOptions(bands, scale, offset, sensor)
    card = read_card(folder)
    own = Cube(
        cube,
        str(cube.name or "cube") if hasattr(cube, "dtype") else "cube",
        _items(items),
        pixel_size,
        nodata,
    )
    if not own.states_units(options):
        raise InputError(
            "the cube holds integers, and does not say how they become reflectance; give the STAC items that "
            "it was loaded from as items=, or give scale= and offset="
        )
    chosen = choose_device(device, card, cube.nbytes)
    settings = Settings(folder, threshold, exact=exact, device=chosen, threads=thread_count(threads))
    if own.first.chunks is None:
        return _labelled(_computed(own, options, settings, buffer), own, cube, card)
    from tfcloud.prediction.lazy import lazy_masks

    return _labelled(lazy_masks(own, options, settings, buffer), own, cube, card)
