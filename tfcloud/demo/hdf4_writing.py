"""Writing HDF4 files as NASA's are laid out."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pyhdf.SD import SD, SDC

from tfcloud.runtime.files import whole

_TYPES = {
    "int8": SDC.INT8, "uint8": SDC.UINT8, "int16": SDC.INT16, "uint16": SDC.UINT16,
    "float32": SDC.FLOAT32, "float64": SDC.FLOAT64,
}  # fmt: skip


class Array(NamedTuple):
    """One scientific data set."""

    values: np.ndarray
    dimensions: Sequence[str]
    attributes: Mapping[str, Any]


def _odl(kind: str, name: str, body: str) -> str:
    return f"{kind} = {name}\n{body}END_{kind} = {name}\n"


def _objects(**values: str) -> str:
    return "".join(
        _odl("OBJECT", name, f'NUM_VAL = 1\nVALUE = "{value}"\n') for name, value in values.items()
    )


def core_metadata(file: str, satellite: str, start: datetime, light: str) -> str:
    """The inventory of a `file` that a `satellite` began at `start`. Its `light` is Day, Night or Both."""
    end = start + timedelta(minutes=5)
    platform = _objects(ASSOCIATEDPLATFORMSHORTNAME=satellite, ASSOCIATEDINSTRUMENTSHORTNAME="MODIS")
    groups = {
        "ECSDATAGRANULE": _objects(LOCALGRANULEID=file, DAYNIGHTFLAG=light),
        "COLLECTIONDESCRIPTIONCLASS": _objects(SHORTNAME=file.partition(".")[0]),
        "RANGEDATETIME": _objects(
            RANGEBEGINNINGDATE=f"{start:%Y-%m-%d}",
            RANGEBEGINNINGTIME=f"{start:%H:%M:%S.%f}",
            RANGEENDINGDATE=f"{end:%Y-%m-%d}",
            RANGEENDINGTIME=f"{end:%H:%M:%S.%f}",
        ),
        "ASSOCIATEDPLATFORMINSTRUMENTSENSOR": _odl(
            "OBJECT", "ASSOCIATEDPLATFORMINSTRUMENTSENSORCONTAINER", platform
        ),
    }
    inventory = "".join(_odl("GROUP", name, body) for name, body in groups.items())
    return f"\n{_odl('GROUP', 'INVENTORYMETADATA', inventory)}END\n"


def write_hdf4(path: Path, arrays: Mapping[str, Array], metadata: str) -> None:
    """Write the `arrays` to `path`, with the `metadata` of `core_metadata`."""
    with whole(path) as partial:
        file = SD(str(partial), SDC.WRITE | SDC.CREATE)
        file.attr("CoreMetadata.0").set(SDC.CHAR8, metadata)
        file.attr("comment").set(SDC.CHAR8, "Synthetic data made by tfcloud; not an observation.")
        for name, (values, dimensions, attributes) in arrays.items():
            dataset = file.create(name, _TYPES[values.dtype.name], values.shape)
            for axis, dimension in enumerate(dimensions):
                dataset.dim(axis).setname(dimension)
            for key, value in attributes.items():
                if isinstance(value, str):
                    dataset.attr(key).set(SDC.CHAR8, value)
                else:
                    dataset.attr(key).set(_TYPES[value.dtype.name], value.tolist())
            dataset[:] = values
            dataset.endaccess()
        file.end()
