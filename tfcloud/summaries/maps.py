"""A map of each fraction, with a panel for each period."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.image import PcolorImage
from matplotlib.ticker import MaxNLocator

from tfcloud.summaries.climatology import CHUNK, Climatology
from tfcloud.summaries.fractions import Fraction
from tfcloud.summaries.periods import UNDATED, Period

MOST_PANELS = 12  # more periods are drawn together
MOST_CELLS = 1500  # across a figure; finer cells are drawn together
POLAR = 45  # data beyond this latitude that goes over half way round is drawn from above the pole
DPI, NO_PIXELS = 300, "0.85"
# In inches: the figure's width, a map's greatest height, and the room around a map and below them all.
WIDTH, TALLEST, LEFT, RIGHT, ABOVE, BELOW, BAR = 7.0, 4.6, 0.62, 0.48, 0.3, 0.3, 0.62


def _degrees(value: float, letters: str) -> str:
    value = round((value + 180) % 360 - 180, 6)
    return f"{abs(value):.10g}°{'' if value in (0, -180) else letters[int(value > 0)]}"


def _ticks(low: float, high: float, most: int) -> list[float]:
    steps = [1, 1.5, 3, 6, 10] if high - low > 12 * most else [1, 2, 5, 10]
    return [tick for tick in MaxNLocator(most, steps=steps).tick_values(low, high) if low <= tick <= high]


class Maps:
    """Draws the fractions of a `climatology`."""

    def __init__(self, climatology: Climatology) -> None:
        self.climatology, periods = climatology, climatology.periods
        groups = [[period] for period in periods] if len(periods) <= MOST_PANELS else [periods]
        self.across = len(groups) if len(groups) < 3 else 2 if len(groups) == 4 else 3
        self.step = math.ceil(max(climatology.box.shape) * self.across / MOST_CELLS)
        self.panels = [(self._label(group), self._counts(group)) for group in groups]
        self.lat, self.lon = (
            np.append(edges[:: self.step, 0], edges[-1, 1]) for edges in (climatology.lat, climatology.lon)
        )
        around = np.ptp(self.lon) > 180
        self.pole = int(around and self.lat[0] >= POLAR) - int(around and self.lat[-1] <= -POLAR)

    @staticmethod
    def _label(periods: Sequence[Period]) -> str:
        if len(periods) > 1:
            return f"{periods[0].label} to {periods[-1].label}"
        return "" if periods[0] == UNDATED else periods[0].label

    def _counts(self, periods: Sequence[Period]) -> list[np.ndarray]:
        """Each side's, summed over the `periods` and over squares of `step` cells."""
        climatology, step = self.climatology, self.step
        shape = [math.ceil(side / step) for side in climatology.box.shape]
        sums = [np.zeros((len(side.roles.names), *shape), np.int64) for side in climatology.sides]
        for period in periods:
            for box, counts in climatology.chunks(period, math.ceil(CHUNK / step) * step):
                for total, own in zip(sums, counts, strict=True):
                    for axis in (1, 2):
                        own = np.add.reduceat(own, range(0, own.shape[axis], step), axis)
                    total[:, box.top // step :, box.left // step :][:, : own.shape[1], : own.shape[2]] += own
        return sums

    def _flat(self, plot: Any, colours: np.ndarray, inches: Sequence[float]) -> None:
        extent = *self.lon[[0, -1]], *self.lat[[0, -1]]
        plot.add_image(PcolorImage(plot, self.lon, self.lat, colours, extent=extent))
        plot.axis(extent)
        for axis, edges, letters, room in (
            (plot.xaxis, self.lon, "WE", inches[0] / 0.7),
            (plot.yaxis, self.lat, "SN", inches[1] / 0.45),
        ):
            ticks = _ticks(edges[0], edges[-1], max(2, min(7, int(room))))
            axis.set_ticks(ticks, [_degrees(tick, letters) for tick in ticks])

    def _polar(self, plot: Any, colours: np.ndarray) -> None:
        """An azimuthal equidistant map. Wide cells are cut up, so that their edges curve."""
        parts = math.ceil(np.diff(self.lon).max())
        lon = np.interp(np.arange(colours.shape[1] * parts + 1) / parts, range(len(self.lon)), self.lon)
        distance = 90 - self.pole * self.lat
        plot.grid(False)
        plot.pcolormesh(np.radians(lon), distance, colours.repeat(parts, 1) / 255)
        plot.set_theta_zero_location("S" if self.pole > 0 else "N")
        plot.set_theta_direction(self.pole)
        meridians = range(30, 360, 60)
        plot.set_thetagrids(meridians, [_degrees(meridian, "WE") for meridian in meridians])
        parallels = [tick for tick in _ticks(0, distance.max(), 4) if 0 < tick < distance.max()]
        plot.set_rgrids(parallels, [_degrees(self.pole * (90 - tick), "SN") for tick in parallels], angle=0)
        for label in plot.get_yticklabels():
            label.set_bbox({"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 1})
        plot.set(xlim=(0, 2 * math.pi), ylim=(0, distance.max()))

    def _map_inches(self) -> tuple[float, float]:
        """A map's width and height. A kilometre is as long both ways at its middle latitude."""
        narrowing = max(math.cos(math.radians((self.lat[0] + self.lat[-1]) / 2)), 0.1)
        aspect = 1 if self.pole else np.clip(np.ptp(self.lat) / np.ptp(self.lon) / narrowing, 0.15, 4)
        width = min(WIDTH / self.across - LEFT - RIGHT, TALLEST / aspect)
        return width, width * aspect

    def _figure(self, fraction: Fraction) -> Figure:
        layers = [fraction.of(counts) for _, counts in self.panels]
        scale = ScalarMappable(Normalize(0, 1), "viridis")
        if fraction.is_difference:
            reach = max(0.05, math.ceil(20 * abs(np.nan_to_num(layers)).max()) / 20)
            scale = ScalarMappable(Normalize(-reach, reach), "RdBu_r")
        wide, high = self._map_inches()
        column, row = LEFT + wide + RIGHT, ABOVE + high + BELOW
        width, height = max(self.across * column, 3.5), math.ceil(len(layers) / self.across) * row + BAR
        margin = (width - self.across * column) / 2
        figure = Figure((width, height), dpi=DPI)  # a fixed layout draws once; an automatic one, three times
        for number, ((label, _), values) in enumerate(zip(self.panels, layers, strict=True)):
            down, along = divmod(number, self.across)
            left, bottom = margin + along * column + LEFT, height - down * row - ABOVE - high
            place = left / width, bottom / height, wide / width, high / height
            plot = figure.add_axes(place, polar=bool(self.pole), facecolor=NO_PIXELS)
            colours = scale.to_rgba(np.ma.masked_invalid(values), bytes=True)
            if self.pole:
                self._polar(plot, colours)
            else:
                self._flat(plot, colours, (wide, high))
            plot.grid(True, color="0.25", linewidth=0.4, alpha=0.5)
            plot.set_axisbelow(False)
            plot.tick_params(labelsize=8)
            plot.set_title(label, fontsize=9)
        bar = figure.colorbar(
            scale, figure.add_axes((0.2, 0.45 / height, 0.6, 0.12 / height)), orientation="horizontal"
        )
        bar.set_label(f"{fraction.title.capitalize()} (grey: no pixels)", fontsize=9)
        bar.ax.tick_params(labelsize=8)
        return figure

    def figures(self) -> Iterator[tuple[str, Figure]]:
        """Each fraction's name and figure."""
        for fraction in self.climatology.fractions:
            yield fraction.name, self._figure(fraction)
