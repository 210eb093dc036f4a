import ast
import sys

import pytest

from tests.support import REPOSITORY, process

PACKAGE = REPOSITORY / "tfcloud"
# Folders and loose modules alike. Each may import only those before it.
PARTS = [
    "errors", "calling", "limits", "tiling", "bands", "classes", "backend", "runtime", "recipes", "scenes",
    "readers", "inputs", "outputs", "labels", "models", "prediction", "summaries", "records", "augmentation",
    "evaluation", "training", "experiments", "inspection", "demo", "cli", "__main__",
]  # fmt: skip


def imported_parts(source, package):
    """The parts that some code imports, however it spells the import."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parents = package[: len(package) - node.level + 1] if node.level else ()
            module = ".".join([*parents, *filter(None, [node.module])])
            names += [f"{module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
            names += [argument.value for argument in node.args if isinstance(argument, ast.Constant)]
    parts = {name.split(".")[1] for name in names if name.startswith("tfcloud.")}
    # A public function, taken from the package itself, counts as the last part but the command line.
    return {part if part in PARTS else "demo" for part in parts - {"__version__"}}


@pytest.mark.parametrize(
    "line",
    [
        "import tfcloud.demo.tour",
        "import os, tfcloud.demo as other",
        "from tfcloud.demo.tour import run_demo",
        "from tfcloud import demo",
        "from tfcloud import run_demo",
        "from .. import demo",
        "from ..demo import tour",
        "def late():\n    from tfcloud.demo import tour",
        "importlib.import_module('tfcloud.demo')",
    ],
)
def test_every_form_of_import_is_seen(line):
    assert imported_parts(line, ("tfcloud", "scenes")) == {"demo"}


def test_each_part_imports_only_those_before_it():
    found = set()
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        names = path.relative_to(REPOSITORY).with_suffix("").parts
        found.add(names[1])
        allowed = PARTS[: PARTS.index(names[1]) + 1]
        assert imported_parts(path.read_text(), names[:-1]) <= set(allowed), path
    assert found == set(PARTS)


def test_importing_the_parts_and_the_api_loads_no_tensorflow():
    parts = [f"tfcloud.{part}" for part in PARTS if part not in ("backend", "__main__")]
    code = (
        f"import sys, tfcloud, {', '.join(parts)}\n"
        "assert all(callable(getattr(tfcloud, name)) for name in tfcloud.__all__)\n"
        "print(sorted({'tensorflow', 'keras'} & set(sys.modules)))"
    )
    assert process("-c", code, command=[sys.executable]).stdout == "[]\n"


def test_help_imports_no_numpy():
    result = process("-X", "importtime", "-m", "tfcloud", "predict", "--help", command=[sys.executable])
    assert "--quicklook" in result.stdout
    assert "numpy" not in result.stderr
