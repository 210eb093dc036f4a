"""From the counts of each scene to what `metrics.json` holds."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.classes import PARTIAL, Roles
from tfcloud.evaluation import metrics
from tfcloud.evaluation.conditions import CONDITIONS
from tfcloud.evaluation.counting import BINARY, Counts, split_of
from tfcloud.evaluation.label_counts import (
    class_matrix,
    cloud_matrix,
    labels_in,
    phase_matrix,
    phase_numbers,
)
from tfcloud.labels.base import label_name, label_shares
from tfcloud.labels.infrared_phase import ICE, PHASE_CLASSES, UNDECIDED, WATER
from tfcloud.models.card import Card

ALL = "all"
SPREAD = ("pixel_accuracy", "mean_pixel_accuracy", "mean_iou", "cloud_accuracy", "edge_accuracy", "auc")
ROC_POINTS = 300


def _total(scenes: Sequence[Counts], key: str) -> np.ndarray:
    return np.sum([getattr(scene, key) for scene in scenes], axis=0)


def _class_scores(scenes: Sequence[Counts], roles: Roles) -> np.ndarray:
    """A class is scored only on the scenes whose labels tell it from every other class.

    Where labels say "clear or shadow", any shadow that is predicted there would count as found.
    """
    found = metrics.class_scores(class_matrix(_total(scenes, "by_label"), roles))
    undecided = [
        {
            n
            for label in np.flatnonzero(scene.label_counts).tolist()
            if label >= PARTIAL
            for n in roles.possible(label)
        }
        for scene in scenes
    ]
    for number in set().union(*undecided):
        telling = [scene for scene, classes in zip(scenes, undecided, strict=True) if number not in classes]
        found[:, number] = math.nan
        if any(scene.label_counts[number] for scene in telling):
            matrix = class_matrix(_total(telling, "by_label"), roles)
            found[:, number] = metrics.class_scores(matrix)[:, number]
    return found


def _pooled(scenes: Sequence[Counts], roles: Roles) -> dict[str, Any]:
    table = _total(scenes, "by_label")
    found = metrics.scores(class_matrix(table, roles), roles.names, _class_scores(scenes, roles))
    if table[PARTIAL:].any():  # these labels follow the prediction, so chance agreement is not defined
        found["kappa"] = math.nan
    if phase_numbers(roles):
        found["phase_accuracy"] = metrics.accuracy(phase_matrix(table, roles))
    return {
        **found,
        "cloud_accuracy": metrics.accuracy(_total(scenes, "cloud")),
        "edge_accuracy": metrics.accuracy(_total(scenes, "edges")),
        "auc": metrics.roc(_total(scenes, "histogram"))[-1],
        "unscored_pixels": sum(scene.unscored for scene in scenes),
        "label_shares": label_shares(_total(scenes, "label_counts"), roles),
    }


def _spread(values: Sequence[float]) -> dict[str, float]:
    """The standard deviation divides by n, as in the published tables. One scene has none."""
    defined = [value for value in values if not math.isnan(value)]
    mean = float(np.mean(defined)) if defined else math.nan
    return {"mean": mean, "std": float(np.std(defined)) if len(defined) > 1 else math.nan}


def _by_group(rows: Sequence[dict[str, Any]], keys: Sequence[str]) -> dict[str, Any]:
    groups = {
        name: [row for row in rows if row["group"] == name]
        for name in sorted({r["group"] for r in rows} - {""})
    }
    return {
        name: {"scenes": len(members), **{key: _spread([row[key] for row in members]) for key in keys}}
        for name, members in (groups | {ALL: rows}).items()
    }


def _roc(scenes: Sequence[Counts]) -> dict[str, Any]:
    false_rate, true_rate, thresholds, area = metrics.roc(_total(scenes, "histogram"))
    # Points are spaced evenly along the curve, not evenly in threshold.
    stretch = np.ceil((false_rate + true_rate) * ROC_POINTS / 2)
    points = np.flatnonzero(np.diff(stretch, append=np.inf))
    matrix = _total(scenes, "cloud")
    return {
        "auc": area,
        "thresholds": thresholds[points].tolist(),
        "false_positive_rate": false_rate[points].round(5).tolist(),
        "true_positive_rate": true_rate[points].round(5).tolist(),
        "at_threshold": [float(row[1] / row.sum()) if row.any() else math.nan for row in matrix],
    }


def _baseline(title: str, scenes: Sequence[Counts]) -> dict[str, Any]:
    having = [scene for scene in scenes if title in scene.baselines]
    own, model = np.sum([scene.baselines[title] for scene in having], axis=0)
    rows = [
        {"name": s.name, "group": s.group, "pixel_accuracy": metrics.accuracy(s.baselines[title][0])}
        for s in having
    ]
    return {
        "overall": metrics.scores(own, BINARY.names),
        "model_on_same_pixels": metrics.scores(model, BINARY.names),
        "groups": _by_group(rows, ["pixel_accuracy"]),
        "scenes": rows,
    }


def _by_label(table: np.ndarray, roles: Roles) -> dict[str, Any]:
    """Confusion matrices in which a partial label has a row of its own."""
    rows = {label_name(label, roles): table[label] for label in labels_in(table)}
    return {
        "pixels": {name: row.tolist() for name, row in rows.items()},
        "normalised": {name: (row / (row.sum() or math.nan)).tolist() for name, row in rows.items()},
    }


def _infrared_test(by_answer: np.ndarray) -> dict[str, Any] | None:
    """The test finds no cloud and leaves some undecided, so it meets the model only where it answers."""
    if not by_answer.any():
        return None
    decided = by_answer[[WATER, ICE]]
    return {
        "decided_share": float(decided.sum() / by_answer.sum()),
        "overall": metrics.scores(decided.sum(axis=2).T, PHASE_CLASSES),
        "model_on_same_pixels": metrics.scores(decided.sum(axis=0), PHASE_CLASSES),
        "model_where_undecided": metrics.scores(by_answer[UNDECIDED], PHASE_CLASSES),
    }


def _phase(scenes: Sequence[Counts], roles: Roles) -> dict[str, Any] | None:
    if not phase_numbers(roles):
        return None
    found = metrics.scores(phase_matrix(_total(scenes, "by_label"), roles), PHASE_CLASSES)
    return found | {"infrared_test": _infrared_test(_total(scenes, "infrared_test"))}


def _condition(table: np.ndarray, roles: Roles) -> dict[str, Any]:
    return {
        "pixels": int(table.sum()),
        "pixel_accuracy": metrics.accuracy(class_matrix(table, roles)),
        "cloud": metrics.scores(cloud_matrix(table, roles), BINARY.names),
        "phase": metrics.scores(phase_matrix(table, roles), PHASE_CLASSES) if phase_numbers(roles) else None,
    }


def _conditions(scenes: Sequence[Counts], roles: Roles) -> dict[str, Any]:
    """The scores under each condition that any scored pixel has, by its kind and name."""
    found: dict[str, Any] = {}
    for kind, names in CONDITIONS.items():
        for name in names:
            table = np.asarray(sum(scene.conditions.get(f"{kind}/{name}", 0) for scene in scenes))
            if table.any():
                found.setdefault(kind, {})[name] = _condition(table, roles)
    return found


def scene_scores(roles: Roles) -> tuple[str, ...]:
    """The scores that tables give for each scene and group, where these `roles` are scored."""
    return (*SPREAD, "kappa", *(["phase_accuracy"] if phase_numbers(roles) else []))


def summarise(scenes: Sequence[Counts], card: Card, roles: Roles) -> dict[str, Any]:
    """The scores of all scenes together, of each group and of each scene.

    Args:
        scenes: Each scene's counts.
        card: The model's, which lists the scenes that it was trained on.
        roles: The classes that were scored.
    """
    used = [split_of(card, s.identity, s.names, s.is_product) in ("train", "validation") for s in scenes]
    rows = [
        {"name": s.name, "group": s.group, "used_in_training": was_used, **_pooled([s], roles)}
        for s, was_used in zip(scenes, used, strict=True)
    ]
    groups = _by_group(rows, scene_scores(roles))
    titles = sorted({title for scene in scenes for title in scene.baselines})
    return {
        "classes": list(roles.names),
        "overall": _pooled(scenes, roles),
        "cloud": metrics.scores(_total(scenes, "cloud"), BINARY.names),
        "phase": _phase(scenes, roles),
        "confusion": _by_label(_total(scenes, "by_label"), roles),
        "conditions": _conditions(scenes, roles),
        "groups": groups,
        "scenes": rows,
        "baselines": {title: _baseline(title, scenes) for title in titles},
        "roc": {name: _roc([scene for scene in scenes if name in (ALL, scene.group)]) for name in groups},
    }


def without_nan(value: Any) -> Any:
    """The `value` with None for each NaN in it, which JSON lacks."""
    if isinstance(value, dict):
        return {key: without_nan(item) for key, item in value.items()}
    if isinstance(value, list):
        return [without_nan(item) for item in value]
    return None if isinstance(value, float) and math.isnan(value) else value
