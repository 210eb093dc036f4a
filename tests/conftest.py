import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings

import tfcloud
from tests.catalogues import serving
from tests.generated import FOUR, write_labelled
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.models.architectures import ARCHITECTURES, Block

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The real data. With TFCLOUD_REQUIRE_DATA set, its absence is a failure, not a skip."""
    folder = os.environ.get("TFCLOUD_TEST_DATA")
    if folder and Path(folder).is_dir():
        return Path(folder).absolute()
    return (pytest.fail if os.environ.get("TFCLOUD_REQUIRE_DATA") else pytest.skip)(
        "TFCLOUD_TEST_DATA is not set"
    )


@pytest.fixture(scope="session")
def subset(data):
    return data / "landsat" / "LC08_L1TP_041027_20150604_20170226_01_T1"


@pytest.fixture(scope="session")
def labelled(tmp_path_factory):
    return write_labelled(tmp_path_factory.mktemp("labelled"), 6)


@pytest.fixture(scope="session")
def recipe(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "small.yaml"
    training = {"epochs": 3, "steps_per_epoch": 30, "learning_rate": 0.003, "precision": "float32"}
    content = {
        "bands": FOUR,
        "tiling": {"size": 48},
        "split": {"test": 0.2},
        "network": {"backbone": "compact"},
    }
    path.write_text(yaml.safe_dump(content | {"training": training}))
    return path


@pytest.fixture(scope="session")
def records(tmp_path_factory, labelled, recipe):
    folder = tmp_path_factory.mktemp("records")
    tfcloud.build_records(labelled / "images", folder, labels=labelled / "labels", config=recipe)
    return folder


@pytest.fixture(scope="session")
def run(tmp_path_factory, records):
    return tfcloud.fit(records, tmp_path_factory.mktemp("run")).parent


@pytest.fixture(scope="session")
def season(tmp_path_factory):
    """Ten day granules of five days and one night granule, each with its MOD35 and MOD06."""
    folder = tmp_path_factory.mktemp("season")
    small = {"rows": 40, "columns": 300}
    for index in range(10):
        start = datetime(2020, 7, 1 + index // 2, 3 + index % 2)
        SyntheticGranule(start, ("Terra", "Aqua")[index % 2], seed=index, **small).write(folder)
    SyntheticGranule(datetime(2020, 7, 9, 15), sun_zenith=(120, 125), seed=11, **small).write(folder)
    return folder


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A web server on loopback, of the folder `www`. Failed reads are tried again without a pause."""
    monkeypatch.setattr("tfcloud.readers.urls.WAITS", (0, 0, 0))
    with serving(tmp_path / "www") as running:
        yield running


@pytest.fixture
def shallow(monkeypatch):
    """For tests of what a run is given: the time to trace and compile a network grows with its layers."""
    design = replace(
        ARCHITECTURES["compact"],
        stem=((8, 2), (8, 2)),
        blocks=(Block((8,), 4, shortcut="none", feeds_decoder=True),),
        aspp_rates=(),
    )
    monkeypatch.setitem(ARCHITECTURES, "compact", design)
