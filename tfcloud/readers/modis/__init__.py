"""MODIS granules: Level 1B as a scene, and the arrays of any product."""

from collections.abc import Sequence

from tfcloud.bands import MODIS
from tfcloud.readers.base import BandNumber, Reader, Sensor
from tfcloud.readers.source import Source
from tfcloud.scenes.scene import Scene


def _owns(numbers: Sequence[BandNumber]) -> bool:
    return any(band.prefix == "sur_refl_" for band in numbers)


def _is_hdf(head: bytes) -> bool:
    return head.startswith((b"\x0e\x03\x13\x01", b"\x89HDF"))


def _open(source: Source, _options: object) -> Scene:
    from tfcloud.readers.modis.level1b import ModisScene  # only granules pay for its imports

    return ModisScene(source.path)


SENSOR = Sensor(
    "modis",
    {str(number): name for number, name in MODIS.items()},
    name_hint=r"(?<![a-z])(m[oy]d\d\d|modis|sur_refl_)",
    owns=_owns,
)
READER = Reader("hdf", "a MODIS granule", _is_hdf, _open, [SENSOR], gather=None, main_name=r"\.(hdf|nc)$")
