"""What is settled before a network is made: its data sets, its recipe and its card."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tfcloud.errors import RecipeError
from tfcloud.models.architectures import ARCHITECTURES
from tfcloud.models.card import Card
from tfcloud.recipes.loading import RecipeLike, load_recipe
from tfcloud.recipes.schema import Prediction, Recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.runtime.files import PathLike
from tfcloud.training.selection import DataSet, Selection

Records = PathLike | Iterable[PathLike]
SEEN_WITHOUT = 0.01  # a band is optional in the model if this share of its training pixels lacked it
GENTLE_RATE = 5e-5
_FIXED_BY_RECORDS = ("labels", "split", "tiling")


def read_data_sets(records: Records) -> list[DataSet]:
    """The data sets in one folder of `records`, or in several."""
    paths = [records] if isinstance(records, str | os.PathLike) else list(records)
    if not paths:
        raise RecipeError("name at least one folder of records")
    return [DataSet(Path(path).absolute(), read_manifest(path)) for path in paths]


def _tiling(recipe: Recipe) -> Prediction:
    """Xception-65 pools over its whole tile, so it must not meet a larger one than it was trained on."""
    size, wanted = recipe.tiling.size, recipe.prediction
    if not ARCHITECTURES[recipe.network.backbone].image_pooling or wanted.tile <= size:
        return wanted
    return Prediction(tile=size, margin=min(wanted.margin, size * 24 // 256))


def untrained_card(recipe: Recipe) -> Card:
    """The card of a model of `recipe` that has met no data."""
    return Card(
        name=recipe.name,
        backbone=recipe.network.backbone,
        output_stride=recipe.network.output_stride,
        parameters=0,
        bands=recipe.bands,
        optional_bands=[],
        classes=recipe.classes,
        cloud_classes=recipe.cloud,
        shadow_classes=recipe.shadow,
        pixel_sizes=[],
        tiling=_tiling(recipe),
    )


def new_card(selection: Selection, init: Card | None) -> Card:
    """The card of a model that trains on `selection`, perhaps from the model of `init`. It has no scores."""
    recipe, entries = selection.recipe, selection.tiles["train"]
    optional = [
        band.name
        for band in selection.bands
        if band.name in recipe.optional and (recipe.augmentation.band_dropout or band.missing > SEEN_WITHOUT)
    ]
    sizes = {float(f"{tile.pixel_size:.3g}") for *_, tile in entries if tile.pixel_size}
    scenes = selection.scenes
    if init:
        for split in ("train", "validation"):
            scenes[split] = sorted({*scenes[split], *init.scenes.get(split, [])})
    identities = dict(init.identities) if init else {}
    for _, manifest in selection.data_sets:
        identities |= manifest.identities
    credits = [init.credits if init else "", recipe.credits]
    if len(selection.data_sets) > 1:
        credits += [manifest.recipe.credits for _, manifest in selection.data_sets]
    met = {
        "optional_bands": optional,
        "pixel_sizes": sorted(sizes.union(init.pixel_sizes if init else ())),
        "tiling": init.tiling if init else _tiling(recipe),
        "calibrated": entries[0].shard.calibrated,
        "sensors": sorted({entry.shard.sensor for entry in entries}.union(init.sensors if init else ())),
        "scenes": scenes,
        "identities": identities,
        "credits": " ".join(dict.fromkeys(filter(None, credits))),
        "recipe": recipe.model_dump(mode="json"),
    }
    return untrained_card(recipe).model_copy(update=met)


def _common_recipe(stored: Sequence[Recipe]) -> Recipe:
    """The first data set's recipe, with the bands of them all, and the classes of the one that has most."""
    if len(stored) == 1:
        return stored[0]
    bands = list(dict.fromkeys(band for recipe in stored for band in recipe.bands))
    optional = [b for b in bands if any(b not in recipe.bands or b in recipe.optional for recipe in stored)]
    finest = max(stored, key=lambda recipe: len(recipe.classes))
    classes = finest.model_dump(include={"classes", "cloud_classes", "shadow_classes", "labels"})
    return load_recipe(stored[0], {"bands": bands, "optional_bands": optional, **classes})


def for_fine_tuning(recipe: Recipe, init: Card, changes: dict[str, Any]) -> Recipe:
    """`recipe` with the network of `init`, and gentle enough to keep what that knows, but for `changes`."""
    if changes.get("network.backbone", init.backbone) != init.backbone:
        raise RecipeError(f"the model given to --init is {init.backbone}, so --backbone can't differ")
    settings: dict[str, Any] = {"network": {"backbone": init.backbone, "output_stride": init.output_stride}}
    if not recipe.training.new_bands and set(init.needed_bands) <= set(recipe.bands):
        settings["bands"] = [band for band in recipe.bands if band in init.bands]
    if recipe.training.retain and init.can_teach(recipe.bands, recipe.classes):
        # The settings that train a network from nothing would wipe a trained one.
        rate = min(recipe.training.learning_rate, GENTLE_RATE)
        gentle = {"training.learning_rate": rate, "training.optimizer": "adam", "training.weight_decay": 0}
        settings |= {key: value for key, value in gentle.items() if key not in changes}
    return load_recipe(recipe, settings)


def run_recipe(data_sets: Sequence[DataSet], config: RecipeLike | None, changes: dict[str, Any]) -> Recipe:
    """The recipe of a run: `config` or the records' own, with `changes`, and with what the records fix."""
    if fixed := [key for key in changes if key.partition(".")[0] in _FIXED_BY_RECORDS]:
        raise RecipeError(f"{fixed[0]} shapes the records: set it for build-records")
    stored = [manifest.recipe for _, manifest in data_sets]
    recipe = load_recipe(config or _common_recipe(stored))
    classes = changes.get("classes", recipe.classes)
    same_classes = [one for one in stored if one.classes == classes]
    if not same_classes:
        raise RecipeError(f"recipe {recipe.name} has classes {classes}; the records have {stored[0].classes}")
    return load_recipe(
        recipe, same_classes[0].model_dump(include={*_FIXED_BY_RECORDS, "published"}) | changes
    )
