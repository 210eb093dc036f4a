"""`predict`: mask every scene among the inputs."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from tfcloud import __version__
from tfcloud.errors import OUTSIDE_THE_AREA, Failure, RecipeError, TfcloudError, explain
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs
from tfcloud.inputs.identity import folder_levels, folders_of, with_folders
from tfcloud.inputs.jobs import Job, none_failed
from tfcloud.labels.areas import Area, read_area
from tfcloud.labels.infrared_phase import INFRARED_TEST
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.outputs.folder import Masked, OutputFolder, OutputOptions, SceneFiles, input_ids
from tfcloud.outputs.single_file import check_one_scene, check_replaceable, move_out, names_a_mask
from tfcloud.prediction.area_table import write_area_table
from tfcloud.prediction.backends import choose_device, load_network
from tfcloud.prediction.buffering import check_buffer
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.writing import WritingJob
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.runtime.files import PathLike, digest, prepare_folder, scratch
from tfcloud.runtime.progress import log

OnResult = Callable[[Masked], None]


def prepare_network(settings: Settings, card: Card, device: str, batch: Batch) -> Settings:
    """Choose the device, and find out about a damaged model once, not once for every scene.

    Args:
        settings: How to predict.
        card: The model's.
        device: `auto`, `cpu` or `gpu`.
        batch: The sources that are still to do.

    Returns:
        The settings, with the device and the number of threads.
    """
    settings = replace(settings, threads=batch.runner.threads)
    if batch.runner.scheduler:
        return replace(settings, device="gpu" if device == "gpu" else "cpu")
    stamps = (stamp for source in batch.sources for stamp in source.files.stamps(source.files.names))
    input_bytes = sum(size for _, size, _ in stamps)
    settings = replace(settings, device=choose_device(device, card, input_bytes))
    if batch.sources:
        load_network(settings.model, settings.device, settings.threads, settings.exact)
    return settings


def _check(options: OutputOptions) -> None:
    if options.format not in ("both", "geotiff", "netcdf"):
        raise RecipeError(f"--format must be both, geotiff or netcdf, not {options.format}")
    check_buffer(options.buffer)
    if options.crs:
        from tfcloud.outputs.swath_map import parse_crs

        parse_crs(options.crs)


def _log_limits(sensors: set[str], lacking: Counter[str], card: Card, options: OutputOptions) -> None:
    if "modis" in sensors and "modis" not in card.sensors:
        log.warning(
            "model %s was not trained on MODIS, as --model general was: its accuracy on whole granules is "
            "unmeasured",
            card.name,
        )
    if sensors and card.recipe.get("labels", {}).get("source") == INFRARED_TEST:
        log.info("model %s learned phase from threshold tests, not from MOD06 or lidar", card.name)
    if sensors - {"modis"} and (options.crs or options.format == "netcdf"):
        log.warning("--crs and --format are for swaths; other masks are GeoTIFFs on their input's grid")
    for bands, count in lacking.items():
        log.info("%d scene(s) lack %s, and were masked without; that is less accurate", count, bands)


def _mask_all(
    batch: Batch, folder: OutputFolder, settings: Settings, device: str, area: Area | None
) -> Generator[Masked]:
    """The results of the inputs that are finished, and then of the others as they are done."""
    card, options, tally = read_card(settings.model), folder.options, batch.tally
    chosen = settings.threshold, settings.resolution, settings.exact, options.buffer
    shared = digest(__version__, card.identity, *chosen, asdict(batch.runner.options))
    shared = digest(shared, area.identity) if area else shared
    levels = folder_levels([with_folders(source.stem, folders_of(source)) for source in batch.sources])
    pending: dict[Source, tuple[list[str], str, int]] = {}
    for source, level in zip(batch.sources, levels, strict=True):
        ids, fingerprint = input_ids(source, folder.path), digest(shared, source.signature())
        if finished := folder.finished(source, ids, fingerprint):
            yield from finished
        else:
            pending[source] = ids, fingerprint, level
    settings = prepare_network(settings, card, device, replace(batch, sources=list(pending)))
    sensors, lacking = set[str](), Counter[str]()
    with scratch(folder.path) as drafts:
        job = partial(
            WritingJob, settings, options, area, batch.runner.workers_for_each(len(pending)), drafts
        )
        tasks: list[tuple[Source, Job]] = [(source, job(*known[:2])) for source, known in pending.items()]
        for outcomes, source in zip(batch.runner.run(tasks), pending, strict=True):
            ids, fingerprint, level = pending[source]
            scenes: list[SceneFiles] = [outcome.result for outcome in outcomes if tally.passed(outcome)]
            lacking.update(", ".join(scene.lacking_bands) for scene in scenes if scene.lacking_bands)
            sensors.update(scene.sensor for scene in scenes)
            # The scenes of an archive may be namesakes of each other too.
            within = folder_levels([scene.names for scene in scenes])
            named = [
                (s, min(max(level, own), len(s.names) - 1)) for s, own in zip(scenes, within, strict=True)
            ]
            try:
                yield from folder.publish(ids, fingerprint, named, none_failed(outcomes))
            except (TfcloudError, OSError) as error:
                tally.failures.append(Failure(source.title, explain(error)))
    _log_limits(sensors, lacking, card, options)


def _into_folder(
    path: Path,
    options: OutputOptions,
    area: Area | None,
    batch: Batch,
    settings: Settings,
    device: str,
    on_result: OnResult | None,
) -> list[Masked]:
    folder, results = OutputFolder(path, options), []
    try:
        with closing(_mask_all(batch, folder, settings, device, area)) as masks:
            for result in masks:
                results.append(result)
                if on_result:
                    on_result(result)
    finally:
        folder.save()
    if area:
        write_area_table(folder, area)
    return results


def _into_file(
    path: Path,
    options: OutputOptions,
    area: Area | None,
    batch: Batch,
    settings: Settings,
    device: str,
    on_result: OnResult | None,
) -> list[Masked]:
    if options.format == "netcdf":
        raise RecipeError(f"{path} is a GeoTIFF, so --format can't be netcdf")
    check_one_scene(path, len(batch.sources))
    check_replaceable(path, options.replace_edited)
    prepare_folder(path.parent)
    with scratch(path.parent) as drafts:
        results = _into_folder(drafts, options, area, batch, settings, device, None)
        check_one_scene(path, len(results))
        results = [move_out(result, path, options.replace_edited) for result in results]
    if results and on_result:
        on_result(results[0])
    return results


def predict(
    inputs: Inputs,
    output: PathLike,
    *,
    aoi: Any = None,
    bbox: Sequence[float] | None = None,
    model: PathLike | None = None,
    probabilities: bool = False,
    threshold: float = 0.5,
    quicklook: bool = False,
    buffer: float = 0,
    resolution: float | None = None,
    format: str = "both",
    crs: str | None = None,
    replace_edited: bool = False,
    stack: StackOptions | None = None,
    device: str = "auto",
    exact: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
    on_result: OnResult | None = None,
) -> list[Masked]:
    """Write a mask for every scene, and `cloud_cover.csv`. Run again, it skips the scenes that are finished.

    Args:
        inputs: Products, stacks, band files, cubes, archives or folders of them; URLs; STAC items.
        output: The folder for the masks. Several calls may share it, also at once. For one scene it may be a
            `.tif` file, and then there are no tables.
        aoi: Mask only these polygons, and write `areas.csv`: a GeoJSON, GeoPackage or Shapefile; or GeoJSON
            as a dictionary, a GeoDataFrame, or a Shapely polygon in degrees.
        bbox: Likewise for a box: west, south, east and north, in degrees.
        model: A model's folder, a run, or a bundled model's name; by default, the default model.
        probabilities: Also write each class's probability.
        threshold: The probability from which a pixel is cloud.
        quicklook: Also draw each scene beside its mask.
        buffer: Metres on the ground by which cloud, and then shadow, grow over clear pixels.
        resolution: The mask's pixel size in metres; by default, the input's.
        format: What a swath gets: `geotiff` for a map, `netcdf` for the swath itself, or `both`.
        crs: That of a swath's map; by default, an equal-area projection around it.
        replace_edited: Replace masks that were changed after tfcloud wrote them. Otherwise they stay.
        stack: The bands and units of stacks that don't describe themselves.
        device: `cpu`, `gpu`, or `auto` for a GPU where the input is large enough to repay its start.
        exact: Compute in float32 even where a lower precision is faster.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that does the scenes.
        on_result: Called with each scene's result as soon as there is one.

    Returns:
        For each scene its `name`, `mask`, `files`, `cloud_percent`, `shadow_percent` and `no_data_percent`,
        whether it was `skipped`, and whether its mask is `edited`.

    Raises:
        InputsFailed: Some inputs failed, or none holds a scene. The others are done, and are its `result`.
        RecipeError: An option is wrong.
        StoreError: The model is missing or damaged, or `output` can't be written.
    """
    settings = Settings(find_model(model), threshold, resolution, exact=exact)
    options = OutputOptions(probabilities, quicklook, buffer, format, crs, replace_edited)
    _check(options)
    area = read_area(aoi, bbox)
    batch = Batch.find(inputs, stack, threads, scheduler, [output], spared=[OUTSIDE_THE_AREA])
    if area:
        batch.skip_outside(area.reaches)
    if not batch.sources:
        raise batch.tally.nothing_done()
    write = _into_file if names_a_mask(Path(output)) else _into_folder
    results = write(Path(output).absolute(), options, area, batch, settings, device, on_result)
    if edited := [result.mask.name for result in results if result.edited]:
        log.warning(
            "%d edited mask(s) were left as they are, such as %s; --replace-edited replaces them",
            len(edited),
            edited[0],
        )
    if not results:
        raise batch.tally.nothing_done()
    batch.finish(results)
    return results
