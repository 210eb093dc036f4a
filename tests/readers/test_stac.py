"""Items of each catalogue, however they are handed over."""

import json
import shutil

import numpy as np
import pystac
import pytest

import tfcloud
from tests.catalogues import S2_NUMBERS, earth_search, item_of, on, planetary_computer, save, write_bands
from tests.generated import FOUR, L8_ID, SUN, read, reflectance, sky, write_landsat, write_raster, write_safe
from tests.support import cli, scene_of
from tfcloud.errors import InputsFailed

FIVE = [*FOUR, "nir08"]


def assert_reads_right(given, seed=0, **options):
    with scene_of(given, **options) as scene:
        np.testing.assert_allclose(scene.read(FIVE), reflectance(seed=seed, bands=FIVE), atol=1e-4)


@pytest.mark.parametrize(("flag", "offset"), [(True, 0), (False, 0), (False, -0.1), (None, -0.1)])
def test_earth_search_with_its_offset_taken_off_or_not(server, flag, offset):
    assert_reads_right(earth_search(write_bands(server.folder, offset), on(server), flag))


def test_earth_searchs_flag_counts_where_the_values_cannot_tell(tmp_path):
    bright = reflectance(bands=list(S2_NUMBERS)) + 0.15
    with scene_of(earth_search(write_bands(tmp_path, values=bright))) as scene:
        np.testing.assert_allclose(scene.read(["red"])[0], bright[2], atol=1e-4)


@pytest.mark.parametrize(("baseline", "offset"), [("03.00", 0), ("04.00", -0.1), ("05.10", -0.1)])
@pytest.mark.parametrize("options", [{}, {"scale": 1e-4}])
def test_the_planetary_computers_baseline_tells_the_offset(server, baseline, offset, options):
    assert_reads_right(
        planetary_computer(write_bands(server.folder, offset), on(server), baseline), **options
    )


def test_the_copernicus_data_space_has_each_band_at_several_sizes(tmp_path):
    safe = write_safe(tmp_path, "2A", shape=(60, 72))
    files = {path.stem[-7:]: path for path in sorted(safe.rglob("*.jp2"), reverse=True)}
    item = item_of(
        safe.stem, files, fields=lambda _: {"raster:scale": 1e-4, "raster:offset": -0.1, "nodata": 0}
    )
    item["assets"]["TCI_10m"] = {"href": "a.jp2", "bands": [{"eo:common_name": band} for band in FOUR[:3]]}
    with scene_of(item) as ours, scene_of(safe) as theirs:
        np.testing.assert_array_equal(ours.read(FIVE), theirs.read(FIVE))


@pytest.mark.parametrize(
    ("name", "sensor"), [("LC08_L2SP", "OLI_TIRS"), ("LC08_L1TP", "OLI_TIRS"), ("LE07_L1TP", "ETM")]
)
def test_the_usgs_gives_no_scale(server, name, sensor):
    name, level2 = name + L8_ID[9:], "L2" in name
    product = write_landsat(server.folder, name, sensor, level2=level2)
    numbers = ["2", "3", "4", "6", "10"] if sensor != "ETM" else ["1", "2", "3", "5", "6_VCID_1"]
    files = {
        band: next(product.glob(f"*_B{n}.TIF")) for band, n in zip([*FOUR, "lwir11"], numbers, strict=True)
    }
    item = item_of(name, files, on(server), **{"view:sun_elevation": SUN})
    item["assets"]["MTL.txt"] = {"href": f"{server.url}/{name}_MTL.txt", "type": "text/plain"}
    with scene_of(item) as ours, scene_of(product) as theirs:
        np.testing.assert_allclose(ours.read(list(files)), theirs.read(list(files)), rtol=1e-6)


def test_units_come_from_the_files_if_the_item_has_none_and_are_never_guessed(tmp_path):
    files = write_bands(tmp_path / "bare")
    with pytest.raises(InputsFailed, match=r"no scale.*scale=0\.0001"):
        tfcloud.inspect(item_of("a", files))
    assert_reads_right(item_of("a", files), scale=1e-4)
    halves = {
        band: write_raster(tmp_path / path.name, read(path) * 2, scales=[5e-5])
        for band, path in files.items()
    }
    assert_reads_right(planetary_computer(halves))


def test_an_asset_may_hold_several_bands(tmp_path):
    stack = write_raster(tmp_path / "a.tif", reflectance(bands=FIVE))
    assert_reads_right(
        item_of("a", {"data": stack}, fields=lambda _: {"eo:bands": [{"name": band} for band in FIVE]})
    )


def test_files_urls_and_objects_are_the_same_scenes(server, tmp_path):
    items = [
        earth_search(write_bands(server.folder / str(day), seed=day), on(server), day=day) for day in (10, 20)
    ]
    save(items[1], server.folder / "second")
    first = {
        "type": "FeatureCollection",
        "features": items[:1],
        "links": [{"rel": "next", "href": "second?page=2"}],
    }
    save(first, server.folder / "search")
    results = tfcloud.predict(f"{server.url}/search?limit=1", tmp_path / "out")
    assert [result.name for result in results] == [item["id"] for item in items]
    expected = tfcloud.predict_array(reflectance(seed=20, bands=FIVE), FIVE, pixel_size=30)
    assert (read(results[1].mask) == expected).mean() > 0.995
    server.requests.clear()
    (tmp_path / "utf16.geojson").write_text(json.dumps(first | {"features": items}), "utf-16")
    objects = list(map(pystac.Item.from_dict, items))
    for given in (
        save(items, tmp_path / "items.json"),
        tmp_path / "utf16.geojson",
        objects,
        pystac.ItemCollection(objects),
        items,
    ):
        assert [result.skipped for result in tfcloud.predict(given, tmp_path / "out")] == [True, True]
    assert not server.requests


@pytest.mark.parametrize("form", ["{number}.tif", "{key}.tif", "{id}/{number}.TIF"])
@pytest.mark.parametrize("given", ["in", "in/item.json", "in.zip"])
def test_bands_beside_an_item_are_used_and_nothing_is_fetched(server, tmp_path, form, given):
    item = earth_search(write_bands(server.folder), on(server))
    for band in FIVE:
        path = tmp_path / "in" / form.format(number=S2_NUMBERS[band], key=band, id=item["id"])
        write_raster(path, read(server.folder / f"{S2_NUMBERS[band]}.tif"))
    save(item, tmp_path / "in" / "item.json")
    shutil.make_archive(tmp_path / "in", "zip", tmp_path / "in")
    assert_reads_right(tmp_path / given)
    assert not server.requests


def test_a_file_that_two_items_could_mean_is_neithers(server, tmp_path):
    for day in (10, 20):
        save(
            earth_search(write_bands(server.folder / str(day), seed=day), on(server), day=day),
            tmp_path / "in" / f"{day}.json",
        )
    write_bands(tmp_path / "in", seed=10)
    assert_reads_right(tmp_path / "in" / "20.json", seed=20)


def test_a_product_with_its_item_is_one_scene(server, tmp_path):
    product = write_landsat(tmp_path / "in")
    files = {band: product / f"{L8_ID}_B{number}.TIF" for band, number in zip(FOUR, "2346", strict=True)}
    save(
        item_of(f"{L8_ID}_SR", files, lambda path: f"{server.url}/{path.name}"),
        product / f"{L8_ID}_stac.json",
    )
    assert [scene["name"] for scene in tfcloud.inspect(product)["scenes"]] == [L8_ID]
    assert not server.requests


def test_items_outside_the_area_are_not_even_opened(server, tmp_path):
    near = earth_search(write_bands(server.folder), on(server))
    far = earth_search(write_bands(server.folder / "far"), on(server), day=20) | {"bbox": [20, 45, 21, 46]}
    result = cli(
        "predict",
        save([near, far], tmp_path / "a.json"),
        "-o",
        tmp_path / "out",
        "--bbox",
        "15,45,15.02,45.2",
    )
    assert (result.exit_code, "outside the area: 1" in result.stderr) == (0, True)
    assert not any("far" in request.path for request in server.requests)


def test_what_is_no_usable_item_says_why(tmp_path):
    good = earth_search(write_bands(tmp_path / "bands"))
    cases = {
        "damaged or incomplete": json.dumps(good)[:-40],
        "not a valid STAC item": json.dumps(good | {"assets": {"red": "B04.tif"}}),
        "no asset that is an optical band": json.dumps(good | {"assets": {"vv": {"href": "vv.tif"}}}),
        "give the items or a search": json.dumps({"type": "Catalog", "stac_version": "1.0.0", "links": []}),
        "is not where the item says": json.dumps(good).replace("bands/", "absent/"),
    }
    for cause, text in cases.items():
        (tmp_path / "a.json").write_text(text)
        (line,) = cli("inspect", tmp_path / "a.json").stderr.splitlines()
        assert cause in line


@pytest.mark.parametrize("kind", ["band files", "items", "zipped items"])
def test_records_are_built_and_scored_from_them(server, tmp_path, recipe, kind):
    items = []
    for day in (10, 11, 12):
        name = f"S2B_33TWM_202308{day}_0_L2A"
        items.append(earth_search(write_bands(server.folder / name, seed=day), on(server), day=day))
        write_raster(tmp_path / "labels" / f"{name}.tif", sky(seed=day)[0].astype(np.uint8))
    given = {"inputs": items, "labels": tmp_path / "labels", "config": recipe}
    if kind == "band files":
        given |= {"inputs": server.folder, "stack": tfcloud.StackOptions(scale=1e-4)}
    elif kind == "zipped items":
        given["inputs"] = shutil.make_archive(
            tmp_path / "a", "zip", save(items, tmp_path / "a" / "a.json").parent
        )
    manifest = tfcloud.build_records(output=tmp_path / "records", **given)
    assert sorted({name for names in manifest.scenes.values() for name in names}) == [
        item["id"] for item in items
    ]
    assert len({shard.scene for shard in manifest.shards}) == 2
    metrics = tfcloud.evaluate(output=tmp_path / "report", model="sparcs", cloud_only=True, **given)
    assert (len(metrics["scenes"]), metrics["overall"]["cloud_accuracy"] > 0.85) == (3, True)
