"""One file for each band and no metadata file: `B02.tif`, `red.tif`, `export.SR_B2.tif`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import PurePosixPath

from tfcloud.bands import KNOWN
from tfcloud.errors import InputError, Unusable
from tfcloud.readers import band_names
from tfcloud.readers.base import Reader, readers
from tfcloud.readers.dates import date_in
from tfcloud.readers.deliveries import delivery_named, item_readings
from tfcloud.readers.files import folder_of
from tfcloud.readers.source import LABEL_ENDING, STACK, UNREADABLE, Listing, Source, named_like_output, stem
from tfcloud.readers.stack_header import Bands, Header, StackOptions
from tfcloud.readers.stacks import raster_hint, stack_scene, tagged_units
from tfcloud.scenes.band_stack import BandStack, StoredBand
from tfcloud.scenes.scene import Scene

KIND = "band files"
FEWEST_BANDS = 3  # fewer files that are named like bands may be anything
MOST_LAYERS = 2  # in one file: Copernicus Browser can add a mask to each band
# These match names in lower case.
_WORD = r"coastal|blue|green|red_?edge_?\d+|red|nir(?:0[89])?|cirrus|swir_?\d\d?|lwir(?:1[12])?|pan"
_NUMBER = r"(?:sr_|st_|toa_|sur_refl_)?b(?:and)?_?\d\d?a?"
_BANDS = [
    re.compile(rf"(?<![a-z0-9])(?P<band>{form})(?:_(?P<metres>\d\d)m)?(?![a-z0-9])")
    for form in (f"{_NUMBER}|{_WORD}", f"{_NUMBER}[_ -](?:{_WORD})")
]
_RESOLUTION_FOLDER = re.compile(r"(?<![^/])r(\d\d)m/$")
_PICTURE = re.compile(r"(?<![a-z])(tci|visual|(true|false)_?colou?r|preview)(?![a-z])")
_RED = re.compile(r"b(and)?_?0?4(?!\d)|red$")
Pattern = tuple[str, str, str]  # a folder, and what comes before and after the band in a file's name


def _readings_of_name(name: str) -> Iterator[tuple[Pattern, str, int]]:
    """Each way to find a band in a file's `name`: the rest of the name, the band, and its pixel size."""
    folder, own = folder_of(name).lower(), stem(name)
    in_folder = _RESOLUTION_FOLDER.search(folder)
    for match in (found for form in _BANDS for found in form.finditer(own)):
        pattern = _RESOLUTION_FOLDER.sub("", folder), own[: match.start()], own[match.end() :]
        label = re.sub(r"^band_?(?=\d+$)", "b", match["band"])
        yield pattern, label, int(match["metres"] or (in_folder[1] if in_folder else 0))


def _groups(names: Sequence[str]) -> Iterator[tuple[Pattern, dict[str, str], list[str]]]:
    """The files whose names differ only in the band: their pattern, the finest of each band, and them all."""
    found: dict[Pattern, list[tuple[int, str, str]]] = defaultdict(list)
    for name in names:
        for pattern, label, metres in _readings_of_name(name):
            found[pattern].append((metres, name, label))
    used: set[str] = set()
    for pattern, files in sorted(found.items(), key=lambda item: -len(item[1])):
        files = sorted(file for file in files if file[1] not in used)
        finest = {label: name for _, name, label in reversed(files)}
        if len(finest) >= FEWEST_BANDS:
            used.update(name for _, name, _ in files)
            yield pattern, dict(sorted(finest.items())), [name for _, name, _ in files]


def _scene_name(listing: Listing, pattern: Pattern, file: str) -> str:
    """The files' name without the band; or if nothing else is in it, their folder's."""
    own, (_, before, after) = PurePosixPath(file).stem, pattern
    parts = own[: len(before)].rstrip("_.- "), own[len(own) - len(after) :].lstrip("_.- ")
    name = "_".join(part for part in parts if part and part.lower() != "(raw)")
    return name or PurePosixPath(folder_of(file)[: len(pattern[0])]).name or listing.files.name


def _companions(listing: Listing, start: str) -> Iterator[str]:
    """The quality bands, pictures and damaged metadata whose names have the same `start` as the bands'."""
    for name in listing.starting(start):
        kind, ending = listing.kinds.get(name), name[len(start) :].lower()
        if "/" in ending or name in listing.taken or LABEL_ENDING.search(stem(name)):
            continue
        layer = kind == STACK and (_PICTURE.search(ending) or listing.files.band_count(name) <= MOST_LAYERS)
        if layer or (kind == UNREADABLE and re.match(r"mt[ld]", ending)):
            yield name


def _could_be_band(listing: Listing, name: str, broken: tuple[str, ...]) -> bool:
    lower = name.lower()
    if name in listing.taken or named_like_output(name) or LABEL_ENDING.search(stem(name)):
        return False
    if PurePosixPath(lower).parent.name == "labels" or stem(name).startswith("msk_"):
        return False
    return listing.kinds.get(name) == STACK or (lower.endswith(".jp2") and not name.startswith(broken))


def _gather(listing: Listing, _mains: Sequence[str]) -> Iterator[Source]:
    # Where a product's bands lie in folders below its damaged metadata, that file is the one fault.
    nested = [reader.main_name for reader in readers().values() if reader.nested]
    damaged = [n for n in listing.of_kind(UNREADABLE) if any(re.search(usual, n.lower()) for usual in nested)]
    names = [n for n in listing.files.names if _could_be_band(listing, n, tuple(map(folder_of, damaged)))]
    groups = [group for group in _groups(names) if listing.files.band_count(group[2][0]) <= MOST_LAYERS]
    listing.taken.update(name for _, _, files in groups for name in files)
    searched = set()
    for pattern, bands, files in sorted(groups, key=lambda group: -len(group[0][1])):
        main, start = min(bands.values()), "".join(pattern[:2])
        name = _scene_name(listing, pattern, main)
        files += [] if start in searched else _companions(listing, start)
        files += [
            n for n in listing.companions(f"{folder_of(main)}{name}.tif") if LABEL_ENDING.search(stem(n))
        ]
        searched.add(start)
        listing.taken.update(files)
        # A user's copies of a product's bands are no scene, but another product's bands are.
        like_an_id = band_names.sensors_hinted_at(name) and re.search(r"\d{7}", name)
        another = like_an_id and not any(own and own in name.lower() for own in listing.archive_stems)
        stray = listing.in_a_products_folder(main) and not another
        yield replace(listing.source(KIND, main, files), name=name, content=bands, stray=stray)


def _open_stack(source: Source) -> BandStack:
    """On the grid of the band that is red on most sensors."""
    red = (index for index, label in enumerate(source.content, 1) if _RED.search(label))
    stored = [StoredBand(file) for file in source.content.values()]
    return BandStack(stored, source.files.raster, next(red, 1), source.files.remote)


def _names(source: Source) -> str:
    """What may tell its sensor and its service."""
    return f"{source.name} {PurePosixPath(source.main).name} {' '.join(source.content)}"


def _header(source: Source, stack: BandStack, options: StackOptions) -> tuple[Header, Bands]:
    labels, names = list(source.content), _names(source)
    hint, delivery = f"{names} {raster_hint(stack.reference)}", delivery_named(names)
    told = band_names.sensor_named(options.sensor or " ".join(options.names))
    positions, sensor = band_names.resolve(labels, len(labels), (delivery and delivery.sensor) or told, hint)
    positions = {band: at for band, at in positions.items() if band in KNOWN and band != "pan"}
    if not positions:
        raise InputError(f"none of {', '.join(labels).upper()} is a band of its sensor")
    scales, offsets, stated = [1.0] * len(labels), [0.0] * len(labels), {}
    if tagged_units(stack.reference)[0][0] != 1:
        for band, at in positions.items():
            scales[at], offsets[at] = (numbers[0] for numbers in tagged_units(stack.raster(at + 1)))
            stated[band] = scales[at], offsets[at] or None
    header = Header(source.name, hint, labels, scales, offsets, stack.reference.dtype)
    if delivery and header.dtype.itemsize > 1:
        header = replace(header, declared=item_readings({}, names, positions, stated, "its tags"))
    date = date_in(source.name) or date_in(source.path.parent.name)
    return replace(header, among_others=not source.explicit, sensor=sensor, date=date), Bands(
        positions, sensor
    )


def _describe(source: Source, options: StackOptions) -> Header:
    with closing(_open_stack(source)) as stack:
        return _header(source, stack, options)[0]


def _scene_in(source: Source, stack: BandStack, options: StackOptions) -> Scene:
    has_units = (
        options.scale is not None or stack.reference.dtype.kind == "f" or delivery_named(_names(source))
    )
    try:
        header, bands = _header(source, stack, options)
        has_units = bool(header.readings(bands.positions, options, False))
        return stack_scene(header, stack, bands, header.without_bands(options), source.corrections)
    except InputError as error:
        if has_units:
            raise
        metadata = " or ".join(reader.metadata_name for reader in readers().values() if reader.metadata_name)
        others = f"the {len(source.content) - 1} band files beside it"
        raise InputError(f"and {others} have no readable {metadata}; without one: {error}") from error


def _open(source: Source, options: StackOptions) -> Scene:
    try:
        with ExitStack() as on_failure:
            stack = on_failure.enter_context(closing(_open_stack(source)))
            scene = _scene_in(source, stack, options)
            on_failure.pop_all()
    except InputError as error:
        if source.stray:
            raise Unusable(str(error), "stray files") from error
        raise
    return scene


READER = Reader(KIND, "a file for each band", open=_open, gather=_gather, describe=_describe)
