"""Set up `.venv` if need be, and run lint, types and tests. Arguments go to pytest."""

import subprocess
import sys

from run import PYTHON, ROOT, set_up

if __name__ == "__main__":
    set_up("[dev]")
    for tool in (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["pytest", "-n", "2", *sys.argv[1:]],
    ):
        if status := subprocess.call([PYTHON, "-m", *tool], cwd=ROOT):
            sys.exit(status)
