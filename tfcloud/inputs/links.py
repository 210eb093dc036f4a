"""Inputs that are no path: URLs, and STAC items that are already in memory."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from tfcloud import limits
from tfcloud.errors import Failure, InputError
from tfcloud.inputs.products import content_kind, list_products, why_unreadable
from tfcloud.readers import stac, urls
from tfcloud.readers.files import FileSet
from tfcloud.readers.remote import RemoteFiles
from tfcloud.readers.source import STACK, Source
from tfcloud.readers.stac_items import features, link, parse_item
from tfcloud.readers.stac_sources import Surroundings, remote_source
from tfcloud.runtime.files import digest

NO_ITEMS = "holds no STAC item; of a catalogue or collection, give the items or a search for them"
_CATALOGUE_LINKS = ("self", "root", "parent", "collection")
Found = Iterator[Source | Failure]


def is_image(url: str) -> bool:
    """Whether a `url` is named like one, so that only GDAL need ask for it."""
    return urls.file_name(url).lower().endswith((".tif", ".tiff", ".jp2"))


def _name(url: str) -> str:
    """A name for the image at `url`, with its folders. URLs that differ only in their query get a hash."""
    folder = urls.shown(url).partition("://")[2].rpartition("/")[0].replace(":", "_")
    apart = f"/{digest(urls.unsigned(url).partition('?')[2])[:6]}" if "?" in urls.unsigned(url) else ""
    return f"{folder}{apart}/{urls.file_name(url)}"


def images_at(links: Sequence[str]) -> list[Source]:
    """The sources that some images on servers make: each set of band files, and each other image."""
    files = RemoteFiles({_name(url): url for url in links})
    sources, listing = list_products(files, "")
    used = {source.main for source in sources} | listing.taken
    sources += [listing.source(STACK, name, [name]) for name in files.names if name not in used]
    titles = {_name(url): urls.shown(url) for url in links}
    return [replace(source, title=titles[source.main], explicit=True) for source in sources]


def _remote_items(found: Sequence[Any], base: str, title: str) -> Found:
    for feature in found:
        named = f"{title}#{feature.get('id')}"
        try:
            yield replace(remote_source(parse_item(feature), base, named), explicit=len(found) == 1)
        except InputError as error:
            yield Failure(named, str(error))


def at_url(url: str) -> Found:
    """The image or the items at a `url`. A search is followed through all its pages.

    Raises:
        InputError: A page can't be fetched, or is not STAC.
    """
    title, seen, count = urls.shown(url), {url}, 0
    while True:
        content, base = urls.fetch(url, lambda head: limits.STAC_BYTES if stac.is_json(head) else 0)
        if not stac.is_json(content[:2048]):
            if content_kind(content[:2048]) != STACK:
                known = content_kind(content[:2048]) is not None
                raise InputError("is no COG or STAC item; download it" if known else why_unreadable(content))
            yield from images_at([url])
            return
        document = stac.parse_json(content)
        found, following = features(document), link(document, "next")
        if not found and not count:
            raise InputError(NO_ITEMS)
        yield from _remote_items(found, base, title)
        count += len(found)
        if not (found and following and "features" in document):
            return
        url = urljoin(base, following["href"])
        if str(following.get("method", "GET")).upper() != "GET" or url in seen:
            raise InputError(
                f"has more than these {count} items, on pages that can't be followed; use pystac-client"
            )
        if count >= limits.STAC_ITEMS:
            raise InputError(f"has more than the limit of {limits.STAC_ITEMS:,} items")
        seen.add(url)


def _is_remote(feature: Mapping[str, Any]) -> bool:
    """Whether an item links to a catalogue on a server, and was not read from a file on this machine."""
    own = Path(link(feature, "self").get("href", ""))
    if not any(urls.is_url(link(feature, relation).get("href")) for relation in _CATALOGUE_LINKS):
        return False
    with suppress(InputError, OSError):
        saved = stac.items_in(FileSet(own.parent), own.name) if own.is_file() else []
        return not any(item.get("id") == feature.get("id") for item in saved)
    return True


def from_search(search: Any) -> list[dict[str, Any]]:
    """The items that a `search` of pystac-client finds, each linked to its server whatever it says itself."""
    root = {"rel": "root", "href": search.url}
    return [item | {"links": [root, *item.get("links", ())]} for item in search.items_as_dicts()]


def in_memory(document: Mapping[str, Any]) -> Found:
    """The items of a `document`. One that came from a server can't name a file on this machine.

    Raises:
        InputError: It holds none.
    """
    if not (found := features(document)):
        raise InputError(NO_ITEMS)
    for feature in found:
        title, own = str(feature.get("id")), link(feature, "self").get("href")
        try:
            item = parse_item(feature)
            if _is_remote(feature):
                rooted = any(asset.href.startswith("/") for asset in item.bands.values())  # meant as a path
                source = remote_source(item, None if rooted else item.own_url, title)
            else:
                # Only its own links count: nothing tells that the files around it are not another item's.
                files = FileSet(Path(own).absolute().parent if own else Path.cwd())
                source = Surroundings(files, "", None).source(item, title.replace("/", "_"), title)
            yield source
        except InputError as error:
            yield Failure(title, str(error))
