"""`export`: a model for other runtimes, or as one file to share."""

import zipfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tfcloud import __version__
from tfcloud.bands import THERMAL, common_name
from tfcloud.errors import RecipeError, StoreError, TfcloudError
from tfcloud.models.card import CARD, FILES, Card, find_model, model_file, read_card, verified
from tfcloud.runtime.files import PathLike, prepare_folder, scratch

FORMATS = ("savedmodel", "onnx", "zip")


def _chosen_bands(card: Card, bands: str | Sequence[str] | None) -> list[str]:
    if bands is None:
        return card.bands
    names = [common_name(name.strip()) for name in (bands.split(",") if isinstance(bands, str) else bands)]
    if not set(card.needed_bands) <= set(names) <= set(card.bands) or len(set(names)) < len(names):
        raise RecipeError(
            f"--bands must name {', '.join(card.needed_bands)}, and may name "
            f"{', '.join(card.optional_bands) or 'no other'}, each once"
        )
    return names


def _metadata(card: Card, bands: list[str], pixel_size: float | None, size: int) -> dict[str, Any]:
    return {
        "model": f"{card.name} {card.identity}",
        "tfcloud_version": __version__,
        "bands": bands,
        "optional_bands": [band for band in bands if band in card.optional_bands],
        "units": ["kelvin" if band in THERMAL else "reflectance" for band in bands],
        "classes": card.classes,
        "cloud_classes": card.cloud_classes,
        "pixel_size": pixel_size or min(card.pixel_sizes, default=None),
        "tile": size or card.tiling.tile,
        "margin": card.tiling.margin,
        "credits": card.credits,
    }


def _write_zip(folder: Path, card: Card, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in FILES:
            archive.write(model_file(folder, CARD) if name == CARD else verified(folder, card, name), name)


def _check(format: str, size: int | None, pixel_size: float | None, shaped: bool) -> None:
    if format not in FORMATS:
        raise RecipeError(f"--format must be savedmodel, onnx or zip, not {format}")
    if format == "zip" and shaped:
        raise RecipeError("a zip holds the whole model, so --bands and --pixel-size don't apply")
    if size is not None and (format != "onnx" or size % 16 or not 0 <= size <= 8192):
        raise RecipeError("--size is for ONNX: a multiple of 16 up to 8192, or 0 for any size")
    if pixel_size is not None and not 0 < pixel_size <= 1e6:
        raise RecipeError(f"--pixel-size is in metres, above 0, not {pixel_size}")
    if format == "onnx" and not find_spec("tf2onnx"):
        raise TfcloudError("ONNX needs its converter: pip install 'tfcloud[onnx]'")


def export(
    model: PathLike,
    output: PathLike,
    *,
    format: str,
    bands: str | Sequence[str] | None = None,
    pixel_size: float | None = None,
    size: int | None = None,
) -> Path:
    """Write a model for TensorFlow Serving, ONNX Runtime or QGIS, or as one file to share.

    Args:
        model: A bundled model's name, a model's folder or zip, or a run.
        output: The file to write; for `savedmodel`, the folder. Nothing may be there yet.
        format: `savedmodel`, `onnx`, or `zip`, which tfcloud takes wherever it takes a model.
        bands: The bands that the export takes, in order. By default, all that the model reads.
        pixel_size: The metres of the pixels that it will be given. By default, the finest that the model
            knows. Only a `multisensor` network's answer depends on it.
        size: The side of the ONNX file's square tiles, or 0 for images of any size, which QGIS can't use. By
            default, the model's own tile.

    Returns:
        The path that was written.

    Raises:
        RecipeError: An argument is wrong.
        StoreError: The model is damaged, or `output` is taken or can't be written.
        TfcloudError: The converter for ONNX is not installed.
    """
    format, path = format.lower(), Path(output).absolute()
    _check(format, size, pixel_size, shaped=bands is not None or pixel_size is not None)
    folder = find_model(model)
    card = read_card(folder)
    size = card.tiling.tile if size is None else size
    metadata = _metadata(card, _chosen_bands(card, bands), pixel_size, size)
    if path.exists() and not (format == "savedmodel" and path.is_dir() and not any(path.iterdir())):
        raise StoreError(f"{output}: is there already; delete it, or choose another name")
    prepare_folder(path.parent)
    with scratch(path.parent) as parent:
        draft = parent / path.name
        if format == "zip":
            _write_zip(folder, card, draft)
        else:
            from tfcloud.models.serving import Served
            from tfcloud.models.storage import load_model

            served = Served(load_model(folder, card), card, metadata)
            if format == "onnx":
                served.write_onnx(draft, size or None)
            else:
                served.write_saved_model(draft)
        draft.replace(path)
    return path
