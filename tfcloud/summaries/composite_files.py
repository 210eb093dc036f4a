"""A composite's COG and its quick-look, written block by block."""

import math
from pathlib import Path

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.outputs.geotiff import CogWriter
from tfcloud.outputs.pictures import picture
from tfcloud.summaries.destination import signature
from tfcloud.summaries.plan import Plan
from tfcloud.summaries.survey import CLEAR_COUNT
from tfcloud.tiling import Box

QUICKLOOK_SIDE = 900
NEVER_CLEAR = "#d53c1e"


class CompositeWriter(CogWriter):
    """Takes the blocks of the composite at `path`, in any order, and counts and sketches them as they pass.

    Args:
        path: The COG.
        plan: Its grid and bands.
        threads: For compression.
    """

    def __init__(self, path: Path, plan: Plan, threads: int) -> None:
        units = [*("K" if band in THERMAL else "reflectance" for band in plan.bands), "count"]
        super().__init__(path, plan.grid, [*plan.bands, CLEAR_COUNT], None, threads, units)
        self._bands, self._skip = plan.bands, math.ceil(max(plan.grid.box.shape) / QUICKLOOK_SIDE)
        shape = [math.ceil(side / self._skip) for side in plan.grid.box.shape]
        self._sketch = np.empty((len(plan.bands) + 1, *shape), np.float32)
        self.seen = self.clear = 0  # pixels

    def write_block(self, box: Box, layers: np.ndarray, seen: int) -> None:
        """Add the `layers` of a `box`, of whose pixels so many were `seen`."""
        self.write_at(box.top, box.left, layers)
        self.seen, self.clear = self.seen + seen, self.clear + int(np.count_nonzero(layers[-1]))
        skip = self._skip
        small = Box(*(math.ceil(edge / skip) for edge in box))
        self._sketch[:, *small.slices] = layers[:, -box.top % skip :: skip, -box.left % skip :: skip]

    def draw(self, path: Path, title: str) -> None:
        """Draw the composite beside its number of clear looks, as a PNG at `path` with this `title`."""
        from matplotlib import colormaps
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator

        count = self._sketch[-1]
        height = np.clip(6 * len(count) / count.shape[1], 1.5, 9)
        figure = Figure((13, height + 0.5), dpi=150, layout="compressed")
        image, looks = figure.subplots(1, 2)
        image.imshow(picture(self._sketch[:-1], self._bands), interpolation="nearest")
        most = int(max(count.max(), 1))
        colours = colormaps["viridis"].resampled(most).with_extremes(under=NEVER_CLEAR)
        drawn = looks.imshow(count, colours, vmin=0.5, vmax=most + 0.5, interpolation="nearest")
        figure.colorbar(drawn, extend="min", ticks=MaxNLocator(integer=True, min_n_ticks=1))
        for plot, text in ((image, title), (looks, "clear looks (red: none)")):
            plot.set_axis_off()
            plot.set_title(text)
        figure.savefig(path, format="png", metadata={"Software": signature("composite")})
