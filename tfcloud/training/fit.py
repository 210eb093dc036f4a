"""`fit`: from records to a run folder that holds the best model."""

from pathlib import Path
from typing import Any

from tfcloud.errors import RecipeError
from tfcloud.models.card import CARD, RUN_MODEL, SUPERSEDED, Card, find_model, read_card
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import Prediction, Recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.runtime.files import PathLike, check_owner, claim, digest, owner_of
from tfcloud.runtime.parallel import thread_count
from tfcloud.training.checkpoint import CHECKPOINT
from tfcloud.training.cluster import place_in_cluster
from tfcloud.training.selection import Selection, select

SEEN_WITHOUT = 0.01  # a band is optional in the model if this share of its training pixels lacked it
GENTLE_RATE = 5e-5
_FIXED_BY_RECORDS = ("labels", "split", "tiling")


def _tiling(recipe: Recipe) -> Prediction:
    """Xception-65 pools over its whole tile, so it must not meet a larger one than it was trained on."""
    size, wanted = recipe.tiling.size, recipe.prediction
    if recipe.network.backbone == "compact" or wanted.tile <= size:
        return wanted
    return Prediction(tile=size, margin=min(wanted.margin, size * 24 // 256))


def _new_card(selection: Selection, init: Card | None) -> Card:
    recipe, entries = selection.recipe, selection.tiles["train"]
    optional = [
        band.name
        for band in selection.bands
        if band.name in recipe.optional and (recipe.augmentation.band_dropout or band.missing > SEEN_WITHOUT)
    ]
    sizes = {float(f"{tile.pixel_size:.3g}") for _, tile in entries if tile.pixel_size}
    scenes = selection.scenes
    if init:
        for split in ("train", "validation"):
            scenes[split] = sorted({*scenes[split], *init.scenes.get(split, [])})
    return Card(
        name=recipe.name,
        **recipe.network.model_dump(),
        parameters=0,
        bands=recipe.bands,
        optional_bands=optional,
        classes=recipe.classes,
        cloud_classes=recipe.cloud,
        shadow_classes=recipe.shadow,
        pixel_sizes=sorted(sizes.union(init.pixel_sizes if init else ())),
        tiling=init.tiling if init else _tiling(recipe),
        calibrated=entries[0][0].calibrated,
        sensors=sorted({shard.sensor for shard, _ in entries}.union(init.sensors if init else ())),
        scenes=scenes,
        identities=(init.identities if init else {}) | selection.manifest.identities,
        credits=" ".join(dict.fromkeys(filter(None, (init.credits if init else "", recipe.credits)))),
        recipe=recipe.model_dump(mode="json"),
    )


def _recipe(stored: Recipe, config: RecipeLike | None, changes: dict[str, Any], init: Card | None) -> Recipe:
    if fixed := [key for key in changes if key.partition(".")[0] in _FIXED_BY_RECORDS]:
        raise RecipeError(f"{fixed[0]} shapes the records: set it for build-records")
    if init:
        if changes.get("network.backbone", init.backbone) != init.backbone:
            raise RecipeError(f"the model given to --init is {init.backbone}, so --backbone can't differ")
        changes = changes | {"network": {"backbone": init.backbone, "output_stride": init.output_stride}}
    from_records = stored.model_dump(include={*_FIXED_BY_RECORDS, "published"})
    recipe = load_recipe(config or stored)
    if (classes := changes.get("classes", recipe.classes)) != stored.classes:
        raise RecipeError(f"recipe {recipe.name} has classes {classes}; the records have {stored.classes}")
    recipe = load_recipe(recipe, from_records | changes)
    if init and recipe.training.retain and init.can_teach(recipe.bands, recipe.classes):
        # The settings that train a network from nothing would wipe a trained one.
        rate = min(recipe.training.learning_rate, GENTLE_RATE)
        gentle = {"training.learning_rate": rate, "training.optimizer": "adam", "training.weight_decay": 0}
        recipe = load_recipe(recipe, {key: value for key, value in gentle.items() if key not in changes})
    return recipe


def _start(init: PathLike, folder: Path) -> tuple[Path, Card]:
    """The model to start from. A run begun from the bundled one keeps that of its own release."""
    path = find_model(init)
    if path == find_model(None):
        for earlier in SUPERSEDED.glob(f"*/{CARD}"):
            if owner_of(folder).get("--init") == digest(read_card(earlier.parent).identity):
                path = earlier.parent
    return path, read_card(path)


def training_options(
    backbone: str | None, epochs: int | None, steps_per_epoch: int | None, learning_rate: float | None
) -> dict[str, Any]:
    """The recipe keys that have options of their own."""
    return {
        "network.backbone": backbone,
        "training.epochs": epochs,
        "training.steps_per_epoch": steps_per_epoch,
        "training.learning_rate": learning_rate,
    }


def fit(
    records: PathLike,
    output: PathLike,
    *,
    config: RecipeLike | None = None,
    backbone: str | None = None,
    init: PathLike | None = None,
    epochs: int | None = None,
    steps_per_epoch: int | None = None,
    learning_rate: float | None = None,
    overrides: Overrides | None = None,
    threads: int | None = None,
    strategy: Any = None,
) -> Path:
    """Train on records, and return the folder of the best model. Run again, it carries on.

    `strategy` is a `tf.distribute` strategy, for when the automatic choice won't do.
    """
    folder, manifest = Path(output).absolute(), read_manifest(records)
    start = None if init is None else _start(init, folder)
    options = training_options(backbone, epochs, steps_per_epoch, learning_rate)
    recipe = _recipe(manifest.recipe, config, given(overrides, options), start[1] if start else None)
    selection = select(Path(records).absolute(), manifest, recipe)
    settings = {
        # More epochs may be added to a run, and it may move to another device.
        "settings": lasting_dump(recipe, exclude={"training": {"epochs", "precision"}}),
        "records": [shard.model_dump(exclude={"file"}) for shard in manifest.shards],
        "--init": start[1].identity if start else None,
    }
    take = claim if place_in_cluster()[1] else check_owner
    take(folder, "fit", settings, [RUN_MODEL, CHECKPOINT, CARD])
    from tfcloud.training.session import train

    train(
        selection,
        folder,
        _new_card(selection, start[1] if start else None),
        start,
        thread_count(threads),
        strategy,
    )
    return folder / RUN_MODEL
