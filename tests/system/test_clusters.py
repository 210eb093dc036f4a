"""Real worker processes on loopback."""

import json
import os
import socket
import subprocess
import sys

import numpy as np
import pytest
from distributed import LocalCluster

import tfcloud
from tests.generated import read, write_labelled
from tests.support import cli
from tfcloud.records.manifest import read_manifest

# Trains, and saves the weights that this process ended with, and the gradients' running mean.
WORKER = """
import sys, numpy as np, tfcloud
from tfcloud.backend import tf
from tfcloud.training import loop
records, run, result, replicas, steps = sys.argv[1:]
strategy = None
if replicas == "2":
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    strategy = tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])
original = loop.Loop.run
def run_and_save(self):
    original(self)
    flat = lambda variables: np.concatenate([np.ravel(v.numpy()) for v in variables])
    weights, gradients = flat(self.stepper.model.weights), flat(self.stepper.optimizer._momentums)
    np.savez(result, weights=weights, gradients=gradients, loss=self.state.history[0]["loss"])
loop.Loop.run = run_and_save
options = {"learning_rate": 1e-4, "overrides": {"training.dice": 1}, "strategy": strategy}
tfcloud.fit(records, run, epochs=1, steps_per_epoch=int(steps), **options)
"""


def worker(records, run, result, replicas=1, steps=1, **options):
    arguments = [sys.executable, "-c", WORKER, *map(str, (records, run, result, replicas, steps))]
    return subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, **options)


def results(workers, paths):
    try:
        for child in workers:
            errors = child.communicate(timeout=300)[1]
            assert child.returncode == 0, errors
    finally:
        for child in workers:
            child.kill()
    return [dict(np.load(path)) for path in paths]


def test_two_replicas_take_the_same_step_as_one(tmp_path, records):
    paths = [tmp_path / f"{replicas}.npz" for replicas in (1, 2)]
    one, two = results([worker(records, path.with_suffix(""), path, path.stem) for path in paths], paths)
    assert two["loss"] == pytest.approx(one["loss"], rel=1e-5)
    assert np.linalg.norm(two["gradients"] - one["gradients"]) < 0.01 * np.linalg.norm(one["gradients"])
    assert np.isclose(two["weights"], one["weights"], atol=1e-5, rtol=0).mean() > 0.98


def test_two_workers_end_with_identical_weights_and_only_the_chief_writes(tmp_path, records):
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        cluster = {"worker": [f"127.0.0.1:{server.getsockname()[1]}" for server in (first, second)]}
    paths, workers = [tmp_path / f"{index}.npz" for index in range(2)], []
    for index, path in enumerate(paths):
        config = json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}})
        workers.append(
            worker(records, path.with_suffix(""), path, steps=4, env={**os.environ, "TF_CONFIG": config})
        )
    chief, other = results(workers, paths)
    np.testing.assert_array_equal(chief["weights"], other["weights"])
    assert (tmp_path / "0" / "model" / "card.json").exists()
    assert not (tmp_path / "1").exists()


def test_dask_gives_the_same_results_with_a_worker_killed_midway(tmp_path, recipe):
    scenes = write_labelled(tmp_path / "in", 16, (96, 112))
    local = tfcloud.predict(scenes / "images", tmp_path / "local")
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        address, victims = cluster.scheduler_address, [next(iter(cluster.workers.values())).pid]

        def kill_one(_result):
            while victims:
                os.kill(victims.pop(), 9)

        remote = tfcloud.predict(
            scenes / "images", tmp_path / "remote", scheduler=address, on_result=kill_one
        )
        built = cli("build-records", scenes, "--config", recipe, "-o", tmp_path / "r", "--scheduler", address)
        assert built.exit_code == 0
        scores = tfcloud.evaluate(scenes, tmp_path / "e", config="finetune", scheduler=address)
    assert [result.name for result in remote] == [result.name for result in local]
    for ours, theirs in zip(remote, local, strict=True):
        np.testing.assert_array_equal(read(ours.mask), read(theirs.mask))
    assert read_manifest(tmp_path / "r") == tfcloud.build_records(scenes, tmp_path / "r2", config=recipe)
    assert scores == tfcloud.evaluate(scenes, tmp_path / "e2", config="finetune")
