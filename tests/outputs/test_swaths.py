from datetime import datetime

import numpy as np
import pytest
import rasterio
import xarray
from rasterio import warp
from scipy import ndimage, spatial

import tfcloud
from tests.support import cli, visible
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.outputs.netcdf import read_netcdf
from tfcloud.scenes.swath import unit_vectors


def granule_at(folder, **options):
    granule = SyntheticGranule(datetime(2020, 7, 1), **{"rows": 100, **options})
    return granule, granule.write(folder, ("021KM",))[0]


@pytest.mark.parametrize(
    ("centre", "crs"),
    [
        ((112, 31), None),
        ((180, -20), None),
        ((0, 89), None),
        ((179, 40), "EPSG:4326"),
        ((15, 45), "EPSG:32633"),
    ],
)
def test_the_map_lands_in_the_right_place_without_gaps(tmp_path, centre, crs):
    granule, path = granule_at(tmp_path, centre=centre)
    (result,) = tfcloud.predict(path, tmp_path / "out", crs=crs)
    with (
        xarray.open_dataset(result.files[1], mask_and_scale=False) as swath,
        rasterio.open(result.mask) as file,
    ):
        mask, mapped = swath["mask"].values, file.read(1)
        x, y = np.array(
            warp.transform("EPSG:4326", file.crs, *(v[::3, ::7].ravel() for v in granule.where[:2]))
        )
        found = mapped[rasterio.transform.rowcol(file.transform, x % 360 if crs == "EPSG:4326" else x, y)]
    assert 0.05 < (mask == 1).mean() < 0.95
    assert (found == mask[::3, ::7].ravel()).mean() > 0.95
    np.testing.assert_array_equal(ndimage.binary_fill_holes(mapped != 255), mapped != 255)


def test_the_netcdf_follows_cf_and_the_command_says_what_the_model_has_not_met(tmp_path):
    granule, path = granule_at(tmp_path, columns=300, sun_zenith=(70, 95))
    result = cli(
        "predict", path, "-o", tmp_path / "out", "--format", "netcdf", "--probabilities", "--model", "sparcs"
    )
    assert "was not trained on MODIS" in result.stderr
    assert visible(tmp_path / "out") == [f"{path.stem}_mask.nc", "cloud_cover.csv"]
    with xarray.open_dataset(tmp_path / "out" / f"{path.stem}_mask.nc", engine="netcdf4") as swath:
        assert (swath.Conventions, "tfcloud" in swath.history) == ("CF-1.9", True)
        mask = swath["mask"]
        assert (mask.encoding["dtype"], mask.flag_meanings, set(mask.coords)) == (
            "uint8",
            "clear cloud shadow",
            {"time", "latitude", "longitude"},
        )
        np.testing.assert_array_equal(np.isnan(mask), granule.zenith > 85)
        np.testing.assert_array_equal(swath["probability_cloud"] >= 0.5, mask == 1)
        np.testing.assert_allclose(swath["latitude"], granule.where.lat, atol=1e-3)


def test_in_a_seasons_folder_night_and_companions_are_no_errors(tmp_path, season):
    result = cli("predict", season, "-o", tmp_path, "--format", "geotiff")
    assert (result.exit_code, len(list(tmp_path.glob("*_mask.tif")))) == (0, 10)
    assert "skipped night granules: 1" in result.stderr


def test_a_buffer_is_measured_on_the_ground_across_the_whole_swath(tmp_path):
    granule, path = granule_at(tmp_path, rows=40)
    masks = []
    for metres in (0, 5000):
        (result,) = tfcloud.predict(path, tmp_path / str(metres), format="netcdf", buffer=metres)
        masks.append(read_netcdf(result.mask)[1])
    plain, grown = masks
    places = 6_371_000 * np.moveaxis(unit_vectors(*granule.where[:2]), 0, -1).astype(np.float64)
    distances = spatial.KDTree(places[plain == 1]).query(places[plain == 0])[0]
    reached = grown[plain == 0] == 1
    assert distances[reached].max() < 5300
    assert distances[~reached].min() > 4700
