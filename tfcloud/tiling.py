"""Boxes of pixels, and how tiles cover a scene."""

from collections.abc import Iterator
from typing import NamedTuple


class Box(NamedTuple):
    """Rows `top` to `bottom` and columns `left` to `right`, the ends excluded."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def within(self, outer: "Box") -> "Box":
        """The same pixels, counted from the corner of `outer`."""
        return Box(
            self.top - outer.top, self.left - outer.left, self.bottom - outer.top, self.right - outer.left
        )

    def grown(self, by: int) -> "Box":
        return Box(self.top - by, self.left - by, self.bottom + by, self.right + by)

    def overlap(self, other: "Box") -> "Box":
        """What both hold. If that is nothing, a side is zero or less."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def pieces(self, rows: int, columns: int) -> Iterator["Box"]:
        """Cut into boxes no larger than given, row by row."""
        for top in range(self.top, self.bottom, rows):
            for left in range(self.left, self.right, columns):
                yield Box(top, left, min(top + rows, self.bottom), min(left + columns, self.right))


class Span(NamedTuple):
    """Along one axis: what a tile reads, and the part of its prediction that is kept."""

    start: int
    stop: int
    keep_start: int
    keep_stop: int


def spans(length: int, size: int, margin: int, align: int = 1) -> list[Span]:
    """Tiles of `size` whose kept parts cover `length` exactly once.

    A tile drops `margin` on each side where it has a neighbour. The last one is moved back to end at
    the edge, to a multiple of `align`, so only a scene smaller than a tile needs much padding.
    """
    if length <= size:
        return [Span(0, length, 0, length)]
    starts = [
        *range(0, length - size, (size - 2 * margin) // align * align),
        -((size - length) // align) * align,
    ]
    cuts = [0, *(start + size - margin for start in starts[:-1]), length]
    return [Span(start, min(start + size, length), cuts[i], cuts[i + 1]) for i, start in enumerate(starts)]


def widened(start: int, stop: int, length: int, align: int, step: int) -> tuple[int, int]:
    """A stretch of `length` that holds as much of `start` to `stop` as lies in it.

    It starts on a multiple of `align`, and is a multiple of `step` long unless it runs to the end.
    """
    start = max(start, 0) // align * align
    size = -((start - min(stop, length)) // step) * step
    start = max(0, min(start, -((size - length) // align) * align))
    return start, min(start + size, length)


def tile_boxes(area: Box, size: int, overlap: int) -> list[Box]:
    """Training tiles that cover `area` and stay inside it."""
    rows, columns = (spans(length, size, overlap // 2) for length in area.shape)
    return [
        Box(area.top + row.start, area.left + column.start, area.top + row.stop, area.left + column.stop)
        for row in rows
        for column in columns
    ]
