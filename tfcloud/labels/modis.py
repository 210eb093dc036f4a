"""MOD35 and MOD06 as labels. They share Level 1B's grid, so they match it pixel for pixel."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from tfcloud.bands import NO_DATA
from tfcloud.config import Recipe
from tfcloud.errors import UNPAIRED, InputError, RecipeError, Unusable
from tfcloud.labels.base import Labels
from tfcloud.scenes.granules import Granule
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.modis import ModisScene
from tfcloud.scenes.scene import Scene
from tfcloud.scenes.sorting import content_kind
from tfcloud.scenes.trees import Tree
from tfcloud.tiling import Box

CONFIDENCE = ("cloudy", "uncertain", "probably_clear", "confident_clear")
_MASK_MEANINGS: dict[str, str | None] = dict(
    zip(CONFIDENCE, ("cloud", "cloud", "clear", "clear"), strict=True)
)
_PHASE_MEANINGS = {"clear": "clear", "water": "water", "ice": "ice", "mixed": None, "undetermined": None}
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


def _table(recipe: Recipe) -> np.ndarray:
    """The class of each stored byte."""
    if recipe.labels.source in PHASES:
        codes, meanings = PHASES[recipe.labels.source][1], _PHASE_MEANINGS
    else:  # bit 0 says that the mask was determined, and bits 1 and 2 how confident it is
        codes, meanings = {b: CONFIDENCE[b >> 1 & 3] for b in range(1, 256, 2)}, _MASK_MEANINGS
    if unknown := set(recipe.labels.values) - set(meanings):
        raise RecipeError(f"labels.values: {', '.join(sorted(unknown))} is not one of {', '.join(meanings)}")
    meanings = {**meanings, **recipe.labels.values}
    if lacking := set(meanings.values()) - {None, *recipe.classes}:
        raise RecipeError(f"classes lacks {', '.join(sorted(map(str, lacking)))}; map it with labels.values")
    table = np.full(256, NO_DATA, np.uint8)
    for code, meaning in codes.items():
        if (name := meanings[meaning]) is not None:
            table[code] = recipe.classes.index(name)
    return table


class GranuleLabels(Labels):
    def __init__(self, recipe: Recipe, path: Path, grid: Grid | None = None) -> None:
        try:
            granule = Granule(path)
            if recipe.labels.source in PHASES:
                stored = granule.read(PHASES[recipe.labels.source][0])
            elif granule.product == "35_L2":
                stored = granule.read_planes("Cloud_Mask", [0])[0]
            else:
                stored = granule.read("Cloud_Mask_1km")[:, :, 0]
        except InputError as error:
            raise InputError(f"its labels, {path.name}: {error}") from error
        if grid and stored.shape != grid.box.shape:
            raise InputError(
                f"its labels, {path.name}, are on another grid: {stored.shape}, not {grid.box.shape}"
            )
        super().__init__(grid or Grid(*stored.shape), recipe, path)
        self.classes = _table(recipe)[stored.astype(np.uint8)]

    def native(self, box: Box) -> np.ndarray:
        return self.classes[box.slices]


def _granules(paths: Iterable[Path]) -> Iterable[Granule | str]:
    """Each HDF file, or what is wrong with it."""
    for path in paths:
        if content_kind(Tree(path.parent, []).head(path.name)) == "hdf":
            try:
                yield Granule(path)
            except InputError as error:
                yield f"{path.name} {error}"


class GranulesByTime:
    """Label granules by satellite and start time, from their metadata: names and folders don't matter."""

    def __init__(
        self, recipe: Recipe, given: Path | None, files: Sequence[Path], inputs: Sequence[Path]
    ) -> None:
        _table(recipe)
        self.recipe = recipe
        # MOD06 carries a copy of MOD35's mask, which serves where MOD35 itself is absent.
        self.products = ("35_L2", "06_L2") if recipe.labels.source == "mod35" else ("06_L2",)
        self._found: dict[tuple[str, ...], list[tuple[int, Path]]] = defaultdict(list)
        others = self._add(files if given else inputs)
        if given and not self._found:
            found = "; ".join(list(dict.fromkeys(others))[:3]) or "it holds no MODIS file"
            raise InputError(
                f"{given}: recipe {recipe.name} takes its labels from {self.wanted}, but {found}"
            )
        self.files = [self._best(key) for key in self._found]

    def _add(self, paths: Iterable[Path]) -> list[str]:
        others = []
        for granule in _granules(paths):
            if isinstance(granule, str):
                others.append(granule)
            elif granule.product not in self.products:
                others.append(f"{granule.path.name} {granule.description}")
            else:
                try:
                    key = granule.satellite, *granule.start
                    self._found[key].append((-self.products.index(granule.product), granule.path))
                except InputError as error:
                    others.append(f"{granule.path.name} {error}")
        return others

    @property
    def wanted(self) -> str:
        return " or ".join(f"MOD{product}" for product in self.products)

    def _best(self, key: tuple[str, ...]) -> Path:
        """The preferred product; of two copies, the later name, which is the later processing."""
        return max(self._found[key], key=lambda found: (found[0], found[1].name))[1]

    def open(self, scene: Scene, neighbours: Sequence[Path]) -> Labels:
        """`neighbours` are the files that were unpacked with the scene."""
        if not isinstance(scene, ModisScene):
            raise InputError(f"is not a MODIS granule, so it can't be labelled by {self.wanted}")
        key = scene.satellite, *scene.granule.start
        if key in self._found:
            return GranuleLabels(self.recipe, self._best(key), scene.grid)
        if neighbours:
            return GranulesByTime(self.recipe, None, [], neighbours).open(scene, [])
        raise Unusable(f"has no labels: no {self.wanted} of {' '.join(key)} was found", UNPAIRED)
