"""From a source to its scene: the one place that knows every reader."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from tfcloud.errors import LABEL_FILES, InputError, Unusable
from tfcloud.inputs.discovery import READABLE, unrecognised
from tfcloud.inputs.sorting import products_in
from tfcloud.readers import l8biome
from tfcloud.readers.dates import date_in
from tfcloud.readers.file_tree import open_archive
from tfcloud.readers.landsat import LandsatScene, is_mtl, open_landsat_stack
from tfcloud.readers.sentinel2 import open_sentinel2, open_sentinel2_stack
from tfcloud.readers.source import LABEL_ENDING, Source, stem
from tfcloud.readers.stacks import StackOptions, open_stack, open_vrt
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene


@contextmanager
def unpacked(source: Source) -> Iterator[list[Source]]:
    """The products of an archive, for as long as the block lasts; any other source is its own product."""
    if source.kind != "archive":
        yield [source]
        return
    if source.stray:
        raise Unusable(
            "is the archive of a product that lies unpacked here", "archives that are unpacked already"
        )
    with open_archive(source.path) as tree:
        inside = [s for s in products_in(tree, f"{source.title}: ") if not s.stray or s.kind == "stack"]
        granules = tuple(s.main for s in inside if s.kind == "hdf")
        inside = [replace(s, packed=True, packed_with=granules) for s in inside]
        if not inside:
            raise Unusable(f"holds nothing that tfcloud reads ({READABLE})", "other archives")
        yield (
            [replace(inside[0], title=source.title, explicit=source.explicit)] if len(inside) == 1 else inside
        )


def _undescribed(source: Source, raster: Raster, options: StackOptions, error: InputError) -> Scene:
    """A GeoTIFF that is no usable stack may be TorchGeo's L8 Biome, or not meant as imagery at all."""
    dataset = raster.dataset
    if dataset.count == 11 and not options.bands and l8biome.SCENE_ID.fullmatch(source.path.stem):
        return l8biome.open_torchgeo(raster)
    picture = dataset.dtypes[0] == "uint8" or LABEL_ENDING.search(stem(source.main))
    few_bands = dataset.count == 1 or (dataset.count <= 4 and not options.bands)
    if picture and few_bands and not any(dataset.descriptions):
        kind = LABEL_FILES if source.path.parent.name == "labels" else "masks or pictures"
        raise Unusable(str(error), kind) from error
    raise error


def _scene_in(source: Source, raster: Raster, options: StackOptions) -> Scene:
    counts = raster.dataset.dtypes[0] in ("uint16", "int16") and set(raster.dataset.scales) == {1}
    if counts and source.metadata and options.scale is None:
        raster.close()
        reader = open_landsat_stack if is_mtl(source.tree.head(source.metadata)) else open_sentinel2_stack
        return reader(source.tree, source.main, source.metadata, options)
    try:
        return open_stack(raster, options)
    except InputError as error:
        if source.kind == "vrt":
            raise
        return _undescribed(source, raster, options, error)


def _open_raster(source: Source, options: StackOptions) -> Scene:
    try:
        with ExitStack() as on_failure:
            raster = open_vrt(source.path) if source.kind == "vrt" else Raster(source.path)
            on_failure.callback(raster.close)
            scene = _scene_in(source, raster, options)
            on_failure.pop_all()
            return scene
    except InputError as error:
        if source.stray:
            raise Unusable(str(error), "stray files") from error
        raise


def open_scene(source: Source, options: StackOptions | None = None) -> Scene:
    scene = _open(source, options or StackOptions())
    scene.group, scene.stratum = l8biome.group_of(scene.name)
    scene.date = scene.date or scene.day or date_in(scene.name)
    return scene


def _open(source: Source, options: StackOptions) -> Scene:
    match source.kind:
        case "landsat":
            return LandsatScene(source.tree, source.main)
        case "sentinel2":
            return open_sentinel2(source.tree, source.main)
        case "vrt" if source.packed:
            raise InputError("is a VRT inside an archive, and could point outside it; unpack the archive")
        case "stack" | "vrt":
            return _open_raster(source, options)
        case "archive":
            raise InputError("is an archive inside an archive; unpack the outer one")
        case "orphans":
            raise InputError("and the bands beside it have no readable MTL file, which calibration needs")
        case "hdf":
            from tfcloud.readers.modis.level1b import ModisScene

            return ModisScene(source.path)
    cause = unrecognised(source.tree.head(source.main))
    raise Unusable(cause, "stray files") if source.stray else InputError(cause)
