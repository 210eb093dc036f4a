"""Settling how a scene's counts become reflectance, from its metadata, tags, name, options and values.

Each statement of the units is a `Reading`. The values can object to one, and `settle` takes the first to
which they don't. A scale is never taken from the values: they choose among readings, and shape advice.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tfcloud.bands import THERMAL, VISIBLE
from tfcloud.errors import InputError
from tfcloud.readers.base import Encoding, Sensor, sensors
from tfcloud.readers.spectrum import Levels, Spectrum
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.no_data import DARKEST_BLUE_AT_TOP_OF_AIR, LOWEST_AT_TOP_OF_AIR, TOP_COUNTS, out_of_range
from tfcloud.scenes.raster_scene import RasterScene

TELLING_BANDS = (*VISIBLE, "nir", "nir08", "swir16", "swir22", "cirrus")
HIGHEST_REFLECTANCE = 2.0  # for more than a quarter of a band
ORDINARY = (Encoding("reflectance x 10000", 1e-4), Encoding("percent", 0.01), Encoding("reflectance", 1.0))
THICK_CIRRUS = 0.04  # a scene this bright in the cirrus band is cloud with an offset or without
USUAL_SUN = 0.8  # the sine of its elevation, to tell whether an encoding could fit where it is unknown
TOP_OF_AIR_NAMES = re.compile(r"l1c|l1tp|l1g[ts]|(?<![a-z])toa(?![a-z])|l[ce]\d{14}[a-z]{3}\d\d")
SURFACE_NAMES = re.compile(r"l2a|l2s[pr]|(?<![a-z])(sr|boa|hls)(?![a-z])|sur_refl")


class Reading(NamedTuple):
    """One way to turn a scene's counts into reflectance and kelvin."""

    channels: Mapping[str, Channel]
    origin: str  # whose word it is, as in "the file's tags"
    offset_stated: bool = False  # False where an offset of 0 only means that none was given


def sine_of_sun(day: str, grid: Grid, hour: float) -> float | None:
    """The sine of the sun's elevation over `grid` at local solar `hour` of `day`; None without a place."""
    if grid.transform is None or grid.crs is None or grid.metres is None:
        return None
    latitude = math.radians(grid.centre_latitude())
    day_of_year = date.fromisoformat(day).timetuple().tm_yday
    declination = math.radians(-23.44 * math.cos(2 * math.pi * (day_of_year + 10) / 365))
    overhead = math.cos(latitude) * math.cos(declination) * math.cos(math.radians(15 * (hour - 12)))
    return max(math.sin(latitude) * math.sin(declination) + overhead, 0.1)


def _number(value: float) -> str:
    return np.format_float_positional(value, 4, fractional=False, trim="-")


def _options(scale: float, offset: float) -> str:
    return f"--scale {_number(scale)} --offset {_number(offset)}"


def _close(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=2e-3, abs_tol=1e-12)


def _is(encoding: Encoding, channel: Channel) -> bool:
    return _close(encoding.scale, channel.scale) and _close(encoding.offset, channel.offset)


def _all_encodings(owners: Iterable[Sensor]) -> list[Encoding]:
    return list(dict.fromkeys([*(encoding for sensor in owners for encoding in sensor.encodings), *ORDINARY]))


class Evidence:
    """All that is known of a scene's units, but for the readings themselves.

    Args:
        scene: The scene, whose counts are sampled.
        hint: Its file's name, tags and band names.
        sensor: Whose counts they are, if that is known.
        bands: The bands to judge by.
        eight_bits: Whether the counts have only 8 bits.
    """

    def __init__(
        self,
        scene: RasterScene,
        hint: str,
        sensor: Sensor | None,
        bands: Sequence[str] = TELLING_BANDS,
        eight_bits: bool = False,
    ) -> None:
        self._scene, self._hint, self._sensor = scene, hint.lower(), sensor
        self._eight_bits = eight_bits
        self._encodings = _all_encodings([sensor] if sensor else sensors().values())
        self._counts: dict[str, np.ndarray] = {}
        self._levels: dict[str, Levels] = {}  # in counts
        for band, sampled in scene.sampled(bands).items():
            counts = sampled[scene.sample_places.inland]
            counts[(counts == 0) | (counts == TOP_COUNTS[-1])] = np.nan
            ordered = np.sort(counts[~np.isnan(counts)])
            if not ordered.size:
                continue
            padded = (
                ordered[0] == ordered[-1] and band not in VISIBLE and (band != "cirrus" or ordered[0] == 1)
            )
            if not padded:
                percentiles = ordered[[ordered.size // 100, ordered.size // 2, -1 - ordered.size // 100]]
                self._counts[band], self._levels[band] = counts, Levels(*percentiles.tolist())
        self._key = next(iter(self._levels), "")  # the band whose scale and offset stand for all
        self._whole_numbers = all(level % 1 == 0 for levels in self._levels.values() for level in levels)
        self._surface = bool(SURFACE_NAMES.search(self._hint))
        self._top_of_air = not self._surface and bool(
            "cirrus" in self._levels or TOP_OF_AIR_NAMES.search(self._hint)
        )

    def _spectrum(self, channels: Mapping[str, Channel]) -> Spectrum:
        return Spectrum({band: levels.under(channels[band]) for band, levels in self._levels.items()})

    def _named(self, encoding: Encoding) -> bool:
        return bool(encoding.named_by and re.search(encoding.named_by, self._hint))

    def _sun(self, encoding: Encoding) -> float | None:
        if encoding.overpass_hour is None:
            return 1.0
        day = self._scene.date
        return sine_of_sun(day, self._scene.grid, encoding.overpass_hour) if day else None

    def _channels(self, encoding: Encoding) -> dict[str, Channel]:
        sun = self._sun(encoding) or USUAL_SUN
        return dict.fromkeys(self._levels, Channel("", 1, encoding.scale / sun, encoding.offset / sun))

    def _too_high(self, channels: Mapping[str, Channel]) -> str:
        """Only the common bands can condemn a reading. Another that does not fit is left out instead."""
        for band in (*VISIBLE, "nir", "nir08", "swir16"):
            if band in self._levels and self._levels[band].under(channels[band]).bright > HIGHEST_REFLECTANCE:
                values = channels[band].calibrate(self._counts[band])
                if fault := out_of_range(band, values.clip(0), HIGHEST_REFLECTANCE):
                    return fault
        return ""

    def _too_low(self, reading: Reading, spectrum: Spectrum) -> bool:
        if any(band.middle < -0.05 for band in (spectrum.green, spectrum.red)):
            return True
        if reading.offset_stated and not reading.channels[self._key].offset:
            return False
        if spectrum.below_zero or (self._top_of_air and spectrum.floor < -0.02):
            return True
        infrared = next((band for band in ("nir08", "nir", "swir16") if band in self._counts), None)
        if not infrared or not spectrum.red.dark < -0.01:
            return False
        red, beyond = (reading.channels[band].calibrate(self._counts[band]) for band in ("red", infrared))
        return bool(np.mean((red < -0.01) & (beyond > 0.05)) > 0.02)  # sunlit land is never below zero

    def _fits(self, encoding: Encoding) -> bool:
        """Whether the scene looks like real imagery in this encoding."""
        channels = self._channels(encoding)
        spectrum = self._spectrum(channels)
        top_of_air = self._top_of_air or encoding.overpass_hour is not None
        return not (
            spectrum.floor < -0.012
            or spectrum.too_dark
            or spectrum.unreal
            or (top_of_air and spectrum.blue.dark < DARKEST_BLUE_AT_TOP_OF_AIR)
            or (self._whole_numbers and encoding.scale == 1)
            or self._too_high(channels)
        )

    @cached_property
    def _fitting(self) -> list[Encoding]:
        return [encoding for encoding in self._encodings if self._levels and self._fits(encoding)]

    def _wrong_encoding(self, channel: Channel, spectrum: Spectrum, stated: bool) -> str:
        """Why a reading whose values are in range is wrong all the same, where a usual one fits better."""
        scale, known = _number(channel.scale), _all_encodings(sensors().values())
        taken = next((encoding for encoding in known if _is(encoding, channel)), None)
        plain = taken in ORDINARY and (channel.scale == 1 or self._whole_numbers)
        if (plain and not spectrum.unreal) or not (better := [e for e in self._fitting if e != taken]):
            return ""
        if taken and taken.overpass_hour and spectrum.blue.dark < 0.06 and taken in self._fitting:
            return f"a scale of {scale} leaves out the sun's angle, so the values are too dark"
        if channel.offset or not stated:
            if spectrum.unreal:
                return "it is brighter than any ground or cloud"
            if self._top_of_air and spectrum.blue.dark < 0.04:
                return "blue is darker than air alone makes it"
        if taken and taken.offset:
            floors = (self._spectrum(self._channels(encoding)).cirrus.dark for encoding in better)
            if spectrum.cirrus.dark > 0.03 and any(abs(floor) < 0.015 for floor in floors):
                return "its cirrus band is not black, as it is in another encoding"
            named = [e for e in better if self._named(e) and e.scale != taken.scale and not e.overpass_hour]
            if named or taken not in self._encodings:
                return f"it is not named as {taken.name}, whose scale and offset those are"
        if taken or stated:
            return ""
        if owner := next((e for e in known if _close(e.scale, channel.scale)), None):
            return f"{scale} is the scale of {owner.name}, which has an offset too"
        tenfold = any(_close(channel.scale, 10 * encoding.scale) for encoding in better)
        slipped = tenfold and (self._sensor or self._top_of_air)
        if slipped or _close(channel.scale, 1e-5) or (channel.scale < 4e-5 and spectrum.peak < 0.16):
            return f"{scale} is no scale of {'this sensor' if self._sensor else 'a known sensor'}"
        return ""

    def _forgotten(self, reading: Reading) -> tuple[Encoding, bool] | None:
        """An encoding whose offset the counts seem to hold, and whether that is beyond doubt."""
        channel, given = reading.channels[self._key], self._spectrum(reading.channels)
        if reading.offset_stated or channel.offset or given.floor < 0.08:
            return None
        for encoding in (encoding for encoding in self._encodings if encoding.offset):
            if _close(encoding.scale, 1e-4) and THERMAL.intersection(self._scene.bands):
                continue  # Sentinel-2 has no thermal band
            if channel.scale == 1 and _close(encoding.scale, 1e-4):
                encoding = replace(encoding, scale=1.0)  # divided by 10000, with the offset left in
            if not self._fits(encoding):
                continue
            other, named = self._spectrum(self._channels(encoding)), self._named(encoding)
            dry_air = other.cirrus.dark < 0.06  # the cirrus band is black but for high cloud
            if not _close(encoding.scale, channel.scale):
                if dry_air or (named and given.floor > 0.45):
                    return encoding, False
            elif named and other.cirrus.dark < 0.015:
                return encoding, True
            elif not (given.overcast and other.cirrus.middle > THICK_CIRRUS):
                water = other.has_water and (self._sensor is not None or channel.scale != 1)
                telling = dry_air if "cirrus" in self._levels else named or water
                same_mask = other.overcast or (given.desert and not dry_air)
                if other.cirrus.dark < 0.015 or (telling and not same_mask):
                    return encoding, False
        return None

    def objection(self, reading: Reading) -> str:
        """Why the scene can't be read so, or not without the user's word; empty if it can."""
        if not self._levels:
            return ""
        channel, spectrum = reading.channels[self._key], self._spectrum(reading.channels)
        if fault := self._too_high(reading.channels):
            return fault
        if self._too_low(reading, spectrum):
            return "its dark pixels are too low for reflectance (was an offset applied twice?)"
        if self._eight_bits and channel.scale < 5e-4:
            return "its 8 bits can't hold the reflectance of a cloud"
        dark_water = self._whole_numbers and _close(channel.scale, 1e-4)
        if spectrum.too_dark and not dark_water and not (reading.offset_stated and spectrum.peak > 1e-3):
            return "its values are too close to zero for reflectance (was a scale applied twice?)"
        if fault := self._wrong_encoding(channel, spectrum, reading.offset_stated):
            return fault
        if found := self._forgotten(reading):
            return f"all is brighter than {spectrum.floor:.2f}, as if it held the offset of {found[0].name}"
        return ""

    def completed(self, reading: Reading) -> Reading:
        """`reading`, with an offset that it lacks if both the scene's name and its cirrus band show one."""
        found = self._forgotten(reading) if self._levels else None
        if not found or not found[1] or found[0].overpass_hour:
            return reading
        channels = {band: replace(own, offset=found[0].offset) for band, own in reading.channels.items()}
        reason = f"with the offset of {found[0].name}, which its name and its cirrus band show"
        return Reading(channels, f"{reading.origin}, {reason}", offset_stated=True)

    def _advice_for(self, encoding: Encoding) -> str:
        sun = self._sun(encoding)
        options = _options(encoding.scale / (sun or 1), encoding.offset / (sun or 1))
        if encoding.overpass_hour is None:
            return f"for {encoding.name}, give {options}"
        beside = f"put its MTL file beside it as {self._scene.name}_MTL.txt"
        divided = "" if sun else ", each divided by the sine of the sun's elevation"
        return f"for {encoding.name}, {beside}, or give {options}{divided}"

    def advice(self, refused: Reading | None) -> str:
        """What to type: the encodings that fit, and how to mend or insist on a `refused` reading."""
        if self._eight_bits:
            return (
                f"for Landsat 4 to 7, put its MTL file beside it as {self._scene.name}_MTL.txt; otherwise "
                "give --scale and --offset, unless it was stretched for display, which loses its reflectance"
            )
        named = [encoding for encoding in self._fitting if self._named(encoding) and encoding.scale != 1e-4]
        rare_last = sorted(self._fitting, key=lambda encoding: not (encoding.offset or encoding in ORDINARY))
        ways = [self._advice_for(encoding) for encoding in named or rare_last]
        if refused and self._key:
            scale = refused.channels[self._key].scale
            for offset in (0.0, -0.1, 0.1) if scale == 1 else (0.0,):
                channels = {band: replace(own, offset=offset) for band, own in refused.channels.items()}
                plausible = not offset or -0.012 < self._spectrum(channels).floor < 0.1
                new = not any(way.endswith(_options(scale, offset)) for way in ways)
                if plausible and new and not self.objection(Reading(channels, "", offset_stated=True)):
                    purpose = "to shift the values" if offset else "if you are sure of the scale"
                    ways.append(f"{purpose}, give {_options(scale, offset)}")
        return (
            "; ".join(ways) or "give the factor and offset that make it reflectance with --scale and --offset"
        )

    def at_top_of_air(self, channels: Mapping[str, Channel]) -> bool:
        """Whether blue, under `channels`, is nowhere near black but beside fill, and the air is why."""
        if "blue" not in self._counts or self._surface:
            return False
        inland = channels["blue"].calibrate(self._counts["blue"])
        if np.count_nonzero(inland < DARKEST_BLUE_AT_TOP_OF_AIR) > 0.002 * inland.size:
            return False
        places, counts = self._scene.sample_places, self._scene.sampled(["blue"])["blue"]
        shore = channels["blue"].calibrate(counts[places.has_data & ~places.inland & (counts != 0)])
        lined = places.full_size and np.count_nonzero(shore < LOWEST_AT_TOP_OF_AIR["blue"]) >= 5
        return bool(self._top_of_air or lined)


def with_offset_taken_off(reading: Reading) -> list[Reading]:
    """`reading`, then the same without its offset, if it is one that services take off in silence."""
    first = next(iter(reading.channels.values()), None)
    if not first or not first.offset or not _close(first.scale, 1e-4):
        return [reading]
    channels = {band: replace(channel, offset=0.0) for band, channel in reading.channels.items()}
    return [reading, Reading(channels, f"{reading.origin}, but with its offset taken off already", True)]


def settle(evidence: Evidence, readings: Sequence[Reading]) -> tuple[Reading, str]:
    """The first of `readings` that the `evidence` allows, and the reason for taking it.

    Raises:
        InputError: If it allows none. The message says what to type.
    """
    objections: list[str] = []
    for reading in readings:
        reading = evidence.completed(reading)
        if not (objection := evidence.objection(reading)):
            return reading, "; ".join([f"from {reading.origin}", *objections[:1]])
        objections.append(f"by {reading.origin}, {objection}")
    if not readings:
        raise InputError(f"holds integers with no scale; {evidence.advice(None)}")
    raise InputError(f"{objections[0]}; {evidence.advice(readings[0])}")
