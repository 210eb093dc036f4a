"""Which mask or polygon file goes with which scene: by name, by folder, or by a mask's own record."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from tfcloud.errors import InputError
from tfcloud.inputs.identity import FOLDER_LEVELS, folders_of, possible_names
from tfcloud.outputs.folder import input_ids
from tfcloud.outputs.provenance import PROBABILITIES, QUICKLOOK, is_prediction, read_provenance
from tfcloud.readers.files import walk
from tfcloud.readers.source import LABEL_ENDING, STACK, VRT, Source, pairing_key, stem
from tfcloud.scenes.scene import Scene

RASTER_SUFFIXES = (".tif", ".tiff", ".png", ".img", ".jp2")
VECTOR_SUFFIXES = (".geojson", ".json", ".gpkg", ".shp")
SUFFIXES = RASTER_SUFFIXES + VECTOR_SUFFIXES
_POLYGONS_ONLY = (".geojson", ".gpkg", ".shp")
_NAMELESS = re.compile(r"(cloud[_-]?)?(masks?|labels?)|gt|(ground[_-]?)?truth")  # it names no scene
_ROLE_FOLDER = re.compile(rf"images?|imagery|imgs?|{_NAMELESS.pattern}")
_MOVED_ASIDE = re.compile(r"-edited-[0-9a-f]{8}(?=_mask$)")  # as releases up to 0.2.0 renamed an edited mask
_ANY_NAME = ""
Place = tuple[str, ...]


def files_under(path: Path) -> list[Path]:
    """The file at `path`, or all the files in that folder."""
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    return [path.absolute()] if path.is_file() else [path.absolute() / name for name in walk(path)]


def is_nameless_label(name: str) -> bool:
    """Whether a file's `name`, such as `mask.tif`, says only that it holds its folder's labels."""
    return name.lower().endswith(SUFFIXES) and bool(_NAMELESS.fullmatch(stem(name)))


def _places(folders: Sequence[str]) -> list[Place]:
    """No folder, the innermost, the innermost two, and so on; not counting those like `images`."""
    telling = tuple(name.lower() for name in folders if not _ROLE_FOLDER.fullmatch(name.lower()))
    return [telling[len(telling) - level :] for level in range(min(len(telling), FOLDER_LEVELS) + 1)]


def _is_correction(path: Path) -> bool:
    """Whether the user is known to have edited this mask of tfcloud's."""
    found = read_provenance(path)
    return bool(_MOVED_ASIDE.search(path.stem) or (found and found.edited and not found.is_of_old_release))


def _the_one(found: Sequence[Path]) -> Path | None:
    """A correction counts before the model's own output."""
    if len(found) > 1:
        found = [path for path in found if not is_prediction(path) or _is_correction(path)] or found
    if len(found) > 1:
        raise InputError(f"both {found[0]} and {found[1]} could be its labels; remove one, or give --labels")
    return found[0] if found else None


class LabelFiles:
    """The files of `--labels`. One polygon file serves every scene, and one mask a lone scene, by any name.

    Args:
        path: A file or folder.
        sources: All the inputs, so that a name which several of them have is not trusted.
    """

    def __init__(self, path: Path, sources: Sequence[Source] = ()) -> None:
        images = {source.path.resolve() for source in sources if source.kind == STACK}
        self.files = [
            file
            for file in files_under(path)
            if file.suffix.lower() in SUFFIXES
            and not file.name.endswith((PROBABILITIES, QUICKLOOK))
            and file.resolve() not in images
        ]
        self._single = path.is_file() and (len(sources) < 2 or path.suffix.lower() in VECTOR_SUFFIXES)
        self._scenes = Counter(
            (key, place)
            for source in sources
            for key in (source.stem if source.name or source.kind in (STACK, VRT) else None, _ANY_NAME)
            for place in _places(folders_of(source))
        )
        self._by_name: dict[tuple[str, Place], list[Path]] = defaultdict(list)
        self._by_input: dict[str, list[Path]] = defaultdict(list)  # tfcloud's masks, by their own record
        self.predictions = set(filter(is_prediction, self.files))
        for file in self.files:
            name = _MOVED_ASIDE.sub("", stem(file.name)) + file.suffix
            keys = {_ANY_NAME} if is_nameless_label(name) else {stem(name), pairing_key(name)}
            for key in () if stem(name).endswith("_photo") else keys:
                for place in _places(file.parent.parts[1:]):
                    self._by_name[key, place].append(file)
            if file in self.predictions and (found := read_provenance(file, pixels=False)):
                for input_id in found.input_ids:
                    self._by_input[input_id].append(file)
        self._mask_folders = {file.parent for file in self.predictions}

    def _named(self, key: str, places: list[Place]) -> list[Path]:
        """The files of this name that share most folders with the scene, if those tell it from others."""
        shared = [place for place in places if (key, place) in self._by_name]
        if not shared or self._scenes[key, shared[-1]] > 1:
            return []
        found = self._by_name[key, shared[-1]]
        if key == _ANY_NAME and not shared[-1] and len(found) > 1:
            return []
        return [file for file in found if stem(file.name) == key] or found

    def _keys(self, product: Source, scene: Scene, places: list[Place]) -> list[str]:
        keys = [name.lower() for name in reversed(possible_names(product, scene))]
        if not product.name:  # else its main file is only one band, or holds other scenes too
            keys += [stem(product.main), pairing_key(product.main)]
        if product.kind not in (STACK, VRT) and not product.name:
            keys += [stem(product.title), stem(product.path.parent.name), product.path.parent.name.lower()]
        for folder in places[1] if len(places) > 1 else ():
            if self._scenes[_ANY_NAME, (folder,)] < 2 and not self._scenes[folder, ()]:
                keys.append(folder)  # it is alone there, and no other scene has that name
        return [*keys, _ANY_NAME]

    def find(self, product: Source, scene: Scene) -> Path | None:
        """The labels of the `scene` of a `product`, if it has any.

        Raises:
            InputError: Two files could be its labels, or one could be another scene's.
        """
        if self._single:
            return self.files[0]
        places = _places(folders_of(product))
        keys = self._keys(product, scene, places)
        named = next(filter(None, (self._named(key, places) for key in keys)), [])
        ids = {one for folder in self._mask_folders for one in input_ids(product, folder)}
        made_from_it = {file for one in ids for file in self._by_input.get(one, ())}
        if made_from_it:
            named = sorted(made_from_it.union(set(named) - self.predictions))
        for key in () if named else keys[:-1]:
            if others := [f for f in self._by_name.get((key, ()), [])[:1] if f not in self.predictions]:
                raise InputError(
                    f"shares its name with another scene, so {others[0]} could be the labels of either"
                )
        return _the_one(named)


class LabelsNearby:
    """Labels that came with their scene, for when there is no `--labels`.

    Args:
        sources: All the inputs, to tell which have a folder to themselves.
    """

    def __init__(self, sources: Sequence[Source]) -> None:
        self._scenes_in = Counter(source.path.parent for source in sources)

    def candidates(self, product: Source) -> list[Path]:
        """What lies beside a `product` and is named for it, or in `labels/` beside its `images/`.

        Failing that, the `mask.tif` or the like of a folder that holds no other scene.
        """
        folder, own = product.path.parent, product.stem
        found = [
            product.files.path(name)
            for name in product.files.names
            if name != product.main
            and name.lower().endswith(SUFFIXES)
            and (
                LABEL_ENDING.search(stem(name))
                or (name.lower().endswith(_POLYGONS_ONLY) and stem(name) == own)
            )
        ]
        if folder.name == "images":
            found += [
                folder.with_name("labels") / f"{product.name or product.path.stem}{suffix}"
                for suffix in SUFFIXES
            ]
        found = [
            path for path in found if path.is_file() and (not is_prediction(path) or _is_correction(path))
        ]
        if not found and self._scenes_in[folder] == 1 and folder.is_dir():
            return sorted(path for path in folder.iterdir() if is_nameless_label(path.name))
        return found

    def find(self, product: Source, _scene: Scene) -> Path | None:
        """The labels of a `product`, if it has any."""
        return _the_one(self.candidates(product))
