import ast
import sys

from tests.support import REPOSITORY, process

PARTS = [
    "scenes",
    "labels",
    "records",
    "models",
    "prediction",
    "evaluation",
    "training",
    "experiments",
    "demo",
    "cli",
]


def test_each_part_imports_only_those_before_it():
    for rank, part in enumerate(PARTS):
        package = REPOSITORY / "tfcloud" / part
        for path in [*package.glob("*.py"), *package.parent.glob(f"{part}.py")]:
            modules = [
                node.module
                for node in ast.walk(ast.parse(path.read_text()))
                if isinstance(node, ast.ImportFrom)
            ]
            later = [m for m in modules if m.startswith("tfcloud.") and m.split(".")[1] in PARTS[rank + 1 :]]
            assert not later, path


def test_importing_the_parts_and_the_api_loads_no_tensorflow():
    code = (
        f"import sys, tfcloud, {', '.join(f'tfcloud.{part}' for part in PARTS)}\n"
        "assert all(callable(getattr(tfcloud, name)) for name in tfcloud.__all__)\n"
        "print(sorted({'tensorflow', 'keras'} & set(sys.modules)))"
    )
    assert process("-c", code, command=[sys.executable]).stdout == "[]\n"


def test_help_imports_no_numpy():
    result = process("-X", "importtime", "-m", "tfcloud", "predict", "--help", command=[sys.executable])
    assert "--quicklook" in result.stdout
    assert "numpy" not in result.stderr
