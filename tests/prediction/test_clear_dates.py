"""The example of docs/stac.md, run as it is written but for the catalogue's address."""

import csv
import re

import pandas

from tests.catalogues import earth_search, on, save, series_catalogue, write_bands
from tests.generated import reflectance
from tests.support import REPOSITORY


def run_example(server, items, capsys):
    code = re.search(r"```python\n(.*?)```", (REPOSITORY / "docs" / "stac.md").read_text("utf-8"), re.DOTALL)[
        1
    ]
    code, replaced = re.subn(r"https://[^/]+", server.url, code)
    assert replaced == 1
    save(items, server.folder / "v1" / "search")
    exec(code, {})
    return set(re.findall(r"\d{4}-\d\d-\d\d", capsys.readouterr().out))


def test_a_search_and_a_polygon_give_a_row_for_each_date(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    place = {"crs": "EPSG:4326", "transform": (3e-4, 0, 12.71, 0, -3e-4, 42.08)}
    items = [
        earth_search(
            write_bands(server.folder / str(day), values=reflectance(seed=day), **place), on(server), day=day
        )
        for day in (10, 20)
    ]
    run_example(server, items, capsys)
    assert list(pandas.read_csv("masks/areas.csv")["date"]) == ["2023-08-10", "2023-08-20"]


def test_the_clear_dates_of_the_real_series(data, server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with (data / "sentinel2" / "series.csv").open() as file:
        skies = {row["date"]: row["sky"] for row in list(csv.DictReader(file))[::4]}
    printed = run_example(server, series_catalogue(data, server, slice(None, None, 4))[0], capsys)
    assert {skies[date] for date in printed} - {"mixed"} == {"clear"}
    assert len(printed) >= list(skies.values()).count("clear") - 1
