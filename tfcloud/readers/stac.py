"""STAC items and item collections: finding them in files, and opening an item as a scene."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

import numpy as np

from tfcloud import limits
from tfcloud.errors import InputError, Unusable
from tfcloud.readers import landsat, urls
from tfcloud.readers.base import Reader
from tfcloud.readers.deliveries import is_landsat_level_1, item_readings
from tfcloud.readers.files import FileSet, folder_of
from tfcloud.readers.remote import RemoteRaster
from tfcloud.readers.source import UNREADABLE, Listing, Source
from tfcloud.readers.stac_items import Item, features, parse_item
from tfcloud.readers.stac_sources import KIND, Surroundings
from tfcloud.readers.stack_header import Bands, Header, StackOptions
from tfcloud.readers.stacks import stack_scene, tagged_units
from tfcloud.readers.units import Reading
from tfcloud.scenes.band_stack import BandStack, StoredBand
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene

SEARCHED_BYTES = 1 << 20  # a JSON file with no assets this far in is not parsed: polygons can be huge
_MARK = re.compile(rb'"(stac_version|stac_extensions|assets|links|features|geometry|Feature)"')


def is_json(head: bytes) -> bool:
    """Whether `head` begins a JSON object."""
    return head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"{")


def parse_json(content: bytes) -> Any:
    """The document in `content`. Raises `InputError` if it is damaged or too long."""
    if len(content) > limits.STAC_BYTES:
        raise InputError(f"is beyond the limit of {limits.STAC_BYTES >> 20} MiB for STAC")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is damaged or incomplete ({getattr(error, 'msg', 'it is not JSON')})") from None


def items_in(files: FileSet, name: str) -> list[Any]:
    """The items in the file `name`; none if it is other JSON. Raises `InputError` if it is damaged."""
    with files.open(name) as file:
        content = file.read(SEARCHED_BYTES)
        if b'"assets"' not in content.replace(b"\0", b""):
            return []
        while len(content) <= limits.STAC_BYTES and (more := file.read(max(len(content), 1))):
            content += more
    return features(parse_json(content))


def _other_assets(listing: Listing, item: Item, bands: Sequence[str]) -> list[str]:
    """The quality bands and pictures of an `item` that lie with its `bands`. They are no inputs."""
    folders = set(map(folder_of, bands))
    wanted = {
        f"{folder}{start}{name}".lower()
        for folder in folders
        for start in ("", f"{item.id}_")
        for name in item.files
    }
    return [found for name in wanted for found in listing.starting(name) if found.lower() == name]


def _gather(listing: Listing, mains: Sequence[str]) -> Iterator[Source]:
    by_folder: dict[str, list[tuple[Item, str, str]]] = defaultdict(list)
    for main in mains:
        found: Sequence[Mapping[str, Any] | InputError]
        try:
            found = items_in(listing.files, main)
        except InputError as error:
            found = [error]
        for number, feature in enumerate(found, 1):
            try:
                if isinstance(feature, InputError):
                    raise feature
                item = parse_item(feature)
                by_folder[folder_of(main)].append((item, main, item.id if len(found) > 1 else ""))
            except InputError as error:
                part, stray = (
                    str(number) if len(found) > 1 else "",
                    folder_of(main) in listing.product_folders,
                )
                yield replace(listing.source(UNREADABLE, main, [main], part), fault=str(error), stray=stray)
    of_products = set(listing.taken)
    for folder, items in by_folder.items():
        surroundings = Surroundings(listing.files, folder, [item for item, _, _ in items])
        for item, main, part in items:
            source = surroundings.source(item, main, listing.source(KIND, main, [], part).title, part)
            own = source.files.names[1:]
            # The USGS packs items with its products, whose own metadata says more.
            if of_products.intersection(own) or (not own and not part and folder in listing.product_folders):
                listing.spare.append(source)
                continue
            listing.taken.update(own)
            listing.taken.update(_other_assets(listing, item, own))
            yield source


def _open_raster(files: FileSet, href: str) -> Raster:
    if urls.is_url(href):
        return RemoteRaster(href)
    if href not in files.names:
        raise InputError(f"its band {urls.file_name(href)} is not where the item says, nor beside it")
    return files.raster(href)


def _from_mtl(files: FileSet, href: str) -> Reading:
    if urls.is_url(href):
        content, _ = urls.fetch(href, lambda _: limits.METADATA_BYTES, "its MTL file")
    else:
        content = files.metadata(href) if href in files.names else b""
    return Reading(landsat.calibration_in(landsat.Mtl(content)).channels, "its MTL file", offset_stated=True)


def _readings(source: Source, stack: BandStack) -> list[Reading]:
    """The files' own tags count where the item gives no scale. If one's are the usual, the rest stay shut."""
    item: Item = source.content
    indexes = {band: index for index, band in enumerate(item.bands, 1)}

    def by_tags(bands: Iterable[str]) -> list[Reading]:
        stated = {}
        for band in bands:
            units = tagged_units(stack.raster(indexes[band]))
            scale, offset = (numbers[item.bands[band].number - 1] for numbers in units)
            stated[band] = scale, offset or None
        return item_readings(item.properties, item.text, item.bands, stated, "its files' tags")

    usual = item_readings(item.properties, item.text, item.bands, {})
    if item.mtl and is_landsat_level_1(item.text) and not usual:
        return [_from_mtl(source.files, item.mtl)]
    if not item.stated and tagged_units(stack.reference)[0][0] != 1 and by_tags([item.reference]) != usual:
        return by_tags(item.bands)
    return item.readings()


def _header(item: Item, dtype: np.dtype, readings: Sequence[Reading]) -> Header:
    count = len(item.bands)
    header = Header(item.id, item.text, list(item.bands), [1.0] * count, [0.0] * count, dtype)
    return replace(header, declared=readings, date=item.date)


def _describe(source: Source, _options: StackOptions) -> Header:
    """From the item alone, so that nothing is fetched. Its bands are taken to hold counts."""
    return _header(source.content, np.dtype(np.uint16), source.content.readings())


def _open(source: Source, options: StackOptions) -> Scene:
    item: Item = source.content
    if not item.bands:
        raise Unusable("is a STAC item with no asset that is an optical band", "items without bands")
    names = list(item.bands)
    remote = any(urls.is_url(asset.href) for asset in item.bands.values())
    stored = [StoredBand(asset.href, asset.number, asset.nodata) for asset in item.bands.values()]
    reference = names.index(item.reference) + 1
    with ExitStack() as on_failure:
        stack = BandStack(stored, lambda href: _open_raster(source.files, href), reference, remote)
        on_failure.enter_context(closing(stack))
        header = replace(_header(item, stack.reference.dtype, _readings(source, stack)), remote=remote)
        bands = Bands({band: position for position, band in enumerate(names)}, item.sensor)
        scene = stack_scene(header, stack, bands, header.without_bands(options), source.corrections)
        on_failure.pop_all()
    scene.loose = False
    return scene


def _recognise(head: bytes) -> bool:
    """Any GeoJSON passes, since an item need not begin with what makes it one."""
    return is_json(head) and bool(_MARK.search(head.replace(b"\0", b"")))


READER = Reader(KIND, "a STAC item", _recognise, _open, gather=_gather, describe=_describe)
