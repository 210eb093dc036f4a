"""What a stack says of its bands and units, what the user says of them, and which of the two counts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from tfcloud.bands import KNOWN
from tfcloud.calling import check_types, public
from tfcloud.errors import InputError, RecipeError
from tfcloud.readers import band_names
from tfcloud.readers.base import Calibration, Sensor, sensors
from tfcloud.readers.units import Reading, with_offset_taken_off
from tfcloud.runtime.progress import log
from tfcloud.scenes.channel import Channel

Numbers = float | Sequence[float] | None
BANDS, UNITS = "--bands", "--scale and --offset"  # the two topics on which options speak
FROM_METADATA = "the metadata beside it"


@dataclass(frozen=True)
class StackOptions:
    """What the user says of stacks. Products describe themselves.

    An option that contradicts a file corrects it, unless another input needs that option.

    Args:
        bands: Their names in file order, as a list or with commas, with `-` for one to ignore; or a sensor's
            name for a whole stack of its bands.
        scale: value = stored x scale + offset, in reflectance or kelvin. One number, or one for each band.
        offset: Likewise. Giving 0 says that the values hold no offset.
        sensor: Whose numbers names like `B4` are: `oli`, `tm`, `sentinel2` or `modis`.

    Raises:
        RecipeError: If the sensor is unknown, a number is not finite, or a scale is not above 0.
    """

    bands: Sequence[str] | str | None = None
    scale: Numbers = None
    offset: Numbers = None
    sensor: str | None = None

    @public
    def __post_init__(self) -> None:
        check_types(vars(self), {field.name: field.type for field in fields(self)})
        if self.sensor is not None and not band_names.sensor_named(self.sensor):
            raise RecipeError(f"--sensor must be one of {', '.join(sensors())}, not {self.sensor}")
        for option, value in (("--scale", self.scale), ("--offset", self.offset)):
            if value is not None and not np.isfinite(value).all():
                raise RecipeError(f"{option} must be finite")
        if self.scale is not None and not np.greater(self.scale, 0).all():
            raise RecipeError("--scale must be above 0")

    @property
    def names(self) -> list[str]:
        """`bands`, as a list."""
        if isinstance(self.bands, str):
            return self.bands.replace(",", " ").replace(";", " ").split()
        return [] if self.bands is None else list(self.bands)

    @property
    def topics(self) -> set[str]:
        """Which of `BANDS` and `UNITS` these options speak of."""
        said = {BANDS: bool(self.names), UNITS: self.scale is not None or self.offset is not None}
        return {topic for topic in said if said[topic]}


class Bands(NamedTuple):
    """Where a stack's bands are."""

    positions: dict[str, int]  # from 0, by common name
    sensor: Sensor | None
    assumed: bool = False  # they were taken to lie in their sensor's usual order


def _differs(given: Numbers, own: Sequence[float] | None) -> bool:
    """Whether both are stated, and disagree. One number is meant for the reflective bands, which are most."""
    if given is None or own is None:
        return False
    if np.size(given) == 1:
        return not np.isclose(given, np.median(own), rtol=1e-3, atol=0).all()
    return np.size(given) != len(own) or not np.isclose(given, own, rtol=1e-3, atol=0).all()


@dataclass(frozen=True)
class Header:
    """What a stack says of itself."""

    name: str
    hint: str  # names and tags, which may tell its sensor and its level
    descriptions: Sequence[str | None]
    scales: Sequence[float]
    offsets: Sequence[float]
    dtype: np.dtype
    alpha: int | None = None  # the position of a band that the file marks as alpha
    calibration: Calibration | None = None  # from a product's metadata beside it
    among_others: bool = False  # it was met in a folder, so options may be meant for another file
    declared: Sequence[Reading] = ()  # by its STAC item or its service, the weightiest first
    sensor: Sensor | None = None  # if more than its band names tells
    date: str | None = None  # if more than its name tells
    remote: bool = False  # each band that is sampled costs a download

    @property
    def floats(self) -> bool:
        return self.dtype.kind == "f"

    def _resolve(self, names: Sequence[str | None], sensor: Sensor | None) -> Bands:
        count = len(self.descriptions)
        whole = len(names) == 1 < count and band_names.sensor_named(names[0]) is not None
        if self.alpha is not None and len(names) == count - 1 and not whole:
            names = [*names[: self.alpha], "alpha", *names[self.alpha :]]
        elif self.alpha == count - 1 > 0 and (whole or band_names.unnamed(names[:-1])):
            names, count = names[: count - 1], count - 1
        positions, sensor = band_names.resolve(names, count, sensor, self.hint)
        return Bands(positions, sensor, whole or band_names.unnamed(names))

    def _sensor(self, options: StackOptions) -> Sensor | None:
        return (
            self.calibration.sensor
            if self.calibration
            else self.sensor or band_names.sensor_named(options.sensor)
        )

    def _own_bands(self, options: StackOptions) -> Bands | None:
        """The bands by the stack's own names, if most have one. B1, B2, B3... may only count them."""
        if band_names.unnamed([re.sub(r"(?i)^b(?=\d)", "", name or "") for name in self.descriptions]):
            return None
        try:
            own = self._resolve(self.descriptions, self._sensor(options))
        except InputError:
            return None
        return own if len(own.positions.keys() & KNOWN) > len(self.descriptions) / 2 else None

    def _own_numbers(self) -> tuple[Sequence[float] | None, Sequence[float] | None]:
        """The scales and the offsets that it states, or that its metadata or item does for its integers."""
        scales = self.scales if any(scale != 1 for scale in self.scales) else None
        said = self.declared[0] if self.declared else self.calibration
        if said and not scales and not self.floats:
            channel = said.channels.get("red") or next(iter(said.channels.values()))
            return [channel.scale] * len(self.scales), [channel.offset] * len(self.scales)
        return scales, self.offsets if any(self.offsets) else None

    def lacking(self, options: StackOptions) -> set[str]:
        """The topics on which the stack says nothing. `options` may say whose its band numbers are."""
        says = {BANDS: self._own_bands(options), UNITS: self._own_numbers()[0]}
        return {topic for topic in says if not says[topic]}

    def contradicted(self, options: StackOptions) -> set[str]:
        """The topics on which `options` and the stack disagree."""
        scales, offsets = self._own_numbers()
        topics = {UNITS} if _differs(options.scale, scales) or _differs(options.offset, offsets) else set()
        if options.names and (own := self._own_bands(options)):
            given = self._given_bands(options, own)
            named = {position: band for band, position in own.positions.items() if band in KNOWN}
            if not given or any(named.get(at, band) != band for band, at in given.positions.items()):
                topics.add(BANDS)
        return topics

    def _given_bands(self, options: StackOptions, own: Bands) -> Bands | None:
        try:
            return self._resolve(options.names, self._sensor(options) or own.sensor)
        except InputError:
            return None

    def tell_conflict(self, topic: str, option_won: bool) -> None:
        """Log that an option on `topic` contradicts the stack, and which of the two counts."""
        if option_won:
            log.warning("%s: read by %s, which it contradicts", self.name, topic)
        else:
            log.warning("%s: read as it describes itself, not by %s", self.name, topic)

    def without_bands(self, options: StackOptions) -> StackOptions:
        """`options` for bands that have a file each, and so no order in which to name them."""
        if BANDS in self.contradicted(options) and not band_names.sensor_named(options.names[0]):
            self.tell_conflict(BANDS, False)
        return replace(options, bands=None)

    def bands(self, options: StackOptions, corrected: bool) -> Bands:
        """The stack's bands. `options` win against its own names only if it is to be `corrected`."""
        if own := self._own_bands(options) if options.names else None:
            given = self._given_bands(options, own)
            if BANDS in self.contradicted(options):
                given = given if corrected else None
                self.tell_conflict(BANDS, given is not None)
            return given or own
        found = self._resolve(options.names or self.descriptions, self._sensor(options))
        if not found.positions:
            units = "" if options.scale is not None else ", and for integers their units with --scale"
            if len(self.descriptions) == 1:
                units += (
                    "; or if it is one band of a scene, give three or more files that are named for theirs"
                )
            raise InputError(
                f"its {len(self.descriptions)} band(s) have no names; give them in order with --bands (such "
                f"as blue,green,red,swir16, or sentinel2 for a whole stack){units}"
            )
        return found

    def _per_band(self, option: str, given: Numbers) -> list[float] | None:
        if given is None:
            return None
        count, numbers = len(self.descriptions), np.atleast_1d(given).tolist()
        if self.alpha is not None and len(numbers) == count - 1 > 1:
            numbers.insert(self.alpha, 1)
        if len(numbers) not in (1, count):
            raise InputError(f"has {count} bands, but {option} gives {len(numbers)} numbers")
        return numbers * (count // len(numbers))

    def readings(self, positions: Mapping[str, int], options: StackOptions, corrected: bool) -> list[Reading]:
        """Every statement of the units, the weightiest first.

        Args:
            positions: Where the bands are.
            options: What the user says.
            corrected: Whether the user's word comes first where it contradicts the stack's.
        """
        ones, zeros = [1.0] * len(self.scales), [0.0] * len(self.scales)

        def reading(origin: str, scales: Sequence[float], offsets: Sequence[float]) -> Reading:
            channels = {band: Channel("", at + 1, scales[at], offsets[at]) for band, at in positions.items()}
            return Reading(channels, origin, any(offsets))

        def placed(known: Mapping[str, Channel]) -> dict[str, Channel]:
            return {
                band: replace(known.get(band, Channel("")), index=at + 1) for band, at in positions.items()
            }

        tagged, plain, beside = [], [], []
        if list(self.scales) != ones or (self.floats and any(self.offsets)):
            tagged = with_offset_taken_off(reading("its scale and offset", self.scales, self.offsets))
        if self.floats:
            plain = [reading("its floats as they are", ones, zeros)]
        if self.calibration:
            beside = with_offset_taken_off(Reading(placed(self.calibration.channels), FROM_METADATA, True))
        declared = [own._replace(channels=placed(own.channels)) for own in self.declared]
        if self.floats:  # they have most likely been scaled already
            leading = list(takewhile(lambda own: own.channels.get("red", Channel("")).scale == 1, declared))
            beside, declared = [*beside, *declared[len(leading) :]], leading
        own = [*declared, *tagged, *plain, *beside]

        (scales, offsets), contradicted = self._own_numbers(), UNITS in self.contradicted(options)
        adds = (options.scale is not None and not scales) or (options.offset is not None and not offsets)
        if not (adds or contradicted) or (options.scale is None and not scales and not self.floats):
            return own
        if contradicted and not corrected:
            return own
        scales = self._per_band("--scale", options.scale) or scales or ones
        offsets = self._per_band("--offset", options.offset) or (None if contradicted else offsets) or zeros
        given = reading(UNITS, scales, offsets)
        if options.offset is not None:
            given = given._replace(offset_stated=True)
        if tagged or not self.floats:
            return [given, *own]
        weighed = [given, *beside] if given.offset_stated else [*beside, given]
        return [*weighed, *plain] if self.among_others else weighed
