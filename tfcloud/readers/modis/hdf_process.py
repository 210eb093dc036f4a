"""The child process that reads granules. HDF4's library is not thread-safe, and bad files can crash it.

It answers pickled requests from its parent on standard input, and ends when that closes.
"""

import os
import pickle
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

Arrays = dict[str, tuple[tuple[int, ...], dict[str, Any]]]  # shape and attributes, by name


class Hdf4:
    def __init__(self, path: str) -> None:
        from pyhdf.SD import SD

        self.file = SD(path)
        self.close = self.file.end

    def describe(self) -> tuple[dict[str, Any], Arrays]:
        from pyhdf.error import HDF4Error

        attributes = {}
        for name in ("CoreMetadata.0", "coremetadata.0"):  # pyhdf decodes text slowly, so skip the rest
            with suppress(HDF4Error):
                attribute = self.file.attr(name)
                attribute.index()
                attributes["CoreMetadata.0"] = attribute.get()
        return attributes, {
            name: (
                tuple(shape),
                self.file.select(name).attributes() if name.startswith(("EV_", "Solar", "Sensor")) else {},
            )
            for name, (_, shape, *_) in self.file.datasets().items()
        }

    def array(self, name: str) -> Any:
        return self.file.select(name)


def _plain(value: Any) -> Any:
    value = np.asarray(value).squeeze().tolist()
    return value.decode(errors="replace") if isinstance(value, bytes) else value


class Hdf5:
    """Collection 7. Its groups differ between products, so arrays are found by name."""

    def __init__(self, path: str) -> None:
        import h5py

        self.file = h5py.File(path)
        self.arrays: dict[str, Any] = {}
        self.close = self.file.close

        def note(name: str, item: Any) -> None:
            if isinstance(item, h5py.Dataset) and not item.external and not item.is_virtual:
                self.arrays.setdefault(name.rpartition("/")[2], item)

        self.file.visititems(note)

    def describe(self) -> tuple[dict[str, Any], Arrays]:
        def attributes(item: Any) -> dict[str, Any]:
            return {key: _plain(item.attrs[key]) for key in item.attrs if not key.endswith("_LIST")}

        own = attributes(self.file)
        for name, item in self.arrays.items():
            if name.lower().startswith("coremetadata"):
                own["CoreMetadata.0"] = _plain(item[()])
        return own, {name: (item.shape, attributes(item)) for name, item in self.arrays.items()}

    def array(self, name: str) -> Any:
        return self.arrays[name]


def answer(path: str, name: str | None, planes: Sequence[int] | None) -> Iterator[Any]:
    """The description of the file at `path`; or its array `name`, whole or as some `planes` one at a time."""
    with open(path, "rb") as file:
        granule = Hdf5(path) if file.read(4) == b"\x89HDF" else Hdf4(path)
    try:
        if name is None:
            yield granule.describe()
        else:
            array = granule.array(name)
            if planes:
                yield from (array[plane, :, :] for plane in planes)
            else:
                yield array[:]
    finally:
        granule.close()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what the libraries print must not reach the pipe
    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(sys.stdin.buffer)
            try:
                for part in answer(*request):
                    pickle.dump(part, replies, protocol=5)
                pickle.dump(None, replies)
            except Exception as error:
                pickle.dump(str(error) or type(error).__name__, replies)
            replies.flush()


if __name__ == "__main__":
    main()
