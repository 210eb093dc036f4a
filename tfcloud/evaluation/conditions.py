"""The conditions by which a granule's scores are broken down: light, surface and view angle."""

from itertools import pairwise

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.labels.base import SURFACES, Labels
from tfcloud.scenes.scene import Scene
from tfcloud.scenes.swath import SUN_ZENITH, VIEW_ZENITH
from tfcloud.tiling import Box

NIGHT_ZENITH = 85  # degrees, as in MOD35
VIEW_ZENITHS = (0, 15, 30, 45, 60, 70)  # the edge of a MODIS swath is at 65.6
CONDITIONS = {
    "light": ("day", "night"),
    "surface": SURFACES,
    "view_zenith": tuple(f"{low}-{high}" for low, high in pairwise(VIEW_ZENITHS)),
}


def _ranges(degrees: np.ndarray | None, limits: tuple[int, ...]) -> np.ndarray | None:
    """For each angle, the number of the first of the `limits` that it does not exceed; else `NO_DATA`."""
    if degrees is None:
        return None
    numbers = np.full(degrees.shape, NO_DATA, np.uint8)
    for number, limit in reversed(list(enumerate(limits))):
        numbers[degrees <= limit] = number
    return numbers


class Conditions:
    """The conditions of each pixel of a swath `scene`, as far as it and its `labels` tell them."""

    def __init__(self, scene: Scene, labels: Labels) -> None:
        found = {
            "light": _ranges(scene.angle(SUN_ZENITH), (NIGHT_ZENITH, 180)),
            "surface": labels.surface,
            "view_zenith": _ranges(scene.angle(VIEW_ZENITH), VIEW_ZENITHS[1:]),
        }
        self._numbers = {kind: numbers for kind, numbers in found.items() if numbers is not None}

    def within(self, box: Box) -> dict[str, np.ndarray]:
        """Where in a `box` each condition that occurs there holds, by a key such as `light/day`."""
        return {
            f"{kind}/{name}": here
            for kind, numbers in self._numbers.items()
            for number, name in enumerate(CONDITIONS[kind])
            if (here := numbers[box.slices] == number).any()
        }
