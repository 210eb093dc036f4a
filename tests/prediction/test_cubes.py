"""Cubes as their own libraries load them, in memory, on Dask and in files."""

import shutil

import dask
import numpy as np
import odc.stac
import pystac
import pytest
import rasterio
import rioxarray
import stackstac
import xarray as xr

import tfcloud
from tests.catalogues import S2_NUMBERS, earth_search, planetary_computer, series_catalogue, write_bands
from tests.generated import CRS, FOUR, NORTH, WEST, as_counts, read, reflectance, sky, write_raster
from tests.support import cli
from tfcloud.errors import InputError

DAYS = np.array(["2020-07-01T10", "2020-07-11T10", "2020-07-21T10"], "datetime64[ns]")


def cube_of(values, metres=30, times=DAYS):
    """Of time, band, y and x."""
    count, _, height, width = values.shape
    place = {"y": NORTH - (np.arange(height) + 0.5) * metres, "x": WEST + (np.arange(width) + 0.5) * metres}
    cube = xr.DataArray(values, {"time": times[:count], "band": FOUR, **place}, ("time", "band", "y", "x"))
    return cube.rio.write_crs(CRS)


@pytest.fixture(scope="module")
def cube():
    return cube_of(np.array([reflectance(seed=seed) for seed in range(3)]))


@pytest.fixture(scope="module")
def masks(cube):
    return np.array([tfcloud.predict_array(date.values, FOUR, pixel_size=30) for date in cube])


def test_odc_stac_and_stackstac_give_predicts_masks_of_the_real_series(data, server, tmp_path):
    listed, stacks = series_catalogue(data, server, slice(1, None, 10))
    expected = np.array(
        [read(result.mask) for result in tfcloud.predict(stacks, tmp_path / "out", exact=True)]
    )
    items = list(map(pystac.Item.from_dict, listed))
    with rasterio.open(stacks[0]) as first:
        grid = {"epsg": 4326, "resolution": first.res, "bounds": tuple(first.bounds), "snap_bounds": False}
    for mask in (
        tfcloud.predict_xarray(odc.stac.load(items, chunks={"x": 100, "y": 70}), items=items, exact=True),
        tfcloud.predict_xarray(stackstac.stack(items, chunksize=(2, 1, 128, 70), **grid), exact=True),
    ):
        assert (mask.values == expected).mean(axis=(1, 2)).min() >= 0.995
        assert mask.rio.crs == "EPSG:4326"


@pytest.mark.parametrize("load", ["stackstac", "stackstac's counts", "stackstac, scaled by hand", "odc-stac"])
def test_each_date_gets_its_own_offset(tmp_path, load):
    values = [reflectance(seed=seed, bands=list(S2_NUMBERS)) for seed in range(2)]
    values[0][2] -= 0.03  # dark vegetation
    values[1] = values[1] + 0.08  # so hazy that its values can't tell whether they hold an offset
    expected = np.array(
        [tfcloud.predict_array(one, list(S2_NUMBERS), offset=0, pixel_size=30) for one in values]
    )
    offsets = {"03.00": 0, "04.00": -0.1}
    catalogues = [
        [earth_search(write_bands(tmp_path / f"e{n}", 0, values[n]), day=10 + n) for n in range(2)],
        [earth_search(write_bands(tmp_path / f"c{n}", -0.1, values[n]), str, None, 10 + n) for n in range(2)],
        [
            earth_search(write_bands(tmp_path / f"f{n}", -0.1 * n, values[n]), str, False, 10 + n)
            for n in range(2)
        ],
        [
            planetary_computer(write_bands(tmp_path / b, offsets[b], values[n]), str, b, 10 + n)
            for n, b in enumerate(offsets)
        ],
    ]
    for listed in catalogues[: 1 if "hand" in load else None]:
        if load == "odc-stac":
            items = list(map(pystac.Item.from_dict, listed))
            mask = tfcloud.predict_xarray(odc.stac.load(items), items=items)
        else:
            cube = stackstac.stack(listed, rescale=load == "stackstac", snap_bounds=False)
            mask = tfcloud.predict_xarray(cube * 1e-4 if "hand" in load else cube)
        assert (mask.values == expected).mean() > 0.998


def test_a_hazy_date_that_stackstac_may_have_darkened_is_refused(tmp_path):
    hazy = reflectance(bands=list(S2_NUMBERS)) + 0.08
    cube = stackstac.stack([earth_search(write_bands(tmp_path, 0, hazy))], snap_bounds=False).compute()
    with pytest.raises(InputError, match=r"an offset of 0\.1 if so"):
        tfcloud.predict_xarray(cube)
    expected = tfcloud.predict_array(hazy, list(S2_NUMBERS), offset=0, pixel_size=30)
    assert (tfcloud.predict_xarray(cube, offset=0.1).values == expected).mean() > 0.998


@pytest.mark.parametrize(("metres", "shape", "buffer"), [(30, (150, 1200), 100), (10, (1130, 1130), 0)])
def test_chunks_leave_no_seams(metres, shape, buffer):
    values = np.tile(reflectance(), (12, 11))[None, :, : shape[0], : shape[1]].copy()
    values[..., :70, :300] = np.nan
    expected = tfcloud.predict_array(values[0], FOUR, pixel_size=metres, buffer=buffer)
    mask = tfcloud.predict_xarray(cube_of(values, metres).chunk(x=333, y=401, band=3), buffer=buffer)
    assert mask.chunksizes["x"][0] == 333
    np.testing.assert_array_equal(mask[0], expected)


def test_nothing_is_read_until_it_is_computed_and_then_only_that_date(cube, masks):
    seen = []

    def note(block, block_id=None):
        seen.append(block_id[0])
        return block

    lazy = cube.chunk(time=1)
    mask = tfcloud.predict_xarray(lazy.copy(data=lazy.data.map_blocks(note, meta=lazy.data._meta)))
    assert (seen, dask.is_dask_collection(mask), mask.dtype) == ([], True, np.uint8)
    np.testing.assert_array_equal(mask[1], masks[1])
    assert seen == [1]


@pytest.mark.parametrize(
    "change",
    [
        lambda cube: cube,
        lambda cube: cube.transpose("x", "band", "time", "y"),
        lambda cube: cube.isel(time=1),
        lambda cube: cube.isel(time=1, drop=True).chunk(),
        lambda cube: cube.sortby("y").isel(band=[3, 1, 0, 2]).chunk(y=50),
        lambda cube: cube.to_dataset("band").assign(
            scl=cube[:, 0].astype(np.uint8).drop_vars("band"), dem=cube[0, 0].drop_vars(["band", "time"])
        ),
        lambda cube: cube.assign_coords(band=["B02", "B03", "B04", "B11"]).rename(band="wavelength"),
    ],
)
def test_any_layout_keeps_its_coordinates(cube, masks, change):
    given = change(cube)
    mask, like = tfcloud.predict_xarray(given), given.get("red") if isinstance(given, xr.Dataset) else given
    assert mask.dims == tuple(name for name in like.dims if name not in ("band", "wavelength"))
    expected = (
        cube[:, 0].copy(data=masks).drop_vars("band").sel(time=mask.coords.get("time", DAYS[1]), y=mask.y)
    )
    np.testing.assert_array_equal(mask, expected.transpose(*mask.dims))
    assert (mask.rio.crs, mask.rio.nodata, mask.attrs["flag_meanings"]) == (CRS, 255, "clear cloud shadow")


@pytest.mark.parametrize("options", [{}, {"chunks": True}, {"masked": True}, {"band_as_variable": True}])
def test_rioxarray_brings_names_units_and_no_data(tmp_path, options):
    scales = [1e-4, 1e-4, 1e-4, 5e-5]
    counts = as_counts(reflectance(), np.reshape(scales, (4, 1, 1)))
    counts[:, :9] = 7777
    path = write_raster(tmp_path / "a.tif", counts, 10, FOUR, scales, nodata=7777)
    (result,) = tfcloud.predict(path, tmp_path / "out")
    with rioxarray.open_rasterio(path, **options) as opened:
        np.testing.assert_array_equal(tfcloud.predict_xarray(opened), read(result.mask))


def test_what_cannot_be_masked_says_why(cube):
    counts = (cube * 1e4).astype(np.uint16).chunk()
    cases = {
        "items=": counts,
        "lacks the needed band blue": cube[:, 1:].chunk(),
        "have no names": cube.drop_vars("band"),
        "name two of them y and x": cube.rename(x="a"),
        "not evenly spaced": cube.isel(x=[0, 1, 5]),
        "select along one": cube.expand_dims(run=2),
        "see predict_array": cube.values,
    }
    for cause, given in cases.items():
        with pytest.raises(InputError, match=cause):
            tfcloud.predict_xarray(given)
    with pytest.raises(InputError, match=r"2020-07-11.*too high"):
        tfcloud.predict_xarray(cube.where(cube.time != DAYS[1], cube * 1e4).chunk(time=1)).compute()
    assert (tfcloud.predict_xarray(cube * np.nan) == 255).all()


@pytest.mark.parametrize("name", ["a.nc", "classic.nc", "a.zarr", "old.zarr", "a.zip"])
def test_a_file_gives_a_mask_for_each_date(cube, masks, tmp_path, name):
    path = tmp_path / "in" / name
    path.parent.mkdir()
    if name == "classic.nc":
        cube.sortby("y").to_netcdf(path, engine="scipy")
    elif name == "a.nc":
        packed = {"dtype": "int32", "scale_factor": 1e-8, "_FillValue": -1}
        cube.to_dataset("band").to_netcdf(path, engine="h5netcdf", encoding=dict.fromkeys(FOUR, packed))
    else:
        store = tmp_path / "a.zarr" if name == "a.zip" else path
        cube.to_dataset("band").to_zarr(store, zarr_format=2 if name == "old.zarr" else 3)
        if name == "a.zip":
            shutil.make_archive(path.with_suffix(""), "zip", tmp_path, "a.zarr")
    results = tfcloud.predict(path, tmp_path / "out")
    assert [result.name for result in results] == [f"{path.stem}_2020-07-{day}1" for day in "012"]
    assert (np.array([read(result.mask) for result in results]) == masks).mean() > 0.9995
    with rasterio.open(results[0].mask) as file:
        assert (file.crs, file.transform) == (CRS, cube.rio.transform())
    assert [result.skipped for result in tfcloud.predict(path.parent, tmp_path / "out")] == [True] * 3


def test_a_changed_store_is_masked_again_and_other_files_are_skipped(cube, tmp_path):
    bands = cube_of(cube.values[:2], times=DAYS[[0, 0]] + np.array([0, 60], "timedelta64[s]")).to_dataset(
        "band"
    )
    bands.to_zarr(tmp_path / "in" / "a.zarr")
    bands[["red"]].rename(red="rain").to_netcdf(tmp_path / "in" / "weather.nc", engine="h5netcdf")
    result = cli("predict", tmp_path / "in", "-o", tmp_path / "out")
    assert (result.exit_code, "a_2020-07-01T100100_mask.tif" in result.stdout) == (0, True)
    (bands * 0.9).to_zarr(tmp_path / "in" / "a.zarr", mode="r+")
    assert not any(result.skipped for result in tfcloud.predict(tmp_path / "in", tmp_path / "out"))


def test_records_are_built_and_scored_from_a_cube(cube, tmp_path, recipe):
    (cube * 1e4).round().astype(np.uint16).to_dataset("band").to_netcdf(tmp_path / "a.nc", engine="h5netcdf")
    for seed in range(3):
        write_raster(tmp_path / "labels" / f"a_2020-07-{seed}1.tif", sky(seed=seed)[0].astype(np.uint8))
    given = {"labels": tmp_path / "labels", "config": recipe, "stack": tfcloud.StackOptions(scale=1e-4)}
    assert len(tfcloud.build_records(tmp_path / "a.nc", tmp_path / "records", **given).shards) == 2
    metrics = tfcloud.evaluate(
        tmp_path / "a.nc", tmp_path / "report", model="sparcs", cloud_only=True, **given
    )
    assert (len(metrics["scenes"]), metrics["overall"]["cloud_accuracy"] > 0.85) == (3, True)
