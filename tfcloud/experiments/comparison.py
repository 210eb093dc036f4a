"""An experiment's table, beside the published one."""

import csv
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from tfcloud.evaluation.report import score, spread, write_page
from tfcloud.evaluation.summary import ALL
from tfcloud.outputs.tables import csv_text
from tfcloud.recipes.loading import SHIPPED
from tfcloud.runtime.files import write_text

RESULTS, TABLE = "results.json", "results.csv"
VALIDATION = "validation"
Cells = dict[str, dict[str, float | None]]  # mean and standard deviation, by group


@dataclass
class RunScores:
    """One line of the table: a run or baseline, tested at one pixel size."""

    run: str
    metres: float | None
    measured: Cells
    overall: dict[str, Any] | None = None
    report: str | None = None
    published: Cells = field(default_factory=dict)

    @property
    def title(self) -> str:
        return f"{self.run}, tested at {self.metres:g} m" if self.metres else self.run


def published_table(name: str | None) -> dict[tuple[str, float | None], Cells]:
    """The published table of this `name`, by run and the pixel size of its test."""
    table: dict[tuple[str, float | None], Cells] = defaultdict(dict)
    with (SHIPPED / "experiments" / "published.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["table"] == name:
                cell = {key: float(row[key]) if row[key] else None for key in ("mean", "std")}
                table[row["run"], float(row["metres"]) if name == "resolution" else None][row["group"]] = cell
    return table


def write_comparison(
    folder: Path, title: str, rows: list[RunScores], published: str | None, departures: Sequence[str]
) -> str:
    """Write the page, JSON and CSV, and return the table's gist as text.

    Args:
        folder: Where they go.
        title: The experiment's.
        rows: What was measured.
        published: The name of the published table to set beside it.
        departures: How the experiment differs from the study.
    """
    table = published_table(published)
    for row in rows:
        row.published = table.get((row.run, row.metres), {})
    rows = rows + [
        RunScores(run, metres, {}, published=cells)
        for (run, metres), cells in table.items()
        if run == "Fmask"
    ]
    present = {group for row in rows for group in (*row.measured, *row.published)}
    groups = sorted(present, key=lambda group: (group == VALIDATION, group == ALL, group))
    cells = []
    for row, group in product(rows, groups):
        if group in row.measured or group in row.published:
            figures = [side.get(group, {}) for side in (row.measured, row.published)]
            cells.append(
                [row.run, row.metres, group, *(f.get(key) for f in figures for key in ("mean", "std"))]
            )
    header = ["run", "test_metres", "group", "mean", "std", "published_mean", "published_std"]
    write_text(folder / TABLE, csv_text([header, *cells]))
    write_text(
        folder / RESULTS, json.dumps({"rows": list(map(asdict, rows)), "departures": departures}, indent=1)
    )
    values = {
        "title": title,
        "rows": rows,
        "groups": sorted(groups, key=lambda group: group != ALL),  # in sight even if the table scrolls
        "has_published": bool(table),
        "departures": departures,
    }
    write_page(folder, "experiment.html", **values)
    return _gist(rows, bool(table))


def _gist(rows: Sequence[RunScores], has_published: bool) -> str:
    width = max(len(row.title) for row in rows)
    lines = [f"{'':{width}}  {'over scenes':15} {'pooled':7} {'published' if has_published else ''}"]
    for row in rows:
        pooled = score(row.overall["pixel_accuracy"]) if row.overall else ""
        measured, printed = (spread(side.get(ALL)) for side in (row.measured, row.published))
        lines.append(f"{row.title:{width}}  {measured:15} {pooled:7} {printed}")
    return "\n".join(line.rstrip() for line in lines)
