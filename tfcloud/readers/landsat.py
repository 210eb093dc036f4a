"""Landsat 4 to 9, Level 1 and Level 2, calibrated from the product's own MTL."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

from tfcloud.bands import THERMAL, VISIBLE
from tfcloud.errors import InputError, Unusable
from tfcloud.readers import l8biome
from tfcloud.readers.base import BandNumber, Calibration, Delivery, Encoding, Reader, Sensor
from tfcloud.readers.dates import date_in
from tfcloud.readers.files import FileSet, folder_of
from tfcloud.readers.source import Listing, Source, by_prefix, metadata_prefix
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.no_data import Fill
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.rasters import Raster


def _oli_owns(numbers: Sequence[BandNumber]) -> bool:
    labels = {band.prefix + band.number for band in numbers}
    return bool(labels & {"sr_6", "st_10"}) or {"6", "10"} <= {band.number for band in numbers}


def _tm_owns(numbers: Sequence[BandNumber]) -> bool:
    return any(band.prefix + band.number == "st_6" for band in numbers)


LEVEL_1 = Encoding("Landsat 8/9 Level 1", 2e-5, -0.1, r"l1tp|l1g[ts]|lc[89]\d{13}", overpass_hour=10.2)
LEVEL_2 = Encoding("Landsat Level 2", 2.75e-5, -0.2, r"l2s[pr]|(?<![a-z])sr_b\d")
SURFACE_KELVIN = (0.00341802, 149.0)  # of Level 2
THERMAL_LEVEL_1 = {  # by satellite; every MTL file has these
    8: {band: Channel("", 1, *l8biome.RADIANCE, planck) for band, planck in l8biome.PLANCK.items()},
    9: {
        "lwir11": Channel("", 1, 3.8e-4, 0.1, (799.0284, 1329.2405)),
        "lwir12": Channel("", 1, 3.49e-4, 0.1, (475.6581, 1198.3494)),
    },
}
OLI = Sensor(
    "oli",
    {
        "1": "coastal", "2": "blue", "3": "green", "4": "red", "5": "nir08", "6": "swir16",
        "7": "swir22", "8": "pan", "9": "cirrus", "10": "lwir11", "11": "lwir12",
    },
    aliases=("landsat8", "landsat9"),
    name_hint=r"(?<![a-z])(l[co]0?[89]|landsat[ _-]?[89]|hls\.l30)",
    often_left_out="pan",
    encodings=(LEVEL_1, LEVEL_2),
    owns=_oli_owns,
)  # fmt: skip
TM = Sensor(
    "tm",
    {"1": "blue", "2": "green", "3": "red", "4": "nir08", "5": "swir16", "6": "lwir11", "7": "swir22"},
    aliases=("etm", "etm+"),
    name_hint=r"(?<![a-z])(l[te]0?[457]|landsat[ _-]?[457])",
    often_left_out="lwir11",
    encodings=(LEVEL_2,),
    owns=_tm_owns,
)
_INSTRUMENTS = {"OLI_TIRS": OLI, "OLI": OLI, "TIRS": OLI, "TM": TM, "ETM": TM, "ETM+": TM}

_MARK = re.compile(rb"(L1|LANDSAT)_METADATA_FILE", re.IGNORECASE)
# These match names in lower case.
_BAND_FILE = re.compile(
    r"(?<![a-z0-9])((sr_|st_)?b(and)?\d+(_vcid_\d)?|bqa|(qa|st|sr)_\w+|[sv][az]a)\.tiff?$"
)
_GAP_MASK = re.compile(r"(?<![a-z0-9])gm_b\d(_vcid_\d)?\.tiff?(\.gz)?$")
_PRODUCT_ID = re.compile(r"l[coetm]\d\d(_l[12]|\d{12})")
Entry = tuple[str, str, str]  # group, key, value


def is_mtl(head: bytes) -> bool:
    """Whether `head` begins an MTL file, as text, XML or JSON."""
    return bool(_MARK.search(head.replace(b"\0", b""), 0, 300))


def _text_entries(text: str) -> Iterator[Entry]:
    group, depth = "", 0
    for line in text.splitlines():
        key, equals, value = (part.strip() for part in line.partition("="))
        if key.upper() == "GROUP":
            group, depth = value, depth + 1
        elif key.upper() == "END_GROUP":
            depth -= 1
        elif equals:
            yield group, key, value.strip('"')
    if depth > 0:
        raise ValueError("it ends early")


def _json_entries(group: str, content: dict[str, Any]) -> Iterator[Entry]:
    for key, value in content.items():
        if isinstance(value, dict):
            yield from _json_entries(key, value)
        else:
            yield group, key, str(value)


def _entries(content: bytes) -> Iterator[Entry]:
    text = content.decode(json.detect_encoding(content), errors="replace").lstrip()
    if text.startswith("{"):
        return _json_entries("", json.loads(text))
    if text.startswith("<"):
        root = ElementTree.fromstring(text)
        return ((group.tag, item.tag, (item.text or "").strip()) for group in root for item in group)
    return _text_entries(text)


class Mtl:
    """The keys and values in the `content` of an MTL file, which messages call `name`."""

    def __init__(self, content: bytes, name: str = "the MTL file") -> None:
        self.name = name
        try:
            entries = [(group.upper(), key.upper(), value) for group, key, value in _entries(content)]
        except (ValueError, ElementTree.ParseError, RecursionError) as error:
            raise InputError(f"{name} is damaged ({error})") from error
        levels = [value for _, key, value in entries if key in ("PROCESSING_LEVEL", "DATA_TYPE")]
        self.level = levels[0].upper() if levels else "L1"
        # A Level-2 file repeats the keys of its Level-1 source, with other values.
        self.level2 = any(level.upper().startswith("L2") for level in levels)
        self.values: dict[str, str] = {}
        for group, key, value in entries:
            if not (self.level2 and group.startswith("LEVEL1")):
                self.values.setdefault(key, value)

    def text(self, *keys: str) -> str:
        """The value of the first of `keys` that has one."""
        for key in keys:
            if self.values.get(key):
                return self.values[key]
        raise InputError(f"{self.name} lacks {keys[0]}")

    def number(self, key: str) -> float:
        """The value of `key`, which must be a finite number."""
        try:
            number = float(self.text(key))
        except ValueError:
            number = math.nan
        if not abs(number) < 1e9:
            raise InputError(f"{self.name} gives {key} as {self.text(key)!r}, which is not a usable number")
        return number

    @property
    def product_id(self) -> str:
        return self.text("LANDSAT_PRODUCT_ID", "LANDSAT_SCENE_ID")

    @property
    def collection(self) -> int:
        """0 before Collection 1."""
        return int(self.number("COLLECTION_NUMBER")) if "COLLECTION_NUMBER" in self.values else 0

    @property
    def date(self) -> str | None:
        return date_in(self.values.get("DATE_ACQUIRED", "")) or date_in(self.product_id)

    @property
    def details(self) -> dict[str, Any]:
        """What `inspect` and a mask's tags show."""
        return {
            "satellite": self.text("SPACECRAFT_ID"),
            "instrument": self.text("SENSOR_ID"),
            "level": self.level,
            "collection": self.collection or "pre-collection",
            "sun_elevation": self.number("SUN_ELEVATION"),
        }


def instrument(mtl: Mtl) -> Sensor:
    """The sensor that made the product of `mtl`."""
    name = mtl.text("SENSOR_ID").upper()
    if name not in _INSTRUMENTS:
        raise InputError(f"comes from the {name} instrument; tfcloud reads OLI/TIRS, TM and ETM+")
    return _INSTRUMENTS[name]


def band_keys(mtl: Mtl) -> dict[str, str]:
    """How the MTL's keys end for each band. Of ETM+'s two thermal gains, the low one has the range."""
    keys = {}
    for number, band in instrument(mtl).bands.items():
        for key in (number, f"{number}_VCID_1", f"ST_B{number}"):
            if f"FILE_NAME_BAND_{key}" in mtl.values and band != "pan":
                keys[band] = key
    return keys


def calibration(mtl: Mtl, band: str, key: str) -> Channel:
    """How the counts of `band`, whose keys in `mtl` end in `key`, become reflectance or kelvin."""

    def linear(quantity: str) -> tuple[float, float]:
        return mtl.number(f"{quantity}_MULT_BAND_{key}"), mtl.number(f"{quantity}_ADD_BAND_{key}")

    if band in THERMAL and mtl.level2:
        return Channel("", 1, *linear("TEMPERATURE"))
    if band in THERMAL:
        planck = mtl.number(f"K1_CONSTANT_BAND_{key}"), mtl.number(f"K2_CONSTANT_BAND_{key}")
        return Channel("", 1, *linear("RADIANCE"), planck)
    if f"REFLECTANCE_MULT_BAND_{key}" not in mtl.values and instrument(mtl) is TM:
        raise InputError(
            "is a pre-collection TM or ETM+ product, with no reflectance scale; get Collection 2"
        )
    scale, offset = linear("REFLECTANCE")
    sun = 1.0 if mtl.level2 else math.sin(math.radians(mtl.number("SUN_ELEVATION")))
    if sun <= 0 or scale <= 0:
        raise InputError(f"{mtl.name} gives a sun elevation or a scale for {band} that can't be right")
    return Channel("", 1, scale / sun, offset / sun)


def _channels(mtl: Mtl, bands: Sequence[str]) -> dict[str, Channel]:
    """The calibration of `bands`. A thermal band is left out if its constants are zero or absent."""
    keys, channels = band_keys(mtl), {}
    for band in bands:
        try:
            channel = calibration(mtl, band, keys[band])
        except InputError:
            if band not in THERMAL:
                raise
        else:
            if channel.scale > 0 and all(channel.planck or ()):
                channels[band] = channel
    return channels


def _usual_spelling(name: str) -> str:
    return PurePosixPath(name).name.lower().replace(".tiff", ".tif")


def _band_ending(name: str) -> str:
    ending = re.search(r"(?<![a-z0-9])(b\d+(_vcid_\d)?|bqa|qa_pixel)\.tif$", _usual_spelling(name))
    return ending[0] if ending else name


def _find_files(mtl: Mtl, names: Sequence[str]) -> dict[str, str]:
    """The file for each `FILE_NAME_` key of the MTL that has one among `names`.

    That is the file that it lists, or else a renamed one. Renamed bands begin alike and are not there under
    their own names too, which tells them from the user's own files.
    """
    listed = {key: value.lower() for key, value in mtl.values.items() if key.startswith("FILE_NAME_")}
    by_name = {_usual_spelling(name): name for name in reversed(names)}
    found = {key: by_name[name] for key, name in listed.items() if name in by_name}
    present = set(map(_band_ending, found.values()))
    renamed = []
    for prefix, group in by_prefix(set(names) - set(found.values()), _BAND_FILE).items():
        begins = prefix.rpartition("/")[2]
        foreign = _PRODUCT_ID.match(begins) and not begins.startswith(mtl.product_id.lower())
        if (
            not foreign
            and not _GAP_MASK.search(group[0].lower())
            and present.isdisjoint(map(_band_ending, group))
        ):
            renamed.append(sorted(group))
    renamed.sort(key=len, reverse=True)
    if len(renamed) > 1 and len(renamed[0]) == len(renamed[1]) > 1:
        raise InputError(
            f"{renamed[0][0]} and {renamed[1][0]} could each be its band; keep one product in a folder"
        )
    # A lone file such as `ndvi_B5.tif` is taken for a band only if no mask could be made without that band.
    visible = {f"FILE_NAME_BAND_{key}" for band, key in band_keys(mtl).items() if band in VISIBLE}
    for group in renamed[:1] if renamed and len(renamed[0]) > 1 else renamed:
        by_ending = {_band_ending(name): name for name in group}
        trusted = len(group) > 1 or _usual_spelling(group[0]) in by_ending
        for key, name in listed.items():
            if _band_ending(name) in by_ending and (trusted or key in visible):
                found.setdefault(key, by_ending[_band_ending(name)])
    return found


def _read_mtl(files: FileSet, name: str) -> Mtl:
    return Mtl(files.metadata(name), PurePosixPath(name).name)


class LandsatScene(RasterScene):
    """A product: one GeoTIFF for each band. Only the bands in use need be there."""

    def __init__(self, source: Source, _options: object = None) -> None:
        self.mtl = mtl = _read_mtl(source.files, source.main)
        self._keys, self._files = band_keys(mtl), _find_files(mtl, source.files.names)
        self.night = mtl.number("SUN_ELEVATION") <= 0
        files = {band: self._files.get(f"FILE_NAME_BAND_{key}") for band, key in self._keys.items()}
        present = [band for band in files if files[band] and (band in THERMAL or not self.night)]
        channels = {
            band: replace(own, file=files[band] or "") for band, own in _channels(mtl, present).items()
        }
        if self.night and not channels:
            raise Unusable("was taken at night", "night scenes")
        details, fill = mtl.details | {"units": "from its MTL file"}, Fill(top_of_air=not mtl.level2)
        super().__init__(mtl.product_id, "landsat", channels, source.files.raster, details, fill)
        self.date = mtl.date
        self.group, self.stratum = l8biome.group_of(self.name)

    def lacking_hint(self, bands: Sequence[str]) -> str:
        if self.night:
            return " (it was taken at night)"
        files = [self.mtl.text(f"FILE_NAME_BAND_{self._keys[band]}") for band in bands if band in self._keys]
        return f" ({', '.join(files)})" if files else ""

    def quality(self) -> Raster | None:
        """The QA band, if it was downloaded."""
        file = self._files.get("FILE_NAME_QUALITY_L1_PIXEL") or self._files.get("FILE_NAME_BAND_QUALITY")
        return self.raster(file) if file else None


def calibration_in(mtl: Mtl) -> Calibration:
    """What an `mtl` says of the counts of all its bands."""
    return Calibration(instrument(mtl), _channels(mtl, list(band_keys(mtl))), mtl.details, mtl.date)


def _parts(listing: Listing, prefix: str, names: Sequence[str]) -> list[str]:
    """The bands and gap masks of the product whose files should begin with `prefix`, among `names`."""
    groups = by_prefix(names, _BAND_FILE)
    largest = max(map(len, groups.values()), default=0)
    bands = groups.get(prefix) or [
        name for group in groups.values() if len(group) >= min(largest, 3) for name in group
    ]
    gap_masks = [*names, *listing.starting(f"{folder_of(prefix)}gap_mask/")]
    return [*bands, *(name for name in gap_masks if _GAP_MASK.search(name.lower()))]


def _gather(listing: Listing, mains: Sequence[str]) -> Iterator[Source]:
    forms = defaultdict(list)  # the same MTL as text, XML and JSON
    for name in mains:
        forms[metadata_prefix(name)].append(name)
    for prefix, names in forms.items():
        main = min(names, key=lambda name: (not name.lower().endswith(".txt"), name))
        folder, own = folder_of(main), listing.starting(prefix)
        if not by_prefix(own, _BAND_FILE):
            if stacks := listing.stacks_beside(main, r"(_\d+)?(_data)?\.tiff?"):
                yield from stacks
                continue
            own = listing.starting(folder)
        own = [name for name in own if folder_of(name) == folder]
        product = listing.product(main, own, _parts(listing, prefix, own), PurePosixPath(prefix).name)
        yield replace(product, several_mains=True)


READER = Reader(
    "landsat",
    "a Landsat product with its MTL file",
    is_mtl,
    LandsatScene,
    [OLI, TM],
    _gather,
    main_name=r"mtl\.txt$",
    metadata_name="MTL file (Landsat)",
    deliveries=[Delivery(LEVEL_2.name, LEVEL_2.named_by, (LEVEL_2.scale, LEVEL_2.offset), SURFACE_KELVIN)],
    calibration=lambda files, name: calibration_in(_read_mtl(files, name)),
)
