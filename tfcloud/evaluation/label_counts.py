"""Pixels counted by label and prediction, and the confusion matrices that follow from such a table.

The table has a row for each of the 256 labels, so partial labels keep rows of their own.
"""

from functools import cache

import numpy as np

from tfcloud.classes import NO_DATA, PARTIAL, Roles
from tfcloud.evaluation.metrics import confusion
from tfcloud.labels.infrared_phase import PHASE_CLASSES


def count_by_label(labels: np.ndarray, predictions: np.ndarray, classes: int) -> np.ndarray:
    """The table of some `labels`, and of `predictions` among so many `classes`. No data counts nowhere."""
    table = np.zeros((256, classes), np.int64)
    table[:classes] = confusion(labels, predictions, classes)
    if (partial := (labels >= PARTIAL) & (labels != NO_DATA)).any():
        cells = labels[partial].astype(np.uint16) << 8 | predictions[partial]
        table += np.bincount(cells, minlength=256 * 256).reshape(256, 256)[:, :classes]
    return table


def labels_in(table: np.ndarray) -> list[int]:
    """Every class of a `table`, and then the partial labels that occur in it."""
    return sorted({*range(table.shape[1]), *np.flatnonzero(table.any(axis=1)).tolist()})


@cache
def resolutions(roles: Roles) -> np.ndarray:
    """For each label (rows) and prediction, the class that the label counts as among these `roles`.

    A partial label counts as the prediction, if it allows that; otherwise as its first class.
    """
    found = np.full((256, 256), NO_DATA, np.uint8)
    for label in range(256):
        if allowed := list(roles.possible(label)):
            found[label] = allowed[0]
            found[label, allowed] = allowed
    return found


def class_matrix(table: np.ndarray, roles: Roles) -> np.ndarray:
    """The confusion matrix of all the classes of `roles`, with the `table`'s partial labels resolved."""
    classes = len(roles.names)
    matrix, (labels, predictions) = np.zeros((classes, classes), np.int64), np.nonzero(table)
    np.add.at(matrix, (resolutions(roles)[labels, predictions], predictions), table[labels, predictions])
    return matrix


def cloud_matrix(table: np.ndarray, roles: Roles) -> np.ndarray:
    """The confusion matrix of cloud against the rest, for the `table`'s labels that lie on one side."""
    sides = np.array([roles.labels_within(side) for side in (roles.not_cloud, roles.cloud)], np.int64)
    return sides @ table @ sides[:, : len(roles.names)].T


def phase_numbers(roles: Roles) -> list[int]:
    """The numbers of the cloud classes `water` and `ice`; none unless the `roles` have both."""
    numbers = {roles.names[number]: number for number in roles.cloud}
    return [numbers[name] for name in PHASE_CLASSES] if numbers.keys() >= set(PHASE_CLASSES) else []


def phase_matrix(table: np.ndarray, roles: Roles) -> np.ndarray:
    """The confusion matrix of water and ice, where both label and prediction are one of them."""
    return table[np.ix_(phase_numbers(roles), phase_numbers(roles))]
