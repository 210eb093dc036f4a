"""Sorting the files of a folder or archive into products. Content tells what a file is, not its name."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tfcloud.readers import sentinel2
from tfcloud.readers.file_tree import Tree, archive_kind
from tfcloud.readers.landsat import is_mtl
from tfcloud.readers.source import LABEL_ENDING, Kind, Source, made_here, pairing_key, stem

_TIFF = (".tif", ".tiff")
_PICTURES = (*_TIFF, ".jp2", ".png", ".jpg", ".img", ".hdr", ".ovr", ".msk", ".gml", ".tfrecord")
_OTHER_ZIPS = (".npz", ".keras", ".xlsx", ".docx", ".pptx", ".qgz", ".kmz", ".whl", ".ods", ".odt")
_ARCHIVES = (".zip", ".tar", ".gz", ".tgz")
_PRODUCT_SUFFIXES = (*_ARCHIVES, ".hdf", ".nc", ".vrt")
_METADATA_ENDING = re.compile(r"[_.-]?(mtl|mtd)$")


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


def file_kind(path: Path) -> Kind | None:
    return _kind(Tree(path.parent, []), path.name)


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
        self.unpacked: set[str] = set()  # the names that the products' own archives would have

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
        prefix = metadata_prefix(metadata)
        stacks = [n for n in self.starting(prefix) if re.fullmatch(ending, n.lower()[len(prefix) :])]
        self.taken.update(stacks)
        return [self.source("stack", n, [*self.with_companions(n), metadata], metadata) for n in stacks]

    def landsat(self) -> Iterator[Source]:
        forms = defaultdict(list)  # the same MTL as text, XML and JSON
        for name in self.of_kind("landsat"):
            forms[metadata_prefix(name)].append(name)
        for prefix, names in forms.items():
            main = min(names, key=lambda name: (not name.lower().endswith(".txt"), name))
            folder, own = _parent(main), self.starting(prefix)
            if not any(_LANDSAT_BAND.search(name.lower()) for name in own):
                if stacks := self.stacks_of(main, r"(_\d+)?(_data)?\.tiff?"):
                    yield from stacks
                    continue
                own = self.starting(folder)
            self.unpacked.add(PurePosixPath(prefix).name)
            self.product_folders.add(folder)
            self.taken.update(name for name in own if _LANDSAT_BAND.search(name.lower()))
            yield self.source("landsat", main, (name for name in own if _parent(name) == folder))

    def sentinel2(self) -> Iterator[Source]:
        for kind in ("sentinel2", "tile"):
            for main in self.of_kind(kind):
                if stacks := self.stacks_of(main, r"\.tiff?"):
                    yield from stacks
                    continue
                folder = _parent(main)
                own = [n for n in self.starting(folder) if _IN_SENTINEL2.match(n[len(folder) :].lower())]
                self.product_folders.add(folder)
                self.unpacked.add(PurePosixPath(folder.lower()).name.removesuffix(".safe"))
                self.taken.update(n for n in own if sentinel2.is_band(n) or self.kinds.get(n) == "tile")
                yield self.source("sentinel2", main, own)

    def orphans(self) -> Iterator[Source]:
        """Landsat bands whose MTL is missing or damaged: one fault, not one for each band."""
        products = defaultdict(list)
        for name in self.of_kind("stack"):
            if (product := _LANDSAT_ID.match(name.lower())) and _LANDSAT_BAND.search(name.lower()):
                products[product[0]].append(name)
        for prefix, bands in products.items():
            if len(bands) > 2:
                self.taken.update([*bands, *self.starting(f"{prefix}_mtl")])
                yield self.source("orphans", bands[0], bands[:1])

    def _is_label_or_output(self, name: str) -> bool:
        others = [
            n for n in self.with_companions(name) if n != name and self.kinds.get(n) in ("stack", "vrt")
        ]
        return made_here(name) or bool(LABEL_ENDING.search(stem(name)) and others)

    def loose(self) -> Iterator[Source]:
        for name, kind in self.kinds.items():
            if (
                kind in ("landsat", "sentinel2", "tile")
                or name in self.taken
                or self._is_label_or_output(name)
            ):
                continue
            source = self.source(kind, name, self.with_companions(name) if kind == "stack" else [name])
            if kind == "archive":
                stray = stem(name).removesuffix(".safe") in self.unpacked
            else:
                parents = {"" if str(p) == "." else f"{p}/" for p in PurePosixPath(name).parents}
                stray = bool(parents & self.product_folders) and not (
                    kind == "unreadable" and name.lower().endswith(_ARCHIVES)
                )
            yield replace(source, stray=stray)


_LANDSAT_BAND = re.compile(r"(?<![a-z0-9])(b\d+(_vcid_\d)?|bqa|(qa|st|sr)_\w+|[sv][az]a)\.tiff?$")
_LANDSAT_ID = re.compile(r"(.*/)?l[cote](0\d_l[12]\w\w_\d{6}_\d{8}_\d{8}_\d\d_\w\w|\d{14}[a-z]{3}\d\d)(?=_)")
_IN_SENTINEL2 = re.compile(r"(granule|datastrip|img_data|qi_data|aux_data|qi|r\d\dm)/|[^/]*$")


def _parent(name: str) -> str:
    return name[: name.rfind("/") + 1]


def metadata_prefix(metadata: str) -> str:
    return _parent(metadata).lower() + _METADATA_ENDING.sub("", stem(metadata))


def products_in(tree: Tree, title: str) -> list[Source]:
    folder = _Folder(tree, title)
    return sorted(
        [*folder.landsat(), *folder.sentinel2(), *folder.orphans(), *folder.loose()],
        key=lambda source: source.main,
    )


def is_band(name: str) -> bool:
    return bool(_LANDSAT_BAND.search(name.lower())) or sentinel2.is_band(name)
