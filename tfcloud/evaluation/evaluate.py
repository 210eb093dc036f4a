"""`evaluate`: score a model on whole scenes, through the same path as `predict`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tfcloud import __version__
from tfcloud.errors import LABEL_FILES, UNPAIRED, RecipeError
from tfcloud.evaluation import saved_counts
from tfcloud.evaluation.baselines import Baselines, Values
from tfcloud.evaluation.counting import OTHER_SPLITS, Counts, Scoring, scored_classes
from tfcloud.evaluation.report import OUTPUTS, write_report
from tfcloud.evaluation.summary import summarise, without_nan
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs, as_paths, find_sources
from tfcloud.inputs.jobs import Runner, Tally, none_failed
from tfcloud.labels.pairing import Pairing
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.predict import prepare_network
from tfcloud.readers.source import Source, stem
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.compatibility import lasting_dump
from tfcloud.recipes.loading import Overrides, RecipeLike, given, load_recipe
from tfcloud.recipes.schema import SPLITS, Recipe
from tfcloud.runtime.files import PathLike, check_owner, claim, digest, prepare_folder
from tfcloud.runtime.progress import log, progress_bar


def _in_split(
    sources: list[Source], card: Card, split: str | None
) -> tuple[list[Source], frozenset[str] | None]:
    if split is None:
        return sources, None
    if split not in SPLITS or not (names := card.scenes.get(split)):
        raise RecipeError(f"the records of model {card.name} set no {split} scenes aside; leave --split out")
    # An archive named after a scene of another split is not even unpacked.
    others = {name.lower() for listed in card.scenes.values() for name in listed} - {n.lower() for n in names}
    return [s for s in sources if s.kind != "archive" or stem(s.main) not in others], frozenset(names)


def _count(
    sources: Sequence[Source], scoring: Scoring, runner: Runner, tally: Tally, folder: Path, key: str
) -> list[Counts]:
    prepare_folder(folder)
    paths = {source: folder / f"{digest(key, source.identity, source.signature())}.npz" for source in sources}
    found = {source: saved_counts.load_counts(path) for source, path in paths.items()}
    pending = [source for source in sources if found[source] is None]
    with progress_bar("scoring", len(sources), len(sources) - len(pending)) as advance:
        for outcomes, source in zip(
            runner.run([(source, scoring) for source in pending]), pending, strict=True
        ):
            found[source] = scenes = [outcome.result for outcome in outcomes if tally.passed(outcome)]
            if scenes and none_failed(outcomes):
                saved_counts.save_counts(paths[source], scenes)
            advance()
    for stale in set(folder.glob("*.npz")) - set(paths.values()):
        stale.unlink()
    counted = [(source, scene) for source in sources for scene in found[source] or ()]
    return [scene for source, scene in counted if tally.first_copy(scene.observation, source.title)]


def _notes(
    metrics: dict[str, Any], card: Card, recipe: Recipe, only: frozenset[str] | None, tally: Tally
) -> list[str]:
    notes, scenes = [], metrics["scenes"]
    if used := [scene["name"] for scene in scenes if scene["used_in_training"]]:
        notes.append(
            f"{len(used)} of the {len(scenes)} scenes were used in training or to choose the model, such as "
            f"{used[0]}, so these scores flatter it."
        )
    if only and (absent := only - {scene["name"] for scene in scenes}):
        notes.append(f"{len(absent)} scenes of the split were not scored, such as {min(absent)}.")
    if set(card.classes) != set(recipe.classes):
        notes.append("The model and the labels have different classes, so cloud is scored against the rest.")
    if bbox := recipe.tiling.bbox:
        notes.append(f"Only the labels inside the box {','.join(f'{side:g}' for side in bbox)} are scored.")
    if unscored := metrics["overall"]["unscored_pixels"]:
        notes.append(f"{unscored:,} labelled pixels have no data for this model, and are not scored.")
    if tally.failures:
        notes.append(f"{len(tally.failures)} inputs failed, and are not in these scores.")
    return notes


def evaluate(
    inputs: Inputs,
    output: PathLike,
    *,
    config: RecipeLike,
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
    """Write a report, and return what its `metrics.json` holds. Run again, it carries on.

    The recipe says how to read the labels, and inside which box. With `average=False`, the network gets
    imagery finer than it was trained on as it is. `pixel_size` is that of scenes without georeferencing.
    Raises `InputsFailed` if any input failed, after scoring the others.
    """
    runner = Runner.create(stack, threads, scheduler, (UNPAIRED, LABEL_FILES, OTHER_SPLITS))
    settings = Settings(
        find_model(model),
        threshold,
        resolution,
        average,
        exact,
        threads=runner.threads,
        pixel_size=pixel_size,
    )
    card, folder = read_card(settings.model), Path(output).absolute()
    recipe = load_recipe(config, given(overrides, {"tiling.bbox": bbox}))
    paths, label_path = as_paths(inputs), None if labels is None else Path(labels).resolve()
    owner = {
        "model": settings.model.resolve(),
        "inputs": [sorted(path.resolve() for path in paths), split],
        "labels": [label_path, lasting_dump(recipe, include={"labels", "classes", "cloud_classes"})],
        "options": [threshold, resolution, average, pixel_size, cloud_only, asdict(runner.options)],
        "--bbox": recipe.tiling.bbox,
    }
    check_owner(folder, "evaluate", owner, OUTPUTS)
    sources, failures = find_sources(paths, [folder, *map(Path, baselines), *filter(None, [label_path])])
    tally, pairing = Tally(failures), Pairing(labels, sources, recipe)
    sources, only = _in_split(sources, card, split)
    others = Baselines(baselines, baseline_values, recipe, sources)
    settings = prepare_network(settings, card, device, Batch(sources, runner, tally))
    scoring = Scoring(settings, pairing, others, cloud_only, only, runner.workers_for_each(len(sources)))
    key = digest(__version__, owner, card.identity, pairing.signature, others.signature, exact)
    scenes = _count(sources, scoring, runner, tally, folder / saved_counts.FOLDER, key)
    if not scenes:
        raise tally.nothing_done()
    claim(folder, "evaluate", owner, OUTPUTS)
    roles = scored_classes(card, recipe, cloud_only)
    metrics = {
        "model": card.model_dump(include={"name", "backbone", "bands", "classes"}),
        "recipe": recipe.name,
        "threshold": threshold,
        "resolution": resolution,
        **without_nan(summarise(scenes, card, roles)),
    }
    metrics["notes"] = _notes(metrics, card, recipe, only, tally)
    metrics["notes"] += [
        f"No mask in {t} is named like a scene." for t in others.folders if t not in metrics["baselines"]
    ]
    write_report(folder, metrics, card, roles, scenes)
    tally.report_skips()
    for note in metrics["notes"]:
        log.warning("%s", note)
    tally.raise_failures(metrics)
    return metrics
