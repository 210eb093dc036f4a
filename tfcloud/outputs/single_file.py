"""`-o out.tif`: one scene's mask under the user's own name, with its other files beside it."""

from dataclasses import replace
from pathlib import Path

from tfcloud.errors import RecipeError, StoreError
from tfcloud.outputs.folder import Masked
from tfcloud.outputs.provenance import ENDINGS, MASK, read_provenance


def names_a_mask(output: Path) -> bool:
    """Whether `output` is meant as a GeoTIFF, and not as a folder."""
    return output.suffix.lower() in (".tif", ".tiff") and not output.is_dir()


def check_one_scene(output: Path, scenes: int) -> None:
    """Refuse several `scenes` for the one file `output`."""
    if scenes > 1:
        raise RecipeError(f"{output} is one file, but there are {scenes} scenes; give a folder")


def check_replaceable(path: Path, replace_edited: bool) -> None:
    """Refuse a file at `path` that is the user's, or that they edited, unless they say `replace_edited`."""
    if not path.exists():
        return
    try:
        found = read_provenance(path)
    except OSError, ValueError:
        found = None
    if found is None:
        raise StoreError(f"{path}: is there already, and tfcloud did not make it; choose another name")
    if found.edited and not replace_edited:
        raise StoreError(f"{path}: has been edited; choose another name, or give --replace-edited")


def move_out(result: Masked, output: Path, replace_edited: bool) -> Masked:
    """Move the files of a `result` to `output`, and beside it. Returns the result with their new paths."""
    moves = {}
    for file in result.files:
        ending = next(ending for ending in ENDINGS if file.name.endswith(ending))
        moves[file] = output if ending == MASK else output.with_name(output.stem + ending)
        check_replaceable(moves[file], replace_edited)
    return replace(result, files=[file.replace(target) for file, target in moves.items()])
