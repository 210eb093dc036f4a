"""Landsat's MTL metadata, of any generation, as text, XML or JSON."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from tfcloud.errors import InputError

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
