"""`fit`: from records to a run folder that holds the best model."""

from pathlib import Path
from typing import Any

from tfcloud.errors import RecipeError
from tfcloud.models.card import CARD, RUN_MODEL
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given
from tfcloud.runtime.files import PathLike, check_owner, claim
from tfcloud.runtime.parallel import thread_count
from tfcloud.training.checkpoint import CHECKPOINT
from tfcloud.training.cluster import place_in_cluster
from tfcloud.training.initial_model import COPY, OWNER_KEY, find_initial_model, keep_copy
from tfcloud.training.preparing import Records, for_fine_tuning, new_card, read_data_sets, run_recipe
from tfcloud.training.selection import select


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
    records: Records,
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
    data_sets = read_data_sets(records)
    initial = None if init is None else find_initial_model(init, folder)
    changes = given(overrides, training_options(backbone, epochs, steps_per_epoch, learning_rate))
    recipe = run_recipe(data_sets, config, changes)
    if initial:
        recipe = for_fine_tuning(recipe, initial.card, changes)
    selection = select(data_sets, recipe)
    if recipe.training.patience and not selection.tiles["validation"]:
        raise RecipeError("training.patience needs validation tiles, and the records have none")
    settings = {
        # More epochs may be added to a run, and it may move to another device.
        "settings": lasting_dump(recipe, exclude={"training": {"epochs", "patience", "precision"}}),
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

    card = new_card(selection, initial.card if initial else None)
    train(selection, folder, card, initial, thread_count(threads), strategy)
    return folder / RUN_MODEL
