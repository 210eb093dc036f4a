"""Making sense of the band names in a stack: common names, or a sensor's own numbers."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from tfcloud.bands import KNOWN, THERMAL, VISIBLE, common_name
from tfcloud.errors import InputError
from tfcloud.readers.base import BandNumber, Sensor, sensors

_NUMBERED = re.compile(r"(sr_|st_|toa_|sur_refl_|)b(?:and)?[ _]?(0*)(\d{1,2}a?)")
_WORDED = re.compile(r"b(?:and)?[ _]?\d+a?[ _:(-]+([a-z][\w ]*)\)?")
# What Earth Engine adds to a band that it has reduced, and the Copernicus Data Space to tell its pixel size.
_QUALIFIER = re.compile(r"(?<=\w)_(median|mean|mosaic|first|\d\dm)$")
_LOOK_ALIKE = (
    ("coastal", "blue"), ("blue", "green"), ("green", "red"), ("pan", "green"), ("rededge075", "rededge078"),
    ("nir", "nir08"), ("swir16", "swir22"), ("lwir11", "lwir12"),
)  # fmt: skip
UNUSED = ("", "-", "_")


def sensor_named(name: str | None) -> Sensor | None:
    """The sensor that `name` spells, as in `Landsat 8` or `oli`; None if it spells none."""
    plain = re.sub(r"[\s_-]", "", (name or "").lower())
    return next((sensor for sensor in sensors().values() if plain in (sensor.name, *sensor.aliases)), None)


def sensors_hinted_at(text: str) -> list[Sensor]:
    """The sensors that `text`, such as a file's name and tags, mentions."""
    return [s for s in sensors().values() if s.name_hint and re.search(s.name_hint, text.lower())]


def whole_stack(sensor: Sensor, count: int) -> list[str]:
    """The bands of a stack that has all `count` of a sensor's, in their usual order."""
    names = list(sensor.bands.values())
    if count == len(names) - 1 and sensor.often_left_out:
        names.remove(sensor.often_left_out)
    if count != len(names):
        raise InputError(
            f"has {count} bands, but a whole {sensor.name} stack has {len(names)}; list them with --bands"
        )
    return names


def _orders(sensor: Sensor, bands: Sequence[str]) -> list[list[str]]:
    """The orders in which people stack these bands: the usual one, and those in which their files sort."""
    numbers = {band: number for number, band in sensor.bands.items()}
    return [
        list(bands),
        sorted(bands, key=lambda band: numbers[band]),  # B1, B10, B11, B2
        sorted(bands, key=lambda band: numbers[band] + "t"),  # B10, B11, B1, B2, where dots are ignored
        sorted(bands, key=lambda band: numbers[band].zfill(2)),  # B09, B10, B11, B12, B8A
        sorted(bands, key=lambda band: band in THERMAL),  # SR_B7, ST_B6
    ]


def likeliest_order(sensor: Sensor, layers: Sequence[np.ndarray]) -> list[str]:
    """The names of a whole stack's bands, from a sample of the counts in each of its `layers`.

    In the right order, neighbours in the spectrum look alike, and cirrus is the darkest band.
    """
    usual = whole_stack(sensor, len(layers))
    counts = np.nan_to_num(np.array(layers, np.float64)[:, :: max(1, len(layers[0]) // 500)])
    if counts.shape[1] < 16 or not (alive := np.ptp(counts, axis=1) > 0).any():
        return usual
    with np.errstate(all="ignore"):
        unlike: Any = 1.1 - np.corrcoef(counts)
    darkest = counts[alive].min(axis=0)

    def oddness(order: list[str]) -> float:
        at = {band: position for position, band in enumerate(order) if alive[position]}
        pairs = [(at[first], at[second]) for first, second in _LOOK_ALIKE if first in at and second in at]
        gaps = [abs(counts[first] - counts[second]).mean() * unlike[first, second] for first, second in pairs]
        if "cirrus" in at:
            gaps.append((counts[at["cirrus"]] - darkest).mean())
        return float(np.mean(gaps)) if gaps else np.inf

    best = min(_orders(sensor, usual), key=oddness)
    order = best if oddness(best) < 0.5 * oddness(usual) else usual
    middle = dict(zip(order, np.median(counts, axis=1), strict=True))
    if "cirrus" in order and alive[order.index("cirrus")] and set(VISIBLE) <= set(order):
        visible = [middle[band] for band in VISIBLE]
        if middle["cirrus"] > min(visible) + 0.03 * max(visible):
            raise InputError(
                f"band {order.index('cirrus') + 1} is too bright for cirrus, so its bands are not in the "
                f"usual order of {sensor.name}; list them with --bands, with - for one to leave out"
            )
    return order


def _whose_numbers(numbered: dict[str, BandNumber], hint: str) -> Sensor:
    """B4 is red on Landsat 8, near infrared on Landsat 7 and green on MODIS."""
    numbers = list(numbered.values())
    possible = [s for s in sensors().values() if all(band.number in s.bands for band in numbers)]
    hinted = [sensor for sensor in sensors_hinted_at(f"{hint} {' '.join(numbered)}") if sensor in possible]
    owners = [sensor for sensor in possible if sensor.owns and sensor.owns(numbers)]
    for candidates in (possible, hinted, owners):
        if len(candidates) == 1:
            return candidates[0]
    raise InputError(
        f"its band numbers ({', '.join(numbered).upper()}) mean different things on different sensors; "
        f"say which with --sensor ({', '.join(sensors())}), or name the bands with --bands"
    )


def _plain(name: str | None) -> str:
    """In lower case. Of `Band 2 - Blue`, the word says more than the number."""
    plain = _QUALIFIER.sub("", (name or "").strip().lower())
    worded = _WORDED.fullmatch(plain)
    return worded[1] if worded and common_name(worded[1]) in KNOWN else plain


def is_band(name: str) -> bool:
    """Whether `name` is a band's common name, or like some sensor's own number."""
    return common_name(_plain(name)) in KNOWN or bool(
        _NUMBERED.fullmatch(_plain(name)) and not re.fullmatch(r"band[ _]?\d+", name)
    )


def numbered_band(name: str, sensor: Sensor) -> str | None:
    """The band of a `sensor` that a `name` like `B04` or `SR_B4` means; None for any other name."""
    match = _NUMBERED.fullmatch(_plain(name))
    return sensor.bands.get(match[3]) if match else None


def _numbered(names: Iterable[str]) -> dict[str, BandNumber]:
    return {name: BandNumber(*match.groups()) for name in names if (match := _NUMBERED.fullmatch(name))}


def sensor_of_numbers(names: Sequence[str]) -> Sensor | None:
    """The one sensor whose band numbers are among `names`; None if they don't tell."""
    with suppress(InputError):
        return _whose_numbers(_numbered(map(_plain, names)), "")
    return None


def unnamed(names: Sequence[str | None]) -> bool:
    """Whether `names` are empty, or only count the bands, as a GIS writes when it knows no names."""
    counted = [re.sub(r"^band[ _]?", "", _plain(name)) for name in names]
    return not any(names) or counted == [str(index + 1) for index in range(len(names))]


def resolve(
    names: Sequence[str | None], count: int, sensor: Sensor | None, hint: str = ""
) -> tuple[dict[str, int], Sensor | None]:
    """Find the bands of a stack.

    Args:
        names: A name for each band, or one sensor's name for a whole stack of its bands.
        count: How many bands the stack has.
        sensor: Whose bands they are, if that is known.
        hint: Text that may name the sensor, such as the file's name and tags.

    Returns:
        The position of each band by its common name, which is empty if they have no names; and the sensor,
        if one was given or the names tell it.

    Raises:
        InputError: If the names don't fit the stack, or could be those of several sensors.
    """
    if len(names) == 1 and count > 1 and (whole := sensor_named(names[0])):
        names, sensor = whole_stack(whole, count), whole
    if len(names) != count:
        raise InputError(f"has {count} bands, but --bands names {len(names)}; write - for one to leave out")
    if unnamed(names):
        if not sensor:
            return {}, None
        names = whole_stack(sensor, count)
    plain = list(map(_plain, names))
    numbered = _numbered(plain)
    if numbered and not sensor:
        sensor = _whose_numbers(numbered, hint)
    positions: dict[str, int] = {}
    for position, name in enumerate(plain):
        band = (
            sensor.bands.get(numbered[name].number, name)
            if sensor and name in numbered
            else common_name(name)
        )
        if band in positions and _QUALIFIER.search((names[position] or "").lower()):
            continue  # `B2_mean` after `B2_median`, or `B02_20m` after `B02_10m`
        if band in positions:
            raise InputError(f"has two bands named {band}; name them with --bands")
        if name not in UNUSED:
            positions[band] = position
    return positions, sensor
