"""Finding masks and MODIS label granules, and what each says of itself."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import InputError, Unusable
from tfcloud.inputs.archives import open_archive
from tfcloud.inputs.products import file_kind
from tfcloud.labels.base import look_up
from tfcloud.models.card import checksum
from tfcloud.outputs.index import INDEX, FolderIndex
from tfcloud.outputs.provenance import MASK, Provenance, class_names, from_tags, read_provenance
from tfcloud.readers import modis, stacks
from tfcloud.readers.dates import date_in
from tfcloud.readers.files import FileSet
from tfcloud.readers.modis.granules import Granule
from tfcloud.readers.source import ARCHIVE
from tfcloud.runtime.files import digest
from tfcloud.scenes.rasters import Raster

CLOUD_ONLY = Roles(("clear", "cloud"), (1,))
USUAL_CLASSES = Roles(("clear", "cloud", "shadow"), (1,), (2,))  # of a mask that names none
SUFFIXES = (".tif", ".tiff", ".nc", ".hdf")  # such a file that can't be read is damaged, not just another
NO_MASKS = "files that are no masks"
# How the ids of Sentinel-2, Landsat and HLS begin. The group tells the satellite.
_PRODUCT_ID = re.compile(r"(S2[A-D])_|L[COTE]0?(\d)(?:_|\d{13})|HLS\.([SL]30)")
MOD35, MOD06, UNKNOWN_MAKER = "MOD35", "MOD06", "an unknown maker"


@dataclass(frozen=True)
class MaskFile:
    """One mask or label granule, before its pixels are read."""

    path: Path
    title: str  # how messages name it
    explicit: bool  # named by the user, not met in a folder or an archive
    member: str = ""  # its name in the archive at `path`
    kind: Literal["grid", "swath", "swath map", "granule"] = "grid"
    maker: str = UNKNOWN_MAKER
    roles: Roles | None = None  # None if it names no classes; a granule's depend on the array that is read
    date: str = ""
    overpass: str = ""  # the satellite and the time, where the mask tells them
    identities: tuple[str, ...] = ()  # masks that share one show the same observation, where they overlap
    pixels: int = 0
    record: Provenance | None = None

    @contextmanager
    def unpacked(self) -> Iterator[Path]:
        """Where it can be read, for as long as the block lasts."""
        if not self.member:
            yield self.path
            return
        with open_archive(self.path) as files:
            yield files.path(self.member)


def roles_in(tags: Mapping[str, str]) -> Roles | None:
    """The classes that a mask's `tags` name, also if another program wrote them."""
    found = from_tags({"TFCLOUD_FINGERPRINT": "", **tags}) if class_names(tags) else None
    return found.roles if found else None


def record_of(path: Path, tags: Mapping[str, str]) -> Provenance | None:
    """The record in the `tags` of the mask at `path`; or, if an editor dropped it, in its folder's index."""
    found = from_tags(tags)
    if found is None and path.name.endswith(MASK) and path.with_name(INDEX).exists():
        index = FolderIndex(path.parent)
        index.refresh()
        found = index.files[path.name].provenance
    return found


def checked_classes(stored: np.ndarray, nodata: float | None, roles: Roles) -> np.ndarray:
    """A mask's `stored` values as uint8 class numbers. Raises `InputError` if one is no class of `roles`.

    A `nodata` value that is also a class stays that class, as in labels.
    """
    classes = stored
    if stored.dtype != np.uint8:
        is_class = np.isin(stored, range(len(roles.names)))
        is_missing = np.isnan(stored) | (stored == NO_DATA) | (stored == nodata)
        classes = np.select([is_class, is_missing], [stored, NO_DATA], np.uint8(NO_DATA - 1)).astype(np.uint8)
    elif nodata is not None and len(roles.names) <= nodata < NO_DATA:
        classes = look_up(stored, np.where(np.arange(256) == nodata, NO_DATA, np.arange(256)))
    if (unknown := (classes >= len(roles.names)) & (classes != NO_DATA)).any():
        known = ", ".join(f"{number} {name}" for number, name in enumerate(roles.names))
        raise InputError(f"holds the value {stored[unknown][0]:g}, but its classes are {known}, 255 no data")
    return classes


def overpass_of(details: Mapping[str, Any], name: str, date: str) -> str:
    """What the scenes of one overpass share, from a scene's `details`, `name` and `date`; else empty.

    That is a granule's start, or a product's day, on which its satellite sees a place once.
    """
    if "start" in details:
        return f"{details['satellite']} {details['start']}"
    satellite = _PRODUCT_ID.match(name)
    return f"{satellite[satellite.lastindex or 0]} {date}" if satellite and date else ""


def _with_tags(file: MaskFile, path: Path, tags: Mapping[str, str]) -> MaskFile:
    record = record_of(path, tags)
    if record is None:
        day = date_in(path.name) or ""
        return replace(file, roles=roles_in(tags), date=day, identities=(digest(day, checksum(path)),))
    details = json.loads(tags.get("TFCLOUD_CALIBRATION", "{}"))
    day = record.date or date_in(f"{details.get('start', '')} {path.name}") or ""
    overpass = overpass_of(details, record.scene or path.name, record.date)
    identities = [overpass or digest(day, record.input_ids[:1] or str(path))]
    if not overpass and sum(map(bool, record.counts[:-1])) > 1:  # two days may both be clear throughout
        identities.append(digest(day, record.checksum))
    return replace(
        file,
        kind="swath map" if file.kind == "grid" and (record.map_crs or "start" in details) else file.kind,
        maker=f"model {record.model}",
        roles=record.roles,
        date=day,
        overpass=overpass,
        identities=tuple(identities),
        record=record,
    )


def _geotiff(file: MaskFile, path: Path) -> MaskFile:
    with closing(Raster(path)) as raster:
        dataset, grid = raster.dataset, raster.grid
        if dataset.count > 1:
            raise Unusable(f"has {dataset.count} bands, but a mask has one; run `tfcloud predict`", NO_MASKS)
        return _with_tags(replace(file, pixels=grid.height * grid.width), path, dataset.tags())


def _netcdf(file: MaskFile, path: Path) -> MaskFile | None:
    import h5py

    if not h5py.is_hdf5(path):
        return None
    with h5py.File(path) as content:
        if not {"mask", "latitude", "longitude"} <= set(content):
            return None
        mask = content["mask"]
        texts = {**content.attrs, "meanings": mask.attrs.get("flag_meanings", "")}
        tags = {key: text.decode() if isinstance(text, bytes) else str(text) for key, text in texts.items()}
        values = np.ravel(mask.attrs.get("flag_values", []))
        flags = {f"CLASS_{n}": name for n, name in zip(values, tags["meanings"].split(), strict=False)}
        return _with_tags(replace(file, kind="swath", pixels=mask.size), path, flags | tags)


def _granule(file: MaskFile, path: Path) -> MaskFile:
    granule = Granule(path)
    maker = {"35_L2": MOD35, "06_L2": MOD06}.get(granule.product)
    if not maker:
        raise Unusable(f"{granule.description}, not a mask, MOD35 or MOD06", NO_MASKS)
    overpass = " ".join([granule.satellite, *granule.start])
    return replace(
        file,
        kind="granule",
        maker=maker,
        date=granule.start[0],
        overpass=overpass,
        identities=(overpass,),
        pixels=25 * int(np.prod(granule.shape("Latitude"))),
    )


def describe(file: MaskFile, path: Path) -> MaskFile:
    """A `file` with what it says of itself. It can be read at `path`.

    Raises:
        Unusable: It is something else.
        InputError: It is damaged.
    """
    head = FileSet(path.parent).head(path.name)
    if stacks.READER.recognise(head):
        return _geotiff(file, path)
    if modis.READER.recognise(head):
        return _netcdf(file, path) or _granule(file, path)
    if path.suffix.lower() in SUFFIXES:
        raise InputError("is damaged, or no GeoTIFF, netCDF-4 or HDF file")
    raise Unusable("is no mask: give the GeoTIFF or netCDF of `tfcloud predict`, MOD35 or MOD06", "")


@contextmanager
def members(file: MaskFile) -> Iterator[Sequence[tuple[MaskFile, Path]]]:
    """The files in an archive, each with the place where it can be read; or else the `file` itself."""
    if file_kind(file.path) != ARCHIVE:
        yield [(file, file.path)]
        return
    with open_archive(file.path) as files:
        names = [name for name in files.names if name.lower().endswith(SUFFIXES)]
        if not names:
            raise Unusable("holds no masks", NO_MASKS)
        yield [(MaskFile(file.path, f"{file.title}: {n}", False, n), files.path(n)) for n in names]


def _is_edited(file: MaskFile) -> bool:
    if not file.record or file.record.is_of_old_release:
        return False
    try:
        with file.unpacked() as path:
            found = read_provenance(path, file.record)
    except InputError, OSError, ValueError:
        return False  # counting it will tell what is wrong
    return bool(found and found.edited)


def preference(file: MaskFile) -> tuple[object, ...]:
    """Highest for an edited `file`; then a swath before its map, the larger, and the later processing."""
    return _is_edited(file), file.kind != "swath map", file.pixels, file.title
