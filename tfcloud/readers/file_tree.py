"""The files of a download, in a folder or an archive, seen the same way."""

import bz2
import copy
import gzip
import os
import tarfile
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from tfcloud import limits
from tfcloud.errors import InputError
from tfcloud.runtime.files import scratch, writing_in
from tfcloud.runtime.progress import log

HEAD_BYTES = 2048
_SINGLE_FILES: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open}
_CHUNK = 1 << 20
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError)


def hidden(name: str) -> bool:
    """Dot files, and the shadow copies that macOS puts in archives."""
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def archive_kind(head: bytes) -> str | None:
    if head.startswith(b"PK\x03\x04"):
        return "zip"
    if head.startswith((b"\x1f\x8b", b"BZh", b"\xfd7zXZ")):
        return "compressed"
    return "tar" if head[257:262] == b"ustar" else None


def _not_searched(error: OSError) -> None:
    log.warning("%s can't be searched (%s)", error.filename, error.strerror)


def walk(folder: Path) -> list[str]:
    """Every visible file below `folder`, as a relative name. Linked folders are followed once."""
    names, seen = [], set()
    for parent, folders, files in os.walk(folder, onerror=_not_searched, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = [] if real in seen else sorted(name for name in folders if not hidden(name))
        if real not in seen:
            paths = (Path(parent, name) for name in sorted(files) if not hidden(name))
            names += [path.relative_to(folder).as_posix() for path in paths if path.is_file()]
        seen.add(real)
    return names


class Tree:
    """Files by relative name. Only listed names are ever opened, so metadata can't point outside."""

    def __init__(self, root: Path, names: Sequence[str]) -> None:
        self.root, self.names = root, list(names)

    def only(self, names: Iterable[str]) -> "Tree":
        part = copy.copy(self)
        part.names = list(names)
        return part

    def path(self, name: str) -> Path:
        return self.root / name

    def open(self, name: str) -> IO[bytes]:
        return self.path(name).open("rb")

    def head(self, name: str) -> bytes:
        with self.open(name) as file:
            return file.read(HEAD_BYTES)

    def metadata(self, name: str) -> bytes:
        with self.open(name) as file:
            content = file.read(limits.METADATA_BYTES + 1)
        if len(content) > limits.METADATA_BYTES:
            raise InputError(f"{name} is beyond the limit of {limits.METADATA_BYTES >> 20} MiB for metadata")
        return content


class _Archive(Tree):
    """Members are unpacked when first needed, as plain files under names checked here."""

    def __init__(self, root: Path, size: int) -> None:
        super().__init__(root, [])
        self._members: dict[str, Callable[[], Any]] = {}
        self._lock = threading.RLock()
        self._allowed = min(
            limits.ARCHIVE_BYTES, max(limits.ARCHIVE_FREE_BYTES, limits.ARCHIVE_EXPANSION * size)
        )
        self._expanded = self._count = 0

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
def open_archive(path: Path) -> Iterator[Tree]:
    """A zip, a tar, or one compressed file. A compressed tar has no index, so it is unpacked in one pass."""
    kind = archive_kind(Tree(path.parent, []).head(path.name))
    with ExitStack() as stack:
        tree = _Archive(stack.enter_context(scratch()), path.stat().st_size)
        with _damage_explained():
            if kind == "zip":
                zipped = stack.enter_context(zipfile.ZipFile(path))
                for item in zipped.infolist():
                    opener = None if item.is_dir() else partial(zipped.open, item)
                    tree.add(item.filename, item.file_size, opener)
            elif (
                (suffix := path.suffix.lower()) in _SINGLE_FILES
                and not path.stem.lower().endswith(".tar")
                and not tarfile.is_tarfile(path)
            ):
                if name := tree.add(path.stem, 0, partial(_SINGLE_FILES[suffix], path)):
                    tree.unpack(name)
            else:
                tar = stack.enter_context(tarfile.open(path))
                for entry in tar:
                    name = tree.add(
                        entry.name, entry.size, partial(tar.extractfile, entry) if entry.isfile() else None
                    )
                    if name and kind == "compressed":
                        tree.unpack(name)
                _check_end(tar)
        tree.names.sort()
        yield tree


def _check_end(tar: tarfile.TarFile) -> None:
    """`tarfile` takes a cut or garbled header for the end, and never reaches gzip's checksum."""
    assert tar.fileobj is not None
    tar.fileobj.seek(tar.offset)
    if tar.fileobj.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise EOFError
    tar.fileobj.read(_CHUNK)
