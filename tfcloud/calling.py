"""What every public function does for a caller in Python: it checks types, and its errors name arguments.

Messages are written once, with the command line's flags. An error keeps that wording for the command line.
"""

import inspect
import numbers
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Literal, Union, get_args, get_origin

from tfcloud.errors import Failure, InputsFailed, RecipeError, TfcloudError

STACK_OPTIONS = ("bands", "scale", "offset", "sensor")
ARGUMENT_OF_FLAG = {"baseline": "baselines", "set": "overrides"}  # where the names differ
KINDS = {float: numbers.Real, int: numbers.Integral}
WORDS = {
    float: "a number",
    int: "a whole number",
    bool: "True or False",
    str: "text",
    os.PathLike: "a path",
    Sequence: "a list",
    Iterable: "a list",
    Literal: "text",
}

_NUMBERS = r"-?\d+(?:\.\d+)?(?:e-?\d+)?"
_FLAG = r"(?<![^\s(])--([a-z]+(?:-[a-z]+)*)(?![\w/-])"
_UNITS = re.compile(rf"(?:--(?:scale|offset) {_NUMBERS}(?: (?=--offset))?)+")
_SETTING = re.compile(r"--set (?:'([\w.]+)=([^']*)'|([\w.]+)=(\S+))")


def _fits(value: Any, annotation: Any) -> bool:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Union:
        return any(_fits(value, part) for part in parts)
    if kind in (Sequence, Iterable):
        if isinstance(value, list | tuple):
            return all(_fits(item, parts[0]) for item in value)
        return isinstance(value, Iterable) and not isinstance(value, str | bytes)
    if kind is bool:
        return isinstance(value, numbers.Integral) or type(value).__name__ == "bool"  # NumPy has its own
    if kind is Literal:
        return isinstance(value, str)
    return kind is Any or not isinstance(kind, type) or isinstance(value, KINDS.get(kind, kind))


def _in_words(annotation: Any) -> str:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Union:
        return " or ".join(dict.fromkeys(_in_words(part) for part in parts if part is not type(None)))
    return WORDS.get(kind) or f"a {kind.__name__}"


def check_types(values: Mapping[str, Any], annotations: Mapping[str, Any]) -> None:
    """Refuse any of these `values` that is not of a type which its name has in `annotations`."""
    for name, value in values.items():
        if not _fits(value, annotations.get(name, Any)):
            held = {type(item).__name__ for item in value} if isinstance(value, list | tuple) else ()
            found = " of ".join(filter(None, [type(value).__name__, " and ".join(sorted(held))]))
            raise RecipeError(f"`{name}` must be {_in_words(annotations[name])}, not {found}")


def with_arguments(message: str, through_stack: bool) -> str:
    """`message` with arguments in place of flags. Bands and units may be given `through_stack`."""

    def units(match: re.Match[str]) -> str:
        pairs = ", ".join(f"{name}={number}" for name, number in re.findall(r"--(\w+) (\S+)", match[0]))
        return f"stack=StackOptions({pairs})" if through_stack else pairs

    def setting(match: re.Match[str]) -> str:
        import yaml

        return f"overrides={ {match[1] or match[3]: yaml.safe_load(match[2] or match[4])} }"

    def flag(match: re.Match[str]) -> str:
        name = ARGUMENT_OF_FLAG.get(match[1], match[1].replace("-", "_"))
        return f"StackOptions({name}=...)" if through_stack and name in STACK_OPTIONS else f"`{name}`"

    return re.sub(_FLAG, flag, _SETTING.sub(setting, _UNITS.sub(units, message)))


def _reword(error: TfcloudError, through_stack: bool) -> None:
    error.with_flags = error.lines()
    error.args = (with_arguments(str(error), through_stack),)
    if isinstance(error, InputsFailed):
        error.failures = [
            Failure(source, with_arguments(why, through_stack)) for source, why in error.failures
        ]


def public[**Arguments, Result](function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`function`, refusing arguments of a wrong type, and with errors that name arguments."""
    signature = inspect.signature(function)

    @wraps(function)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        check_types(signature.bind(*arguments, **keywords).arguments, function.__annotations__)
        try:
            return function(*arguments, **keywords)
        except TfcloudError as error:
            if not error.with_flags:
                _reword(error, through_stack="stack" in signature.parameters)
            raise

    return checked
