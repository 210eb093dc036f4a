"""`fit`: from records to a run folder that holds the best model."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tfcloud.errors import RecipeError
from tfcloud.models.architectures import ARCHITECTURES
from tfcloud.models.card import CARD, RUN_MODEL, Card
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import Prediction, Recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.runtime.files import PathLike, check_owner, claim
from tfcloud.runtime.parallel import thread_count
from tfcloud.training.checkpoint import CHECKPOINT
from tfcloud.training.cluster import place_in_cluster
from tfcloud.training.initial_model import COPY, OWNER_KEY, find_initial_model, keep_copy
from tfcloud.training.selection import DataSet, Selection, select

SEEN_WITHOUT = 0.01  # a band is optional in the model if this share of its training pixels lacked it
GENTLE_RATE = 5e-5
_FIXED_BY_RECORDS = ("labels", "split", "tiling")


def _tiling(recipe: Recipe) -> Prediction:
    """Xception-65 pools over its whole tile, so it must not meet a larger one than it was trained on."""
    size, wanted = recipe.tiling.size, recipe.prediction
    if not ARCHITECTURES[recipe.network.backbone].image_pooling or wanted.tile <= size:
        return wanted
    return Prediction(tile=size, margin=min(wanted.margin, size * 24 // 256))


def _new_card(selection: Selection, init: Card | None) -> Card:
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
        calibrated=entries[0].shard.calibrated,
        sensors=sorted({entry.shard.sensor for entry in entries}.union(init.sensors if init else ())),
        scenes=scenes,
        identities=identities,
        credits=" ".join(dict.fromkeys(filter(None, credits))),
        recipe=recipe.model_dump(mode="json"),
    )


def _common_recipe(stored: Sequence[Recipe]) -> Recipe:
    """The first data set's recipe, with the bands of them all, and the classes of the one that has most."""
    if len(stored) == 1:
        return stored[0]
    bands = list(dict.fromkeys(band for recipe in stored for band in recipe.bands))
    optional = [b for b in bands if any(b not in recipe.bands or b in recipe.optional for recipe in stored)]
    finest = max(stored, key=lambda recipe: len(recipe.classes))
    classes = finest.model_dump(include={"classes", "cloud_classes", "shadow_classes", "labels"})
    return load_recipe(stored[0], {"bands": bands, "optional_bands": optional, **classes})


def _for_fine_tuning(recipe: Recipe, init: Card, changes: dict[str, Any]) -> Recipe:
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


def _recipe(stored: Sequence[Recipe], config: RecipeLike | None, changes: dict[str, Any]) -> Recipe:
    """The recipe of a run: `config` or the records' own, with `changes`, and with what the records fix."""
    if fixed := [key for key in changes if key.partition(".")[0] in _FIXED_BY_RECORDS]:
        raise RecipeError(f"{fixed[0]} shapes the records: set it for build-records")
    recipe = load_recipe(config or _common_recipe(stored))
    classes = changes.get("classes", recipe.classes)
    same_classes = [one for one in stored if one.classes == classes]
    if not same_classes:
        raise RecipeError(f"recipe {recipe.name} has classes {classes}; the records have {stored[0].classes}")
    return load_recipe(
        recipe, same_classes[0].model_dump(include={*_FIXED_BY_RECORDS, "published"}) | changes
    )


def training_options(
    backbone: str | None, epochs: int | None, steps_per_epoch: int | None, learning_rate: float | None
) -> dict[str, Any]:
    """The recipe keys that these options of `fit` set. An option that was not given is None."""
    return {
        "network.backbone": backbone,
        "training.epochs": epochs,
        "training.steps_per_epoch": steps_per_epoch,
        "training.learning_rate": learning_rate,
    }


def fit(
    records: PathLike | Iterable[PathLike],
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
    """Train a model on records. Run again, it carries on.

    Args:
        records: A folder that `build_records` wrote, or several. Each may have its own bands and classes.
        output: The run's folder, for the model, its checkpoint and TensorBoard's logs.
        config: A shipped recipe's name, a YAML file or a recipe. By default, that of the first records.
        backbone: The network: `xception65`, `compact` or `multisensor`.
        init: A model, a run or a bundled model's name, to fine-tune.
        epochs: How many epochs. It may be raised when the run carries on.
        steps_per_epoch: By default, one pass over the tiles.
        learning_rate: The optimiser's, or the peak of its schedule.
        overrides: Recipe keys to change, such as `{"training.batch_size": 4}`.
        threads: By default, all the cores that the process may use.
        strategy: A `tf.distribute` strategy, for when the automatic choice won't do.

    Returns:
        The folder of the best model.

    Raises:
        RecipeError: The recipe is wrong, or does not fit the records.
        StoreError: The records or a model are damaged, or `output` holds another run.
        TfcloudError: The loss became NaN, or the device ran out of memory.
    """
    folder = Path(output).absolute()
    paths = [records] if isinstance(records, str | os.PathLike) else list(records)
    if not paths:
        raise RecipeError("name at least one folder of records")
    data_sets = [DataSet(Path(path).absolute(), read_manifest(path)) for path in paths]
    initial = None if init is None else find_initial_model(init, folder)
    changes = given(overrides, training_options(backbone, epochs, steps_per_epoch, learning_rate))
    recipe = _recipe([manifest.recipe for _, manifest in data_sets], config, changes)
    if initial:
        recipe = _for_fine_tuning(recipe, initial.card, changes)
    selection = select(data_sets, recipe)
    settings = {
        # More epochs may be added to a run, and it may move to another device.
        "settings": lasting_dump(recipe, exclude={"training": {"epochs", "precision"}}),
        "records": [shard.lasting_dump() for _, manifest in data_sets for shard in manifest.shards],
        OWNER_KEY: initial.card.identity if initial else None,
    }
    outputs = [RUN_MODEL, CHECKPOINT, CARD, COPY]
    check_owner(folder, "fit", settings, outputs)
    _, chief = place_in_cluster()
    if chief:
        claim(folder, "fit", settings, outputs)
        if initial:
            keep_copy(initial, folder)

    from tfcloud.training.session import train

    card = _new_card(selection, initial.card if initial else None)
    train(selection, folder, card, initial, thread_count(threads), strategy)
    return folder / RUN_MODEL
