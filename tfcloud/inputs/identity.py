"""Telling scenes apart. A file's stem does not: a copy has another, and `image.tif` is everywhere."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from tfcloud.readers.source import Source
from tfcloud.runtime.files import digest
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

SAMPLE_SIDE, SAMPLES_EACH_WAY = 128, 3
PIECE_SIDE = 1024
FOLDER_LEVELS = 6  # the most that go into a name


def _content(scene: Scene, boxes: Iterable[Box]) -> tuple[str, bool]:
    """A hash of the pixels in `boxes`, and whether they vary at all."""
    content, varied = hashlib.sha256(str(scene.grid).encode()), False
    for box in boxes:
        values = scene.read(sorted(scene.bands), box)
        varied |= bool((np.fmax.reduce(values, axis=(1, 2)) > np.fmin.reduce(values, axis=(1, 2))).any())
        content.update(np.nan_to_num(values, nan=-1).tobytes())
    return content.hexdigest()[:16], varied


def identity_of(scene: Scene) -> str:
    """The same for two copies of a `scene`, whatever their names: its observation, or its place and pixels.

    A large scene is known by a sample of its pixels, unless the sample is blank.
    """
    if scene.observation:
        return digest(scene.observation)
    whole = scene.grid.box
    if max(whole.shape) > SAMPLE_SIDE * SAMPLES_EACH_WAY:
        centres = (np.arange(SAMPLES_EACH_WAY) + 0.5) / SAMPLES_EACH_WAY
        rows, columns = ((centres * side).astype(int).tolist() for side in whole.shape)
        boxes = [Box(r, c, r, c).grown(SAMPLE_SIDE // 2).overlap(whole) for r in rows for c in columns]
        content, varied = _content(scene, boxes)
        if varied:
            return content
    return _content(scene, whole.pieces(PIECE_SIDE, PIECE_SIDE))[0]


def folders_of(product: Source) -> list[str]:
    """The folders and archive that hold a `product`, outermost first, less one that it is named for."""
    if product.packed:
        archive = Path(os.path.abspath(product.title.removesuffix(f": {product.member}")))
        folders = [
            *archive.parent.parts[1:],
            archive.name.partition(".")[0],
            *Path(product.main).parent.parts,
        ]
    else:
        folders = list(Path(os.path.abspath(product.path)).parent.parts[1:])
    return folders[:-1] if folders[-1:] == [product.name] else folders


def with_folders(name: str, folders: Sequence[str]) -> list[str]:
    """A `name` with more and more of its `folders` in front: `image`, `roi1_image`, `2020_roi1_image`."""
    levels = range(min(len(folders), FOLDER_LEVELS) + 1)
    return ["_".join([*folders[len(folders) - level :], name]) for level in levels]


def possible_names(product: Source, scene: Scene) -> list[str]:
    """What the `scene` of a `product` may be called, shortest first. Only a stem needs its folders."""
    return [scene.name] if scene.observation else with_folders(scene.name, folders_of(product))


def folder_levels(scenes: Sequence[Sequence[str]]) -> list[int]:
    """Which of its `possible_names` each of the `scenes` needs, to be told from its namesakes."""
    namesakes = defaultdict(list)
    for names in scenes:
        namesakes[names[0].lower()].append(names)

    def distinct(group: list[Sequence[str]], level: int) -> int:
        return len({names[min(level, len(names) - 1)].lower() for names in group})

    needed = {
        stem: max(range(FOLDER_LEVELS + 1), key=lambda level: distinct(group, level))
        for stem, group in namesakes.items()
    }
    return [min(needed[names[0].lower()], len(names) - 1) for names in scenes]


def distinct_names(scenes: Sequence[Sequence[str]]) -> list[str]:
    """A name for each of the `scenes`, which are given by their `possible_names`."""
    return [names[level] for names, level in zip(scenes, folder_levels(scenes), strict=True)]
