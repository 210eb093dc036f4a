"""An evaluation's three files: report.html, metrics.json and scenes.csv."""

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
from tfcloud.evaluation.metrics import CLASS_SCORES
from tfcloud.evaluation.summary import SPREAD
from tfcloud.labels.base import label_name
from tfcloud.models.card import Card
from tfcloud.outputs.pictures import ERROR_COLOURS, palette
from tfcloud.outputs.tables import csv_text
from tfcloud.runtime.files import write_text

REPORT, METRICS, TABLE = "report.html", "metrics.json", "scenes.csv"
OUTPUTS = (REPORT, METRICS, TABLE)
WORST = 6
TITLES = {
    "pixel_accuracy": "Pixel accuracy",
    "mean_pixel_accuracy": "Mean pixel (balanced) accuracy",
    "mean_iou": "Mean IoU",
    "cloud_accuracy": "Cloud against the rest",
    "edge_accuracy": "Near cloud edges",
    "auc": "AUC",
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
    return f"data:image/{'png' if content[1:4] == b'PNG' else 'jpeg'};base64,{b64encode(content).decode()}"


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


def _table(metrics: dict[str, Any]) -> str:
    plain = ("name", "group", "used_in_training", "pixels", *SPREAD)
    by_class = [(key, name) for key in CLASS_SCORES for name in metrics["classes"]]
    rows = [
        [*(s[key] for key in plain), *(s[key][name] for key, name in by_class)] for s in metrics["scenes"]
    ]
    return csv_text([[*plain, *map("_".join, by_class)], *rows])


def write_report(
    folder: Path, metrics: dict[str, Any], card: Card, roles: Roles, scenes: Sequence[Counts]
) -> None:
    """Write the three files.

    Args:
        folder: Where they go.
        metrics: What `metrics.json` is to hold.
        card: The model's, for its training history.
        roles: The classes that were scored.
        scenes: The counts, in the order of the metrics' scenes.
    """
    from tfcloud.evaluation import plots  # matplotlib is slow to import

    panels, colours = [scene.panel for scene in scenes], palette(roles).tolist()
    met = np.flatnonzero(sum(scene.label_counts for scene in scenes)).tolist()
    labels = sorted({*range(len(roles.names)), *met})
    worst = sorted(zip(metrics["scenes"], panels, strict=True), key=lambda pair: pair[0]["pixel_accuracy"])
    write_text(folder / TABLE, _table(metrics))
    write_page(
        folder,
        "evaluation.html",
        m=metrics,
        titles=TITLES,
        columns=SPREAD,
        boxes=plots.box_plot(metrics["scenes"], list(metrics["groups"])),
        roc=plots.roc_plot(metrics["roc"], metrics["threshold"]),
        training=plots.training_plot(card.history),
        worst=worst[:WORST],
        legend=[
            *((label_name(label, roles), colours[label]) for label in labels),
            *ERROR_COLOURS.items(),
        ],
    )
    write_text(folder / METRICS, json.dumps(metrics, indent=1, allow_nan=False))
