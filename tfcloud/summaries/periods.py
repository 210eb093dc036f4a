"""The days, months, seasons and years by which masks are counted."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

MONTHS = {"month": 1, "season": 3, "year": 12}
KINDS = ("day", *MONTHS)
SEASONS = {12: "DJF", 3: "MAM", 6: "JJA", 9: "SON"}  # by their first month
EPOCH = date(1970, 1, 1)


class Period(NamedTuple):
    """From the day `start` up to the day `end`, which is excluded."""

    start: date
    end: date
    label: str


UNDATED = Period(EPOCH, EPOCH, "undated")


def period_of(day: str, by: str) -> Period:
    """The period of the kind `by` that holds a `day`. December is in one season with the next January."""
    start = date.fromisoformat(day)
    if by == "day":
        return Period(start, start + timedelta(days=1), day)
    month = 12 * start.year + start.month - 1
    first = month - (month + (by == "season")) % MONTHS[by]
    start, end = (date(number // 12, number % 12 + 1, 1) for number in (first, first + MONTHS[by]))
    if by == "season":
        years = f"{start.year}-{end.year}" if start.year < end.year else start.year
        return Period(start, end, f"{SEASONS[start.month]} {years}")
    return Period(start, end, f"{start:%Y-%m}" if by == "month" else str(start.year))


def spanning(days: Iterable[str]) -> Period:
    """The one period from the first of the `days` to the last. Empty text is a day that is not known."""
    known = sorted(filter(None, days))
    if not known:
        return UNDATED
    label = known[0] if known[0] == known[-1] else f"{known[0]} to {known[-1]}"
    return Period(date.fromisoformat(known[0]), period_of(known[-1], "day").end, label)
