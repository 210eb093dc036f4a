"""Making a composite of the scenes that were chosen: mask each, then combine them block by block."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tfcloud.inputs.batch import Batch
from tfcloud.inputs.jobs import Job, Outcome, Runner
from tfcloud.models.card import read_card
from tfcloud.prediction.engine import Settings
from tfcloud.readers.source import Source
from tfcloud.runtime.files import scratch, whole
from tfcloud.runtime.parallel import thread_map
from tfcloud.runtime.progress import progress_bar
from tfcloud.scenes.rasters import gdal_settings
from tfcloud.summaries.combining import combine
from tfcloud.summaries.composite_files import CompositeWriter
from tfcloud.summaries.destination import signature
from tfcloud.summaries.looks import BLOCK_SHAPE, LookingJob, Looks
from tfcloud.summaries.plan import Member, Plan, Wishes, level_of, make_plan, tell_doubts, window_of
from tfcloud.summaries.survey import SURFACE, TOP_OF_ATMOSPHERE, Surveyed
from tfcloud.tiling import Box, round_down

WIDE = 2048  # pixels; scenes this wide are masked one by one, since each keeps a row of tiles
DISK_SHARE = 0.7  # of the free space, for the clear pixels that wait to be combined


@dataclass(frozen=True)
class Composite:
    """What `composite` wrote."""

    path: Path
    quicklook: Path | None
    scenes: list[str]  # from the earliest to the latest
    bands: list[str]
    pixels: int  # that any scene shows
    never_clear: int  # of those


class _OneByOne(Runner):
    def scenes_at_once(self, count: int) -> int:
        return 1


def outcomes_of(runner: Runner, tasks: Sequence[tuple[Source, Job]], title: str) -> Iterator[Outcome]:
    """The outcomes of the `tasks` on a `runner`, under a bar with this `title`.

    Each has its task's own source, in place of the copy that a cluster sends back.
    """
    with progress_bar(title, len(tasks)) as advance:
        for outcomes, (source, _) in zip(runner.run(tasks), tasks, strict=True):
            yield from (outcome._replace(source=source) for outcome in outcomes)
            advance()


def _parts(members: Sequence[Member], plan: Plan, folder: Path) -> list[Box]:
    """The whole grid; or, if the disk of `folder` might not hold all its clear pixels, strips that fit."""
    grid, rows = plan.grid, BLOCK_SHAPE[0]
    columns = sum(max(0, window_of(member, grid).overlap(grid.box).shape[1]) for member in members)
    draft_bytes = 4 * (len(plan.bands) + 1) * grid.height * grid.width
    room = DISK_SHARE * (shutil.disk_usage(folder).free - draft_bytes)
    fitting = int(room / (4 * len(plan.bands) * max(columns, 1)))
    height = grid.height if fitting >= grid.height else max(rows, round_down(fitting, rows))
    return list(grid.box.pieces(height, grid.width))


@dataclass
class Compositor:
    """Masks and combines the `members`. One that fails on the way is dropped, and leaves no trace."""

    batch: Batch
    members: list[Member]
    wishes: Wishes
    settings: Settings
    buffer: float | None
    threads: int

    def _looks(self, plan: Plan, part: Box, folder: Path) -> list[Looks]:
        runner, by_source = self.batch.runner, defaultdict[Source, dict[str, Surveyed]](dict)
        for member in self.members:
            by_source[member.source][member.title] = member.scene
        if plan.grid.width > WIDE:
            runner = _OneByOne(**vars(runner))
        workers = runner.workers_for_each(len(by_source))
        job = partial(LookingJob, self.settings, self.buffer, self.wishes.area, plan, part, workers, folder)
        found = {}
        for outcome in outcomes_of(
            runner, [(source, job(own)) for source, own in by_source.items()], "masking"
        ):
            is_wanted = outcome.title in (outcome.source.title, *by_source[outcome.source])
            if is_wanted and self.batch.tally.passed(outcome):
                found[outcome.source, outcome.title] = outcome.result
        self.members = [member for member in self.members if member[:2] in found]
        if not self.members:
            raise self.batch.tally.nothing_done()
        return [found[member[:2]] for member in self.members]

    def _fill(self, writer: CompositeWriter, plan: Plan, folder: Path) -> bool:
        """Write every block. False if it must begin again, since a scene that failed has shaped it."""
        for part in _parts(self.members, plan, folder):
            with scratch(folder) as waiting:
                before = len(self.members)
                looks = self._looks(plan, part, waiting)
                if len(looks) < before and (part.top or make_plan(self.members, self.wishes) != plan):
                    return False
                blocks = list(part.pieces(*BLOCK_SHAPE))
                work = partial(combine, looks, bands=len(plan.bands), method=self.wishes.method)
                with progress_bar("combining", len(blocks)) as advance:
                    for block, result in zip(blocks, thread_map(work, blocks, self.threads), strict=True):
                        writer.write_block(block, *result)
                        advance()
        return True

    def write(self, path: Path, quicklook: Path | None) -> Composite:
        """Write the composite to `path`, and its `quicklook`. Neither appears before both are whole."""
        with gdal_settings(self.threads), ExitStack() as files:
            draft = files.enter_context(whole(path))
            while True:
                plan = make_plan(self.members, self.wishes)
                with closing(CompositeWriter(draft, plan, self.threads)) as writer:
                    if self._fill(writer, plan, path.parent):
                        writer.finish(self._tags())
                        break
            names = [member.scene.name for member in self.members]
            if quicklook:
                title = f"{self.wishes.method} of {len(names)} scene(s)"
                writer.draw(files.enter_context(whole(quicklook)), title)
        tell_doubts(self.members, plan, self.wishes)
        return Composite(path, quicklook, names, list(plan.bands), writer.seen, writer.seen - writer.clear)

    def _tags(self) -> dict[str, str]:
        level = {SURFACE: "SR", TOP_OF_ATMOSPHERE: "TOA"}.get(level_of(self.members), "unknown")
        model = read_card(self.settings.model).name
        scenes = [
            {"name": scene.name, "time": scene.time, "mask": scene.mask.name if scene.mask else model}
            for _, _, scene in self.members
        ]
        return {
            "TIFFTAG_SOFTWARE": signature("composite"),
            "TFCLOUD_METHOD": self.wishes.method,
            "TFCLOUD_LEVEL": level,
            "TFCLOUD_SCENES": json.dumps(scenes),
        }
