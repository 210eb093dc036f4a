"""The counts of `aggregate` as CF netCDF, written block by block."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import h5netcdf
import numpy as np

from tfcloud import limits
from tfcloud.errors import RecipeError
from tfcloud.outputs.geotiff import check_room
from tfcloud.summaries import totals
from tfcloud.summaries.destination import signature
from tfcloud.summaries.fractions import PREFIXES, fractions
from tfcloud.summaries.periods import EPOCH, UNDATED, Period
from tfcloud.tiling import Box

CHUNK = 2 * totals.BLOCK
_AXES = ("time", "lat", "lon")


def check_size(rows: int, columns: int) -> None:
    """Refuse a grid of so many `rows` and `columns` if it is beyond the limit."""
    if rows * columns > limits.MAP_PIXELS:
        raise RecipeError(
            f"the grid would have {columns:,} x {rows:,} cells, and the limit is {limits.MAP_PIXELS:,}; "
            "choose a coarser --grid or a smaller --bbox"
        )


class Climatology:
    """The totals of the masks and of any reference, on one grid and one list of periods.

    Args:
        sides: The masks' totals, then the reference's.
        whole_box: Whether the grid is all of the cells, and not only the part that has pixels.
        together: The one period, if everything was added to `UNDATED`.
    """

    def __init__(self, sides: Sequence[totals.Totals], whole_box: bool, together: Period | None) -> None:
        self.sides, self.cells, self._together = sides, sides[0].cells, together
        self.periods = [together] if together else sorted({one for side in sides for one in side.blocks})
        self.fractions = fractions([side.roles for side in sides])
        self.rows, self.columns = np.arange(self.cells.height)[::-1], np.arange(self.cells.width)
        if not whole_box:
            rows = np.any([side.rows for side in sides], axis=0)
            columns = np.any([side.columns for side in sides], axis=0)
            self.rows, self.columns = totals.extent(rows, columns, self.cells)
        self.box = Box(0, 0, len(self.rows), len(self.columns))
        check_size(*self.box.shape)
        self.lat, self.lon = self.cells.latitudes(self.rows), self.cells.longitudes(self.columns)

    def chunks(self, period: Period, side: int = CHUNK) -> Iterator[tuple[Box, list[np.ndarray]]]:
        """Each square of this `side` that has pixels in a `period`, with each side's counts in it."""
        for box in self.box.pieces(side, side):
            rows, columns = self.rows[box.slices[0]], self.columns[box.slices[1]]
            counts = [own.read(UNDATED if self._together else period, rows, columns) for own in self.sides]
            if any(own.any() for own in counts):
                yield box, counts

    def _write_axes(self, file: Any) -> None:
        days = np.array([[(day - EPOCH).days for day in period[:2]] for period in self.periods], np.float64)
        time = {"units": f"days since {EPOCH}", "calendar": "proleptic_gregorian"}
        time["comment"] = "the masks have no dates" if UNDATED in self.periods else "each period's first day"
        file.dimensions = {"time": len(days), "lat": len(self.lat), "lon": len(self.lon), "bnds": 2}
        for name, standard, axis, values, bounds, own in (
            ("time", "time", "T", days[:, 0], days, time),
            ("lat", "latitude", "Y", self.lat.mean(axis=1).round(10), self.lat, {"units": "degrees_north"}),
            ("lon", "longitude", "X", self.lon.mean(axis=1).round(10), self.lon, {"units": "degrees_east"}),
        ):
            variable = file.create_variable(name, (name,), data=values)
            variable.attrs.update(own, standard_name=standard, long_name=standard, axis=axis)
            variable.attrs["bounds"] = f"{name}_bnds"
            file.create_variable(f"{name}_bnds", (name, "bnds"), data=bounds)

    def _create_variables(self, file: Any) -> None:
        chunks = (1, *(min(CHUNK, side) for side in self.box.shape))
        packed = {"chunks": chunks, "compression": "gzip", "compression_opts": 1, "shuffle": True}
        for prefix in PREFIXES[: len(self.sides)]:
            variable = file.create_variable(f"{prefix}count", _AXES, np.int64, **packed)
            variable.attrs.update(long_name=f"{prefix.replace('_', ' ')}pixels with a class", units="1")
        for fraction in self.fractions:
            variable = file.create_variable(fraction.name, _AXES, np.float64, fillvalue=math.nan, **packed)
            counts = " ".join(f"{PREFIXES[side]}count" for side, _ in fraction.terms)
            variable.attrs.update(long_name=fraction.title, units="1", ancillary_variables=counts)
            if fraction.name == "cloud_fraction":
                variable.attrs["standard_name"] = "cloud_area_fraction"

    def write(self, path: Path, attributes: Mapping[str, str]) -> None:
        """Write the file at `path`, with these further global `attributes`."""
        # HDF5 does not survive a full disk. The variables take at most this much, and compress well.
        cells = sum(len(blocks) for side in self.sides for blocks in side.blocks.values()) * totals.BLOCK**2
        cells = min(cells, math.prod(self.box.shape) * len(self.periods))
        check_room(path, 8 * cells * (len(self.fractions) + len(self.sides)) + (1 << 20))
        with h5netcdf.File(path, "w") as file:
            history = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {signature('aggregate')}"
            file.attrs.update(history=history, Conventions="CF-1.9", title="Cloud fractions", **attributes)
            self._write_axes(file)
            self._create_variables(file)
            for step, period in enumerate(self.periods):
                for box, counts in self.chunks(period):
                    for prefix, own in zip(PREFIXES, counts, strict=False):
                        file[f"{prefix}count"][step, *box.slices] = own.sum(axis=0)
                    for fraction in self.fractions:
                        file[fraction.name][step, *box.slices] = fraction.of(counts)
