"""What a composite needs to know of each scene before it is masked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np

from tfcloud.bands import KNOWN
from tfcloud.errors import InputError, Unusable
from tfcloud.inputs.identity import identity_of
from tfcloud.labels.areas import Area
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.source import Source
from tfcloud.readers.stac_items import Item
from tfcloud.readers.stacks import raster_hint
from tfcloud.readers.units import SURFACE_NAMES, TOP_OF_AIR_NAMES
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene
from tfcloud.summaries.mask_files import overpass_of
from tfcloud.summaries.saved_masks import SavedMasks
from tfcloud.tiling import Box

CLEAR_COUNT = "clear_count"
SURFACE, TOP_OF_ATMOSPHERE = "surface", "top-of-atmosphere"
# Air alone is brighter in blue than this, even over the highest lakes.
DARK_BLUE, DARK_SHARE = 0.03, 0.1
SWATH_BORDER = 3  # pixels around an area, so that its edge is covered


@dataclass(frozen=True)
class Surveyed:
    """One scene."""

    name: str
    grid: Grid  # all its pixels; for a swath, those of a map around it
    window: Box  # the pixels of `grid` that hold the area
    bands: tuple[str, ...]
    level: str  # `SURFACE`, `TOP_OF_ATMOSPHERE`, or empty if it does not say
    is_dark: bool  # too dark in blue for the top of the atmosphere
    time: str  # the date, with the time if it is known; empty if there is none
    overpass: str
    identity: str  # the same for two copies
    mask: Path | None  # its mask among `--masks`


def _statements(product: Source, scene: Scene) -> Iterator[str]:
    """What may name the level of the `scene` of a `product`, the weightiest first."""
    yield str(scene.details.get("level", ""))
    yield product.content.text if isinstance(product.content, Item) else ""
    yield f"{scene.name} {PurePosixPath(product.main).name}"
    if isinstance(scene, RasterScene):
        raster = scene.raster(next(iter(scene.channels.values())).file)
        if isinstance(raster := getattr(raster, "reference", raster), Raster):
            yield raster_hint(raster)
        yield "toa" * (scene.fill.top_of_air and not scene.loose)


def _stated_level(product: Source, scene: Scene) -> str:
    for statement in map(str.lower, _statements(product, scene)):
        if SURFACE_NAMES.search(statement):
            return SURFACE
        if TOP_OF_AIR_NAMES.search(statement):
            return TOP_OF_ATMOSPHERE
    return TOP_OF_ATMOSPHERE if scene.swath_like else ""


def _is_dark(scene: Scene) -> bool:
    if not (isinstance(scene, RasterScene) and "blue" in scene.bands):
        return False
    counts = scene.sampled(["blue"])["blue"][scene.sample_places.inland]
    blue = scene.channels["blue"].calibrate(counts[counts != 0])
    return bool(np.count_nonzero(blue < DARK_BLUE) > DARK_SHARE * blue.size)


def swath_window(scene: Scene, area: Area | None) -> Box:
    """The pixels of a swath `scene` in and around the `area`, in whole scans."""
    if area is None:
        return scene.grid.box
    window = area.on_scene(scene).window.grown(SWATH_BORDER)
    rows = scene.swath.scan_rows
    top, bottom = window.top - window.top % rows, window.bottom + -window.bottom % rows
    return window._replace(top=top, bottom=bottom).overlap(scene.grid.box)


@dataclass(frozen=True)
class Survey:
    """Surveys each scene of one input. It travels to cluster workers."""

    settings: Settings
    area: Area | None
    masks: SavedMasks | None
    bands: Sequence[str]  # those that are wanted; none for all

    def __call__(self, product: Source, scene: Scene) -> Surveyed:
        if CLEAR_COUNT in scene.bands and not product.explicit:
            raise Unusable("is a composite", "earlier composites")
        if not scene.calibrated:
            raise InputError("is stretched to 8 bits, so it holds no reflectance")
        if scene.swath_like:
            from tfcloud.outputs.swath_map import map_grid

            swath = scene.swath.crop(swath_window(scene, self.area))
            metres = scene.grid.pixel_size or 0
            grid = map_grid(swath, None, metres).assuming(metres)
            window = grid.box
        else:
            grid = scene.grid
            window = self.area.on(grid).window if self.area else grid.box
        mask = self.masks.find(product, scene) if self.masks else None
        if mask is None:
            Masker(scene, self.settings)  # it refuses a scene that the model can't mask
        level, wanted = _stated_level(product, scene), {*self.bands, "cirrus"} if self.bands else KNOWN
        if bands := [band for band in scene.bands if band in wanted]:
            scene.require(bands, bands)  # it samples remote bands side by side
        time = product.content.time if isinstance(product.content, Item) else scene.details.get("start")
        return Surveyed(
            scene.name,
            grid,
            window,
            tuple(band for band in bands if not scene.fault_of(band)),
            level,
            not level and _is_dark(scene),
            (time or scene.date or "").replace("T", " "),
            overpass_of(scene.details, scene.name, scene.date or ""),
            f"{scene.date} {identity_of(scene)}",
            mask,
        )
