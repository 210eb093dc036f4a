"""Counts that can be streamed and pooled, and scikit-learn's scores of them.

Each cell of a confusion matrix or histogram goes to scikit-learn as one sample, weighted by its count.
A score that is undefined, such as the IoU of a class that neither side has, is NaN and stays out of means.
scikit-learn takes a second to import, so it is imported only when a score is asked for.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

ROC_BINS = 4096
CLASS_SCORES = ("iou", "precision", "recall", "f1")


def confusion(labels: np.ndarray, predictions: np.ndarray, classes: int) -> np.ndarray:
    """Count pixels by label (rows) and prediction (columns).

    Args:
        labels: uint8 class numbers. A pixel with any other value counts nowhere.
        predictions: The same, of the same shape.
        classes: How many classes there are.
    """
    side = classes + 1
    kind = np.uint8 if side <= 16 else np.uint16
    rows, columns = (np.minimum(values, classes).astype(kind) for values in (labels, predictions))
    cells = rows * kind(side) + columns
    if side <= 4:  # far faster than bincount, which first widens every pixel to eight bytes
        return np.array(
            [[np.count_nonzero(cells == i * side + j) for j in range(classes)] for i in range(classes)]
        )
    return np.bincount(cells.ravel(), minlength=side * side).reshape(side, side)[:classes, :classes]


def histogram(probability: np.ndarray, cloud: np.ndarray, counted: np.ndarray) -> np.ndarray:
    """How many pixels without cloud (row 0) and with it (row 1) have each probability of cloud.

    Args:
        probability: The model's probability of cloud.
        cloud: Where the labels say cloud.
        counted: The pixels to count.
    """
    bins = np.minimum((probability * np.float32(ROC_BINS)).astype(np.uint16), ROC_BINS - 1)
    bins += cloud * np.uint16(ROC_BINS)
    return np.bincount(bins[counted], minlength=2 * ROC_BINS).reshape(2, ROC_BINS)


def _samples(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, column and count of each cell that has any."""
    rows, columns = np.nonzero(counts)
    return rows, columns, counts[rows, columns].astype(np.float64)


def accuracy(matrix: np.ndarray) -> float:
    """The share of right pixels in a confusion `matrix`."""
    from sklearn.metrics import accuracy_score

    labels, predictions, weights = _samples(matrix)
    return float(accuracy_score(labels, predictions, sample_weight=weights)) if weights.size else math.nan


def kappa(matrix: np.ndarray) -> float:
    """Cohen's kappa of a confusion `matrix`; NaN if labels and predictions are all of one class."""
    from sklearn.metrics import cohen_kappa_score

    labels, predictions, weights = _samples(matrix)
    if len({*labels, *predictions}) < 2:
        return math.nan
    return float(cohen_kappa_score(labels, predictions, sample_weight=weights))


def class_scores(matrix: np.ndarray) -> np.ndarray:
    """A row for each of `CLASS_SCORES` and a column for each class of a confusion `matrix`."""
    from sklearn.metrics import jaccard_score, precision_recall_fscore_support

    labels, predictions, weights = _samples(matrix)
    if not weights.size:
        return np.full((len(CLASS_SCORES), len(matrix)), np.nan)
    options = {"labels": np.arange(len(matrix)), "sample_weight": weights, "average": None}
    precision, recall, f1, _ = precision_recall_fscore_support(
        labels, predictions, zero_division=np.nan, **options
    )
    iou = jaccard_score(labels, predictions, zero_division=0, **options)
    return np.array([np.where(np.isnan(f1), np.nan, iou), precision, recall, f1])


def _mean_of_defined(values: np.ndarray) -> float:
    defined = values[~np.isnan(values)]
    return float(defined.mean()) if defined.size else math.nan


def scores(matrix: np.ndarray, classes: Sequence[str], by_class: np.ndarray | None = None) -> dict[str, Any]:
    """Every score of a confusion matrix, as `metrics.json` has them.

    Args:
        matrix: Pixels by label and prediction.
        classes: The names of its rows.
        by_class: What to report in place of the matrix's own `class_scores`.
    """
    named = dict(zip(CLASS_SCORES, class_scores(matrix) if by_class is None else by_class, strict=True))
    return {
        "pixels": int(matrix.sum()),
        "pixel_accuracy": accuracy(matrix),
        # Both are the mean recall; the two literatures each have their name for it.
        "mean_pixel_accuracy": _mean_of_defined(named["recall"]),
        "balanced_accuracy": _mean_of_defined(named["recall"]),
        "mean_iou": _mean_of_defined(named["iou"]),
        "kappa": kappa(matrix),
        **{key: dict(zip(classes, values.tolist(), strict=True)) for key, values in named.items()},
        "confusion_matrix": matrix.tolist(),
    }


def roc(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """The ROC curve of the `counts` that `histogram` gives.

    Returns:
        False and true positive rates, their falling thresholds, and the area under the curve. The curve is
        empty and the area NaN unless there are labels both of cloud and of the rest.
    """
    from sklearn.metrics import auc, roc_curve

    if not counts.any(axis=1).all():
        return np.zeros(0), np.zeros(0), np.zeros(0), math.nan
    cloud, bins, weights = _samples(counts)
    false_rate, true_rate, thresholds = roc_curve(
        cloud, bins / ROC_BINS, sample_weight=weights, drop_intermediate=False
    )
    return false_rate, true_rate, np.minimum(thresholds, 1), float(auc(false_rate, true_rate))
