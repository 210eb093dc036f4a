"""Reading each band once, for both the network and the composite."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

KEPT_BYTES = 512 << 20  # a row of a Landsat scene's tiles; what does not fit is read again


class SharedReading:
    """Stands for a `scene` before a `Masker`, and keeps the tiles that it reads on the `grid`."""

    def __init__(self, scene: Scene, grid: Grid) -> None:
        self._scene, self._grid = scene, grid
        self._tiles: dict[Box, np.ndarray] = {}
        self._layers: dict[str, int] = {}  # where each of the scene's bands is in a tile

    def __getattr__(self, name: str) -> Any:
        return getattr(self._scene, name)

    @property
    def has_tiles(self) -> bool:
        return bool(self._tiles)

    def sample(self, bands: Sequence[str], box: Box, grid: Grid) -> tuple[np.ndarray, set[Box]]:
        """As `Scene.sample`. Any thread may call it."""
        values, holes = self._scene.sample(bands, box, grid)
        if (
            grid.step == self._grid.step
            and sum(tile.nbytes for tile in self._tiles.copy().values()) < KEPT_BYTES
        ):
            self._layers = {self._scene.source_of(band, bands) or "": at for at, band in enumerate(bands)}
            self._tiles[box] = values
        return values, holes

    def layers(self, bands: Sequence[str], box: Box) -> list[np.ndarray]:
        """The pixels of the `bands` in a `box` of the grid: from the kept tiles, or else the scene."""
        parts = [(own, tile) for own, tile in self._tiles.copy().items() if not own.overlap(box).is_empty]
        covered = np.zeros(box.shape, bool)
        for own, _ in parts:
            covered[own.overlap(box).within(box).slices] = True
        found = {}
        for band in filter(self._layers.__contains__, bands if covered.all() else ()):
            found[band] = layer = np.empty(box.shape, np.float32)
            for own, tile in parts:
                common = own.overlap(box)
                layer[common.within(box).slices] = tile[self._layers[band], *common.within(own).slices]
        if rest := [band for band in bands if band not in found]:
            found.update(zip(rest, self._scene.read(rest, box, self._grid), strict=True))
        return [found[band] for band in bands]

    def forget_above(self, row: int) -> None:
        """Free the pixels above a `row` of the grid."""
        for box in [box for box in self._tiles.copy() if box.top < row]:
            tile = self._tiles.pop(box)
            if box.bottom > row:
                self._tiles[box._replace(top=row)] = tile[:, row - box.top :].copy()
