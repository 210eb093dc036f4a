"""What a recipe can say. docs/configuration.md explains each key."""

import os
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from tfcloud import limits
from tfcloud.bands import KNOWN, MODIS, THERMAL, common_name
from tfcloud.classes import CLASSES_IN_PARTIAL_LABELS, Roles, default_role

Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(gt=0, le=1e6)]
Count = Annotated[int, Field(ge=1, le=10**9)]
Side = Annotated[int, Field(ge=32, le=4096, multiple_of=16)]
Metres = Annotated[float, Field(gt=0, le=1e6)]
Meaning = str | list[str] | None  # of a stored label value: a class, one of several, or no label
Backbone = Literal["xception65", "compact", "multisensor"]
Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = ("train", "validation", "test")


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class LabelSettings(Section):
    source: Literal[
        "files", "qa", "mod35", "mod35-infrared", "mod06-mask", "mod06-optical", "mod06-infrared"
    ] = "files"
    values: dict[str, Meaning] = {}
    field: str = "class"
    background: str | None = None
    teacher: str | None = None
    teacher_confidence: Annotated[float, Field(ge=0.5, le=1)] = 0.9


class Splitting(Section):
    test: Annotated[float, Field(ge=0, lt=1)] = 0
    test_limit: Count | None = None
    validation: Annotated[float, Field(ge=0, lt=1)] = 0.25
    scenes: dict[Split, list[str]] = {}


class Tiling(Section):
    size: Side = 256
    overlap: Annotated[int, Field(ge=0, multiple_of=2)] = 0
    count: Count | None = None
    count_per_group: Count | None = None
    pixel_sizes: Annotated[list[Metres], Field(max_length=16)] = []
    bbox: tuple[float, float, float, float] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.overlap > self.size - 16:
            raise ValueError("overlap must be at least 16 less than size")
        if self.bbox and not (
            -90 <= self.bbox[1] < self.bbox[3] <= 90 and max(map(abs, self.bbox[::2])) <= 180
        ):
            raise ValueError("bbox is west, south, east, north in degrees")
        return self


class Augmentation(Section):
    gamma: Share = 0.1
    rotation: Literal["any", "quarter", "none"] = "any"
    mean_filter: Share = 0.15
    noise: Share = 0.003
    noise_kelvin: Annotated[float, Field(ge=0)] = 0.2
    flips: bool = True
    mirror_padding: bool = False
    upright: Share = 0
    zoom: Share = 0
    slant_view: Share = 0
    gain: Share = 0
    kelvin_shift: Annotated[float, Field(ge=0, le=100)] = 0
    atmosphere: Share = 0
    synthetic_cloud: Share = 0
    fog: Share = 0
    ice_cloud: Share = 0
    synthetic_ground: Share = 0
    hills: Share = 0
    bare_ground: Share = 0
    other_ground: Share = 0
    clipping: Share = 0
    band_dropout: Share = 0
    band_sets: list[list[str]] = []
    gaps: Share = 0
    phase_tests: bool = False


class NetworkSettings(Section):
    backbone: Backbone = "xception65"
    output_stride: Literal[8, 16] = 16
    pretrained: str | None = None

    @field_validator("pretrained", mode="before")
    @classmethod
    def _as_text(cls, path: Any) -> Any:
        return os.fspath(path) if isinstance(path, os.PathLike) else path

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.pretrained and self.backbone != "xception65":
            raise ValueError("pretrained weights are for xception65")
        return self


class Training(Section):
    epochs: Count = 100
    steps_per_epoch: Count | None = None
    batch_size: Annotated[int, Field(ge=2, le=4096)] = 6
    crop: Side | None = None
    learning_rate: Annotated[float, Field(gt=0)] = 1e-4
    optimizer: Literal["adam", "muon"] = "adam"
    schedule: Literal["constant", "cosine"] = "constant"
    weight_decay: Share = 0
    settle: Share = 0
    keep: Literal["best", "last"] = "best"
    precision: Literal["auto", "float32", "mixed_bfloat16", "mixed_float16"] = "auto"
    class_weights: dict[str, Weight] = {}
    dice: Annotated[float, Field(ge=0, le=100)] = 0
    focal: Annotated[float, Field(ge=0, le=100)] = 0
    patience: Count | None = None
    retain: Annotated[float, Field(ge=0)] = 1
    new_bands: bool = True
    shares: list[Weight] = []
    pixel_size_shares: dict[Metres, Annotated[float, Field(gt=0)]] = {}
    bright_ground: Annotated[float, Field(ge=0, le=100)] = 0
    groups: list[str] = []
    tiles_per_group: Count | None = None


class Prediction(Section):
    tile: Side = 256
    margin: Annotated[int, Field(ge=0)] = 24

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if 2 * self.margin > self.tile - 16:
            raise ValueError("two margins must leave at least 16 pixels of the tile")
        return self


class Recipe(Section):
    name: str = "custom"
    bands: Annotated[list[str], Field(min_length=1, max_length=limits.BANDS)]
    optional_bands: list[str] | Literal["reflective"] = []
    classes: Annotated[list[str], Field(min_length=2, max_length=32)] = ["clear", "cloud"]
    cloud_classes: list[str] = []
    shadow_classes: list[str] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    published: bool = False
    credits: str = ""
    labels: LabelSettings = LabelSettings()
    split: Splitting = Splitting()
    tiling: Tiling = Tiling()
    augmentation: Augmentation = Augmentation()
    network: NetworkSettings = NetworkSettings()
    training: Training = Training()
    prediction: Prediction = Prediction()

    @field_validator("bands", "optional_bands", mode="before")
    @classmethod
    def _common_names(cls, names: Any) -> Any:
        if names == "modis":
            return list(MODIS.values())
        return [common_name(str(name)) for name in names] if isinstance(names, list) else names

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for key, names in (("bands", self.bands), ("classes", self.classes)):
            if len(set(names)) < len(names):
                raise ValueError(f"{key} lists a name twice")
        meanings = self.labels.values.values()
        partial = {name for meaning in meanings if isinstance(meaning, list) for name in meaning}
        mentioned = {meaning for meaning in meanings if not isinstance(meaning, list)}
        mentioned |= {*partial, self.labels.background, *self.cloud_classes, *(self.shadow_classes or ())}
        mentioned |= set(self.training.class_weights)
        if unknown := mentioned - {None, *self.classes}:
            raise ValueError(f"{', '.join(sorted(map(str, unknown)))} is not in classes {self.classes}")
        if not partial.issubset(self.classes[:CLASSES_IN_PARTIAL_LABELS]):
            raise ValueError(f"a partial label may name only the first {CLASSES_IN_PARTIAL_LABELS} classes")
        listed = self.optional_bands if isinstance(self.optional_bands, list) else []
        in_sets = [band for bands in self.augmentation.band_sets for band in bands]
        for key, names in (("optional_bands", listed), ("augmentation.band_sets", in_sets)):
            if unknown_bands := set(names) - {*KNOWN, *self.bands}:
                raise ValueError(f"{key}: there is no band {', '.join(sorted(unknown_bands))}")
        if not 0 < len(self.cloud) < len(self.classes):
            raise ValueError("cloud_classes must name some of the classes, but not all")
        if both := set(self.cloud) & set(self.shadow):
            raise ValueError(f"{', '.join(sorted(both))} can't be both cloud and shadow")
        if self.augmentation.phase_tests and sorted(self.cloud) != ["ice", "water"]:
            raise ValueError("augmentation.phase_tests needs cloud_classes: [water, ice]")
        return self

    @property
    def cloud(self) -> list[str]:
        """The classes that count as cloud."""
        others = [name for name in self.classes if name not in (self.shadow_classes or ())]
        return self.cloud_classes or [name for name in others if default_role(name) == "cloud"]

    @property
    def shadow(self) -> list[str]:
        """The classes that count as a cloud's shadow."""
        if self.shadow_classes is not None:
            return self.shadow_classes
        return [name for name in self.classes if name not in self.cloud and default_role(name) == "shadow"]

    @property
    def roles(self) -> Roles:
        """The classes by number, as clear, cloud and shadow."""
        return Roles.from_names(self.classes, self.cloud, self.shadow)

    @property
    def optional(self) -> list[str]:
        """The bands that a training pixel may lack."""
        if self.optional_bands != "reflective":
            return [band for band in self.bands if band in self.optional_bands]
        night_possible = THERMAL.intersection(self.bands) and not self.published
        return [band for band in self.bands if band not in THERMAL] if night_possible else []
