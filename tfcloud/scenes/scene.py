"""The one `Scene` that every sensor's reader provides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from tfcloud.bands import STAND_INS
from tfcloud.errors import InputError
from tfcloud.scenes.grid import Grid, Pair, average, covering
from tfcloud.scenes.swath import Swath
from tfcloud.tiling import Box

SOURCE_SIDE = 2560  # the most source pixels, each way, held at once while averaging
EDGE_CELL = 256  # source pixels each way that are read again, where data meets no data
EDGE_HALO = 32  # an overview hides a sliver of no data, so it is sought this far around what does show


class Plane(NamedTuple):
    """Calibrated pixels of some bands, at whatever resolution they were read."""

    bands: Sequence[str]
    values: np.ndarray  # float32, bands first, NaN for no data
    box: Box  # in its own pixels
    ratio: Pair  # its own pixels to one pixel of the grid that was asked for
    exact: Callable[[Box], Plane] | None = None  # if these came from an overview: any part at full size
    shift: Pair = (0, 0)  # how far up and left its pixels lie from their places in `box`


def _edges(plane: Plane, piece: Box, grid: Grid) -> Iterator[Box]:
    """The cells of `piece` in or beside which a band has both data and none."""
    if not np.isnan(plane.values.min()):
        return
    missing = np.isnan(plane.values)
    for cell in piece.pieces(*(math.ceil(EDGE_CELL / step) for step in grid.step)):
        under = covering(cell, plane.ratio, (plane.box.bottom, plane.box.right))
        around = missing[:, *under.grown(EDGE_HALO).overlap(plane.box).within(plane.box).slices]
        if (around.any(axis=(1, 2)) != around.all(axis=(1, 2))).any():
            yield cell


class Scene(ABC):
    """Named bands in physical units: sun-corrected reflectance, or kelvin. NaN is no data."""

    name: str
    sensor: str
    grid: Grid
    bands: Sequence[str]
    details: dict[str, Any]  # what was read from the metadata and applied, for `inspect` and provenance
    loose: bool = False  # it is no agency's product, so its name does not tell its observation
    calibrated: bool = True  # False for a copy that was stretched for display
    date: str | None = None  # of the observation, as 2020-07-01
    group: str = ""  # a data set's own grouping of its scenes, such as a biome
    stratum: str = ""  # what the splits of a group should each get a share of, such as a class of cloud cover
    day: str | None = None  # set where test scenes are set aside by whole days
    night: bool = False
    swath_like: bool = False

    @property
    def swath(self) -> Swath:
        """Where each pixel lies, if the scene has no map grid."""
        raise NotImplementedError("only a scene that is `swath_like` has one")

    @property
    def observation(self) -> str:
        """The same for two copies of one product; empty where that can't be known."""
        return "" if self.loose else f"{self.name} {self.grid}"

    @abstractmethod
    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        """The pixels of `bands` under `box` of `grid`. Called from several threads at once."""

    def close(self) -> None:  # noqa: B027
        """Release files and memory."""

    def lacking_hint(self, bands: Sequence[str]) -> str:
        """Why the scene lacks `bands`, or where they would be, as words to add to a message."""
        return ""

    def dark(self) -> np.ndarray | None:
        """Where it is night, if that varies within the scene."""
        return None

    def angle(self, name: str) -> np.ndarray | None:
        """Each pixel's angle in degrees, for a `name` in `swath.ANGLES`; None if the scene lacks it."""
        return None

    def row_times(self) -> np.ndarray | None:
        """When each row was observed, as `datetime64` in UTC; None if that is not known."""
        return None

    def fault_of(self, band: str) -> str:
        """Why its `band` counts as lacking, being dead or in other units; empty if it is sound."""
        return ""

    def source_of(self, band: str, asked: Sequence[str]) -> str | None:
        """The scene's band that serves as `band`, for a model or recipe that takes the bands `asked`.

        A near neighbour stands in for a band that the scene lacks, unless it is asked for itself.
        """
        stand_in = STAND_INS.get(band, "")
        choices = [band] if stand_in in asked else [band, stand_in]
        return next((name for name in choices if name in self.bands and not self.fault_of(name)), None)

    def require(self, bands: Sequence[str], optional: Sequence[str]) -> None:
        """Raise `InputError` unless the scene has one of `bands`, and all that are not `optional`."""
        lacking = [band for band in bands if not self.source_of(band, bands)]
        needed = lacking if len(lacking) == len(bands) else [band for band in lacking if band not in optional]
        if faults := [fault for band in needed if band in self.bands and (fault := self.fault_of(band))]:
            raise InputError(faults[0])
        if needed:
            raise InputError(
                f"lacks the needed band{'s' * (len(needed) > 1)} {', '.join(needed)}"
                f"{self.lacking_hint(needed)}; it has {', '.join(self.bands)}"
            )

    def sample(self, bands: Sequence[str], box: Box, grid: Grid) -> tuple[np.ndarray, set[Box]]:
        """`read`, and the parts of `box` where averaging may have hidden source pixels without data."""
        sources = [self.source_of(band, bands) for band in bands]
        present = list(dict.fromkeys(filter(None, sources)))
        values, holes = np.empty((len(bands), *box.shape), np.float32), set()
        values[[source is None for source in sources]] = np.nan

        def place(plane: Plane, part: Box) -> None:
            true_box = Box._make(edge - shift for edge, shift in zip(plane.box, plane.shift * 2, strict=True))
            layers = average(plane.values, true_box, part, plane.ratio)
            for position, source in enumerate(sources):
                if source in plane.bands:
                    values[position, *part.within(box).slices] = layers[plane.bands.index(source)]

        for piece in box.pieces(*(math.ceil(SOURCE_SIDE / step) for step in grid.step)):
            for plane in self.planes(present, piece, grid):
                place(plane, piece)
                if not plane.exact and grid.step == (1, 1):
                    continue
                for cell in _edges(plane, piece, grid):
                    holes.add(cell)
                    if plane.exact:  # an overview smears fill into its neighbours
                        place(plane.exact(cell), cell)
        return values, holes

    def read(self, bands: Sequence[str], box: Box | None = None, grid: Grid | None = None) -> np.ndarray:
        """The pixels of `bands`: float32, bands first. A band that the scene lacks is all NaN.

        Args:
            bands: Common names.
            box: The part of `grid` to read; by default all.
            grid: The scene's own, which is the default, or one from `scene.grid.at`.
        """
        grid = grid or self.grid
        return self.sample(bands, box or grid.box, grid)[0]

    def crop(self, window: Box) -> Scene:
        """The part of this scene in `window` of its grid. It is valid until this scene is closed."""
        return _Crop(self, window)


class _Crop(Scene):
    """Reads through the whole scene, so that units and no data are decided as for the whole."""

    def __init__(self, whole: Scene, window: Box) -> None:
        self._whole, self._window = whole, window.overlap(whole.grid.box)
        if self._window.is_empty:
            raise InputError("the window lies outside the scene")
        for name in Scene.__annotations__:
            setattr(self, name, getattr(whole, name))
        self.grid = whole.grid.crop(self._window)

    @property
    def swath(self) -> Swath:
        return self._whole.swath.crop(self._window)

    @property
    def observation(self) -> str:
        return self._whole.observation and f"{self._whole.observation} {tuple(self._window)}"

    def lacking_hint(self, bands: Sequence[str]) -> str:
        return self._whole.lacking_hint(bands)

    def fault_of(self, band: str) -> str:
        return self._whole.fault_of(band)

    def dark(self) -> np.ndarray | None:
        dark = self._whole.dark()
        return None if dark is None else dark[self._window.slices]

    def angle(self, name: str) -> np.ndarray | None:
        angle = self._whole.angle(name)
        return None if angle is None else angle[self._window.slices]

    def row_times(self) -> np.ndarray | None:
        times = self._whole.row_times()
        return None if times is None else times[self._window.slices[0]]

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        # In pixels of `grid`, the window's corner may lie at a fraction.
        corner = self._window.top / grid.step[0], self._window.left / grid.step[1]

        def in_whole(part: Box) -> Box:
            return Box._make(edge + start for edge, start in zip(part, corner * 2, strict=True))

        def in_crop(plane: Plane) -> Plane:
            (rows, down), (columns, along) = (divmod(corner[i] * plane.ratio[i], 1) for i in (0, 1))
            exact = plane.exact
            return plane._replace(
                box=plane.box.within(Box(int(rows), int(columns), 0, 0)),
                shift=(plane.shift[0] + down, plane.shift[1] + along),
                exact=(lambda part: in_crop(exact(in_whole(part)))) if exact else None,
            )

        return map(in_crop, self._whole.planes(bands, in_whole(box), grid))


def usable(values: np.ndarray, needed: Sequence[int]) -> np.ndarray:
    """Where a pixel of `values` has every band whose index is `needed`; or any band, if none is needed."""
    if not needed:
        return ~np.isnan(values).all(axis=0)
    missing = np.isnan(values[needed[0]])
    for index in needed[1:]:
        missing |= np.isnan(values[index])
    return ~missing
