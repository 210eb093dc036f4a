"""A model on disk: a folder with the Keras model, its compiled copy, and the card that describes them."""

import hashlib
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, model_validator

from tfcloud.classes import Roles, default_role
from tfcloud.errors import StoreError
from tfcloud.models.architectures import ARCHITECTURES
from tfcloud.models.zipped import folders_holding, unpacked
from tfcloud.recipes.schema import Backbone, Metres, Prediction, Split
from tfcloud.runtime.files import PathLike, digest, read_document

FORMAT_VERSION = 2
CARD, KERAS, GRAPH, WEIGHTS = "card.json", "model.keras", "compiled.xml", "compiled.bin"
FILES = (CARD, KERAS, GRAPH, WEIGHTS)
RUN_MODEL, RUN_PREVIOUS_MODEL = "model", ".previous-model"
BUNDLED = Path(str(files("tfcloud.saved_models")))
DEFAULT_MODEL = "general"
SUPERSEDED = BUNDLED / "superseded" / "0.1.0"  # the first `sparcs`, for the runs that began from it


class Card(BaseModel):
    """What a model takes and gives, and how it was made. docs/formats.md lists the fields."""

    format_version: int = FORMAT_VERSION
    name: str
    backbone: Backbone
    output_stride: int
    parameters: int
    bands: list[str]
    optional_bands: list[str]
    classes: list[str]
    cloud_classes: list[str]
    shadow_classes: list[str]
    pixel_sizes: list[Metres]
    tiling: Prediction
    calibrated: bool = True
    bfloat16: bool = False  # whether its masks were found to hold in that precision
    sensors: list[str] = []
    scenes: dict[Split, list[str]] = {}
    identities: dict[str, str] = {}  # the names of those scenes, by a hash that their copies share
    credits: str = ""
    recipe: dict[str, Any] = {}
    scores: dict[str, float] = {}
    history: list[dict[str, float]] = []
    sha256: dict[str, str] = {}
    first_compiled: str = ""  # the checksum of its first compiled weights, if it was compiled again since

    @model_validator(mode="before")
    @classmethod
    def _settle_roles_of_version_1(cls, card: Any) -> Any:
        """Version 1 named no shadow classes, and by default took a class such as `cloud_free` for cloud."""
        if "shadow_classes" in card:
            return card
        cloud = card["cloud_classes"]
        if not card.get("recipe", {}).get("cloud_classes"):
            cloud = [name for name in cloud if default_role(name) == "cloud"] or cloud
        shadow = [name for name in card["classes"] if name not in cloud and default_role(name) == "shadow"]
        return card | {"cloud_classes": cloud, "shadow_classes": shadow}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not set(self.cloud_classes) < set(self.classes) or not self.cloud_classes or not self.bands:
            raise ValueError("its bands or classes are inconsistent")
        return self

    @property
    def roles(self) -> Roles:
        """The classes by number, as clear, cloud and shadow."""
        return Roles.from_names(self.classes, self.cloud_classes, self.shadow_classes)

    @property
    def any_size(self) -> bool:
        """Whether its answer is the same on tiles of any size. Image pooling makes it depend on the tile."""
        return not ARCHITECTURES[self.backbone].image_pooling

    @property
    def needed_bands(self) -> list[str]:
        """The bands that a pixel must have."""
        return [band for band in self.bands if band not in self.optional_bands]

    def can_teach(self, bands: list[str], classes: list[str]) -> bool:
        """Whether its answers still mean something to a model with these bands and classes."""
        return set(self.needed_bands) <= set(bands) and set(self.cloud_classes) <= set(classes)

    @property
    def identity(self) -> str:
        """Changes whenever the model's masks can."""
        keys = {"bands", "optional_bands", "classes", "cloud_classes", "pixel_sizes"}
        tiling = {"tile": self.tiling.tile, "margin": self.tiling.margin}
        weights = self.first_compiled or self.sha256.get(WEIGHTS)
        return digest(self.model_dump(include=keys) | {"tiling": tiling}, weights)


def checksum(path: Path) -> str:
    """The SHA-256 of the file at `path`."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def find_model(model: PathLike | None) -> Path:
    """The folder or zip of a model, given as itself, a file in it, its run, or a bundled model's name."""
    if model is None:
        return BUNDLED / DEFAULT_MODEL
    path = Path(model)
    if path.is_file() and (folders_holding(path, [CARD]) or path.suffix.lower() == ".zip"):
        return path.absolute()
    folder = path.parent if path.is_file() else path
    for candidate in (folder, folder / RUN_MODEL, folder / RUN_PREVIOUS_MODEL):
        if (candidate / CARD).is_file():
            return candidate.absolute()
    bundled = sorted(card.parent.name for card in BUNDLED.glob(f"*/{CARD}"))
    if (name := str(model).lower()) in bundled:
        return BUNDLED / name
    names = ", ".join(bundled)
    raise StoreError(
        f"{model}: not a model (no {CARD}), a run that has saved one, or a bundled model ({names})"
    )


def model_file(folder: Path, name: str) -> Path:
    """The file `name` of the model in `folder`, which may be a zip."""
    return (unpacked(folder, FILES) if folder.is_file() else folder) / name


def read_card(folder: Path) -> Card:
    """The card of the model in `folder`."""
    return read_document(model_file(folder, CARD), Card, FORMAT_VERSION)


def verified(folder: Path, card: Card, name: str) -> Path:
    """The path of one of a model's files, if it is still what `fit` wrote."""
    path = model_file(folder, name)
    if not path.is_file() or checksum(path) != card.sha256.get(name):
        raise StoreError(f"{folder / name}: missing or damaged (it does not match the checksum in {CARD})")
    return path
