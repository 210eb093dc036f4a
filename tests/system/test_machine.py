"""What tfcloud does to the machine, and when the machine fails it."""

import json
import os
import resource
import shutil
import signal
import sys
from datetime import datetime

import numpy as np
import pytest

import tfcloud
from tests.generated import read, write_landsat, write_stack
from tests.support import cli, process, visible
from tfcloud.demo.granules import SyntheticGranule

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and resource limits")

WATCHED = """
import json, os, sys, psutil, tfcloud
events, samples, me = [], [], psutil.Process()
network = ("socket.conn", "socket.send", "socket.get", "urllib")
sys.addaudithook(lambda event, _: event.startswith(network) and events.append(event))
def note(_):
    samples.append((me.memory_info().rss, me.num_fds(), len(me.net_connections())))
tfcloud.predict(sys.argv[1], sys.argv[2], on_result=note)
print(json.dumps({"events": events, "samples": samples, "modules": list(sys.modules)}))
"""


def watched(source, output, **options):
    result = process("-c", WATCHED, source, output, command=[sys.executable], **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_predict_opens_no_connection_writes_no_id_and_imports_no_tensorflow(tmp_path):
    (tmp_path / "home").mkdir()
    environment = {key: value for key, value in os.environ.items() if key != "CI"} | {
        "HOME": str(tmp_path / "home")
    }
    seen = watched(write_landsat(tmp_path / "in"), tmp_path / "out", env=environment)
    assert [event for event in seen["events"] if event != "socket.gethostname"] == []
    assert seen["samples"][0][2] == 0
    assert list((tmp_path / "home").iterdir()) == []
    assert not [
        name for name in seen["modules"] if name.startswith(("tensorflow", "keras", "openvino_telemetry."))
    ]


def test_a_thousand_scenes_in_flat_memory_with_no_leaked_handles(tmp_path):
    first = write_stack(tmp_path / "in" / "0.tif", (64, 64))
    for index in range(1, 1000):
        shutil.copy(first, first.with_stem(str(index)))
    memory, handles, _ = np.array(watched(tmp_path / "in", tmp_path / "out")["samples"]).T
    assert len(memory) == len(list((tmp_path / "out").glob("*_mask.tif"))) == 1000
    assert memory[-100:].max() - memory[100:200].max() < 30e6
    assert np.median(handles[-100:]) <= handles[:200].max()


FORKING = """
import multiprocessing, sys, numpy, tfcloud
def work(number):
    image = numpy.full((4, 40, 2000), 0.5)
    mask = tfcloud.predict_array(image, ["blue", "green", "red", "swir16"], threads=2)
    results = tfcloud.predict(sys.argv[1], f"{sys.argv[2]}/{number}", threads=2, buffer=2000)
    return int(mask.sum()), [result.cloud_percent for result in results]
first = work(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(len(first[1]), pool.map_async(work, [1, 2]).get(100) == [first, first] == [work(3), first])
"""


def test_a_process_that_has_predicted_can_fork(tmp_path):
    write_stack(tmp_path / "in" / "a.tif", (40, 1100))
    SyntheticGranule(datetime(2020, 7, 1), rows=20, columns=600).write(tmp_path / "in", ("021KM",))
    result = process("-c", FORKING, tmp_path / "in", tmp_path, command=[sys.executable])
    assert result.stdout == "2 True\n", result.stderr


RANDOM_SIZES = """
import numpy, psutil, tfcloud
image = numpy.full((4, 260, 260), 0.2, "float32")
sizes = numpy.random.default_rng(0).integers(16, 260, (200, 2))
for half in numpy.split(sizes, 2):
    for rows, columns in half:
        tfcloud.predict_array(image[:, :rows, :columns], ["blue", "green", "red", "swir16"], band_axis=0)
    print(psutil.Process().memory_info().rss)
"""


def test_arrays_of_random_sizes_in_flat_memory():
    halfway, end = map(int, process("-c", RANDOM_SIZES, command=[sys.executable]).stdout.split())
    assert end - halfway < 40e6


def small_disk(size):
    """Writes beyond `size` fail, as they do on a full disk."""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return {"preexec_fn": limit}


def test_a_full_disk_fails_one_scene_and_keeps_its_earlier_mask(tmp_path):
    write_stack(tmp_path / "in" / "large.tif", (700, 700))
    before = read(tfcloud.predict(tmp_path / "in", tmp_path / "out")[0].mask)
    write_stack(tmp_path / "in" / "small.tif")
    result = process(
        "predict", tmp_path / "in", "-o", tmp_path / "out", "--threshold", 0.1, **small_disk(300_000)
    )
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "large.tif" in line) == (1, True)
    assert visible(tmp_path / "out") == ["cloud_cover.csv", "large_mask.tif", "small_mask.tif"]
    np.testing.assert_array_equal(read(tmp_path / "out" / "large_mask.tif"), before)


def test_a_full_disk_leaves_a_run_and_records_as_they_were(tmp_path, labelled, recipe, records, run):
    copy = shutil.copytree(run, tmp_path / "run")
    for arguments, size in (
        (["fit", records, "-o", copy, "--epochs", 4], 1_000_000),
        (["build-records", labelled, "--config", recipe, "-o", tmp_path / "r"], 50_000),
    ):
        result = process(*arguments, **small_disk(size))
        assert (result.returncode, "File too large" in result.stderr, "Traceback" in result.stderr) == (
            1,
            True,
            False,
        )
    assert (copy / "checkpoint.npz").read_bytes() == (run / "checkpoint.npz").read_bytes()
    assert visible(tmp_path / "r") == []


def test_a_folder_that_cannot_be_written_is_refused_at_once(labelled):
    (line,) = cli("predict", labelled / "images", "-o", "/proc/masks").stderr.splitlines()
    assert "/proc/masks: can't write" in line


def test_a_containers_cpu_limit_is_respected():
    code = "from tfcloud.runtime.parallel import thread_count; print(thread_count(None), thread_count(3))"
    one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])}
    assert process("-c", code, command=[sys.executable], **one_core).stdout == "1 3\n"
