"""Making sense of the band names in a stack: common names, or a sensor's own numbers."""

import re
from collections.abc import Sequence

from tfcloud.bands import KNOWN, SENSORS, common_name
from tfcloud.errors import InputError

_NUMBERED = re.compile(r"(sr_|st_|toa_|sur_refl_)?b(?:and)?[ _]?(0*)(\d{1,2}a?)")
_WORDED = re.compile(r"b(?:and)?[ _]?\d+a?[ _:(-]+([a-z][\w ]*)\)?")
_HINTS = {
    "oli": r"(?<![a-z])(l[co]0?[89]|landsat[ _-]?[89]|hls\.l30)",
    "tm": r"(?<![a-z])(l[te]0?[457]|landsat[ _-]?[457])",
    "sentinel2": r"(?<![a-z])(s2[a-d]?(?![a-z0-9])|sentinel[ _-]?2)",
    "modis": r"(?<![a-z])(m[oy]d\d\d|modis)",
}
_SENSOR_NAMES = {"landsat8": "oli", "landsat9": "oli", "etm": "tm", "etm+": "tm", "s2": "sentinel2"}
_LEFT_OUT_OF_STACKS = {"sentinel2": "cirrus", "oli": "pan", "tm": "lwir11"}
UNUSED = ("", "-", "_")


def sensor_key(name: str) -> str | None:
    plain = re.sub(r"[\s_-]", "", name.lower())
    return plain if plain in SENSORS else _SENSOR_NAMES.get(plain)


def full_stack(sensor: str, count: int) -> list[str]:
    """A sensor's bands in their usual order; exports often leave one particular band out."""
    names = list(SENSORS[sensor].values())
    if count == len(names) - 1 and sensor in _LEFT_OUT_OF_STACKS:
        names.remove(_LEFT_OUT_OF_STACKS[sensor])
    if count != len(names):
        raise InputError(
            f"has {count} bands, but a whole {sensor} stack has {len(names)}; list them with --bands"
        )
    return names


def _numbering(numbered: Sequence[re.Match[str]], hint: str) -> str:
    """Whose band numbers these are. B4 is red on Landsat 8, near infrared on Landsat 7, green on MODIS."""
    numbers = {match[3] for match in numbered}
    labels = {f"{match[1] or ''}{match[3]}" for match in numbered}
    possible = [sensor for sensor, table in SENSORS.items() if numbers <= set(table)]
    hinted = [sensor for sensor in possible if re.search(_HINTS[sensor], hint.lower())]
    if any(match[1] == "sur_refl_" for match in numbered):
        return "modis"
    if len(hinted) == 1 or len(possible) == 1:
        return (hinted or possible)[0]
    if labels & {"sr_6", "st_10"}:
        return "oli"
    if "st_6" in labels:
        return "tm"
    # Sentinel-2 writes B02; but so do some exports of Landsat, which hold its bands 6 and 7 or 5 and 7.
    padded = any(match[2] for match in numbered) and (
        numbers <= {"2", "3", "4"} or (numbers & {"8", "11"} and "7" not in numbers)
    )
    if "sentinel2" in possible and ("12" in numbers or padded):
        return "sentinel2"
    if "oli" in possible and {"6", "10"} <= numbers:
        return "oli"
    raise InputError(
        f"its band numbers ({', '.join(match[0].upper() for match in numbered)}) mean different things on "
        f"different sensors; say which with --sensor ({', '.join(SENSORS)}), or name the bands with --bands"
    )


def resolve(names: Sequence[str | None], count: int, sensor: str | None, hint: str = "") -> dict[str, int]:
    """The position of each band, by its common name. `hint` is text that may name the sensor."""
    if len(names) == 1 and count > 1 and (whole := sensor_key(names[0] or "")):
        names = full_stack(whole, count)
    if len(names) != count:
        raise InputError(f"has {count} bands, but --bands names {len(names)}; write - for one to leave out")
    plain = [(name or "").strip().lower() for name in names]
    counted = [re.sub(r"^band[ _]?", "", name) for name in plain] == [str(i + 1) for i in range(count)]
    if counted or not any(plain):  # what a GIS writes when it knows no names
        if not sensor:
            return {}
        plain = full_stack(sensor, count)
    # Of "Band 2 - Blue", the word says more than the number.
    plain = [
        match[1] if (match := _WORDED.fullmatch(name)) and common_name(match[1]) in KNOWN else name
        for name in plain
    ]
    numbered = {name: match for name in plain if (match := _NUMBERED.fullmatch(name))}
    table = SENSORS[sensor or _numbering(list(numbered.values()), hint)] if numbered else {}
    positions: dict[str, int] = {}
    for position, name in enumerate(plain):
        band = table.get(numbered[name][3], name) if name in numbered else common_name(name)
        if band in positions:
            raise InputError(f"has two bands named {band}; name them with --bands")
        if name not in UNUSED:
            positions[band] = position
    return positions
