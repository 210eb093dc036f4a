"""A scene's date and group."""

import pytest

from tests.generated import write_stack
from tests.support import scene_of
from tfcloud.readers.dates import date_in


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("LC08_L1TP_201001_20200701_20200708_02_T1", "2020-07-01"),
        ("LC81950252013188LGN00_31", "2013-07-07"),
        ("T33TWK_20250701T100031", "2025-07-01"),
        ("field 2021-03-04", "2021-03-04"),
        ("export_2021_03_04", "2021-03-04"),
        ("MOD09GA.A2020245.h18v04", "2020-09-01"),
        ("HLS.S30.T15SXR.2021250T163901.v2.0", "2021-09-07"),
        ("tile_20211340", None),
        ("chip_120210304", None),
        ("04-03-2021", None),
    ],
)
def test_a_date_in_a_name(name, date):
    assert date_in(name) == date


@pytest.mark.parametrize(
    ("name", "group", "stratum"),
    [
        ("forest_1", "", ""),
        ("urban_1", "", ""),
        ("Water_02_1010", "", ""),
        ("LC80420082013220LGN00_patch3", "barren", "Clear"),
    ],
)
def test_only_the_id_of_an_l8_biome_scene_gives_a_group(tmp_path, name, group, stratum):
    with scene_of(write_stack(tmp_path / f"{name}.tif")) as scene:
        assert (scene.group, scene.stratum) == (group, stratum)
