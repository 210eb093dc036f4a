"""Any MODIS file: what product it is, when it was taken, and its arrays, read in a child process."""

import atexit
import math
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.readers.modis import hdf_process
from tfcloud.runtime.parallel import at_fork

PATIENCE_SECONDS = 30  # and one more for each megabyte, for slow network disks
PRODUCTS = {
    "021KM": "Level-1B radiances at 1 km",
    "02HKM": "Level-1B radiances at 500 m",
    "02QKM": "Level-1B radiances at 250 m",
    "02SSH": "subsampled Level-1B radiances",
    "03": "geolocation",
    "04_L2": "aerosol",
    "05_L2": "water vapour",
    "06_L2": "cloud properties",
    "07_L2": "atmospheric profiles",
    "35_L2": "the cloud mask",
}
_TELLING_ARRAYS = {"EV_1KM_Emissive": "021KM", "EV_250_Aggr1km_RefSB": "021KM", "Cloud_Mask": "35_L2"}


class _Child:
    def __init__(self) -> None:
        self.process: Any = subprocess.Popen(
            [sys.executable, "-P", hdf_process.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def ask(self, request: tuple[Any, ...], patience: float) -> list[Any]:
        watchdog = threading.Timer(patience, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            parts = []
            while (part := pickle.load(self.process.stdout)) is not None:
                if isinstance(part, str):
                    raise InputError(f"is damaged or incomplete ({part}); download it again")
                parts.append(part)
            return parts
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise InputError("is damaged: it crashed or hung the HDF library; download it again") from error
        finally:
            watchdog.cancel()

    def close(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


_idle: list[_Child] = []
at_fork(after_in_child=_idle.clear)  # they answer to the parent


@atexit.register
def _close_readers() -> None:
    for reader in _idle:
        reader.close()


def _ask(path: Path, name: str | None = None, planes: Sequence[int] | None = None) -> list[Any]:
    patience = PATIENCE_SECONDS + path.stat().st_size / 1e6
    try:
        reader = _idle.pop()
    except IndexError:
        reader = _Child()
    try:
        parts = reader.ask((str(path.absolute()), name, planes), patience)
    except BaseException:
        reader.close()  # a bad file may have corrupted its memory
        raise
    _idle.append(reader)
    return parts


def odl_values(text: str) -> dict[str, str]:
    """The first `VALUE` of each `OBJECT` in the `text` of ECS metadata."""
    values: dict[str, str] = {}
    name = ""
    for line in text.splitlines():
        key, _, value = (part.strip() for part in line.partition("="))
        if key == "OBJECT":
            name = value.upper()
        elif key == "VALUE":
            values.setdefault(name, value.strip('"'))
    return values


class Granule:
    """The metadata and arrays of the MODIS file at `path`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        ((attributes, self.arrays),) = _ask(path)
        self.metadata = {key.upper(): str(value) for key, value in attributes.items()}
        self.metadata |= odl_values(self.metadata.pop("COREMETADATA.0", ""))
        self.short_name = self.metadata.get("SHORTNAME", "").upper()
        named = re.match(r"M[OY]D(\w+)", self.short_name)
        telling = (code for name, code in _TELLING_ARRAYS.items() if name in self.arrays)
        self.product = named[1] if named else next(telling, "")  # a key of PRODUCTS, if it is one of those

    @property
    def description(self) -> str:
        """What the file is, as the rest of a sentence about it."""
        if not self.product:
            return "is an HDF file, but not a MODIS granule"
        holds = PRODUCTS.get(self.product, "another MODIS product")
        return f"is {self.short_name or 'MOD' + self.product} ({holds})"

    @property
    def satellite(self) -> str:
        platform = self.metadata.get("ASSOCIATEDPLATFORMSHORTNAME", "").title()
        by_name = {"MOD": "Terra", "MYD": "Aqua"}.get((self.short_name or self.path.name.upper())[:3])
        satellite = platform if platform in ("Terra", "Aqua") else by_name
        if satellite:
            return satellite
        raise InputError("does not say whether it is from Terra or Aqua (CoreMetadata.0 is missing)")

    @property
    def start(self) -> tuple[str, str]:
        """Date, and time to the minute."""
        date, time = (self.metadata.get(f"RANGEBEGINNING{key}", "") for key in ("DATE", "TIME"))
        if not (re.fullmatch(r"\d{4}-\d\d-\d\d", date) and re.match(r"\d\d:\d\d", time)):
            raise InputError("does not say when it was taken (CoreMetadata.0 is missing or damaged)")
        return date, time[:5]

    @property
    def start_time(self) -> np.datetime64:
        """`start`, with its seconds. A direct-broadcast pass does not begin on the minute."""
        seconds = re.match(r":[0-5]\d(\.\d{1,6})?", self.metadata.get("RANGEBEGINNINGTIME", "")[5:])
        try:
            return np.datetime64("T".join(self.start) + (seconds[0] if seconds else ""), "us")
        except ValueError as error:
            raise InputError(f"begins at no real time ({' '.join(self.start)})") from error

    def shape(self, name: str) -> tuple[int, ...]:
        """The shape of the array `name`, which must be there and within the limits."""
        if name not in self.arrays:
            raise InputError(f"{self.path.name} lacks the array {name}")
        shape = self.arrays[name][0]
        if (
            not 0 < math.prod(sorted(shape)[-2:]) <= limits.SWATH_PIXELS
            or math.prod(shape[:-2]) > limits.SWATH_PIXELS // 1000
        ):
            raise InputError(f"{name} is {shape}; the limit is {limits.SWATH_PIXELS:,} pixels")
        return shape

    def read(self, name: str) -> np.ndarray:
        """The whole array `name`."""
        self.shape(name)
        return _ask(self.path, name)[0]

    def read_planes(self, name: str, planes: Sequence[int]) -> list[np.ndarray]:
        """Some `planes` along the first axis of the array `name`."""
        self.shape(name)
        return _ask(self.path, name, planes)
