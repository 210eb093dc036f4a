"""Keeping only the labels inside a box of longitude and latitude."""

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError, Unusable
from tfcloud.labels.base import Labels
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

CELL = 8


def inside_bbox(scene: Scene, bbox: tuple[float, float, float, float]) -> np.ndarray:
    """Which cells lie in the box. West may exceed east, across the date line."""
    rows, columns = (np.minimum(np.arange(0, n, CELL) + CELL // 2, n - 1) for n in scene.grid.box.shape)
    if scene.swath_like:
        lon, lat = (values[np.ix_(rows, columns)] for values in scene.swath.lonlat)
    elif scene.grid.crs and scene.grid.transform:
        lon, lat = scene.grid.lonlat(*np.meshgrid(rows, columns, indexing="ij"))
    else:
        raise InputError("is not georeferenced, so --bbox can't be applied")
    west, south, east, north = bbox
    return (lat >= south) & (lat <= north) & ((lon - west) % 360 <= ((east - west) % 360 or 360))


def outside_the_box() -> Unusable:
    return Unusable("has no labelled pixel inside --bbox", "scenes outside the box")


class LabelsInBox(Labels):
    def __init__(self, labels: Labels, scene: Scene, bbox: tuple[float, float, float, float]) -> None:
        super().__init__(labels.grid, labels.recipe, labels.path)
        self.labels, self.inside = labels, inside_bbox(scene, bbox)
        if not self.inside.any():
            raise outside_the_box()

    def native(self, box: Box) -> np.ndarray:
        inside = self.inside[np.ix_(*(np.r_[span] // CELL for span in box.slices))]
        return np.where(inside, self.labels.native(box), np.uint8(NO_DATA))
