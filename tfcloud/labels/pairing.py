"""Opening each scene's labels, from wherever the recipe and `--labels` say that they are."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tfcloud.errors import LABEL_FILES, UNPAIRED, InputError, Unusable
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs
from tfcloud.inputs.products import file_kind
from tfcloud.labels.base import Labels, label_stamps
from tfcloud.labels.label_files import (
    SUFFIXES,
    VECTOR_SUFFIXES,
    LabelFiles,
    LabelsNearby,
    files_under,
    is_nameless_label,
)
from tfcloud.labels.quality import QualityLabels
from tfcloud.labels.rasters import MaskLabels
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import PathLike, digest, stamps
from tfcloud.runtime.progress import log
from tfcloud.scenes.scene import Scene


def _no_label_files(candidates: Sequence[Path], recipe: Recipe) -> str:
    if candidates and file_kind(candidates[0]) == "hdf":
        from tfcloud.readers.modis.granules import Granule

        return (
            f"{Granule(candidates[0]).description}, but recipe {recipe.name} takes mask rasters or polygons"
        )
    return f"holds no mask raster or polygon file ({', '.join(SUFFIXES)})"


class Pairing:
    """Finds the labels of any scene. Its `signature` changes when any of them does.

    Args:
        labels: A file or folder; without it, labels are sought among and beside the inputs.
        sources: All the inputs.
        recipe: Says what kind of labels they are, and what their values mean.
    """

    def __init__(self, labels: PathLike | None, sources: Sequence[Source], recipe: Recipe) -> None:
        self.recipe, self._granules = recipe, None
        self._files: LabelFiles | LabelsNearby
        self._offered: list[Path] = []
        path = None if labels is None else Path(labels)
        candidates = [] if path is None else files_under(path)
        if recipe.labels.source.startswith("mod"):
            from tfcloud.labels.modis import GranulesByTime

            among_inputs = [source.path for source in sources if source.kind in ("hdf", "archive")]
            self._granules = GranulesByTime(recipe, candidates if path else among_inputs, path)
            self._offered = self._granules.files
            self.signature = digest(stamps([*self._granules.files, *self._granules.archives]))
            return
        if path is None:
            self._files = nearby = LabelsNearby(sources)
            candidates = [file for source in sources for file in nearby.candidates(source)]
        elif recipe.labels.source == "files":
            self._files = LabelFiles(path, sources)
            self._offered = self._files.files
            if not self._offered:
                raise InputError(f"{path}: {_no_label_files(candidates, recipe)}")
            if self._files.predictions:
                log.warning(
                    "%s holds masks that tfcloud made; edited or not, they are taken as the truth", path
                )
        self.signature = digest(
            [label_stamps(file) for file in candidates if file.suffix.lower() in SUFFIXES]
        )

    def mod06_share(self) -> float:
        """Of the overpasses that have label granules, the share that has a MOD06."""
        return self._granules.mod06_share() if self._granules else 0

    def open(self, product: Source, scene: Scene, surface: bool = False) -> Labels:
        """The labels of the `scene` of a `product`; with `surface`, also the surface that a granule tells.

        Raises:
            Unusable: It has none.
            InputError: They can't be used.
        """
        if self._granules is not None:
            return self._granules.open(product, scene, surface)
        if self.recipe.labels.source == "qa":
            return QualityLabels(scene, self.recipe)
        path = self._files.find(product, scene)
        if path is None:
            raise Unusable(f"has no labels: no mask or polygon file is named like {scene.name}", UNPAIRED)
        if path.suffix.lower() in VECTOR_SUFFIXES:
            from tfcloud.labels.polygons import PolygonLabels

            return PolygonLabels(scene.grid, self.recipe, path)
        return MaskLabels(scene.grid, self.recipe, path)

    def report_unused(self, used: Iterable[Path]) -> None:
        """Warn of the label files that are not among those `used`."""
        if unused := sorted(set(self._offered) - set(used)):
            log.warning("labels without a scene (%d):%s", len(unused), "".join(f"\n  {p}" for p in unused))


def find_labelled(
    inputs: Inputs,
    labels: PathLike | None,
    recipe: Recipe,
    stack: StackOptions | None,
    threads: int | None,
    scheduler: str | None,
    leave_out: Sequence[PathLike] = (),
    spared: Sequence[str] = (),
) -> tuple[Batch, Pairing]:
    """Begin a command that takes scenes with labels. A scene without labels is skipped, even if named.

    Args:
        inputs, stack, threads, scheduler, leave_out, spared: As `Batch.find` takes them.
        labels, recipe: As `Pairing` takes them.
    """
    batch = Batch.find(
        inputs, stack, threads, scheduler, [labels, *leave_out], (UNPAIRED, LABEL_FILES, *spared)
    )
    batch.sources = [
        source for source in batch.sources if not is_nameless_label(source.main)
    ] or batch.sources
    return batch, Pairing(labels, batch.sources, recipe)
