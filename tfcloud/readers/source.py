"""One product among the inputs, and what its files' names say."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from tfcloud.errors import InputError
from tfcloud.readers.file_tree import Tree
from tfcloud.runtime.files import digest, stamps

Kind = Literal["landsat", "sentinel2", "tile", "stack", "vrt", "hdf", "archive", "unreadable", "orphans"]
_ROLE_ENDING = re.compile(r"[_.-](data|image|img|photo|(fixed|cloud_?|f)?mask|labels?|gt|clouds?)$")
LABEL_ENDING = re.compile(r"[_.-]((fixed|cloud_?)?mask|labels?|gt)$")


@dataclass(frozen=True)
class Source:
    """One product, or one archive of them."""

    kind: Kind
    tree: Tree  # its own files, and those that go with it
    main: str  # the metadata file, image, granule or archive
    title: str  # how messages name it
    metadata: str | None = None  # beside a stack
    explicit: bool = False  # named by the user, not met in a folder
    stray: bool = False  # met among a product's files
    packed: bool = False  # met in an archive
    packed_with: tuple[str, ...] = ()  # the other granules of its archive

    @property
    def path(self) -> Path:
        return self.tree.path(self.main)

    @property
    def identity(self) -> str:
        """The same for a product however it was named: by its folder or by any of its MTL files."""
        path = self.path.resolve()
        return str(path.with_suffix("") if self.kind == "landsat" else path)

    def signature(self) -> str:
        """Changes when any of its files does. Masks written beside a product are not its files."""
        own = [n for n in self.tree.names if n == self.main or not made_here(n)]
        paths = [self.tree.path(name) for name in own]
        if self.kind == "vrt":
            from tfcloud.readers.stacks import vrt_sources

            with suppress(InputError, OSError):  # opening it will tell what is wrong
                paths += vrt_sources(self.path)
        return digest(stamps(paths))


def made_here(name: str) -> bool:
    return bool(
        re.search(
            r"(_mask\.(tif|nc)|_probabilities\.tif|_quicklook\.png|cloud_cover\.csv)(\.aux\.xml)?$", name
        )
    )


def stem(name: str) -> str:
    return re.sub(r"\.tar$", "", PurePosixPath(name).stem.lower())


def pairing_key(name: str) -> str:
    """What an image and its label share: `X_data.tif` and `X_mask.png` are both `x`."""
    return _ROLE_ENDING.sub("", stem(name))
