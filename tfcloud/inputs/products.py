"""What each file of a folder or archive is, and which files make a product. Content tells, not the name."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from tfcloud.errors import InputError
from tfcloud.inputs.archives import archive_kind
from tfcloud.readers.base import readers
from tfcloud.readers.files import FileSet
from tfcloud.readers.source import (
    ARCHIVE,
    LABEL_ENDING,
    STACK,
    UNREADABLE,
    VRT,
    Listing,
    Source,
    named_like_output,
    stem,
)

_TIFF = (".tif", ".tiff")
_PICTURES = (".jp2", ".png", ".jpg", ".img", ".hdr", ".ovr", ".msk", ".gml", ".tfrecord")
_OTHER_ZIPS = (".npz", ".keras", ".xlsx", ".docx", ".pptx", ".qgz", ".kmz", ".whl", ".ods", ".odt")
_ARCHIVES = (".zip", ".tar", ".gz", ".tgz")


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
    if lower.endswith(_PICTURES + _OTHER_ZIPS) or files.remote:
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


def _holds_imagery(files: FileSet, name: str) -> bool:
    """Whether a GeoTIFF has several bands, and is neither a picture nor one of tfcloud's outputs."""
    with suppress(InputError, OSError), closing(files.raster(name)) as raster:
        dataset = raster.dataset
        picture = dataset.dtypes[0] == "uint8" and dataset.count <= 4 and not any(dataset.descriptions)
        return dataset.count > 1 and not picture and "TFCLOUD_MODEL" not in dataset.tags()
    return False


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
            stray = listing.in_a_products_folder(name) and not broken_download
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
    sources += _whole_files(listing)
    return sorted(sources, key=lambda source: source.member), listing
