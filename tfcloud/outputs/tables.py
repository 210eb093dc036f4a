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


def _has_other_columns(table: bytes) -> bool:
    header = table.replace(b"\0", b"").decode(errors="ignore").strip().partition("\n")[0]
    cells = {cell.strip("\ufeff\"' ").lower() for cell in re.split(r"[,;|\t\r]", header)}
    return any(not cell.endswith("_percent") for cell in cells - {"", *_COLUMNS, *_RELEASED_COLUMNS})


def write_cover_table(folder: Path, masks: Mapping[str, Provenance]) -> None:
    """Bring `cloud_cover.csv` up to date. One to which the user has added a column is renamed, not lost.

    Args:
        folder: The output folder.
        masks: All its masks, by name.
    """
    rows = [_cover_row(name, mask) for name, mask in sorted(masks.items())]
    columns = list(dict.fromkeys([*_COLUMNS, *(column for row in rows for column in row)]))
    text, path = csv_text([columns, *(map(row.get, columns) for row in rows)]), folder / COVER
    before = path.read_bytes() if path.exists() else b""
    if before == text.encode() or not (before or rows):
        return
    try:
        if _has_other_columns(before):
            theirs = path.replace(path.with_stem(f"{path.stem}-yours-{digest(before)[:6]}"))
            log.warning("%s had columns of your own; that copy is now %s", COVER, theirs.name)
        write_text(path, text)
    except PermissionError:
        log.warning("%s is not up to date: close it in other programs, and run this again", path)
