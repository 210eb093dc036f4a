"""Writing so that a file that exists is whole, and one run never overwrites another."""

import errno
import hashlib
import json
import os
import platform
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from tfcloud.errors import StoreError

PathLike = str | os.PathLike[str]
OWNER_FILE = ".tfcloud.json"
SPARE_BYTES = 1 << 20
FILE_SUFFIXES = (".tif", ".tiff", ".nc", ".png", ".csv", ".json", ".html", ".keras", ".h5", ".onnx", ".zip")


def digest(*parts: Any) -> str:
    """A short, stable hash of any `parts` that JSON or `str` can spell."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def stamps(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    """The name, size and time of each of the `paths` that exists, which tell that it has changed."""
    found = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found.append((path.name, status.st_size, status.st_mtime_ns))
    return found


def _scratch_prefix() -> str:
    return f".tfcloud-partial-{digest(platform.node())[:6]}-"


def sweep(folder: Path) -> None:
    """Remove the scratch folders that killed processes of this machine left in `folder`."""
    prefix = _scratch_prefix()
    for leftover in folder.glob(f"{prefix}*"):
        owner = leftover.name.removeprefix(prefix).split("-")[0]
        if owner.isdigit() and int(owner) != os.getpid():
            import psutil

            if not psutil.pid_exists(int(owner)):
                shutil.rmtree(leftover, ignore_errors=True)


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Name `folder` in the error of a full disk, which by itself does not say which disk it is."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT) and not error.filename:
            error.filename = str(folder)
        raise


@contextmanager
def scratch(parent: Path | None = None) -> Iterator[Path]:
    """A hidden folder that goes away afterwards, in `parent` or the system's temporary folder."""
    if parent is None:
        sweep(Path(tempfile.gettempdir()))
    prefix = f"{_scratch_prefix()}{os.getpid()}-"
    with (
        tempfile.TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True) as folder,
        writing_in(Path(folder).parent),
    ):
        yield Path(folder)


def flush_to_disk(path: Path) -> None:
    """Wait until the file at `path` is on the disk, so that a power cut can't leave it empty once renamed."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes `path` only if the block ends well."""
    with scratch(path.parent) as folder:
        partial = folder / f"{path.name}.partial"
        yield partial
        flush_to_disk(partial)
        partial.replace(path)


def write_text(path: Path, text: str | Iterable[str]) -> None:
    """Write `text`, which may come in pieces, to `path` as UTF-8, whole or not at all."""
    with (
        whole(path) as partial,
        partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file,
    ):
        file.writelines([text] if isinstance(text, str) else text)


def prepare_folder(folder: Path) -> None:
    """Make an output `folder`, and find out now, not after hours of work, if it can't be written."""
    if folder.suffix.lower() in FILE_SUFFIXES and not folder.is_dir():
        raise StoreError(f"{folder}: names a file, but the output here is a folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with scratch(folder):
            sweep(folder)
    except OSError as error:
        raise StoreError(f"{folder}: can't write to this folder ({error.strerror})") from error


def check_disk(folder: Path, needed: int, advice: str = "make room") -> None:
    """Refuse, with this `advice`, to begin on `needed` bytes that the disk of `folder` has no room for."""
    free = shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free
    if needed + SPARE_BYTES > free:
        raise StoreError(
            f"{folder}: no space left: {(needed + SPARE_BYTES) / 1e6:,.0f} MB of disk space is needed "
            f"but {free / 1e6:,.0f} MB is free; {advice}"
        )


def owner_of(folder: Path) -> dict[str, str]:
    """The command that took a `folder`, and the digest of each of its settings; empty if none has."""
    if not (folder / OWNER_FILE).exists():
        return {}
    try:
        owner = json.loads((folder / OWNER_FILE).read_bytes())
        return {"command": owner["command"], **owner}
    except (ValueError, KeyError, TypeError) as error:
        raise StoreError(f"{folder / OWNER_FILE}: damaged; choose another output folder") from error


def check_owner(folder: Path, command: str, settings: dict[str, Any], outputs: Iterable[str]) -> None:
    """Refuse a folder that holds another run, or files that this one would overwrite.

    Args:
        folder: The output folder.
        command: The command that wants it.
        settings: What must be the same for a run to carry on, by the names that messages use.
        outputs: The files that the command writes. In a folder that no run has taken, they are the user's.
    """
    if owner := owner_of(folder):
        same_command = owner["command"] == command
        # A folder from an earlier release says nothing of the settings that came later.
        changed = [key for key, value in settings.items() if key in owner and owner[key] != digest(value)]
        if same_command and not changed:
            return
        other = f" with different {', '.join(changed)}" if same_command else ""
        raise StoreError(
            f"{folder}: holds a run of `tfcloud {owner['command']}`{other}; "
            "choose another output folder, or delete this one"
        )
    for name in outputs:
        if (folder / name).exists():
            raise StoreError(f"{folder}: already holds {name}, which would be lost; choose another folder")


def claim(folder: Path, command: str, settings: dict[str, Any], outputs: Iterable[str]) -> None:
    """Take a folder for this run. The same run can take it again, to carry on.

    Args:
        folder, command, settings, outputs: As `check_owner` takes them.
    """
    check_owner(folder, command, settings, outputs)
    prepare_folder(folder)
    if not (folder / OWNER_FILE).exists():
        owner = {"command": command} | {key: digest(value) for key, value in settings.items()}
        write_text(folder / OWNER_FILE, json.dumps(owner))


def check_format(path: Path, found: int, newest: int) -> None:
    """Refuse the file at `path` if the format `found` in it is newer than the `newest` known here."""
    if found > newest:
        raise StoreError(
            f"{path}: written by a newer tfcloud (format {found}; this one reads up to {newest}). "
            "Upgrade tfcloud"
        )


def read_document[Document: BaseModel](path: Path, kind: type[Document], newest: int) -> Document:
    """Read the manifest or card at `path` as a `kind`, whose formats are known up to `newest`."""
    try:
        content = json.loads(path.read_bytes())
        check_format(path, content["format_version"], newest)
        return kind.model_validate(content)
    except (ValueError, KeyError, TypeError, ValidationError) as error:
        raise StoreError(f"{path}: damaged ({str(error).splitlines()[0]})") from error
