"""Kill real processes at several points, run them again, and get the result of an unbroken run."""

import json
import subprocess
import time

import numpy as np
import pytest

from tests.generated import read, write_labelled
from tests.support import COMMAND, TINY, cli, process, settings
from tfcloud.models.card import read_card
from tfcloud.records.manifest import read_manifest


def kill_when(arguments, condition, command=COMMAND):
    """Kill the command as soon as `condition` holds; it must still be running then."""
    with subprocess.Popen(
        [*command, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        deadline = time.monotonic() + 200
        while child.poll() is None and time.monotonic() < deadline and not condition():
            time.sleep(0.002)
        child.kill()
    assert child.returncode == -9


def at_least(folder, pattern, count):
    def condition():
        try:
            return len(list(folder.glob(pattern))) >= count
        except FileNotFoundError:  # a scratch folder went away
            return False

    return condition


def finish(*arguments):
    result = cli(*arguments)
    assert result.exit_code == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    return write_labelled(tmp_path_factory.mktemp("many"), 40, (256, 256))


def test_predict(tmp_path, many):
    out, arguments = tmp_path / "broken", ["predict", many / "images", "--probabilities", "-o"]
    finish(*arguments, tmp_path / "whole")
    for pattern, count in ((".*partial*/*/*.rows", 1), ("*_mask.tif", 5), ("*_probabilities.tif", 15)):
        kill_when([*arguments, out], at_least(out, pattern, count))
        for path in out.glob("*.tif"):
            np.testing.assert_array_equal(read(path), read(tmp_path / "whole" / path.name))
    assert finish(*arguments, out).stdout.count("already done") >= 13
    assert sorted(path.name for path in out.iterdir()) == sorted(
        path.name for path in (tmp_path / "whole").iterdir()
    )
    tables = [(folder / "cloud_cover.csv").read_text().splitlines() for folder in (out, tmp_path / "whole")]
    assert len({tuple(sorted(tuple(line.split(",")[:6]) for line in table)) for table in tables}) == 1


def test_build_records(tmp_path, many, recipe):
    out, arguments = tmp_path / "broken", ["build-records", many, "--config", recipe, "-o"]
    finish(*arguments, tmp_path / "whole")
    for pattern, count in ((".tfcloud.json", 1), ("*.tfrecord", 3), ("*.tfrecord", 15)):
        kill_when([*arguments, out], at_least(out, pattern, count))
        assert not (out / "manifest.json").exists()
    kept = {
        path: path.stat().st_mtime_ns for path in out.glob("*.tfrecord") if path.with_suffix(".json").exists()
    }
    finish(*arguments, out)
    assert read_manifest(out) == read_manifest(tmp_path / "whole")
    assert kept == {path: path.stat().st_mtime_ns for path in kept}
    assert sorted(path.name for path in out.iterdir()) == sorted(
        path.name for path in (tmp_path / "whole").iterdir()
    )


def test_fit(tmp_path, records):
    out, options = (
        tmp_path / "broken",
        {"training.schedule": "cosine", "training.epochs": 4, "training.steps_per_epoch": 9},
    )
    arguments = ["fit", records, *settings(options), "-o"]
    noise = process(*arguments, tmp_path / "whole").stderr.splitlines()
    assert [line.split()[0] for line in noise] == ["training", *["epoch"] * 4], "no TensorFlow log noise"
    # With a checkpoint after every step, the kills land inside epochs too.
    eager = "import tfcloud.training.loop as l, tfcloud.cli as c; l.CHECKPOINT_SECONDS = 0; c.main()"
    command = [COMMAND[0], "-c", eager]

    def step():
        with np.load(out / "checkpoint.npz") as stored:
            return json.loads(str(stored["state"]))["step"]

    kill_when([*arguments, out], lambda: (out / "checkpoint.npz").exists() and step() >= 3, command)
    kill_when([*arguments, out], at_least(out, ".*partial*/model/model.keras", 1), command)
    kill_when([*arguments, out], lambda: step() >= 21, command)
    resumed = process(*arguments, out)
    assert (resumed.returncode, "carrying on from step" in resumed.stderr) == (0, True)
    with (
        np.load(out / "checkpoint.npz") as resumed,
        np.load(tmp_path / "whole" / "checkpoint.npz") as unbroken,
    ):
        for key in set(unbroken) - {"state"}:
            np.testing.assert_allclose(resumed[key], unbroken[key], atol=1e-6)
    histories = [read_card(folder / "model").history for folder in (out, tmp_path / "whole")]
    for ours, theirs in zip(*histories, strict=True):
        assert ours | {"tiles_per_second": 0} == pytest.approx(theirs | {"tiles_per_second": 0})


def test_evaluate(tmp_path, many):
    out, arguments = tmp_path / "broken", ["evaluate", many, "--config", "finetune", "-o"]
    finish(*arguments, tmp_path / "whole")
    for pattern, count in ((".counts/*.npz", 2), (".counts/*.npz", 15), ("scenes.csv", 1)):
        kill_when([*arguments, out], at_least(out, pattern, count))
        assert not (out / "metrics.json").exists()
    finish(*arguments, out)
    for name in ("metrics.json", "scenes.csv", "report.html"):
        assert (out / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_an_experiment_of_the_users_own(tmp_path, labelled, recipe):
    design, out = tmp_path / "mine.yaml", tmp_path / "broken"
    design.write_text(
        f"recipe: {recipe}\nruns:\n  one: {{bands: [green]}}\n  two: {{bands: [red, swir16]}}\n"
    )
    arguments = ["experiment", design, labelled, *settings(TINY), "-o"]
    finish(*arguments, tmp_path / "whole")
    for pattern in ("records/*/manifest.json", "tests/one/metrics.json"):
        kill_when([*arguments, out], at_least(out, pattern, 1))
    finish(*arguments, out)
    assert (out / "results.csv").read_text() == (tmp_path / "whole" / "results.csv").read_text()
