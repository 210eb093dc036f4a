"""Growing cloud and shadow by a distance on the ground."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from tfcloud import limits
from tfcloud.errors import InputError, RecipeError
from tfcloud.scenes.grid import Grid, Pair


def dilate(marked: np.ndarray, radius: Pair) -> np.ndarray:
    """Every pixel whose centre is within an ellipse, of this many rows and columns, around a marked one."""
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
    if not 0 <= metres < 1e7:
        raise RecipeError(f"--buffer is a distance in metres, not {metres}")


def buffered(
    strips: Iterable[np.ndarray], grid: Grid, metres: float, growing: Sequence[int]
) -> Iterator[np.ndarray]:
    """The same rows, with the `growing` classes spread over class 0. The first of them wins."""
    if not metres:
        yield from strips
        return
    if grid.metres is None:
        raise InputError("has no pixel size, and nor has the model, so --buffer can't be applied")
    radius = metres / grid.metres[0], metres / grid.metres[1]
    if max(radius) > limits.BUFFER_PIXELS:
        raise InputError(
            f"--buffer is {max(radius):,.0f} of its pixels; the limit is {limits.BUFFER_PIXELS:,}"
        )
    halo, held, done, seen = math.ceil(radius[0]), np.empty((0, grid.width), np.uint8), 0, 0
    for strip in strips:
        held, seen = np.vstack([held, strip]), seen + len(strip)
        ready = len(held) - (0 if seen == grid.height else halo)
        if ready > done:
            result = held[done:ready].copy()
            for number in growing:
                np.copyto(result, number, where=dilate(held == number, radius)[done:ready] & (result == 0))
            yield result
            held, done = held[max(0, ready - halo) :], min(ready, halo)
