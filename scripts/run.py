"""Set up `.venv` in the checkout if need be, and run tfcloud there. With no arguments, it runs the demo."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _supported_python() -> str:
    """The Python of `.python-version`, which is the latest that TensorFlow has a build for."""
    version = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
    python = sys.executable if sys.version.startswith(f"{version}.") else shutil.which(f"python{version}")
    return python or sys.exit(f"tfcloud needs Python {version}; install it, and run this script with it.")


def set_up(extras: str = "") -> None:
    """Install again only when setup.cfg has changed."""
    wanted, receipt = (ROOT / "setup.cfg").read_bytes(), VENV / f"installed{extras}"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing tfcloud into {VENV}; the first time takes a few minutes.", file=sys.stderr)
    subprocess.check_call([_supported_python(), "-m", "venv", VENV])
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; see pip's message above.")
    receipt.write_bytes(wanted)


if __name__ == "__main__":
    set_up()
    sys.exit(subprocess.call([PYTHON, "-m", "tfcloud", *(sys.argv[1:] or ["demo"])]))
