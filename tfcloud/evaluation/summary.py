"""From the counts of each scene to what `metrics.json` holds."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.evaluation import metrics
from tfcloud.evaluation.counting import BINARY, Counts
from tfcloud.models.card import Card

ALL = "all"
SPREAD = ("pixel_accuracy", "mean_pixel_accuracy", "mean_iou", "cloud_accuracy", "edge_accuracy", "auc")
ROC_POINTS = 300


def _accuracy(matrix: np.ndarray) -> float:
    return float(metrics.ratio(np.trace(matrix), matrix.sum()))


def _pooled(scenes: Sequence[Counts], classes: list[str], cloudy: list[bool]) -> dict[str, Any]:
    matrix, edges, histogram = (
        np.sum([getattr(s, key) for s in scenes], axis=0) for key in ("matrix", "edges", "histogram")
    )
    return {
        **metrics.scores(matrix, classes),
        "cloud_accuracy": _accuracy(metrics.cloud_against_rest(matrix, cloudy)),
        "edge_accuracy": _accuracy(edges),
        "auc": metrics.roc(histogram)[2],
        "unscored_pixels": int(sum(scene.unscored for scene in scenes)),
    }


def _spread(values: Sequence[float]) -> dict[str, float]:
    """The standard deviation is the sample's, with n - 1."""
    defined = [value for value in values if not math.isnan(value)]
    mean = float(np.mean(defined)) if defined else math.nan
    return {"mean": mean, "std": float(np.std(defined, ddof=1)) if len(defined) > 1 else math.nan}


def _by_group(rows: Sequence[dict[str, Any]], keys: Sequence[str]) -> dict[str, Any]:
    groups = {
        name: [row for row in rows if row["group"] == name]
        for name in sorted({r["group"] for r in rows} - {""})
    }
    return {
        name: {"scenes": len(members), **{key: _spread([row[key] for row in members]) for key in keys}}
        for name, members in (groups | {ALL: rows}).items()
    }


def _roc(scenes: Sequence[Counts], matrix: np.ndarray) -> dict[str, Any]:
    false_rate, true_rate, area = metrics.roc(np.sum([scene.histogram for scene in scenes], axis=0))
    # Evenly along the curve, not evenly in threshold.
    kept = np.unique(
        [0, *np.searchsorted(false_rate + true_rate, np.linspace(0, 2, ROC_POINTS)[:-1]), metrics.ROC_BINS]
    )
    kept = np.minimum(kept, metrics.ROC_BINS)
    return {
        "auc": area,
        "thresholds": (1 - kept / metrics.ROC_BINS).tolist(),
        "false_positive_rate": false_rate[kept].round(5).tolist(),
        "true_positive_rate": true_rate[kept].round(5).tolist(),
        "at_threshold": metrics.ratio(matrix[:, 1], matrix.sum(axis=1)).tolist(),
    }


def _baseline(title: str, scenes: Sequence[Counts]) -> dict[str, Any]:
    having = [scene for scene in scenes if title in scene.baselines]
    own, model = np.sum([scene.baselines[title] for scene in having], axis=0)
    rows = [
        {"name": s.name, "group": s.group, "pixel_accuracy": _accuracy(s.baselines[title][0])} for s in having
    ]
    return {
        "overall": metrics.scores(own, BINARY),
        "model_on_same_pixels": metrics.scores(model, BINARY),
        "groups": _by_group(rows, ["pixel_accuracy"]),
        "scenes": rows,
    }


def summarise(scenes: Sequence[Counts], card: Card, classes: list[str], cloud: list[str]) -> dict[str, Any]:
    cloudy = [name in cloud for name in classes]
    used = {name for split in ("train", "validation") for name in card.scenes.get(split, [])}
    rows = [
        {
            "name": s.name,
            "group": s.group,
            "used_in_training": s.name in used,
            **_pooled([s], classes, cloudy),
        }
        for s in scenes
    ]

    def binary(members: Sequence[Counts]) -> np.ndarray:
        return metrics.cloud_against_rest(np.sum([scene.matrix for scene in members], axis=0), cloudy)

    groups = _by_group(rows, SPREAD)
    members = {name: [scene for scene in scenes if name in (ALL, scene.group)] for name in groups}
    return {
        "classes": classes,
        "overall": _pooled(scenes, classes, cloudy),
        "cloud": metrics.scores(binary(scenes), BINARY),
        "groups": groups,
        "scenes": rows,
        "baselines": {
            t: _baseline(t, scenes) for t in sorted({t for scene in scenes for t in scene.baselines})
        },
        "roc": {name: _roc(some, binary(some)) for name, some in members.items()},
    }


def without_nan(value: Any) -> Any:
    """JSON has no NaN; an undefined score is null."""
    if isinstance(value, dict):
        return {key: without_nan(item) for key, item in value.items()}
    if isinstance(value, list):
        return [without_nan(item) for item in value]
    return None if isinstance(value, float) and math.isnan(value) else value
