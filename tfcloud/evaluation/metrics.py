"""Scores from counts, so that scenes of any size can be streamed and pooled.

A score that is undefined, such as the IoU of a class that neither side has, is NaN and stays out of means.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

ROC_BINS = 4096


def confusion(labels: np.ndarray, predictions: np.ndarray, classes: int) -> np.ndarray:
    """Rows are labels and columns predictions. A pixel that is 255 in either counts nowhere."""
    side = classes + 1
    kind = np.uint8 if side <= 16 else np.uint16
    pairs = np.minimum(labels, classes).astype(kind) * kind(side) + np.minimum(predictions, classes).astype(
        kind
    )
    if side <= 4:  # far faster than bincount, which first widens every pixel to eight bytes
        return np.array(
            [[np.count_nonzero(pairs == i * side + j) for j in range(classes)] for i in range(classes)]
        )
    return np.bincount(pairs.ravel(), minlength=side * side).reshape(side, side)[:classes, :classes]


def cloud_against_rest(matrix: np.ndarray, cloudy: Sequence[bool]) -> np.ndarray:
    onto = np.column_stack([np.logical_not(cloudy), cloudy]).astype(np.int64)
    return onto.T @ matrix @ onto


def ratio(numerator: Any, denominator: Any) -> Any:
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.true_divide(numerator, denominator)


def mean_of_defined(values: Any) -> float:
    return float(ratio(np.nansum(values), np.count_nonzero(~np.isnan(values))))


def scores(matrix: np.ndarray, classes: Sequence[str]) -> dict[str, Any]:
    right, labelled, predicted = np.diag(matrix), matrix.sum(axis=1), matrix.sum(axis=0)
    by_class = {
        "iou": ratio(right, labelled + predicted - right),
        "precision": ratio(right, predicted),
        "recall": ratio(right, labelled),
        "f1": ratio(2 * right, labelled + predicted),
    }
    return {
        "pixels": int(matrix.sum()),
        "pixel_accuracy": float(ratio(right.sum(), matrix.sum())),
        # Both are the mean recall; the two literatures each have their name for it.
        "mean_pixel_accuracy": mean_of_defined(by_class["recall"]),
        "balanced_accuracy": mean_of_defined(by_class["recall"]),
        "mean_iou": mean_of_defined(by_class["iou"]),
        **{key: dict(zip(classes, values.tolist(), strict=True)) for key, values in by_class.items()},
        "confusion_matrix": matrix.tolist(),
    }


def histogram(probability: np.ndarray, cloud: np.ndarray, counted: np.ndarray) -> np.ndarray:
    """How many clear pixels (row 0) and cloud pixels (row 1) have each probability of cloud."""
    bins = np.minimum((probability * np.float32(ROC_BINS)).astype(np.uint16), ROC_BINS - 1)
    bins += cloud * np.uint16(ROC_BINS)
    return np.bincount(bins[counted], minlength=2 * ROC_BINS).reshape(2, ROC_BINS)


def roc(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """False and true positive rates as the threshold falls from 1 to 0, and the area under them."""
    running = np.pad(np.cumsum(counts[:, ::-1], axis=1), ((0, 0), (1, 0)))
    false_rate, true_rate = ratio(running, running[:, -1:])
    return false_rate, true_rate, float(np.trapezoid(true_rate, false_rate))
