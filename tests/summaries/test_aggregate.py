import shutil
import socket
import zipfile
from datetime import datetime

import numpy as np
import pytest
import rasterio
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pyproj import Transformer

import tfcloud
from tests.generated import read, write_landsat, write_stack
from tests.summaries.masks import PHASE, buckets, opened, pixels, write_mask, write_swath_mask
from tests.support import cli, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputsFailed, RecipeError, StoreError
from tfcloud.summaries.climatology import Climatology
from tfcloud.summaries.periods import period_of

WORLD = (-180, -90, 180, 90)
SMALL = {"rows": 40, "columns": 300}


@pytest.fixture
def count(tmp_path):
    def run(masks, grid=1, **options):
        return opened(tfcloud.aggregate(masks, tmp_path / "out" / "a.nc", grid=grid, maps=False, **options))

    return run


@pytest.fixture(scope="module")
def granule(tmp_path_factory):
    """A granule's three products, and its two masks."""
    folder = tmp_path_factory.mktemp("granule")
    synthetic = SyntheticGranule(datetime(2020, 7, 1, 3), seed=3, **SMALL)
    level1, *_ = synthetic.write(folder / "granules")
    tfcloud.predict(level1, folder / "masks")
    return folder


def test_known_fractions_come_back_exactly(tmp_path, count):
    values = np.zeros((10, 30), np.uint8)
    values[:3, :10], values[3, :10] = 1, 2
    values[:5, 10:20], values[5, 10:20] = 255, 1
    values[:, 20:] = 255
    found = count(write_mask(tmp_path / "m.tif", values), bbox=(10, 49, 13, 50))
    assert found["count"].dims == ("time", "lat", "lon")
    assert (found.lat.values.tolist(), found.lon.values.tolist()) == ([49.5], [10.5, 11.5, 12.5])
    assert found["count"].values.tolist() == [[[100, 50, 0]]]
    for name, expected in (("cloud", [0.3, 0.2]), ("shadow", [0.1, 0]), ("clear", [0.6, 0.8])):
        np.testing.assert_array_equal(found[f"{name}_fraction"][0, 0], [*expected, np.nan])


@pytest.mark.parametrize("centre", [(112, 31), (180, -10), (20, 89.5), (-100, -89.8)])
def test_a_swath_counts_as_in_pyresample(tmp_path, count, centre):
    lon, lat, mask = write_swath_mask(tmp_path / "m.nc", centre)
    found = count(tmp_path / "m.nc", 0.5, bbox=WORLD)
    for number, name in enumerate(PHASE):
        expected = buckets(lon[mask == number], lat[mask == number], 0.5)
        np.testing.assert_array_equal(pixels(found, name)[0], expected)
    np.testing.assert_array_equal(pixels(found, "cloud"), pixels(found, "water") + pixels(found, "ice"))
    assert found["count"].sum() == count(tmp_path / "m.nc", 0.7)["count"].sum() == (mask != 255).sum()


@pytest.mark.parametrize(
    ("crs", "corner", "metres"),
    [("EPSG:32633", (490e3, 5e6), 300), ("EPSG:32660", (700e3, 7e6), 300), ("EPSG:3031", (-15e4, 1e5), 1000)],
)
def test_a_projected_mask_counts_as_in_pyresample(tmp_path, count, crs, corner, metres):
    transform = Affine(metres, 0, corner[0], 0, -metres, corner[1])
    values = np.random.default_rng(0).integers(0, 2, (300, 400))
    found = count(write_mask(tmp_path / "m.tif", values, crs=crs, transform=transform), 0.25, bbox=WORLD)
    x, y = transform @ np.meshgrid(np.arange(400) + 0.5, np.arange(300) + 0.5)
    lon, lat = Transformer.from_crs(crs, "EPSG:4326", always_xy=True).transform(x, y)
    np.testing.assert_array_equal(
        pixels(found, "cloud")[0], buckets(lon[values == 1], lat[values == 1], 0.25)
    )


def test_longitudes_run_on_across_the_date_line(tmp_path, count):
    values = np.hstack([np.ones((10, 10)), np.zeros((10, 20))])
    path = write_mask(tmp_path / "m.tif", values, corner=(179, 1))
    for found in (count(path), count(path, bbox=(179, 0, -178, 1))):
        assert found.lon.values.tolist() == [179.5, 180.5, 181.5]
        assert found.cloud_fraction.values.tolist() == [[[1, 0, 0]]]
    assert count(path, bbox=WORLD)["count"].sel(lon=-178.5, lat=0.5) == 100


def test_pixels_at_the_poles_and_on_the_date_line_are_counted(tmp_path, count):
    path = write_mask(tmp_path / "m.tif", np.ones((3, 5)), corner=(-225, 135), degrees=90)
    assert count(path, 30)["count"].sum() == 15


def test_seasons_cross_the_new_year(tmp_path, count):
    days = {
        "2019-11-30": 0,
        "2019-12-01": 1,
        "2020-01-15": 1,
        "2020-02-29": 0,
        "2020-03-01": 1,
        "2020-12-31": 0,
    }
    for day, value in days.items():
        write_mask(tmp_path / "masks" / f"{day}.tif", np.full((10, 10), value))
    found = count(tmp_path / "masks", by="season")
    starts = ["2019-09-01", "2019-12-01", "2020-03-01", "2020-12-01"]
    assert found.time.dt.strftime("%F").values.tolist() == starts
    assert found["count"].values.ravel().tolist() == [100, 300, 100, 100]
    assert found.cloud_fraction.values.ravel().tolist() == [0, 2 / 3, 1, 0]
    assert [count(tmp_path / "masks", by=by).time.size for by in ("day", "month", "year")] == [6, 6, 2]
    assert count(tmp_path / "masks").time_bnds.dt.strftime("%F").values.tolist() == [
        ["2019-11-30", "2021-01-01"]
    ]


@given(st.dates(datetime(1972, 1, 1).date(), datetime(2099, 1, 1).date()))
@settings(max_examples=50)
def test_periods_hold_their_day_and_leave_no_gap(day):
    for by in ("day", "month", "season", "year"):
        period = period_of(str(day), by)
        assert period.start <= day < period.end == period_of(str(period.end), by).start


def test_a_mask_without_a_date_fails_only_by_period(tmp_path, count):
    masks = [write_mask(tmp_path / f"{name}.tif", np.ones((10, 10))) for name in ("a", "b_20200101")]
    assert count(masks)["count"].sum() == 200
    with pytest.raises(InputsFailed, match=r"a\.tif: has no date") as error:
        count(masks, by="month")
    assert error.value.result.pixels == 100


def test_a_granule_counts_once(tmp_path, count, granule):
    (swath,) = (granule / "masks").glob("*.nc")
    expected = count(swath)
    assert expected["count"].sum() == 40 * 300
    shutil.copytree(granule, tmp_path / "all")
    shutil.copy(swath, tmp_path / "all" / "copy.nc")
    renamed = shutil.copy(next(granule.glob("granules/MOD021KM*")), tmp_path / "renamed.hdf")
    tfcloud.predict(renamed, tmp_path / "all" / "part", bbox=(111.5, 30, 112.5, 32), format="netcdf")
    assert count(tmp_path / "all").equals(expected)


def test_two_parts_of_a_granule_count_their_overlap_once(tmp_path, count, granule):
    boxes = {"west": (111, 30, 112.2, 32), "east": (111.8, 30, 113, 32), "both": (111, 30, 113, 32)}
    for name, bbox in boxes.items():
        tfcloud.predict(granule / "granules", tmp_path / name, bbox=bbox)
    assert count([tmp_path / "west", tmp_path / "east"])["count"].equals(count(tmp_path / "both")["count"])


@pytest.mark.parametrize("keep_tags", [True, False])
def test_an_edited_map_speaks_for_its_granule(tmp_path, count, granule, keep_tags):
    (path,) = shutil.copytree(granule / "masks", tmp_path / "masks").glob("*.tif")
    with rasterio.open(path) as file:
        values, place, tags = file.read(1), {"crs": file.crs, "transform": file.transform}, file.tags()
    write_mask(path, np.where(values == 255, 255, 1), (), **place)
    with rasterio.open(path, "r+") as file:
        file.update_tags(**tags if keep_tags else {})
    found = count(tmp_path / "masks")
    assert found["count"].sum() == pixels(found, "cloud").sum() == (values != 255).sum()


def test_a_scene_counts_once_but_two_days_twice(tmp_path, count):
    scene = write_landsat(tmp_path / "a")
    again = write_landsat(tmp_path / "b", "LC08_L1TP_190028_20200701_20200702_02_RT")
    (first,) = tfcloud.predict(scene, tmp_path / "masks")
    tfcloud.predict(again, tmp_path / "masks" / "coarse", resolution=60)
    seen = (read(first.mask) != 255).sum()
    assert count(tmp_path / "masks")["count"].sum() == seen
    for seed, month in enumerate(("jan", "feb")):
        tfcloud.predict(write_stack(tmp_path / month / "image.tif", seed=seed), tmp_path / "masks" / month)
    shutil.copy(tmp_path / "jan" / "image.tif", tmp_path / "copy.tif")
    tfcloud.predict(tmp_path / "copy.tif", tmp_path / "masks")
    assert count(tmp_path / "masks")["count"].sum() == seen + 2 * 96 * 112


def test_classes_go_by_name_and_fall_back_on_cloud(tmp_path, count, caplog):
    phase = write_mask(tmp_path / "a.tif", np.full((10, 10), 1), PHASE)
    turned = write_mask(tmp_path / "b.tif", np.full((10, 10), 1), ("clear", "ice", "water"))
    shadow = write_mask(tmp_path / "c.tif", np.full((10, 10), 2))
    found = count([phase, turned])
    assert found.water_fraction == found.ice_fraction == 0.5
    found = count([phase, turned, shadow])
    assert (found.cloud_fraction, found.clear_fraction) == (2 / 3, 1 / 3)
    assert "ice_fraction" not in found
    assert "differ in their classes" in caplog.text


def test_cloud_fraction_is_all_cloud(tmp_path, count):
    found = count(write_mask(tmp_path / "a.tif", [[0, 1, 2, 2]], ("clear", "cloud", "thin cloud")))
    assert (found.cloud_fraction, found.cloud_class_fraction, found.thin_cloud_fraction) == (0.75, 0.25, 0.5)


def test_a_mask_that_names_no_classes_is_read_as_usual_with_a_warning(tmp_path, count, caplog):
    found = count(write_mask(tmp_path / "a.tif", [[0, 1, 2, 2, -9999]], (), dtype=np.float32, nodata=-9999))
    assert (found["count"], found.cloud_fraction, found.shadow_fraction) == (4, 0.25, 0.5)
    assert "name no classes" in caplog.text


def test_label_granules(tmp_path, count, granule):
    world = SyntheticGranule(datetime(2020, 7, 1, 3), seed=3, **SMALL).world
    (mod06,) = granule.glob("granules/MOD06*")
    with zipfile.ZipFile(tmp_path / "labels.zip", "w") as archive:
        archive.write(mod06, "labels/a.hdf")
    both, phase = count(granule / "granules"), count(tmp_path / "labels.zip")
    for found in (both, phase, count(granule / "granules", source="mod06-infrared")):
        assert found["count"].sum() == world.phase.size
        assert pixels(found, "cloud").sum() == (world.phase > 0).sum()  # also cloud of unknown phase
    assert "ice_fraction" not in both
    assert pixels(phase, "water").sum() == ((world.phase == 1) & (world.opacity >= 0.31)).sum()


def test_the_reference_is_that_of_the_same_overpasses(tmp_path, count, granule):
    shutil.copytree(granule, tmp_path / "all")
    SyntheticGranule(datetime(2020, 7, 1, 15), sun_zenith=(120, 125), **SMALL).write(
        tmp_path / "all", ("35_L2",)
    )
    found, alone = count(tmp_path / "all", reference=tmp_path / "all"), count(granule / "granules")
    assert found.reference_count.sum() == found["count"].sum() == 40 * 300
    np.testing.assert_array_equal(found.reference_cloud_fraction, alone.cloud_fraction)
    np.testing.assert_array_equal(found.cloud_fraction, count(granule / "masks").cloud_fraction)
    np.testing.assert_array_equal(
        found.cloud_fraction_difference, found.cloud_fraction - alone.cloud_fraction
    )
    assert "clear_fraction_difference" not in found  # MOD35's clear includes shadow


def test_a_phase_reference_passes_the_cf_checker(tmp_path, granule, monkeypatch):
    from compliance_checker.runner import CheckSuite, ComplianceChecker

    write_swath_mask(tmp_path / "m_20200701.nc", (112, 31))
    options = {"grid": 0.5, "by": "season", "reference": granule / "granules", "maps": False}
    result = tfcloud.aggregate(tmp_path / "m_20200701.nc", tmp_path / "a.nc", **options)
    assert {"water_fraction_difference", "reference_undetermined_fraction"} < set(opened(result))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the checker used the network"))
    CheckSuite.load_all_available_checkers()
    report = tmp_path / "report.txt"
    passed, errors = ComplianceChecker.run_checker(
        str(result.path), ["cf:1.9"], 0, "strict", None, None, str(report)
    )
    assert (passed, errors) == (True, False), report.read_text()


def test_the_command_draws_maps_and_reports_bad_inputs(tmp_path):
    write_mask(tmp_path / "in" / "good.tif", np.ones((10, 20)), ("clear", "cloud"))
    write_mask(tmp_path / "in" / "fmask_mask.tif", np.full((10, 10), 4), ("clear", "cloud"))
    write_mask(tmp_path / "in" / "nowhere.tif", np.ones((9, 9)), ("clear", "cloud"), crs=None)
    write_stack(tmp_path / "in" / "image.tif")
    (tmp_path / "in" / "cut.nc").write_bytes(b"\x89HDF\r\n\x1a\n")
    result = cli("aggregate", tmp_path / "in", tmp_path / "gone", "--grid", 1, "-o", tmp_path / "in" / "a.nc")
    assert result.exit_code == 1
    assert result.stderr.count("error: ") == 4
    assert "holds the value 4" in result.stderr
    assert "200 pixels of 1 mask(s)" in result.stdout
    for name, colour in (("cloud", (253, 231, 36)), ("clear", (68, 1, 84))):
        picture = Image.open(tmp_path / "in" / f"a_{name}_fraction.png").convert("RGB")
        assert max(found for found in picture.getcolors(1 << 24) if found[1] != (255,) * 3)[1] == colour


def test_only_its_own_output_is_replaced(tmp_path, granule, monkeypatch):
    (swath,) = shutil.copytree(granule / "masks", tmp_path / "masks").glob("*.nc")
    for masks in (swath, swath.parent):
        with pytest.raises(StoreError, match="would be lost"):
            tfcloud.aggregate(masks, swath, grid=1)
    results = [tfcloud.aggregate(swath.parent, swath.with_name("a.nc"), grid=1, maps=False) for _ in range(2)]
    assert results[0] == results[1]
    before = visible(swath.parent), results[0].path.read_bytes()
    monkeypatch.setattr(Climatology, "chunks", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tfcloud.aggregate(swath, results[0].path, grid=2)
    assert (visible(swath.parent), results[0].path.read_bytes()) == before
    assert not list(swath.parent.glob(".tfcloud-partial*"))


@pytest.mark.parametrize(
    "options",
    [{"grid": 0}, {"grid": np.nan}, {"bbox": (0, 9, 9, 0)}, {"by": "week"}, {"grid": 0.001, "bbox": WORLD}],
)
def test_wrong_options_are_refused(tmp_path, count, options):
    with pytest.raises(RecipeError):
        count(tmp_path, **options)


@pytest.mark.parametrize(
    ("time", "classes"),
    [("0645", (2168593, 319332, 161198, 113037)), ("1910", (2484628, 65015, 113675, 85302))],
)
def test_real_granules_give_their_known_counts(data, count, time, classes):
    found = count(list(data.glob(f"modis/MYD35_L2.A2002185.{time}*")))
    assert (pixels(found, "cloud").sum(), pixels(found, "clear").sum()) == (
        sum(classes[:2]),
        sum(classes[2:]),
    )
