"""The networks and the pipeline of `fit`, for plain Keras. Only calling them imports TensorFlow."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tfcloud.classes import default_role
from tfcloud.errors import RecipeError, StoreError
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import PathLike, prepare_folder
from tfcloud.runtime.parallel import thread_count
from tfcloud.training.preparing import Records, new_card, read_data_sets, run_recipe, untrained_card
from tfcloud.training.selection import Selection, select

if TYPE_CHECKING:
    from tfcloud.backend import keras, tf


def _selection(records: Records, config: RecipeLike | None, changes: dict[str, Any]) -> Selection:
    data_sets = read_data_sets(records)
    return select(data_sets, run_recipe(data_sets, config, changes))


def _names(names: str | Sequence[str]) -> list[str]:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else list(names)


def _with_card(model: "keras.Model", card: Card) -> "keras.Model":
    from tfcloud.models.deeplab import PREPARE

    of_one_saving = {"history", "scores", "sha256", "first_compiled", "bfloat16", "format_version"}
    model.get_layer(PREPARE).card = card.model_dump_json(exclude=of_one_saving)
    return model


def build_model(
    bands: Sequence[str] | str,
    classes: Sequence[str] | str,
    backbone: str = "xception65",
    records: Records | None = None,
    *,
    overrides: Overrides | None = None,
) -> "keras.Model":
    """A new DeepLabv3+, as `fit` builds it. It follows Keras's global seed and dtype policy.

    Args:
        bands: The names of its bands, in order.
        classes: The names of its classes, in order. If none is named like cloud, as with `clear`, `water` and
            `ice`, all after `clear` are.
        backbone: `xception65`, `compact` or `multisensor`.
        records: The folder of records that it will train on, or several. They give its normalisation, and
            must have these classes. Without them, each band is normalised by usual values.
        overrides: Recipe keys to change, such as `{"network.pretrained": "model.safetensors"}`.

    Returns:
        A Keras model from float32 reflectance and kelvin to class probabilities. Bands are last, NaN is no
        data, and each side is a multiple of 16.

    Raises:
        RecipeError: A name is unknown, or does not fit the records.
        StoreError: The records are damaged.
    """
    changes = given(
        overrides, {"bands": _names(bands), "classes": _names(classes), "network.backbone": backbone}
    )
    if records is None:
        if changes["classes"][:1] == ["clear"] and "cloud" not in map(default_role, changes["classes"]):
            changes.setdefault("cloud_classes", changes["classes"][1:])
        recipe, statistics = load_recipe(Recipe(bands=["red"]), changes), {}
        card = untrained_card(recipe)
    else:
        selection = _selection(records, None, changes)
        recipe, statistics, card = selection.recipe, selection.statistics, new_card(selection, None)
        stored = selection.data_sets[0].manifest.recipe.bands
        if recipe.bands != stored and set(recipe.bands) == set(stored):
            raise RecipeError(f"`dataset` gives the records' bands in their own order: {', '.join(stored)}")

    from tfcloud.backend import keras
    from tfcloud.models.deeplab import build_network, preparation
    from tfcloud.models.pretrained import load_pretrained

    precision = keras.config.dtype_policy().name
    model = build_network(recipe.network, preparation(recipe, statistics), len(recipe.classes), precision)
    if recipe.network.pretrained:
        load_pretrained(model, recipe.bands, Path(recipe.network.pretrained))
    return _with_card(model, card)


def dataset(
    records: Records,
    split: str,
    *,
    bands: Sequence[str] | str | None = None,
    batch_size: int | None = None,
    config: RecipeLike | None = None,
    overrides: Overrides | None = None,
    threads: int | None = None,
) -> "tf.data.Dataset":
    """The pipeline of `fit`, as one epoch of batches for `Model.fit` with `categorical_crossentropy`.

    Args:
        records: A folder that `build_records` wrote, or several.
        split: `train`, which is shuffled and augmented afresh in each epoch, or `validation`.
        bands: Those to give, in order. By default, all that the records have.
        batch_size: By default, the recipe's.
        config: A shipped recipe's name, a YAML file or a recipe. By default, that of the first records.
        overrides: Recipe keys to change, such as `{"augmentation.gamma": 0}`.
        threads: How many tiles are prepared at once. By default, one for each core.

    Returns:
        Batches of images with NaN for no data, one-hot labels, and a weight for each pixel. That is 1, or its
        class's in `training.class_weights`; it is 0 where the label is missing or partial.

    Raises:
        RecipeError: The recipe does not fit the records, or they have no tile of this split.
        StoreError: The records are damaged.
    """
    changes = given(
        overrides, {"bands": None if bands is None else _names(bands), "training.batch_size": batch_size}
    )
    selection = _selection(records, config, changes)
    if split not in ("train", "validation"):
        raise RecipeError(f"split must be train or validation, not {split}; `evaluate` scores test scenes")
    if split == "validation" and not selection.tiles["validation"]:
        raise RecipeError("the records have no validation tiles; build them with split.validation above 0")

    from tfcloud.backend import tf
    from tfcloud.training.pipeline import Pipeline

    recipe, pipeline = selection.recipe, Pipeline(selection, thread_count(threads))
    batch, count = recipe.training.batch_size, len(recipe.classes)
    weights = [recipe.training.class_weights.get(name, 1.0) for name in recipe.classes]
    weights = tf.constant(weights + [0.0] * (256 - count), tf.float32)

    def for_keras(images: tf.Tensor, labels: tf.Tensor, _metres: tf.Tensor) -> tuple[tf.Tensor, ...]:
        return images, tf.one_hot(labels, count), tf.gather(weights, labels)

    if split == "train":
        batches = pipeline.epoch(selection.epoch_steps(batch), batch)
    else:
        batches = pipeline.validation_once(batch)
    return batches.map(tf.autograph.experimental.do_not_convert(for_keras)).prefetch(1)


def load_model(name_or_path: PathLike) -> "keras.Model":
    """A trained model, ready to predict or to train on. No code in its files is run.

    Args:
        name_or_path: A bundled model's name, a model's folder or zip, or a run.

    Returns:
        A Keras model like those of `build_model`. `inspect` tells its bands and classes.

    Raises:
        StoreError: There is no such model, or it is damaged.
    """
    folder = find_model(name_or_path)
    card = read_card(folder)

    from tfcloud.models import storage

    return _with_card(storage.load_model(folder, card), card)


def _card_of(model: "keras.Model") -> Card:
    from tfcloud.models.deeplab import PREPARE, PROBABILITIES

    layers = {layer.name: layer for layer in getattr(model, "layers", ())}
    if not getattr(layers.get(PREPARE), "card", "") or model.layers[-1].name != PROBABILITIES:
        raise RecipeError("save_model takes a model of build_model or load_model, with no layers added")
    return Card.model_validate_json(layers[PREPARE].card)


def save_model(model: "keras.Model", output: PathLike, *, records: Records | None = None) -> Path:
    """Turn a model that plain Keras has trained into a folder that `predict` and every other function take.

    Args:
        model: A model of `build_model` or `load_model`, or a Keras checkpoint of one.
        output: A new folder, or one that holds only a model, which is replaced.
        records: What it was trained on. Its card then lists their scenes and pixel sizes, and it is tried on
            them in bfloat16, which predicts faster.

    Returns:
        The folder.

    Raises:
        RecipeError: The model is of another kind, its weights are NaN, or the records don't fit it.
        StoreError: `output` holds other files, or can't be written.
    """
    import numpy as np

    from tfcloud.models import storage
    from tfcloud.models.deeplab import PREPARE, with_precision
    from tfcloud.models.transfer import fix_pixel_size
    from tfcloud.training.pipeline import Pipeline

    card, folder, examples = _card_of(model), Path(output).absolute(), None
    if not all(np.isfinite(weights).all() for weights in model.get_weights()):
        raise RecipeError("the model's weights have become NaN; train with a lower learning rate")
    if folder.exists() and not storage.holds_only_a_model(folder):
        raise StoreError(f"{output}: holds other files, which would be lost; choose a new folder")
    if records is not None:
        network = {"backbone": card.backbone, "output_stride": card.output_stride}
        selection = _selection(
            records, None, {"bands": card.bands, "classes": card.classes, "network": network}
        )
        card = new_card(selection, card if card.scenes else None)
        examples = Pipeline(selection, 1).examples(storage.trial_tiles(card))
    final = with_precision(model, "float32")
    final.get_layer(PREPARE).card = ""
    fix_pixel_size(final)
    prepare_folder(folder)
    found = {"name": folder.name, "parameters": final.count_params()}
    storage.save_model(final, card.model_copy(update=found), folder, examples)
    return folder
