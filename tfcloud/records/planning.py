"""What a build will write, found before it writes anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tfcloud.errors import LABEL_FILES, UNPAIRED, Unusable
from tfcloud.inputs.discovery import Inputs, find_sources
from tfcloud.inputs.jobs import Outcome, Runner, Tally, faulted
from tfcloud.labels.pairing import Pairing
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.schema import Recipe
from tfcloud.records import splitting
from tfcloud.records.manifest import Tile
from tfcloud.records.sampling import draw_tiles
from tfcloud.records.survey import Survey, survey
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.progress import log, progress_bar


@dataclass
class Plan:
    pairing: Pairing
    scenes: list[tuple[Source, Survey]]
    roles: list[splitting.Role]
    tiles: list[list[Tile]]

    def size(self, tiles: Sequence[Tile]) -> int:
        recipe = self.pairing.recipe
        return len({tile.rank for tile in tiles}) * (recipe.tiling.size**2 * (2 * len(recipe.bands) + 1) + 80)


def plan_records(sources: Sequence[Source], pairing: Pairing, runner: Runner, tally: Tally) -> Plan:
    surveyed: list[Outcome] = []
    with progress_bar("reading labels", len(sources)) as advance:
        for outcomes in runner.run([(source, partial(survey, pairing)) for source in sources]):
            surveyed += filter(tally.passed, outcomes)
            advance()
    surveys: list[Survey] = []
    scenes: list[tuple[Source, Survey]] = []
    # Of two copies of a product, the one with labels counts.
    for source, title, found, *_ in sorted(surveyed, key=lambda outcome: bool(outcome.result.unusable)):
        if not tally.first_copy(found.observation, title):
            continue
        surveys.append(found)
        if found.unusable:
            tally.passed(
                faulted(source, replace(source, title=title), Unusable(*found.unusable), runner.spared)
            )
        else:
            scenes.append((source, found))
    if not scenes:
        raise tally.nothing_done()
    tally.report_skips()
    if not tally.failures:
        pairing.report_unused(found.labels for found in surveys if found.labels)
    by_name = splitting.assign(surveys, pairing.recipe)
    roles = [by_name[found.name] for _, found in scenes]
    return Plan(pairing, scenes, roles, draw_tiles([found for _, found in scenes], roles, pairing.recipe))


def records_size(
    inputs: Inputs,
    recipe: Recipe,
    labels: PathLike | None,
    stack: StackOptions | None,
    threads: int | None,
    scheduler: str | None,
) -> int:
    """The bytes that `build_records` would write."""
    sources, failures = find_sources(inputs, [] if labels is None else [Path(labels)])
    tally, runner = Tally(failures), Runner.create(stack, threads, scheduler, (UNPAIRED, LABEL_FILES))
    plan = plan_records(sources, Pairing(labels, sources, recipe), runner, tally)
    for failure in tally.failures:
        log.warning("%s", failure)
    return sum(map(plan.size, plan.tiles))
