"""Loose imagery with all its bands in one GeoTIFF, VRT or array."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import PurePosixPath

from rasterio.enums import ColorInterp

from tfcloud.bands import KNOWN, THERMAL
from tfcloud.errors import LABEL_FILES, InputError, Unusable
from tfcloud.readers import band_names, l8biome, units
from tfcloud.readers.base import Calibration, Reader, readers, sensors
from tfcloud.readers.dates import date_in
from tfcloud.readers.source import ARCHIVE, LABEL_ENDING, STACK, VRT, Source, stem
from tfcloud.readers.stack_header import BANDS, FROM_METADATA, UNITS, Bands, Header, StackOptions
from tfcloud.readers.vrt import is_vrt, open_vrt
from tfcloud.runtime.progress import log
from tfcloud.scenes import no_data
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.rasters import Pixels, Raster, gdal_settings
from tfcloud.scenes.scene import Scene

__all__ = [
    "READER",
    "VRT_READER",
    "StackOptions",
    "aim_options",
    "raster_hint",
    "stack_scene",
    "tagged_units",
]

ALPHA_NAMES = ("alpha", "datamask")


def _uncalibrated(positions: Mapping[str, int]) -> dict[str, Channel]:
    return {band: Channel("", position + 1) for band, position in positions.items()}


def stack_scene(
    header: Header, raster: Pixels, bands: Bands, options: StackOptions, corrections: Collection[str]
) -> RasterScene:
    """The scene of a stack, with its units and its fill settled.

    Args:
        header: What the stack says of itself.
        raster: Its pixels.
        bands: What `header.bands` gave.
        options: What the user says of it.
        corrections: The topics on which the options win where they contradict it.

    Raises:
        InputError: If its units are unknown, wrong or in doubt.
    """
    positions = {band: at for band, at in bands.positions.items() if band not in ALPHA_NAMES}
    alpha = next((at for band, at in bands.positions.items() if band in ALPHA_NAMES), header.alpha)
    if any(at == alpha and band in KNOWN for band, at in positions.items()):
        alpha = None  # GDAL marks the fourth of four 8-bit bands as alpha, whatever it holds
    fill = no_data.Fill(zero_is_fill=False, alpha=None if alpha is None else alpha + 1)
    scene = RasterScene(header.name, "stack", _uncalibrated(positions), lambda _: raster, {}, fill)
    scene.date = header.calibration.date if header.calibration else header.date or date_in(header.name)
    if bands.assumed and bands.sensor:
        layers = [counts[scene.sample_places.inland] for counts in scene.sampled(scene.bands).values()]
        order = band_names.likeliest_order(bands.sensor, layers)
        if order != scene.bands:
            positions = {band: position for position, band in enumerate(order)}
            scene.channels, scene.bands = _uncalibrated(positions), order
            scene.details["band_order"] = "not the usual one, as its values show"

    hinted = band_names.sensors_hinted_at(header.hint)
    sensor = bands.sensor or (hinted[0] if len(hinted) == 1 else None)
    telling = no_data.WITNESSES if header.remote else units.TELLING_BANDS
    evidence = units.Evidence(scene, header.hint, sensor, telling, eight_bits=header.dtype.itemsize == 1)
    readings = header.readings(positions, options, UNITS in corrections)
    reading, reason = units.settle(evidence, readings)
    by_options, by_metadata = (reading.origin.startswith(origin) for origin in (UNITS, FROM_METADATA))
    if UNITS in header.contradicted(options) or (not by_options and any(r.origin == UNITS for r in readings)):
        header.tell_conflict(UNITS, by_options)

    scene.loose = not by_metadata
    scene.channels = channels = dict(reading.channels)
    scene.highest_reflectance = units.HIGHEST_REFLECTANCE
    scene.units_advice = "give --scale and --offset a number for each band"
    sampled = scene.sampled(telling if header.remote else [b for b in scene.bands if b in KNOWN - THERMAL])
    reflective = {band: counts[scene.sample_places.has_data] for band, counts in sampled.items()}
    scene.fill = replace(
        fill,
        zero_is_fill=by_metadata,
        top_of_air=evidence.at_top_of_air(channels),
        clipped_up_to=no_data.clipping_limits(reflective, channels),
    )
    if by_metadata and header.calibration:
        scene.details |= header.calibration.details
    if reading.origin != FROM_METADATA:
        scene.details["scale"] = {band: channel.scale for band, channel in channels.items()}
        scene.details["offset"] = {band: channel.offset for band, channel in channels.items()}
    scene.details["units"] = reason
    return scene


def _open_raster(source: Source) -> Raster:
    if source.kind == VRT and source.packed:
        raise InputError("is a VRT inside an archive, and could point outside it; unpack the archive")
    return open_vrt(source.path) if source.kind == VRT else source.files.raster(source.main)


def _calibration_beside(source: Source, needed: bool) -> Calibration | None:
    read = readers()[source.metadata_kind].calibration if source.metadata else None
    try:
        return read(source.files, source.metadata) if read and source.metadata else None
    except InputError:
        if needed:
            raise
        return None


def _tagged_numbers(raster: Raster, gdals: Sequence[float], tag: str, unset: float) -> list[float]:
    """GDAL's own scales or offsets, or else those in the tags that netCDF and HLS use."""
    if all(number == unset for number in gdals):
        shared = raster.dataset.tags().get(tag, unset)
        with suppress(ValueError):
            return [float(raster.dataset.tags(index).get(tag, shared)) for index in raster.dataset.indexes]
    return list(gdals)


def tagged_units(raster: Raster) -> tuple[list[float], list[float]]:
    """The scale and the offset that a `raster` gives for each of its bands."""
    scales = _tagged_numbers(raster, raster.dataset.scales, "scale_factor", 1)
    return scales, _tagged_numbers(raster, raster.dataset.offsets, "add_offset", 0)


def raster_hint(raster: Raster) -> str:
    """Its tags and band names, which may tell its sensor and its level."""
    return f"{raster.dataset.tags()} {' '.join(filter(None, raster.dataset.descriptions))}"


def _header(source: Source, raster: Raster, options: StackOptions) -> Header:
    dataset, name, dtype = raster.dataset, PurePosixPath(source.main).stem, raster.dtype
    scales, offsets = tagged_units(raster)
    unscaled = dtype.kind != "f" and options.scale is None and set(scales) == {1}
    calibration = _calibration_beside(source, needed=unscaled)
    pieces = [PurePosixPath(file).name for file in dataset.files[:20]] if source.kind == VRT else []
    hint = f"{name} {' '.join(pieces)} {raster_hint(raster)}"
    if calibration:
        name, hint = re.sub(r"(?i)_data$", "", name), f"{hint} {calibration.details.get('level', '')}"
    alpha = dataset.colorinterp.index(ColorInterp.alpha) if ColorInterp.alpha in dataset.colorinterp else None
    return Header(
        name, hint, dataset.descriptions, scales, offsets, dtype, alpha, calibration, not source.explicit
    )


def _is_picture(source: Source, raster: Raster, options: StackOptions) -> bool:
    """Whether a raster that is no usable stack was never meant as one."""
    dataset = raster.dataset
    drawn = dataset.dtypes[0] == "uint8" or LABEL_ENDING.search(stem(source.main))
    few_bands = dataset.count == 1 or (dataset.count <= 4 and not options.names)
    return bool(drawn) and few_bands and not any(dataset.descriptions)


def _scene_in(source: Source, raster: Raster, options: StackOptions) -> Scene:
    try:
        header = _header(source, raster, options)
        bands = header.bands(options, BANDS in source.corrections)
        if source.stray and not header.readings(bands.positions, options, False):
            raise InputError("holds integers with no scale")
    except InputError as error:
        whole_oli = raster.dataset.count == 11 and not options.names and not source.metadata
        if whole_oli and l8biome.SCENE_ID.fullmatch(raster.path.stem):
            return l8biome.open_torchgeo(raster, sensors()["oli"])
        if source.stray:
            raise Unusable(str(error), "stray files") from error
        if _is_picture(source, raster, options):
            kind = LABEL_FILES if raster.path.parent.name == "labels" else "masks or pictures"
            raise Unusable(str(error), kind) from error
        raise
    scene = stack_scene(header, raster, bands, options, source.corrections)
    if not scene.loose:
        scene.sensor = source.metadata_kind
    return scene


def _open(source: Source, options: StackOptions) -> Scene:
    with ExitStack() as on_failure:
        try:
            raster = on_failure.enter_context(closing(_open_raster(source)))
        except InputError as error:
            if source.stray:
                raise Unusable(str(error), "stray files") from error
            raise
        scene = _scene_in(source, raster, options)
        on_failure.pop_all()
    scene.date = scene.date or date_in(scene.name)
    scene.group, scene.stratum = l8biome.group_of(scene.name)
    return scene


def _describe(source: Source, options: StackOptions) -> Header | None:
    with closing(_open_raster(source)) as raster:
        is_imagery = raster.dataset.count > 1 and not _is_picture(source, raster, StackOptions())
        return _header(source, raster, options) if is_imagery else None


def aim_options(sources: Sequence[Source], options: StackOptions) -> list[Source]:
    """`sources`, each with the topics on which `options` correct it.

    One set of options serves a whole folder, so an option that some input needs is not meant for those that
    describe themselves. One that no input needs can only be meant as a correction.
    """
    spare, contradicted = options.topics, {}
    describers = {kind: reader.describe for kind, reader in readers().items() if reader.describe}
    if spare and not any(s.kind in (*describers, ARCHIVE) or s.repackaged for s in sources):
        log.warning("%s: not used, since products describe themselves", " and ".join(sorted(spare)))
    with gdal_settings():
        for source in sources:
            if not spare or (source.kind == ARCHIVE and not source.stray):  # it may hold stacks
                return list(sources)
            if source.repackaged and options.offset is not None:
                contradicted[source] = {UNITS}
            with suppress(InputError, OSError):
                if source.kind in describers and (header := describers[source.kind](source, options)):
                    contradicted[source] = header.contradicted(options)
                    spare -= header.lacking(options)
    return [replace(s, corrections=tuple(sorted(contradicted.get(s, set()) & spare))) for s in sources]


def _is_tiff(head: bytes) -> bool:
    return head.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"))


READER = Reader(STACK, "a GeoTIFF", _is_tiff, _open, gather=None, describe=_describe)
VRT_READER = Reader(VRT, "a VRT", is_vrt, _open, gather=None, main_name=r"\.vrt$", describe=_describe)
