"""Tables for people, as CSV in which users' text stays text. Nothing is read back from them."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from tfcloud.outputs.provenance import Provenance
from tfcloud.runtime.files import digest, write_text
from tfcloud.runtime.progress import log

COVER = "cloud_cover.csv"
HEADER_BYTES = 1 << 16
_COLUMNS = ("scene", "cloud_percent", "shadow_percent", "no_data_percent", "model", "input", "date", "edited")
_RELEASED_COLUMNS = ("input_id", "mask_id", "check")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """The `rows` as CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _cover_row(name: str, mask: Provenance) -> dict[str, object]:
    shares = mask.percent(mask.cloud), mask.percent(mask.shadow), mask.no_data_percent
    cells = name, *shares, mask.model, mask.input, mask.date, "yes" if mask.edited else "no"
    row: dict[str, object] = dict(zip(_COLUMNS, cells, strict=True))
    totals = {"cloud": mask.cloud, "shadow": mask.shadow, "no_data": []}
    for number, class_name in enumerate(mask.classes):
        # Beside `thin`, a class called `cloud` is only part of what `cloud_percent` counts.
        is_part = totals.get(class_name, [number]) != [number]
        row[f"{class_name}{'_class' if is_part else ''}_percent"] = mask.percent([number])
    return row


def _has_other_columns(path: Path, known: Iterable[str]) -> bool:
    with path.open("rb") as file:
        start = file.read(HEADER_BYTES)
    header = start.replace(b"\0", b"").decode(errors="ignore").strip().partition("\n")[0]
    cells = {cell.strip("\ufeff\"' ").lower() for cell in re.split(r"[,;|\t\r]", header)}
    return any(not cell.endswith("_percent") for cell in cells - {"", *known})


def write_table(path: Path, pieces: Iterable[str], known: Iterable[str]) -> None:
    """Replace a table. One to which the user has added a column is renamed, not lost.

    Args:
        path: The file.
        pieces: Its text.
        known: The columns that are tfcloud's own, besides percentages.
    """
    try:
        if path.exists() and _has_other_columns(path, known):
            theirs = path.replace(path.with_stem(f"{path.stem}-yours-{digest(path.read_bytes())[:6]}"))
            log.warning("%s had columns of your own; that copy is now %s", path.name, theirs.name)
        write_text(path, pieces)
    except PermissionError:
        log.warning("%s is not up to date: close it in other programs, and run this again", path)


def write_cover_table(folder: Path, masks: Mapping[str, Provenance]) -> None:
    """Bring `cloud_cover.csv` up to date.

    Args:
        folder: The output folder.
        masks: All its masks, by name.
    """
    rows = [_cover_row(name, mask) for name, mask in sorted(masks.items())]
    columns = list(dict.fromkeys([*_COLUMNS, *(column for row in rows for column in row)]))
    text, path = csv_text([columns, *(map(row.get, columns) for row in rows)]), folder / COVER
    before = path.read_bytes() if path.exists() else b""
    if before != text.encode() and (before or rows):
        write_table(path, [text], [*_COLUMNS, *_RELEASED_COLUMNS])
