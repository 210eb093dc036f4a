"""Made-up masks, and what an independent library counts in them."""

import dask.array as da
import numpy as np
import rasterio
import xarray as xr
from affine import Affine
from pyresample import create_area_def
from pyresample.bucket import BucketResampler

from tests.generated import write_raster
from tfcloud.demo.orbit import footprint
from tfcloud.outputs.netcdf import write_netcdf
from tfcloud.scenes.swath import Swath, unit_vectors

CLOUD, PHASE = ("clear", "cloud", "shadow"), ("clear", "water", "ice")


def write_mask(path, values, classes=CLOUD, corner=(10, 50), degrees=0.1, **profile):
    place = {"crs": "EPSG:4326", "transform": Affine(degrees, 0, corner[0], 0, -degrees, corner[1])}
    write_raster(
        path, np.asarray(values, profile.pop("dtype", np.uint8)), **{"nodata": 255} | place | profile
    )
    with rasterio.open(path, "r+") as file:
        file.update_tags(**{f"CLASS_{number}": name for number, name in enumerate(classes)})
    return path


def write_swath_mask(path, centre, seed=0, shape=(200, 400)):
    """Returns the longitudes, latitudes and classes that it holds."""
    where = footprint(*shape, *centre)
    swath = Swath(unit_vectors(where.lon, where.lat), 10)
    mask = np.random.default_rng(seed).choice(np.array([0, 0, 1, 2, 255], np.uint8), shape)
    write_netcdf(path, swath, mask, None, PHASE, {})
    return *swath.lonlat, mask


def opened(result):
    return xr.load_dataset(getattr(result, "path", result))


def pixels(dataset, name):
    """How many pixels each cell has of a class."""
    count = dataset["reference_count" if name.startswith("reference") else "count"]
    return (dataset[f"{name}_fraction"].fillna(0) * count).round().astype(int)


def buckets(lon, lat, degrees, bbox=(-180, -90, 180, 90)):
    """pyresample's counts, from south to north."""
    area = create_area_def("area", "EPSG:4326", area_extent=bbox, resolution=degrees)
    places = (da.from_array(values.astype(np.float64)) for values in (lon, lat))
    return BucketResampler(area, *places).get_count().compute()[::-1]
