"""`inspect`: a product, records or a model, as tfcloud understands it."""

import os
from collections import Counter
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from tfcloud.errors import InputError, StoreError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs
from tfcloud.models.card import find_model, read_card
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.readers.urls import is_url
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
    ours = given.is_dir() or given.name in (MANIFEST, "card.json") or given.suffix in (".keras", ".tfrecord")
    folder = given if given.is_dir() else given.parent
    if ours and (folder / MANIFEST).is_file() and any(folder.glob("*.tfrecord")):
        return _records(folder)
    if not ours and given.exists():
        return None
    try:
        model = find_model(path)
    except StoreError:
        return None
    return _model(model)


def inspect(path: Inputs, *, stack: StackOptions | None = None) -> dict[str, Any]:
    """Describe something as tfcloud understands it.

    Args:
        path: Anything that `predict` takes, records, a model, a run, or a bundled model's name.
        stack: The bands and units of stacks that don't describe themselves.

    Returns:
        A dictionary whose `kind` is `scenes`, `records` or `model`. Each scene has its grid, date and bands,
        how its `units` were settled and why, and any `unused_bands` with what is wrong with each.

    Raises:
        InputsFailed: If a scene can't be opened. Its `result` describes the others.
        StoreError: If the records or the model are damaged, or from a newer release.
    """
    if isinstance(path, str | os.PathLike) and not is_url(path) and (stored := _stored(path)):
        return stored
    batch = Batch.find(path, stack)
    outcomes = chain.from_iterable(batch.runner.run([(source, _scene) for source in batch.sources]))
    scenes = [outcome.result for outcome in outcomes if batch.tally.passed(outcome)]
    if not scenes:
        raise batch.tally.nothing_done()
    found = {"kind": "scenes", "scenes": scenes}
    batch.finish(found)
    return found
