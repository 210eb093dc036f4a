"""Where a band is stored, and how its counts become reflectance or kelvin."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Channel:
    """One band of one file. Its value is count x `scale` + `offset`."""

    file: str
    index: int = 1
    scale: float = 1.0
    offset: float = 0.0
    planck: tuple[float, float] | None = None  # K1 and K2, if scale and offset give radiance
    saturated: int | None = None  # a count that means bright, even if the file calls it no data

    def calibrate(self, counts: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        """The float32 values of `counts`, written to `out` if that is given."""
        with np.errstate(all="ignore"):
            out = np.multiply(counts, np.float32(self.scale), out=out, casting="unsafe", dtype=np.float32)
            if self.offset:
                out += np.float32(self.offset)
            if self.planck:
                np.divide(self.planck[1], np.log1p(self.planck[0] / np.maximum(out, 1e-3)), out=out)
        return out
