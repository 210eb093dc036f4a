import numpy as np
import pytest
from scipy.spatial import cKDTree

from tfcloud.demo.orbit import footprint
from tfcloud.outputs.nearest import UNCOVERED
from tfcloud.outputs.swath_map import SwathMap
from tfcloud.readers.modis.geolocation import locate
from tfcloud.scenes.swath import unit_vectors


@pytest.mark.parametrize("metres", [700, 1000, 5000])
@pytest.mark.parametrize("ground", ["smooth", "rough", "with a scan missing"])
def test_each_cell_takes_a_pixel_that_covers_it_and_nearly_always_the_nearest(ground, metres):
    lon, lat = (values[2::5, 2::5].copy() for values in footprint(60, 1354, 20, 50)[:2])
    if ground == "rough":
        lon += np.random.default_rng(0).normal(0, 0.005, lon.shape[1])
    if ground == "with a scan missing":
        lat[4:6] = -999
    swath = locate(lon, lat, (60, 1354))
    onto = SwathMap(swath, None, metres)
    height = onto.grid.height
    found = np.vstack([onto.sources(top, min(top + 37, height)) for top in range(0, height, 37)])
    cells = np.moveaxis(unit_vectors(*onto.grid.lonlat(*np.indices(found.shape) + 0.5)), 0, -1) * 6371.0
    pixels = np.nan_to_num(swath.vectors).reshape(3, -1).T * 6371.0
    nearest, covered = cKDTree(pixels).query(cells, distance_upper_bound=20)[0], found != UNCOVERED
    taken = np.linalg.norm(pixels[found] - cells, axis=-1)[covered]
    assert covered[nearest < 0.7].all()
    assert taken.max() < 3.2  # kilometres: a little over half the diagonal of the largest pixel
    assert (taken < nearest[covered] + 0.05).mean() > 0.98
