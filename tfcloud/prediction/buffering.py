"""From the engine's strips to the finished mask: cloud and shadow grown by a distance on the ground."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from tfcloud import limits
from tfcloud.classes import Roles
from tfcloud.errors import InputError, RecipeError
from tfcloud.prediction.engine import Masker
from tfcloud.runtime.parallel import openmp_threads
from tfcloud.scenes.grid import METRES_PER_DEGREE, Grid, Pair
from tfcloud.scenes.swath import Swath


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


def _radius(grid: Grid, metres: float) -> Pair:
    if grid.metres is None:
        raise InputError("has no pixel size, and nor has the model, so --buffer can't be applied")
    radius = metres / grid.metres[0], metres / grid.metres[1]
    if max(radius) > limits.BUFFER_PIXELS:
        raise InputError(
            f"--buffer is {max(radius):,.0f} of its pixels; the limit is {limits.BUFFER_PIXELS:,}"
        )
    return radius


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
    radius = _radius(grid, metres)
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

    # Only pixels this near in the array can be in reach on the ground.
    rows, columns = _radius(grid, metres)
    window = 1.5 * (rows + swath.scan_rows), 1.5 * (columns + 1)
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


def mask_rows(
    masker: Masker, buffer: float, take_probabilities: Callable[[np.ndarray], None] | None = None
) -> Iterator[np.ndarray]:
    """A scene's finished mask, some whole rows at a time.

    Args:
        masker: The scene and the model.
        buffer: Metres by which cloud and shadow grow.
        take_probabilities: Called with the probabilities of some whole rows at a time, classes first.
    """

    def unbuffered() -> Iterator[np.ndarray]:
        for strip in masker.strips(probabilities=take_probabilities is not None):
            if take_probabilities:
                for layers in masker.probability_rows(strip):
                    take_probabilities(layers)
            yield strip.classes

    scene, roles = masker.scene, masker.card.roles
    if not buffer:
        yield from unbuffered()
    elif scene.swath_like:
        yield buffered_swath(np.vstack(list(unbuffered())), scene.swath, masker.grid, buffer, roles)
    else:
        yield from buffered(unbuffered(), masker.grid, buffer, roles)
