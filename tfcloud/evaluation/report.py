"""An evaluation's files: report.html, metrics.json, scenes.csv, and each figure by itself."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tfcloud import __version__
from tfcloud.classes import Roles
from tfcloud.evaluation.counting import Counts
from tfcloud.evaluation.label_counts import labels_in
from tfcloud.evaluation.metrics import CLASS_SCORES
from tfcloud.evaluation.summary import SPREAD, scene_scores
from tfcloud.labels.base import label_name
from tfcloud.models.card import Card
from tfcloud.outputs.pictures import ERROR_COLOURS, palette
from tfcloud.outputs.tables import csv_text
from tfcloud.runtime.files import write_text

REPORT, METRICS, TABLE = "report.html", "metrics.json", "scenes.csv"
FIGURES = {name: f"figures/{name}.svg" for name in ("accuracy", "confusion", "conditions", "roc", "training")}
OUTPUTS = (REPORT, METRICS, TABLE, *FIGURES.values())
WORST = 6
TITLES = {
    "pixel_accuracy": "Pixel accuracy",
    "mean_pixel_accuracy": "Mean pixel (balanced) accuracy",
    "mean_iou": "Mean IoU",
    "cloud_accuracy": "Cloud against the rest",
    "edge_accuracy": "Near cloud edges",
    "auc": "AUC",
    "kappa": "Cohen's kappa",
    "phase_accuracy": "Water against ice",
}


def score(value: float | None) -> str:
    """A score's `value` as text."""
    return "n/a" if value is None else f"{value:.3f}"


def spread(value: dict[str, float | None] | None) -> str:
    """A `value` of mean and standard deviation as text."""
    if not value:
        return ""
    return score(value["mean"]) + ("" if value["std"] is None else f" ± {value['std']:.3f}")


def _inline(content: bytes) -> str:
    return f"data:image/{'svg+xml' if content[:1] == b'<' else 'jpeg'};base64,{b64encode(content).decode()}"


def write_page(folder: Path, template: str, **values: Any) -> None:
    """Write `report.html` in `folder` from a `template` and its `values`.

    The page is self-contained, and every value is escaped, so that a scene's name stays text.
    """
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters |= {"score": score, "spread": spread, "inline": _inline}
    write_text(folder / REPORT, environment.get_template(template).render(version=__version__, **values))


def _table(metrics: dict[str, Any], roles: Roles) -> str:
    plain, last = ("name", "group", "used_in_training", "pixels", *SPREAD), scene_scores(roles)[len(SPREAD) :]
    by_class = [(key, name) for key in CLASS_SCORES for name in metrics["classes"]]
    rows = [
        [*(s[key] for key in plain), *(s[key][name] for key, name in by_class), *(s[key] for key in last)]
        for s in metrics["scenes"]
    ]
    return csv_text([[*plain, *map("_".join, by_class), *last], *rows])


def _write_figures(folder: Path, figures: dict[str, bytes | None]) -> None:
    for name, content in figures.items():
        path = folder / FIGURES[name]
        if content:
            path.parent.mkdir(exist_ok=True)
            write_text(path, content.decode())
        else:
            path.unlink(missing_ok=True)  # that of an earlier run


def write_report(
    folder: Path, metrics: dict[str, Any], card: Card, roles: Roles, scenes: Sequence[Counts]
) -> None:
    """Write the files.

    Args:
        folder: Where they go.
        metrics: What `metrics.json` is to hold.
        card: The model's, for its training history.
        roles: The classes that were scored.
        scenes: The counts, in the order of the metrics' scenes.
    """
    from tfcloud.evaluation import plots  # matplotlib is slow to import

    panels, colours = [scene.panel for scene in scenes], palette(roles).tolist()
    labels = labels_in(np.sum([scene.by_label for scene in scenes], axis=0))
    worst = sorted(zip(metrics["scenes"], panels, strict=True), key=lambda pair: pair[0]["pixel_accuracy"])
    write_text(folder / TABLE, _table(metrics, roles))
    figures = plots.draw_all(metrics, card)
    _write_figures(folder, figures)
    write_page(
        folder,
        "evaluation.html",
        m=metrics,
        titles=TITLES,
        columns=scene_scores(roles),
        figures=figures,
        worst=worst[:WORST],
        legend=[
            *((label_name(label, roles), colours[label]) for label in labels),
            *ERROR_COLOURS.items(),
        ],
    )
    write_text(folder / METRICS, json.dumps(metrics, indent=1, allow_nan=False))
