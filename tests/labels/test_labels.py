import json
import math
import struct
from datetime import datetime
from unittest import mock

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from affine import Affine
from rasterio import warp

from tests.generated import CRS, NORTH, WEST, sky, write_landsat, write_raster, write_stack
from tests.support import scene_of
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputError
from tfcloud.labels.modis import CONFIDENCE, GranuleLabels
from tfcloud.labels.polygons import PolygonLabels
from tfcloud.labels.quality import QualityLabels
from tfcloud.labels.rasters import MaskLabels
from tfcloud.recipes.loading import load_recipe
from tfcloud.scenes.grid import Grid

OWN = load_recipe("finetune")


@pytest.fixture
def grid(tmp_path):
    with scene_of(write_stack(tmp_path / "scene.tif", (32, 32))) as scene:
        return scene.grid


def test_values_are_mapped_and_an_unmapped_one_is_named(tmp_path, grid):
    stored = np.resize(np.arange(7, dtype=np.uint8), (32, 32))
    path = write_raster(tmp_path / "mask.tif", stored)
    found = MaskLabels(grid, load_recipe("sparcs"), path).native(grid.box)
    np.testing.assert_array_equal(found, np.array([2, 2, 0, 0, 0, 1, 0])[stored])
    with pytest.raises(InputError, match="values 3, 4, 5, 6, which recipe finetune does not map"):
        MaskLabels(grid, OWN, path).native(grid.box)


@pytest.mark.parametrize(
    "other", [{"metres": 60}, {"crs": "EPSG:32634"}, {"shape": (31, 32), "metres": None}]
)
def test_labels_on_another_grid_are_refused(tmp_path, grid, other):
    path = write_raster(tmp_path / "mask.tif", np.zeros(other.pop("shape", (32, 32)), np.uint8), **other)
    with pytest.raises(InputError, match="another grid"):
        MaskLabels(grid, OWN, path)


def test_a_coarse_label_is_cloud_if_any_fine_pixel_is(tmp_path, grid):
    fine = np.zeros((32, 32), np.uint8)
    fine[0, 7], fine[:5, 8:16], fine[:3, 16:24], fine[:8, 24:] = 1, 2, 2, 255
    coarse = grid.at(240)
    found = MaskLabels(grid, OWN, write_raster(tmp_path / "mask.tif", fine)).read(coarse.box, coarse)
    assert found.tolist() == [[1, 2, 0, 255], *[[0] * 4] * 3]


def square(top, left, side, crs):
    box = shapely.box(
        WEST + 30 * left, NORTH - 30 * (top + side), WEST + 30 * (left + side), NORTH - 30 * top
    )
    return shapely.geometry.shape(warp.transform_geom(CRS, crs, box))


@pytest.mark.parametrize(
    ("name", "crs"),
    [("a.gpkg", "EPSG:3857"), ("a.shp", CRS), ("utf-8.geojson", "EPSG:4326"),
     ("utf-8-sig.geojson", "EPSG:4326"), ("utf-16.GeoJSON", "EPSG:4326")],
)  # fmt: skip
def test_polygons_in_any_format_and_crs(tmp_path, grid, name, crs):
    shapes, classes, path = (
        [square(4, 4, 2, crs), square(2, 2, 10, crs)],
        ["Clear ", "CLOUD"],
        tmp_path / name,
    )
    if crs == "EPSG:4326":
        pairs = zip(shapes, classes, strict=True)
        features = [
            {"type": "Feature", "geometry": s.__geo_interface__, "properties": {"Class": c}} for s, c in pairs
        ]
        path.write_text(
            json.dumps({"type": "FeatureCollection", "features": features}, indent=1),
            path.stem,
            newline="\r\n",
        )
    else:
        write_polygons(path, shapes, classes, crs)
    expected = np.full((32, 32), 255)
    expected[2:12, 2:12], expected[4:6, 4:6] = 1, 0
    np.testing.assert_array_equal(PolygonLabels(grid, OWN, path).native(grid.box), expected)
    dense = PolygonLabels(grid, load_recipe(OWN, {"labels.background": "clear"}), path)
    np.testing.assert_array_equal(dense.native(grid.box), expected == 1)
    with pytest.raises(InputError, match=r"set labels\.field"):
        PolygonLabels(grid, load_recipe(OWN, {"labels.field": "kind"}), path)


def write_polygons(path, shapes, classes, crs):
    wkb, fields = shapely.to_wkb(shapes), [np.array(classes, object)]
    pyogrio.raw.write(path, wkb, fields, ["class"], crs=crs, geometry_type="Polygon")
    return path


@pytest.mark.parametrize(
    ("sound", "slip"),
    [('"Feature"', '"feature"'), ('"Polygon"', '"Poligon"'), ("15.0", '"15"'), ("15.0", "NaN")],
)
def test_a_malformed_feature_is_not_passed_over(tmp_path, grid, sound, slip):
    geometry = shapely.box(15.0, 45, 16, 46).__geo_interface__
    one = json.dumps({"type": "Feature", "geometry": geometry, "properties": {"class": "cloud"}})
    path = tmp_path / "a.geojson"
    path.write_text(f'{{"type": "FeatureCollection", "features": [{one}, {one.replace(sound, slip)}]}}')
    with pytest.raises(InputError, match="can't be read"):
        PolygonLabels(grid, OWN, path)


@pytest.mark.parametrize(
    ("other", "around"), [((105, 0, 106, 1), 255), ((-170, -60, -50, 60), 255), ((-179, -89, 179, 89), 0)]
)
def test_polygons_may_reach_beyond_the_scenes_projection(tmp_path, grid, other, around):
    shapes = [square(2, 2, 10, "EPSG:4326"), shapely.box(*other)]
    path = write_polygons(tmp_path / "a.gpkg", shapes, ["cloud", "clear"], "EPSG:4326")
    expected = np.full((32, 32), around)
    expected[2:12, 2:12] = 1
    np.testing.assert_array_equal(PolygonLabels(grid, OWN, path).native(grid.box), expected)


def test_the_smaller_polygon_wins_even_where_the_larger_only_grazes_the_scene(tmp_path, grid):
    shapes = [square(0, 0, 20, CRS), square(-996, -996, 1000, CRS)]
    path = write_polygons(tmp_path / "a.gpkg", shapes, ["cloud", "clear"], CRS)
    assert (PolygonLabels(grid, OWN, path).native(grid.box)[:20, :20] == 1).all()


@pytest.mark.parametrize(
    ("crs", "bounds", "share"),
    [
        ("EPSG:4326", (-180, 0, -170, 1), 0.5),
        ("EPSG:3857", (-20037508, 0, -2e7, 1e5), 0.5),
        (CRS, (0, 0, 9, 9), 0),
    ],
)
def test_polygons_on_a_scene_across_the_date_line(tmp_path, crs, bounds, share):
    (x,), (y,) = warp.transform("EPSG:4326", "EPSG:32660", [180], [0.5])
    place = {"crs": "EPSG:32660", "transform": Affine(30, 0, x - 480, 0, -30, y)}
    with scene_of(write_stack(tmp_path / "a.tif", (32, 32), **place)) as scene:
        path = write_polygons(tmp_path / "a.gpkg", [shapely.box(*bounds)], ["cloud"], crs)
        assert (PolygonLabels(scene.grid, OWN, path).native(scene.grid.box) == 1).mean() == share


@pytest.mark.parametrize("west", [179.984, -180.016])
@pytest.mark.parametrize(
    ("crs", "boxes"),
    [
        ("EPSG:4326", [(179.992, 180), (-180, -179.992)]),
        ("EPSG:4326", [(179.992, 180.008)]),
        ("EPSG:4326", [(-180.008, -179.992)]),
        ("EPSG:4326", [(179.992, -179.992)]),
        ("EPSG:32660", [(179.992, 180.008)]),
        ("EPSG:3857", [(179.992, 180.008)]),
    ],
)
def test_polygons_across_the_date_line_on_a_grid_in_degrees(tmp_path, west, crs, boxes):
    shapes = [shapely.box(start, 9.976, stop, 9.992) for start, stop in boxes]
    if crs != "EPSG:4326":
        shapes = shapely.transform(shapes, lambda xy: np.transpose(warp.transform("EPSG:4326", crs, *xy.T)))
    grid = Grid(32, 32, Affine(0.001, 0, west, 0, -0.001, 10), rasterio.CRS.from_epsg(4326))
    path = write_polygons(tmp_path / "a.gpkg", shapes, ["cloud"] * len(boxes), crs)
    expected = np.full((32, 32), 255)
    expected[8:24, 8:24] = 1
    np.testing.assert_array_equal(PolygonLabels(grid, OWN, path).native(grid.box), expected)


@pytest.mark.parametrize("vertex", [0, 2, 4])
@pytest.mark.parametrize(("name", "bad"), [("a.gpkg", math.nan), ("a.geojson", math.inf), ("a.json", None)])
def test_a_coordinate_that_is_no_number_is_an_error(tmp_path, grid, vertex, name, bad):
    sound = [[14, 44], [17, 44], [17, 47], [14, 47], [14, 44]]
    hole = [[15, 45], [16, 45], [16, 46], [15, 46], [15, 45]]
    hole[vertex][0] = bad
    if name.endswith("json"):
        geometry = {"type": "Polygon", "coordinates": [sound, hole]}
        feature = {"type": "Feature", "geometry": geometry, "properties": {"class": "cloud"}}
        (tmp_path / name).write_text(json.dumps({"type": "FeatureCollection", "features": [feature]}))
    else:
        wkb = [struct.pack("<BIII10d", 1, 3, 1, 5, *np.ravel(ring)) for ring in (sound, hole)]
        fields = [np.array(["cloud"] * 2, object)]
        options = {"crs": "EPSG:4326", "geometry_type": "Polygon"}
        pyogrio.raw.write(tmp_path / name, np.array(wkb, object), fields, ["class"], **options)
    with pytest.raises(InputError, match="not a finite number"):
        PolygonLabels(grid, OWN, tmp_path / name)


def test_a_polygon_file_is_read_once_until_it_changes(tmp_path, grid):
    with mock.patch.object(pyogrio.raw, "read", wraps=pyogrio.raw.read) as reading:
        for number, name in enumerate(("clear", "cloud")):
            path = write_polygons(tmp_path / "a.gpkg", [square(0, 0, 32, CRS)], [name], CRS)
            for _ in range(3):
                assert (PolygonLabels(grid, OWN, path).native(grid.box) == number).all()
    assert reading.call_count == 2


@pytest.mark.parametrize(("top", "left", "side"), [(-5, -7, 50), (10, 20, 40), (4, 4, 8)])
def test_a_mask_of_another_extent_labels_the_overlap(tmp_path, grid, top, left, side):
    world = np.random.default_rng(0).integers(0, 3, (100, 100), np.uint8)
    window = np.s_[10 + top : 10 + top + side, 10 + left : 10 + left + side]
    place = grid.transform @ Affine.translation(left, top)
    path = write_raster(tmp_path / "mask.tif", world[window], transform=place)
    expected = np.full((100, 100), 255)
    expected[window] = world[window]
    np.testing.assert_array_equal(MaskLabels(grid, OWN, path).native(grid.box), expected[10:42, 10:42])
    for elsewhere in (Affine.translation(0.4, 0), Affine.translation(500, 0)):
        with pytest.raises(InputError, match="another grid"):
            MaskLabels(grid, OWN, write_raster(path, world[window], transform=place @ elsewhere))


def test_a_mask_that_names_its_classes_is_read_by_those_names(tmp_path, grid):
    stored = np.resize(np.arange(3, dtype=np.uint8), (32, 32))
    with rasterio.open(write_raster(tmp_path / "mask.tif", stored), "r+") as file:
        file.update_tags(CLASS_0="land", CLASS_1="shadow", CLASS_2="cloud")
    found = MaskLabels(grid, OWN, tmp_path / "mask.tif").native(grid.box)
    np.testing.assert_array_equal(found, np.array([0, 2, 1])[stored])


@pytest.mark.parametrize("collection", [0, 1, 2])
def test_the_qa_band_of_each_generation(tmp_path, collection):
    with scene_of(write_landsat(tmp_path, collection=collection)) as scene:
        labels = QualityLabels(scene, OWN)
        found = labels.native(scene.grid.box)
    assert ("CFMask" in labels.title) == (collection > 0)
    assert (found[:, :4] == 255).all()
    np.testing.assert_array_equal(found[:, 4:], sky()[0][:, 4:])


@pytest.mark.parametrize(
    ("pattern", "share"), [("*041027*", 0.16), ("*089074*", 0.86), ("*L2SP_008059*", 0.81)]
)
def test_real_qa_bands_give_their_known_cloud_share(data, pattern, share):
    with scene_of(next((data / "landsat").glob(pattern))) as scene:
        found = QualityLabels(scene, OWN).native(scene.grid.box)
    assert (found[found != 255] == 1).mean() == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize(
    ("time", "counts"),
    [("0645", [2168593, 319332, 161198, 113037]), ("1910", [2484628, 65015, 113675, 85302])],
)
def test_real_cloud_masks_decode_to_nasas_counts(data, time, counts):
    path = next((data / "modis").glob(f"MYD35*.{time}.*"))
    four = load_recipe(
        "M-B3", {"classes": list(CONFIDENCE), "labels.values": {name: name for name in CONFIDENCE}}
    )
    assert np.bincount(GranuleLabels(four, path).classes.ravel()).tolist() == counts
    assert np.bincount(GranuleLabels(load_recipe("M-B3"), path).classes.ravel()).tolist() == [
        sum(counts[2:]),
        sum(counts[:2]),
    ]
    sure = load_recipe("M-B3", {"labels.values": {"uncertain": None, "probably_clear": None}})
    assert (GranuleLabels(sure, path).classes == 255).sum() == counts[1] + counts[2]


def test_the_three_mod06_labels(tmp_path):
    granule = SyntheticGranule(datetime(2020, 7, 1), rows=200, columns=600, sun_zenith=(70, 100))
    (path,) = granule.write(tmp_path, ("06_L2",))
    phase = granule.world.phase
    known = np.where((phase > 0) & (granule.world.opacity < 0.31), 255, phase)
    assert set(np.unique(known)) == {0, 1, 2, 255}
    for recipe, source, expected in [
        ("P-B4", "optical", np.where(granule.zenith > 81.36, 255, known)),
        ("P-B4", "infrared", known),
        ("M-B3", "mask", phase > 0),
    ]:
        found = GranuleLabels(load_recipe(recipe, {"labels.source": f"mod06-{source}"}), path).classes
        np.testing.assert_array_equal(found, expected)
