"""A swath's mask as CF netCDF."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import h5netcdf
import numpy as np

from tfcloud import __version__
from tfcloud.classes import NO_DATA
from tfcloud.scenes.swath import Swath, unit_vectors

_SWATH = ("y", "x")
_ANGLE_STEP, _ANGLE_FILL = np.float32(0.01), np.int16(-32767)  # as MODIS stores them
_PACKED = {"compression": "gzip", "compression_opts": 1}


def _write_times(file: h5netcdf.File, times: np.ndarray) -> None:
    start = times[0].astype("datetime64[s]")
    variable = file.create_variable("time", _SWATH[:1], data=(times - start) / np.timedelta64(1, "s"))
    variable.attrs.update(
        standard_name="time",
        long_name="time of each row's scan",
        units=f"seconds since {start.item()}",
        calendar="standard",
    )


def _write_angle(file: h5netcdf.File, name: str, degrees: np.ndarray, coordinates: str) -> None:
    steps = np.fmax(np.rint(degrees / _ANGLE_STEP), _ANGLE_FILL).astype(np.int16)  # fmax replaces NaN
    variable = file.create_variable(name, _SWATH, data=steps, fillvalue=_ANGLE_FILL, shuffle=True, **_PACKED)
    variable.attrs.update(
        standard_name=name,
        long_name=name.replace("_", " "),
        units="degree",
        scale_factor=_ANGLE_STEP,
        coordinates=coordinates,
    )
    if "azimuth" in name:
        variable.attrs["comment"] = "clockwise from north, as seen from the pixel"


def write_netcdf(
    path: Path,
    swath: Swath,
    mask: np.ndarray,
    probabilities: np.ndarray | None,
    classes: Sequence[str],
    tags: Mapping[str, str],
    times: np.ndarray | None = None,
    angles: Iterable[tuple[str, np.ndarray]] = (),
) -> None:
    """Write a swath's mask with its coordinates.

    Args:
        path: The file.
        swath: Where its pixels lie.
        mask: The class of each pixel.
        probabilities: A layer for each class, if they are wanted.
        classes: The classes' names.
        tags: The mask's record, as global attributes.
        times: When each row was observed, if that is known.
        angles: The name, from `swath.ANGLES`, and each pixel's degrees, of those angles that are known.
    """
    coordinates = "latitude longitude" if times is None else "time latitude longitude"
    history = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} tfcloud {__version__} predict"
    words = [re.sub(r"\W", "_", name, flags=re.ASCII) for name in classes]  # CF allows little else
    if len(set(words)) < len(words):
        words = [f"class_{number}" for number in range(len(classes))]
    content = BytesIO()  # HDF5 does not survive a full disk, so it never meets one
    with h5netcdf.File(content, "w") as file:
        file.attrs.update({"Conventions": "CF-1.9", "title": "Cloud mask", "history": history, **tags})
        file.dimensions = dict(zip(_SWATH, mask.shape, strict=True))
        for name, units, values in zip(
            ("longitude", "latitude"), ("east", "north"), swath.lonlat, strict=True
        ):
            variable = file.create_variable(name, _SWATH, data=values, fillvalue=np.float32("nan"))
            variable.attrs.update(standard_name=name, long_name=name, units=f"degrees_{units}")
        if times is not None:
            _write_times(file, times)
        for name, degrees in angles:
            _write_angle(file, name, degrees, coordinates)
        variable = file.create_variable("mask", _SWATH, data=mask, fillvalue=np.uint8(NO_DATA), **_PACKED)
        variable.attrs.update(
            long_name="class of each pixel",
            flag_values=np.arange(len(classes), dtype=np.uint8),
            flag_meanings=" ".join(words),
            coordinates=coordinates,
        )
        for number, layer in enumerate(() if probabilities is None else probabilities):
            variable = file.create_variable(
                f"probability_{words[number]}", _SWATH, data=layer, fillvalue=np.float32("nan")
            )
            variable.attrs.update(
                long_name=f"probability of {classes[number]}", units="1", coordinates=coordinates
            )
    path.write_bytes(content.getbuffer())


def read_swath(path: Path) -> Swath:
    """Where the pixels of the mask at `path` lie. Its scans are not recorded."""
    with h5netcdf.File(path, "r") as file:
        return Swath(unit_vectors(file["longitude"][...], file["latitude"][...]), 1)


def read_netcdf(path: Path) -> tuple[dict[str, str], np.ndarray]:
    """The attributes and the mask of the file at `path`. The mask is empty if it has none."""
    with h5netcdf.File(path, "r") as file:
        mask = file["mask"][...] if "mask" in file.variables else np.zeros((0, 0), np.uint8)
        return {key: str(value) for key, value in file.attrs.items()}, mask
