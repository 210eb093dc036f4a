"""Time tfcloud beside the floor and its peers, and print median ratios and peak memory. Linux or macOS."""

import os
import shutil
import statistics
import subprocess
import sys
import venv
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import click
from benchmarks.inputs import LANDSAT_SIDE, Inputs

PEERS = [
    "ukis-csmask[cpu]==1.0.0",
    "rio-cloudmask==0.3.0",
    "rasterio",
    "satpy",
    "pyhdf",
    "python-geotiepoints",
]
SLOW_SECONDS = 30  # what takes longer runs once
# A child's peak memory starts at its parent's size, so a bare Python stands between.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - started, peak, used.ru_utime + used.ru_stime)
"""


class Timing(NamedTuple):
    seconds: float
    peak: float = 0
    cpu: float = 0

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s" + (f", {self.peak / 2**30:.2f} GiB" if self.peak else "")


Row = tuple[str, Timing, str, Timing]


class Bench:
    def __init__(self, subset: Path, work: Path, runs: int) -> None:
        self.inputs, self.work, self.out, self.runs = (
            Inputs(subset, work / "inputs"),
            work,
            work / "out",
            runs,
        )

    @cached_property
    def peers_python(self) -> Path:
        folder = self.work / "peers"
        if not (folder / "ready").exists():
            venv.create(folder, clear=True, symlinks=True, with_pip=True)
            subprocess.run([folder / "bin" / "pip", "install", "-q", *PEERS], check=True)
            (folder / "ready").touch()
        return folder / "bin" / "python"

    def time(self, *command: object) -> Timing:
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"} | {
            "ORT_DISABLE_TELEMETRY": "1"
        }
        timings: list[Timing] = []
        while len(timings) < self.runs and not (timings and timings[0].seconds > SLOW_SECONDS):
            shutil.rmtree(self.out, ignore_errors=True)
            self.out.mkdir(parents=True)
            os.sync()
            done = subprocess.run(
                [sys.executable, "-c", LAUNCHER, *map(str, command)],
                capture_output=True,
                text=True,
                env=environment,
            )
            if done.returncode:
                raise click.ClickException(done.stderr)
            timings.append(Timing(*map(float, done.stdout.split())))
        return Timing(*map(statistics.median, zip(*timings, strict=True)))

    def ours(self, *arguments: object) -> Timing:
        return self.time(sys.executable, "-m", "tfcloud", *arguments, "-o", self.out)

    def peer(self, name: str, *inputs: Path) -> Timing:
        return self.time(
            self.peers_python, Path(__file__).parent / "benchmarks" / "peers.py", name, self.out, *inputs
        )

    @cached_property
    def scene(self) -> Timing:
        return self.ours("predict", self.inputs.landsat())

    def landsat(self) -> Iterator[Row]:
        floor = self.peer("floor", self.inputs.landsat())
        yield "Landsat scene", self.scene, "the floor", floor
        sparcs = self.ours("predict", self.inputs.landsat(), "--model", "sparcs")
        yield "The same with `--model sparcs`", sparcs, "the floor", floor

    def maskers(self) -> Iterator[Row]:
        for name in ("rio_cloudmask", "ukis_csmask"):
            yield "Landsat scene", self.scene, name.replace("_", "-"), self.peer(name, self.inputs.landsat())

    def archives(self) -> Iterator[Row]:
        for ending in ("tar", "tar.gz"):
            archive = self.inputs.archive(ending)
            both = Timing(self.scene.seconds + self.time("tar", "xf", archive, "-C", self.out).seconds)
            yield f"The same as .{ending}", self.ours("predict", archive), "`tar xf`, then the folder", both

    def sentinel2(self) -> Iterator[Row]:
        safe = self.inputs.sentinel2()
        yield "Sentinel-2 SAFE", self.ours("predict", safe), "its floor", self.peer("floor", safe)

    def modis(self) -> Iterator[Row]:
        granules = sorted(self.inputs.granules.glob("MOD021KM*"))[:10]
        ours = self.ours("predict", *granules, "--model", self.inputs.model("compact", "M-B36"))
        yield "Ten MODIS granules, 36 bands", ours, "satpy loading them", self.peer("satpy_load", *granules)

    def scaling(self) -> Iterator[Row]:
        large = self.inputs.landsat(round(LANDSAT_SIDE * 10**0.5))
        yield "Ten times the pixels", self.ours("predict", large), "the Landsat scene", self.scene
        many, few = (self.ours("predict", self.inputs.stacks(count)) for count in (200, 20))
        yield "200 small scenes", many, "20 of them", few

    def startup(self) -> Iterator[Row]:
        ours = self.time(sys.executable, "-m", "tfcloud", "--help")
        yield "`--help`", ours, "`import click`", self.time(sys.executable, "-c", "import click")
        ours = self.ours("predict", self.inputs.stacks(1))
        yield (
            "A 1000 x 1000 GeoTIFF",
            ours,
            "`import rasterio`",
            self.time(sys.executable, "-c", "import rasterio"),
        )

    def records(self) -> Iterator[Row]:
        ours = self.ours("build-records", self.inputs.granules, "--config", "M-B36", "--set", "split.test=0")
        plain = self.peer("plain_records", *self.inputs.granules.glob("MOD021KM*"))
        yield (
            f"`build-records`, 20 granules ({ours.cpu / ours.seconds:.1f} cores busy)",
            ours,
            "read, calibrate, write",
            plain,
        )

    def evaluate(self) -> Iterator[Row]:
        self.ours("predict", scene := self.inputs.landsat())
        labels = shutil.copy(next(self.out.glob("*_mask.tif")), self.work)
        yield (
            "`evaluate`, the Landsat scene",
            self.ours("evaluate", scene, "--labels", labels, "--config", "finetune"),
            "`predict`",
            self.scene,
        )

    def xception(self) -> Iterator[Row]:
        from benchmarks.in_process import xception_prediction

        ours, plain = xception_prediction(
            self.inputs.model("xception65", "M-B3"), self.inputs.records, self.runs
        )
        yield "`predict_array`, Xception-65, 25 tiles", Timing(ours), "`Model.predict`", Timing(plain)

    def pipeline(self) -> Iterator[Row]:
        from benchmarks.in_process import pipelines

        ours, plain = pipelines(self.inputs.records, self.work, self.runs)
        yield "tf.data, 120 tiles of 36 bands", Timing(ours), "a plain pipeline", Timing(plain)

    def training(self) -> Iterator[Row]:
        from benchmarks.in_process import training

        for backbone, steps in (("compact", 40), ("xception65", 8)):
            (ours, loss), (plain, plain_loss) = (
                training(self.inputs.records, "M-B3", backbone, steps, way) for way in (False, True)
            )
            title = f"A training step, {backbone} (loss {loss:.3f} after {steps})"
            yield title, Timing(ours), f"Keras `fit`, float32 (loss {plain_loss:.3f})", Timing(plain)
        wide = training(self.inputs.records, "M-B36", "xception65", 8, plain=False)[0]
        yield "A training step, xception65, 36 bands", Timing(wide), "3 bands", Timing(ours)

    def keras(self) -> Iterator[Row]:
        from benchmarks.in_process import plain_keras

        for backbone, recipe, steps in (
            ("compact", "M-B4", 40),
            ("compact", "M-B36", 20),
            ("xception65", "M-B4", 3),
        ):
            piped, held = plain_keras(self.inputs.records, recipe, backbone, steps, self.runs)
            title = f"A step of Keras `fit` on `dataset`, {backbone}, {recipe}"
            yield title, Timing(piped), "a batch in memory", Timing(held)


CASES = [
    "landsat",
    "maskers",
    "archives",
    "sentinel2",
    "modis",
    "scaling",
    "startup",
    "records",
    "evaluate",
    "xception",
    "pipeline",
    "training",
    "keras",
]


@click.command(help=__doc__)
@click.argument("subset", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(CASES), multiple=True)
@click.option("--runs", default=3, show_default=True)
def main(subset: Path, work: Path, only: tuple[str, ...], runs: int) -> None:
    bench = Bench(subset, work.absolute(), runs)
    click.echo("| Work | tfcloud | Compared with | Its figures | Ratio of times |\n|---|---|---|---|---|")
    for case in only or CASES:
        for title, ours, other, theirs in getattr(bench, case)():
            click.echo(f"| {title} | {ours} | {other} | {theirs} | {ours.seconds / theirs.seconds:.3g} |")


if __name__ == "__main__":
    main()
