"""Cubes in netCDF or Zarr, with a source for each date. Only reading one imports xarray."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from tfcloud.errors import InputError, Unusable, explain
from tfcloud.readers import band_names, modis
from tfcloud.readers.base import Reader
from tfcloud.readers.cube_layout import X_NAMES, Y_NAMES
from tfcloud.readers.cubes import Cube
from tfcloud.readers.files import ZARR_MARKS, folder_of
from tfcloud.readers.source import UNREADABLE, Listing, Source
from tfcloud.readers.stack_header import Header, StackOptions
from tfcloud.runtime.files import digest, stamps
from tfcloud.scenes.scene import Scene

KIND = "cube"


def _is_zarr(source: Source) -> bool:
    return PurePosixPath(source.main).name in ZARR_MARKS


def _name(source: Source) -> str:
    own = PurePosixPath(source.main)
    return PurePosixPath(own.parent.name or source.files.name).stem if _is_zarr(source) else own.stem


@contextmanager
def _opened(source: Source) -> Iterator[Cube]:
    for name in source.files.names:  # in an archive, this unpacks them
        source.files.path(name)
    try:
        import xarray

        if _is_zarr(source):
            import zarr  # noqa: F401
    except ImportError as error:
        raise InputError(
            f"is a cube, which needs {error.name}: install tfcloud with its `cubes` extra"
        ) from error
    path, engine = source.path.parent, "zarr"
    if not _is_zarr(source):
        path, engine = (
            source.path,
            "scipy" if source.files.head(source.main).startswith(b"CDF") else "h5netcdf",
        )
    settings: dict[str, Any] = {"consolidated": False} if engine == "zarr" else {}
    try:
        data = xarray.open_dataset(path, engine=engine, cache=False, decode_timedelta=False, **settings)
    except Exception as error:  # each engine has errors of its own
        raise InputError(f"is damaged, or no cube that xarray reads ({explain(error)})") from error
    with data:
        try:
            cube = Cube(data, _name(source))
        except InputError as error:
            raise Unusable(str(error), "other netCDF or Zarr files") from error
        yield cube


def _has_a_grid(source: Source) -> bool:
    """Whether an HDF5 file has the dimensions of a cube. A MODIS granule in netCDF does not."""
    if not source.files.head(source.main).startswith(b"\x89HDF"):
        return False
    import h5py

    like_modis = modis.SENSOR in band_names.sensors_hinted_at(PurePosixPath(source.main).name)
    with suppress(OSError, RuntimeError, KeyError), ExitStack() as stack:
        names = {name.lower() for name in ([] if like_modis else stack.enter_context(h5py.File(source.path)))}
        return not (names.isdisjoint(Y_NAMES) or names.isdisjoint(X_NAMES))
    return False


def _parts(cube: Cube) -> list[str]:
    """What tells the scenes apart: their dates, or their times on a day with several, or their numbers."""
    times = [str(time).replace(":", "") for time in cube.times]
    days, moments = Counter(time[:10] for time in times), Counter(times)
    return [
        str(step + 1)
        if time == "NaT"
        else time[:10]
        if days[time[:10]] == 1
        else time + f"_{step + 1}" * (moments[time] > 1)
        for step, time in enumerate(times)
    ]


def _version(source: Source) -> str:
    """A Zarr store's own file does not change with its chunks."""
    if not _is_zarr(source):
        return ""
    walked = os.walk(source.path.parent)
    return digest(sorted(stamps(Path(folder, name) for folder, _, names in walked for name in names)))


def by_date(source: Source) -> list[Source]:
    """A source for each scene of a cube. Any other `source` stays as it is."""
    if source.kind != KIND and not (source.kind == modis.READER.name and _has_a_grid(source)):
        return [source]
    source = replace(source, kind=KIND, name=_name(source), content=0)
    try:
        with _opened(source) as cube:
            parts = _parts(cube) if cube.series else [""]
    except Unusable:
        return [source]  # opening it will say so, and whether that is an error
    except InputError as error:
        return [replace(source, kind=UNREADABLE, fault=str(error))]
    whole = replace(source, version=_version(source))
    return [
        replace(whole, title=f"{source.title}#{part}", name=f"{source.name}_{part}", part=part, content=step)
        if part
        else whole
        for step, part in enumerate(parts)
    ]


def _gather(listing: Listing, mains: Sequence[str]) -> Iterator[Source]:
    """In an archive, a Zarr store's chunks are listed too, and each array has a mark of its own."""
    marks = [name for name in listing.files.names if PurePosixPath(name).name in ZARR_MARKS]
    for main in [*sorted(marks, key=len), *mains]:
        if main not in listing.taken:
            own = listing.starting(folder_of(main)) if main in marks else [main]
            listing.taken.update(own)
            yield listing.source(KIND, main, own)


def _describe(source: Source, _options: StackOptions) -> Header:
    with _opened(source) as cube:
        return cube.header(source.content)


def _open(source: Source, options: StackOptions) -> Scene:
    with ExitStack() as stack:
        cube = stack.enter_context(_opened(source))
        named = options.names or options.sensor or any(band_names.is_band(one.label) for one in cube.layers)
        if not named and any(layer.label for layer in cube.layers):
            labels = ", ".join(layer.label for layer in cube.layers[:8])
            raise Unusable(
                f"none of its variables ({labels}) is named like a band; give --bands",
                "other netCDF or Zarr files",
            )
        scene = cube.scene(source.content, options, source.corrections)
        scene.name = source.name
        scene.on_close = stack.pop_all().close
    return scene


def _is_classic_netcdf(head: bytes) -> bool:
    return head.startswith((b"CDF\x01", b"CDF\x02"))


READER = Reader(KIND, "a netCDF or Zarr cube", _is_classic_netcdf, _open, gather=_gather, describe=_describe)
