"""What each file of a folder or archive is, and which files make a product. Content tells, not the name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tfcloud.errors import InputError
from tfcloud.inputs.archives import archive_kind
from tfcloud.readers.band_names import sensors_hinted_at
from tfcloud.readers.base import readers
from tfcloud.readers.files import FileSet, folder_of
from tfcloud.readers.source import (
    ARCHIVE,
    LABEL_ENDING,
    STACK,
    UNREADABLE,
    VRT,
    Listing,
    Source,
    by_prefix,
    named_like_output,
    stem,
)

_TIFF = (".tif", ".tiff")
_PICTURES = (".jp2", ".png", ".jpg", ".img", ".hdr", ".ovr", ".msk", ".gml", ".tfrecord")
_OTHER_ZIPS = (".npz", ".keras", ".xlsx", ".docx", ".pptx", ".qgz", ".kmz", ".whl", ".ods", ".odt")
_ARCHIVES = (".zip", ".tar", ".gz", ".tgz")
FEWEST_BAND_FILES = 3  # fewer files that end like bands may be anything


def content_kind(head: bytes) -> str | None:
    """The kind of a file that begins with `head`: `ARCHIVE`, a reader's name, or None."""
    if archive_kind(head):
        return ARCHIVE
    return next((reader.name for reader in readers().values() if reader.recognise(head)), None)


def _listed_kind(files: FileSet, name: str) -> str | None:
    """The kind of a file that was met, not named. Images are many, so they are not opened."""
    lower = name.lower()
    if lower.endswith(_TIFF):
        return STACK
    if lower.endswith(_PICTURES + _OTHER_ZIPS):
        return None
    try:
        kind = content_kind(files.head(name))
    except OSError:
        kind = None
    usual_names = [reader.main_name for reader in readers().values() if reader.main_name]
    if kind is None and (lower.endswith(_ARCHIVES) or any(re.search(usual, lower) for usual in usual_names)):
        return UNREADABLE
    return kind


def file_kind(path: Path) -> str | None:
    """The kind of the file at `path`, as it is taken when it is met in a folder."""
    return _listed_kind(FileSet(path.parent), path.name)


def what_is_read() -> str:
    """A list of what the readers read, for messages."""
    return ", ".join(reader.reads for reader in readers().values())


def why_unreadable(head: bytes) -> str:
    """What to tell the user of a file that begins with `head`, and that no reader recognises."""
    if not head:
        return "is empty; download it again"
    if re.search(rb"<!doctype html|<html", head.lower()):
        return "is a web page, not data: the download probably stopped at a login page"
    return f"is damaged, or none of what tfcloud reads ({what_is_read()})"


def _band_count(files: FileSet, name: str) -> int:
    """How many bands an image has; 0 if it can't be read."""
    with suppress(InputError, OSError), closing(files.raster(name)) as raster:
        return raster.dataset.count
    return 0


def _holds_imagery(files: FileSet, name: str) -> bool:
    """Whether a GeoTIFF has several bands, and is neither a picture nor one of tfcloud's outputs."""
    with suppress(InputError, OSError), closing(files.raster(name)) as raster:
        dataset = raster.dataset
        picture = dataset.dtypes[0] == "uint8" and dataset.count <= 4 and not any(dataset.descriptions)
        return dataset.count > 1 and not picture and "TFCLOUD_MODEL" not in dataset.tags()
    return False


def _in_a_products_folder(listing: Listing, name: str) -> bool:
    parents = {"" if str(parent) == "." else f"{parent}/" for parent in PurePosixPath(name).parents}
    return bool(parents & listing.product_folders)


def _rest_of_product(listing: Listing, prefix: str) -> Iterator[str]:
    """The damaged metadata and the quality bands of a product whose files begin with `prefix`."""
    for name in listing.starting(prefix):
        kind, ending = listing.kinds.get(name), name[len(prefix) :].lower()
        metadata = kind == UNREADABLE and re.match(r"[_.-]?mt[ld]", ending)
        layer = kind == STACK and re.fullmatch(r"[_.-]\w+\.tiff?", ending)
        if metadata or (layer and _band_count(listing.files, name) <= 1):
            yield name


def _bands_without_metadata(listing: Listing) -> Iterator[Source]:
    """Band files whose metadata is missing or damaged: one fault for them all, not one for each."""
    products = [reader for reader in readers().values() if reader.band_file]
    images = [*listing.of_kind(STACK), *(n for n in listing.files.names if n.lower().endswith(".jp2"))]
    groups: dict[str, set[str]] = defaultdict(set)
    for reader in products:
        assert reader.band_file
        for prefix, names in by_prefix(set(images) - listing.taken, reader.band_file).items():
            groups[prefix].update(names)
    # Where a product's bands lie in folders below its damaged metadata, that file is the one fault.
    nested = [reader.main_name for reader in products if reader.nested]
    unreadable = listing.of_kind(UNREADABLE)
    broken = tuple(folder_of(n) for n in unreadable if any(re.search(usual, n.lower()) for usual in nested))
    for prefix, group in groups.items():
        first = min(group)
        explained = first.startswith(broken) and first.lower().endswith(".jp2")
        if len(group) < FEWEST_BAND_FILES or explained or PurePosixPath(first).parent.name == "labels":
            continue
        bands = [name for name in sorted(group) if _band_count(listing.files, name) <= 1]
        if len(bands) < FEWEST_BAND_FILES:
            continue
        listing.taken.update([*bands, *_rest_of_product(listing, prefix)])
        fault = (
            f"and the {len(bands) - 1} band files beside it have no readable "
            f"{' or '.join(reader.metadata_name for reader in products)}, which calibration needs; "
            "put it beside them, or stack them in one file and give --bands and --scale"
        )
        # A user's copies of a product's bands are no fault, but another product's bands are.
        named = PurePosixPath(prefix).name
        like_an_id = sensors_hinted_at(named) and re.search(r"\d{7}", named)
        another = like_an_id and not any(own and own in named for own in listing.archive_stems)
        stray = _in_a_products_folder(listing, bands[0]) and not another
        yield replace(listing.source(UNREADABLE, bands[0], bands), fault=fault, stray=stray)


def _is_label_or_output(listing: Listing, name: str) -> bool:
    images = [n for n in listing.companions(name) if n != name and listing.kinds.get(n) in (STACK, VRT)]
    if not named_like_output(name) and not (images and LABEL_ENDING.search(stem(name))):
        return False
    return listing.kinds[name] != STACK or not _holds_imagery(listing.files, name)


def _whole_files(listing: Listing) -> Iterator[Source]:
    """The files that are a source by themselves: stacks, granules, archives and damaged downloads."""
    gathered = {reader.name for reader in readers().values() if reader.gather}
    for name, kind in listing.kinds.items():
        if kind in gathered or name in listing.taken or _is_label_or_output(listing, name):
            continue
        if kind == ARCHIVE:
            stray = stem(name).removesuffix(".safe") in listing.archive_stems
        else:
            broken_download = kind == UNREADABLE and name.lower().endswith(_ARCHIVES)
            stray = _in_a_products_folder(listing, name) and not broken_download
        source = listing.source(kind, name, listing.companions(name) if kind == STACK else [name])
        yield replace(source, stray=stray)


def list_products(files: FileSet, title: str) -> tuple[list[Source], Listing]:
    """The sources among `files`, and the listing that tells which files are only parts of them.

    Messages put `title` before a file's name.
    """
    kinds = {name: kind for name in files.names if (kind := _listed_kind(files, name))}
    listing, sources = Listing(files, kinds, title), list[Source]()
    for reader in readers().values():
        if reader.gather:
            sources += reader.gather(listing, listing.of_kind(reader.name))
    sources += _bands_without_metadata(listing)
    sources += _whole_files(listing)
    return sorted(sources, key=lambda source: source.main), listing
