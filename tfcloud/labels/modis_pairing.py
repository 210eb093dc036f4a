"""Label granules by satellite and start time, from their metadata: names and folders don't matter."""

import re
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tfcloud.errors import UNPAIRED, InputError, Unusable, explain
from tfcloud.inputs.archives import open_archive
from tfcloud.inputs.products import content_kind, file_kind
from tfcloud.labels.base import Labels
from tfcloud.labels.modis import GranuleLabels, class_table
from tfcloud.readers.modis.granules import Granule
from tfcloud.readers.modis.level1b import ModisScene
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import stamps
from tfcloud.scenes.scene import Scene

Time = tuple[str, ...]  # satellite, date and time
_NOT_WORTH_UNPACKING = re.compile(r"M[OY]D0[23]")
_unpacking = threading.Lock()


class _Index(NamedTuple):
    best: dict[Time, Path]
    others: list[str]  # what each other file is, or what is wrong with it


def _index(paths: Iterable[Path], products: Sequence[str]) -> _Index:
    """For each time the preferred product; of two copies, the later name, which is the later processing."""
    found, others = [], []
    for path in paths:
        try:
            granule = Granule(path)
            if granule.product not in products:
                raise InputError(granule.description)
            found.append(
                (-products.index(granule.product), path.name, (granule.satellite, *granule.start), path)
            )
        except (InputError, OSError) as error:
            others.append(f"{path.name} {explain(error)}")
    return _Index({time: path for *_, time, path in sorted(found, key=lambda item: item[:2])}, others)


@cache
def _index_archive(archive: Path, products: tuple[str, ...], _stamps: tuple[object, ...]) -> _Index:
    """Its paths are the members' names. Each process reads an archive once, until it changes."""
    try:
        with open_archive(archive) as tree:
            names = [name for name in tree.names if not _NOT_WORTH_UNPACKING.match(Path(name).name)]
            best, others = _index(
                (tree.path(n) for n in names if content_kind(tree.head(n)) == "hdf"), products
            )
            return _Index({time: path.relative_to(tree.root) for time, path in best.items()}, others)
    except InputError as error:
        return _Index({}, [f"{archive.name}: {error}"])


class GranulesByTime:
    """Loose granules come first, then those packed with the scene. Only then are other archives opened."""

    def __init__(self, recipe: Recipe, files: Sequence[Path], given: Path | None) -> None:
        class_table(recipe)
        self.recipe = recipe
        # MOD06 carries a copy of MOD35's mask, which serves where MOD35 itself is absent.
        self.products = ("35_L2", "06_L2") if recipe.labels.source == "mod35" else ("06_L2",)
        self.wanted = " or ".join(f"MOD{product}" for product in self.products)
        kinds = {path: file_kind(path) for path in files}
        self._loose, others = _index((path for path in files if kinds[path] == "hdf"), self.products)
        self.files = list(self._loose.values())
        self.archives = [p for p in files if kinds[p] == "archive" and not _NOT_WORTH_UNPACKING.match(p.name)]
        if given and not self.files and not any(self._inside(archive).best for archive in self.archives):
            others += [other for archive in self.archives for other in self._inside(archive).others]
            found = "; ".join(list(dict.fromkeys(others))[:3]) or "it holds no MODIS file"
            raise InputError(
                f"{given}: recipe {recipe.name} takes its labels from {self.wanted}, but {found}"
            )

    def _inside(self, archive: Path) -> _Index:
        with _unpacking:
            return _index_archive(archive, self.products, tuple(stamps([archive])))

    def _from_archives(self, time: Time, scene: Scene) -> Labels | None:
        packed = [(a, member) for a in self.archives if (member := self._inside(a).best.get(time))]
        if not packed:
            return None
        archive, member = max(packed, key=lambda found: found[1].name)
        with open_archive(archive) as tree:
            labels = GranuleLabels(self.recipe, tree.path(member.as_posix()), scene.grid)
        labels.path = archive
        return labels

    def open(self, product: Source, scene: Scene) -> Labels:
        if not isinstance(scene, ModisScene):
            raise InputError(f"is not a MODIS granule, so it can't be labelled by {self.wanted}")
        time = scene.satellite, *scene.granule.start
        neighbours = map(product.files.path, product.packed_with)
        if path := self._loose.get(time) or _index(neighbours, self.products).best.get(time):
            return GranuleLabels(self.recipe, path, scene.grid)
        if labels := self._from_archives(time, scene):
            return labels
        raise Unusable(f"has no labels: no {self.wanted} of {' '.join(time)} was found", UNPAIRED)
