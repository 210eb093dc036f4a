"""The files of a download, seen the same way wherever they lie."""

import copy
import os
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath
from typing import IO

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.runtime.files import stamps
from tfcloud.runtime.progress import log
from tfcloud.scenes.rasters import Raster

HEAD_BYTES = 2048
ZARR_MARKS = ("zarr.json", ".zgroup")


def hidden(name: str) -> bool:
    """Whether this is a dot file, or one of the shadow copies that macOS puts in archives."""
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def folder_of(name: str) -> str:
    """The folder of a relative name, with its closing slash; empty at the top."""
    return name[: name.rfind("/") + 1]


def _not_searched(error: OSError) -> None:
    log.warning("%s can't be searched (%s)", error.filename, error.strerror)


def walk(folder: Path) -> list[str]:
    """Every visible file below `folder`, as a relative name. Linked folders are followed once.

    Of a Zarr store, which has a file for each chunk, only the one that marks it is listed.
    """
    names, seen = [], set()
    for parent, folders, files in os.walk(folder, onerror=_not_searched, followlinks=True):
        real = os.path.realpath(parent)
        if real in seen:
            folders.clear()
            continue
        seen.add(real)
        if marks := [name for name in ZARR_MARKS if name in files]:
            folders.clear()
            names.append(Path(parent, marks[0]).relative_to(folder).as_posix())
            continue
        folders[:] = sorted(name for name in folders if not hidden(name))
        paths = (Path(parent, name) for name in sorted(files) if not hidden(name))
        names += [path.relative_to(folder).as_posix() for path in paths if path.is_file()]
    return names


class FileSet:
    """Files by their names below `root`. Readers open only listed names, so metadata can't point outside.

    This class reads a local folder. For files that lie elsewhere, override `open`, `raster`, `identity` and
    `stamps`: the readers of raster products use nothing else.
    """

    remote = False

    def __init__(self, root: Path, names: Sequence[str] = ()) -> None:
        self.root, self.names = root, list(names)

    @property
    def name(self) -> str:
        """What the whole folder is called."""
        return Path(os.path.abspath(self.root)).name

    def holds(self, name: str) -> bool:
        """Whether a file of the user's own may link to `name`, which need not be listed."""
        return os.path.isfile(self.root / name)

    def names_in(self, folder: str) -> list[str]:
        """What lies in a `folder`, listed or not."""
        return os.listdir(self.root / folder) if os.path.isdir(self.root / folder) else []

    def only(self, names: Iterable[str]) -> FileSet:
        """The same place, with only `names` listed."""
        part = copy.copy(self)
        part.names = list(names)
        return part

    def path(self, name: str) -> Path:
        """Where the file `name` is on this machine."""
        return self.root / name

    def open(self, name: str) -> IO[bytes]:
        """The file `name`, to read its bytes."""
        return self.path(name).open("rb")

    def raster(self, name: str) -> Raster:
        """The GeoTIFF or JPEG 2000 file `name`, to read its pixels."""
        return Raster(self.path(name))

    def band_count(self, name: str) -> int:
        """How many bands the image `name` has; 0 if it can't be read."""
        with suppress(InputError, OSError), closing(self.raster(name)) as raster:
            return len(raster.nodata)
        return 0

    def identity(self, name: str) -> str:
        """Text that is the same for the file `name` however it was reached."""
        return str(self.path(name).resolve())

    def stamps(self, names: Iterable[str]) -> list[tuple[str, int, int]]:
        """The name, size and version of each of `names`, which tell that a file has changed."""
        return stamps(map(self.path, names))

    def head(self, name: str) -> bytes:
        """The first bytes of the file `name`, which are enough to recognise it."""
        with self.open(name) as file:
            return file.read(HEAD_BYTES)

    def metadata(self, name: str) -> bytes:
        """The whole of the small file `name`."""
        with self.open(name) as file:
            content = file.read(limits.METADATA_BYTES + 1)
        if len(content) > limits.METADATA_BYTES:
            raise InputError(f"{name} is beyond the limit of {limits.METADATA_BYTES >> 20} MiB for metadata")
        return content
