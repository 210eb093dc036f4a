import numpy as np
import pytest

from tests.generated import reflectance, write_stack
from tests.support import scene_of
from tfcloud.errors import InputError


@pytest.mark.parametrize(
    ("has", "wanted"), [("lwir12", "lwir11"), ("lwir11", "lwir12"), ("nir", "nir08"), ("nir08", "nir")]
)
def test_a_neighbour_stands_in_unless_it_is_asked_for_itself(tmp_path, has, wanted):
    with scene_of(write_stack(tmp_path / "a.tif", bands=["red", has])) as scene:
        np.testing.assert_array_equal(scene.read([wanted]), reflectance(bands=[has]))
        assert np.isnan(scene.read([wanted, has])).all(axis=(1, 2)).tolist() == [True, False]
        with pytest.raises(InputError, match=f"needed band {wanted}"):
            scene.require([wanted, has], [])
