"""Loose imagery: a GeoTIFF or VRT stack, or an array in memory."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from tfcloud import limits
from tfcloud.bands import KNOWN, SENSORS, common_name
from tfcloud.errors import InputError, RecipeError
from tfcloud.readers import band_names
from tfcloud.readers.file_tree import Tree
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
        if self.sensor is not None and not band_names.sensor_key(self.sensor):
            raise RecipeError(f"--sensor must be one of {', '.join(SENSORS)}, not {self.sensor}")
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
        positions = band_names.resolve(names, len(own), band_names.sensor_key(self.sensor or ""), hint)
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


def vrt_sources(path: Path, parents: tuple[Path, ...] = ()) -> list[Path]:
    """The files that a VRT reads. They must be local images: tfcloud makes no network call."""
    try:
        root = ElementTree.fromstring(Tree(path.parent, []).metadata(path.name))
    except ElementTree.ParseError as error:
        raise InputError(f"{path.name} is not a valid VRT ({error})") from error
    found = []
    for element in root.iter():
        if element.tag.lower() in ("sourcefilename", "sourcedataset"):
            relative = {key.lower(): value for key, value in element.items()}.get("relativetovrt") == "1"
            source = (path.parent if relative else Path()) / (element.text or "")
            if "://" in (element.text or "") or not source.is_file():
                raise InputError(f"{path.name} reads {element.text}, which is not a file on this machine")
            head = Tree(source.parent, []).head(source.name)
            if b"<VRTDataset" in head and source.resolve() not in parents:
                found += vrt_sources(source, (*parents, source.resolve()))
            elif head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", b"{")):
                raise InputError(f"{path.name} reads {element.text}, which is not an image")
            found.append(source)
    return found


def open_vrt(path: Path) -> Raster:
    vrt_sources(path)
    return Raster(path, ["VRT"])


def open_stack(raster: Raster, options: StackOptions) -> Scene:
    path, dataset = raster.path, raster.dataset
    positions = options.positions(dataset.descriptions, f"{path.name} {dataset.tags()}")
    own = [Channel("", i + 1, dataset.scales[i], dataset.offsets[i]) for i in range(dataset.count)]
    channels = options.channels(positions, own, dataset.dtypes[0].startswith("float"))
    details = {key: {band: getattr(c, key) for band, c in channels.items()} for key in ("scale", "offset")}
    scene = RasterScene(path.stem, "stack", channels, lambda _: raster, details, zero_is_fill=False)
    scene.units_from_user = True
    return scene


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
