"""The time and the angles in a swath's netCDF."""

import socket
from datetime import datetime

import numpy as np
import pytest
import xarray
from pyhdf.SD import SD

import tfcloud
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.demo.hdf4_writing import Array, core_metadata, write_hdf4
from tfcloud.readers.modis.geolocation import expand_azimuth
from tfcloud.scenes.swath import ANGLES

ARRAYS = dict(zip(ANGLES, ("SolarZenith", "SolarAzimuth", "SensorZenith", "SensorAzimuth"), strict=True))


def turn(degrees):
    return (degrees + 180) % 360 - 180


def write_granule(folder, without=()):
    granule = SyntheticGranule(datetime(2020, 7, 1, 3, 5), rows=40, columns=300)
    arrays = granule.level1()
    like = arrays["SolarZenith"]
    sun = turn(170 + 0.1 * np.arange(300) + np.zeros((40, 1)))  # it passes through south
    for name, degrees in (("SolarAzimuth", sun), ("SensorAzimuth", np.full((40, 300), 100))):
        arrays[name] = Array(np.rint(degrees[2::5, 2::5] * 100).astype(np.int16), *like[1:])
    arrays["SensorAzimuth"][0][:2] = -32767
    path = folder / "MOD021KM.A2020183.0305.061.2020183235959.hdf"
    metadata = core_metadata(path.name, "Terra", granule.start, "Day").replace("03:05:00", "03:05:30")
    write_hdf4(path, {name: array for name, array in arrays.items() if name not in without}, metadata)
    return granule, path, sun


def predicted(path, folder, **options):
    (result,) = tfcloud.predict(path, folder, format="netcdf", **options)
    return xarray.load_dataset(result.mask, engine="netcdf4")


def test_angles_and_times_are_the_granules_and_pass_the_cf_checker(tmp_path, monkeypatch):
    from compliance_checker.runner import CheckSuite, ComplianceChecker

    granule, path, sun = write_granule(tmp_path)
    found = predicted(path, tmp_path / "out", probabilities=True)
    np.testing.assert_allclose(found.solar_zenith_angle, granule.zenith, atol=0.02)
    np.testing.assert_allclose(found.sensor_zenith_angle, granule.where.sensor_zenith, atol=0.3)  # at nadir
    np.testing.assert_allclose(turn(found.solar_azimuth_angle - sun), 0, atol=0.02)
    np.testing.assert_allclose(found.sensor_azimuth_angle[:, 0], [np.nan] * 10 + [100] * 30, atol=0.02)
    seconds = (found.time.values - np.datetime64("2020-07-01T03:05:30")) / np.timedelta64(1, "s")
    np.testing.assert_allclose(seconds, np.repeat([0, 1.4771, 2.9542, 4.4313], 10), atol=1e-4)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the checker used the network"))
    CheckSuite.load_all_available_checkers()
    report = tmp_path / "report.txt"
    outcome = ComplianceChecker.run_checker(
        found.encoding["source"], ["cf:1.9"], 0, "strict", None, None, str(report)
    )
    assert outcome == (True, False), report.read_text()


def test_an_area_of_a_subset_has_its_own_part_of_what_there_is(tmp_path):
    granule, path, _ = write_granule(tmp_path, without=["SensorZenith"])
    lon, lat = granule.where.lon[25, 100], granule.where.lat[25, 100]
    whole = predicted(path, tmp_path / "whole").drop_vars("mask")
    part = predicted(path, tmp_path / "part", bbox=(lon - 0.05, lat - 0.05, lon + 0.05, lat + 0.05))
    assert set(whole) == {"solar_zenith_angle", "solar_azimuth_angle"}
    top, left = np.argwhere(whole.longitude.values == part.longitude.values[0, 0])[0]
    assert min(top, left) > 10
    window = {"y": slice(top, top + part.sizes["y"]), "x": slice(left, left + part.sizes["x"])}
    xarray.testing.assert_equal(part.drop_vars("mask"), whole.isel(window))


def test_the_view_turns_about_at_nadir():
    azimuth, zenith = np.float32([[100, -80]] * 2), np.float32([[0.15, 0.35]] * 2)
    np.testing.assert_allclose(expand_azimuth(azimuth, zenith, (10, 10))[0], [100] * 4 + [-80] * 6, atol=1e-3)


def test_a_real_strip_has_the_angles_and_scan_times_of_its_mod35(tmp_path, data):
    imagery, mask = sorted((data / "modis/a-train/train").glob("*.0130.*"))
    found, file = predicted(imagery, tmp_path), SD(str(mask))
    pixels, samples = (file.select(f"Subset Starting Frame Indices {km}km")[:] for km in (1, 5))
    rows = np.arange(2, 2030, 5)
    columns = 2 + 5 * (samples + 1) - pixels[rows]  # of each row's middle sample
    for name, array in ARRAYS.items():
        stored = file.select(array.replace("Z", "_Z").replace("A", "_A"))[:][:, 1] / 100
        np.testing.assert_allclose(turn(found[name].values[rows, columns] - stored), 0, atol=0.011)
    since_1993 = (found.time.values[rows] - np.datetime64("1993-01-01")) / np.timedelta64(1, "s")
    leap_seconds = 6
    np.testing.assert_allclose(since_1993, file.select("Scan_Start_Time")[:][:, 0] - leap_seconds, 0, 1.5)
