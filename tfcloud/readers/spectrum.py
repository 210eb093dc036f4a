"""What real imagery looks like, in a few levels of each band. All values are reflectance.

The limits were set beside some 400 Landsat and Sentinel-2 images; `scripts/units_sweep.py` measures them.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from tfcloud.bands import VISIBLE
from tfcloud.scenes.channel import Channel

_NEAR_INFRARED = ("nir08", "nir")


class Levels(NamedTuple):
    """A band's first percentile, its median and its 99th percentile."""

    dark: float = math.nan
    middle: float = math.nan
    bright: float = math.nan

    def under(self, channel: Channel) -> Levels:
        """These levels of counts, as reflectance by the scale and offset of `channel`."""
        return Levels(*(level * channel.scale + channel.offset for level in self))


class Spectrum:
    """A scene's `levels`, by band. Those of a band that it lacks are NaN, so every test of them fails."""

    def __init__(self, levels: Mapping[str, Levels]) -> None:
        self._levels = levels
        self.blue, self.green, self.red = map(self._first, VISIBLE)
        self.nir, self.swir16, self.cirrus = (
            self._first(*_NEAR_INFRARED),
            self._first("swir16"),
            self._first("cirrus"),
        )
        self.floor = min(own.dark for own in levels.values())
        self.peak = max(own.bright for own in levels.values())

    def _first(self, *bands: str) -> Levels:
        return next((self._levels[band] for band in bands if band in self._levels), Levels())

    @property
    def overcast(self) -> bool:
        """Bright and white throughout, and not as dark in the short-wave infrared as snow is."""
        bright = all(band.dark > 0.09 for band in (self.blue, self.green, self.red))
        white = self.red.middle < 1.15 * self.blue.middle
        return bright and white and not self.swir16.middle < 0.115

    @property
    def desert(self) -> bool:
        """Bright, reddish ground, which no haze resembles."""
        return self.red.middle > 0.2 and self.red.middle > 1.35 * self.blue.middle

    @property
    def has_water(self) -> bool:
        """Some of it is black in the near infrared."""
        return self.nir.dark < 0.03

    @property
    def too_dark(self) -> bool:
        """Black in green; or nearly black in every band, without water's fall towards the infrared."""
        not_water = self._first(*_NEAR_INFRARED, "swir16", "red").middle >= 0.6 * self.green.middle
        return abs(self.green.bright) < 5e-4 or (self.peak < 0.015 and not_water)

    @property
    def below_zero(self) -> bool:
        """Lower than atmospheric correction takes water and shadow."""
        short_wave = any(self._first(band).dark < -0.035 for band in ("cirrus", "swir16", "swir22"))
        infrared = short_wave or self.nir.dark < -0.06
        return infrared or (self.red.dark < -0.04 and self.green.dark < -0.02)

    @property
    def unreal(self) -> bool:
        """As bright throughout as only cloud and snow are, but not darker in the infrared as they are."""
        rising = any(band.middle > 1.2 * self.red.middle for band in (self.nir, self.swir16))
        level = self._first("swir22", "swir16").dark > 0.49 or self.cirrus.middle > 0.8 * self.swir16.middle
        return self.floor > 0.38 and (rising or level)
