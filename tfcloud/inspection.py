"""`inspect`: a product, labels, a recipe, records or a model, as tfcloud understands it."""

import os
from collections import Counter
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from tfcloud.errors import InputError, InputsFailed, RecipeError, StoreError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs
from tfcloud.labels.describing import describe_labels
from tfcloud.models.card import CARD, find_model, read_card
from tfcloud.models.zipped import folders_holding
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.readers.urls import is_url
from tfcloud.recipes.loading import load_recipe, locate
from tfcloud.records.manifest import MANIFEST, is_whole, read_manifest
from tfcloud.runtime.files import PathLike
from tfcloud.scenes.scene import Scene


def _scene(_product: Source, scene: Scene) -> dict[str, Any]:
    grid = scene.grid
    for band in scene.bands:
        with suppress(InputError):  # a damaged file matters only to a model that reads it
            scene.fault_of(band)  # it notes what it finds in the details
    return {
        "name": scene.name,
        "sensor": scene.sensor,
        "date": scene.date,
        "width": grid.width,
        "height": grid.height,
        "pixel_metres": grid.pixel_size and round(grid.pixel_size, 2),
        "crs": "swath" if scene.swath_like else grid.crs and grid.crs.to_string(),
        "transform": grid.transform and list(grid.transform[:6]),
        "bands": list(scene.bands),
        **scene.details,
    }


def _records(folder: Path) -> dict[str, Any]:
    manifest = read_manifest(folder)
    return {
        "kind": "records",
        "format_version": manifest.format_version,
        "recipe": manifest.recipe.name,
        "tile_size": manifest.recipe.tiling.size,
        "tiles": dict(Counter(tile.split for shard in manifest.shards for tile in shard.tiles)),
        "bytes": sum(shard.size for shard in manifest.shards),
        "damaged_shards": [shard.file for shard in manifest.shards if not is_whole(folder, shard)],
        "bands": {
            band.name: {"mean": round(band.mean, 4), "std": round(band.std, 4)} for band in manifest.bands
        },
        "class_counts": manifest.class_counts,
        "scenes": manifest.scenes,
    }


def _model(folder: Path) -> dict[str, Any]:
    card = read_card(folder)
    shown = card.model_dump(mode="json", exclude={"recipe", "history", "sha256", "scenes"})
    return {"kind": "model", **shown, "scenes": {split: len(names) for split, names in card.scenes.items()}}


def _stored(path: PathLike) -> dict[str, Any] | None:
    """The records or the model at `path`; None if it is neither."""
    given = Path(path)
    ours = given.is_dir() or given.name in (MANIFEST, CARD) or given.suffix in (".keras", ".tfrecord")
    folder = given if given.is_dir() else given.parent
    if ours and (folder / MANIFEST).is_file() and any(folder.glob("*.tfrecord")):
        return _records(folder)
    if not ours and given.exists() and not folders_holding(given, [CARD]):
        return None
    try:
        model = find_model(path)
    except StoreError:
        return None
    return _model(model)


def _recipe(path: PathLike) -> dict[str, Any] | None:
    """The recipe in the YAML file at `path`, or the shipped one of that name; None if it is neither."""
    if Path(path).exists() and Path(path).suffix.lower() not in (".yaml", ".yml"):
        return None
    try:
        found = locate(path)
    except RecipeError:
        return None
    return {"kind": "recipe", **load_recipe(found).model_dump(mode="json")}


def _scenes(inputs: Inputs, stack: StackOptions | None) -> dict[str, Any]:
    batch = Batch.find(inputs, stack)
    outcomes = chain.from_iterable(batch.runner.run([(source, _scene) for source in batch.sources]))
    scenes = [outcome.result for outcome in outcomes if batch.tally.passed(outcome)]
    if not scenes:
        raise batch.tally.nothing_done()
    found = {"kind": "scenes", "scenes": scenes}
    batch.finish(found)
    return found


def inspect(path: Inputs, *, stack: StackOptions | None = None) -> dict[str, Any]:
    """Describe something as tfcloud understands it.

    Args:
        path: Anything that `predict` takes, a label file, a recipe, records, a model or a run; or the name of
            a bundled model or a shipped recipe.
        stack: The bands and units of stacks that don't describe themselves.

    Returns:
        A dictionary whose `kind` is `scenes`, `labels`, `recipe`, `records` or `model`. Each scene has its
        grid, date and bands, how its `units` were settled and why, and any `unused_bands` with what is wrong
        with each. Labels have a count of each value.

    Raises:
        InputsFailed: If a scene can't be opened. Its `result` describes the others.
        RecipeError: If the recipe is wrong.
        StoreError: If the records or the model are damaged, or from a newer release.
    """
    if not isinstance(path, str | os.PathLike) or is_url(path):
        return _scenes(path, stack)
    if found := _stored(path) or _recipe(path):
        return found
    try:
        return _scenes(path, stack)
    except InputsFailed:
        if Path(path).is_file() and (labels := describe_labels(Path(path))):
            return {"kind": "labels", **labels}
        raise
