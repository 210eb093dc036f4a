"""`predict`: mask every scene among the inputs."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from tfcloud import __version__
from tfcloud.errors import Failure, RecipeError, TfcloudError, explain
from tfcloud.inputs.discovery import Inputs, find_sources
from tfcloud.inputs.jobs import Job, Runner, Tally, none_failed
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.prediction.backends import choose_device, load_network
from tfcloud.prediction.buffering import check_buffer
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.folder import Masked, OutputFolder
from tfcloud.prediction.writing import FINGERPRINT_TAG, INPUT_TAG, Wanted, stage
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.runtime.files import PathLike, digest, scratch, stamps
from tfcloud.runtime.progress import log


def ready(settings: Settings, card: Card, device: str, sources: Sequence[Source], runner: Runner) -> Settings:
    """Choose the device, and find out about a damaged model once, not once for every scene."""
    if runner.scheduler:
        return replace(settings, device="gpu" if device == "gpu" else "cpu")
    size = sum(size for source in sources for _, size, _ in stamps(map(source.tree.path, source.tree.names)))
    settings = replace(settings, device=choose_device(device, card, size))
    if sources:
        load_network(settings.model, settings.device, settings.threads, settings.exact)
    return settings


def _check(wanted: Wanted) -> None:
    if wanted.format not in ("both", "geotiff", "netcdf"):
        raise RecipeError(f"--format must be both, geotiff or netcdf, not {wanted.format}")
    check_buffer(wanted.buffer)
    if wanted.crs:
        from tfcloud.outputs.swath_map import parse_crs

        parse_crs(wanted.crs)


def predict(
    inputs: Inputs,
    output: PathLike,
    *,
    model: PathLike | None = None,
    probabilities: bool = False,
    threshold: float = 0.5,
    quicklook: bool = False,
    buffer: float = 0,
    resolution: float | None = None,
    format: str = "both",
    crs: str | None = None,
    stack: StackOptions | None = None,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
    on_result: Callable[[Masked], None] | None = None,
) -> list[Masked]:
    """Write a mask for every scene. Run again, it skips those that are finished.

    Raises `InputsFailed` if any input failed, after doing the others.
    """
    runner = Runner.create(stack, threads, scheduler)
    settings = Settings(find_model(model), threshold, resolution, exact=exact, threads=runner.threads)
    card, wanted = read_card(settings.model), Wanted(probabilities, quicklook, buffer, format, crs)
    _check(wanted)
    sources, failures = find_sources(inputs, [Path(output)])
    tally, results = Tally(failures), list[Masked]()
    if not sources:
        raise tally.nothing_done()
    folder = OutputFolder(Path(output).absolute(), card, wanted)
    shared = digest(__version__, card.identity, threshold, resolution, exact, buffer, asdict(runner.options))

    def announce(found: Sequence[Masked]) -> None:
        results.extend(found)
        if on_result:
            for result in found:
                on_result(result)

    pending: list[tuple[Source, dict[str, str]]] = []
    for source in sources:
        tags = {INPUT_TAG: folder.ids_of(source), FINGERPRINT_TAG: digest(shared, source.signature())}
        announce(done := folder.finished(tags[INPUT_TAG], tags[FINGERPRINT_TAG]))
        pending += [] if done else [(source, tags)]
    settings = ready(settings, card, device, [source for source, _ in pending], runner)
    sensors, lacking = set(), Counter[str]()
    with scratch(folder.path) as staging:
        job = partial(stage, settings, wanted, runner.workers_for_each(len(pending)), staging)
        tasks: list[tuple[Source, Job]] = [(source, partial(job, tags)) for source, tags in pending]
        for outcomes, (source, tags) in zip(runner.run(tasks), pending, strict=True):
            staged = [outcome.result for outcome in outcomes if tally.passed(outcome)]
            lacking.update(", ".join(scene.lacking) for scene in staged if scene.lacking)
            sensors |= {scene.sensor for scene in staged}
            try:
                published = folder.publish(source.title, tags[INPUT_TAG], staged, none_failed(outcomes))
            except (TfcloudError, OSError) as error:
                tally.failures.append(Failure(source.title, explain(error)))
            else:
                announce(published)
    folder.table.tidy()
    if "modis" in sensors and "modis" not in card.sensors:
        log.warning("model %s was not trained on MODIS: its accuracy on MODIS is unmeasured", card.name)
    if sensors - {"modis"} and (crs or format == "netcdf"):
        log.warning("--crs and --format are for swaths; other masks are GeoTIFFs on their input's grid")
    for bands, count in lacking.items():
        log.info("%d scene(s) lack %s, and were masked without; that is less accurate", count, bands)
    if not results:
        raise tally.nothing_done()
    tally.report_skips()
    tally.raise_failures(results)
    return results
