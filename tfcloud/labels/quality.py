"""Landsat's QA band, as weak labels or as a baseline. Its bits differ in each generation."""

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.errors import InputError
from tfcloud.labels.base import Labels
from tfcloud.readers.landsat import LandsatScene
from tfcloud.recipes.schema import Recipe
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

HIGH = 3


class QualityLabels(Labels):
    """The QA band of a Landsat `scene`, in the classes of the `recipe`."""

    def __init__(self, scene: Scene, recipe: Recipe) -> None:
        raster = scene.quality() if isinstance(scene, LandsatScene) else None
        if raster is None or not isinstance(scene, LandsatScene) or not scene.grid.matches(raster.grid):
            raise InputError("has no Landsat QA band (BQA or QA_PIXEL) on its grid")
        super().__init__(scene.grid, recipe, raster.path)
        self.raster, self.collection = raster, scene.mtl.collection
        self.title = "Landsat QA (CFMask)" if self.collection else "Landsat QA (pre-collection ACCA)"
        roles = recipe.roles
        self.cloud = roles.label(roles.cloud)
        self.clear = roles.label(roles.clear or roles.not_cloud)
        self.shadow = roles.label(roles.shadow) if roles.shadow else self.clear
        self.table = self._classes(np.arange(65536))

    def _classes(self, bits: np.ndarray) -> np.ndarray:
        if self.collection >= 2:
            cloud, shadow = bits >> 3 & 1, bits >> 4 & 1
        elif self.collection == 1:
            cloud, shadow = bits >> 4 & 1, (bits >> 7 & 3) == HIGH
        else:
            cloud, shadow = (bits >> 14 & 3) == HIGH, np.zeros_like(bits)
        conditions = [((bits & 1) == 1) | (bits == 0), cloud == 1, shadow == 1]
        return np.select(conditions, [NO_DATA, self.cloud, self.shadow], self.clear).astype(np.uint8)

    def native(self, box: Box) -> np.ndarray:
        stored = self.raster.read([1], box)[0]
        if stored.dtype != np.uint16:  # saved again by a GIS
            known = (abs(stored.astype(np.float64)) < 65536) & (stored != self.raster.dataset.nodata)
            stored = np.where(known, stored, 1).astype(np.int32).astype(np.uint16)
        return self.table[stored]
