"""Finding the products in what the user names."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tfcloud.errors import Failure, InputError, explain
from tfcloud.inputs.sorting import content_kind, is_band, metadata_prefix, products_in
from tfcloud.readers.file_tree import Tree, hidden, walk
from tfcloud.readers.source import Source
from tfcloud.runtime.files import PathLike

Inputs = PathLike | Iterable[PathLike]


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
            if bands := [s for s in owners if s.kind in ("landsat", "sentinel2") and is_band(path.name)]:
                raise InputError(f"is one band of a product; give its folder, or {bands[0].main}")
            owners = [s for s in owners if s.kind == "stack" and s.main == path.name] or [
                Source(kind, alone, path.name, "")
            ]
        elif kind or safe:
            owners = [s for s in owners if s.kind in ("landsat", "sentinel2") or s.metadata]
            owners = [
                s for s in owners if metadata_prefix(s.metadata or s.main) == metadata_prefix(path.name)
            ] or owners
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
