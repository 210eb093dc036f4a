"""Refusing values that can't be reflectance or kelvin. A few hot or glinting pixels are normal."""

from collections.abc import Sequence

import numpy as np

from tfcloud.bands import KNOWN, THERMAL
from tfcloud.errors import InputError
from tfcloud.scenes.scene import Scene

SAMPLES_A_SIDE = 24
ADVICE = "give the factor and offset that make it {unit} with --scale and --offset"


class RangeCheck:
    """Gathers a sample of each window that is read, and judges the scene as a whole."""

    def __init__(self, scene: Scene, bands: Sequence[str]) -> None:
        self.bands, self.strict = bands, scene.units_from_user
        thermal = np.array([band in THERMAL for band in bands])[:, None]
        # Atmospheric correction can take a product's blue or infrared below zero, but not its green or red.
        firm = np.array([self.strict or band in ("green", "red") for band in bands])[:, None]
        self.low = np.where(thermal, 120, np.where(firm, -0.03, -0.5))
        self.high = np.where(thermal, 420, 2 if self.strict else 12)
        self.counts = np.zeros((4, len(bands)), np.int64)

    def measure(self, values: np.ndarray) -> np.ndarray:
        rows, columns = (max(1, side // SAMPLES_A_SIDE) for side in values.shape[1:])
        sample = values[:, ::rows, ::columns].reshape(len(values), -1)
        tests = (sample == sample, sample < self.low, sample > self.high, abs(sample) < 5e-4)
        return np.sum(tests, axis=2)

    def add(self, counts: np.ndarray | int) -> None:
        self.counts += counts

    def judge(self) -> None:
        for band, (valid, low, high, tiny) in zip(self.bands, self.counts.T, strict=True):
            unit = "kelvin" if band in THERMAL else "reflectance"
            if band not in KNOWN or not valid:
                continue
            if high > 0.25 * valid:
                fault = f"{high / valid:.0%} of band {band} is too high for {unit}"
            elif low > 0.5 * valid:
                fault = f"{low / valid:.0%} of band {band} is too low for {unit}"
                fault += "" if band in THERMAL else " (was an offset applied twice?)"
            elif self.strict and band == "green" and tiny > 0.99 * valid:
                fault = f"band {band} is too close to zero for {unit} (was a scale applied twice?)"
            else:
                continue
            advice = (
                ADVICE.format(unit=unit)
                if self.strict
                else "the pixels don't fit the product's metadata; if they were converted, stack them"
            )
            raise InputError(f"{fault}; {advice}")
