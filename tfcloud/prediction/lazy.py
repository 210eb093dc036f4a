"""The masks of a cube as a Dask array. Each task is one of the engine's tiles, so chunks leave no seams."""

import math
import uuid
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import dask.array as da
import numpy as np
from dask.delayed import delayed

from tfcloud.bands import STAND_INS
from tfcloud.models.card import Card
from tfcloud.prediction.backends import load_network
from tfcloud.prediction.buffering import buffer_radius, buffered
from tfcloud.prediction.engine import Masker, Settings, tile_spans
from tfcloud.prediction.grids import Grids
from tfcloud.readers.cubes import Cube, CubePixels
from tfcloud.readers.stack_header import StackOptions
from tfcloud.readers.stacks import ALPHA_NAMES
from tfcloud.readers.units import TELLING_BANDS
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.no_data import WITNESSES, Fill
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.sample import DECODED_PIXELS
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box


class _Settled(NamedTuple):
    """What was decided for a whole date: the calibration of its sound bands, and its fill."""

    channels: dict[str, Channel]
    fill: Fill


class _SettledScene(RasterScene):
    """It decides nothing itself, so it needs no pixels but those that are asked for."""

    def fault_of(self, band: str) -> str:
        return ""

    def require(self, bands: Sequence[str], optional: Sequence[str]) -> None:
        Scene.require(self, bands, optional)


class _Plan(NamedTuple):
    """What every tile's task knows."""

    settings: Settings
    grid: Grid
    nodata: Sequence[float | None]
    positions: list[int]  # of the bands that it is handed


def _settle(
    options: StackOptions, card: Card, positions: list[int], steps: np.ndarray, cube: Cube, values: Any = None
) -> np.ndarray:
    """Without the date's `values`, it computes the few pieces that the sample takes."""
    step, result = int(steps[0]), np.empty(1, object)
    images = cube.images(step, positions) if values is None else dict(zip(positions, values[0], strict=True))
    with cube.naming_faults(step):
        scene = cube.scene(step, options, images=images)
        scene.require(card.bands, card.optional_bands)
        used = [*(scene.source_of(band, card.bands) for band in card.bands), *WITNESSES]
        sound = {
            band: own for band, own in scene.channels.items() if band in used and not scene.fault_of(band)
        }
    result[0] = _Settled(sound, scene.fill)
    return result


def _mask_tile(plan: _Plan, read: Box, kept: Box, values: np.ndarray, settled: np.ndarray) -> np.ndarray:
    pixels = CubePixels(dict(zip(plan.positions, values[0], strict=True)), plan.grid, plan.nodata, read)
    scene = _SettledScene("", "stack", settled[0].channels, lambda _: pixels, {}, settled[0].fill)
    strips = Masker(scene, plan.settings, workers=1).within(kept).strips()
    return np.vstack([strip.classes for strip in strips])[None]


def _buffer_block(grid: Grid, metres: float, card: Card, block: np.ndarray) -> np.ndarray:
    own = grid.crop(Box(0, 0, *block.shape[1:]))
    return np.vstack(list(buffered([block[0]], own, metres, card.roles)))[None]


def _each_date(function: Any, index: str, chunks: tuple[int, ...], dtype: type, *arguments: Any) -> Any:
    """`dask.array.blockwise`, under a name of its own, since hashing the arguments would be slow."""
    return da.blockwise(
        function,
        index,
        *arguments,
        name=f"tfcloud-{uuid.uuid4().hex}",
        new_axes=dict(zip(index[1:], chunks, strict=True)),
        concatenate=True,
        meta=np.empty((0,) * len(index), dtype),
    )


def lazy_masks(cube: Cube, options: StackOptions, settings: Settings, buffer: float) -> Any:
    """The masks of a `cube` on Dask: scenes, rows and columns, in the cube's own chunks.

    Args:
        cube: It is not read.
        options: What the user says of it.
        settings: How to predict.
        buffer: Metres by which cloud and shadow grow.

    Raises:
        InputError: It lacks a band that the model needs.
    """
    card, network = load_network(settings.model, settings.device, settings.threads, settings.exact)
    wanted = {*card.bands, *(STAND_INS.get(band) for band in card.bands), *WITNESSES, *ALPHA_NAMES}
    found = cube.header().bands(options, True).positions
    handed = [at for band, at in found.items() if band in wanted]
    sampled = [at for band, at in found.items() if band in wanted or band in TELLING_BANDS]
    channels = {band: Channel("", at + 1) for band, at in found.items()}
    outline = _SettledScene("", "stack", channels, lambda _: CubePixels({}, cube.grid, cube.nodata), {})
    outline.require(card.bands, card.optional_bands)

    def stacked(positions: list[int]) -> Any:
        layers = [da.asarray(cube.variable(at).data) for at in positions]
        return da.stack([layer if cube.series else layer[None] for layer in layers], axis=1)

    def by_date(values: Any) -> Any:
        return values.rechunk((1, -1, -1, -1))

    # A small date is sampled whole, so its chunks are read once for that and for its tiles.
    at_hand = (by_date(stacked(sampled)), "tbyx") if math.prod(cube.grid.box.shape) <= DECODED_PIXELS else ()
    shared = delayed(cube, name=f"tfcloud-cube-{uuid.uuid4().hex}", traverse=False)
    settled = _each_date(
        partial(_settle, options, card, sampled),
        "t",
        (),
        object,
        da.arange(len(cube), chunks=1),
        "t",
        shared,
        None,
        *at_hand,
    )

    grids, values = Grids(outline, card, None, True, None), stacked(handed)
    plan, tiles = _Plan(settings, cube.grid, cube.nodata, handed), list[list[Any]]()
    rows, columns = (tile_spans(grids.network, card, network.any_size, axis) for axis in (0, 1))
    for row in rows:
        tiles.append([])
        for column in columns:
            seen = Box(row.start, column.start, row.stop, column.stop)
            read = covering(seen, grids.network.step, cube.grid.box.shape)
            kept = grids.mask_box(Box(row.keep_start, column.keep_start, row.keep_stop, column.keep_stop))
            arguments = by_date(values[:, :, *read.slices]), "tbij", settled, "t"
            tiles[-1].append(
                _each_date(partial(_mask_tile, plan, read, kept), "tyx", kept.shape, np.uint8, *arguments)
            )
    masks = da.block([tiles])
    if buffer:
        radius = buffer_radius(grids.mask, buffer)
        depth = (0, *(min(math.ceil(own), side) for own, side in zip(radius, masks.shape[1:], strict=True)))
        grow = partial(_buffer_block, grids.mask, buffer, card)
        masks = masks.map_overlap(grow, depth=depth, boundary="none", meta=np.empty((0, 0, 0), np.uint8))
    return masks.rechunk((values.chunks[0], *values.chunks[2:]))
