"""Where a STAC item's bands lie: on a server, or on this machine, which a remote item can't name."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin

from tfcloud.errors import InputError
from tfcloud.readers import urls
from tfcloud.readers.files import FileSet
from tfcloud.readers.remote import RemoteFiles
from tfcloud.readers.source import Source
from tfcloud.readers.stac_items import Item
from tfcloud.runtime.files import digest

KIND = "stac"


def _relinked(item: Item, locate: Callable[[str, str], str | None]) -> Item:
    """`item`, with the files that `locate` finds for each asset's key and link, and without the others."""
    found = {
        band: asset._replace(href=locate(asset.key, asset.href) or "") for band, asset in item.bands.items()
    }
    bands = {band: asset for band, asset in found.items() if asset.href}
    return replace(item, bands=bands, mtl=item.mtl and locate("mtl", item.mtl))


def _source(item: Item, files: FileSet, main: str, title: str, part: str = "") -> Source:
    """An item is known by its id and its bands, not by the file or search that it came in."""
    places = [urls.unsigned(a.href) if urls.is_url(a.href) else a.href for a in item.bands.values()]
    first = min(places, default="")
    key = f"{first if urls.is_url(first) or not first else files.identity(first)}#{item.id}"
    version = digest(places, item.time, item.properties, item.stated)
    return Source(
        KIND,
        files,
        main,
        title,
        name=item.id,
        part=part,
        content=item,
        key=key,
        version=version,
        bounds=item.bounds,
    )


def remote_source(item: Item, base: str | None, title: str) -> Source:
    """The source of an `item` that came from the server at `base`. It can link only to URLs.

    Raises:
        InputError: It names a file on this machine.
    """

    def locate(key: str, href: str) -> str:
        url = urljoin(base, href) if base and not href.startswith("/vsi") else href
        if not urls.is_url(url) or url.partition(":")[0].lower() not in urls.SCHEMES:
            raise InputError(f"is a remote item, but its asset {key} is not on a server that tfcloud reads")
        return url

    return _source(_relinked(item, locate), RemoteFiles({}), item.id.replace("/", "_"), title)


class Surroundings:
    """Finds the bands of some items on this machine.

    Args:
        files: Those around the items.
        folder: The items' own, among them.
        items: All that lie there, since a file that several could mean is none's. Without them, an item
            has only the files that it links to.
    """

    def __init__(self, files: FileSet, folder: str, items: Sequence[Item] | None) -> None:
        self._files, self._folder = files, folder
        self._claims = Counter(
            name
            for item in items or ()
            for name in {n for a in item.bands.values() for n in self._names(a.key, a.href)}
        )
        self._listed: dict[str, dict[str, str]] = {}

    @staticmethod
    def _names(key: str, href: str) -> list[str]:
        name = urls.file_name(href).lower()
        return [name, key.lower() + (PurePosixPath(name).suffix or ".tif")]

    def _linked(self, href: str) -> str | None:
        """The file that a link which is no URL names."""
        if href.lower().startswith("file://"):
            href = unquote(href[len("file://") :])
        names = (os.path.normpath(os.path.join(self._folder, form)) for form in (href, unquote(href)))
        return None if urls.is_url(href) else next(filter(self._files.holds, names), None)

    def _downloaded(self, item: Item, key: str, href: str) -> str | None:
        """The file of an asset: beside the item or in a folder with its id, under its own name or its key."""
        if not self._claims:
            return None
        own_folder, names = f"{self._folder}{item.id}/", self._names(key, href)
        choices = [
            *((own_folder, name) for name in names),
            *((self._folder, f"{item.id.lower()}_{name}") for name in names),
            *((self._folder, name) for name in names if self._claims[name] < 2),
        ]
        for folder, name in choices:
            if folder not in self._listed:
                self._listed[folder] = {own.lower(): own for own in self._files.names_in(folder)}
            if name in self._listed[folder]:
                return folder + self._listed[folder][name]
        return None

    def source(self, item: Item, main: str, title: str, part: str = "") -> Source:
        """The source of an `item` in the file `main`. If any band is at hand, nothing is fetched."""

        def as_linked(_key: str, href: str) -> str:
            if not href.lower().startswith("file://") and (urls.is_url(href) or item.own_url):
                return urljoin(item.own_url or "", href)
            return self._linked(href) or href

        local = _relinked(item, lambda key, href: self._linked(href) or self._downloaded(item, key, href))
        names = [main, *(asset.href for asset in local.bands.values()), *filter(None, [local.mtl])]
        files = self._files.only(dict.fromkeys(names))
        return _source(local if local.bands else _relinked(item, as_linked), files, main, title, part)
