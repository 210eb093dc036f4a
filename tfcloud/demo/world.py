"""A made-up Earth: sea, land and snow under water cloud and ice cloud. Plausible, not measured."""

import numpy as np

from tfcloud.augmentation.textures import fractal_fields
from tfcloud.demo.orbit import Footprint

CLEAR, WATER, ICE = range(3)
_MICROMETRES = [0.41, 0.47, 0.55, 0.65, 0.75, 0.86, 0.94, 1.24, 1.375, 1.64, 2.13]
_REFLECTANCE = {
    "sea": [0.14, 0.09, 0.05, 0.03, 0.02, 0.015, 0.008, 0.008, 0.001, 0.005, 0.003],
    "land": [0.15, 0.11, 0.10, 0.09, 0.24, 0.30, 0.12, 0.31, 0.002, 0.24, 0.14],
    "snow": [0.88, 0.88, 0.85, 0.84, 0.82, 0.78, 0.50, 0.45, 0.01, 0.08, 0.04],
    "water": [0.85, 0.85, 0.84, 0.85, 0.87, 0.92, 0.55, 0.75, 0.02, 0.62, 0.42],
    "ice": [0.88, 0.88, 0.88, 0.90, 0.93, 1.08, 0.85, 0.72, 0.40, 0.28, 0.18],
}
# The warmest that each absorbing band can see, since air hides what lies below.
_CEILINGS = {24: 258, 25: 278, 27: 243, 28: 258, 30: 268, 33: 266, 34: 252, 35: 243, 36: 226}
# Kelvin above the 11 micrometre band: ice is warmer at 8.5, and water cloud reflects sunlight at 3.7.
_DEPARTURES = {
    WATER: {20: 22, 21: 12, 22: 12, 23: 8, 29: -2.5, 32: -0.3},
    ICE: {20: 12, 21: 7, 22: 7, 23: 5, 29: 2.5, 32: -2},
}
_SIDE, _KM = 512, 1.5


class World:
    """The ground and the clouds that a `seed` puts under a swath; `where` is its footprint."""

    def __init__(self, where: Footprint, seed: int) -> None:
        rows, columns = (
            (km / _KM).astype(int) % _SIDE for km in (where.along_km + 9e3, where.across_km + 9e3)
        )
        one, other = (fractal_fields(_SIDE, 2 * seed + k)[:, rows, columns] for k in range(2))
        self.texture, self.land, self.snow = one[0], one[4] > -0.2, one[4] > 1.1
        low, high = np.clip(one[3] - 0.35, 0, None), np.clip(other[3] - 0.6, 0, None)
        self.phase = np.select([high > 0, low > 0], [ICE, WATER], CLEAR).astype(np.uint8)
        self.opacity = np.where(
            self.phase == CLEAR, 0, 1 - 0.7 * np.exp(-2.5 * np.where(high > 0, high, low))
        )
        self.ground_kelvin = np.where(self.snow, 264, np.where(self.land, 298 + 3 * self.texture, 291))
        self.cloud_kelvin = np.where(self.phase == ICE, 228, 274) + 3 * other[2]

    def reflectance(self, micrometres: float) -> np.ndarray:
        """Each pixel's, at a wavelength of so many `micrometres`."""
        of = {name: np.interp(micrometres, _MICROMETRES, values) for name, values in _REFLECTANCE.items()}
        ground = np.where(
            self.snow, of["snow"], np.where(self.land, of["land"] * (1 + 0.12 * self.texture), of["sea"])
        )
        return ground + self.opacity * (np.where(self.phase == ICE, of["ice"], of["water"]) - ground)

    def kelvin(self, band: int) -> np.ndarray:
        """Each pixel's brightness temperature in the MODIS `band` with this number."""
        departure = np.where(
            self.phase == ICE, _DEPARTURES[ICE].get(band, 0), _DEPARTURES[WATER].get(band, 0)
        )
        seen = self.ground_kelvin + self.opacity * (self.cloud_kelvin + departure - self.ground_kelvin)
        return np.minimum(seen, _CEILINGS.get(band, 400))
