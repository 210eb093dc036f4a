"""The fractions that `aggregate` writes and draws, and their names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tfcloud.classes import Roles

PREFIXES = ("", "reference_")  # of the masks' variables, and of the reference's


class Fraction(NamedTuple):
    """The share that some classes have of a cell's pixels; or the difference between two such shares."""

    name: str
    title: str
    terms: tuple[tuple[int, tuple[int, ...]], ...]  # the side (0 masks, 1 reference) and its classes

    @property
    def is_difference(self) -> bool:
        return len(self.terms) > 1

    def of(self, counts: Sequence[np.ndarray]) -> np.ndarray:
        """Its values, from each side's `counts` with the classes first. NaN where a side has no pixel."""
        with np.errstate(invalid="ignore"):
            shares = [
                counts[side][list(own)].sum(axis=0) / counts[side].sum(axis=0) for side, own in self.terms
            ]
        return shares[0] - shares[1] if self.is_difference else shares[0]


def _groups(roles: Roles) -> dict[str, tuple[int, ...]]:
    """`cloud` is all cloud. Beside `thin`, a class called `cloud` is only part of that."""
    words = [re.sub(r"\W", "_", name, flags=re.ASCII) for name in roles.names]  # CF allows little else
    groups = {"cloud": roles.cloud}
    for number, word in enumerate(words):
        if not word[:1].isalpha() or words.count(word) > 1:
            word = f"class_{number}"
        groups["cloud_class" if word == "cloud" and roles.cloud != (number,) else word] = (number,)
    return groups


def _comparable(word: str, ours: Roles, theirs: Roles) -> bool:
    """Whether a class means the same on both sides. `clear` does not, if only one side has shadow."""
    if word == "cloud":
        return True
    is_cloud = [_groups(roles)[word][0] in roles.cloud for roles in (ours, theirs)]
    rest = [{roles.names[number] for number in roles.not_cloud} for roles in (ours, theirs)]
    return all(is_cloud) or (not any(is_cloud) and rest[0] == rest[1])


def fractions(sides: Sequence[Roles]) -> list[Fraction]:
    """Every fraction, for the classes of the masks and, if there is one, of the reference."""
    groups, found = [_groups(roles) for roles in sides], []
    for side, own in enumerate(groups):
        for word, classes in own.items():
            name = f"{PREFIXES[side]}{word}_fraction"
            found.append(Fraction(name, name.replace("_", " "), ((side, classes),)))
    for word in groups[0] if len(sides) > 1 else ():
        if word in groups[1] and _comparable(word, *sides):
            title = f"{word.replace('_', ' ')} fraction, masks minus reference"
            terms = (0, groups[0][word]), (1, groups[1][word])
            found.append(Fraction(f"{word}_fraction_difference", title, terms))
    return found
