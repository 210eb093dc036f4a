"""GDAL's virtual rasters, as stacks. They may read only local images."""

from pathlib import Path
from xml.etree import ElementTree

from tfcloud.errors import InputError
from tfcloud.readers.base import Reader
from tfcloud.readers.files import FileSet
from tfcloud.readers.source import VRT, Source
from tfcloud.readers.stacks import StackOptions, open_stack
from tfcloud.scenes.rasters import Raster
from tfcloud.scenes.scene import Scene


def _is_vrt(head: bytes) -> bool:
    return b"<VRTDataset" in head


def _sources(path: Path, parents: tuple[Path, ...] = ()) -> list[Path]:
    """The files that a VRT reads, also through other VRTs. All must be local images."""
    try:
        root = ElementTree.fromstring(FileSet(path.parent).metadata(path.name))
    except ElementTree.ParseError as error:
        raise InputError(f"{path.name} is not a valid VRT ({error})") from error
    found = []
    for element in root.iter():
        if element.tag.lower() in ("sourcefilename", "sourcedataset"):
            relative = {key.lower(): value for key, value in element.items()}.get("relativetovrt") == "1"
            source = (path.parent if relative else Path()) / (element.text or "")
            if "://" in (element.text or "") or not source.is_file():
                raise InputError(f"{path.name} reads {element.text}, which is not a file on this machine")
            head = FileSet(source.parent).head(source.name)
            if _is_vrt(head) and source.resolve() not in parents:
                found += _sources(source, (*parents, source.resolve()))
            elif head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", b"{")):
                raise InputError(f"{path.name} reads {element.text}, which is not an image")
            found.append(source)
    return found


def readable_sources(path: Path) -> list[Path]:
    """The files that the VRT at `path` reads; none if it can't be used, which opening it will explain."""
    try:
        return _sources(path)
    except (InputError, OSError):
        return []


def _open_raster(source: Source) -> Raster:
    _sources(source.path)
    return Raster(source.path, ["VRT"])


def _open(source: Source, options: StackOptions) -> Scene:
    if source.packed:
        raise InputError("is a VRT inside an archive, and could point outside it; unpack the archive")
    return open_stack(source, options, _open_raster)


READER = Reader(VRT, "a VRT", _is_vrt, _open, gather=None, main_name=r"\.vrt$")
