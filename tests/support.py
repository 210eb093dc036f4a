"""Ways of calling tfcloud that many tests share."""

import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from click.testing import CliRunner

import tfcloud
from tfcloud.cli import main
from tfcloud.inputs.batch import Batch
from tfcloud.inputs.jobs import open_scene, unpacked
from tfcloud.readers.stacks import StackOptions

REPOSITORY = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "tfcloud"]
TINY = {
    "tiling.size": 32,
    "tiling.overlap": 0,
    "network.backbone": "compact",
    "training.epochs": 1,
    "training.steps_per_epoch": 2,
    "training.precision": "float32",
}


def cli(*arguments):
    """In this process. The result has `exit_code`, `stdout` and `stderr`."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def process(*arguments, command=COMMAND, **options):
    return subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, text=True, timeout=400, **options
    )


def settings(overrides):
    return [part for key, value in overrides.items() for part in ("--set", f"{key}={value}")]


@contextmanager
def scene_of(path, **options):
    batch = Batch.find(path, StackOptions(**options))
    assert not batch.tally.failures
    (source,) = batch.sources
    with unpacked(source) as (product,), closing(open_scene(product, StackOptions(**options))) as scene:
        yield scene


def visible(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def mask_of(path, tmp_path, model="sparcs", **options):
    """The result of `predict` for one input, in a folder of its own."""
    folder = tempfile.mkdtemp(dir=tmp_path, prefix=".out")
    (result,) = tfcloud.predict(path, folder, model=model, stack=StackOptions(**options))
    return result
