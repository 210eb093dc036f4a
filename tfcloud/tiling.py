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

    def within(self, outer: Box) -> Box:
        """The same pixels, counted from the corner of `outer`."""
        return Box(
            self.top - outer.top, self.left - outer.left, self.bottom - outer.top, self.right - outer.left
        )

    def placed_in(self, outer: Box) -> Box:
        """The reverse of `within`: these pixels of `outer`, counted as `outer` itself is."""
        return self.within(Box(-outer.top, -outer.left, 0, 0))

    @property
    def is_empty(self) -> bool:
        return min(self.shape) <= 0

    def grown(self, by: int) -> Box:
        """With `by` more pixels on every side."""
        return Box(self.top - by, self.left - by, self.bottom + by, self.right + by)

    def overlap(self, other: Box) -> Box:
        """What it shares with the `other`. If that is nothing, a side is zero or less."""
        top, left = max(self.top, other.top), max(self.left, other.left)
        return Box(top, left, min(self.bottom, other.bottom), min(self.right, other.right))

    def pieces(self, rows: int, columns: int) -> Iterator[Box]:
        """Cut into boxes of at most `rows` by `columns`, row by row."""
        for top in range(self.top, self.bottom, rows):
            for left in range(self.left, self.right, columns):
                yield Box(top, left, min(top + rows, self.bottom), min(left + columns, self.right))


class Span(NamedTuple):
    """Along one axis: what a tile reads, and the part of its prediction that is kept."""

    start: int
    stop: int
    keep_start: int
    keep_stop: int


def round_down(number: int, step: int) -> int:
    """The nearest multiple of `step` at or below `number`."""
    return number // step * step


def round_up(number: int, step: int) -> int:
    """The nearest multiple of `step` at or above `number`."""
    return round_down(number + step - 1, step)


def spans(length: int, size: int, margin: int, align: int = 1) -> list[Span]:
    """Tiles of `size` whose kept parts cover `length` exactly once.

    A tile drops `margin` on each side where it has a neighbour. The last one is moved back to end at
    the edge, to a multiple of `align`, so only a scene smaller than a tile needs much padding.
    """
    if length <= size:
        return [Span(0, length, 0, length)]
    starts = [*range(0, length - size, round_down(size - 2 * margin, align)), round_up(length - size, align)]
    cuts = [0, *(start + size - margin for start in starts[:-1]), length]
    return [Span(start, min(start + size, length), cuts[i], cuts[i + 1]) for i, start in enumerate(starts)]


def widened(start: int, stop: int, length: int, align: int, step: int) -> tuple[int, int]:
    """A stretch of `length` that holds as much of `start` to `stop` as lies in it.

    It starts on a multiple of `align`, and is a multiple of `step` long unless it runs to the end.
    """
    start = round_down(max(start, 0), align)
    size = round_up(min(stop, length) - start, step)
    start = max(0, min(start, round_up(length - size, align)))
    return start, min(start + size, length)


def tile_boxes(area: Box, size: int, overlap: int) -> list[Box]:
    """Training tiles of `size` that cover `area` and stay inside it. Neighbours share `overlap` pixels."""
    rows, columns = (spans(length, size, overlap // 2) for length in area.shape)
    return [
        Box(area.top + row.start, area.left + column.start, area.top + row.stop, area.left + column.stop)
        for row in rows
        for column in columns
    ]
