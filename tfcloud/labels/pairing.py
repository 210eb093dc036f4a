"""Which labels go with which scene: by file stem, or for MODIS by satellite and start time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from tfcloud.config import Recipe
from tfcloud.errors import InputError, Unusable
from tfcloud.files import PathLike, digest, stamps
from tfcloud.labels import masks
from tfcloud.labels.base import Labels
from tfcloud.labels.quality import QualityLabels
from tfcloud.progress import log
from tfcloud.scenes.discovery import LABEL_ENDING, Source, content_kind, pairing_key, stem
from tfcloud.scenes.jobs import UNPAIRED
from tfcloud.scenes.scene import Scene
from tfcloud.scenes.trees import Tree, walk

VECTOR_SUFFIXES = (".geojson", ".json", ".gpkg", ".shp")
SUFFIXES = masks.SUFFIXES + VECTOR_SUFFIXES


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    return [path.absolute()] if path.is_file() else [path.absolute() / name for name in walk(path)]


class FilesByStem:
    """Mask or polygon files. One file, named by itself, goes with any scene."""

    def __init__(self, path: Path, images: Iterable[Path] = ()) -> None:
        own = {image.resolve() for image in images}
        self.files = [f for f in _files(path) if f.suffix.lower() in SUFFIXES and f.resolve() not in own]
        self.single = path.is_file()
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
            if len(found) > 1:
                found = [file for file in found if file.parent.name == product.path.parent.name] or found
            if len(found) > 1:
                raise InputError(f"both {found[0]} and {found[1]} could be its labels")
            if found:
                return found[0]
        return None


def _beside(product: Source) -> Path | None:
    """Labels that came with the scene, as in L8 Biome and SPARCS, or in `labels/` beside `images/`."""
    named = [n for n in product.tree.names if n.lower().endswith(SUFFIXES) and LABEL_ENDING.search(stem(n))]
    for name in sorted(named, key=lambda name: (stem(name).endswith("_mask"), name)):
        if name != product.main and not is_prediction(product.tree.path(name)):
            return product.tree.path(name)
    twins = (product.path.parent.parent / "labels" / f"{product.path.stem}{end}" for end in SUFFIXES)
    return next((twin for twin in twins if product.path.parent.name == "images" and twin.is_file()), None)


def is_prediction(path: Path) -> bool:
    """A mask of tfcloud's own is never taken for the truth unless the user names it."""
    with path.open("rb") as file:
        return b"TFCLOUD_MODEL" in file.read(16384)


class Pairing:
    def __init__(self, labels: PathLike | None, sources: Sequence[Source], recipe: Recipe) -> None:
        self.recipe = recipe
        self.files = self.granules = None
        path = None if labels is None else Path(labels)
        candidates = [] if path is None else _files(path)
        if recipe.labels.source.startswith("mod"):
            from tfcloud.labels.modis import GranulesByTime

            granules = [source.path for source in sources if source.kind == "hdf"]
            self.granules = GranulesByTime(recipe, path, candidates, granules)
        elif path is not None and recipe.labels.source == "files":
            self.files = FilesByStem(path, (source.path for source in sources if source.kind == "stack"))
            if not self.files.files:
                raise InputError(f"{path}: {_no_label_files(candidates, recipe)}")
        self.signature = digest(
            stamps(f for f in candidates if f.suffix.lower() in (*SUFFIXES, ".hdf", ".nc"))
        )

    def open(self, product: Source, scene: Scene) -> Labels:
        if self.granules is not None:
            return self.granules.open(scene, [product.tree.path(name) for name in product.packed_with])
        if self.recipe.labels.source == "qa":
            return QualityLabels(scene, self.recipe)
        path = self.files.find(product, scene) if self.files else _beside(product)
        if path is None:
            raise Unusable(f"has no labels: no mask or polygon file is named like {scene.name}", UNPAIRED)
        if path.suffix.lower() in VECTOR_SUFFIXES:
            from tfcloud.labels.polygons import PolygonLabels

            return PolygonLabels(scene.grid, self.recipe, path)
        return masks.MaskLabels(scene.grid, self.recipe, path)

    def report_unused(self, used: Iterable[Path]) -> None:
        offered = self.granules.files if self.granules else self.files.files if self.files else []
        if unused := sorted(set(offered) - set(used)):
            log.warning("labels without a scene (%d):%s", len(unused), "".join(f"\n  {p}" for p in unused))


def _no_label_files(candidates: Sequence[Path], recipe: Recipe) -> str:
    for path in candidates[:1]:
        if content_kind(Tree(path.parent, []).head(path.name)) == "hdf":
            from tfcloud.scenes.granules import Granule

            return f"{Granule(path).description}, but recipe {recipe.name} takes mask rasters or polygons"
    return f"holds no mask raster or polygon file ({', '.join(SUFFIXES)})"
