"""`experiment`: a grid of training sets against test sets, on shared records."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from tfcloud.errors import Failure, InputsFailed, RecipeError
from tfcloud.evaluation.evaluate import evaluate
from tfcloud.evaluation.report import REPORT
from tfcloud.experiments.comparison import RESULTS, TABLE, VALIDATION, RunScores, write_comparison
from tfcloud.inputs.discovery import Inputs, as_inputs, input_names
from tfcloud.models.card import read_card
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.loading import SHIPPED, Overrides, given, load_recipe, locate, read_yaml, validate
from tfcloud.recipes.schema import Metres, Recipe, Section
from tfcloud.records.build import build_records, records_settings
from tfcloud.records.manifest import read_manifest
from tfcloud.records.planning import records_size
from tfcloud.runtime.files import PathLike, check_disk, check_owner, claim, digest
from tfcloud.runtime.progress import log
from tfcloud.training.fit import fit, training_options

# A model, its compiled copy, and a checkpoint with the optimiser and the best weights.
RUN_BYTES = {"xception65": 1_000_000_000, "compact": 15_000_000, "multisensor": 15_000_000}


class Design(Section):
    """What an experiment's YAML file can say. docs/studies.md explains each key."""

    title: str = "Experiment"
    recipe: str
    set: dict[str, Any] = {}
    runs: Annotated[dict[str, dict[str, Any]], Field(min_length=1, max_length=1000)]
    seeds: Annotated[list[Annotated[int, Field(ge=0, lt=2**31)]], Field(max_length=100)] = []
    test_metres: list[Metres] = []
    published: Literal["landscapes", "resolution", "bands", "modis"] | None = None
    departures: list[str] = []
    unless_published: list[str] = []


@dataclass
class Run:
    """One model to train and test, with the names of its folder and of the records that it shares."""

    name: str
    folder: str
    recipe: Recipe
    records: str = ""
    seed: int | None = None  # if the experiment repeats its runs

    @property
    def title(self) -> str:
        return self.name if self.seed is None else f"{self.name}, seed {self.seed}"


def _dotted(changes: Overrides) -> dict[str, Any]:
    """`training: {epochs: 5}` changes one key and keeps the section's others, as it does in a recipe."""
    dotted: dict[str, Any] = {}
    for key, value in changes.items():
        section = isinstance(value, dict) and "." not in key
        dotted |= {f"{key}.{inner}": item for inner, item in value.items()} if section else {key: value}
    return dotted


def _runs(design: Design, beside: Path, overrides: Overrides) -> list[Run]:
    runs: dict[str, Run] = {}
    for name, own in design.runs.items():
        base = locate(str(own.get("recipe", design.recipe)), beside=beside)
        changes = {"name": name, **_dotted(design.set), **_dotted(own)}
        if "recipe" in own:
            del changes["recipe"]
        recipe = load_recipe(load_recipe(base, changes), overrides)
        folder = re.sub(r"[^\w-]+", "-", name).strip("-")[:80] or "run"
        if runs.setdefault(folder.lower(), Run(name, folder, recipe)).name != name:
            raise RecipeError(
                f"the runs {name!r} and {runs[folder.lower()].name!r} need more different names"
            )
    return list(runs.values())


def _share_records(runs: Sequence[Run]) -> dict[str, Recipe]:
    """Runs that differ only in bands or training share one set of records, with all their bands."""
    groups: dict[str, list[Run]] = {}
    for run in runs:
        shape = {key: value for key, value in records_settings(run.recipe).items() if "bands" not in key}
        sizes = "".join(f"-{size:g}m" for size in run.recipe.tiling.pixel_sizes)
        run.records = f"{run.recipe.labels.source}{sizes}-{digest(shape)[:6]}"
        groups.setdefault(run.records, []).append(run)
    shared = {}
    for key, members in groups.items():
        recipes = [run.recipe for run in members]
        bands = list(dict.fromkeys(band for recipe in recipes for band in recipe.bands))
        optional = [
            b for b in bands if any(b not in recipe.bands or b in recipe.optional for recipe in recipes)
        ]
        shared[key] = load_recipe(recipes[0], {"name": key, "bands": bands, "optional_bands": optional})
    return shared


def _repeated(runs: Sequence[Run], seeds: Sequence[int]) -> list[Run]:
    """Each run once for each seed. They keep their records, so all are tested on the same scenes."""
    return [
        replace(
            run, folder=f"{run.folder}-seed-{seed}", recipe=load_recipe(run.recipe, {"seed": seed}), seed=seed
        )
        for run in runs
        for seed in dict.fromkeys(seeds)
    ] or list(runs)


def _listing(runs: Sequence[Run], sizes: dict[str, int], tests: Sequence[float]) -> str:
    lines = [f"records {key}: {size / 1e9:.2f} GB" for key, size in sizes.items()]
    for run in runs:
        recipe = run.recipe
        groups = f", {' '.join(recipe.training.groups)}" if recipe.training.groups else ""
        lines.append(
            f"run {run.title}: {recipe.network.backbone}, {len(recipe.bands)} bands{groups}; {run.records}"
        )
    if tests:
        lines.append(f"each tested at {', '.join(f'{metres:g}' for metres in tests)} m")
    total = sum(sizes.values()) + sum(RUN_BYTES[run.recipe.network.backbone] for run in runs)
    return "\n".join([*lines, f"{len(runs)} runs; disk needed: {total / 1e9:.2f} GB"])


def _rows(
    run: Run, metres: float | None, metrics: dict[str, Any], model: Path, report: str
) -> list[RunScores]:
    def accuracies(found: dict[str, Any]) -> dict[str, Any]:
        return {group: scores["pixel_accuracy"] for group, scores in found["groups"].items()}

    own = RunScores(run.name, metres, accuracies(metrics), metrics["overall"], report, seed=run.seed)
    if (validation := read_card(model).scores.get("validation_pixel_accuracy")) is not None:
        own.measured[VALIDATION] = {"mean": validation, "std": None}
    return [
        own,
        *(RunScores(t, metres, accuracies(b), b["overall"]) for t, b in metrics["baselines"].items()),
    ]


def experiment(
    name: PathLike,
    inputs: Inputs,
    output: PathLike,
    *,
    labels: PathLike | None = None,
    dry_run: bool = False,
    backbone: str | None = None,
    epochs: int | None = None,
    steps_per_epoch: int | None = None,
    learning_rate: float | None = None,
    overrides: Overrides | None = None,
    bbox: Sequence[float] | None = None,
    stack: StackOptions | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
) -> str:
    """Build records for a grid of models, and train and test each. Run again, it carries on.

    Args:
        name: A shipped experiment's name, or a YAML file.
        inputs: Products, stacks, archives or folders of them; one path or several.
        output: The folder for the records, runs and reports.
        labels: Masks, polygons or MODIS label granules, as a file or folder; by default, those beside the
            scenes.
        dry_run: Only list the runs and the disk space that they need.
        backbone: The network of every run; by default, its recipe's.
        epochs: The same, for the number of epochs.
        steps_per_epoch: The same, for the steps in each.
        learning_rate: The same, for the learning rate.
        overrides: Changes to every run's recipe, such as `{"tiling.count": 500}`.
        bbox: West, south, east and north in degrees. Only the labels inside count.
        stack: The bands and units of stacks that don't describe themselves.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that does the scenes.

    Returns:
        The table of scores as text; for a dry run, the list.

    Raises:
        InputsFailed: Some scenes failed. The table of the others is its `result`.
        RecipeError: The experiment or an option is wrong, or no scene can be set aside for testing.
        StoreError: `output` holds another run, can't be written, or has no room.
    """
    path, folder, paths = locate(name, SHIPPED / "experiments"), Path(output).absolute(), as_inputs(inputs)
    design = validate(Design, read_yaml(path), str(path))
    changes = given(
        overrides, training_options(backbone, epochs, steps_per_epoch, learning_rate) | {"tiling.bbox": bbox}
    )
    runs = _runs(design, path.parent, changes)
    if untested := [
        run.name for run in runs if not (run.recipe.split.test or run.recipe.split.scenes.get("test"))
    ]:
        raise RecipeError(f"run {untested[0]} sets no test scenes aside; set split.test")
    shared = _share_records(runs)
    runs = _repeated(runs, design.seeds)
    common: dict[str, Any] = {"labels": labels, "stack": stack, "threads": threads, "scheduler": scheduler}
    if dry_run:
        return _listing(
            runs, {k: records_size(paths, r, **common) for k, r in shared.items()}, design.test_metres
        )
    owner = {"experiment": path.stem.lower(), "inputs": input_names(paths)}
    check_owner(folder, "experiment", owner, [REPORT, RESULTS, TABLE])
    failures: dict[Failure, None] = {}

    def despite_failures(command: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return command(*args, **kwargs, **common)
        except InputsFailed as error:
            failures.update(dict.fromkeys(error.failures))
            if error.result is None:
                raise InputsFailed(list(failures)) from error
            return error.result

    for key, recipe in shared.items():
        despite_failures(build_records, paths, folder / "records" / key, config=recipe)
        claim(folder, "experiment", owner, [REPORT, RESULTS, TABLE])
        if not read_manifest(folder / "records" / key).scenes["test"]:
            raise RecipeError("too few scenes to set any aside for testing (MODIS needs at least two days)")
    check_disk(
        folder,
        sum(RUN_BYTES[r.recipe.network.backbone] for r in runs if not (folder / "runs" / r.folder).exists()),
    )
    rows: dict[str, RunScores] = {}
    departures = design.departures + ([] if runs[0].recipe.published else design.unless_published)
    departures += [f"Set on the command line: {key} = {value}." for key, value in changes.items()]
    if len(set(design.seeds)) > 1:
        departures.append("In the lines over several seeds, ± is the deviation between seeds, not scenes.")
    for number, run in enumerate(runs, 1):
        log.info("run %d of %d: %s", number, len(runs), run.title)
        groups = {shard.group for shard in read_manifest(folder / "records" / run.records).shards}
        if run.recipe.training.groups and groups.isdisjoint(run.recipe.training.groups):
            departures.append(f"Run {run.title} was left out: there is no training scene of its groups.")
            log.warning("%s", departures[-1])
            continue
        model = fit(
            folder / "records" / run.records, folder / "runs" / run.folder, config=run.recipe, threads=threads
        )
        for metres in design.test_metres or [None]:  # type: ignore[list-item]
            test = f"tests/{run.folder}{f'-at-{metres:g}m' if metres else ''}"
            settings = {"config": run.recipe, "model": model, "split": "test", "resolution": metres}
            # A scene without georeferencing must be the same size for every model.
            settings["pixel_size"] = min(design.test_metres, default=None)
            metrics = despite_failures(evaluate, paths, folder / test, average=metres is None, **settings)
            rows |= {row.title: row for row in _rows(run, metres, metrics, model, f"{test}/{REPORT}")}
    if not rows:
        raise RecipeError("no run has any training scene: the scenes' names give none of the groups")
    ordered = sorted(rows.values(), key=lambda row: row.report is None)
    table = write_comparison(folder, design.title, ordered, design.published, departures)
    table += f"\nreport: {Path(output, REPORT)}"
    if failures:
        raise InputsFailed(list(failures), table)
    return table
