"""Reading from servers: only what is needed, right or not at all, and with no secret let out."""

import logging
import traceback
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pystac
import pytest
import rasterio
import shapely
from rasterio import warp

import tfcloud
from tests.catalogues import S2_NUMBERS, TOKEN, earth_search, on, save, write_bands
from tests.generated import (
    CRS,
    FOUR,
    NORTH,
    WEST,
    as_counts,
    read,
    reflectance,
    write_raster,
    write_stack,
    write_vrt,
)
from tests.support import cli, scene_of, visible
from tfcloud.errors import InputError, InputsFailed
from tfcloud.inputs.discovery import find_sources
from tfcloud.readers.remote import RemoteRaster
from tfcloud.scenes.rasters import Raster, gdal_settings
from tfcloud.tiling import Box

COG = {"driver": "COG", "blocksize": 128, "overview_resampling": "average"}


def write_scene(path, **profile):
    """At 10 m, so that its overviews are read. A plain GeoTIFF has them, and its tags, at its end."""
    write_raster(
        path, as_counts(reflectance((192, 224)), offset=-0.2), 10, FOUR, [1e-4] * 4, [-0.2] * 4, **profile
    )
    if not profile:
        with rasterio.open(path, "r+") as file:
            file.build_overviews([2], rasterio.enums.Resampling.average)
    return path


def pixels_of(given):
    with scene_of(given) as scene:
        return scene.read(FOUR, grid=scene.grid.at(30))


@pytest.mark.parametrize("name", ["a b.tif", "download"])
def test_a_url_gives_the_files_own_mask(server, tmp_path, name):
    (local,) = tfcloud.predict(write_scene(server.folder / name, **COG), tmp_path / "local")
    assert cli("predict", f"{server.url}/{name}", "-o", tmp_path / "remote").exit_code == 0
    np.testing.assert_array_equal(read(tmp_path / "remote" / local.mask.name), read(local.mask))


def test_urls_of_bands_are_one_scene_and_urls_that_differ_in_a_parameter_are_two(server):
    files = write_bands(server.folder, scales=[1e-4])
    with scene_of([on(server, TOKEN)(path) for path in files.values()]) as scene:
        np.testing.assert_allclose(scene.read(FOUR), reflectance(), atol=1e-4)
    write_stack(server.folder / "a.tif")
    assert (
        len(find_sources([f"{server.url}/a.tif?{query}" for query in ("id=1", "id=2", f"id=2&{TOKEN}")])[0])
        == 2
    )


def test_a_field_fetches_only_its_own_blocks_of_the_bands_in_use(server, tmp_path):
    values = np.tile(reflectance((128, 128), bands=list(S2_NUMBERS)), (24, 24))
    files = write_bands(server.folder, values=values, metres=10, compress="none", **COG)
    box = warp.transform_bounds(CRS, "EPSG:4326", WEST + 300, NORTH - 1300, WEST + 1300, NORTH - 300)
    item = earth_search(files, on(server))
    (result,) = tfcloud.predict(item, tmp_path / "remote", aoi=shapely.box(*box), model="sparcs")
    assert {request.path for request in server.requests} == {"/B02.tif", "/B03.tif", "/B04.tif", "/B11.tif"}
    assert server.sent < 0.05 * sum(
        files[band].stat().st_size for band in FOUR
    )  # it is a twelfth of a real scene
    (local,) = tfcloud.predict(earth_search(files), tmp_path / "local", bbox=box, model="sparcs")
    np.testing.assert_array_equal(read(result.mask), read(local.mask))


@pytest.mark.parametrize("layout", [COG, {}], ids=["COG", "plain"])
@pytest.mark.parametrize("fault", [503, "cut", "short"])
def test_whichever_request_fails_the_pixels_are_right_or_there_is_an_error(server, layout, fault):
    path = write_scene(server.folder / "a.tif", **layout)
    expected, url = pixels_of(path), on(server)(path)
    np.testing.assert_array_equal(pixels_of(url), expected)
    for number in range(1, len(server.requests) + 1):
        server.requests.clear()
        server.fault = lambda _, number=number: fault if len(server.requests) == number else None
        np.testing.assert_array_equal(pixels_of(url), expected)
        server.requests.clear()
        server.fault = lambda _, number=number: fault if len(server.requests) >= number else None
        with pytest.raises(InputError, match=r"a\.tif can't be read"):
            pixels_of(url)


@pytest.mark.parametrize("name", ["B11.tif", "item.json"])
@pytest.mark.parametrize(
    ("fault", "cause"), [(503, "503"), (404, "404"), (403, "expired"), ("cut", ""), ("stall", "")]
)
def test_a_lasting_fault_is_an_error_and_leaves_no_mask(server, tmp_path, monkeypatch, name, fault, cause):
    monkeypatch.setattr("tfcloud.readers.urls.SILENCE_SECONDS", 1)
    monkeypatch.setattr("tfcloud.readers.urls.RETRY_SECONDS", 0.5)
    url = on(server)(save(earth_search(write_bands(server.folder), on(server)), server.folder / "item.json"))
    server.fault = lambda request: fault if name in request.path else None
    result = cli("predict", url, "-o", tmp_path / "out")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, "can't be read" in line, cause in line) == (1, True, True)
    assert visible(tmp_path / "out") == []
    server.fault = lambda _: None
    assert cli("predict", url, "-o", tmp_path / "out").exit_code == 0


def test_a_lost_part_of_the_index_is_not_taken_for_empty_blocks(server):
    blocks = {"tiled": True, "blockxsize": 16, "blockysize": 16}
    path = write_raster(server.folder / "a.tif", np.ones((2048, 2048), np.uint8), **blocks)
    with closing(RemoteRaster(on(server)(path))) as raster:
        raster.read([1], Box(0, 0, 16, 16))
        server.fault = lambda request: None if "bytes=0-" in request.headers.get("Range", "bytes=0-") else 503
        with pytest.raises(InputError, match="can't be read"):
            raster.read([1], Box(2000, 2000, 2016, 2016))


@pytest.mark.parametrize("remote", [False, True])
def test_a_jpeg_2000_file_that_ends_early_is_not_taken_for_fill(server, remote):
    counts = np.random.default_rng(0).integers(1, 9000, (256, 256), np.uint16)
    storage = {"driver": "JP2OpenJPEG", "quality": 100, "blockxsize": 128, "blockysize": 128}
    path = write_raster(server.folder / "a.jp2", counts, **storage)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    raster = RemoteRaster(on(server)(path)) if remote else Raster(path)
    with gdal_settings(2), closing(raster), pytest.raises(InputError, match="damaged"):
        raster.read([1], raster.grid.box)


def test_tokens_reach_the_server_and_nothing_else(server, tmp_path, caplog):
    signed = on(server, TOKEN)
    item = save(earth_search(write_bands(server.folder), signed), server.folder / "item.json")
    image = signed(write_stack(server.folder / "a.tif")).replace("//", "//me:SECRET@")
    (server.folder / "page.tif").write_text("<html>Log in</html>")
    (server.folder / "half.tif").write_bytes((server.folder / "a.tif").read_bytes()[:90_000])
    bad = [signed(server.folder / name) for name in ("page.tif", "half.tif", "absent.tif", "absent.json")]
    server.fault = lambda request: None if request.path.endswith(TOKEN) else 403
    with caplog.at_level(logging.DEBUG), pytest.raises(InputsFailed) as raised:
        tfcloud.predict([signed(item), image, *bad], tmp_path / "out", quicklook=True)
    assert (len(raised.value.result), len(raised.value.failures)) == (2, 4)
    assert "SECRET" not in caplog.text + "".join(traceback.format_exception(raised.value))
    assert not any(
        b"SECRET" in path.name.encode() + path.read_bytes() for path in (tmp_path / "out").iterdir()
    )
    server.fault = lambda _: None
    assert tfcloud.predict(image.replace("SECRET", "OTHER"), tmp_path / "out")[0].skipped


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "file://{}",
        "FILE://localhost{}",
        "/vsicurl/file://{}",
        "/vsisubfile/0,{}",
        "../../../../../../..{}",
        "vrt://{}",
        "GTIFF_DIR:1:{}",
    ],
)
def test_a_remote_item_cannot_name_a_local_file(server, tmp_path, form):
    url = on(server)(
        save(earth_search(write_bands(tmp_path / "private"), form.format), server.folder / "item.json")
    )
    fetched = pystac.Item.from_file(url)
    for given in (url, fetched):
        with pytest.raises(InputsFailed, match=r"remote item|404"):
            tfcloud.inspect(given)


def test_nor_can_one_that_says_it_was_read_from_a_file(server, tmp_path):
    item = earth_search(write_bands(tmp_path / "private"))
    item["links"] = [{"rel": "self", "href": str(tmp_path / "private" / "B02.tif")}]
    with pytest.raises(InputsFailed, match="remote item"):
        tfcloud.inspect(SimpleNamespace(url=server.url, items_as_dicts=lambda: [item]))
    item["links"] = [{"rel": "root", "href": server.url}]
    assert tfcloud.inspect(pystac.Item.from_file(save(item, tmp_path / "saved.json")))["scenes"]
    assert not server.requests


def test_nor_can_a_redirect_a_vrt_or_a_tag(server, tmp_path):
    private = write_scene(tmp_path / "private.tif", **COG)
    write_vrt(server.folder / "vrt.tif", [private] * 4, 10)
    item = save(earth_search(write_bands(tmp_path / "private")), tmp_path / "item.json")
    targets = {"/moved.tif": private.as_uri(), "/moved.json": item.as_uri()}
    server.fault = lambda request: targets.get(request.path)
    for name in ("vrt.tif", "moved.tif", "moved.json"):
        with pytest.raises(InputsFailed, match="can't be read"):
            tfcloud.inspect(f"{server.url}/{name}")
    tagged = write_raster(server.folder / "tagged.tif", reflectance((384, 448), 1), 10, FOUR)
    expected = pixels_of(tagged)
    with rasterio.open(tagged, "r+") as file:
        file.update_tags(ns="OVERVIEWS", OVERVIEW_FILE=str(private))
    np.testing.assert_array_equal(pixels_of(on(server)(tagged)), expected)


def test_s3_goes_through_gdals_own_settings(server, monkeypatch):
    settings = {
        "AWS_S3_ENDPOINT": server.url.removeprefix("http://"),
        "AWS_HTTPS": "NO",
        "AWS_VIRTUAL_HOSTING": "FALSE",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
    }
    for key, value in settings.items():
        monkeypatch.setenv(key, value)
    with scene_of(
        earth_search(write_bands(server.folder / "bucket"), lambda path: f"s3://bucket/{path.name}")
    ) as scene:
        np.testing.assert_allclose(scene.read(FOUR), reflectance(), atol=1e-4)
    assert all("Credential=dummy/" in request.headers["Authorization"] for request in server.requests)
