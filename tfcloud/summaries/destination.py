"""The files that a summary writes. They may replace only what the same command wrote before."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tfcloud import __version__
from tfcloud.errors import RecipeError, StoreError
from tfcloud.runtime.files import PathLike, prepare_folder

HEAD_BYTES = 1 << 16


def signature(command: str) -> str:
    """The text that each file of this `command` has among its first tags."""
    return f"tfcloud {command}, release {__version__}"


def is_output_of(command: str, path: Path) -> bool:
    """Whether the file at `path` has the `signature` of this `command`, from any release."""
    with path.open("rb") as file:
        return signature(command).removesuffix(__version__).encode() in file.read(HEAD_BYTES)


def check_replaceable(command: str, path: Path) -> None:
    """Raise `StoreError` if writing `path` would lose anything but an earlier result of the `command`."""
    if path.exists() and not (path.is_file() and (not path.stat().st_size or is_output_of(command, path))):
        raise StoreError(
            f"{path}: was not written by `tfcloud {command}`, and would be lost; choose another name, "
            "or delete it"
        )


def prepare_output(command: str, output: PathLike, suffixes: Sequence[str], inputs: Iterable[Path]) -> Path:
    """Find out before any work whether a command's main file can be written.

    Args:
        command: The command.
        output: What the user gave as `-o`.
        suffixes: Those that it may have.
        inputs: The paths that the user named.

    Returns:
        The absolute path, in a folder that exists.
    """
    path = Path(output)
    if path.suffix.lower() not in suffixes:
        raise RecipeError(f"-o {output}: must name a file that ends in {suffixes[0]}")
    if path.exists() and any(other.exists() and other.samefile(path) for other in inputs):
        raise StoreError(f"{path}: is among the inputs, and would be lost; choose another name")
    check_replaceable(command, path)
    prepare_folder(path.parent)
    return path.absolute()
