import csv
import shutil
import tarfile
from datetime import datetime

import numpy as np
import pytest
import rasterio
import xarray as xr
from affine import Affine
from distributed import LocalCluster
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import Transformer
from scipy import ndimage

import tfcloud
from tests.catalogues import earth_search, on, serving, write_bands
from tests.generated import (
    CRS,
    FOUR,
    NORTH,
    WEST,
    read,
    reflectance,
    write_landsat,
    write_raster,
    write_safe,
    write_stack,
)
from tests.support import cli, scene_of, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.errors import InputError, InputsFailed, StoreError
from tfcloud.readers.dates import date_in
from tfcloud.summaries import combining, composite_files, compositor

pytestmark = pytest.mark.filterwarnings("ignore:All-NaN slice")
SHAPE = (40, 50)


class Scenes:
    """Stacks with masks of known pixels."""

    def __init__(self, folder):
        self.folder, self.output = folder, folder / "out" / "c.tif"

    def add(self, name, mask=0, seed=0, shape=SHAPE, bands=FOUR, values=None, **place):
        """Returns the values that are clear."""
        if values is None:
            values = np.random.default_rng(seed).uniform(0.06, 0.2, (len(bands), *shape)).astype(np.float32)
        mask = np.broadcast_to(mask, values.shape[1:]).astype(np.uint8)
        write_raster(self.folder / "in" / f"{name}.tif", values, names=bands, **place)
        write_raster(self.folder / "masks" / f"{name}_mask.tif", mask, **place)
        return np.where(mask == 0, values, np.nan)

    def run(self, buffer=0, **options):
        return tfcloud.composite(
            self.folder / "in", self.output, masks=self.folder / "masks", buffer=buffer, **options
        )

    def read(self, **options):
        return read(self.run(**options).path)


@pytest.fixture
def scenes(tmp_path):
    return Scenes(tmp_path)


def random_mask(seed, shape=SHAPE):
    return np.random.default_rng(seed).choice([0, 0, 1, 2, 255], shape)


def centres(path, crs):
    with rasterio.open(path) as file:
        x, y = file.transform @ np.meshgrid(np.arange(file.width) + 0.5, np.arange(file.height) + 0.5)
        return Transformer.from_crs(file.crs, crs, always_xy=True).transform(x, y)


@given(st.integers(1, 60), st.floats(0, 1))
@settings(max_examples=60)
def test_the_median_is_numpys(looks, missing):
    rng = np.random.default_rng(looks)
    values = np.where(rng.random((looks, 200)) < missing, np.nan, rng.normal(size=(looks, 200))).astype(
        np.float32
    )
    np.testing.assert_array_equal(combining.median(values.copy()), np.nanmedian(values, axis=0))


def test_the_median_of_the_clear_looks(scenes, tmp_path):
    masks = np.array([random_mask(seed) for seed in range(4)])
    looks = np.array([scenes.add(f"s{seed}", mask, seed) for seed, mask in enumerate(masks)])
    options = "--masks", tmp_path / "masks", "--buffer", 0, "--quicklook"
    result = cli("composite", tmp_path / "in", "-o", scenes.output, *options)
    seen, count = (masks != 255).any(axis=0), (masks == 0).sum(axis=0)
    assert f"{(seen & (count == 0)).sum():,} of {seen.sum():,} pixels" in result.stdout
    assert visible(scenes.output.parent) == ["c.tif", "c_quicklook.png"]
    with rasterio.open(scenes.output) as file:
        assert file.descriptions == (*FOUR, "clear_count")
        assert file.units[:4] == ("reflectance",) * 4
        assert file.tags(ns="IMAGE_STRUCTURE")["LAYOUT"] == "COG"
        assert np.isnan(file.nodata)
        np.testing.assert_array_equal(file.read(), [*np.nanmedian(looks, axis=0), count])


def test_latest_goes_by_date_and_not_by_name(scenes):
    late, early = scenes.add("a_20210101", random_mask(1), 1), scenes.add("b_20201231", random_mask(2), 2)
    np.testing.assert_array_equal(scenes.read(method="latest")[:-1], np.where(np.isnan(late), early, late))


def test_latest_tells_of_missing_and_equal_dates(scenes, caplog):
    scenes.add("undated", seed=1)
    assert scenes.run(method="latest").scenes == ["undated"]
    scenes.add("a_20200101", seed=2)
    second = scenes.add("b_20200101", seed=3)
    with pytest.raises(InputsFailed, match=r"undated\.tif: has no date"):
        scenes.run(method="latest")
    np.testing.assert_array_equal(read(scenes.output)[:-1], second)
    assert "the second counts as later" in caplog.text


@pytest.mark.parametrize("model", ["sparcs", "general"])
def test_one_scene_is_that_scene_without_its_cloud(tmp_path, model):
    product = write_landsat(tmp_path / "in", shape=(300, 120))
    result = tfcloud.composite(product, tmp_path / "c.tif", model=model)
    (masked,) = tfcloud.predict(product, tmp_path / "masks", model=model, buffer=100)
    clear = read(masked.mask) == 0
    assert 0.1 < clear.mean() < 0.9
    with scene_of(product) as scene, rasterio.open(result.path) as file:
        assert (file.transform, file.crs) == (scene.grid.transform, scene.grid.crs)
        assert dict(zip(file.descriptions, file.units, strict=True))["lwir11"] == "K"
        expected = [*np.where(clear, scene.read(scene.bands), np.nan), clear]
        np.testing.assert_array_equal(file.read(), expected)
    # A mask that has its buffer does not get it twice.
    again = tfcloud.composite(product, tmp_path / "again.tif", masks=tmp_path / "masks")
    np.testing.assert_array_equal(read(again.path), expected)


def test_several_rows_of_tiles_and_a_full_disk_give_the_same(tmp_path, monkeypatch):
    paths = [write_stack(tmp_path / f"{seed}.tif", (1300, 48), seed) for seed in range(2)]
    clear = [
        read(result.mask) == 0 for result in tfcloud.predict(paths, tmp_path / "m", buffer=100, exact=True)
    ]
    expected = np.nanmedian(
        [np.where(own, read(path), np.nan) for own, path in zip(clear, paths, strict=True)], 0
    )
    np.testing.assert_array_equal(
        read(tfcloud.composite(paths, tmp_path / "c.tif", exact=True).path)[:-1], expected
    )
    monkeypatch.setattr(compositor, "DISK_SHARE", 0)
    monkeypatch.setattr(combining, "VALUES_AT_ONCE", 10_000)
    in_strips = read(tfcloud.composite(paths, tmp_path / "c.tif", exact=True).path)[:-1]
    assert np.isclose(in_strips, expected, equal_nan=True).mean() > 0.999


def test_cloud_and_shadow_are_buffered_by_default(scenes):
    mask = np.zeros(SHAPE, int)
    mask[10, 10], mask[30, 30] = 1, 2
    scenes.add("a", mask)
    np.testing.assert_array_equal(
        scenes.read(buffer=None)[-1], 30 * ndimage.distance_transform_edt(mask == 0) > 100
    )


def test_edited_masks_and_their_classes_are_used(tmp_path, caplog):
    paths = [write_stack(tmp_path / "in" / f"{seed}.tif", seed=seed) for seed in range(2)]
    (masked,) = tfcloud.predict(paths[0], tmp_path / "masks", resolution=60)
    edited = np.zeros((48, 56), np.uint8)
    edited[:10] = 1
    with rasterio.open(masked.mask, "r+", IGNORE_COG_LAYOUT_BREAK=True) as file:
        file.write(edited, 1)
    found = read(tfcloud.composite(paths[0], tmp_path / "c.tif", masks=tmp_path / "masks", buffer=0).path)
    np.testing.assert_array_equal(found[-1], 1 - edited.repeat(2, 0).repeat(2, 1))
    write_raster(masked.mask.with_name("1_mask.tif"), np.ones((96, 112), np.uint8))
    with rasterio.open(masked.mask.with_name("1_mask.tif"), "r+") as file:
        file.update_tags(CLASS_0="land", CLASS_1="snow", CLASS_2="cloud")
    assert tfcloud.composite(paths[1], tmp_path / "c.tif", masks=tmp_path / "masks").never_clear == 0
    masked.mask.unlink()
    assert len(tfcloud.composite(paths, tmp_path / "c.tif", masks=tmp_path / "masks").scenes) == 2
    assert "1 scene(s)" in caplog.text


def test_shifted_scenes_make_a_mosaic(scenes):
    expected = np.full((2, 4, 50, 70), np.nan, np.float32)
    expected[0, :, 10:, :50] = scenes.add("a", random_mask(1), 1)
    shifted = Affine(30, 0, WEST + 600, 0, -30, NORTH + 300)
    expected[1, :, :40, 20:] = scenes.add("b", random_mask(2), 2, transform=shifted)
    np.testing.assert_array_equal(scenes.read()[:-1], np.nanmedian(expected, axis=0))


@pytest.mark.parametrize(
    ("place", "crs", "metres", "wanted"),
    [
        ((15.0, 45.0), "EPSG:32634", 60, "EPSG:32633"),
        ((180, -17.0), "EPSG:32760", 30, "EPSG:4326"),
        ((180, -17.0), "EPSG:4326", 0.0003, "EPSG:32701"),
        ((0, -90), "EPSG:3031", 30, "EPSG:3976"),
    ],
)
def test_each_pixel_takes_the_nearest_in_another_crs(scenes, place, crs, metres, wanted):
    x, y = Transformer.from_crs("EPSG:4326", crs, always_xy=True).transform(*place)
    transform = Affine(metres, 0, x - 25 * metres, 0, -metres, y + 20 * metres)
    values = scenes.add("a", random_mask(0), crs=crs, transform=transform)
    found = scenes.read(crs=wanted)
    x, y = centres(scenes.output, crs)
    columns, rows = np.floor(~transform @ (x % 360 if crs == "EPSG:4326" else x, y)).astype(int)
    padded = np.pad(values[0], 1, constant_values=np.nan)
    expected = padded[rows.clip(-1, 40) + 1, columns.clip(-1, 50) + 1]
    assert max(found.shape) < 70
    assert np.isfinite(expected).sum() > 0.9 * np.isfinite(values[0]).sum()
    assert np.isclose(found[0], expected, equal_nan=True).mean() > 0.99


def test_sensors_give_the_bands_that_they_share_on_the_finer_grid(tmp_path):
    inputs = write_landsat(tmp_path / "l8", shape=(60, 72)), write_safe(tmp_path)
    result = cli("composite", *inputs, "-o", tmp_path / "c.tif", "--buffer", 0)
    shared = ["coastal", "blue", "green", "red", "nir08", "swir16", "swir22", "cirrus"]
    assert f"share {', '.join(shared)}; only some have" in result.stderr
    found = read(tmp_path / "c.tif")
    assert found.shape == (9, 180, 216)
    assert found[-1].max() == 2
    for count in (1, 2):
        assert np.median(found[shared.index("swir16")][found[-1] == count]) == pytest.approx(0.17, abs=0.02)
    coarse = tfcloud.composite(inputs, tmp_path / "c.tif", resolution=30, output_bands="RED, swir1")
    assert (coarse.bands, read(coarse.path).shape) == (["red", "swir16"], (3, 60, 72))


def test_bands_go_by_name(scenes):
    one, other = scenes.add("a", seed=1), scenes.add("b", seed=2, bands=["nir", *FOUR[::-1]])
    np.testing.assert_array_equal(scenes.read()[:-1], (one + other[:0:-1]) / 2)


def test_surface_and_top_of_atmosphere_are_not_mixed(tmp_path):
    top, surface = write_landsat(tmp_path / "l1"), write_landsat(tmp_path / "l2", level2=True)
    named = write_stack(tmp_path / "S2_L2A_export.tif")
    dark = write_raster(tmp_path / "dark.tif", np.maximum(reflectance() - 0.07, 0.002), names=FOUR)
    cirrus = write_stack(tmp_path / "export.tif", bands=[*FOUR, "cirrus"])
    for pair in ((top, surface), (top, named), (top, dark), (cirrus, surface)):
        with pytest.raises(InputError, match=f"{pair[1].name}.* holds surface reflectance"):
            tfcloud.composite(pair, tmp_path / "out" / "c.tif")
    assert not list((tmp_path / "out").iterdir())


def test_an_observation_is_one_look(tmp_path):
    product = write_landsat(tmp_path / "in" / "a")
    write_landsat(tmp_path / "in" / "b", "LC08_L1TP_190028_20200701_20200702_02_RT")
    with tarfile.open(tmp_path / "in" / "copy.tar", "w") as archive:
        archive.add(product, ".")
    shutil.copy(write_stack(tmp_path / "in" / "stack.tif"), tmp_path / "in" / "renamed.tif")
    assert read(tfcloud.composite(tmp_path / "in", tmp_path / "c.tif").path)[-1].max() == 2


def test_stac_items_band_files_and_cubes(tmp_path):
    folder = tmp_path / "S2B_33TWM_20230801_0_L2A"
    for band, values in zip(FOUR, reflectance(), strict=True):
        write_raster(folder / f"{band}.tif", values)
    cube = xr.DataArray(
        [reflectance(seed=1), reflectance(seed=2)],
        {
            "time": np.array(["2023-08-20", "2023-07-20"], "datetime64[s]"),
            "band": FOUR,
            "y": NORTH - 15 - 30 * np.arange(96),
            "x": WEST + 15 + 30 * np.arange(112),
        },
        attrs={"crs": CRS},
    )
    cube.to_netcdf(tmp_path / "cube.nc")
    with serving(tmp_path) as server:
        days = enumerate((11, 10, 11))
        items = [earth_search(write_bands(tmp_path / str(n)), on(server), day=day) for n, day in days]
        items[2]["id"] = "S2B_33TWN_20230811_0_L2A"
        inputs = [*items, folder, tmp_path / "cube.nc"]
        result = tfcloud.composite(inputs, tmp_path / "c.tif", method="latest", buffer=0)
        with pytest.raises(InputError, match="holds surface reflectance"):
            tfcloud.composite(
                [items[0] | {"id": "a", "collection": "s2-l2a"}, write_safe(tmp_path)], tmp_path / "c.tif"
            )
    assert [date_in(name)[5:] for name in result.scenes] == [
        "07-20",
        "08-01",
        "08-10",
        "08-11",
        "08-11",
        "08-20",
    ]
    found = dict(zip([*result.bands, "count"], read(result.path), strict=True))
    everywhere = found["count"] == 5  # two tiles of one day are one look
    assert found["count"].max() == 5
    np.testing.assert_array_equal(found["red"][everywhere], reflectance(seed=1)[2][everywhere])


def test_an_area_has_the_pixels_of_predict(scenes, tmp_path):
    scenes.add("a", values=reflectance())
    scenes.add("b", seed=1, shape=(60, 60), transform=Affine(70, 0, WEST - 10, 0, -70, NORTH + 10))
    scenes.add("elsewhere", transform=Affine(30, 0, WEST + 1e5, 0, -30, NORTH))
    corners = Transformer.from_crs(CRS, "EPSG:4326", always_xy=True).transform(
        WEST + np.array([300, 2500, 900, 300]), NORTH - np.array([300, 600, 2200, 300])
    )
    aoi = {"type": "Polygon", "coordinates": [np.transpose(corners).tolist()]}
    (masked,) = tfcloud.predict(tmp_path / "in" / "a.tif", tmp_path / "predicted", aoi=aoi, buffer=100)
    np.testing.assert_array_equal(scenes.read(aoi=aoi)[-1], 2 * (read(masked.mask) != 255))
    by_model = tfcloud.composite(tmp_path / "in" / "a.tif", scenes.output, aoi=aoi)
    np.testing.assert_array_equal(read(by_model.path)[-1], read(masked.mask) == 0)


def test_scenes_far_apart_are_refused(scenes):
    scenes.add("a")
    scenes.add("b", crs="EPSG:32635")
    scenes.add("c", transform=Affine(30, 0, WEST, 0, -30, 4e6))
    with pytest.raises(InputError, match="far apart"):
        scenes.run()


def test_granules_go_on_a_map(tmp_path):
    granules = [
        SyntheticGranule(datetime(2020, 7, day, 3), rows=60, columns=200, centre=(180, 31), seed=day)
        for day in (1, 2)
    ]
    paths = [granule.write(tmp_path / "in", ("021KM",))[0] for granule in granules]
    options = {"output_bands": "red,lwir11", "buffer": 0}
    found = read(tfcloud.composite(paths, tmp_path / "c.tif", **options).path)
    masks = [read(own.mask) for own in tfcloud.predict(paths, tmp_path / "masks")]
    np.testing.assert_array_equal(found[-1], sum(mask == 0 for mask in masks))
    assert 260 < np.nanmedian(found[1]) < 305
    again = tfcloud.composite(paths, tmp_path / "c.tif", masks=tmp_path / "masks", threshold=0, **options)
    np.testing.assert_array_equal(read(again.path), found)
    for path in tmp_path.glob("masks/*.tif"):
        with rasterio.open(path, "r+", IGNORE_COG_LAYOUT_BREAK=True) as file:
            file.write(np.zeros(file.shape, np.uint8), 1)
    assert tfcloud.composite(paths, tmp_path / "c.tif", masks=tmp_path / "masks", **options).never_clear == 0


def test_a_scene_that_fails_late_leaves_no_trace(scenes, tmp_path):
    good = scenes.add("a")
    scenes.add("b", 7, 1, (80, 80), FOUR[:3])
    (tmp_path / "in" / "c.tif").write_bytes(b"II*\0")
    with pytest.raises(InputsFailed, match=r"b_mask\.tif, holds the value 7") as error:
        scenes.run()
    assert (len(error.value.failures), error.value.result.scenes) == (2, ["a"])
    np.testing.assert_array_equal(read(scenes.output)[:-1], good)


def test_only_its_own_output_is_replaced(scenes, tmp_path, monkeypatch):
    scenes.add("a")
    for scenes.output in (tmp_path / "in" / "a.tif", tmp_path / "masks" / "a_mask.tif"):
        with pytest.raises(StoreError, match="would be lost"):
            scenes.run()
    for name in ("c.tif", "c.tif", "d.tif"):  # an earlier composite among the scenes is none of them
        scenes.output = tmp_path / "in" / name
        assert scenes.run().scenes == ["a"]
    before = {path: path.read_bytes() for path in (tmp_path / "in").iterdir()}
    monkeypatch.setattr(composite_files.CompositeWriter, "draw", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        scenes.run(quicklook=True, output_bands="red")
    assert {path: path.read_bytes() for path in (tmp_path / "in").iterdir()} == before


def test_a_cluster_gives_the_same(scenes, tmp_path):
    for seed in range(2):
        scenes.add(f"s{seed}", random_mask(seed), seed)
    (tmp_path / "masks" / "s1_mask.tif").unlink()
    counting = {"masks": tmp_path / "masks", "output": tmp_path / "a.nc", "grid": 0.01, "maps": False}
    local = scenes.read(), tfcloud.aggregate(**counting)
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        np.testing.assert_array_equal(scenes.read(scheduler=cluster.scheduler_address), local[0])
        assert tfcloud.aggregate(**counting, scheduler=cluster.scheduler_address) == local[1]


def test_a_real_year_is_as_its_clear_dates(data, tmp_path):
    with (data / "sentinel2" / "series.csv").open() as table:
        sky = {
            data / f"sentinel2/series/S2_{day.replace('-', '')}.tif": own
            for day, own in list(csv.reader(table))[1:]
        }
    with rasterio.open(next(iter(sky))) as file:
        scales, offsets = (np.reshape(numbers, (-1, 1, 1)) for numbers in (file.scales, file.offsets))
    truth = np.median([read(path) for path in sky if sky[path] == "clear"], axis=0) * scales + offsets
    year = read(tfcloud.composite(list(sky), tmp_path / "c.tif").path)
    assert abs(year[:-1] - truth).mean(axis=(1, 2)).max() < 0.005
    cloudy = tfcloud.composite([path for path in sky if sky[path] == "mixed"][:5], tmp_path / "c.tif")
    assert cloudy.never_clear < 0.15 * cloudy.pixels
    assert np.mean(read(cloudy.path)[0] - truth[0] > 0.08) < 0.001
