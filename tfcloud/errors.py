"""What can go wrong, in words that a user can act on."""

from collections.abc import Sequence
from typing import Any, NamedTuple

# The kinds of `Unusable` that more than one part knows.
UNPAIRED, LABEL_FILES = "scenes without labels", "label files"
EMPTY_LABELS = "scenes with empty labels"
OUTSIDE_THE_AREA = "scenes outside the area"


class TfcloudError(Exception):
    """A fault in what tfcloud was given, or in the machine. Its message names the cause."""

    with_flags: Sequence[str] = ()  # its lines for the command line, once its message names arguments

    def lines(self) -> Sequence[str]:
        """What the command line prints."""
        return self.with_flags or [str(self)]


class InputError(TfcloudError):
    """A product, an array or a label file can't be used."""


class Unusable(InputError):
    """A sound file with nothing in it for this job. In a folder it is counted and skipped.

    Args:
        message: What it lacks.
        kind: What such files are called when they are counted, such as `night granules`.
    """

    def __init__(self, message: str, kind: str = "") -> None:
        super().__init__(message)
        self.kind = kind


class RecipeError(TfcloudError):
    """A recipe, an experiment or an option is wrong."""


class StoreError(TfcloudError):
    """Records, a model or an output folder is damaged, too new, or another run's."""


class Failure(NamedTuple):
    """One input that failed."""

    source: str
    cause: str

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


class InputsFailed(TfcloudError):
    """Some inputs failed, and the others were done.

    Args:
        failures: Each input that failed, with its cause.
        result: What came of the others; None if nothing did.
    """

    def __init__(self, failures: Sequence[Failure], result: Any = None) -> None:
        super().__init__("\n".join(map(str, failures)))
        self.failures, self.result = list(failures), result

    def lines(self) -> Sequence[str]:
        return self.with_flags or [str(failure) for failure in self.failures]

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a worker process."""
        return type(self), (self.failures, self.result)


def explain(error: BaseException) -> str:
    """The cause of any `error`, on one line."""
    if isinstance(error, TfcloudError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    return " ".join(f"{type(error).__name__}: {error}".split())[:500]
