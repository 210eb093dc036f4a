"""A model that travels as one zip, as `export` or a user's own zip program writes it."""

import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath
from shutil import copyfileobj

from tfcloud.errors import StoreError

MOST_BYTES = 2 << 30  # Xception-65 takes a sixth of this


def folders_holding(path: Path, names: Sequence[str]) -> list[PurePosixPath]:
    """The folders in the file at `path` that have all these `names`; none if it is no zip."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = set(map(PurePosixPath, archive.namelist()))
    except OSError, zipfile.BadZipFile:
        return []
    parents = {member.parent for member in members}
    return sorted(parent for parent in parents if all(parent / name in members for name in names))


@cache
def _unpack(path: Path, _changed: int, names: tuple[str, ...]) -> tempfile.TemporaryDirectory[str]:
    found = folders_holding(path, names)
    if len(found) != 1:
        raise StoreError(f"{path}: a model's zip must hold exactly one model, with {', '.join(names)}")
    (inner,) = found
    folder = tempfile.TemporaryDirectory(prefix="tfcloud-model-", ignore_cleanup_errors=True)
    try:
        with zipfile.ZipFile(path) as archive:
            members = {PurePosixPath(member.filename): member for member in archive.infolist()}
            if sum(members[inner / name].file_size for name in names) > MOST_BYTES:
                raise StoreError(f"{path}: larger than the limit of {MOST_BYTES >> 30} GiB for a model")
            for name in names:
                with (
                    archive.open(members[inner / name]) as source,
                    Path(folder.name, name).open("wb") as copy,
                ):
                    copyfileobj(source, copy)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise StoreError(f"{path}: damaged ({error})") from error
    return folder


def unpacked(path: Path, names: tuple[str, ...]) -> Path:
    """A folder with the files `names` of the zip at `path`. It lasts as long as the process."""
    return Path(_unpack(path, path.stat().st_mtime_ns, names).name)
