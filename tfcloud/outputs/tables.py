"""CSV in which users' text stays text."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tfcloud.errors import StoreError
from tfcloud.runtime.files import write_text

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue()


def plain(cell: str) -> str:
    return cell.removeprefix("'")


COVER = "cloud_cover.csv"


class Row(NamedTuple):
    scene: str
    cloud_percent: float
    shadow_percent: float
    no_data_percent: float
    model: str
    input: str
    input_id: str
    mask_id: str  # its fingerprint and checksum, which tell if someone has edited it
    check: str  # matches while the input, the options and the files are all as they were


class CoverTable:
    def __init__(self, folder: Path) -> None:
        self.path, self._superseded = folder / COVER, False
        self.rows = self._read()

    def _read(self) -> dict[str, Row]:
        """The last row of each scene. A line that a kill cut short is dropped."""
        if not self.path.exists():
            return {}
        try:
            with self.path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
                header, *lines = [*csv.reader(file)] or [list(Row._fields)]
            if tuple(header) != Row._fields:
                raise ValueError
            whole = [list(map(plain, line)) for line in lines if len(line) == len(header)]
            rows = {line[0]: Row._make([line[0], *map(float, line[1:4]), *line[4:]]) for line in whole}
        except (ValueError, csv.Error) as error:
            raise StoreError(
                f"{self.path}: not as tfcloud wrote it; move it, or choose another folder"
            ) from error
        self._superseded |= len(rows) < len(lines)
        return rows

    def append(self, rows: Sequence[Row]) -> None:
        if not self.path.exists() or not self.path.stat().st_size:
            write_text(self.path, csv_text([Row._fields]))
        with self.path.open("ab+") as file:
            file.seek(-1, os.SEEK_END)
            start = b"" if file.read() == b"\n" else b"\r\n"
            file.write(start + csv_text(rows).encode(errors="backslashreplace"))
        self._superseded |= any(row.scene in self.rows for row in rows)
        self.rows |= {row.scene: row for row in rows}

    def tidy(self) -> None:
        """Leave one row for each scene."""
        if self._superseded:
            write_text(self.path, csv_text([Row._fields, *self._read().values()]))
