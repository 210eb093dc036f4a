"""The files of an archive, unpacked as they are needed, within limits."""

import bz2
import gzip
import tarfile
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.readers.files import HEAD_BYTES, FileSet, folder_of, hidden
from tfcloud.runtime.files import scratch, writing_in

_SINGLE_FILES: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open}
_CHUNK = 1 << 20
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError)


def archive_kind(head: bytes) -> str | None:
    """`zip`, `tar` or `compressed` for a file that begins with `head`; None if it is no archive."""
    if head.startswith(b"PK\x03\x04"):
        return "zip"
    if head.startswith((b"\x1f\x8b", b"BZh", b"\xfd7zXZ")):
        return "compressed"
    return "tar" if head[257:262] == b"ustar" else None


class _Archive(FileSet):
    """Members are unpacked when first needed, as plain files under names checked here."""

    def __init__(self, root: Path, archive: Path) -> None:
        super().__init__(root)
        self._archive, size = archive, archive.stat().st_size
        self._members: dict[str, Callable[[], Any]] = {}
        self._lock = threading.RLock()
        self._allowed = min(
            limits.ARCHIVE_BYTES, max(limits.ARCHIVE_FREE_BYTES, limits.ARCHIVE_EXPANSION * size)
        )
        self._expanded = self._count = 0

    @property
    def name(self) -> str:
        return self._archive.name.partition(".")[0]

    def holds(self, name: str) -> bool:
        return name in self._members

    def names_in(self, folder: str) -> list[str]:
        return [name[len(folder) :] for name in self._members if folder_of(name) == folder]

    def _check_size(self, expanded: int) -> None:
        if expanded > self._allowed:
            raise InputError(f"the archive expands beyond the limit of {self._allowed / 2**30:.0f} GiB")

    def add(self, name: str, size: int, opener: Callable[[], Any] | None) -> str | None:
        """List a member, unless it is a folder, a link or hidden."""
        self._expanded, self._count = self._expanded + size, self._count + 1
        self._check_size(self._expanded)
        if self._count > limits.ARCHIVE_MEMBERS:
            raise InputError(f"the archive holds more than the limit of {limits.ARCHIVE_MEMBERS:,} files")
        member = PurePosixPath(name.replace("\\", "/").replace(":", "_").lstrip("/"))
        if ".." in member.parts:
            raise InputError(f"the archive's member {name!r} points outside the archive")
        if opener is None or hidden(str(member)) or str(member) in self._members:
            return None
        self.names.append(str(member))
        self._members[str(member)] = opener
        return str(member)

    def unpack(self, name: str) -> Path:
        path = self.root / name
        with self._lock, _damage_explained(), writing_in(self.root.parent):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                partial_path = self.root / ".unpacking"
                with self._members[name]() as member, partial_path.open("wb") as file:
                    while chunk := member.read(_CHUNK):
                        file.write(chunk)
                        self._check_size(file.tell())
                partial_path.replace(path)
        return path

    def path(self, name: str) -> Path:
        stem = name.rpartition(".")[0]
        for sidecar in (f"{stem}.hdr", f"{stem}.HDR", f"{stem}.tfw", f"{name}.aux.xml"):
            if sidecar in self._members:
                self.unpack(sidecar)
        return self.unpack(name)

    def head(self, name: str) -> bytes:
        if (self.root / name).exists():
            return super().head(name)
        with self._lock, _damage_explained(), self._members[name]() as member:
            return member.read(HEAD_BYTES)


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = str(error).splitlines()[0].rstrip(":") if str(error) else "it ends early"
        raise InputError(f"the archive is damaged or incomplete ({cause}); download it again") from error


@contextmanager
def open_archive(path: Path) -> Iterator[FileSet]:
    """The files of the zip, tar or single compressed file at `path`, for as long as the block lasts.

    A compressed tar has no index, so it is unpacked in one pass.
    """
    kind = archive_kind(FileSet(path.parent).head(path.name))
    suffix, named_tar = path.suffix.lower(), path.stem.lower().endswith(".tar")
    with ExitStack() as stack:
        files = _Archive(stack.enter_context(scratch()), path)
        with _damage_explained():
            if kind == "zip":
                zipped = stack.enter_context(zipfile.ZipFile(path))
                for item in zipped.infolist():
                    opener = None if item.is_dir() else partial(zipped.open, item)
                    files.add(item.filename, item.file_size, opener)
            elif suffix in _SINGLE_FILES and not named_tar and not tarfile.is_tarfile(path):
                if name := files.add(path.stem, 0, partial(_SINGLE_FILES[suffix], path)):
                    files.unpack(name)
            else:
                tar = stack.enter_context(tarfile.open(path))
                for entry in tar:
                    name = files.add(
                        entry.name, entry.size, partial(tar.extractfile, entry) if entry.isfile() else None
                    )
                    if name and kind == "compressed":
                        files.unpack(name)
                _check_end(tar)
        files.names.sort()
        yield files


def _check_end(tar: tarfile.TarFile) -> None:
    """`tarfile` takes a cut or garbled header for the end, and never reaches gzip's checksum."""
    assert tar.fileobj is not None
    tar.fileobj.seek(tar.offset)
    if tar.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise EOFError
    tar.fileobj.read(_CHUNK)
