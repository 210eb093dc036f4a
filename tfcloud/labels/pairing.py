"""Which labels go with which scene: by file stem, or for MODIS by satellite and start time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from tfcloud.errors import UNPAIRED, InputError, Unusable
from tfcloud.inputs.products import file_kind
from tfcloud.labels import rasters
from tfcloud.labels.base import Labels
from tfcloud.labels.quality import QualityLabels
from tfcloud.readers.files import walk
from tfcloud.readers.source import LABEL_ENDING, Source, pairing_key, stem
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import PathLike, digest, stamps
from tfcloud.runtime.progress import log
from tfcloud.scenes.scene import Scene

VECTOR_SUFFIXES = (".geojson", ".json", ".gpkg", ".shp")
_POLYGONS_ONLY = (".geojson", ".gpkg", ".shp")
SUFFIXES = rasters.SUFFIXES + VECTOR_SUFFIXES


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    return [path.absolute()] if path.is_file() else [path.absolute() / name for name in walk(path)]


class FilesByStem:
    """Mask or polygon files. One polygon file serves every scene, and one mask a lone scene, by any name."""

    def __init__(self, path: Path, sources: Sequence[Source] = ()) -> None:
        own = {source.path.resolve() for source in sources if source.kind == "stack"}
        self.files = [f for f in _files(path) if f.suffix.lower() in SUFFIXES and f.resolve() not in own]
        self.single = path.is_file() and (len(sources) < 2 or path.suffix.lower() in VECTOR_SUFFIXES)
        self._namesakes = Counter(stem(source.main) for source in sources if source.kind == "stack")
        self._by_key = defaultdict(list)
        for file in self.files:
            if not stem(file.name).endswith("_photo"):
                for key in {stem(file.name), pairing_key(file.name)}:
                    self._by_key[key].append(file)

    def find(self, product: Source, scene: Scene) -> Path | None:
        if self.single:
            return self.files[0]
        keys = [scene.name.lower(), stem(product.main), pairing_key(product.main)]
        if product.kind in ("landsat", "sentinel2"):
            keys += [stem(product.title), stem(product.path.parent.name), product.path.parent.name.lower()]
        for key in keys:
            found = self._by_key.get(key, [])
            found = [file for file in found if stem(file.name) == key] or found
            if len(found) > 1 or self._namesakes[key] > 1:
                found = [file for file in found if file.parent.name == product.path.parent.name] or found
            if found and self._namesakes[key] > 1 and found[0].parent.name != product.path.parent.name:
                raise InputError(
                    f"shares its name with another scene, so {found[0]} could be the labels of either"
                )
            if len(found) > 1:
                raise InputError(f"both {found[0]} and {found[1]} could be its labels")
            if found:
                return found[0]
        return None


def _nearby(product: Source) -> list[Path]:
    """Labels that came with the scene, as in L8 Biome and SPARCS, or in `labels/` beside `images/`."""
    named = [
        name
        for name in product.files.names
        if name.lower().endswith(SUFFIXES)
        and name != product.main
        and (
            LABEL_ENDING.search(stem(name))
            or (name.lower().endswith(_POLYGONS_ONLY) and stem(name) == stem(product.main))
        )
    ]
    twins = [product.path.parent.parent / "labels" / f"{product.path.stem}{end}" for end in SUFFIXES]
    found = [*map(product.files.path, named), *(twins if product.path.parent.name == "images" else ())]
    return [path for path in found if path.is_file() and not is_prediction(path)]


def _beside(product: Source) -> Path | None:
    found = _nearby(product)
    if len(found) > 1:
        raise InputError(f"both {found[0].name} and {found[1].name} could be its labels; give --labels")
    return found[0] if found else None


def label_stamps(path: Path) -> list[tuple[str, int, int]]:
    """What changes when labels are edited. Those that were in an archive change with it."""
    parts = [path, Path(f"{path}-wal"), *(path.with_suffix(suffix) for suffix in (".dbf", ".prj", ".hdr"))]
    return stamps(parts)


def is_prediction(path: Path) -> bool:
    """Whether tfcloud made this mask."""
    with path.open("rb") as file:
        return b"TFCLOUD_MODEL" in file.read(16384)


class Pairing:
    def __init__(self, labels: PathLike | None, sources: Sequence[Source], recipe: Recipe) -> None:
        self.recipe = recipe
        self.files = self.granules = None
        path = None if labels is None else Path(labels)
        candidates = [] if path is None else _files(path)
        if recipe.labels.source.startswith("mod"):
            from tfcloud.labels.modis_pairing import GranulesByTime

            among_inputs = [source.path for source in sources if source.kind in ("hdf", "archive")]
            self.granules = GranulesByTime(recipe, candidates if path else among_inputs, path)
            self.signature = digest(stamps([*self.granules.files, *self.granules.archives]))
            return
        if path is not None and recipe.labels.source == "files":
            self.files = FilesByStem(path, sources)
            if not self.files.files:
                raise InputError(f"{path}: {_no_label_files(candidates, recipe)}")
        if path is None:
            candidates = [file for source in sources for file in _nearby(source)]
        elif self.files and any(map(is_prediction, self.files.files)):
            log.warning("%s holds masks that tfcloud made; they are taken as the truth", path)
        self.signature = digest(
            [label_stamps(file) for file in candidates if file.suffix.lower() in SUFFIXES]
        )

    def open(self, product: Source, scene: Scene) -> Labels:
        if self.granules is not None:
            return self.granules.open(product, scene)
        if self.recipe.labels.source == "qa":
            return QualityLabels(scene, self.recipe)
        path = self.files.find(product, scene) if self.files else _beside(product)
        if path is None:
            raise Unusable(f"has no labels: no mask or polygon file is named like {scene.name}", UNPAIRED)
        if path.suffix.lower() in VECTOR_SUFFIXES:
            from tfcloud.labels.polygons import PolygonLabels

            return PolygonLabels(scene.grid, self.recipe, path)
        return rasters.MaskLabels(scene.grid, self.recipe, path)

    def report_unused(self, used: Iterable[Path]) -> None:
        offered = self.granules.files if self.granules else self.files.files if self.files else []
        if unused := sorted(set(offered) - set(used)):
            log.warning("labels without a scene (%d):%s", len(unused), "".join(f"\n  {p}" for p in unused))


def _no_label_files(candidates: Sequence[Path], recipe: Recipe) -> str:
    for path in candidates[:1]:
        if file_kind(path) == "hdf":
            from tfcloud.readers.modis.granules import Granule

            return f"{Granule(path).description}, but recipe {recipe.name} takes mask rasters or polygons"
    return f"holds no mask raster or polygon file ({', '.join(SUFFIXES)})"
