"""A swath's mask as CF netCDF."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

import h5netcdf
import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.scenes.swath import Swath

_SWATH = ("y", "x")


def write_netcdf(
    path: Path,
    swath: Swath,
    mask: np.ndarray,
    probabilities: np.ndarray | None,
    classes: Sequence[str],
    tags: Mapping[str, str],
) -> None:
    content = BytesIO()  # HDF5 does not survive a full disk, so it never meets one
    with h5netcdf.File(content, "w") as file:
        file.attrs.update({"Conventions": "CF-1.8", "title": "Cloud mask", **tags})
        file.dimensions = dict(zip(_SWATH, mask.shape, strict=True))
        for name, units, values in zip(
            ("longitude", "latitude"), ("east", "north"), swath.lonlat, strict=True
        ):
            variable = file.create_variable(name, _SWATH, data=values, fillvalue=np.float32("nan"))
            variable.attrs.update(standard_name=name, units=f"degrees_{units}")
        packed = {"compression": "gzip", "compression_opts": 1}
        variable = file.create_variable("mask", _SWATH, data=mask, fillvalue=np.uint8(NO_DATA), **packed)
        variable.attrs.update(
            long_name="class of each pixel",
            flag_values=np.arange(len(classes), dtype=np.uint8),
            flag_meanings=" ".join(name.replace(" ", "_") for name in classes),
            coordinates="latitude longitude",
        )
        for name, layer in zip(classes, () if probabilities is None else probabilities, strict=False):
            variable = file.create_variable(
                f"probability_{name}", _SWATH, data=layer, fillvalue=np.float32("nan")
            )
            variable.attrs.update(
                long_name=f"probability of {name}", units="1", coordinates="latitude longitude"
            )
    path.write_bytes(content.getbuffer())


def read_tags(path: Path) -> dict[str, str]:
    with h5netcdf.File(path, "r") as file:
        return {key: str(value) for key, value in file.attrs.items()}
