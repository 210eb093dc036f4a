"""Finding the products in what the user names."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tfcloud.errors import Failure, InputError, explain
from tfcloud.inputs.products import content_kind, list_products, what_is_read, why_unreadable
from tfcloud.readers.base import readers
from tfcloud.readers.files import FileSet, hidden, walk
from tfcloud.readers.source import STACK, UNREADABLE, Source, metadata_prefix
from tfcloud.runtime.files import PathLike

Inputs = PathLike | Iterable[PathLike]


class _Neighbourhood:
    """The products of one folder, by the names of their files."""

    def __init__(self, folder: Path, nested: bool) -> None:
        names = walk(folder) if nested else [path.name for path in folder.iterdir() if path.is_file()]
        sources, listing = list_products(FileSet(folder, [name for name in names if not hidden(name)]), "")
        self.parts = listing.taken
        self.users: dict[str, list[Source]] = defaultdict(list)
        for source in sources:
            for name in source.files.names:
                self.users[name].append(source)

    def of_image(self, name: str) -> list[Source]:
        """The source that an image is or belongs to. A band of a sound product is an error."""
        users = self.users[name]
        if own := [source for source in users if source.main == name or source.kind == UNREADABLE]:
            return own
        if name in self.parts and users:
            raise InputError(f"is one band of a product; give its folder, or {users[0].main}")
        return []

    def of_metadata(self, name: str, kind: str) -> list[Source]:
        """The product that a metadata file describes, or the stacks that do."""
        users = [source for source in self.users[name] if kind in (source.kind, source.metadata_kind)]
        named_alike = [s for s in users if metadata_prefix(s.metadata or s.main) == metadata_prefix(name)]
        return named_alike or users


class _Finder:
    """Remembers each folder that it has listed, since a shell pattern names thousands of files in one."""

    def __init__(self) -> None:
        self._folders: dict[tuple[Path, bool], _Neighbourhood] = {}

    def _around(self, path: Path, nested: bool) -> _Neighbourhood:
        if (path.parent, nested) not in self._folders:
            self._folders[path.parent, nested] = _Neighbourhood(path.parent, nested)
        return self._folders[path.parent, nested]

    def _named_file(self, path: Path) -> list[Source]:
        alone = FileSet(path.parent, [path.name])
        head = alone.head(path.name)
        kind = content_kind(head)
        reader = readers().get(kind or "")
        if reader and reader.gather:
            sources = self._around(path, reader.nested).of_metadata(path.name, reader.name)
        elif kind:
            sources = self._around(path, False).of_image(path.name) if kind == STACK else []
            sources = sources or [Source(kind, alone, path.name, "")]
        else:
            sources = []
        if not sources:
            raise InputError(why_unreadable(head))
        return [replace(source, title=str(path.with_name(source.main))) for source in sources]

    def find(self, path: Path) -> list[Source]:
        if path.is_file():
            return [replace(source, explicit=True, stray=False) for source in self._named_file(path)]
        if not path.is_dir():
            raise InputError("no such file or folder")
        sources, _ = list_products(FileSet(path, walk(path)), f"{path}/")
        if not sources:
            raise InputError(f"holds nothing that tfcloud reads ({what_is_read()})")
        return [replace(sources[0], explicit=True)] if len(sources) == 1 else sources


def as_paths(inputs: Inputs) -> list[Path]:
    """One path or many, as a list."""
    return [Path(path) for path in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]


def find_sources(inputs: Inputs, leave_out: Sequence[Path] = ()) -> tuple[list[Source], list[Failure]]:
    """Every product among the inputs, once.

    Args:
        inputs: Files and folders.
        leave_out: Labels and outputs, which are not searched if they lie inside an input.

    Returns:
        The sources, and a failure for each input that holds none.
    """
    finder, failures = _Finder(), []
    sources: dict[str, Source] = {}
    for path in as_paths(inputs):
        inner = [other.resolve() for other in leave_out if path.resolve() in other.resolve().parents]
        try:
            for source in finder.find(path):
                if not any(source.path.resolve().is_relative_to(other) for other in inner):
                    absolute = FileSet(source.files.root.absolute(), source.files.names)
                    sources.setdefault(source.identity, replace(source, files=absolute))
        except (InputError, OSError) as error:
            failures.append(Failure(str(path), explain(error)))
    return list(sources.values()), failures
