"""`composite`: one clear image from many scenes."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tfcloud.bands import KNOWN, common_name
from tfcloud.errors import OUTSIDE_THE_AREA, RecipeError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs, as_inputs
from tfcloud.inputs.jobs import Job, Outcome, Runner
from tfcloud.labels.areas import read_area
from tfcloud.models.card import find_model, read_card
from tfcloud.prediction.buffering import check_buffer
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.predict import prepare_network
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.runtime.files import PathLike, scratch, whole
from tfcloud.runtime.parallel import thread_count, thread_map
from tfcloud.runtime.progress import log, progress_bar
from tfcloud.scenes.rasters import gdal_settings
from tfcloud.summaries.combining import METHODS, combine
from tfcloud.summaries.composite_files import CompositeWriter
from tfcloud.summaries.destination import check_replaceable, prepare_output, signature
from tfcloud.summaries.looks import BLOCK_SHAPE, LookingJob, Looks
from tfcloud.summaries.plan import Member, Plan, Wishes, choose, level_of, make_plan, tell_doubts, window_of
from tfcloud.summaries.saved_masks import SavedMasks
from tfcloud.summaries.survey import SURFACE, TOP_OF_ATMOSPHERE, Survey, Surveyed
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


def _run(runner: Runner, tasks: Sequence[tuple[Source, Job]], title: str) -> Iterator[Outcome]:
    """Every outcome, with the task's own source in place of the copy that a cluster sends back."""
    with progress_bar(title, len(tasks)) as advance:
        for outcomes, (source, _) in zip(runner.run(tasks), tasks, strict=True):
            yield from (outcome._replace(source=source) for outcome in outcomes)
            advance()


def _parts(members: Sequence[Member], plan: Plan, folder: Path) -> list[Box]:
    """The whole grid; or, if the disk of `folder` might not hold all its clear pixels, strips that fit."""
    grid, rows = plan.grid, BLOCK_SHAPE[0]
    columns = sum(max(0, window_of(member, grid).overlap(grid.box).shape[1]) for member in members)
    room = DISK_SHARE * (
        shutil.disk_usage(folder).free - 4 * (len(plan.bands) + 1) * grid.height * grid.width
    )
    fitting = int(room / (4 * len(plan.bands) * max(columns, 1)))
    height = grid.height if fitting >= grid.height else max(rows, round_down(fitting, rows))
    return list(grid.box.pieces(height, grid.width))


@dataclass
class _Compositor:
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
        for outcome in _run(runner, [(source, job(own)) for source, own in by_source.items()], "masking"):
            is_wanted = outcome.title in (outcome.source.title, *by_source[outcome.source])
            if is_wanted and self.batch.tally.passed(outcome):
                found[outcome.source, outcome.title] = outcome.result
        self.members = [member for member in self.members if member[:2] in found]
        if not self.members:
            raise self.batch.tally.nothing_done()
        return [found[member[:2]] for member in self.members]

    def fill(self, writer: CompositeWriter, plan: Plan, folder: Path) -> bool:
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
                    if self.fill(writer, plan, path.parent):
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


def _band_names(bands: Sequence[str] | str | None) -> list[str]:
    names = list(dict.fromkeys(map(common_name, StackOptions(bands).names)))
    if unknown := [name for name in names if name not in KNOWN]:
        raise RecipeError(
            f"--output-bands: there is no band {', '.join(unknown)}; use names like red and nir08"
        )
    return names


def composite(
    inputs: Inputs,
    output: PathLike,
    *,
    aoi: Any = None,
    bbox: Sequence[float] | None = None,
    method: str = "median",
    masks: PathLike | None = None,
    buffer: float | None = None,
    output_bands: Sequence[str] | str | None = None,
    resolution: float | None = None,
    crs: str | None = None,
    quicklook: bool = False,
    model: PathLike | None = None,
    threshold: float = 0.5,
    stack: StackOptions | None = None,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
) -> Composite:
    """Mask scenes, and write the median or the latest of each pixel's clear values as a COG.

    Args:
        inputs: Anything that `predict` takes.
        output: The GeoTIFF. It has the bands that the scenes share, and then `clear_count`.
        aoi: Use only these polygons, given as for `predict`.
        bbox: Likewise for a box: west, south, east and north, in degrees.
        method: `median` or `latest`.
        masks: A folder of masks to use, edited or not. The model masks the scenes that have none there.
        buffer: Metres by which cloud and shadow grow; by default 100, and at least a pixel.
        output_bands: The bands to write, as a list or with commas. A scene that lacks one fails.
        resolution: The composite's pixel size in metres; by default, that of the finest scene.
        crs: The composite's; by default, that of most of the finest scenes.
        quicklook: Also draw the composite beside its number of clear looks.
        model: A model's folder, a run, or a bundled model's name; by default, the default model.
        threshold: The probability from which a pixel is cloud.
        stack: The bands and units of stacks that don't describe themselves.
        device: `cpu`, `gpu`, or `auto` for a GPU where the input is large enough to repay its start.
        exact: Compute in float32 even where a lower precision is faster.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that masks the scenes.

    Returns:
        The `path`, the `quicklook`, the names of the `scenes` from the earliest on, the `bands`, how many
        `pixels` any scene shows, and how many of those were `never_clear`.

    Raises:
        InputsFailed: Some inputs failed, or none holds a scene. The others' composite is its `result`.
        InputError: The scenes mix surface and top-of-atmosphere reflectance, share no band, or lie far apart.
        RecipeError: An option is wrong.
        StoreError: The model is missing or damaged, or `output` can't be written or would replace a file that
            this function did not write.
    """
    from tfcloud.outputs.swath_map import parse_crs

    if method not in METHODS:
        raise RecipeError(f"--method must be median or latest, not {method}")
    check_buffer(buffer or 0)
    settings = Settings(find_model(model), threshold, resolution, exact=exact)
    area = read_area(aoi, bbox)
    wishes = Wishes(method, _band_names(output_bands), parse_crs(crs) if crs else None, resolution, area)
    inputs = as_inputs(inputs)
    path = prepare_output(
        "composite", output, [".tif", ".tiff"], [one for one in inputs if isinstance(one, Path)]
    )
    picture = path.with_name(f"{path.stem}_quicklook.png") if quicklook else None
    if picture:
        check_replaceable("composite", picture)
    batch = Batch.find(inputs, stack, threads, scheduler, [path, masks], spared=[OUTSIDE_THE_AREA])
    if area:
        batch.skip_outside(area.reaches)
    saved = None if masks is None else SavedMasks(Path(masks), batch.sources, batch.runner)
    settings = prepare_network(settings, read_card(settings.model), device, batch)
    survey = Survey(settings, area, saved, wishes.bands)
    outcomes = _run(batch.runner, [(source, survey) for source in batch.sources], "opening scenes")
    members = [Member(own.source, own.title, own.result) for own in outcomes if batch.tally.passed(own)]
    if not (members := members and choose(members, wishes, batch.tally)):
        raise batch.tally.nothing_done()
    if saved and (lacking := [member.title for member in members if not member.scene.mask]):
        log.warning(
            "%d scene(s), such as %s, have no mask in %s; the model masks them",
            len(lacking),
            lacking[0],
            masks,
        )
    result = _Compositor(batch, members, wishes, settings, buffer, thread_count(threads)).write(path, picture)
    batch.finish(result)
    return result
