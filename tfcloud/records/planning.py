"""What a build will write, found before it writes anything."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tfcloud.errors import Unusable
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs
from tfcloud.inputs.identity import distinct_names
from tfcloud.inputs.jobs import Outcome, faulted
from tfcloud.labels.pairing import Pairing, find_labelled
from tfcloud.labels.rasters import check_255
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.schema import Recipe
from tfcloud.records import splitting
from tfcloud.records.manifest import Tile
from tfcloud.records.sampling import draw_tiles
from tfcloud.records.survey import Survey, survey
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.progress import log, progress_bar

RECORD_OVERHEAD_BYTES = 80


@dataclass
class Plan:
    """The usable scenes; and in the same order, their roles in the split and their tiles."""

    pairing: Pairing
    scenes: list[tuple[Source, Survey]]
    roles: list[splitting.Role]
    tiles: list[list[Tile]]

    def size(self, tiles: Sequence[Tile]) -> int:
        """The bytes that one scene's `tiles` take: two for each pixel of a band, and one for its label."""
        recipe = self.pairing.recipe
        each = recipe.tiling.size**2 * (2 * len(recipe.bands) + 1) + RECORD_OVERHEAD_BYTES
        return len({tile.rank for tile in tiles}) * each


def _without_copies(surveyed: list[Outcome], batch: Batch, recipe: Recipe) -> list[Outcome]:
    """Of a scene's copies, keep the one with labels, that the recipe lists, or with the shortest name.

    A copy of an image that has other labels stays too, since those are someone's work.
    """
    listed = {name.lower() for names in recipe.split.scenes.values() for name in names}

    def preference(outcome: Outcome) -> tuple[bool, bool, int]:
        found: Survey = outcome.result
        return bool(found.unusable), found.name.lower() not in listed, len(found.name)

    labellings: dict[str, set[int]] = defaultdict(set)
    chosen = []
    for outcome in sorted(surveyed, key=preference):
        found, met = outcome.result, labellings[outcome.result.identity]
        is_relabelled = not (found.is_product or found.unusable or found.label_checksum in met)
        if is_relabelled or not met:
            chosen.append(outcome)
        else:
            batch.tally.skip_copy(outcome.title)
        met.add(found.label_checksum)
    return chosen


def _name_scenes(surveys: Sequence[Survey]) -> None:
    """Splits go by name, so namesakes get names of their own, and copies share one."""
    first: dict[str, Survey] = {}
    for found in surveys:
        first.setdefault(found.identity, found)
    names = dict(zip(first, distinct_names([found.names for found in first.values()]), strict=True))
    for found in surveys:
        found.name = names[found.identity]


def plan_records(batch: Batch, pairing: Pairing) -> Plan:
    """Survey the scenes of a `batch` with the labels that `pairing` finds, split them, and draw tiles."""
    tally, recipe = batch.tally, pairing.recipe
    surveyed: list[Outcome] = []
    with progress_bar("reading labels", len(batch.sources)) as advance:
        for outcomes in batch.runner.run([(source, partial(survey, pairing)) for source in batch.sources]):
            surveyed += filter(tally.passed, outcomes)
            advance()
    used_labels = [outcome.result.labels for outcome in surveyed if outcome.result.labels]
    surveyed = _without_copies(surveyed, batch, recipe)
    surveys: list[Survey] = [outcome.result for outcome in surveyed]
    _name_scenes(surveys)
    check_255(surveys, recipe)
    scenes: list[tuple[Source, Survey]] = []
    for source, title, found, *_ in surveyed:
        if found.unusable:
            product = replace(source, title=title)
            tally.passed(faulted(source, product, Unusable(*found.unusable), batch.runner.spared))
        else:
            scenes.append((source, found))
    if not scenes:
        raise tally.nothing_done()
    tally.report_skips()
    if not tally.failures:
        pairing.report_unused(used_labels)
    by_name = splitting.assign(surveys, recipe)
    roles = [by_name[found.name] for _, found in scenes]
    return Plan(pairing, scenes, roles, draw_tiles([found for _, found in scenes], roles, recipe))


def records_size(
    inputs: Inputs,
    recipe: Recipe,
    labels: PathLike | None,
    stack: StackOptions | None,
    threads: int | None,
    scheduler: str | None,
) -> int:
    """The bytes that `build_records` would write.

    Args:
        inputs, labels, stack, threads, scheduler: As `build_records` takes them.
        recipe: Its `config`.
    """
    batch, pairing = find_labelled(inputs, labels, recipe, stack, threads, scheduler)
    plan = plan_records(batch, pairing)
    for failure in batch.tally.failures:
        log.warning("%s", failure)
    return sum(map(plan.size, plan.tiles))
