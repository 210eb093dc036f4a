"""From the engine's strips to the finished mask: cloud and shadow grown, and all cut to the area."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from tfcloud import limits
from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import InputError, RecipeError
from tfcloud.prediction.engine import Masker
from tfcloud.runtime.parallel import openmp_threads
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid, Pair
from tfcloud.scenes.swath import Swath
from tfcloud.tiling import Box


def dilate(marked: np.ndarray, radius: Pair) -> np.ndarray:
    """The pixels whose centres lie within an ellipse around a `marked` one; `radius` is rows and columns."""
    grown, wide, width = np.zeros_like(marked), marked.copy(), 0
    for rows in range(min(math.floor(radius[0] + 1e-9), len(marked) - 1), -1, -1):
        reach = math.floor(radius[1] * math.sqrt(max(1 - (rows / radius[0]) ** 2, 0)) + 1e-9)
        while width < min(reach, marked.shape[1] - 1):
            width += 1
            wide[:, width:] |= marked[:, :-width]
            wide[:, :-width] |= marked[:, width:]
        grown[rows:] |= wide[: len(wide) - rows]
        grown[: len(wide) - rows] |= wide[rows:]
    return grown


def check_buffer(metres: float) -> None:
    """Refuse a `--buffer` whose `metres` are no distance."""
    if not 0 <= metres < 1e7:
        raise RecipeError(f"--buffer is a distance in metres, not {metres}")


def buffer_radius(grid: Grid, metres: float) -> Pair:
    """How many rows and columns of a `grid` make these `metres`."""
    if grid.metres is None:
        raise InputError("has no pixel size, and nor has the model, so --buffer can't be applied")
    radius = metres / grid.metres[0], metres / grid.metres[1]
    if max(radius) > limits.BUFFER_PIXELS:
        raise InputError(
            f"--buffer is {max(radius):,.0f} of its pixels; the limit is {limits.BUFFER_PIXELS:,}"
        )
    return radius


def _swath_radius(swath: Swath, grid: Grid, metres: float) -> Pair:
    """Only pixels this near in the array can be in reach on the ground."""
    rows, columns = buffer_radius(grid, metres)
    return 1.5 * (rows + swath.scan_rows), 1.5 * (columns + 1)


def _is_clear(mask: np.ndarray, roles: Roles) -> np.ndarray:
    clear = np.zeros(mask.shape, bool)
    for number in roles.clear:
        clear |= mask == number
    return clear


def buffered(strips: Iterable[np.ndarray], grid: Grid, metres: float, roles: Roles) -> Iterator[np.ndarray]:
    """The same rows, with cloud and then shadow grown over clear pixels.

    Args:
        strips: Whole rows of a mask, from top to bottom.
        grid: The mask's.
        metres: How far to grow.
        roles: The mask's classes.
    """
    radius = buffer_radius(grid, metres)
    halo = math.ceil(radius[0])
    held = np.empty((0, grid.width), np.uint8)
    done = seen = 0  # the held rows that were given out already; all rows so far
    for strip in strips:
        held, seen = np.vstack([held, strip]), seen + len(strip)
        ready = len(held) - (0 if seen == grid.height else halo)
        if ready > done:
            result = held[done:ready].copy()
            for number in roles.cloud + roles.shadow:
                near = dilate(held == number, radius)[done:ready]
                np.copyto(result, number, where=near & _is_clear(result, roles))
            yield result
            held, done = held[max(0, ready - halo) :], min(ready, halo)


def buffered_swath(mask: np.ndarray, swath: Swath, grid: Grid, metres: float, roles: Roles) -> np.ndarray:
    """`buffered` by the pixels' own coordinates, since they grow and overlap towards a swath's edge.

    Args:
        mask: The whole mask.
        swath: Where its pixels lie.
        grid: The mask's, with the pixel size at nadir, where pixels are smallest.
        metres: How far to grow.
        roles: The mask's classes.
    """
    from pykdtree.kdtree import KDTree

    window = _swath_radius(swath, grid, metres)
    places, result = np.moveaxis(swath.vectors, 0, -1), mask.copy()
    located, angle = np.isfinite(swath.vectors[0]), math.radians(metres / METRES_PER_DEGREE)
    for number in roles.cloud + roles.shadow:
        marked = (mask == number) & located
        targets = _is_clear(result, roles) & located & dilate(marked, window)
        if targets.any():
            tree = KDTree(places[marked & dilate(targets, window)])
            with openmp_threads(1):
                distances, _ = tree.query(places[targets], distance_upper_bound=angle)
            result[targets] = np.where(np.isfinite(distances), number, result[targets])
    return result


class _Cutter:
    """Takes the rows of the window `wider` in order, and gives their part in the area of a `masker`."""

    def __init__(self, masker: Masker, wider: Box, blank: float) -> None:
        self._masker, self._rest, self._blank = masker, wider, blank

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        if self._masker.coverage is None:
            return rows
        box = self._rest._replace(bottom=self._rest.top + rows.shape[-2])
        self._rest = self._rest._replace(top=box.bottom)
        if (kept := box.overlap(self._masker.grids.window)).is_empty:
            return rows[..., :0, :]
        inside = self._masker.coverage.inside(kept)
        return np.where(inside, rows[..., *kept.within(box).slices], rows.dtype.type(self._blank))


def mask_rows(
    masker: Masker, buffer: float, take_probabilities: Callable[[np.ndarray], None] | None = None
) -> Iterator[np.ndarray]:
    """A scene's finished mask, some whole rows at a time.

    Args:
        masker: The scene, the model and the area.
        buffer: Metres by which cloud and shadow grow.
        take_probabilities: Called with the probabilities of some whole rows at a time, classes first.
    """
    scene, roles, grid, wider = masker.scene, masker.card.roles, masker.grid, masker
    if buffer and masker.coverage:  # cloud outside the area grows into it
        radius = _swath_radius(scene.swath, grid, buffer) if scene.swath_like else buffer_radius(grid, buffer)
        wider = masker.within(masker.grids.window, math.ceil(max(radius)))
    window = wider.grids.window
    cut_probabilities = _Cutter(masker, window, math.nan)

    def unbuffered() -> Iterator[np.ndarray]:
        for strip in wider.strips(probabilities=take_probabilities is not None):
            if take_probabilities:
                for layers in map(cut_probabilities, wider.probability_rows(strip)):
                    if layers.size:
                        take_probabilities(layers)
            yield strip.classes

    strips: Iterable[np.ndarray] = unbuffered()
    if buffer and scene.swath_like:
        strips = [buffered_swath(np.vstack(list(strips)), scene.swath.crop(window), grid, buffer, roles)]
    elif buffer:
        strips = buffered(strips, wider.grid, buffer, roles)
    return (rows for rows in map(_Cutter(masker, window, NO_DATA), strips) if rows.size)
