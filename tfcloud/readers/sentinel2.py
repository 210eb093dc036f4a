"""Sentinel-2 L1C and L2A: a SAFE, the AWS tile layout, or a stack with the product's XML beside it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

import numpy as np

from tfcloud.errors import InputError
from tfcloud.readers import units
from tfcloud.readers.base import BandNumber, Calibration, Delivery, Encoding, Reader, Sensor
from tfcloud.readers.dates import date_in
from tfcloud.readers.files import FileSet, folder_of
from tfcloud.readers.source import Listing, Source, by_prefix
from tfcloud.readers.stack_header import UNITS, StackOptions
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.no_data import Fill
from tfcloud.scenes.raster_scene import RasterScene
from tfcloud.scenes.scene import Scene

BANDS = {
    "1": "coastal", "2": "blue", "3": "green", "4": "red", "5": "rededge071", "6": "rededge075",
    "7": "rededge078", "8": "nir", "8a": "nir08", "9": "nir09", "10": "cirrus", "11": "swir16",
    "12": "swir22",
}  # fmt: skip
SATURATED = 65535
FIRST_OFFSET_BASELINE, STANDARD_OFFSET, STANDARD_QUANTIFICATION = 4.0, -1000.0, 10000.0

_ROOT_TAG = re.compile(rb"<(?:\w+:)?(Level-(?:1C|2A)_(?:User_Product|Tile_ID)|XFDU)")
# These match names in lower case.
_BAND_FILE = re.compile(r"(?<![^/_])b(0[1-9]|1[0-2]|8a)(?:_(\d\d)m)?\.(?:jp2|tiff?)$")
_RESOLUTION_FOLDER = re.compile(r"(?<![^/])r(\d\d)m/")
_QUALITY_MASK = re.compile(r"(^|/)(msk_[^/]*|(qi|qi_data)/[^/]*)$")
_ESA_PREFIX = re.compile(r"(^|/)(t\d\d[a-z]{3}_\d{8}t\d{6}|s2[a-d]_\w+_t\d\d[a-z]{3}|)$")
_IN_PRODUCT = re.compile(r"(granule|datastrip|img_data|qi_data|aux_data|qi|r\d\dm)/|[^/]*$")


def _owns(numbers: Sequence[BandNumber]) -> bool:
    """Sentinel-2 writes B02; but so do some exports of Landsat, which hold its bands 6 and 7, or 5 and 7."""
    present = {band.number for band in numbers}
    unlike_landsat = present <= {"2", "3", "4"} or (bool(present & {"8", "11"}) and "7" not in present)
    padded = any(band.zeros for band in numbers)
    return not any(band.prefix in ("st_", "sur_refl_") for band in numbers) and (
        "12" in present or (padded and unlike_landsat)
    )


# A baseline from 04.00, in a product's id or a tag; or a date from 2022, since when there is no other.
_NAMES_WITH_OFFSET = (
    r"(?<![a-z0-9])n0[4-9]\.?\d\d(?!\d)|baseline\W+0?[4-9]\.\d\d"
    r"|^(?=.*(?<![a-z])(s2|sentinel|t\d\d[a-z]{3}_))(?!.*(harmoni|hls|_n0[0-3]))\S*?(?<!\d)20(2[2-9]|3\d)[-_]?[01]\d[-_]?[0-3]\d"
)
BROWSER = Encoding("Copernicus Browser's 16 bits", 1 / 65535)
SENSOR = Sensor(
    "sentinel2",
    BANDS,
    aliases=("s2",),
    name_hint=r"(?<![a-z])(s2[a-d]?(?![a-z0-9])|sentinel[ _-]?2)",
    often_left_out="cirrus",
    encodings=(
        Encoding("Sentinel-2 from baseline 04.00", 1e-4, -0.1, _NAMES_WITH_OFFSET),
        BROWSER,
    ),
    owns=_owns,
)


def _root_tag(head: bytes) -> bytes:
    """That of a product's XML, a tile's, or a SAFE's manifest; empty for any other file."""
    match = _ROOT_TAG.search(head.replace(b"\0", b""))
    return match[1] if match else b""


def _recognise(head: bytes) -> bool:
    return bool(_root_tag(head))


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

    @property
    def calibration(self) -> Calibration:
        """How the counts of each band become reflectance."""
        scale = 1 / self.quantification
        channels = {
            band: Channel("", 1, scale, offset * scale, saturated=SATURATED)
            for band, offset in self.offsets.items()
        }
        # A tile's id holds the time at which it was made, so only its sensing time tells the date.
        times = (self._root.findtext(f".//{{*}}{tag}", "") for tag in ("PRODUCT_START_TIME", "SENSING_TIME"))
        return Calibration(
            SENSOR, channels, self.details, date_in(" ".join(times)) or date_in(self.product_id)
        )

    @property
    def details(self) -> dict[str, Any]:
        """What `inspect` and a mask's tags show."""
        return {
            "level": self.level,
            "baseline": f"{self.baseline:05.2f}",
            "quantification": self.quantification,
            "offset": self.offsets["red"],
        }


def _tiles(names: Sequence[str]) -> list[list[str]]:
    """The images of the likeliest tile among `names`, or of each of several that are as likely.

    A tile's images lie together and begin alike, which tells them from the user's own files.
    """
    groups: dict[str, list[str]] = defaultdict(list)
    for prefix, images in by_prefix(
        (n for n in names if not _QUALITY_MASK.search(n.lower())), _BAND_FILE
    ).items():
        groups[_RESOLUTION_FOLDER.sub("", prefix)] += images

    def likeness(prefix: str) -> tuple[bool, ...]:
        jpeg2000 = any(name.lower().endswith(".jp2") for name in groups[prefix])
        return len(groups[prefix]) > 2, "img_data/" in prefix, jpeg2000, bool(_ESA_PREFIX.search(prefix))

    best = max(map(likeness, groups), default=None)
    return [images for prefix, images in groups.items() if likeness(prefix) == best]


def _band_files(names: Sequence[str]) -> dict[str, str]:
    """The finest image of each band; as JPEG 2000, if the user has converted it too."""
    tiles = _tiles(names)
    if len(tiles) > 1:
        raise InputError(
            f"holds more than one tile ({tiles[0][0]} and {tiles[1][0]}); give each tile's folder"
        )
    choices = defaultdict(list)
    for name in tiles[0] if tiles else ():
        match, folder = _BAND_FILE.search(name.lower()), _RESOLUTION_FOLDER.search(name.lower())
        assert match
        metres = int(match[2] or (folder[1] if folder else 0))
        choices[BANDS[match[1].lstrip("0")]].append((metres, not name.lower().endswith(".jp2"), name))
    return {band: min(choices[band])[2] for band in BANDS.values() if band in choices}


def _read_metadata(files: FileSet, name: str) -> Metadata:
    return Metadata(files.metadata(name), PurePosixPath(name).name)


def _said_to_be_taken_off(files: FileSet) -> bool:
    """Whether Earth Search's item lies beside the bands and says so. Where it says not, it is often wrong."""
    items = [name for name in files.names if name.lower().endswith((".json", ".geojson"))]
    return any(re.search(rb'boa_offset_applied"\s*:\s*true', files.metadata(name)) for name in items[:4])


def _settle_offset(scene: RasterScene, source: Source, options: StackOptions) -> str:
    """Services that convert the bands may take the offset off and leave the XML as it was."""
    readings = units.with_offset_taken_off(units.Reading(scene.channels, "its XML", offset_stated=True))
    if UNITS in source.corrections and np.size(options.offset or 0) == 1:
        offset = float(np.ravel(options.offset or 0)[0])
        channels = {band: replace(channel, offset=offset) for band, channel in scene.channels.items()}
        readings = [units.Reading(channels, "--offset", offset_stated=True)]
    elif len(readings) == 1:
        return "from its XML"
    elif not source.repackaged:
        # ESA's own images are costly to sample and seldom wrong, so only plain proof counts.
        red = scene.sampled(["red"]).get("red", np.empty(0))
        red = red[red > 0]
        if np.count_nonzero(red < -0.6 * STANDARD_OFFSET) <= 0.1 * red.size:
            return "from its XML"
    elif _said_to_be_taken_off(source.files):
        origin = "its STAC item, which says that the offset was taken off"
        readings = [readings[1]._replace(origin=origin, offset_stated=False), readings[0]]
    evidence = units.Evidence(scene, scene.details["level"], SENSOR, ("green", "red", "nir", "cirrus"))
    reading, reason = units.settle(evidence, readings)
    scene.channels = dict(reading.channels)
    first = next(iter(scene.channels.values()))
    scene.details["offset"] = round(first.offset / first.scale, 6)
    return reason


def _open(source: Source, options: StackOptions) -> Scene:
    metadata = _read_metadata(source.files, source.main)
    calibration, fill = metadata.calibration, Fill(top_of_air=metadata.level == "L1C")
    files = _band_files(source.files.names)
    channels = {band: replace(calibration.channels[band], file=file) for band, file in files.items()}
    scene = RasterScene(
        metadata.product_id, "sentinel2", channels, source.files.raster, calibration.details, fill
    )
    with ExitStack() as on_failure:
        on_failure.callback(scene.close)
        scene.details["units"] = _settle_offset(scene, source, options)
        on_failure.pop_all()
    scene.date = calibration.date
    return scene


def _stack_calibration(files: FileSet, name: str) -> Calibration:
    return _read_metadata(files, name).calibration


def _gather(listing: Listing, mains: Sequence[str]) -> Iterator[Source]:
    """A tile's XML makes a product only where no product's XML lies above it."""
    tags = {name: _root_tag(listing.files.head(name)) for name in mains}
    tile_files = [name for name in mains if tags[name].endswith(b"Tile_ID")]
    for main in [*(name for name in mains if tags[name].endswith(b"Product")), *tile_files]:
        if main in listing.taken:
            continue
        if stacks := listing.stacks_beside(main, r"\.tiff?"):
            yield from stacks
            continue
        folder = folder_of(main)
        own = [name for name in listing.starting(folder) if _IN_PRODUCT.match(name[len(folder) :].lower())]
        images = [name for tile in _tiles(own) for name in tile]
        masks = [name for name in own if _QUALITY_MASK.search(name.lower())]
        parts = [*images, *masks, *set(tile_files).intersection(own)]
        product = listing.product(main, own, parts, PurePosixPath(folder.lower()).name.removesuffix(".safe"))
        yield replace(product, repackaged=not any(name.lower().endswith(".jp2") for name in images))


READER = Reader(
    "sentinel2",
    "a Sentinel-2 product with its XML",
    _recognise,
    _open,
    [SENSOR],
    _gather,
    nested=True,
    main_name=r"mtd_msil\w+\.xml$",
    metadata_name="MTD file (Sentinel-2)",
    deliveries=[
        Delivery(BROWSER.name, r"sentinel-2_l[12][ac]_b\w\w_\(raw\)", (BROWSER.scale, 0.0), sensor=SENSOR)
    ],
    calibration=_stack_calibration,
)
