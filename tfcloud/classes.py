"""The values of masks and labels: class numbers, their roles, partial labels and no data.

A label is one byte. Below `PARTIAL` it is a class number. From there on it is a partial label, which says
only that the pixel is one of several classes: bit n is set if class n is among them. `NO_DATA` has every bit.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

NO_DATA = 255
PARTIAL = 128
CLASSES_IN_PARTIAL_LABELS = 7  # the bits that are left beside `PARTIAL`

_NEGATION = re.compile(r"free|less|clear|without|(^|[^a-z])(no|not|non|un)[^a-z]*(cloud|shadow)")
_MAYBE_CLOUD = re.compile(r"cirrus|cumul|strat[ou]|haz[ey]|fog|mist\b|veil|contrail|overcast")


@dataclass(frozen=True)
class Roles:
    """What each class means. A class that is neither cloud nor shadow is clear, as snow or water may be."""

    names: tuple[str, ...]
    cloud: tuple[int, ...]
    shadow: tuple[int, ...] = ()

    @classmethod
    def from_names(cls, names: Sequence[str], cloud: Sequence[str], shadow: Sequence[str] = ()) -> Roles:
        """The roles of the classes `names`, of which those in `cloud` and `shadow` have that role."""
        numbered = list(enumerate(names))
        return cls(
            tuple(names),
            tuple(number for number, name in numbered if name in cloud),
            tuple(number for number, name in numbered if name in shadow),
        )

    @property
    def clear(self) -> tuple[int, ...]:
        """The numbers of the classes that are neither cloud nor shadow."""
        return tuple(n for n in range(len(self.names)) if n not in self.cloud and n not in self.shadow)

    @property
    def not_cloud(self) -> tuple[int, ...]:
        """The numbers of the clear classes, then those of the shadow classes."""
        return self.clear + self.shadow

    def label(self, numbers: Iterable[int]) -> int:
        """The label of a pixel that is known to be one of these classes.

        That is `NO_DATA` if it could be any class or none, or if a partial label has no bit for one of them.
        """
        possible = set(numbers)
        if len(possible) == 1:
            return possible.pop()
        if len(possible) in (0, len(self.names)) or max(possible) >= CLASSES_IN_PARTIAL_LABELS:
            return NO_DATA
        return PARTIAL + sum(1 << number for number in possible)

    def possible(self, label: int) -> tuple[int, ...]:
        """The class numbers that a label allows; none for `NO_DATA`."""
        if label == NO_DATA:
            return ()
        if label < PARTIAL:
            return (label,) if label < len(self.names) else ()
        return tuple(n for n in range(min(len(self.names), CLASSES_IN_PARTIAL_LABELS)) if label >> n & 1)

    def labels_within(self, numbers: Iterable[int]) -> list[bool]:
        """For each of the 256 labels, whether a pixel that has it is certainly one of these classes."""
        allowed = set(numbers)
        return [bool(found) and allowed.issuperset(found) for found in map(self.possible, range(256))]

    def translated(self, other: Roles) -> list[int]:
        """What each of the 256 labels means among the classes of `other`.

        Classes are matched by name, or else by role. A class that is not told apart here may hide in another:
        where nobody drew shadows, clear means clear or shadow.
        """
        meanings = []
        for number, name in enumerate(self.names):
            if number in self.cloud:
                same_role = hiding = other.cloud
            elif number in self.shadow:
                same_role, hiding = other.shadow or other.clear, other.shadow
            else:
                same_role, hiding = other.clear, other.clear if self.shadow else other.not_cloud
            matched = [other.names.index(name)] if name in other.names else same_role
            meanings.append([*matched, *(n for n in hiding if other.names[n] not in self.names)])
        return [other.label(n for own in self.possible(label) for n in meanings[own]) for label in range(256)]


def default_role(name: str) -> str | None:
    """The role of a class whose recipe gives it none: `cloud`, `shadow` or `clear`; None if in doubt."""
    name = name.lower()
    if _NEGATION.search(name):
        return "clear"
    if "shadow" in name:
        return "shadow"
    if "cloud" in name:
        return "cloud"
    return None if _MAYBE_CLOUD.search(name) else "clear"
