"""MOD35 and MOD06 as labels. They match Level 1B pixel for pixel, and pair by satellite and start time."""

import re
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.classes import CLASSES_IN_PARTIAL_LABELS, NO_DATA
from tfcloud.errors import UNPAIRED, InputError, RecipeError, Unusable, explain
from tfcloud.inputs.archives import open_archive
from tfcloud.inputs.products import content_kind, file_kind
from tfcloud.labels import infrared_phase
from tfcloud.labels.base import SURFACES, UNMAPPED, Labels, label_of, look_up
from tfcloud.labels.infrared_phase import INFRARED_TEST, PHASE_CLASSES
from tfcloud.readers.modis.granules import Granule
from tfcloud.readers.modis.level1b import ModisScene
from tfcloud.readers.source import Source
from tfcloud.recipes.schema import Meaning, Recipe
from tfcloud.runtime.files import stamps
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

Time = tuple[str, ...]  # satellite, date and time
_NOT_WORTH_UNPACKING = re.compile(r"M[OY]D0[23]")
_unpacking = threading.Lock()

CONFIDENCE = ("cloudy", "uncertain", "probably_clear", "confident_clear")
_MASK_MEANINGS: dict[str, Meaning] = dict(zip(CONFIDENCE, ("cloud", "cloud", "clear", "clear"), strict=True))
_PHASE_MEANINGS: dict[str, Meaning] = {
    "clear": "clear",
    "water": "water",
    "ice": "ice",
    "mixed": None,
    "undetermined": None,
}
# The two phase products use different codes: 2 is water in one and ice in the other.
PHASES = {
    "mod06-optical": (
        "Cloud_Phase_Optical_Properties",
        {1: "clear", 2: "water", 3: "ice", 4: "undetermined"},
    ),
    "mod06-infrared": (
        "Cloud_Phase_Infrared_1km",
        {0: "clear", 1: "water", 2: "ice", 3: "mixed", 6: "undetermined"},
    ),
}


def class_table(recipe: Recipe) -> np.ndarray:
    """The label that the `recipe` gives each stored byte."""
    if recipe.labels.source in PHASES:
        codes, meanings = PHASES[recipe.labels.source][1], _PHASE_MEANINGS
    else:  # bit 0 says that the mask was determined, and bits 1 and 2 how confident it is
        codes, meanings = {b: CONFIDENCE[b >> 1 & 3] for b in range(1, 256, 2)}, _MASK_MEANINGS
    if recipe.labels.source == INFRARED_TEST:
        if label_of(PHASE_CLASSES, recipe) in (UNMAPPED, NO_DATA) or not {*PHASE_CLASSES} <= {*recipe.cloud}:
            raise RecipeError(
                f"labels.source {INFRARED_TEST} needs water and ice in cloud_classes, and among the first "
                f"{CLASSES_IN_PARTIAL_LABELS} classes"
            )
        meanings = {key: PHASE_CLASSES if name == "cloud" else name for key, name in meanings.items()}
    if unknown := set(recipe.labels.values) - set(meanings):
        raise RecipeError(f"labels.values: {', '.join(sorted(unknown))} is not one of {', '.join(meanings)}")
    meanings = {**meanings, **recipe.labels.values}
    if lacking := {str(name) for name in meanings.values() if label_of(name, recipe) == UNMAPPED}:
        raise RecipeError(f"classes lacks {', '.join(sorted(lacking))}; map it with labels.values")
    table = np.full(256, NO_DATA, np.uint8)
    for code, meaning in codes.items():
        table[code] = label_of(meanings[meaning], recipe)
    return table


def _mask_byte(granule: Granule) -> np.ndarray:
    """The first byte of MOD35's mask, or of MOD06's copy of it."""
    if granule.product == "35_L2":
        return granule.read_planes("Cloud_Mask", [0])[0]
    return granule.read("Cloud_Mask_1km")[:, :, 0]


def _surfaces(granule: Granule) -> np.ndarray | None:
    """Bits 6 and 7 of the mask give the surface, and bit 5 is 0 on snow or ice. A subset may lack it."""
    if granule.arrays.keys().isdisjoint(("Cloud_Mask", "Cloud_Mask_1km")):
        return None
    byte, snow = np.arange(256), len(SURFACES) - 1
    table = np.select([byte & 1 == 0, byte & 32 == 0], [NO_DATA, snow], byte >> 6)
    return look_up(_mask_byte(granule).astype(np.uint8), table)


class GranuleLabels(Labels):
    """The labels in one granule.

    Args:
        recipe: Says which array to read, and what its values mean.
        path: The granule.
        grid: The scene's, if it must fit one.
        surface: Whether to read `surface` too.
    """

    def __init__(self, recipe: Recipe, path: Path, grid: Grid | None = None, surface: bool = False) -> None:
        try:
            granule, source = Granule(path), recipe.labels.source
            stored = granule.read(PHASES[source][0]) if source in PHASES else _mask_byte(granule)
            self.surface = _surfaces(granule) if surface else None
        except InputError as error:
            raise InputError(f"its labels, {path.name}: {error}") from error
        if grid and stored.shape != grid.box.shape:
            raise InputError(
                f"its labels, {path.name}, are on another grid: {stored.shape}, not {grid.box.shape}"
            )
        super().__init__(grid or Grid(*stored.shape), recipe, path)
        self.classes = class_table(recipe)[stored.astype(np.uint8)]

    def native(self, box: Box) -> np.ndarray:
        return self.classes[box.slices]


class InfraredTestLabels(GranuleLabels):
    """The cloud mask at `path`, whose "water or ice" is decided by the `scene`'s own bands where they can."""

    def __init__(self, recipe: Recipe, path: Path, scene: Scene, surface: bool = False) -> None:
        super().__init__(recipe, path, scene.grid, surface)
        self.scene, self.either = scene, label_of(PHASE_CLASSES, recipe)
        self.phases = np.full(256, self.either)
        self.phases[[infrared_phase.WATER, infrared_phase.ICE]] = [label_of(n, recipe) for n in PHASE_CLASSES]

    def native(self, box: Box) -> np.ndarray:
        mask, phases = super().native(box), infrared_phase.phase_in(self.scene, box)
        return np.where(mask == self.either, look_up(phases, self.phases), mask)


class _Index(NamedTuple):
    best: dict[Time, Path]
    others: list[str]  # what each other file is, or what is wrong with it
    mod06: frozenset[Time] = frozenset()  # the times that have one, preferred or not


def _index(paths: Iterable[Path], products: Sequence[str]) -> _Index:
    """For each time the preferred product; of two copies, the later name, which is the later processing."""
    found, others, mod06 = [], [], set()
    for path in paths:
        try:
            granule = Granule(path)
            if granule.product not in products:
                raise InputError(granule.description)
            preference = -products.index(granule.product), path.name
            time = granule.satellite, *granule.start
            found.append((preference, time, path))
            if granule.product == "06_L2":
                mod06.add(time)
        except (InputError, OSError) as error:
            others.append(f"{path.name} {explain(error)}")
    return _Index({time: path for _, time, path in sorted(found)}, others, frozenset(mod06))


@cache
def _index_archive(archive: Path, products: tuple[str, ...], _stamps: tuple[object, ...]) -> _Index:
    """Its paths are the members' names. Each process reads an archive once, until it changes."""
    try:
        with open_archive(archive) as tree:
            names = [name for name in tree.names if not _NOT_WORTH_UNPACKING.match(Path(name).name)]
            index = _index((tree.path(n) for n in names if content_kind(tree.head(n)) == "hdf"), products)
            return index._replace(best={t: path.relative_to(tree.root) for t, path in index.best.items()})
    except InputError as error:
        return _Index({}, [f"{archive.name}: {error}"])


class GranulesByTime:
    """Loose granules come first, then those packed with the scene. Only then are other archives opened.

    Args:
        recipe: Says which product to take.
        files: Where to look. Their names and folders don't matter.
        given: `--labels`, if the files came from there; then there must be labels among them.
    """

    def __init__(self, recipe: Recipe, files: Sequence[Path], given: Path | None) -> None:
        class_table(recipe)
        self.recipe = recipe
        # MOD06 carries a copy of MOD35's mask, which serves where MOD35 itself is absent.
        self.products = ("35_L2", "06_L2") if recipe.labels.source.startswith("mod35") else ("06_L2",)
        self.description = " or ".join(f"MOD{product}" for product in self.products)
        kinds = {path: file_kind(path) for path in files}
        self._loose = _index((path for path in files if kinds[path] == "hdf"), self.products)
        self.files = list(self._loose.best.values())
        self.archives = [p for p in files if kinds[p] == "archive" and not _NOT_WORTH_UNPACKING.match(p.name)]
        if given and not self.files and not any(self._inside(archive).best for archive in self.archives):
            others = [other for index in self._indexes() for other in index.others]
            found = "; ".join(list(dict.fromkeys(others))[:3]) or "it holds no MODIS file"
            raise InputError(
                f"{given}: recipe {recipe.name} takes its labels from {self.description}, but {found}"
            )

    def _inside(self, archive: Path) -> _Index:
        with _unpacking:
            return _index_archive(archive, self.products, tuple(stamps([archive])))

    def _indexes(self) -> list[_Index]:
        return [self._loose, *map(self._inside, self.archives)]

    def mod06_share(self) -> float:
        """Of the overpasses that have labels, the share that has a MOD06."""
        indexes = self._indexes()
        labelled = {time for index in indexes for time in index.best}
        return len({time for index in indexes for time in index.mod06}) / max(1, len(labelled))

    def _labels(self, path: Path, scene: Scene, surface: bool) -> Labels:
        if self.recipe.labels.source == INFRARED_TEST:
            return InfraredTestLabels(self.recipe, path, scene, surface)
        return GranuleLabels(self.recipe, path, scene.grid, surface)

    def _from_archives(self, time: Time, scene: Scene, surface: bool) -> Labels | None:
        indexes = {archive: self._inside(archive).best for archive in self.archives}
        packed = [(archive, members[time]) for archive, members in indexes.items() if time in members]
        if not packed:
            return None
        archive, member = max(packed, key=lambda found: found[1].name)
        with open_archive(archive) as tree:
            labels = self._labels(tree.path(member.as_posix()), scene, surface)
        labels.path = archive
        return labels

    def open(self, product: Source, scene: Scene, surface: bool) -> Labels:
        """As `Pairing.open`."""
        if not isinstance(scene, ModisScene):
            raise InputError(f"is not a MODIS granule, so it can't be labelled by {self.description}")
        time = scene.satellite, *scene.granule.start
        neighbours = map(product.files.path, product.packed_with)
        if path := self._loose.best.get(time) or _index(neighbours, self.products).best.get(time):
            return self._labels(path, scene, surface)
        if labels := self._from_archives(time, scene, surface):
            return labels
        raise Unusable(f"has no labels: no {self.description} of {' '.join(time)} was found", UNPAIRED)
