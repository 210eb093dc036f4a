"""What a STAC item says: which asset is which band, where it lies, and its units."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tfcloud.bands import KNOWN, common_name
from tfcloud.errors import InputError
from tfcloud.readers import band_names, urls
from tfcloud.readers.base import Sensor
from tfcloud.readers.dates import date_in
from tfcloud.readers.deliveries import Stated, delivery_named, item_readings, stated_units
from tfcloud.readers.units import Reading

_PICTURE_ROLES = {"visual", "thumbnail", "overview"}
_IMAGE = re.compile(r"tif|jp2|jpeg2000")
_TELLING_PROPERTIES = re.compile(r".*(baseline|offset_applied|processing:version|sun_elevation)|updated")


class Asset(NamedTuple):
    """One band of one asset."""

    key: str
    href: str
    number: int  # in the file, from 1
    units: tuple[float, float | None] | None
    nodata: float | None


@dataclass(frozen=True)
class Item:
    """As much of an item as masking needs. Its links may hold tokens, so they are never shown."""

    id: str
    text: str  # its id, collection and platform
    time: str
    bounds: tuple[float, ...] | None
    properties: Mapping[str, Any]  # those that bear on its units, or change with its pixels
    sensor: Sensor | None
    bands: Mapping[str, Asset] = field(repr=False)  # by common name
    files: Sequence[str]  # the names that any of its assets may have once downloaded
    mtl: str | None = field(repr=False)
    own_url: str | None = field(repr=False)

    @property
    def date(self) -> str | None:
        return date_in(self.time) or date_in(self.id)

    @property
    def reference(self) -> str:
        """The band on whose grid the others are read."""
        return "red" if "red" in self.bands else next(iter(self.bands))

    @property
    def stated(self) -> Stated:
        return {band: asset.units for band, asset in self.bands.items() if asset.units}

    def readings(self) -> list[Reading]:
        """What it says of its counts, or its catalogue's habits do; the weightiest first."""
        return item_readings(self.properties, self.text, self.bands, self.stated)


def features(document: Any) -> list[Any]:
    """The items in a JSON `document`; none if it is anything else, such as polygons."""
    if not isinstance(document, Mapping):
        return []
    listed = document.get("features") if document.get("type") == "FeatureCollection" else [document]
    return [
        item
        for item in (listed if isinstance(listed, list) else ())
        if isinstance(item, Mapping)
        and item.get("type") == "Feature"
        and isinstance(item.get("assets"), Mapping)
    ]


def link(document: Mapping[str, Any], relation: str) -> Mapping[str, Any]:
    """The first link of a `document` with this `relation`; empty if it has none."""
    links = document.get("links")
    listed = (one for one in links if isinstance(one, Mapping)) if isinstance(links, list) else ()
    return next(
        (one for one in listed if one.get("rel") == relation and isinstance(one.get("href"), str)), {}
    )


def band_fields(asset: Mapping[str, Any]) -> list[dict[str, Any]]:
    """For each band of an `asset`, all that is said of it. STAC 1.0 has two lists of bands, and 1.1 one."""
    lists = [asset[key] for key in ("eo:bands", "raster:bands", "bands") if asset.get(key)]
    merged = [dict(asset) for _ in range(max(map(len, lists), default=1))]
    for listed in lists:
        for fields, more in zip(merged, listed, strict=False):
            fields.update(more if isinstance(more, Mapping) else {})
    return merged


def _band_of(key: str, fields: Mapping[str, Any], sensor: Sensor | None, sure: bool) -> str | None:
    """A number says most, if its `sensor` is `sure`: some catalogues give two bands one common name."""
    names = [key, str(fields.get("name") or "")]
    numbered = [band_names.numbered_band(name, sensor) for name in names] if sensor else []
    common = common_name(str(fields.get("eo:common_name") or fields.get("common_name")))
    choices = [*([] if sure else [common]), *numbered, common, *map(common_name, names)]
    return next((band for band in choices if band in KNOWN), None)


def _candidates(
    assets: Mapping[str, Any], named: Sensor | None
) -> Iterator[tuple[str, tuple[Any, ...], Asset]]:
    """Each band of each image, with its rank: a file of its own first, then the finest, then a GeoTIFF."""
    sensor = named or band_names.sensor_of_numbers(list(assets))
    for key, asset in assets.items():
        href = asset.get("href")
        if not isinstance(href, str) or _PICTURE_ROLES.intersection(
            [key.lower(), *(asset.get("roles") or ())]
        ):
            continue
        kind = f"{asset.get('type') or ''} {urls.file_name(href).rpartition('.')[2]}".lower()
        if key.lower().startswith("tci") or (asset.get("type") and not _IMAGE.search(kind)):
            continue
        layers = band_fields(asset)
        for number, fields in enumerate(layers, 1):
            band = _band_of(key if len(layers) == 1 else "", fields, sensor, named is not None)
            if band and band != "pan":
                in_key = re.search(r"_(\d\d)m$", key)
                metres = float(in_key[1] if in_key else fields.get("gsd") or 0)
                nodata = None if fields.get("nodata") is None else float(fields["nodata"])
                rank = len(layers), metres, "tif" not in kind
                yield band, rank, Asset(key, href, number, stated_units(fields), nodata)


def _parse(item: Mapping[str, Any]) -> Item:
    properties, assets = item.get("properties") or {}, item["assets"]
    about = [
        item["id"],
        item.get("collection"),
        *map(properties.get, ("platform", "constellation", "s2:product_uri")),
    ]
    text = " ".join(str(part) for part in about if part)
    delivery, hinted = delivery_named(text), band_names.sensors_hinted_at(text)
    sensor = (delivery and delivery.sensor) or (hinted[0] if len(hinted) == 1 else None)
    ranked = sorted(_candidates(assets, sensor), key=lambda found: found[1])
    bands: dict[str, Asset] = {}
    for band, _, asset in ranked:
        bands.setdefault(band, asset)
    box = item.get("bbox") or ()
    own_url = link(item, "self").get("href")
    return Item(
        str(item["id"]),
        text,
        str(properties.get("datetime") or properties.get("start_datetime") or ""),
        tuple(map(float, [*box[:2], *box[len(box) // 2 :][:2]])) if len(box) in (4, 6) else None,
        {key: value for key, value in properties.items() if _TELLING_PROPERTIES.fullmatch(key)},
        sensor or band_names.sensor_of_numbers(list(assets)),
        bands,
        [
            name
            for key, asset in assets.items()
            for name in (urls.file_name(asset.get("href", "")), f"{key}.tif")
        ],
        next((asset.get("href") for key, asset in assets.items() if key.lower().startswith("mtl")), None),
        own_url if urls.is_url(own_url) else None,
    )


def parse_item(item: Mapping[str, Any]) -> Item:
    """Read one of the `features` of a document.

    Raises:
        InputError: It is malformed.
    """
    try:
        return _parse(item)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"is not a valid STAC item ({type(error).__name__}: {str(error)[:40]})") from None
