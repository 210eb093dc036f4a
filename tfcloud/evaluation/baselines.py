"""Other maskers' answers, to be scored on the same pixels as the model's."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from tfcloud.errors import InputError, RecipeError
from tfcloud.labels import infrared_phase
from tfcloud.labels.base import Labels
from tfcloud.labels.infrared_phase import INFRARED_TEST
from tfcloud.labels.label_files import LabelFiles
from tfcloud.labels.quality import QualityLabels
from tfcloud.labels.rasters import OWN_VALUES, MaskLabels
from tfcloud.outputs.provenance import is_prediction, read_provenance
from tfcloud.readers.source import Source
from tfcloud.recipes.loading import parse_yaml, validate
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import PathLike, digest, stamps
from tfcloud.scenes.scene import Scene

Values = str | Mapping[int, str | None] | None
CONVENTIONS: dict[str, Any] = {
    "tfcloud": OWN_VALUES,
    "fmask": {0: None, 1: "clear", 2: "cloud", 3: "shadow", 4: "clear", 5: "clear"},  # python-fmask's
}


def _has_default_classes(path: Path) -> bool:
    """Whether tfcloud made this mask, with a model whose values mean what the bundled models' do."""
    found = read_provenance(path, pixels=False) if is_prediction(path) else None
    return found is not None and all(OWN_VALUES.get(str(n)) == name for n, name in enumerate(found.classes))


class Baselines:
    """Folders of masks; and a Landsat QA band or a granule's infrared test, unless it is the labels.

    Args:
        folders: Each holds one masker's masks.
        values: What their values mean: a key of `CONVENTIONS`, or a mapping, which may be given as YAML.
        labels: The recipe of the labels.
        sources: All the inputs.
    """

    def __init__(
        self, folders: Sequence[PathLike], values: Values, labels: Recipe, sources: Sequence[Source]
    ) -> None:
        self.quality = labels.labels.source != "qa"
        self.infrared_test = labels.labels.source != INFRARED_TEST
        self.folders = {str(folder): LabelFiles(Path(folder), sources) for folder in folders}
        for title, files in self.folders.items():
            if not files.files:
                raise InputError(f"{title}: holds no masks")
            if values is None and not all(map(_has_default_classes, files.files)):
                raise RecipeError(
                    f"say what the values in {title} mean with --baseline-values, such as fmask"
                )
        if values is None or isinstance(values, str):
            text = values or "tfcloud"
            values = CONVENTIONS.get(text.lower()) or parse_yaml(text, "--baseline-values")
        content = {
            "name": "--baseline-values",
            "bands": labels.bands,
            "classes": ["clear", "cloud", "shadow"],
        }
        self.recipe = validate(Recipe, content | {"labels": {"values": values}}, "--baseline-values")

    @property
    def signature(self) -> str:
        return digest([stamps(files.files) for files in self.folders.values()], self.recipe.labels.values)

    def has_infrared_test(self, scene: Scene) -> bool:
        """Whether the test of cloud phase is a baseline for this `scene`."""
        return self.infrared_test and scene.swath_like and infrared_phase.has_bands(scene)

    def open(self, product: Source, scene: Scene, stack: ExitStack) -> dict[str, Labels]:
        """The answers for the `scene` of a `product`, by title. The `stack` closes them."""
        found: dict[str, Labels] = {}
        if self.quality and scene.sensor == "landsat":
            with suppress(InputError):
                band = QualityLabels(scene, self.recipe)
                found[band.title] = band
        for title, files in self.folders.items():
            if path := files.find(product, scene):
                found[title] = stack.enter_context(closing(MaskLabels(scene.grid, self.recipe, path)))
        return found
