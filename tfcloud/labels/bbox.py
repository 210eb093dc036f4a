"""Keeping only the labels inside a box of longitude and latitude."""

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, Unusable
from tfcloud.labels.base import Labels
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

CELL = 8  # pixels each way that are inside or outside together
OUTSIDE_THE_BOX = "scenes outside the box"


def _cells_inside(scene: Scene, bbox: tuple[float, float, float, float]) -> np.ndarray:
    """West may exceed east, across the date line."""
    rows, columns = (np.minimum(np.arange(0, n, CELL) + CELL // 2, n - 1) for n in scene.grid.box.shape)
    if scene.swath_like:
        lon, lat = (values[np.ix_(rows, columns)] for values in scene.swath.lonlat)
    elif scene.grid.crs and scene.grid.transform:
        lon, lat = scene.grid.lonlat(*np.meshgrid(rows, columns, indexing="ij"))
    else:
        raise InputError("is not georeferenced, so --bbox can't be applied")
    west, south, east, north = bbox
    width = (east - west) % 360 or 360
    return (lat >= south) & (lat <= north) & ((lon - west) % 360 <= width)


class _LabelsInBox(Labels):
    def __init__(self, labels: Labels, inside: np.ndarray) -> None:
        super().__init__(labels.grid, labels.recipe, labels.path)
        self.labels, self.inside = labels, inside

    def native(self, box: Box) -> np.ndarray:
        rows, columns = np.arange(box.top, box.bottom) // CELL, np.arange(box.left, box.right) // CELL
        return np.where(self.inside[np.ix_(rows, columns)], self.labels.native(box), np.uint8(NO_DATA))


def within_bbox(labels: Labels, scene: Scene) -> Labels:
    """The `labels` of a `scene`, with none outside their recipe's `tiling.bbox` if it has one.

    Raises:
        Unusable: The scene lies outside the box.
    """
    if (bbox := labels.recipe.tiling.bbox) is None:
        return labels
    inside = _cells_inside(scene, bbox)
    if not inside.any():
        raise Unusable("has no labelled pixel inside --bbox", OUTSIDE_THE_BOX)
    return _LabelsInBox(labels, inside)
