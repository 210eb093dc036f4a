"""Finding the products in what the user names. A file's content tells what it is, not its name."""

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

from tfcloud.errors import Failure, InputError, explain
from tfcloud.files import PathLike, digest, stamps
from tfcloud.scenes import sentinel2
from tfcloud.scenes.mtl import is_mtl
from tfcloud.scenes.trees import Tree, archive_kind, hidden, walk

Kind = Literal["landsat", "sentinel2", "tile", "stack", "vrt", "hdf", "archive", "unreadable"]
Inputs = PathLike | Iterable[PathLike]
_TIFF = (".tif", ".tiff")
_PICTURES = (*_TIFF, ".jp2", ".png", ".jpg", ".img", ".hdr", ".ovr", ".msk", ".gml", ".tfrecord")
_OTHER_ZIPS = (".npz", ".keras", ".xlsx", ".docx", ".pptx", ".qgz", ".kmz", ".whl", ".ods", ".odt")
_PRODUCT_SUFFIXES = (".hdf", ".nc", ".zip", ".tar", ".gz", ".tgz", ".vrt")
_METADATA_ENDING = re.compile(r"[_.-]?(mtl|mtd)$")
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
        own = [n for n in self.tree.names if n == self.main or not _made_here(n)]
        paths = [self.tree.path(name) for name in own]
        if self.kind == "vrt":
            from tfcloud.scenes.stacks import vrt_sources

            paths += vrt_sources(self.path)
        return digest(stamps(paths))


def _made_here(name: str) -> bool:
    return bool(re.search(r"(_mask|_probabilities|_quicklook|cloud_cover)\.\w+$", name))


def stem(name: str) -> str:
    return re.sub(r"\.tar$", "", PurePosixPath(name).stem.lower())


def pairing_key(name: str) -> str:
    """What an image and its label share: `X_data.tif` and `X_mask.png` are both `x`."""
    return _ROLE_ENDING.sub("", stem(name))


def content_kind(head: bytes) -> Kind | None:
    if head.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")):
        return "stack"
    if head.startswith((b"\x0e\x03\x13\x01", b"\x89HDF")):
        return "hdf"
    if archive_kind(head):
        return "archive"
    if b"<VRTDataset" in head:
        return "vrt"
    if sentinel2.is_product_xml(head):
        return "sentinel2"
    if sentinel2.is_tile_xml(head):
        return "tile"
    return "landsat" if is_mtl(head) else None


def _kind(tree: Tree, name: str) -> Kind | None:
    lower = name.lower()
    if lower.endswith(_PICTURES + _OTHER_ZIPS):
        return "stack" if lower.endswith(_TIFF) else None
    try:
        kind = content_kind(tree.head(name))
    except OSError:
        kind = None
    expected = lower.endswith(_PRODUCT_SUFFIXES) or re.search(r"(mtl\.txt|mtd_msil\w+\.xml)$", lower)
    return kind or ("unreadable" if expected else None)


class _Folder:
    """Sorts the files of a tree into products."""

    def __init__(self, tree: Tree, title: str) -> None:
        self.tree, self.title = tree, title
        self.kinds = {name: kind for name in tree.names if (kind := _kind(tree, name))}
        self.ordered = sorted((name.lower(), name) for name in tree.names)
        self.companions = defaultdict(list)
        for name in tree.names:
            self.companions[_parent(name), pairing_key(name.removesuffix(".aux.xml"))].append(name)
        self.product_folders: set[str] = set()
        self.taken: set[str] = set()

    def starting(self, prefix: str) -> list[str]:
        low, high = (bisect_left(self.ordered, (prefix.lower() + end,)) for end in ("", "\U0010ffff"))
        return [name for _, name in self.ordered[low:high]]

    def of_kind(self, kind: Kind) -> list[str]:
        return [name for name, found in self.kinds.items() if found == kind and name not in self.taken]

    def source(self, kind: Kind, main: str, names: Iterable[str], metadata: str | None = None) -> Source:
        return Source(kind, self.tree.only(names), main, f"{self.title}{main}", metadata)

    def with_companions(self, name: str) -> list[str]:
        return self.companions[_parent(name), pairing_key(name)]

    def stacks_of(self, metadata: str, ending: str) -> list[Source]:
        """Stacks of raw counts that take their units from the metadata file named like them."""
        prefix = _prefix(metadata)
        stacks = [n for n in self.starting(prefix) if re.fullmatch(ending, n.lower()[len(prefix) :])]
        self.taken.update(stacks)
        return [self.source("stack", n, [*self.with_companions(n), metadata], metadata) for n in stacks]

    def landsat(self) -> Iterator[Source]:
        forms = defaultdict(list)  # the same MTL as text, XML and JSON
        for name in self.of_kind("landsat"):
            forms[_prefix(name)].append(name)
        for prefix, names in forms.items():
            main = min(names, key=lambda name: (not name.lower().endswith(".txt"), name))
            if stacks := self.stacks_of(main, r"(_\d+)?(_data)?\.tiff?"):
                yield from stacks
                continue
            folder = _parent(main)
            own = self.starting(prefix)
            if not any(_LANDSAT_BAND.search(name.lower()) for name in own):
                own = self.starting(folder)
            self.product_folders.add(folder)
            self.taken.update(name for name in own if _LANDSAT_BAND.search(name.lower()))
            yield self.source("landsat", main, (name for name in own if _parent(name) == folder))

    def sentinel2(self) -> Iterator[Source]:
        for kind in ("sentinel2", "tile"):
            for main in self.of_kind(kind):
                if stacks := self.stacks_of(main, r"\.tiff?"):
                    yield from stacks
                    continue
                own = self.starting(_parent(main))
                self.product_folders.add(_parent(main))
                self.taken.update(n for n in own if sentinel2.is_band(n) or self.kinds.get(n) == "tile")
                yield self.source("sentinel2", main, own)

    def loose(self) -> Iterator[Source]:
        for name, kind in self.kinds.items():
            label = kind in ("stack", "hdf") and (LABEL_ENDING.search(stem(name)) or _made_here(name))
            if kind not in ("landsat", "sentinel2", "tile") and name not in self.taken and not label:
                source = self.source(kind, name, self.with_companions(name) if kind == "stack" else [name])
                parents = {"" if str(p) == "." else f"{p}/" for p in PurePosixPath(name).parents}
                yield replace(source, stray=bool(parents & self.product_folders))


_LANDSAT_BAND = re.compile(r"(?<![a-z0-9])(b\d+(_vcid_\d)?|bqa|(qa|st|sr)_\w+|[sv][az]a)\.tiff?$")


def _parent(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _prefix(metadata: str) -> str:
    return _parent(metadata).lower() + _METADATA_ENDING.sub("", stem(metadata))


def products_in(tree: Tree, title: str) -> list[Source]:
    folder = _Folder(tree, title)
    return sorted([*folder.landsat(), *folder.sentinel2(), *folder.loose()], key=lambda source: source.main)


class _Finder:
    """Remembers each folder it has sorted, since a shell pattern names thousands of files in one."""

    def __init__(self) -> None:
        self._folders: dict[tuple[Path, bool], dict[str, list[Source]]] = {}

    def _neighbours(self, folder: Path, deep: bool) -> dict[str, list[Source]]:
        if (folder, deep) not in self._folders:
            names = walk(folder) if deep else [p.name for p in folder.iterdir() if p.is_file()]
            by_file = self._folders[folder, deep] = defaultdict(list)
            for source in products_in(Tree(folder, [n for n in names if not hidden(n)]), ""):
                for name in source.tree.names:
                    by_file[name].append(source)
        return self._folders[folder, deep]

    def named_file(self, path: Path) -> list[Source]:
        alone = Tree(path.parent, [path.name])
        kind = content_kind(alone.head(path.name))
        if kind in ("archive", "hdf", "vrt"):
            return [Source(kind, alone, path.name, str(path))]
        safe = kind in ("sentinel2", "tile") or path.name.lower() == "manifest.safe"
        owners = self._neighbours(path.parent, safe).get(path.name, [])
        if kind == "stack":
            if bands := [s for s in owners if s.kind != "stack" and _is_band(path.name)]:
                raise InputError(f"is one band of a product; give its folder, or {bands[0].main}")
            owners = [s for s in owners if s.main == path.name] or [Source(kind, alone, path.name, "")]
        elif kind or safe:
            owners = [s for s in owners if s.kind in ("landsat", "sentinel2") or s.metadata]
            owners = [s for s in owners if _prefix(s.metadata or s.main) == _prefix(path.name)] or owners
        if not (owners and (kind or safe)):
            raise InputError(unrecognised(alone.head(path.name)))
        return [replace(source, title=str(path.with_name(source.main))) for source in owners]

    def find(self, path: Path) -> list[Source]:
        if path.is_file():
            return [replace(source, explicit=True, stray=False) for source in self.named_file(path)]
        if not path.is_dir():
            raise InputError("no such file or folder")
        sources = products_in(Tree(path, walk(path)), f"{path}/")
        if not sources:
            raise InputError(f"holds nothing that tfcloud reads ({READABLE})")
        return [replace(sources[0], explicit=True)] if len(sources) == 1 else sources


READABLE = (
    "a Landsat product with its MTL file, a Sentinel-2 product with its XML, a MODIS granule, a GeoTIFF"
)


def _is_band(name: str) -> bool:
    return bool(_LANDSAT_BAND.search(name.lower())) or sentinel2.is_band(name)


def unrecognised(head: bytes) -> str:
    if not head:
        return "is empty; download it again"
    if re.search(rb"<!doctype html|<html", head.lower()):
        return "is a web page, not data: the download probably stopped at a login page"
    return f"is damaged, or none of what tfcloud reads ({READABLE})"


def as_paths(inputs: Inputs) -> list[Path]:
    return [Path(path) for path in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]


def find_sources(inputs: Inputs, leave_out: Sequence[Path] = ()) -> tuple[list[Source], list[Failure]]:
    """Every product in `inputs`, once; and the inputs that hold none. `leave_out` is labels and outputs."""
    finder, failures = _Finder(), []
    sources: dict[str, Source] = {}
    for path in as_paths(inputs):
        inner = [other.resolve() for other in leave_out if path.resolve() in other.resolve().parents]
        try:
            for source in finder.find(path):
                if not any(source.path.resolve().is_relative_to(other) for other in inner):
                    absolute = Tree(source.tree.root.absolute(), source.tree.names)
                    sources.setdefault(source.identity, replace(source, tree=absolute))
        except (InputError, OSError) as error:
            failures.append(Failure(str(path), explain(error)))
    return list(sources.values()), failures
