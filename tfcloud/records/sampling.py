"""Which tiles go into the records."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from tfcloud.labels.bbox import CELL
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.records.manifest import Tile
from tfcloud.records.splitting import Role, rank
from tfcloud.records.survey import Survey
from tfcloud.scenes.grid import Grid
from tfcloud.tiling import Box, tile_boxes

VARIANTS = 6  # the MODIS study counts each tile as it is, and after each of five augmentations


class Candidate(NamedTuple):
    rank: int
    scene: int
    split: Split
    box: Box
    pixel_size: float | None
    variant: int | None = None


def _areas(survey: Survey, role: Role, share: float) -> list[tuple[Split, Box]]:
    """A scene split by area is cut once, across its longer side, where the labels divide as asked."""
    whole = survey.grid.box
    if role != "area":
        return [("train" if role == "tiles" else role, whole)]
    axis = int(whole.right > whole.bottom)
    running = np.cumsum(survey.labelled.sum(axis=1 - axis))
    cut = CELL * (int(np.searchsorted(running, (1 - share) * running[-1])) + 1)
    if cut >= whole.shape[axis]:
        return [("train", whole)]
    if axis:
        return [("train", whole._replace(right=cut)), ("validation", whole._replace(left=cut))]
    return [("train", whole._replace(bottom=cut)), ("validation", whole._replace(top=cut))]


def _inside(area: Box, step: tuple[float, float], whole: Box, shape: tuple[int, int]) -> Box:
    """The coarse pixels that lie wholly in `area`; those that overhang the scene's edge count as inside."""
    bottom = shape[0] if area.bottom >= whole.bottom else math.floor(area.bottom / step[0])
    right = shape[1] if area.right >= whole.right else math.floor(area.right / step[1])
    return Box(math.ceil(area.top / step[0]), math.ceil(area.left / step[1]), bottom, right)


def _has_labels(survey: Survey, box: Box, grid: Grid) -> bool:
    cell = (CELL / grid.step[0], CELL / grid.step[1])
    return bool(survey.labelled[_inside(box, cell, grid.box, survey.labelled.shape).slices].any())


def _candidates(index: int, survey: Survey, role: Role, recipe: Recipe) -> Iterator[Candidate]:
    tiling = recipe.tiling
    grids = [survey.grid.at(size, coarser_only=True) for size in tiling.pixel_sizes] or [survey.grid]
    for grid in {grid.step: grid for grid in grids}.values():
        for split, area in _areas(survey, role, recipe.split.validation):
            area = _inside(area, grid.step, survey.grid.box, grid.box.shape)
            for box in tile_boxes(area, tiling.size, tiling.overlap) if min(area.shape) > 0 else ():
                if _has_labels(survey, box, grid):
                    order = rank(recipe.seed, survey.name, grid.step, box.top, box.left)
                    yield Candidate(order, index, split, box, grid.pixel_size)


def first(ranked: Sequence[Candidate], count: int | None, validation: float) -> list[Candidate]:
    """Up to `count`, in the recipe's proportions. What one split lacks, the other makes up."""
    if count is None or len(ranked) <= count:
        return list(ranked)
    train, held = ([c for c in ranked if c.split == split] for split in ("train", "validation"))
    taken = min(len(held), max(round(count * validation), count - len(train)), count - bool(train))
    return sorted([*train[: count - taken], *held[:taken]])


def _as_published(ranked: list[Candidate], roles: Sequence[Role], recipe: Recipe) -> list[Candidate]:
    """Augment first and split afterwards, so that near copies land on both sides."""
    count = recipe.tiling.count or VARIANTS * len(ranked)
    copies = [c._replace(variant=v) for c in ranked[: math.ceil(count / VARIANTS)] for v in range(VARIANTS)]
    copies = sorted(copies[:count], key=lambda c: (roles[c.scene] != "tiles", rank(c.rank, c.variant)))
    held = round(recipe.split.validation * sum(roles[c.scene] == "tiles" for c in copies))
    return [c._replace(split="validation") for c in copies[:held]] + copies[held:]


def draw_tiles(surveys: Sequence[Survey], roles: Sequence[Role], recipe: Recipe) -> list[list[Tile]]:
    """Each scene's tiles, in reading order."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for index, (survey, role) in enumerate(zip(surveys, roles, strict=True)):
        if role != "test":
            groups[survey.group] += _candidates(index, survey, role, recipe)
    share, tiling = recipe.split.validation, recipe.tiling
    drawn = sorted(
        c for group in groups.values() for c in first(sorted(group), tiling.count_per_group, share)
    )
    drawn = _as_published(drawn, roles, recipe) if recipe.published else first(drawn, tiling.count, share)
    tiles: list[list[Tile]] = [[] for _ in surveys]
    for c in sorted(drawn, key=lambda c: (c.pixel_size or 0, c.box, c.variant or 0)):
        place: dict[str, Any] = {
            "top": c.box.top,
            "left": c.box.left,
            "rows": c.box.shape[0],
            "columns": c.box.shape[1],
        }
        tiles[c.scene].append(
            Tile(split=c.split, pixel_size=c.pixel_size, rank=c.rank, variant=c.variant, **place)
        )
    return tiles
