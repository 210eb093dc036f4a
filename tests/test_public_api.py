"""Every public function can be found, and says what it takes, gives and raises."""

import inspect
import re

import pytest

import tfcloud

FUNCTIONS = [name for name in tfcloud.__all__ if inspect.isfunction(getattr(tfcloud, name))]


def test_every_public_name_shows_in_dir():
    assert set(dir(tfcloud)) >= {*tfcloud.__all__, "predict", "__version__"}


@pytest.mark.parametrize("name", [*FUNCTIONS, "StackOptions"])
def test_arguments_result_and_errors_are_documented(name):
    public = getattr(tfcloud, name)
    sections = dict(re.findall(r"^(\w+):\n((?:    .*\n?)+)", inspect.getdoc(public), re.MULTILINE))
    assert set(sections) >= ({"Args", "Returns", "Raises"} if name in FUNCTIONS else {"Args"})
    documented = re.findall(r"^    \**(\w+): \S", sections["Args"], re.MULTILINE)
    assert sorted(documented) == sorted(inspect.signature(public).parameters)
