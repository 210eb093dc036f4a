"""What the files of an output folder said when they were last read, so that a rerun need not open them."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from tfcloud.outputs.provenance import ENDINGS, MASK, MASK_ENDINGS, SWATH_MASK, Provenance, read_provenance
from tfcloud.outputs.tables import COVER
from tfcloud.runtime.files import write_text

INDEX = ".tfcloud-index.json"
_RELEASED_ID = re.compile(r"\b([0-9a-f]{16})-([0-9a-f]{8})\b")


class Entry(BaseModel):
    """One file."""

    stamp: tuple[int, int, int]  # size, and the times of its last write and its last change of any kind
    provenance: Provenance | None  # None for a file of the user's own
    damaged: bool = False


class _Content(BaseModel):
    files: dict[str, Entry] = {}
    # For each input that is done, by its id and fingerprint: its scenes' names, and their own ids.
    finished: dict[str, dict[str, str]] = {}
    # Up to release 0.2.0, a mask's checksum was only in the table. These are its fingerprints and checksums.
    released: set[tuple[str, str]] = set()


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class FolderIndex:
    """Only a cache: without it, the files are read again. Use it while holding the `folder`'s lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, Entry] = {}
        self.finished: dict[str, dict[str, str]] = {}
        self._released: set[tuple[str, str]] = set()
        self._stored = _Content()

    def refresh(self) -> None:
        """Take in what other calls have saved, and read every file that is new or has changed."""
        with suppress(FileNotFoundError, ValueError):
            self._stored = _Content.model_validate_json((self.folder / INDEX).read_bytes())
        with suppress(FileNotFoundError):
            # Found by pattern, since a spreadsheet may have saved the table with any separator and encoding.
            table = (self.folder / COVER).read_text("latin-1").replace("\0", "")
            self._released.update(_RELEASED_ID.findall(table))
        self._released |= self._stored.released
        self.finished = self._stored.finished | self.finished
        present = sorted(name for name in os.listdir(self.folder) if name.endswith(ENDINGS))
        self.files = {name: entry for name in present if (entry := self.get(name))}

    def save(self) -> None:
        """Write it, if there is anything new."""
        finished = {
            key: scenes
            for key, scenes in self.finished.items()
            if all(name + MASK in self.files or name + SWATH_MASK in self.files for name in scenes)
        }
        content = _Content(files=self.files, finished=finished, released=self._released)
        if content != self._stored:
            write_text(self.folder / INDEX, content.model_dump_json(exclude_defaults=True))

    def get(self, name: str) -> Entry | None:
        """The entry of the file with this `name` as it is now; None if there is no such file."""
        try:
            stamp = _stamp(self.folder / name)
        except FileNotFoundError:
            return None
        known = [entry for entry in (self.files.get(name), self._stored.files.get(name)) if entry]
        current = next((entry for entry in known if entry.stamp == stamp), None)
        self.files[name] = current or self._read(self.folder / name, stamp, known[0] if known else None)
        return self.files[name]

    def put(self, name: str, provenance: Provenance) -> None:
        """Note the `provenance` of the file with this `name`, which has just been written."""
        self.files[name] = Entry(stamp=_stamp(self.folder / name), provenance=provenance)

    def _read(self, path: Path, stamp: tuple[int, int, int], before: Entry | None) -> Entry:
        known, is_mask = before.provenance if before else None, path.name.endswith(MASK_ENDINGS)
        try:
            found = read_provenance(path, known if is_mask else None)
        except OSError, ValueError:
            return Entry(stamp=stamp, provenance=known, damaged=True)
        if found and is_mask and found.is_of_old_release:
            found = found.model_copy(update={"edited": not self._is_as_released(path, found.fingerprint)})
        # Only masks have a checksum. Another file is taken to be damaged if it has shrunk.
        shrunk = before is not None and found == known and stamp[0] < before.stamp[0]
        return Entry(stamp=stamp, provenance=found, damaged=shrunk and not is_mask)

    def _is_as_released(self, path: Path, fingerprint: str) -> bool:
        """Of a swath's two masks, the table had only the GeoTIFF's checksum."""
        geotiff = path.with_suffix(".tif")
        with (geotiff if geotiff.exists() else path).open("rb") as file:
            return (fingerprint, hashlib.file_digest(file, "sha256").hexdigest()[:8]) in self._released
