"""`build-records`: survey the scenes, split them, draw tiles, and write a shard for each scene."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from tfcloud.errors import LABEL_FILES, UNPAIRED, InputError
from tfcloud.inputs.discovery import Inputs, as_paths, find_sources
from tfcloud.inputs.jobs import Job, Runner, Tally
from tfcloud.labels.pairing import Pairing, label_stamps
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import SPLITS, Recipe, Split
from tfcloud.records.manifest import MANIFEST, Manifest, Shard, Tile, band_statistics, is_whole, read_manifest
from tfcloud.records.planning import Plan, plan_records
from tfcloud.records.shards import write_shard
from tfcloud.runtime.files import PathLike, check_disk, check_owner, claim, digest, write_text
from tfcloud.runtime.progress import log, progress_bar
from tfcloud.scenes.scene import Scene

_RECEIPT = ".json"  # beside each finished shard, until the manifest is written


def _write_shards(
    pairing: Pairing, wanted: Mapping[str, tuple[Path, list[Tile]]], product: Source, scene: Scene
) -> Shard | None:
    if product.main not in wanted:
        return None
    path, tiles = wanted[product.main]
    shard = write_shard(pairing, path, tiles, product, scene)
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
    bands = band_statistics(recipe.bands, shards)
    return Manifest(
        recipe=recipe,
        bands=bands,
        scenes=scenes,
        class_counts=class_counts,
        signature=signature,
        shards=shards,
    )


def _execute(
    plan: Plan, folder: Path, runner: Runner, tally: Tally, settings: dict[str, object]
) -> list[Shard]:
    finished, shards, needed = _finished_shards(folder), [], 0
    work: dict[Source, dict[str, tuple[Path, list[Tile]]]] = {}
    for (source, found), tiles in zip(plan.scenes, plan.tiles, strict=True):
        label = label_stamps(found.labels) if found.labels else []
        file = f"shard-{digest(source.identity, source.signature(), found.main, label, tiles)}.tfrecord"
        if file in finished:
            shards.append(finished[file])
        elif tiles:
            work.setdefault(source, {})[found.main] = folder / file, tiles
            needed += plan.size(tiles)
    check_disk(folder, needed, "make room, or lower tiling.count")
    claim(folder, "build-records", settings, [MANIFEST])
    tasks: list[tuple[Source, Job]] = [(s, partial(_write_shards, plan.pairing, w)) for s, w in work.items()]
    known = {failure.source for failure in tally.failures}
    with progress_bar("writing records", len(tasks)) as advance:
        for outcomes in runner.run(tasks):
            shards += [o.result for o in outcomes if o.title not in known and tally.passed(o) and o.result]
            advance()
    return sorted(shards, key=lambda shard: (shard.scene, shard.tiles[0].rank if shard.tiles else 0))


def records_settings(recipe: Recipe) -> dict[str, object]:
    """The keys that shape the records. The others matter only to `fit`."""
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

    Raises `InputsFailed` if any scene failed, after writing the records of the others.
    """
    recipe, folder = load_recipe(config, given(overrides, {"tiling.bbox": bbox})), Path(output).absolute()
    paths, label_path = as_paths(inputs), None if labels is None else Path(labels).resolve()
    settings: dict[str, object] = {
        "recipe": records_settings(recipe),
        "inputs": sorted(path.resolve() for path in paths),
        "labels": label_path,
        "band options": stack or StackOptions(),
    }
    check_owner(folder, "build-records", settings, [MANIFEST])
    sources, failures = find_sources(paths, [folder, *filter(None, [label_path])])
    tally, pairing = Tally(failures), Pairing(labels, sources, recipe)
    signature = digest([source.signature() for source in sources], pairing.signature)
    if (folder / MANIFEST).exists() and not failures:
        old = read_manifest(folder)
        if (old.signature, old.recipe) == (signature, recipe) and all(
            is_whole(folder, s) for s in old.shards
        ):
            return old
    runner = Runner.create(stack, threads, scheduler, (UNPAIRED, LABEL_FILES))
    plan = plan_records(sources, pairing, runner, tally)
    shards = _execute(plan, folder, runner, tally, settings)
    if not any("train" in shard.class_counts for shard in shards):
        tally.raise_failures(None)
        raise InputError("no training scene has a pixel with both a label and the recipe's bands")
    manifest = _manifest(plan, shards, "" if tally.failures else signature)
    write_text(folder / MANIFEST, manifest.model_dump_json(indent=1))
    kept = {shard.file for shard in shards}
    for path in folder.glob("shard-" + "[0-9a-f]" * 16 + ".*"):
        if path.name not in kept:
            path.unlink()
    if "area" in plan.roles:
        log.info("too few scenes to split by scene: each is split by area")
    tally.raise_failures(manifest)
    return manifest
