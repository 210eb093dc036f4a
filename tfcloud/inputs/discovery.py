"""Finding the products in what the user names."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tfcloud.errors import Failure, InputError, RecipeError, explain
from tfcloud.inputs import links
from tfcloud.inputs.products import content_kind, list_products, what_is_read, why_unreadable
from tfcloud.readers import stac, urls
from tfcloud.readers.base import readers
from tfcloud.readers.cube_files import by_date
from tfcloud.readers.files import FileSet, hidden, walk
from tfcloud.readers.source import STACK, UNREADABLE, Source, metadata_prefix
from tfcloud.runtime.files import PathLike

Inputs = PathLike | Iterable[Any] | Any  # paths, URLs, and STAC items as pystac objects or dictionaries
Input = Path | str | Mapping[str, Any]  # text is a URL


class _Neighbourhood:
    """The products of one folder, by the names of their files."""

    def __init__(self, folder: Path, nested: bool) -> None:
        names = walk(folder) if nested else [path.name for path in folder.iterdir() if path.is_file()]
        sources, listing = list_products(FileSet(folder, [name for name in names if not hidden(name)]), "")
        self.parts = listing.taken
        self.users: dict[str, list[Source]] = defaultdict(list)
        for source in [*sources, *listing.spare]:
            for name in source.files.names:
                self.users[name].append(source)

    def of_image(self, name: str) -> list[Source]:
        """The source that an image is or belongs to. A band of a sound product is an error."""
        users = self.users[name]
        if own := [source for source in users if source.main == name or source.kind == UNREADABLE]:
            return own
        if users and users[0].name:  # a shell pattern names every one of a scene's band files
            return users[:1]
        if name in self.parts and users:
            raise InputError(f"is one band of a product; give its folder, or {users[0].main}")
        return []

    def of_metadata(self, name: str, kind: str) -> list[Source]:
        """The product that a metadata file describes, or the stacks that do."""
        users = [source for source in self.users[name] if kind in (source.kind, source.metadata_kind)]
        users += [source for source in self.users[name] if source.kind == UNREADABLE and source.main == name]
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
            sources = self._around(path, False).of_image(path.name) if path.suffix.lower() == ".jp2" else []
        if not sources:
            raise InputError(links.NO_ITEMS if kind == stac.KIND else why_unreadable(head))
        return [replace(source, title=str(path.parent / source.member)) for source in sources]

    def find(self, path: Path) -> list[Source]:
        if path.is_file():
            return [replace(s, explicit=not s.part, stray=False) for s in self._named_file(path)]
        if not path.is_dir():
            raise InputError("no such file or folder")
        sources, _ = list_products(FileSet(path, walk(path)), f"{path}/")
        if not sources:
            raise InputError(f"holds nothing that tfcloud reads ({what_is_read()})")
        return [replace(sources[0], explicit=True)] if len(sources) == 1 else sources


def as_inputs(inputs: Any) -> list[Input]:
    """One input or many, as a list. A search of pystac-client is run, and items become dictionaries."""
    if isinstance(inputs, str | os.PathLike):
        text = urls.from_gdal(os.fspath(inputs))
        return [text if urls.is_url(text) else Path(inputs)]
    if isinstance(inputs, dict):
        return [inputs]
    if hasattr(inputs, "items_as_dicts"):
        return [*links.from_search(inputs)]
    if hasattr(inputs, "links"):
        return [inputs.to_dict(transform_hrefs=False)]  # which would fetch its catalogue
    if not isinstance(inputs, Iterable) or hasattr(inputs, "coords"):
        raise RecipeError(
            f"an input is a path, a URL or a STAC item, not a {type(inputs).__name__}; for pixels in "
            "memory, see predict_array and predict_xarray"
        )
    return [one for given in inputs for one in as_inputs(given)]


def as_paths(inputs: Inputs) -> list[Path]:
    """One path or many, as a list. Raises `RecipeError` for any other input."""
    listed = as_inputs(inputs)
    paths = [path for path in listed if isinstance(path, Path)]
    if len(paths) < len(listed):
        raise RecipeError("only files and folders can be given here, not URLs or STAC items")
    return paths


def _title(given: Input) -> str:
    if isinstance(given, Mapping):
        return str(given.get("id", "the STAC items"))
    return urls.shown(given) if isinstance(given, str) else str(given)


def input_names(inputs: Sequence[Input]) -> list[object]:
    """What tells that a command was given the same `inputs` again, in any order and however signed."""
    paths = sorted(given.resolve() for given in inputs if isinstance(given, Path))
    others = (
        urls.unsigned(g) if isinstance(g, str) else _title(g) for g in inputs if not isinstance(g, Path)
    )
    return [*paths, *sorted(others)]


def _local(finder: _Finder, path: Path, leave_out: Sequence[Path]) -> Iterator[Source]:
    inner = [other.resolve() for other in leave_out if path.resolve() in other.resolve().parents]
    for source in finder.find(path):
        if not any(source.path.resolve().is_relative_to(other) for other in inner):
            yield from by_date(
                replace(source, files=FileSet(source.files.root.absolute(), source.files.names))
            )


def find_sources(inputs: Inputs, leave_out: Sequence[Path] = ()) -> tuple[list[Source], list[Failure]]:
    """Every product among the inputs, once.

    Args:
        inputs: Files, folders, URLs and STAC items.
        leave_out: Labels and outputs, which are not searched if they lie inside an input.

    Returns:
        The sources, and a failure for each input that holds none.
    """
    finder, failures, images = _Finder(), [], []
    sources: dict[str, Source] = {}
    for given in as_inputs(inputs):
        found: Iterable[Source | Failure] = ()
        try:
            if isinstance(given, Path):
                found = _local(finder, given, leave_out)
            elif not isinstance(given, str):
                found = links.in_memory(given)
            elif links.is_image(given):
                images.append(
                    urls.checked(given)
                )  # kept for last, since several may be the bands of one scene
            else:
                found = links.at_url(given)
            for one in found:
                if isinstance(one, Failure):
                    failures.append(one)
                else:
                    sources.setdefault(one.identity, one)
        except (InputError, OSError) as error:
            failures.append(Failure(_title(given), explain(error)))
    for source in links.images_at(images) if images else ():
        sources.setdefault(source.identity, source)
    return list(sources.values()), failures
