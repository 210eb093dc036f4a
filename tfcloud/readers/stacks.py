"""Loose imagery: a GeoTIFF or VRT stack, or an array in memory."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

import numpy as np

from tfcloud import limits
from tfcloud.bands import KNOWN, common_name
from tfcloud.errors import LABEL_FILES, InputError, RecipeError, Unusable
from tfcloud.readers import band_names, l8biome
from tfcloud.readers.base import Reader, readers, sensors
from tfcloud.readers.dates import date_in
from tfcloud.readers.source import LABEL_ENDING, STACK, Source, stem
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.raster_scene import Channel, RasterScene, blank, calibrate, undeclared_fill
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.tiling import Box

Numbers = float | Sequence[float] | None


@dataclass(frozen=True)
class StackOptions:
    """What the user says of stacks that don't describe themselves. Products ignore it."""

    bands: Sequence[str] | str | None = None
    scale: Numbers = None
    offset: Numbers = None
    sensor: str | None = None

    def __post_init__(self) -> None:
        if self.sensor is not None and not band_names.sensor_named(self.sensor):
            raise RecipeError(f"--sensor must be one of {', '.join(sensors())}, not {self.sensor}")
        for option, value in (("--scale", self.scale), ("--offset", self.offset)):
            if value is not None and not np.isfinite(value).all():
                raise RecipeError(f"{option} must be finite")
        if self.scale is not None and not np.greater(self.scale, 0).all():
            raise RecipeError("--scale must be above 0")

    @staticmethod
    def _agrees(names: Sequence[str | None], described: dict[str, int]) -> bool:
        pairs = zip(names, described, strict=False)
        return len(names) == len(described) and all(
            name in band_names.UNUSED or common_name(name or "") == band for name, band in pairs
        )

    def positions(self, own: Sequence[str | None], hint: str = "") -> dict[str, int]:
        names = self.bands or own
        if isinstance(names, str):
            names = names.replace(",", " ").replace(";", " ").split()
        described = {common_name(name or ""): index for index, name in enumerate(own)}
        described = {band: index for band, index in described.items() if band in KNOWN}
        if len(described) == len(own) > 1 and not self._agrees(names, described):
            return described  # options only supply what a file lacks, so that they can serve a mixed folder
        positions, _ = band_names.resolve(names, len(own), band_names.sensor_named(self.sensor or ""), hint)
        if not positions:
            units = "" if self.scale is not None else ", and for integers their units with --scale"
            raise InputError(
                f"its {len(own)} band(s) have no names; give them in order with --bands (such as "
                f"blue,green,red,swir16, or sentinel2 for a whole stack){units}"
            )
        return positions

    def channels(self, positions: dict[str, int], own: Sequence[Channel], floats: bool) -> dict[str, Channel]:
        """Each band's units: the file's, or else the user's. A scale is never guessed."""
        scales = _per_band("--scale", self.scale, [channel.scale for channel in own], 1)
        offsets = _per_band("--offset", self.offset, [channel.offset for channel in own], 0)
        judged = [index for band, index in positions.items() if band in KNOWN] or list(positions.values())
        if not floats and self.scale is None and all(scales[index] == 1 for index in judged):
            raise InputError(
                "holds integers with no scale; give the factor that makes them reflectance with --scale "
                "(such as 0.0001), and --offset if they have one"
            )
        return {band: replace(own[i], scale=scales[i], offset=offsets[i]) for band, i in positions.items()}


def _per_band(option: str, given: Numbers, own: list[float], unset: float) -> list[float]:
    if given is None or any(value != unset for value in own):
        return own
    if np.size(given) not in (1, len(own)):
        raise InputError(f"has {len(own)} bands, but {option} gives {np.size(given)} numbers")
    return np.broadcast_to(given, len(own)).tolist()


def _own_scene(raster: Raster, options: StackOptions) -> RasterScene:
    path, dataset = raster.path, raster.dataset
    positions = options.positions(dataset.descriptions, f"{path.name} {dataset.tags()}")
    own = [Channel("", i + 1, dataset.scales[i], dataset.offsets[i]) for i in range(dataset.count)]
    channels = options.channels(positions, own, dataset.dtypes[0].startswith("float"))
    details = {key: {band: getattr(c, key) for band, c in channels.items()} for key in ("scale", "offset")}
    scene = RasterScene(path.stem, "stack", channels, lambda _: raster, details, zero_is_fill=False)
    scene.units_from_user = True
    return scene


def _scene_in(source: Source, raster: Raster, options: StackOptions) -> Scene:
    dataset = raster.dataset
    counts = dataset.dtypes[0] in ("uint16", "int16") and set(dataset.scales) == {1}
    read_calibration = source.metadata and readers()[source.metadata_kind].calibration
    if counts and source.metadata and read_calibration and options.scale is None:
        sensor, known, details, date = read_calibration(source.files, source.metadata)
        positions = replace(options, sensor=sensor.name).positions(dataset.descriptions)
        channels = {band: replace(known[band], index=i + 1) for band, i in positions.items() if band in known}
        name = re.sub(r"(?i)_data$", "", raster.path.stem)
        scene = RasterScene(name, source.metadata_kind, channels, lambda _: raster, details)
        scene.date = date
        return scene
    try:
        return _own_scene(raster, options)
    except InputError as error:
        if dataset.count == 11 and not options.bands and l8biome.SCENE_ID.fullmatch(source.path.stem):
            return l8biome.open_torchgeo(raster, sensors()["oli"])
        picture = dataset.dtypes[0] == "uint8" or LABEL_ENDING.search(stem(source.main))
        few_bands = dataset.count == 1 or (dataset.count <= 4 and not options.bands)
        if picture and few_bands and not any(dataset.descriptions):
            kind = LABEL_FILES if source.path.parent.name == "labels" else "masks or pictures"
            raise Unusable(str(error), kind) from error
        raise


def _open_geotiff(source: Source) -> Raster:
    return source.files.raster(source.main)


def open_stack(
    source: Source, options: StackOptions, open_raster: Callable[[Source], Raster] = _open_geotiff
) -> Scene:
    """The scene in the one raster of `source`, which `open_raster` opens."""
    try:
        with ExitStack() as on_failure:
            raster = on_failure.enter_context(closing(open_raster(source)))
            scene = _scene_in(source, raster, options)
            on_failure.pop_all()
    except InputError as error:
        if source.stray:
            raise Unusable(str(error), "stray files") from error
        raise
    scene.date = scene.date or date_in(scene.name)
    scene.group, scene.stratum = l8biome.group_of(scene.name)
    return scene


def _is_tiff(head: bytes) -> bool:
    return head.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"))


READER = Reader(STACK, "a GeoTIFF", _is_tiff, open_stack, gather=None)


class ArrayScene(Scene):
    """Bands first. NaN, masked values, `nodata` and pixels that are zero in every band are no data."""

    name, sensor, units_from_user = "array", "array", True

    def __init__(
        self, array: np.ndarray, options: StackOptions, pixel_size: float | None, nodata: float | None
    ) -> None:
        if array.dtype.kind not in "uif" or not array.size or len(array) > limits.BANDS:
            raise InputError(
                f"expected numbers in up to {limits.BANDS} bands, got {array.dtype} {array.shape}"
            )
        if pixel_size is not None and not 0 < pixel_size < math.inf:
            raise InputError(f"the pixel size must be above 0, not {pixel_size}")
        own = [Channel("", index) for index in range(len(array))]
        self.channels = options.channels(options.positions([None] * len(array)), own, array.dtype.kind == "f")
        self.array, self.nodata, self.bands, self.details = array, nodata, list(self.channels), {}
        self.grid = Grid(array.shape[1], array.shape[2]).assuming(pixel_size)

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        source = covering(box, grid.step, self.grid.box.shape)
        window = self.array[([self.channels[band].index for band in bands], *source.slices)]
        counts = np.ma.getdata(window)
        fill = np.ma.getmask(window) | undeclared_fill(counts) | blank(counts, self.channels[bands[0]])
        if self.nodata is not None:
            fill |= counts == self.nodata
        values = np.empty(counts.shape, np.float32)
        for band, layer, out in zip(bands, counts, values, strict=True):
            calibrate(layer, self.channels[band], out)
        np.copyto(values, np.float32("nan"), where=fill)
        yield Plane(bands, values, source, grid.step)
