"""Set up `.venv` in the checkout if need be, and run tfcloud there. With no arguments, it runs the demo."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(extras: str = "") -> None:
    """Install again only when setup.cfg has changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("tfcloud needs Python 3.11 or later")
    wanted, receipt = (ROOT / "setup.cfg").read_bytes(), VENV / f"installed{extras}"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing tfcloud into {VENV}; the first time takes a few minutes.", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; see pip's message above.")
    receipt.write_bytes(wanted)


if __name__ == "__main__":
    set_up()
    sys.exit(subprocess.call([PYTHON, "-m", "tfcloud", *(sys.argv[1:] or ["demo"])]))
