"""`--aoi` and `--bbox`: the whole scene's mask on fewer pixels, and `areas.csv`."""

import csv
import json
from datetime import datetime

import h5netcdf
import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from affine import Affine
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio import features, warp

import tfcloud
from tests.generated import CRS, FOUR, NORTH, WEST, read, reflectance, write_raster, write_safe, write_stack
from tests.support import cli, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputsFailed, RecipeError
from tfcloud.labels.areas import read_area
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.rasters import Raster


def pixels(left, top, right, bottom, metres=30):
    return shapely.box(
        WEST + left * metres, NORTH - bottom * metres, WEST + right * metres, NORTH - top * metres
    )


def collection(shapes, names=None):
    """GeoJSON in the scenes' own CRS, so that edges lie exactly where a test puts them."""
    listed = [
        {"type": "Feature", "geometry": shape.__geo_interface__, "properties": {"Name": name}}
        for shape, name in zip(shapes, names or [None] * len(shapes), strict=True)
    ]
    return {
        "type": "FeatureCollection",
        "crs": {"type": "name", "properties": {"name": CRS}},
        "features": listed,
    }


def table(folder):
    with (folder / "areas.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def cut_from(whole, part, shapes):
    """What GDAL makes of the file `whole` on the grid of `part`, and where that is inside the `shapes`."""
    with rasterio.open(whole) as outer, rasterio.open(part) as inner:
        window = outer.window(*inner.bounds).round_offsets().round_lengths()
        assert outer.window_transform(window).almost_equals(inner.transform)
        return outer.read(window=window), features.geometry_mask(
            shapes, inner.shape, inner.transform, invert=True
        )


@pytest.mark.parametrize("options", [{}, {"buffer": 200}, {"resolution": 70}, {"model": "general"}])
def test_an_area_gets_the_whole_scenes_mask(tmp_path, options):
    scene = write_raster(tmp_path / "a.tif", np.tile(reflectance(), (4, 10)), names=FOUR)  # two tiles
    shapes = [shapely.Point(WEST + 16500, NORTH - 6000).buffer(1500), pixels(130.3, 300.2, 170.6, 330.7)]
    options = {"probabilities": True, "quicklook": True, "exact": True} | options
    (whole,) = tfcloud.predict(scene, tmp_path / "whole", **options)
    (part,) = tfcloud.predict(scene, tmp_path / "part", aoi=collection(shapes), **options)
    expected, inside = cut_from(whole.mask, part.mask, shapes)
    mask = read(part.mask)
    assert (mask[~inside] == 255).all()
    assert (mask[inside] < 3).all()
    assert (mask == expected[0])[inside].mean() > 0.9995
    chances = read(part.files[1])
    assert np.isnan(chances[:, ~inside]).all()
    np.testing.assert_allclose(
        chances[:, inside], cut_from(whole.files[1], part.files[1], shapes)[0][:, inside], atol=0.005
    )


def test_fine_pixels_keep_their_place_and_their_no_data(tmp_path):
    safe, shapes = write_safe(tmp_path), [pixels(7, 31, 101, 143, 10)]
    (whole,) = tfcloud.predict(safe, tmp_path / "whole")
    (part,) = tfcloud.predict(safe, tmp_path / "part", aoi=collection(shapes))
    np.testing.assert_array_equal(read(part.mask), read(whole.mask)[31:143, 7:101])
    assert float(table(tmp_path / "part")[0]["no_data_percent"]) == round(100 * 11 / 94, 2)


def test_only_the_surroundings_of_the_polygons_are_read(tmp_path, monkeypatch):
    scene = write_raster(tmp_path / "a.tif", np.tile(reflectance((100, 100)), (13, 13)), names=FOUR)
    boxes, plain = [], Raster.read
    monkeypatch.setattr(
        Raster, "read", lambda *given: boxes.append((given[0].path, given[2])) or plain(*given)
    )
    monkeypatch.setattr("tfcloud.scenes.sample.DECODED_PIXELS", 10_000)
    tfcloud.predict(
        scene, tmp_path / "out", aoi=collection([pixels(5, 5, 25, 25), pixels(1250, 1250, 1290, 1290)])
    )
    assert sum(np.prod(box.shape) for path, box in boxes if path == scene) < 0.15 * 1300**2


def test_the_table_has_a_row_for_each_scene_and_polygon(tmp_path):
    for seed, day in enumerate(["20200711", "20200701"]):
        write_stack(tmp_path / "in" / f"{seed}_{day}.tif", seed=seed)
    write_stack(tmp_path / "in" / "far.tif", transform=Affine(30, 0, WEST + 90_000, 0, -30, NORTH))
    shapes = [
        pixels(10, 10, 70, 80),
        pixels(40, 40, 90, 90),
        pixels(102, 0, 122, 10),
        pixels(20.1, 90.1, 20.2, 90.2),
    ]
    aoi = tmp_path / "in" / "fields.geojson"
    aoi.write_text(
        json.dumps(collection([*shapes, pixels(500, 500, 510, 510)], ["=Süd, 1", "b", None, "tiny", "off"]))
    )
    result = cli("predict", tmp_path / "in", "-o", tmp_path / "out", "--aoi", aoi)
    assert result.exit_code == 0
    assert "skipped scenes outside the area: 1" in result.stderr
    rows = table(tmp_path / "out")
    assert list(rows[0]) == [
        "scene",
        "date",
        "area",
        "clear_percent",
        "cloud_percent",
        "shadow_percent",
        "no_data_percent",
    ]
    assert [(row["date"], row["area"]) for row in rows] == [
        (day, name) for day in ("2020-07-01", "2020-07-11") for name in ("'=Süd, 1", "b", "3", "tiny", "off")
    ]
    (whole,) = tfcloud.predict(tmp_path / "in" / "1_20200701.tif", tmp_path / "whole")
    mask = read(whole.mask)
    for row, own in zip(
        rows, [mask[10:80, 10:70], mask[40:90, 40:90], mask[:10, 102:], mask[90, 20]], strict=False
    ):
        assert float(row["cloud_percent"]) == pytest.approx(100 * np.mean(own == 1), abs=0.006)
    assert [float(row["no_data_percent"]) for row in rows[:5]] == [0, 0, 50, 0, 100]
    assert rows[4]["cloud_percent"] == ""


def test_the_table_is_rebuilt_from_the_masks_and_follows_the_area(tmp_path):
    scenes = [write_stack(tmp_path / f"{seed}.tif", seed=seed) for seed in range(2)]
    out, aoi = tmp_path / "out", collection([pixels(10, 10, 70, 80)])
    for scene in scenes:
        (result,) = tfcloud.predict(scene, out, aoi=aoi)
    before = table(out)
    (out / "areas.csv").write_text("scene;notes\n0;mine\n")
    assert all(result.skipped for result in tfcloud.predict(scenes, out, aoi=aoi))
    assert len(before) == 2
    assert table(out) == before
    assert any("areas-yours" in name for name in visible(out))
    with rasterio.open(result.mask, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.write(np.full((1, 70, 60), 2, np.uint8))
    tfcloud.predict(scenes, out, aoi=aoi)
    assert table(out)[1]["shadow_percent"] == "100.0"
    (result,) = tfcloud.predict(scenes[0], out, aoi=collection([pixels(0, 0, 9, 8)]))
    assert read(result.mask).shape == (8, 9)
    assert len(table(out)) == 1


def test_a_box_a_geopackage_and_a_shape_give_the_same_mask(tmp_path):
    scene = write_stack(tmp_path / "a.tif")
    box = warp.transform_bounds(CRS, "EPSG:4326", *pixels(20, 20, 80, 70).bounds)
    wkb = np.array([shapely.box(*box).wkb], object)
    pyogrio.raw.write(
        tmp_path / "a.gpkg", wkb, [np.array([17])], ["ID"], geometry_type="Polygon", crs="EPSG:4326"
    )
    assert cli("predict", scene, "-o", tmp_path / "box", "--bbox", ",".join(map(str, box))).exit_code == 0
    for aoi, name in ((tmp_path / "a.gpkg", "17"), (shapely.box(*box), "1")):
        (result,) = tfcloud.predict(scene, tmp_path / name, aoi=aoi)
        np.testing.assert_array_equal(read(result.mask), read(tmp_path / "box" / "a_mask.tif"))
        assert table(tmp_path / name)[0]["area"] == name


def test_a_box_may_cross_the_date_line(tmp_path):
    scene = write_stack(
        tmp_path / "a.tif", crs="EPSG:4326", transform=Affine(0.001, 0, 179.95, 0, -0.001, 10)
    )
    (result,) = tfcloud.predict(scene, tmp_path / "out", bbox=(179.99, 9.95, -179.98, 9.99))
    assert read(result.mask).shape == (40, 30)
    assert result.no_data_percent == 0


@pytest.mark.parametrize(
    ("area", "cause"),
    [
        ({"bbox": (1, 2, 3)}, "west, south, east, north"),
        ({"bbox": (WEST, NORTH, WEST + 1, NORTH + 1)}, "in degrees"),
        ({"bbox": (1, 2, 3, 4), "aoi": "a.geojson"}, "not both"),
        ({"aoi": "absent.geojson"}, "no such file"),
        ({"aoi": shapely.Point(1, 2)}, "points or lines"),
        ({"aoi": pixels(0, 0, 9, 9)}, "not in degrees"),
    ],
)
def test_a_bad_area_is_refused_before_any_work(tmp_path, area, cause):
    with pytest.raises(RecipeError, match=cause):
        tfcloud.predict(tmp_path, tmp_path / "out", **area)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("metres", "cause"), [(30, "outside the area"), (None, "not on a map grid")])
def test_an_area_that_no_scene_holds_is_an_error(tmp_path, metres, cause):
    with pytest.raises(InputsFailed, match=cause):
        tfcloud.predict(write_stack(tmp_path / "a.tif", metres=metres), tmp_path / "out", bbox=(1, 2, 3, 4))


def test_a_swath_is_cut_to_the_area(tmp_path):
    granule = SyntheticGranule(datetime(2020, 7, 1, 3), rows=40, columns=120).write(tmp_path, ("021KM",))[0]

    def masked(name, **area):
        tfcloud.predict(granule, tmp_path / name, buffer=2000, **area)
        with h5netcdf.File(next((tmp_path / name).glob("*.nc"))) as file:
            return [file[variable][...] for variable in ("mask", "longitude", "latitude")]

    mask, lon, lat = masked("whole")
    x, y = float(lon[20, 60]), float(lat[20, 60])
    inside = (abs(lon - x) < 0.3) & (abs(lat - y) < 0.1)
    part = masked("part", bbox=(x - 0.3, y - 0.1, x + 0.3, y + 0.1))[0]
    np.testing.assert_array_equal(part[part != 255], mask[inside])
    assert float(table(tmp_path / "part")[0]["cloud_percent"]) == round(100 * np.mean(mask[inside] == 1), 2)
    assert masked("field", bbox=(x + 1e-3, y, x + 2e-3, y + 1e-3))[0].tolist() == [[mask[20, 60]]]


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_each_polygon_has_the_pixels_that_gdal_gives_it(seed):
    rng = np.random.default_rng(seed)
    grid = Grid(40, 50, Affine(30, 0, WEST, 0, -30, NORTH), rasterio.CRS.from_user_input(CRS))
    centres = [shapely.Point(grid.transform @ tuple(rng.uniform(0, 40, 2))) for _ in range(5)]
    shapes = [
        point.buffer(rng.uniform(300, 700), 2) - point.buffer(rng.uniform(20, 200), 1) for point in centres
    ]
    coverage, values = read_area(collection(shapes)).on(grid), rng.integers(0, 3, (40, 50))
    drawn = [features.geometry_mask([shape], (40, 50), grid.transform, invert=True) for shape in shapes]
    np.testing.assert_array_equal(coverage.inside(grid.box), np.any(drawn, axis=0))
    expected = [[(values[own] == 2).sum(), own.sum()] for own in drawn]
    np.testing.assert_array_equal(coverage.count(values, grid.box, [2]), expected)
