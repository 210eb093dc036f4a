"""An experiment's table, beside the published one."""

import csv
import json
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from tfcloud.evaluation.report import spread, write_page
from tfcloud.evaluation.summary import ALL
from tfcloud.outputs.tables import csv_text
from tfcloud.recipes.loading import SHIPPED
from tfcloud.runtime.files import write_text

RESULTS, TABLE = "results.json", "results.csv"
VALIDATION = "validation"
POOLED = ("pixel_accuracy", "mean_pixel_accuracy", "mean_iou")
Cell = dict[str, float | None]  # a mean and a standard deviation
Cells = dict[str, Cell]  # by group


@dataclass
class RunScores:
    """One line of the table: a run or baseline, tested at one pixel size.

    A run that is repeated has a line for each `seed`, and one that sums them up. In that one, `measured`
    holds the mean and standard deviation over the `seeds`, and `overall_std` the latter for `overall`.
    """

    run: str
    metres: float | None
    measured: Cells
    overall: dict[str, Any] | None = None
    report: str | None = None
    published: Cells = field(default_factory=dict)
    seed: int | None = None
    seeds: list[int] = field(default_factory=list)
    overall_std: dict[str, float | None] = field(default_factory=dict)

    @property
    def title(self) -> str:
        parts = [self.run]
        if self.metres:
            parts.append(f"tested at {self.metres:g} m")
        if self.seed is not None:
            parts.append(f"seed {self.seed}")
        if self.seeds:
            parts.append(f"over {len(self.seeds)} seeds")
        return ", ".join(parts)


def _over_seeds(values: Iterable[float | None]) -> Cell:
    """The seeds are a small sample, so this standard deviation divides by n - 1."""
    defined = [value for value in values if value is not None]
    return {
        "mean": statistics.fmean(defined) if defined else None,
        "std": statistics.stdev(defined) if len(defined) > 1 else None,
    }


def _summed_up(repeats: Sequence[RunScores]) -> RunScores:
    first, overalls = repeats[0], [row.overall for row in repeats if row.overall]
    pooled = {key: _over_seeds(overall[key] for overall in overalls) for key in POOLED}
    iou = {name: _over_seeds(one["iou"][name] for one in overalls)["mean"] for name in overalls[0]["iou"]}
    return RunScores(
        first.run,
        first.metres,
        {
            group: _over_seeds(row.measured.get(group, {}).get("mean") for row in repeats)
            for group in first.measured
        },
        overall={key: cell["mean"] for key, cell in pooled.items()} | {"iou": iou},
        overall_std={key: cell["std"] for key, cell in pooled.items()},
        seeds=[row.seed for row in repeats if row.seed is not None],
    )


def _seed_summaries(rows: Iterable[RunScores]) -> list[RunScores]:
    """A line for each run that was repeated, at each pixel size."""
    repeats = defaultdict(list)
    for row in rows:
        if row.seed is not None:
            repeats[row.run, row.metres].append(row)
    return [_summed_up(same) for same in repeats.values() if len(same) > 1]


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
    table, rows = published_table(published), _seed_summaries(rows) + rows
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
            numbers = [side.get(key) for side in figures for key in ("mean", "std")]
            cells.append([row.run, row.metres, group, *numbers, ALL if row.seeds else row.seed])
    header = ["run", "test_metres", "group", "mean", "std", "published_mean", "published_std", "seed"]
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
    lines = [f"{'':{width}}  {'over scenes':15} {'pooled':15} {'published' if has_published else ''}"]
    for row in rows:
        pooled = ""
        if row.overall:
            pooled = spread(
                {"mean": row.overall["pixel_accuracy"], "std": row.overall_std.get("pixel_accuracy")}
            )
        measured, printed = (spread(side.get(ALL)) for side in (row.measured, row.published))
        lines.append(f"{row.title:{width}}  {measured:15} {pooled:15} {printed}")
    return "\n".join(line.rstrip() for line in lines)
