"""Saving a model with its compiled copy and card, and loading it without running code from it."""

import json
import shutil
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.backend import keras, tf
from tfcloud.errors import StoreError
from tfcloud.models import layers
from tfcloud.models.card import (
    CARD,
    FILES,
    GRAPH,
    KERAS,
    RUN_PREVIOUS_MODEL,
    WEIGHTS,
    Card,
    checksum,
    verified,
)
from tfcloud.models.cpu import CpuGraph
from tfcloud.models.deeplab import PREPARE, logits_function
from tfcloud.models.openvino_import import openvino
from tfcloud.models.rewrites import rewrite
from tfcloud.runtime.files import scratch
from tfcloud.runtime.hardware import cpu_has_bfloat16

SAME_IN_BFLOAT16 = 0.9992
TRIAL_TILES, TRIAL_TILES_OF_XCEPTION = 48, 4

_OWN_LAYERS = [
    name for name, kind in vars(layers).items() if getattr(kind, "__module__", "") == layers.__name__
]
_ALLOWED = {
    *_OWN_LAYERS, "Functional", "InputLayer", "Conv2D", "DepthwiseConv2D", "ReLU", "Add", "Concatenate",
    "UpSampling2D", "GlobalAveragePooling2D", "Dropout", "Softmax", "DTypePolicy", "GlorotUniform", "Zeros",
    "Ones", "__keras_tensor__", "__tuple__",
}  # fmt: skip


def compile_model(model: keras.Model, folder: Path) -> None:
    """Write the OpenVINO copy of `model` into `folder`: bands first, as scenes are read, to logits."""
    logits, image = (
        logits_function(model),
        tf.TensorSpec((1, model.input.shape[-1], None, None), name="image"),
    )
    if model.get_layer(PREPARE).pixel_size:
        traced = tf.function(logits, autograph=False).get_concrete_function(
            image, tf.TensorSpec([1], name="metres")
        )
    else:
        traced = tf.function(lambda image: logits(image, None), autograph=False).get_concrete_function(image)
    converted = openvino.convert_model(traced)
    rewrite(converted)
    try:
        openvino.save_model(converted, folder / GRAPH, compress_to_fp16=False)
    except RuntimeError as error:
        raise StoreError(f"{folder.parents[1]}: can't write the compiled model; is the disk full?") from error


def trial_tiles(card: Card) -> int:
    """On how many tiles the model of `card` is tried in bfloat16."""
    return TRIAL_TILES if card.any_size else TRIAL_TILES_OF_XCEPTION


def _holds_in_bfloat16(folder: Path, tiles: np.ndarray, metres: np.ndarray) -> bool:
    """Whether the compiled model gives the same classes in bfloat16 as in float32, on some real tiles."""
    if not cpu_has_bfloat16():
        return False
    classes = []
    for reduced in (False, True):
        graph = CpuGraph(folder / GRAPH, folder / WEIGHTS, tiles.shape[1], 1, reduced)
        classes.append(
            [
                graph.logits(*one).argmax(axis=0)
                for one in zip(tiles.transpose(0, 3, 1, 2), metres, strict=True)
            ]
        )
    return bool(np.equal(classes[0], classes[1])[~np.isnan(tiles).all(axis=-1)].mean() >= SAME_IN_BFLOAT16)


def save_model(
    model: keras.Model, card: Card, folder: Path, examples: tuple[np.ndarray, np.ndarray] | None
) -> Card:
    """Save a model as a whole: at every moment, either it or the previous one is there. Returns its card.

    Args:
        model: The Keras model, in float32.
        card: Its card, which gets the checksums.
        folder: Where it goes.
        examples: Some images, bands last, and their pixel sizes. Without them it never runs in bfloat16.
    """
    previous = folder.with_name(RUN_PREVIOUS_MODEL)
    with scratch(folder.parent) as parent:
        (new := parent / folder.name).mkdir()
        model.save(new / KERAS)
        compile_model(model, new)
        card = card.model_copy(
            update={"bfloat16": examples is not None and _holds_in_bfloat16(new, *examples)}
        )
        card = card.model_copy(
            update={"sha256": {name: checksum(new / name) for name in (KERAS, GRAPH, WEIGHTS)}}
        )
        (new / CARD).write_text(card.model_dump_json(indent=1), encoding="utf-8")
        if folder.exists():
            shutil.rmtree(previous, ignore_errors=True)
            folder.rename(previous)
        new.rename(folder)
    shutil.rmtree(previous, ignore_errors=True)
    return card


def holds_only_a_model(folder: Path) -> bool:
    """Whether `folder` is empty, or has nothing but a model's files."""
    return folder.is_dir() and all(path.name in FILES for path in folder.iterdir())


def _only_known(item: dict[str, Any]) -> dict[str, Any]:
    module = item.get("module") or "keras"
    if item.get("class_name", "Functional") not in _ALLOWED or module.partition(".")[0] not in (
        "keras",
        "tfcloud",
    ):
        raise ValueError(f"it holds a {item.get('class_name')}, which tfcloud's networks don't")
    return item


def load_model(folder: Path, card: Card) -> keras.Model:
    """The Keras model in `folder`, if it matches its `card` and holds only tfcloud's own layers."""
    path = verified(folder, card, KERAS)
    try:
        with zipfile.ZipFile(path) as archive:
            json.loads(archive.read("config.json"), object_hook=_only_known)
        return keras.saving.load_model(path, compile=False, safe_mode=True)
    except (ValueError, TypeError, KeyError, zipfile.BadZipFile) as error:
        raise StoreError(f"{path}: refused ({str(error).splitlines()[0]})") from error
