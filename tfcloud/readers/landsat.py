"""Landsat 4 to 9, Level 1 and Level 2, calibrated from the product's own MTL."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

from tfcloud.bands import SENSORS, THERMAL
from tfcloud.errors import InputError, Unusable
from tfcloud.readers.file_tree import Tree
from tfcloud.readers.stacks import StackOptions
from tfcloud.scenes.raster_scene import Channel, RasterScene
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene

_MARK = re.compile(rb"(L1|LANDSAT)_METADATA_FILE", re.IGNORECASE)
Entry = tuple[str, str, str]  # group, key, value


def is_mtl(head: bytes) -> bool:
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
        yield from _json_entries(key, value) if isinstance(value, dict) else [(group, key, str(value))]


def _entries(content: bytes) -> Iterator[Entry]:
    text = content.decode(json.detect_encoding(content), errors="replace").lstrip()
    if text.startswith("{"):
        return _json_entries("", json.loads(text))
    if text.startswith("<"):
        root = ElementTree.fromstring(text)
        return ((group.tag, item.tag, (item.text or "").strip()) for group in root for item in group)
    return _text_entries(text)


class Mtl:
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
        for key in keys:
            if self.values.get(key):
                return self.values[key]
        raise InputError(f"{self.name} lacks {keys[0]}")

    def number(self, key: str) -> float:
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


_INSTRUMENTS = {"OLI_TIRS": "oli", "OLI": "oli", "TIRS": "oli", "TM": "tm", "ETM": "tm", "ETM+": "tm"}


def instrument(mtl: Mtl) -> str:
    name = mtl.text("SENSOR_ID").upper()
    if name not in _INSTRUMENTS:
        raise InputError(f"comes from the {name} instrument; tfcloud reads OLI/TIRS, TM and ETM+")
    return _INSTRUMENTS[name]


def band_keys(mtl: Mtl) -> dict[str, str]:
    """How the MTL's keys end for each band. Of ETM+'s two thermal gains, the low one has the range."""
    keys = {}
    for number, band in SENSORS[instrument(mtl)].items():
        for key in (number, f"{number}_VCID_1", f"ST_B{number}"):
            if f"FILE_NAME_BAND_{key}" in mtl.values and band != "pan":
                keys[band] = key
    return keys


def calibration(mtl: Mtl, band: str, key: str) -> Channel:
    def linear(quantity: str) -> tuple[float, float]:
        return mtl.number(f"{quantity}_MULT_BAND_{key}"), mtl.number(f"{quantity}_ADD_BAND_{key}")

    if band in THERMAL and mtl.level2:
        return Channel("", 1, *linear("TEMPERATURE"))
    if band in THERMAL:
        planck = mtl.number(f"K1_CONSTANT_BAND_{key}"), mtl.number(f"K2_CONSTANT_BAND_{key}")
        return Channel("", 1, *linear("RADIANCE"), planck)
    if f"REFLECTANCE_MULT_BAND_{key}" not in mtl.values and instrument(mtl) == "tm":
        raise InputError(
            "is a pre-collection TM or ETM+ product, with no reflectance scale; get Collection 2"
        )
    scale, offset = linear("REFLECTANCE")
    sun = 1.0 if mtl.level2 else math.sin(math.radians(mtl.number("SUN_ELEVATION")))
    if sun <= 0 or scale <= 0:
        raise InputError(f"{mtl.name} gives a sun elevation or a scale for {band} that can't be right")
    return Channel("", 1, scale / sun, offset / sun)


def _find_file(listed: str, product_id: str, names: Sequence[str]) -> str | None:
    """The file that the MTL lists; or, if renamed, the only one that ends the same way."""
    plain = {name: PurePosixPath(name).name.lower().replace(".tiff", ".tif") for name in names}
    listed = listed.lower()
    if exact := [name for name in names if plain[name] == listed]:
        return exact[0]
    ending = re.search(r"(b\d+(_vcid_\d)?|bqa|qa_pixel)\.tif$", listed)
    pattern = rf"(^|[^a-z0-9]){re.escape(ending[0])}$" if ending else "$^"
    # A file that bears another product's id is not this one's, renamed.
    foreign = rf"^(?!{re.escape(product_id.lower())})l[coetm]\d\d(_l[12]|\d{{12}})"
    matches = [n for n in names if re.search(pattern, plain[n]) and not re.match(foreign, plain[n])]
    if len(matches) > 1:
        raise InputError(f"{' and '.join(matches[:3])} could each be {listed}; keep one product in a folder")
    return matches[0] if matches else None


class LandsatScene(RasterScene):
    """A product: one GeoTIFF for each band. Only the bands in use need be there."""

    def __init__(self, tree: Tree, metadata: str) -> None:
        self.mtl, self.tree = Mtl(tree.metadata(metadata), PurePosixPath(metadata).name), tree
        self.keys = band_keys(self.mtl)
        self.night = self.mtl.number("SUN_ELEVATION") <= 0
        channels = {}
        for band, key in self.keys.items():
            if (band in THERMAL or not self.night) and (file := self._file(f"FILE_NAME_BAND_{key}")):
                channels[band] = replace(calibration(self.mtl, band, key), file=file)
        if self.night and not channels:
            raise Unusable("was taken at night", "night scenes")
        super().__init__(
            self.mtl.product_id, "landsat", channels, lambda name: Raster(tree.path(name)), _details(self.mtl)
        )

    def _file(self, key: str) -> str | None:
        return _find_file(self.mtl.text(key), self.mtl.product_id, self.tree.names)

    def lacking_hint(self, bands: Sequence[str]) -> str:
        if self.night:
            return " (it was taken at night)"
        files = [self.mtl.text(f"FILE_NAME_BAND_{self.keys[band]}") for band in bands if band in self.keys]
        return f" ({', '.join(files)})" if files else ""

    def quality(self) -> Raster | None:
        """The QA band, if it was downloaded."""
        for key in ("FILE_NAME_QUALITY_L1_PIXEL", "FILE_NAME_BAND_QUALITY"):
            if key in self.mtl.values and (file := self._file(key)):
                return self.raster(file)
        return None


def _details(mtl: Mtl) -> dict[str, str | float]:
    return {
        "satellite": mtl.text("SPACECRAFT_ID"),
        "instrument": mtl.text("SENSOR_ID"),
        "level": mtl.level,
        "collection": mtl.collection or "pre-collection",
        "sun_elevation": mtl.number("SUN_ELEVATION"),
    }


def open_landsat_stack(tree: Tree, stack: str, metadata: str, options: StackOptions) -> Scene:
    """All bands in one file with the MTL beside it, as SPARCS is distributed."""
    mtl = Mtl(tree.metadata(metadata), PurePosixPath(metadata).name)
    raster, keys = Raster(tree.path(stack)), band_keys(mtl)
    try:
        positions = replace(options, sensor=instrument(mtl)).positions(raster.dataset.descriptions)
        channels = {
            band: replace(calibration(mtl, band, keys[band]), index=index + 1)
            for band, index in positions.items()
            if band in keys
        }
    except InputError:
        raster.close()
        raise
    name = re.sub(r"(?i)_data$", "", PurePosixPath(stack).stem)
    return RasterScene(name, "landsat", channels, lambda _: raster, _details(mtl))
