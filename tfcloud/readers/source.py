"""One product among the inputs, and the list of files in which readers find their products."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from tfcloud.readers.files import FileSet, folder_of
from tfcloud.runtime.files import digest, stamps

# A source's kind is its reader's name. These are the ones that other parts ask for, and two with no reader.
STACK, VRT, ARCHIVE, UNREADABLE = "stack", "vrt", "archive", "unreadable"

LABEL_ENDING = re.compile(r"[_.-]((fixed|cloud_?)?mask|labels?|gt)$")
_ROLE_ENDING = re.compile(r"[_.-](data|image|img|photo|(fixed|cloud_?|f)?mask|labels?|gt|clouds?)$")
_METADATA_ENDING = re.compile(r"[_.-]?(mtl|mtd)$")
_OUTPUT_NAME = re.compile(
    r"(_mask\.(tif|nc)|_probabilities\.tif|_quicklook\.png|cloud_cover\.csv)(\.aux\.xml)?$"
)


@dataclass(frozen=True)
class Source:
    """One product, or one archive of them."""

    kind: str
    files: FileSet  # its own, and those that go with it
    main: str  # the metadata file, image, granule or archive
    title: str  # how messages name it
    metadata: str | None = None  # a product's metadata file, beside a stack of its counts
    metadata_kind: str = ""  # the reader of that file
    several_mains: bool = False  # the same metadata may be there with other suffixes
    fault: str = ""  # why an `UNREADABLE` source is so, if its first bytes don't tell
    repackaged: bool = False  # its bands were converted, so its metadata may no longer hold
    corrections: tuple[str, ...] = ()  # the options that overrule what it says of itself
    explicit: bool = False  # named by the user, not met in a folder
    stray: bool = False  # met among a product's files
    packed: bool = False  # met in an archive
    packed_with: tuple[str, ...] = ()  # the files of its kind in that archive
    name: str = ""  # of its scene, where that is known and is not the stem of its main file
    part: str = ""  # which one it is, of several scenes in that file
    content: Any = field(default=None, compare=False, repr=False)  # what its reader found while gathering
    key: str = field(default="", repr=False)  # its identity, where its main file does not give one
    version: str = ""  # changes with its content, and then counts instead of its main file's size and time
    bounds: tuple[float, ...] | None = None  # west, south, east and north, if known without opening it

    @property
    def member(self) -> str:
        """Tells it from the other products of its folder or archive."""
        return f"{self.main}#{self.part}" if self.part else self.main

    @property
    def stem(self) -> str:
        """What its scene is likely to be called, in lower case."""
        return self.name.lower() or stem(self.main)

    @property
    def path(self) -> Path:
        """Where its main file is on this machine."""
        return self.files.path(self.main)

    @property
    def identity(self) -> str:
        """The same for a product however it was named: by its folder or by any of its metadata files."""
        if self.key:
            return self.key
        identity = self.files.identity(self.main)
        if self.part:
            return f"{identity}#{self.part}"
        return identity.removesuffix(PurePosixPath(identity).suffix) if self.several_mains else identity

    def signature(self) -> str:
        """Changes when any of its files does. Masks written beside a product are not its files."""
        if self.version:
            others = self.files.stamps(name for name in self.files.names if name != self.main)
            return digest(self.version, others, *self.corrections)
        found = self.files.stamps(n for n in self.files.names if n == self.main or not named_like_output(n))
        if self.kind == VRT:
            from tfcloud.readers.vrt import readable_sources

            found += stamps(readable_sources(self.path))
        return digest(found, *self.corrections)


def named_like_output(name: str) -> bool:
    """Whether `name` ends like a file that `predict` writes."""
    return bool(_OUTPUT_NAME.search(name))


def stem(name: str) -> str:
    """`name` in lower case, without its folder and its suffix; `.tar.gz` counts as one."""
    return re.sub(r"\.tar$", "", PurePosixPath(name).stem.lower())


def pairing_key(name: str) -> str:
    """What an image and its label share: `X_data.tif` and `X_mask.png` are both `x`."""
    return _ROLE_ENDING.sub("", stem(name))


def metadata_prefix(metadata: str) -> str:
    """How the names of a product's files begin, in lower case: `a/X_MTL.txt` gives `a/x`."""
    return folder_of(metadata).lower() + _METADATA_ENDING.sub("", stem(metadata))


def by_prefix(names: Iterable[str], ending: re.Pattern[str]) -> dict[str, list[str]]:
    """Those of `names` that end like a band, grouped by the rest of their names, in lower case.

    The bands of one product share that rest. A file of the user's own, such as `ndvi_B4.tif`, does not.
    """
    groups = defaultdict(list)
    for name in names:
        if match := ending.search(name.lower()):
            groups[name.lower()[: match.start()].rstrip("_.- ")].append(name)
    return dict(groups)


class Listing:
    """The files of a folder or archive, while readers gather them into products.

    Args:
        files: All the files.
        kinds: The kind of each file that has one, by name.
        title: What messages put before a file's name.
    """

    def __init__(self, files: FileSet, kinds: dict[str, str], title: str) -> None:
        self.files, self.kinds, self.title = files, kinds, title
        self.taken: set[str] = set()  # parts of products, which are no inputs by themselves
        self.spare: list[Source] = []  # second ways to a product, which count only when they are named
        self.product_folders: set[str] = set()
        self.archive_stems: set[str] = set()  # the names that the products' own archives would have
        self._ordered = sorted((name.lower(), name) for name in files.names)
        self._companions = defaultdict(list)
        for name in files.names:
            key = pairing_key(name.removesuffix(".aux.xml").removesuffix(".msk"))
            self._companions[folder_of(name), key].append(name)

    def starting(self, prefix: str) -> list[str]:
        """The names that begin with `prefix`, in any case."""
        low, high = (bisect_left(self._ordered, (prefix.lower() + end,)) for end in ("", "\U0010ffff"))
        return [name for _, name in self._ordered[low:high]]

    def of_kind(self, kind: str) -> list[str]:
        """The files of this kind that no product has taken."""
        return [name for name, found in self.kinds.items() if found == kind and name not in self.taken]

    def companions(self, name: str) -> list[str]:
        """The file `name`, with the labels and sidecars that are named like it."""
        return self._companions[folder_of(name), pairing_key(name)]

    def in_a_products_folder(self, name: str) -> bool:
        """Whether the file `name` lies in or below the folder of a product's metadata."""
        parents = {"" if str(parent) == "." else f"{parent}/" for parent in PurePosixPath(name).parents}
        return bool(parents & self.product_folders)

    def source(self, kind: str, main: str, names: Iterable[str], part: str = "") -> Source:
        """A source that may open the files `names`. It may be only one `part` of its `main` file."""
        source = Source(kind, self.files.only(names), main, "", part=part)
        return replace(source, title=self.title + source.member)

    def product(self, main: str, names: Iterable[str], parts: Iterable[str], archive_stem: str) -> Source:
        """The product of the metadata file `main`.

        Args:
            main: Its metadata file.
            names: The files that it may open.
            parts: The files that are no inputs by themselves, such as its bands.
            archive_stem: The name of the archive that it came in, in lower case and without a suffix.
        """
        self.taken.update([main, *parts])
        self.product_folders.add(folder_of(main))
        self.archive_stems.add(archive_stem)
        return self.source(self.kinds[main], main, names)

    def stacks_beside(self, metadata: str, ending: str) -> list[Source]:
        """The stacks of counts whose names are those of the file `metadata` up to the pattern `ending`."""
        prefix = metadata_prefix(metadata)
        stacks = [name for name in self.starting(prefix) if re.fullmatch(ending, name.lower()[len(prefix) :])]
        self.taken.update(stacks)
        return [
            Source(
                STACK,
                self.files.only([*self.companions(name), metadata]),
                name,
                f"{self.title}{name}",
                metadata,
                self.kinds[metadata],
            )
            for name in stacks
        ]
