import json

from tests.support import process


def test_the_demo_learns_phase_and_says_that_it_is_synthetic(tmp_path):
    result = process("demo", "-o", tmp_path)
    assert result.returncode == 0, result.stderr
    iou = json.loads((tmp_path / "report" / "metrics.json").read_text())["overall"]["iou"]
    assert list(iou) == ["clear", "water", "ice"]
    assert min(iou.values()) > 0.8
    assert "synthetic" in result.stdout
    for path in (
        *tmp_path.glob("masks/*.png"),
        tmp_path / "report" / "report.html",
        tmp_path / "run" / "logs",
    ):
        assert path.exists()
        assert str(path) in result.stdout
