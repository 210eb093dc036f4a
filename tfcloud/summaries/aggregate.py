"""`aggregate`: count masks onto a grid of degrees, by period."""

import glob
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from tfcloud.errors import Failure, InputsFailed, RecipeError, Unusable
from tfcloud.inputs.discovery import Inputs, as_paths
from tfcloud.inputs.jobs import Runner, Tally
from tfcloud.labels.modis import PHASES
from tfcloud.runtime.files import PathLike, scratch, whole
from tfcloud.runtime.progress import log
from tfcloud.summaries import observations, periods
from tfcloud.summaries.cells import Cells
from tfcloud.summaries.climatology import Climatology, check_size
from tfcloud.summaries.counting import Counted, Counting
from tfcloud.summaries.destination import check_replaceable, prepare_output, signature
from tfcloud.summaries.fractions import PREFIXES, fractions
from tfcloud.summaries.mask_files import MaskFile
from tfcloud.summaries.totals import Totals

SOURCES = ("mod35", *PHASES)


@dataclass(frozen=True)
class Aggregated:
    """What `aggregate` wrote. The figures are of the masks, over all cells and periods."""

    path: Path
    maps: list[Path]
    periods: list[str]
    masks: int
    pixels: int
    fractions: dict[str, float]


class _Side:
    """The masks, or the reference: what is to be counted, and how.

    Args:
        masks: Its files.
        source: The array to read from its granules.
        by: The kind of period.
        tally: Takes the files that can't be counted.
    """

    def __init__(self, masks: Sequence[MaskFile], source: str, by: str | None, tally: Tally) -> None:
        self.masks, self.source, self.by, self.tally = [], source, by, tally
        for mask in observations.fitting(masks, source, tally):
            if mask.date or not by:
                self.masks.append(mask)
            else:
                cause = "has no date, which --by needs; put one in its name, like 2020-07-01"
                tally.failures.append(Failure(mask.title, cause))
        if not self.masks:
            raise tally.nothing_done()
        self.roles = observations.shared_roles(self.masks, source)
        self.counted: list[MaskFile] = []

    def count(self, cells: Cells, runner: Runner, folder: Path) -> Totals:
        """Count it onto the `cells`. Without `--by`, its one period is `UNDATED` for now."""
        totals, job = Totals(folder, cells, self.roles), Counting(cells, self.roles, self.source)
        groups = observations.observations(self.masks)
        for mask, result in observations.for_each(job, groups, runner, f"counting the {folder.name}"):
            if isinstance(result, Counted):
                totals.add(periods.period_of(mask.date, self.by) if self.by else periods.UNDATED, result)
                self.counted.append(mask)
            else:
                observations.note(self.tally, mask, result)
        if not self.counted:
            raise self.tally.nothing_done()
        return totals

    def origin(self) -> str:
        """What made the masks that were counted, in words. It warns if they are of several kinds."""
        makers = Counter(observations.maker_of(mask, self.source) for mask in self.counted)
        text = ", ".join(f"{count} mask(s) of {maker}" for maker, count in makers.items())
        if len(makers) > 1:
            log.warning("masks of several makers were counted together: %s", text)
        return text


def _apart(masks: list[MaskFile], reference: list[MaskFile]) -> tuple[list[MaskFile], list[MaskFile]]:
    """Where the two share a folder, its label granules are the reference and its other masks are not."""
    shared = {mask.path.resolve() for mask in masks} & {mask.path.resolve() for mask in reference}
    if any(mask.path.resolve() not in shared for mask in masks):
        return [mask for mask in masks if mask.path.resolve() not in shared], reference
    models = [mask for mask in masks if mask.kind != "granule"]
    rest = [mask for mask in reference if mask.kind == "granule" or mask.path.resolve() not in shared]
    return (models, rest) if models and rest else (masks, reference)


def _paired(reference: list[MaskFile], masks: Sequence[MaskFile], tally: Tally) -> list[MaskFile]:
    """The `reference` of the overpasses that the `masks` show, so that night is not compared with day."""
    shown, known = ({mask.overpass for mask in side} for side in (masks, reference))
    if "" in shown | known or not shown & known:
        return reference
    for other in reference:
        if other.overpass not in shown:
            observations.note(tally, other, Unusable("has no mask", "references without a mask"))
    return [other for other in reference if other.overpass in shown]


def _warn_if_unpaired(masks: Sequence[MaskFile], reference: Sequence[MaskFile]) -> None:
    known = {other.overpass for other in reference}
    if lone := [mask for mask in masks if mask.overpass and mask.overpass not in known and "" not in known]:
        log.warning(
            "%d mask(s), such as %s, have no reference of the same overpass, so the difference also compares "
            "different skies",
            len(lone),
            lone[0].title,
        )


def _write(climatology: Climatology, path: Path, attributes: dict[str, str], maps: bool) -> list[Path]:
    """Write the netCDF and the maps. None takes its name before all are whole."""
    drawn = []
    with ExitStack() as stack:
        climatology.write(stack.enter_context(whole(path)), attributes)
        if maps:
            from tfcloud.summaries.maps import Maps

            for name, figure in Maps(climatology).figures():
                drawn.append(path.with_name(f"{path.stem}_{name}.png"))
                partial, tags = stack.enter_context(whole(drawn[-1])), {"Software": signature("aggregate")}
                figure.savefig(partial, format="png", metadata=tags, pil_kwargs={"compress_level": 3})
    return drawn


def aggregate(
    masks: Inputs,
    output: PathLike,
    *,
    grid: float,
    bbox: Sequence[float] | None = None,
    by: str | None = None,
    reference: Inputs | None = None,
    source: str | None = None,
    maps: bool = True,
    threads: int | None = None,
    scheduler: str | None = None,
) -> Aggregated:
    """Count masks onto a regular grid of degrees, and write each class's fraction as CF netCDF and as a map.

    Args:
        masks: GeoTIFF or netCDF masks, MOD35 or MOD06 granules, or folders or archives of them.
        output: The netCDF file. The maps lie beside it.
        grid: A cell's side, in degrees.
        bbox: West, south, east and north in degrees; by default, as far as there are pixels.
        by: `day`, `month`, `season` or `year`; by default, all is one period.
        reference: Other masks or granules, to put on the same grid with the difference.
        source: What to read from granules: `mod35`, `mod06-optical` or `mod06-infrared`. By default, what
            suits the other masks.
        maps: False to write only the netCDF.
        threads: How many to use; by default, as many as this process has cores.
        scheduler: The address of a Dask cluster that counts the masks.

    Returns:
        The `path`, the `maps`, the labels of the `periods`, how many `masks` and `pixels` were counted, and
        the `fractions` of all those pixels.

    Raises:
        InputsFailed: Some masks failed, or none could be counted. The others are in its `result`.
        RecipeError: An option is wrong, or the grid is too large.
        StoreError: `output` can't be written, or would replace a file that this function did not write.
    """
    cells = Cells.create(grid, bbox)
    for option, value, choices in (("--by", by, periods.KINDS), ("--source", source, SOURCES)):
        if value not in (None, *choices):
            raise RecipeError(f"{option} must be one of {', '.join(choices)}, not {value}")
    if bbox is not None:
        check_size(cells.height, cells.width)
    paths, reference_paths = as_paths(masks), as_paths([] if reference is None else reference)
    path = prepare_output("aggregate", output, [".nc", ".nc4"], paths + reference_paths)
    for earlier in path.parent.glob(f"{glob.escape(path.stem)}_*_fraction*.png") if maps else ():
        check_replaceable("aggregate", earlier)
    runner, tally = Runner.create(None, threads, scheduler), Tally()
    own, others = (observations.find_masks(given, runner, tally) for given in (paths, reference_paths))
    if reference_paths and not others:
        raise InputsFailed(tally.failures or [Failure(str(reference), "holds no masks, MOD35 or MOD06")])
    own, others = _apart(own, others)
    sides = [_Side(own, source or observations.default_source(own), by, tally)]
    with scratch(path.parent) as folder:
        totals = [sides[0].count(cells, runner, folder / "masks")]
        if others:
            others = _paired(others, sides[0].counted, tally)
            sides.append(_Side(others, source or observations.default_source(others, own), by, tally))
            totals.append(sides[1].count(cells, runner, folder / "reference"))
            _warn_if_unpaired(sides[0].counted, sides[1].counted)
        together = None if by else periods.spanning(mask.date for mask in sides[0].counted)
        climatology = Climatology(totals, bbox is not None, together)
        attributes = {f"{prefix}source": side.origin() for prefix, side in zip(PREFIXES, sides, strict=False)}
        drawn = _write(climatology, path, attributes, maps)
    pixels = totals[0].pixels
    shares = {
        own.name.removesuffix("_fraction"): float(own.of([pixels])) for own in fractions([sides[0].roles])
    }
    labels = [period.label for period in climatology.periods]
    result = Aggregated(path, drawn, labels, len(sides[0].counted), int(pixels.sum()), shares)
    tally.report_skips()
    tally.raise_failures(result)
    return result
