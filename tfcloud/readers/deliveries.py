"""The units of bands that come without a metadata file, from their service's habits or a STAC item."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from tfcloud.bands import THERMAL
from tfcloud.errors import InputError, Unusable
from tfcloud.readers import landsat, sentinel2
from tfcloud.readers.base import Delivery, readers
from tfcloud.readers.units import Reading, with_offset_taken_off
from tfcloud.scenes.channel import Channel

Stated = Mapping[str, tuple[float, float | None]]  # the scale of each band, and its offset if one is given
_BASELINE_KEYS = ("s2:processing_baseline", "sentinel:processing_baseline", "processing:version")
_SENTINEL_2 = re.compile(r"(?<![a-z])(s2[a-d]_|sentinel[ _-]?2)")
_LANDSAT_LEVEL_1 = re.compile(r"(?<![a-z])l([coet])0(\d)_l1(tp|g[ts])")


def delivery_named(text: str) -> Delivery | None:
    """The service whose files or items are named like `text`, if there is one."""
    known = (delivery for reader in readers().values() for delivery in reader.deliveries)
    return next((delivery for delivery in known if re.search(delivery.named_by, text.lower())), None)


def usual_reading(delivery: Delivery, bands: Iterable[str]) -> Reading:
    """How a `delivery` stores these `bands`."""
    channels = {
        b: Channel("", 1, *(delivery.kelvin if b in THERMAL else delivery.reflectance)) for b in bands
    }
    return Reading(channels, f"the scale of {delivery.name}", offset_stated=True)


def offset_is_taken_off(properties: Mapping[str, Any]) -> bool:
    """Whether Earth Search says so in an item's `properties`. Where it says not, it is often wrong."""
    return any(
        key.endswith(":boa_offset_applied") and value in (True, "true") for key, value in properties.items()
    )


def _baseline(properties: Mapping[str, Any], text: str) -> float | None:
    """Sentinel-2's processing baseline; None for any other sensor."""
    for key in _BASELINE_KEYS if _SENTINEL_2.search(text) else _BASELINE_KEYS[:2]:
        if re.fullmatch(r"0?\d\.\d\d?", str(properties.get(key))):
            return float(properties[key])
    named = re.search(r"s2[a-d]_msil\w+?_n(0\d)(\d\d)_", text)
    return float(f"{named[1]}.{named[2]}") if named else None


def _level_1(properties: Mapping[str, Any], satellite: int, bands: Iterable[str]) -> list[Reading]:
    """Landsat 8 and 9 scale every scene alike, so their MTL file tells no more than the sun's elevation."""
    with suppress(KeyError, TypeError, ValueError):
        sun = math.sin(math.radians(float(properties["view:sun_elevation"])))
        if sun <= 0:
            raise Unusable("was taken at night", "night scenes")
        reflective = Channel("", 1, landsat.LEVEL_1.scale / sun, landsat.LEVEL_1.offset / sun)
        channels = {band: landsat.THERMAL_LEVEL_1[satellite].get(band, reflective) for band in bands}
        return [Reading(channels, f"the scale of {landsat.LEVEL_1.name}, and the sun's elevation", True)]
    return []


def is_landsat_level_1(text: str) -> bool:
    """Whether `text` holds the id of such a product."""
    return bool(_LANDSAT_LEVEL_1.search(text.lower()))


def _habit(properties: Mapping[str, Any], text: str, bands: Iterable[str]) -> list[Reading]:
    if delivery := delivery_named(text):
        return [usual_reading(delivery, bands)]
    if level_1 := _LANDSAT_LEVEL_1.search(text):
        return _level_1(properties, int(level_1[2]), bands)
    scale, baseline = 1 / sentinel2.STANDARD_QUANTIFICATION, _baseline(properties, text)
    if baseline is not None:
        offset = sentinel2.STANDARD_OFFSET * scale if baseline >= sentinel2.FIRST_OFFSET_BASELINE else 0.0
        channels = dict.fromkeys(bands, Channel("", 1, scale, offset))
        return [Reading(channels, f"Sentinel-2's baseline {baseline:05.2f}", offset_stated=True)]
    if re.search(r"s2[a-d]_(msil|t?\d\d?[a-z]{3}_)", text):
        return [Reading(dict.fromkeys(bands, Channel("", 1, scale)), "the scale of Sentinel-2")]
    return []


def item_readings(
    properties: Mapping[str, Any],
    text: str,
    bands: Iterable[str],
    stated: Stated,
    origin: str = "its STAC item",
) -> list[Reading]:
    """What is known of the units of an item's counts, the weightiest first.

    Args:
        properties: The item's.
        text: Its id, collection and platform.
        bands: Its bands, by common name.
        stated: What it, or else its files, say of their units.
        origin: Which of the two that is.
    """
    bands, text = list(bands), text.lower()
    readings = _habit(properties, text, bands)
    key = next((band for band in ("red", *bands) if band in stated), None)
    if key and not (readings and _agrees(readings[0].channels[key], *stated[key], text)):
        numbers = {band: stated.get(band, (1.0, 0.0)) for band in bands}
        channels = {band: Channel("", 1, scale, offset or 0.0) for band, (scale, offset) in numbers.items()}
        readings = [Reading(channels, origin, offset_stated=stated[key][1] is not None)]
    readings = with_offset_taken_off(readings[0]) if readings else []
    if len(readings) == 2 and offset_is_taken_off(properties):
        origin = "its STAC item, which says that the offset was taken off"
        return [readings[1]._replace(origin=origin), readings[0]]
    return readings


def _agrees(usual: Channel, scale: float, offset: float | None, text: str) -> bool:
    """Whether stated units are the usual ones, which may say more: an offset, Celsius, or the sun's angle."""
    if is_landsat_level_1(text):
        return math.isclose(scale, landsat.LEVEL_1.scale, rel_tol=1e-3)
    return math.isclose(scale, usual.scale, rel_tol=1e-3) and (
        offset is None or math.isclose(offset, usual.offset, abs_tol=1e-6)
    )


def stated_units(fields: Mapping[str, Any]) -> tuple[float, float | None] | None:
    """The scale and offset in the `fields` of a band, as STAC 1.0 or 1.1 spells them, if it has any."""
    scale, offset = (fields.get(f"raster:{key}", fields.get(key)) for key in ("scale", "offset"))
    if scale is None:
        return None
    try:
        numbers = float(scale), None if offset is None else float(offset)
    except TypeError, ValueError:
        numbers = math.nan, None
    if not (0 < numbers[0] < math.inf and math.isfinite(numbers[1] or 0)):
        raise InputError(
            f"its STAC item gives a scale of {scale} and an offset of {offset}, which can't be right"
        )
    return None if numbers[0] == 1 and not numbers[1] else numbers
