"""`build-records`: survey the scenes, split them, draw tiles, and write a shard for each scene."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.errors import InputError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs, as_inputs, input_names
from tfcloud.inputs.jobs import Job
from tfcloud.labels.base import label_shares, label_stamps
from tfcloud.labels.pairing import Pairing, find_labelled
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import SPLITS, Recipe, Split
from tfcloud.records.manifest import MANIFEST, Manifest, Shard, Tile, band_statistics, is_whole, read_manifest
from tfcloud.records.planning import Plan, plan_records
from tfcloud.records.shards import write_shard
from tfcloud.records.teacher import teacher_identity
from tfcloud.runtime.files import PathLike, check_disk, check_owner, claim, digest, write_text
from tfcloud.runtime.progress import log, progress_bar
from tfcloud.scenes.scene import Scene

_RECEIPT = ".json"  # beside each finished shard, until the manifest is written


class _PlannedShard(NamedTuple):
    path: Path
    scene: str
    tiles: list[Tile]


def _write_shards(
    pairing: Pairing, planned: Mapping[str, _PlannedShard], product: Source, scene: Scene
) -> Shard | None:
    if product.member not in planned:
        return None
    path, name, tiles = planned[product.member]
    shard = write_shard(pairing, path, tiles, product, scene).model_copy(update={"scene": name})
    write_text(path.with_suffix(_RECEIPT), shard.model_dump_json())
    return shard


def _finished_shards(folder: Path) -> dict[str, Shard]:
    shards = read_manifest(folder).shards if (folder / MANIFEST).exists() else []
    shards += [Shard.model_validate_json(path.read_bytes()) for path in folder.glob(f"shard-*{_RECEIPT}")]
    return {shard.file: shard for shard in shards if is_whole(folder, shard)}


def _manifest(plan: Plan, shards: list[Shard], signature: str) -> Manifest:
    recipe = plan.pairing.recipe
    scenes: dict[Split, list[str]] = {
        split: sorted({shard.scene for shard in shards if split in shard.class_counts}) for split in SPLITS
    }
    scenes["test"] = sorted(
        {s.name for (_, s), role in zip(plan.scenes, plan.roles, strict=True) if role == "test"}
    )
    class_counts: dict[Split, dict[str, int]] = {}
    for split in SPLITS[:2]:
        counts = sum(
            (np.array(s.class_counts.get(split, 0)) for s in shards), np.zeros(len(recipe.classes), int)
        )
        class_counts[split] = dict(zip(recipe.classes, counts.tolist(), strict=True))
    if len({shard.calibrated for shard in shards}) > 1:
        raise InputError("TorchGeo's 8-bit copy of L8 Biome can't share records with calibrated scenes")
    bands = band_statistics(recipe.bands, [(recipe.bands, shard) for shard in shards])
    return Manifest(
        recipe=recipe,
        bands=bands,
        scenes=scenes,
        class_counts=class_counts,
        signature=signature,
        shards=shards,
        identities={found.identity: found.name for _, found in plan.scenes},
        label_shares=label_shares(np.sum([found.label_counts for _, found in plan.scenes], 0), recipe.roles),
    )


def _write_plan(plan: Plan, folder: Path, batch: Batch, settings: dict[str, object]) -> list[Shard]:
    """Write the shards that are not there yet, and return all."""
    tally = batch.tally
    finished, shards, needed = _finished_shards(folder), [], 0
    teacher = teacher_identity(plan.pairing.recipe)
    work: dict[Source, dict[str, _PlannedShard]] = {}
    for (source, found), tiles in zip(plan.scenes, plan.tiles, strict=True):
        label = [*(label_stamps(found.labels) if found.labels else []), *teacher]
        file = f"shard-{digest(source.identity, source.signature(), found.main, label, tiles)}.tfrecord"
        if file in finished:
            shards.append(finished[file])
        elif tiles:
            work.setdefault(source, {})[found.main] = _PlannedShard(folder / file, found.name, tiles)
            needed += plan.size(tiles)
    check_disk(folder, needed, "make room, or lower tiling.count")
    claim(folder, "build-records", settings, [MANIFEST])
    tasks: list[tuple[Source, Job]] = [(s, partial(_write_shards, plan.pairing, w)) for s, w in work.items()]
    known = {failure.source for failure in tally.failures}
    with progress_bar("writing records", len(tasks)) as advance:
        for outcomes in batch.runner.run(tasks):
            shards += [o.result for o in outcomes if o.title not in known and tally.passed(o) and o.result]
            advance()
    return sorted(shards, key=lambda shard: (shard.scene, shard.tiles[0].rank if shard.tiles else 0))


def records_settings(recipe: Recipe) -> dict[str, object]:
    """The keys of a `recipe` that shape the records. The others matter only to `fit`."""
    shaping = {
        "bands",
        "optional_bands",
        "classes",
        "cloud_classes",
        "shadow_classes",
        "seed",
        "published",
        "labels",
        "split",
        "tiling",
    }
    return lasting_dump(recipe, include=shaping)


def build_records(
    inputs: Inputs,
    output: PathLike,
    *,
    config: RecipeLike,
    labels: PathLike | None = None,
    overrides: Overrides | None = None,
    bbox: Sequence[float] | None = None,
    stack: StackOptions | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
) -> Manifest:
    """Turn scenes and their labels into TFRecord shards and a manifest. Run again, it carries on.

    Args:
        inputs: Products, stacks, band files, cubes, archives or folders of them; URLs; STAC items.
        output: The folder for the records.
        config: A shipped recipe's name, a YAML file, or a recipe.
        labels: Masks, polygons or MODIS label granules, as a file or folder; by default, those beside the
            scenes.
        overrides: Changes to the recipe, such as `{"tiling.count": 500}`.
        bbox: West, south, east and north in degrees. Only the labels inside count.
        stack: The bands and units of stacks that don't describe themselves.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that does the scenes.

    Returns:
        The manifest, with the `scenes` of each split, the `label_shares` and the `shards`.

    Raises:
        InputsFailed: Some scenes failed, or none has labels. The others' manifest is its `result`.
        InputError: `labels` holds none, or no training scene has a pixel to learn from.
        RecipeError: The recipe or an option is wrong, or must say what 255 means in these masks.
        StoreError: `output` holds another run, can't be written, or has no room.
    """
    recipe, folder = load_recipe(config, given(overrides, {"tiling.bbox": bbox})), Path(output).absolute()
    paths, label_path = as_inputs(inputs), None if labels is None else Path(labels).resolve()
    settings: dict[str, object] = {
        "recipe": records_settings(recipe),
        "inputs": input_names(paths),
        "labels": label_path,
        "band options": stack or StackOptions(),
    }
    check_owner(folder, "build-records", settings, [MANIFEST])
    batch, pairing = find_labelled(paths, labels, recipe, stack, threads, scheduler, leave_out=[folder])
    tally = batch.tally
    signature = digest(
        [source.signature() for source in batch.sources], pairing.signature, *teacher_identity(recipe)
    )
    if (folder / MANIFEST).exists() and not tally.failures:
        old = read_manifest(folder)
        # Records without identities were split by name alone, so they are surveyed again.
        same = old.identities and (old.signature, old.recipe) == (signature, recipe)
        if same and all(is_whole(folder, shard) for shard in old.shards):
            return old
    plan = plan_records(batch, pairing)
    shards = _write_plan(plan, folder, batch, settings)
    if not any("train" in shard.class_counts for shard in shards):
        tally.raise_failures(None)
        raise InputError("no training scene has a pixel with both a label and the recipe's bands")
    manifest = _manifest(plan, shards, "" if tally.failures else signature)
    write_text(folder / MANIFEST, manifest.model_dump_json(indent=1))
    current = {shard.file for shard in shards}
    for path in folder.glob("shard-" + "[0-9a-f]" * 16 + ".*"):
        if path.name not in current:
            path.unlink()
    if recipe.split.test and "test" not in recipe.split.scenes and not manifest.scenes["test"]:
        log.warning("too few scenes, or for MODIS too few days, to set any aside for testing")
    if "area" in plan.roles:
        log.info("too few scenes to split by scene: each is split by area")
    tally.raise_failures(manifest)
    return manifest
