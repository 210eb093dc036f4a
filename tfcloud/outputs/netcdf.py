"""A swath's mask as CF netCDF."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import h5netcdf
import numpy as np

from tfcloud import __version__
from tfcloud.classes import NO_DATA
from tfcloud.scenes.swath import Swath, unit_vectors

_SWATH = ("y", "x")


def write_netcdf(
    path: Path,
    swath: Swath,
    mask: np.ndarray,
    probabilities: np.ndarray | None,
    classes: Sequence[str],
    tags: Mapping[str, str],
) -> None:
    """Write a swath's mask with its coordinates.

    Args:
        path: The file.
        swath: Where its pixels lie.
        mask: The class of each pixel.
        probabilities: A layer for each class, if they are wanted.
        classes: The classes' names.
        tags: The mask's record, as global attributes.
    """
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
        packed = {"compression": "gzip", "compression_opts": 1}
        variable = file.create_variable("mask", _SWATH, data=mask, fillvalue=np.uint8(NO_DATA), **packed)
        variable.attrs.update(
            long_name="class of each pixel",
            flag_values=np.arange(len(classes), dtype=np.uint8),
            flag_meanings=" ".join(words),
            coordinates="latitude longitude",
        )
        for number, layer in enumerate(() if probabilities is None else probabilities):
            variable = file.create_variable(
                f"probability_{words[number]}", _SWATH, data=layer, fillvalue=np.float32("nan")
            )
            variable.attrs.update(
                long_name=f"probability of {classes[number]}", units="1", coordinates="latitude longitude"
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
