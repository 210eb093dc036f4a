"""`composite`: one clear image from many scenes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tfcloud.bands import KNOWN, common_name
from tfcloud.errors import OUTSIDE_THE_AREA, RecipeError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.discovery import Inputs, as_inputs
from tfcloud.labels.areas import read_area
from tfcloud.models.card import find_model, read_card
from tfcloud.prediction.buffering import check_buffer
from tfcloud.prediction.engine import Settings
from tfcloud.prediction.predict import prepare_network
from tfcloud.readers.stacks import StackOptions
from tfcloud.runtime.files import PathLike
from tfcloud.runtime.parallel import thread_count
from tfcloud.runtime.progress import log
from tfcloud.summaries.combining import METHODS
from tfcloud.summaries.compositor import Composite, Compositor, outcomes_of
from tfcloud.summaries.destination import check_replaceable, prepare_output
from tfcloud.summaries.plan import Member, Wishes, choose
from tfcloud.summaries.saved_masks import SavedMasks
from tfcloud.summaries.survey import Survey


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
    outcomes = outcomes_of(batch.runner, [(source, survey) for source in batch.sources], "opening scenes")
    members = [Member(own.source, own.title, own.result) for own in outcomes if batch.tally.passed(own)]
    members = choose(members, wishes, batch.tally) if members else []
    if not members:
        raise batch.tally.nothing_done()
    if saved and (lacking := [member.title for member in members if not member.scene.mask]):
        log.warning(
            "%d scene(s), such as %s, have no mask in %s; the model masks them",
            len(lacking),
            lacking[0],
            masks,
        )
    result = Compositor(batch, members, wishes, settings, buffer, thread_count(threads)).write(path, picture)
    batch.finish(result)
    return result
