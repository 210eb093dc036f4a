import json

import xarray as xr

from tests.support import process


def test_the_demo_learns_phase_and_says_that_it_is_synthetic(tmp_path):
    result = process("demo", "-o", tmp_path)
    assert result.returncode == 0, result.stderr
    iou = json.loads((tmp_path / "report" / "metrics.json").read_text())["overall"]["iou"]
    assert list(iou) == ["clear", "water", "ice"]
    assert min(iou.values()) > 0.8
    assert "synthetic" in result.stdout
    season = xr.load_dataset(tmp_path / "season" / "phase.nc")
    assert season.time.dt.strftime("%F").values.tolist() == ["2020-06-01"]
    assert season["count"].sum() == (6 * 260 + 600) * 1354
    assert 0.1 < season.ice_fraction.mean() < season.cloud_fraction.mean() < 0.9
    for path in (
        *tmp_path.glob("masks/*.png"),
        tmp_path / "report" / "report.html",
        tmp_path / "run" / "logs",
        tmp_path / "season" / "phase_ice_fraction.png",
    ):
        assert path.exists()
        assert str(path) in result.stdout
