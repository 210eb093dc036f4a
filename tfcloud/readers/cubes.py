"""An xarray cube as one scene for each date, each with its own units."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from tfcloud.bands import KNOWN
from tfcloud.errors import InputError
from tfcloud.readers import band_names, cube_layout, sentinel2
from tfcloud.readers.cube_units import CatalogueUnits, stated_in
from tfcloud.readers.dates import date_in
from tfcloud.readers.stac_items import Item
from tfcloud.readers.stack_header import BANDS, UNITS, Header, StackOptions
from tfcloud.readers.stacks import stack_scene
from tfcloud.readers.units import Reading
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.tiling import Box

SENTINEL_2_METRES = 25  # no other sensor that tfcloud knows has finer pixels


class CubePixels:
    """The `Pixels` of one date.

    Args:
        images: An array or an xarray variable for each band that may be read, by its position from 0.
        grid: The cube's.
        nodata: Of each band.
        window: The part of the grid that the images hold; by default, all.
    """

    block_shape, wavelet = (512, 512), False  # not its chunks', so that they can't change what is sampled

    def __init__(
        self, images: Mapping[int, Any], grid: Grid, nodata: Sequence[float | None], window: Box | None = None
    ) -> None:
        self._images, self.grid, self.nodata, self._window = images, grid, nodata, window or grid.box

    def overview(self, most: float) -> tuple[int | None, tuple[int, int]]:
        return None, self.grid.box.shape

    def read(self, indexes: Sequence[int], box: Box, level: int | None = None) -> np.ndarray:
        parts = [self._images[index - 1][box.within(self._window).slices] for index in indexes]
        if any(getattr(part, "chunks", None) for part in parts):
            from dask.base import compute

            parts = compute(*parts)
        return np.array([np.asarray(part) for part in parts])

    def masked_bands(self, indexes: Sequence[int], box: Box, level: int | None) -> np.ndarray | None:
        return None

    def close(self) -> None:
        pass


class Cube:
    """A DataArray or a Dataset, with its dimensions in any order. Nothing is read until a scene is asked for.

    Args:
        data: The cube.
        name: What its scenes' names begin with.
        items: The STAC items that it was loaded from, which know its units.
        pixel_size: In metres, instead of what its coordinates give.
        nodata: A value that marks no data, instead of those in its attributes.

    Attributes:
        spatial: The dimensions down and along its images.
        series: The dimension that tells its scenes apart, usually time; None if it has one scene.
        turned: What `isel` took to put north up.

    Raises:
        InputError: It holds no images on a regular grid.
    """

    def __init__(
        self,
        data: Any,
        name: str,
        items: Sequence[Item] = (),
        pixel_size: float | None = None,
        nodata: float | None = None,
    ) -> None:
        self.name, self._items, self.spatial = name, items, cube_layout.spatial_dimensions(data)
        if not all(data.sizes.values()):
            raise InputError(f"is empty: its sizes are {dict(data.sizes)}")
        self.turned = cube_layout.north_up(data, self.spatial)
        data = data.isel(self.turned)
        layers = list(cube_layout.layers_of(data, self.spatial))
        if not layers:
            raise InputError("holds no images")
        self.first = next((one for one in layers if band_names.is_band(one.label)), layers[0]).array
        self.layers = [layer for layer in layers if set(layer.array.dims) == set(self.first.dims)]
        others = [dimension for dimension in self.first.dims if dimension not in self.spatial]
        if len(others) > 1:
            raise InputError(
                f"has the dimensions {' and '.join(map(str, others))} besides its bands, rows and columns; "
                "select along one of them, or stack them"
            )
        self.series = others[0] if others else None
        self.grid = cube_layout.grid_of(data, self.first, self.spatial)
        self.grid.check_limits("the cube")
        if pixel_size is not None:
            if not 0 < pixel_size < np.inf:
                raise InputError(f"the pixel size must be above 0, not {pixel_size}")
            self.grid = replace(self.grid, metres=(pixel_size, pixel_size))
        self.nodata = [layer.nodata if nodata is None else nodata for layer in self.layers]
        self._attributes = f"{data.attrs} {self.first.attrs}"[:10_000]

    def __len__(self) -> int:
        return self.first.sizes[self.series] if self.series else 1

    @cached_property
    def times(self) -> np.ndarray:
        """Of each scene; not a time where that is unknown."""
        coordinates = self.first.coords
        for name in filter(coordinates.__contains__, (self.series, "time", "t", "date", "datetime")):
            if set(coordinates[name].dims) <= {self.series}:
                values = np.broadcast_to(coordinates[name].values, len(self))
                days = values if values.dtype.kind == "M" else [date_in(str(value)) for value in values]
                if not np.isnat(times := np.array(days, "datetime64[s]")).all():
                    return times
        return np.full(len(self), "NaT", "datetime64[s]")

    def date(self, step: int) -> str | None:
        """The day of a scene, by its `step` along the series."""
        return date_in(str(self.times[step])) or date_in(self.name)

    def variable(self, position: int) -> Any:
        """The band at `position`, as an xarray variable of scenes if it has several, rows and columns."""
        return self.layers[position].array.variable.transpose(..., *self.spatial)

    def images(self, step: int, positions: Iterable[int]) -> dict[int, Any]:
        """The bands at `positions` of the scene at `step`, still unread."""
        return {at: self.variable(at)[step] if self.series else self.variable(at) for at in positions}

    @cached_property
    def _catalogue(self) -> CatalogueUnits:
        coordinates = self.first.coords.items()
        values = {str(key): own.values for key, own in coordinates if set(own.dims) <= {self.series}}
        return CatalogueUnits(self.name, values, self.times, self._items)

    def _darkest(self, positions: Mapping[str, int], step: int) -> float:
        channels = {band: Channel("", at + 1) for band, at in positions.items() if band in ("red", "swir16")}
        pixels = CubePixels(self.images(step, positions.values()), self.grid, self.nodata)
        sampled = RasterScene("", "", channels, lambda _: pixels, {}).sampled(list(channels))
        values = [layer[np.isfinite(layer) & (layer != 0)] for layer in sampled.values()]
        return min((float(np.quantile(layer, 0.01)) for layer in values if layer.size), default=np.inf)

    def _declared(self, step: int, positions: Mapping[str, int]) -> list[Reading]:
        """What its catalogue says. A scale among the cube's own attributes counts before that."""
        if any(layer.scale != 1 for layer in self.layers):
            return []
        arrays = {band: self.layers[at].array for band, at in positions.items() if band in KNOWN}
        return self._catalogue.readings(step, list(arrays), stated_in(arrays))

    def header(self, step: int = 0) -> Header:
        """What the cube says of its bands, and of their units by its attributes."""
        labels = [layer.label for layer in self.layers]
        labels = ["-" if label and label in labels[:at] else label for at, label in enumerate(labels)]
        date = self.date(step)
        return Header(
            f"{self.name}_{date}" if date and date != date_in(self.name) else self.name,
            f"{date} {self._catalogue.text(step)} {self._attributes} {' '.join(labels)}",
            labels,
            [layer.scale for layer in self.layers],
            [layer.offset for layer in self.layers],
            self.first.dtype,
            sensor=self._items[0].sensor if self._items else None,
            date=date,
        )

    @contextmanager
    def naming_faults(self, step: int) -> Iterator[None]:
        """A block whose `InputError` says which scene it is about."""
        try:
            yield
        except InputError as error:
            raise InputError(
                f"the cube{f' on {self.date(step) or step}' if self.series else ''}: {error}"
            ) from error

    def states_units(self, options: StackOptions) -> bool:
        """Whether anything says how its first scene's values become reflectance."""
        header = self.header()
        positions = header.bands(options, True).positions
        return bool(header.readings(positions, options, True) or self._declared(0, positions))

    def scene(
        self,
        step: int,
        options: StackOptions,
        corrections: Sequence[str] = (BANDS, UNITS),
        images: Mapping[int, Any] | None = None,
    ) -> RasterScene:
        """One scene, with its units settled from a sample of all its pixels.

        Args:
            step: Which, along the series.
            options: What the user says of the cube.
            corrections: The topics on which they win where they contradict it.
            images: Its bands by position, if they are at hand. It then has only those.

        Raises:
            InputError: Its bands are unnamed, or its units are unknown, wrong or in doubt.
        """
        header = self.header(step)
        bands = header.bands(options, BANDS in corrections)
        images = images or self.images(step, bands.positions.values())
        bands = bands._replace(positions={b: at for b, at in bands.positions.items() if at in images})
        declared = self._declared(step, bands.positions)
        if header.floats and options.offset is None and "red" in bands.positions:
            declared = self._catalogue.for_floats(step, declared, partial(self._darkest, bands.positions))
        header = replace(header, declared=declared)
        if bands.sensor == sentinel2.SENSOR or (self.grid.pixel_size or np.inf) < SENTINEL_2_METRES:
            header = replace(header, hint=f"{header.hint} {sentinel2.SENSOR.name}")
        return stack_scene(header, CubePixels(images, self.grid, self.nodata), bands, options, corrections)
