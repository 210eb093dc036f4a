"""GDAL's virtual rasters, which may read only local images."""

from pathlib import Path
from xml.etree import ElementTree

from tfcloud.errors import InputError
from tfcloud.readers.files import FileSet
from tfcloud.scenes.rasters import Raster, has_overview_file


def is_vrt(head: bytes) -> bool:
    """Whether `head` begins a VRT."""
    return b"<VRTDataset" in head


def _parse(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(FileSet(path.parent).metadata(path.name))
    except ElementTree.ParseError as error:
        raise InputError(f"{path.name} is not a valid VRT ({error})") from error


def _sources(path: Path, parents: tuple[Path, ...] = ()) -> list[Path]:
    """The files that a VRT reads, also through other VRTs. All must be local images."""
    found = []
    for element in _parse(path).iter():
        if element.tag.lower() in ("sourcefilename", "sourcedataset"):
            relative = {key.lower(): value for key, value in element.items()}.get("relativetovrt") == "1"
            source = (path.parent if relative else Path()) / (element.text or "")
            if "://" in (element.text or "") or not source.is_file():
                raise InputError(f"{path.name} reads {element.text}, which is not a file on this machine")
            head = FileSet(source.parent).head(source.name)
            if is_vrt(head) and source.resolve() not in parents:
                found += _sources(source, (*parents, source.resolve()))
            elif head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", b"{")):
                raise InputError(f"{path.name} reads {element.text}, which is not an image")
            found.append(source)
    return found


def readable_sources(path: Path) -> list[Path]:
    """The files that the VRT at `path` reads; none if it can't be used, which opening it will explain."""
    try:
        return _sources(path)
    except InputError, OSError:
        return []


def open_vrt(path: Path) -> Raster:
    """The raster of the VRT at `path`. Like a file by itself, its sources are read without `.ovr` files."""
    if not any(map(has_overview_file, _sources(path))):
        return Raster(path, ["VRT"])
    root = _parse(path)
    for source in root.iterfind(".//SourceFilename/.."):
        (name,) = source.findall("SourceFilename")
        if name.attrib.pop("relativeToVRT", "0") == "1":
            name.text = str(path.parent.absolute() / (name.text or ""))
        options = source.find("OpenOptions")
        if options is None:
            options = ElementTree.SubElement(source, "OpenOptions")
        ElementTree.SubElement(options, "OOI", key="OVERVIEW_LEVEL").text = "NONE"
    raster = Raster(ElementTree.tostring(root, "unicode"), ["VRT"])
    raster.path = path
    return raster
