"""Sentinel-2 L1C and L2A: a SAFE, the AWS tile layout, or a stack with the product's XML beside it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from xml.etree import ElementTree

from tfcloud.bands import SENSORS
from tfcloud.errors import InputError
from tfcloud.readers.file_tree import Tree
from tfcloud.readers.stacks import StackOptions
from tfcloud.scenes.raster_scene import Channel, RasterScene
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene

BANDS = SENSORS["sentinel2"]
SATURATED = 65535
FIRST_OFFSET_BASELINE, STANDARD_OFFSET, STANDARD_QUANTIFICATION = 4.0, -1000.0, 10000.0
_BAND_FILE = re.compile(r"(?:^|_)b(0[1-9]|1[0-2]|8a)(?:_(\d\d)m)?\.(?:jp2|tiff?)$")


def is_product_xml(head: bytes) -> bool:
    return bool(re.search(rb"<(\w+:)?Level-(1C|2A)_User_Product", head.replace(b"\0", b"")))


def is_tile_xml(head: bytes) -> bool:
    return bool(re.search(rb"<(\w+:)?Level-(1C|2A)_Tile_ID", head.replace(b"\0", b"")))


def is_band(name: str) -> bool:
    return bool(_BAND_FILE.search(PurePosixPath(name.lower()).name))


class Metadata:
    """What calibration needs, from the product's XML or, where there is none, the tile's."""

    def __init__(self, content: bytes, name: str) -> None:
        try:
            self._root = ElementTree.fromstring(content)
            self.level = "L2A" if "Level-2A" in self._root.tag else "L1C"
            if self._root.tag.endswith("Tile_ID"):
                self._read_tile()
            else:
                self._read_product()
            if not (1 <= self.quantification < 1e9 and all(abs(o) < 1e9 for o in self.offsets.values())):
                raise ValueError("its quantification value or offsets are not usable numbers")
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise InputError(f"{name} is damaged ({error})") from error

    def _text(self, *tags: str) -> str:
        for tag in tags:
            if text := self._root.findtext(f".//{{*}}{tag}", "").strip():
                return text
        raise ValueError(f"it lacks {tags[0]}")

    def _read_tile(self) -> None:
        self.product_id = self._text("TILE_ID", "TILE_ID_2A")
        self.baseline = float(self.product_id.rpartition("_N")[2])
        self.quantification = STANDARD_QUANTIFICATION
        offset = STANDARD_OFFSET if self.baseline >= FIRST_OFFSET_BASELINE else 0.0
        self.offsets = dict.fromkeys(BANDS.values(), offset)

    def _read_product(self) -> None:
        self.product_id = self._text("PRODUCT_URI", "PRODUCT_URI_2A").removesuffix(".SAFE")
        self.baseline = float(self._text("PROCESSING_BASELINE"))
        self.quantification = float(
            self._text("QUANTIFICATION_VALUE", "BOA_QUANTIFICATION_VALUE", "L2A_BOA_QUANTIFICATION_VALUE")
        )
        listed = {
            int(element.attrib["band_id"]): float(element.text or "")
            for tag in ("RADIO_ADD_OFFSET", "BOA_ADD_OFFSET")
            for element in self._root.iterfind(f".//{{*}}{tag}")
        }
        if len(listed) < len(BANDS) and (listed or FIRST_OFFSET_BASELINE <= self.baseline < 99):
            raise ValueError(f"baseline {self.baseline:05.2f} has an offset for each band, but it lacks some")
        self.offsets = {band: listed.get(index, 0.0) for index, band in enumerate(BANDS.values())}

    def channel(self, band: str, file: str, index: int = 1) -> Channel:
        scale = 1 / self.quantification
        return Channel(file, index, scale, self.offsets[band] * scale, saturated=SATURATED)

    @property
    def details(self) -> dict[str, str | float]:
        return {
            "level": self.level,
            "baseline": f"{self.baseline:05.2f}",
            "quantification": self.quantification,
            "offset": self.offsets["red"],
        }


def band_files(names: Sequence[str]) -> dict[str, str]:
    """The finest image of each band. Quality masks are named after bands too."""
    found: dict[tuple[int, str], str] = {}
    for name in names:
        path = PurePosixPath(name.lower())
        match = _BAND_FILE.search(path.name)
        if match and not path.name.startswith("msk_") and path.parent.name not in ("qi", "qi_data"):
            folder = re.fullmatch(r"r(\d\d)m", path.parent.name)
            key = int(match[2] or (folder[1] if folder else 0)), BANDS[match[1].lstrip("0")]
            other = found.setdefault(key, name)
            if other != name and other.lower().endswith(".jp2") == (path.suffix == ".jp2"):
                raise InputError(f"holds more than one tile ({other} and {name}); give each tile's folder")
            if path.suffix == ".jp2":
                found[key] = name
    finest = {band: name for (_, band), name in sorted(found.items(), reverse=True)}
    return {band: finest[band] for band in BANDS.values() if band in finest}


def open_sentinel2(tree: Tree, metadata: str) -> Scene:
    meta = Metadata(tree.metadata(metadata), PurePosixPath(metadata).name)
    channels = {band: meta.channel(band, file) for band, file in band_files(tree.names).items()}
    return RasterScene(
        meta.product_id, "sentinel2", channels, lambda name: Raster(tree.path(name)), meta.details
    )


def open_sentinel2_stack(tree: Tree, stack: str, metadata: str, options: StackOptions) -> Scene:
    """The product's raw counts in one file, in the standard band order unless the file names them."""
    meta = Metadata(tree.metadata(metadata), PurePosixPath(metadata).name)
    raster = Raster(tree.path(stack))
    try:
        positions = replace(options, sensor="sentinel2").positions(raster.dataset.descriptions)
    except InputError:
        raster.close()
        raise
    channels = {band: meta.channel(band, "", i + 1) for band, i in positions.items() if band in meta.offsets}
    scene = RasterScene(PurePosixPath(stack).stem, "sentinel2", channels, lambda _: raster, meta.details)
    scene.units_from_user = True
    return scene
