import shutil
from contextlib import closing
from datetime import datetime

import h5py
import numpy as np
import pytest

from tests.support import cli, scene_of
from tfcloud.bands import MODIS, THERMAL
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.demo.hdf4_writing import Array, core_metadata, write_hdf4
from tfcloud.errors import InputError
from tfcloud.readers.modis import granules
from tfcloud.readers.modis.calibration import (
    DEAD,
    FILL,
    NOT_AGGREGATED,
    SATURATED,
    fill_dead_rows,
    lookup_table,
)
from tfcloud.readers.modis.geolocation import locate
from tfcloud.readers.modis.level1b import FRAME_STARTS
from tfcloud.scenes.swath import unit_vectors

START, ALL = datetime(2020, 7, 1, 3), list(MODIS.values())


def level1(folder, **options):
    granule = SyntheticGranule(START, **{"rows": 30, "columns": 200, **options})
    return granule, granule.write(folder, ("021KM",))[0]


def kilometres(first, second):
    return np.linalg.norm(unit_vectors(*first) - unit_vectors(*second), axis=0) * 6371


@pytest.mark.parametrize(
    ("satellite", "band", "scale", "offset", "stored", "kelvin"),
    [
        ("Terra", 31, 0.000840022, 1577.3397, 12000, 294.086),
        ("Terra", 20, 6.2623985e-05, 2730.5833, 8000, 291.006),
        ("Aqua", 31, 0.00065080723, 2035.9332, 12000, 275.650),
        ("Aqua", 20, 6.9307534e-05, 2467.2644, 8000, 294.782),
    ],
)
def test_brightness_temperatures(satellite, band, scale, offset, stored, kelvin):
    assert lookup_table(scale, offset, satellite, band)[stored] == pytest.approx(kelvin, abs=1e-3)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("satellite", ["Terra", "Aqua"])
def test_satpy_agrees_on_every_band(tmp_path, satellite):
    import satpy

    granule, path = level1(tmp_path, satellite=satellite, columns=1354)
    names = [f"{number}lo" if number in (13, 14) else str(number) for number in MODIS]
    theirs = satpy.Scene(reader="modis_l1b", filenames=[str(path)])
    theirs.load(names)
    with scene_of(path) as scene:
        ours, lonlat = scene.read(ALL), scene.swath.lonlat
    for name, band, layer in zip(names, ALL, ours, strict=True):
        expected = theirs[name].values
        if band not in THERMAL:
            expected = expected / 100 / np.cos(np.radians(granule.zenith))
        known = np.isfinite(expected)
        # satpy uses Terra's constants for Aqua too.
        tolerance = 3e-4 if band not in THERMAL else 0.02 if satellite == "Terra" else 1.0
        np.testing.assert_allclose(layer[known], expected[known], atol=tolerance, err_msg=name)
        assert known.any()
        assert np.isfinite(layer).all(), "saturation and dead rows leave no holes"
    assert (
        np.median(kilometres(lonlat, [np.asarray(v) for v in theirs["1"].attrs["area"].get_lonlats()])) < 0.05
    )


def test_saturated_cloud_is_bright(tmp_path):
    granule, path = level1(tmp_path, rows=100, columns=600)
    with scene_of(path) as scene:
        ocean_colour = scene.read(["modis12"])[0]
    thick = granule.world.opacity > 0.5
    assert thick.any()
    assert (ocean_colour[thick] > 0.16).all()


@pytest.mark.parametrize("code", [DEAD, NOT_AGGREGATED, FILL])
def test_dead_rows_leave_no_stripes_and_missing_scans_stay_missing(code):
    smooth = (1000 + 40 * np.arange(40)[:, None] + np.arange(70)).astype(np.uint16)
    stored = smooth.copy()
    stored[np.isin(np.arange(40) % 10, (2, 5, 6, 7))] = code
    stored[20:30] = smooth[20:30] = FILL
    fill_dead_rows(stored)
    np.testing.assert_array_equal(stored, smooth)


def test_part_night_keeps_thermal_bands(tmp_path):
    granule, path = level1(tmp_path, rows=60, sun_zenith=(70, 100))
    with scene_of(path) as scene:
        red, heat = scene.read(["red", "lwir11"])
    np.testing.assert_array_equal(np.isnan(red), granule.zenith > 85)
    assert np.isfinite(heat).all()


def test_coordinates_against_real_ones(data):
    with h5py.File(data / "modis" / "modis_test_data.h5") as file:
        lon, lat = file["lon_1km"][:], file["lat_1km"][:]
    errors = kilometres(locate(lon[2::5, 2::5], lat[2::5, 2::5], lon.shape).lonlat, (lon, lat))
    assert np.median(errors) < 0.05
    assert np.percentile(errors, 99) < 0.5


@pytest.mark.parametrize(
    ("centre", "rows"), [((179.9, 10), 40), ((30, 89.9), 40), ((0, -86), 25), ((5, 5), 10)]
)
def test_coordinates_across_the_date_line_and_the_poles(tmp_path, centre, rows):
    granule, path = level1(tmp_path, centre=centre, rows=rows, columns=1354)
    with scene_of(path) as scene:
        errors = kilometres(scene.swath.lonlat, granule.where[:2])
    assert errors[: rows // 10 * 10].max() < 0.4
    assert errors.max() < 10


def test_collection_7_and_a_renamed_subset_read_the_same(tmp_path):
    granule, path = level1(tmp_path, satellite="Aqua")
    arrays = granule.level1()
    with h5py.File(tmp_path / "seven.nc", "w") as file:
        file.attrs.update(
            ShortName=b"MYD021KM", RangeBeginningDate=b"2020-07-01", RangeBeginningTime=b"03:00:00.0"
        )
        for name, array in arrays.items():
            group = "Geolocation" if name.endswith("itude") else "Data"
            stored = file.create_dataset(
                f"HDFEOS/SWATHS/MODIS_SWATH_Type_L1B/{group} Fields/{name}", data=array.values
            )
            stored.attrs.update(
                {k: np.bytes_(v) if isinstance(v, str) else v for k, v in array.attributes.items()}
            )
    kept = {name: arrays[name] for name in ("EV_1KM_Emissive", "Latitude", "Longitude", "SolarZenith")}
    write_hdf4(tmp_path / "part", kept, core_metadata(path.name, "Aqua", START, "Day"))
    with scene_of(path) as old, scene_of(tmp_path / "seven.nc") as new, scene_of(tmp_path / "part") as part:
        np.testing.assert_array_equal(new.read(ALL), old.read(ALL))
        np.testing.assert_array_equal(part.read(["lwir11"]), old.read(["lwir11"]))
        assert set(part.bands) == THERMAL


def test_a_crash_of_the_hdf_library_costs_only_that_granule(tmp_path):
    path = level1(tmp_path)[1]
    granules.Granule(path)
    granules._idle[-1].process.send_signal(11)
    with pytest.raises(InputError, match="crashed"):
        granules.Granule(path)
    assert granules.Granule(path).satellite == "Terra"


@pytest.mark.parametrize(
    ("pattern", "words"), [("MOD05*", "MOD05_L2 (water vapour)"), ("mod03*", "(geolocation)")]
)
def test_other_products_are_named_as_input_and_as_labels(data, tmp_path, season, pattern, words):
    path = shutil.copy(next((data / "modis").glob(pattern)), tmp_path / "renamed.hdf")
    as_input = cli("predict", path, "-o", tmp_path / "out")
    as_labels = cli("build-records", season, "--labels", path, "--config", "M-B3", "-o", tmp_path / "records")
    for result in (as_input, as_labels):
        assert result.exit_code == 1
        assert words in result.stderr


@pytest.mark.parametrize("code", [65534, 65527, 40000, FILL])
def test_failed_aggregation_is_bright_only_where_the_earth_was_seen(tmp_path, code):
    granule = SyntheticGranule(START, rows=40, columns=60)
    arrays = granule.level1()
    for name in ("EV_250_Aggr1km_RefSB", "EV_500_Aggr1km_RefSB"):
        arrays[name].values[:, 10:20] = arrays[name].values[:, 30:40, :25] = NOT_AGGREGATED
        arrays[name].values[:, 3:6, 40:50] = NOT_AGGREGATED
    arrays["EV_1KM_RefSB"].values[:, 10:20] = arrays["EV_1KM_RefSB"].values[:, 30:40, :25] = code
    arrays["EV_1KM_RefSB"].values[:, 3:6, 40:45] = SATURATED
    write_hdf4(tmp_path / "a.hdf", arrays, core_metadata("MOD021KM.a", "Terra", START, "Day"))
    lost = np.zeros((40, 60), bool)
    lost[10:20] = lost[30:40, :25] = True
    with scene_of(tmp_path / "a.hdf") as scene:
        for layer in scene.read(["red", "nir08", "blue", "swir22"]):
            np.testing.assert_array_equal(np.isnan(layer), lost)
            assert (layer[3:6, 40:50] > 0.9).all()


def test_a_strip_along_a_ground_track_lies_where_it_did_in_the_swath(tmp_path):
    granule = SyntheticGranule(START, rows=40, columns=1354)
    first_pixel = np.int16(505 + np.arange(40) // 3)
    first_sample = first_pixel[2::5] // 5 - np.int16([0, 1] * 4)

    def strip(values, starts, width):
        return values[..., np.arange(len(starts))[:, None], starts[:, None] + np.arange(width)]

    whole = granule.level1()
    arrays = {
        name: Array(starts, [name], {})
        for name, starts in zip(FRAME_STARTS, (first_pixel, first_sample), strict=True)
    }
    for name in ("Latitude", "Longitude", "SolarZenith", "EV_1KM_Emissive"):
        cut = (first_pixel, 11) if name.startswith("EV") else (first_sample, 3)
        arrays[name] = whole[name]._replace(values=np.ascontiguousarray(strip(whole[name].values, *cut)))
    write_hdf4(tmp_path / "a.hdf", arrays, core_metadata("MOD021KM.a", "Terra", START, "Day"))
    with scene_of(tmp_path / "a.hdf") as scene:
        truth = [strip(values, first_pixel, 11) for values in granule.where[:2]]
        assert kilometres(scene.swath.lonlat, truth).max() < 0.1


def test_real_strips_have_no_jumps(data):
    for path in sorted((data / "modis" / "a-train" / "val").glob("MAC021*")):
        with scene_of(path) as scene:
            lon, lat = scene.swath.lonlat
        assert (
            kilometres((lon[1:], lat[1:]), (lon[:-1], lat[:-1])).max() < 1.7
        )  # one pixel along and one across


def test_many_readers_need_no_more_than_ordinary_pipes():
    """Linux lets an ordinary user have 64 MiB of pipes in all."""
    fcntl = pytest.importorskip("fcntl")
    with closing(granules._Child()) as child:
        assert fcntl.fcntl(child.process.stdout, fcntl.F_GETPIPE_SZ) <= 1 << 16
