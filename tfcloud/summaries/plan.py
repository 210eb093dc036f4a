"""What a composite will be: its scenes in order of time, its bands and its grid."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby
from typing import NamedTuple

from affine import Affine
from rasterio import warp
from rasterio.crs import CRS

from tfcloud.errors import Failure, InputError, RecipeError
from tfcloud.inputs.jobs import Tally
from tfcloud.labels.areas import Area
from tfcloud.readers.source import Source
from tfcloud.runtime.progress import log
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid
from tfcloud.summaries.placement import ALIGNED, around, is_placed, window_on
from tfcloud.summaries.survey import SURFACE, TOP_OF_ATMOSPHERE, Surveyed
from tfcloud.tiling import Box

# A grid is refused if it is this many times larger than its scenes together, unless it is small anyway.
EMPTIEST, SMALL_PIXELS = 50, 25_000_000


class Member(NamedTuple):
    """A scene, and where it is found again."""

    source: Source
    title: str
    scene: Surveyed


@dataclass(frozen=True)
class Wishes:
    """The options of `composite` that shape it."""

    method: str
    bands: Sequence[str]
    crs: CRS | None
    resolution: float | None
    area: Area | None


@dataclass(frozen=True)
class Plan:
    """The composite's pixels and bands."""

    grid: Grid
    bands: tuple[str, ...]


def _levels(members: Sequence[Member]) -> list[str]:
    """Each member's, by its own word or else by its pixels; empty where nothing tells."""
    scenes = [member.scene for member in members]
    levels = [scene.level or SURFACE * scene.is_dark for scene in scenes]
    has_cirrus = ["cirrus" in scene.bands for scene in scenes]
    if (SURFACE, True) in zip(
        levels, has_cirrus, strict=True
    ):  # most corrections drop that band, but not all
        return levels
    return [level or TOP_OF_ATMOSPHERE * cirrus for level, cirrus in zip(levels, has_cirrus, strict=True)]


def level_of(members: Sequence[Member]) -> str:
    """The kind of reflectance that the `members` hold; empty if none tells. Raises `InputError` if both."""
    levels = dict(zip(_levels(members), (member.title for member in members), strict=True))
    if SURFACE in levels and TOP_OF_ATMOSPHERE in levels:
        raise InputError(
            f"{levels[SURFACE]} holds surface reflectance, but {levels[TOP_OF_ATMOSPHERE]} holds "
            "top-of-atmosphere reflectance; make a composite of each kind"
        )
    return max(levels, default="")


def _fault(scene: Surveyed, members: Sequence[Member], wishes: Wishes, first: Grid) -> str:
    if lacking := [band for band in wishes.bands if band not in scene.bands]:
        return f"lacks {', '.join(lacking)}, which --output-bands names"
    if wishes.method == "latest" and not scene.time and len(members) > 1:
        return "has no date, which --method latest needs; put one in its name, like 2020-07-01"
    if not is_placed(scene.grid) and (is_placed(first) or wishes.crs or not first.matches(scene.grid)):
        return "is not georeferenced, so it can't be put on the composite's grid"
    return ""


def choose(members: Sequence[Member], wishes: Wishes, tally: Tally) -> list[Member]:
    """The `members` that can serve, once each, from the earliest to the latest. The `tally` gets the rest."""
    level_of(members)
    members = sorted(members, key=lambda member: (member.scene.time, member.scene.name, member.title))
    first = max((member.scene.grid for member in members), key=is_placed)
    chosen: dict[str, Member] = {}
    # Of two copies, the one with a mask among --masks is kept, or else the one with more bands.
    for member in sorted(members, key=lambda member: (not member.scene.mask, -len(member.scene.bands))):
        if fault := _fault(member.scene, members, wishes, first):
            tally.failures.append(Failure(member.title, fault))
        elif chosen.setdefault(member.scene.identity, member) is not member:
            tally.skip_copy(member.title)
    return [member for member in members if chosen.get(member.scene.identity) is member]


def _in_crs(grid: Grid, crs: CRS, metres: float) -> Grid:
    """One pixel of `metres` in a `crs`, in the middle of a `grid`."""
    assert grid.transform
    middle = grid.transform @ (grid.width / 2, grid.height / 2)
    (x,), (y,) = warp.transform(grid.crs, crs, middle[:1], middle[1:])
    if not math.isfinite(x + y):
        raise RecipeError("the scenes lie outside the area of --crs")
    cell = metres / (METRES_PER_DEGREE if crs.is_geographic else crs.linear_units_factor[1])
    return Grid(1, 1, Affine(cell, 0, x // cell * cell, 0, -cell, y // cell * cell), crs).measured()


def _lattice(grids: Sequence[Grid], wishes: Wishes) -> Grid:
    """The grid whose pixels the composite takes: the finest, and of those the commonest."""
    finest = min(grid.pixel_size or 0 for grid in grids)
    fine = [grid for grid in grids if (grid.pixel_size or 0) <= finest * (1 + 5 * ALIGNED)]
    votes = Counter(grid.crs for grid in fine)
    grid = max(fine, key=lambda grid: votes[grid.crs])
    if wishes.crs and wishes.crs != grid.crs:
        return _in_crs(grid, wishes.crs, wishes.resolution or finest)
    if wishes.resolution and not is_placed(grid):
        raise InputError("the scenes are not georeferenced, so --resolution can't be applied")
    return replace(grid.at(wishes.resolution), step=(1.0, 1.0)) if wishes.resolution else grid


def window_of(member: Member, grid: Grid) -> Box:
    """The pixels of a `grid` that a `member` may give, also beyond its edges."""
    try:
        return window_on(grid, member.scene.grid.crop(member.scene.window))
    except InputError as error:
        raise InputError(f"{member.title} {error}") from error


def _grid(members: Sequence[Member], wishes: Wishes) -> Grid:
    lattice = _lattice([member.scene.grid for member in members], wishes)
    windows = [window_of(member, lattice) for member in members]
    grid = lattice.crop(around(windows))
    if grid.height * grid.width > max(SMALL_PIXELS, EMPTIEST * sum(math.prod(box.shape) for box in windows)):
        ends = [min(zip(windows, members, strict=True), key=lambda p: s * sum(p[0]))[1] for s in (1, -1)]
        raise InputError(
            f"the scenes lie far apart, such as {ends[0].title} and {ends[1].title}; make a composite of "
            "each place, or choose one with --aoi or --bbox"
        )
    if grid.crs and grid.crs.is_geographic:
        grid = grid.crop(_between_the_poles(grid))
    if wishes.area:
        grid = grid.crop(wishes.area.on(grid).window)
    grid.check_limits("the composite")
    return grid


def _between_the_poles(grid: Grid) -> Box:
    assert grid.transform
    rows = sorted((~grid.transform @ (grid.transform.c, latitude))[1] for latitude in (90, -90))
    return Box(round(rows[0]), 0, round(rows[1]), grid.width).overlap(grid.box)


def make_plan(members: Sequence[Member], wishes: Wishes) -> Plan:
    """The grid that holds all the `members`, and the bands that they share or that the `wishes` name."""
    shared = [band for band in members[0].scene.bands if all(band in m.scene.bands for m in members)]
    if not shared:
        raise InputError("the scenes share no band; choose some with --output-bands")
    return Plan(_grid(members, wishes), tuple(wishes.bands or shared))


def tell_doubts(members: Sequence[Member], plan: Plan, wishes: Wishes) -> None:
    """Log what the composite of these `members` leaves out or takes on trust."""
    scenes = [member.scene for member in members]
    others = dict.fromkeys(band for scene in scenes for band in scene.bands if band not in plan.bands)
    if others and not wishes.bands:
        log.info("the scenes share %s; only some have %s", ", ".join(plan.bands), ", ".join(others))
    unknown = [member.title for member, level in zip(members, _levels(members), strict=True) if not level]
    if unknown and (level := max(scene.level for scene in scenes)):
        log.warning(
            "%d scene(s), such as %s, don't say whether they hold %s reflectance, as the others do",
            len(unknown),
            unknown[0],
            level,
        )
    if len(members) > 1 and not is_placed(plan.grid):
        log.warning("the scenes are not georeferenced, and are taken to show the same place")
    passes = Counter(scene.overpass for scene in scenes if scene.overpass)
    if shared := sum(count for count in passes.values() if count > 1):
        log.info("%d scenes share an overpass with another, and are one look where they overlap", shared)
    for _, same_day in groupby(members if wishes.method == "latest" else (), lambda m: m.scene.time[:10]):
        for earlier, later in combinations(same_day, 2):
            one_look = earlier.scene.overpass and earlier.scene.overpass == later.scene.overpass
            is_tie = later.scene.time.startswith(earlier.scene.time) and not one_look
            if is_tie and not window_of(earlier, plan.grid).overlap(window_of(later, plan.grid)).is_empty:
                log.warning("%s and %s have one date; the second counts as later", earlier.title, later.title)
                break
