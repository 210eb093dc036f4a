"""Take real chips through each encoding that users meet, with right, wrong and missing options.

    python scripts/units_sweep.py DATA [--chips N] [--seed N] [--verbose]

Each case must give the chip's own mask, or be refused. DATA is the folder of TFCLOUD_TEST_DATA.
"""

import argparse
import csv
import logging
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
from affine import Affine

from tfcloud import StackOptions
from tfcloud.errors import InputError
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.jobs import open_scene, unpacked
from tfcloud.models.card import find_model
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.tiling import Box

BANDS = ("blue", "green", "red", "nir", "nir08", "swir16", "swir22", "cirrus")
SIDE = 128
CHANGED = 0.02  # the share of its pixels by which a mask must differ to count as another mask
SUN = 0.7  # the sine of its elevation, for Landsat Level 1
Numbers = tuple[float | None, float | None]  # scale and offset


class Chip(NamedTuple):
    name: str
    surface: bool
    bands: list[str]
    values: np.ndarray


class Stored(NamedTuple):
    """An encoding, the options that are right for it, and the name that a user's file of it would have."""

    title: str
    right: Numbers
    name: str = ""
    dtype: str = "uint16"


ENCODINGS = (
    Stored("Sentinel-2", (1e-4, None), "S2A_MSI{level}_20190704T101031_N0207_R022_T33TWM"),
    Stored("Sentinel-2 with its offset", (1e-4, -0.1), "S2B_MSI{level}_20230810T095559_N0509_R122_T33TWM"),
    Stored("Sentinel-2, offset taken off", (1e-4, None), "S2B_MSI{level}_20230810T095559_N0509_R122_T33TWM"),
    Stored("Landsat Level 1", (2e-5 / SUN, -0.1 / SUN), "LC08_L1TP_190028_clip"),
    Stored("Landsat Level 2", (2.75e-5, -0.2), "LC08_L2SP_190028_20200701_20200708_02_T1"),
    Stored("percent", (0.01, None), dtype="float32"),
    Stored("floats", (None, None), dtype="float32"),
)
TYPED: tuple[Numbers, ...] = (
    (None, None), (1e-4, None), (1e-4, -0.1), (1e-5, None), (1e-3, None), (0.01, None), (2.75e-5, -0.2),
    (2.75e-5, None), (2e-5, -0.1),
)  # fmt: skip


class Result(NamedTuple):
    chip: str
    encoding: str
    options: Numbers
    right: bool  # whether the options were
    clue: bool  # whether a name or a cirrus band tells the encoding
    outcome: str  # `same` or `other` mask, or `refused`
    harmless: bool  # whether the options, taken at their word, would have given the same mask
    message: str


def _chip(scene: Scene, surface: bool, rng: random.Random) -> Chip:
    """A window that is mostly data, if a few tries find one."""
    bands = [band for band in BANDS if band in scene.bands]
    for _ in range(10):
        top, left = (rng.randrange(max(1, length - SIDE)) for length in scene.grid.box.shape)
        values = scene.read(bands, Box(top, left, top + SIDE, left + SIDE).overlap(scene.grid.box))
        if np.isnan(values[0]).mean() < 0.5:
            break
    return Chip(scene.name, surface, bands, values)


def chips(data: Path, count: int | None, rng: random.Random) -> Iterator[Chip]:
    """A chip of each Landsat and Sentinel-2 image under `data`, or of `count` of them."""
    with (data / "labelled" / "mixed" / "index.csv").open(encoding="utf-8") as file:
        surface = {row["name"] for row in csv.DictReader(file) if row["level"] == "surface"}
    patterns = (
        "labelled/*/*/images/*",
        "landsat/L*",
        "sentinel2/S2*",
        "sentinel2/s[et]*/*",
        "band-files/S2*",
    )
    paths = sorted(path for pattern in patterns for path in data.glob(pattern))
    for path in rng.sample(paths, count) if count else paths:
        options = StackOptions("sentinel2", 1e-4) if path.parent.name == "stacks" else StackOptions()
        source = next(source for source in Batch.find(path, None).sources if not source.stray)
        level_2 = path.stem in surface or "L2" in path.name or {"on-cloud-n", "shadows"} & set(path.parts)
        with unpacked(source) as (product,), closing(open_scene(product, options)) as scene:
            yield _chip(scene, bool(level_2), rng)


def _write(path: Path, chip: Chip, stored: Stored) -> np.ndarray:
    scale, offset = stored.right
    counts = (chip.values - (offset or 0)) / (scale or 1)
    if stored.dtype == "uint16":
        counts = np.nan_to_num(np.rint(counts).clip(1, 65535))
    count, height, width = counts.shape
    place = {"crs": "EPSG:32633", "transform": Affine(30, 0, 500_000, 0, -30, 5_000_000)}
    with rasterio.open(path, "w", "GTiff", width, height, count, dtype=stored.dtype, **place) as file:
        file.write(counts.astype(stored.dtype))
        file.descriptions = chip.bands
    return np.where(np.isnan(chip.values), np.nan, counts)


class _Literal(Scene):
    """Values as they are, with no judgement of their units."""

    def __init__(self, bands: Sequence[str], values: np.ndarray) -> None:
        self.name, self.details = "literal", {}
        self.bands, self.values, self.grid = bands, values.astype(np.float32), Grid(*values.shape[1:])

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        yield Plane(self.bands, self.values[:, *box.slices], box, (1, 1))


def _mask(scene: Scene, model: Path) -> np.ndarray:
    return np.vstack([strip.classes for strip in Masker(scene, Settings(model)).strips()])


def _cases(chip: Chip, folder: Path, model: Path, rng: random.Random) -> Iterator[Result]:
    reference = _mask(_Literal(chip.bands, chip.values), model)

    def same(mask: np.ndarray) -> bool:
        return bool((mask != reference).mean() <= CHANGED)

    for stored in ENCODINGS:
        if chip.surface and stored.title == "Landsat Level 1":
            continue
        named = bool(stored.name) and rng.random() < 0.5
        name = stored.name.format(level="L2A" if chip.surface else "L1C") if named else "export"
        counts = _write(path := folder / f"{name}.tif", chip, stored)
        (source,) = Batch.find(path, None).sources
        for options in dict.fromkeys([stored.right, *TYPED]):
            right, message = options == stored.right, ""
            try:
                with closing(open_scene(source, StackOptions(None, *options))) as scene:
                    outcome = "same" if same(_mask(scene, model)) else "other"
            except InputError as error:
                outcome, message = "refused", str(error)
            literal = _Literal(chip.bands, counts * (options[0] or 1) + (options[1] or 0))
            harmless = right or (outcome != "other" and same(_mask(literal, model)))
            clue = named or "cirrus" in chip.bands
            yield Result(chip.name, stored.title, options, right, clue, outcome, harmless, message)


def sweep(data: Path, count: int | None = None, seed: int = 0, model: str | None = None) -> list[Result]:
    """Every case for `count` of the images under `data`, or for all."""
    rng, results = random.Random(seed), list[Result]()
    with tempfile.TemporaryDirectory() as folder:
        for chip in chips(data, count, rng):
            results += _cases(chip, Path(folder), find_model(model), rng)
    return results


def shares(results: Sequence[Result]) -> dict[str, tuple[int, int]]:
    """How many cases of each sort went wrong, and of how many."""
    right = [result for result in results if result.right]
    wrong = [result for result in results if not result.right and not result.harmless]
    groups = {
        "right options, refused": (right, "refused"),
        "right options, another mask": (right, "other"),
        "wrong options with a clue, passed": ([result for result in wrong if result.clue], "other"),
        "wrong options with no clue, passed": ([result for result in wrong if not result.clue], "other"),
    }
    return {
        title: (sum(r.outcome == bad for r in cases), len(cases)) for title, (cases, bad) in groups.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--chips", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model")
    parser.add_argument("--verbose", action="store_true", help="list what went wrong")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    results = sweep(arguments.data, arguments.chips, arguments.seed, arguments.model)
    print(f"{len({result.chip for result in results})} images, {len(results)} cases")
    for title, (bad, total) in shares(results).items():
        print(f"{title}: {bad} of {total} ({bad / max(1, total):.2%})")
    if arguments.verbose:
        for result in results:
            if result.right and result.outcome != "same":
                print(result.chip, result.encoding, result.outcome, result.message, sep=" | ")
        passed = Counter(
            (r.clue, r.encoding, str(r.options)) for r in results if not r.right and r.outcome == "other"
        )
        for (clue, encoding, options), count in sorted(passed.items()):
            print(f"{count} passed: {encoding} read with {options}, {'with a' if clue else 'no'} clue")


if __name__ == "__main__":
    main()
