"""`evaluate`: score a model on whole scenes, through the same path as `predict`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud import __version__
from tfcloud.bands import THERMAL
from tfcloud.errors import EMPTY_LABELS, Failure, RecipeError
from tfcloud.evaluation import saved_counts
from tfcloud.evaluation.baselines import Baselines, Values
from tfcloud.evaluation.counting import NOTHING_TO_SCORE, OTHER_SPLITS, Counts, Scoring, scored_classes
from tfcloud.evaluation.report import OUTPUTS, write_report
from tfcloud.evaluation.summary import summarise, without_nan
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs, as_inputs, input_names
from tfcloud.inputs.identity import distinct_names
from tfcloud.inputs.jobs import Tally, none_failed
from tfcloud.labels.infrared_phase import INFRARED_TEST
from tfcloud.labels.pairing import Pairing, find_labelled
from tfcloud.labels.rasters import check_255
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.predict import prepare_network
from tfcloud.readers.source import Source, stem
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe, validate
from tfcloud.recipes.schema import SPLITS, Recipe
from tfcloud.runtime.files import PathLike, check_owner, claim, digest, prepare_folder
from tfcloud.runtime.progress import log, progress_bar


def _in_split(sources: list[Source], card: Card, split: str | None) -> list[Source]:
    """An archive that is named after a scene of another split is not even unpacked."""
    if split is None:
        return sources
    if split not in SPLITS or not card.scenes.get(split):
        raise RecipeError(f"the records of model {card.name} set no {split} scenes aside; leave --split out")
    splits = {name.lower(): key for key, names in card.scenes.items() for name in names}
    splits |= dict.fromkeys((name.lower() for name in card.scenes[split]), split)
    return [s for s in sources if s.kind != "archive" or splits.get(stem(s.main), split) == split]


def _count(batch: Batch, scoring: Scoring, folder: Path, key: str) -> list[tuple[str, Counts]]:
    """Each scene's title and counts, from the folder if an earlier run with this key left them there."""
    prepare_folder(folder)
    sources = batch.sources
    paths = {source: folder / f"{digest(key, source.identity, source.signature())}.npz" for source in sources}
    found = {source: saved_counts.load_counts(path) for source, path in paths.items()}
    pending = [source for source in sources if found[source] is None]
    with progress_bar("scoring", len(sources), len(sources) - len(pending)) as advance:
        results = batch.runner.run([(source, scoring) for source in pending])
        for outcomes, source in zip(results, pending, strict=True):
            found[source] = scenes = [outcome.result for outcome in outcomes if batch.tally.passed(outcome)]
            if scenes and none_failed(outcomes):
                saved_counts.save_counts(paths[source], scenes)
            advance()
    for stale in set(folder.glob("*.npz")) - set(paths.values()):
        stale.unlink()
    return [(source.title, scene) for source in sources for scene in found[source] or ()]


def _distinct(counted: Sequence[tuple[str, Counts]], tally: Tally) -> list[Counts]:
    """The scenes that have anything to score, each once and under a name of its own."""
    first: dict[str, Counts] = {}
    for title, scene in sorted(counted, key=lambda item: len(item[1].name)):
        if not scene.by_label.any():
            tally.skipped[EMPTY_LABELS].append(Failure(title, NOTHING_TO_SCORE))
        elif first.setdefault(scene.identity, scene) is not scene:
            tally.skip_copy(title)
    scenes = [scene for _, scene in counted if first.get(scene.identity) is scene]
    for scene, name in zip(scenes, distinct_names([scene.names for scene in scenes]), strict=True):
        scene.name = name
    return scenes


def _absent(scenes: Sequence[Counts], card: Card, split: str | None) -> set[str]:
    """The scenes of the split that were not scored."""
    listed = {name for key, names in card.scenes.items() if key == split for name in names}
    return listed - {name for scene in scenes for name in (card.identities.get(scene.identity), *scene.names)}


def _notes(metrics: dict[str, Any], card: Card, recipe: Recipe, absent: set[str], tally: Tally) -> list[str]:
    notes, scenes = [], metrics["scenes"]
    if used := [scene["name"] for scene in scenes if scene["used_in_training"]]:
        notes.append(
            f"{len(used)} of the {len(scenes)} scenes were used in training or to choose the model, such as "
            f"{used[0]}, so these scores flatter it."
        )
    if absent:
        notes.append(f"{len(absent)} scenes of the split were not scored, such as {min(absent)}.")
    if set(card.classes) != set(recipe.classes):
        notes.append("The model and the labels have different classes, so cloud is scored against the rest.")
    if metrics["phase"] and recipe.labels.source == INFRARED_TEST:
        notes.append(
            "The labels' phase is a threshold test of bands 29 and 31, not MOD06 or lidar. To score against "
            "MOD06, give one for every granule, or set labels.source to mod06-optical."
        )
    if bbox := recipe.tiling.bbox:
        notes.append(f"Only the labels inside the box {','.join(f'{side:g}' for side in bbox)} are scored.")
    if unscored := metrics["overall"]["unscored_pixels"]:
        notes.append(f"{unscored:,} labelled pixels have no data for this model, and are not scored.")
    if tally.failures:
        notes.append(f"{len(tally.failures)} inputs failed, and are not in these scores.")
    return notes


def _own_recipe(card: Card) -> Recipe:
    """How the labels that the model of `card` trained on were read."""
    own = card.model_dump(include={"name", "bands", "classes", "cloud_classes", "shadow_classes"})
    return validate(Recipe, card.recipe or own, f"the recipe of model {card.name}")


def _with_mod06(pairing: Pairing, card: Card, labels: PathLike | None, sources: list[Source]) -> Pairing:
    """MOD06's phase in place of the infrared test, if every overpass has it. One score never mixes them."""
    settings = pairing.recipe.labels
    if settings.source != INFRARED_TEST or settings.values or pairing.mod06_share() < 1:
        return pairing
    source = "mod06-infrared" if THERMAL.issuperset(card.needed_bands) else "mod06-optical"  # by day only
    log.info("every granule has a MOD06, so the labels are %s, not %s", source, INFRARED_TEST)
    return Pairing(labels, sources, load_recipe(pairing.recipe, {"labels.source": source}))


def _check_own_recipe(recipe: Recipe, scenes: Sequence[Counts]) -> None:
    """Masks of 0, 1 and 2 are valid under SPARCS's values too, but would be read as shadow and water."""
    counts, roles = np.sum([scene.label_counts for scene in scenes], axis=0), recipe.roles
    if counts[list(roles.shadow)].any() and not counts[list(roles.cloud)].any():
        raise RecipeError(
            f"read by the model's own recipe, {recipe.name}, these labels have shadow but no cloud; say what "
            "their values mean with --config, which is `finetune` for 0 clear, 1 cloud and 2 shadow"
        )


def evaluate(
    inputs: Inputs,
    output: PathLike,
    *,
    config: RecipeLike | None = None,
    labels: PathLike | None = None,
    model: PathLike | None = None,
    split: str | None = None,
    threshold: float = 0.5,
    resolution: float | None = None,
    average: bool = True,
    pixel_size: float | None = None,
    cloud_only: bool = False,
    baselines: Sequence[PathLike] = (),
    baseline_values: Values = None,
    overrides: Overrides | None = None,
    bbox: Sequence[float] | None = None,
    stack: StackOptions | None = None,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
) -> dict[str, Any]:
    """Score a model on whole scenes, and write a report. Run again, it carries on.

    Args:
        inputs: Products, stacks, band files, cubes, archives or folders of them; URLs; STAC items.
        output: The folder for `report.html`, `metrics.json`, `scenes.csv` and `figures/`.
        config: A shipped recipe's name, a YAML file, or a recipe. It only says how to read the labels. By
            default, the one that the model was trained with; but if that is the infrared test, and every
            granule has a MOD06, then MOD06's phase.
        labels: Masks, polygons or MODIS label granules, as a file or folder; by default, those beside the
            scenes.
        model: A model's folder, a run, or a bundled model's name; by default, the default model.
        split: Score only the `test`, `validation` or `train` scenes of the model's records.
        threshold: The probability from which a pixel is cloud.
        resolution: Score at this pixel size in metres; by default, the input's.
        average: False to give the network imagery that is finer than it was trained on as it is.
        pixel_size: That of scenes without georeferencing, in metres; by default, the model's own.
        cloud_only: Score cloud against everything else.
        baselines: Folders of other tools' masks, to score on the same pixels.
        baseline_values: What their values mean: `fmask`, `tfcloud`, or a mapping like `{0: "clear"}`.
        overrides: Changes to the recipe, such as `{"labels.values": {0: "clear", 255: "cloud"}}`.
        bbox: West, south, east and north in degrees. Only the labels inside count.
        stack: The bands and units of stacks that don't describe themselves.
        device: `cpu`, `gpu`, or `auto` for a GPU where the input is large enough to repay its start.
        exact: Compute in float32 even where a lower precision is faster.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that does the scenes.

    Returns:
        What `metrics.json` holds.

    Raises:
        InputsFailed: Some scenes failed, or none has labels. The others' scores are its `result`.
        InputError: `labels` or a baseline's folder holds no labels.
        RecipeError: The recipe or an option is wrong, or must say what 255 means in these masks.
        StoreError: The model is missing or damaged, or `output` holds another run or can't be written.
    """
    settings = Settings(find_model(model), threshold, resolution, average, exact, pixel_size=pixel_size)
    card, folder, paths = read_card(settings.model), Path(output).absolute(), as_inputs(inputs)
    recipe = load_recipe(config or _own_recipe(card), given(overrides, {"tiling.bbox": bbox}))
    batch, pairing = find_labelled(
        paths, labels, recipe, stack, threads, scheduler, [folder, *baselines], [OTHER_SPLITS]
    )
    if config is None and not any(key.startswith("labels") for key in overrides or ()):
        pairing = _with_mod06(pairing, card, labels, batch.sources)
        recipe = pairing.recipe
    meanings = lasting_dump(recipe, include={"labels", "classes", "cloud_classes", "shadow_classes"})
    owner = {
        "model": settings.model.resolve(),
        "inputs": [input_names(paths), split],
        "labels": [None if labels is None else Path(labels).resolve(), meanings],
        "options": [threshold, resolution, average, pixel_size, cloud_only, asdict(stack or StackOptions())],
        "--bbox": recipe.tiling.bbox,
    }
    check_owner(folder, "evaluate", owner, OUTPUTS)
    batch.sources = _in_split(batch.sources, card, split)
    others = Baselines(baselines, baseline_values, recipe, batch.sources)
    settings = prepare_network(settings, card, device, batch)
    workers = batch.runner.workers_for_each(len(batch.sources))
    scoring = Scoring(settings, card, pairing, others, cloud_only, split, workers)
    key = digest(__version__, owner, card.identity, pairing.signature, others.signature, exact)
    counted = _count(batch, scoring, folder / saved_counts.FOLDER, key)
    check_255([scene for _, scene in counted], recipe)
    if not (scenes := _distinct(counted, batch.tally)):
        raise batch.tally.nothing_done()
    if config is None:
        _check_own_recipe(recipe, scenes)
    claim(folder, "evaluate", owner, OUTPUTS)
    roles = scored_classes(card, recipe, cloud_only)
    metrics = {
        "model": card.model_dump(include={"name", "backbone", "bands", "classes"}),
        "recipe": recipe.name,
        "label_source": recipe.labels.source,
        "threshold": threshold,
        "resolution": resolution,
        **without_nan(summarise(scenes, card, roles)),
    }
    notes = _notes(metrics, card, recipe, _absent(scenes, card, split), batch.tally)
    unmatched = [title for title in others.folders if title not in metrics["baselines"]]
    metrics["notes"] = notes + [f"No mask in {title} is named like a scene." for title in unmatched]
    write_report(folder, metrics, card, roles, scenes)
    for note in metrics["notes"]:
        log.warning("%s", note)
    batch.finish(metrics)
    return metrics
