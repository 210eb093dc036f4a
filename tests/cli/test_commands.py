import json
import shlex
import shutil

import numpy as np
import pytest
import rasterio

import tfcloud
from tests.generated import read, write_raster, write_stack
from tests.support import cli, visible
from tfcloud.cli import main
from tfcloud.errors import RecipeError


@pytest.mark.parametrize("name", ["", *main.commands])
def test_each_help_ends_with_an_example_that_parses(name):
    program, command, *arguments = shlex.split(cli(*filter(None, [name]), "--help").stdout.splitlines()[-1])
    assert (program, command) == ("tfcloud", name or "predict")
    main.commands[command].make_context(command, arguments)


def test_help_names_what_is_shipped():
    for command, names in (
        ("predict", {"general", "sparcs"}),
        ("build-records", {"finetune", "M-B36", "L8-All-NT"}),
        ("experiment", {"modis-bands"}),
    ):
        words = set(cli(command, "--help").stdout.split())
        assert names <= words
        assert not {"_modis", "superseded"} & words


def test_predict_can_be_quiet_or_speak_json(tmp_path):
    write_stack(tmp_path / "in" / "a.tif", bands=["blue", "green", "red"])
    quiet = cli("predict", tmp_path / "in", "-o", tmp_path / "out", "--quiet")
    assert (quiet.exit_code, quiet.stdout, quiet.stderr) == (0, "", "")
    result = cli("predict", tmp_path / "in", tmp_path / "missing.tif", "-o", tmp_path / "out", "--json")
    (scene,) = json.loads(result.stdout)
    assert (result.exit_code, scene["name"], scene["skipped"]) == (1, "a", True)
    assert scene["cloud_percent"] == pytest.approx(100 * (read(scene["mask"]) == 1).mean(), abs=0.01)
    assert "missing.tif" in result.stderr


def test_an_output_named_like_a_geotiff_is_that_geotiff(tmp_path):
    scene, out = write_stack(tmp_path / "in" / "a.tif"), tmp_path / "out" / "mine.TIF"
    for _ in range(2):
        assert cli("predict", scene, "-o", out, "--quicklook").stdout.startswith(f"{out}: ")
    assert sorted(path.name for path in out.parent.iterdir()) == ["mine.TIF", "mine_quicklook.png"]
    np.testing.assert_array_equal(read(out), read(tfcloud.predict(scene, tmp_path / "folder")[0].mask))

    write_raster(tmp_path / "theirs.tif", read(out))
    with rasterio.open(out, "r+", IGNORE_COG_LAYOUT_BREAK="YES") as file:
        file.write(np.ones(file.shape, np.uint8), 1)
    write_stack(tmp_path / "in" / "b.tif", seed=1)
    for arguments, message in (
        (["predict", scene, "-o", out], "has been edited"),
        (["predict", scene, "-o", tmp_path / "theirs.tif"], "did not make it"),
        (["predict", scene, "-o", scene], "did not make it"),
        (["predict", scene.parent, "-o", tmp_path / "both.tif"], "there are 2 scenes"),
        (["predict", scene, "-o", tmp_path / "mask.nc"], "names a file"),
    ):
        assert message in cli(*arguments).stderr
    assert visible(tmp_path) == ["folder", "in", "out", "theirs.tif"]
    assert (read(out) == 1).all()


def test_evaluate_reads_labels_by_the_models_own_recipe(labelled, run, recipe, tmp_path):
    own = tfcloud.evaluate(labelled / "images", tmp_path / "a", model=run)
    assert own == tfcloud.evaluate(labelled / "images", tmp_path / "b", model=run, config=recipe)
    with pytest.raises(RecipeError, match="shadow but no cloud"):  # there, 0 and 1 are both shadow
        tfcloud.evaluate(labelled / "images", tmp_path / "c", model="sparcs")


def test_inspect_shows_a_recipe_and_each_kind_of_label_file(recipe, season, tmp_path):
    assert tfcloud.inspect("m-b3")["labels"]["source"] == "mod35"
    assert [tfcloud.inspect(name)["kind"] for name in ("sparcs", "sparcs.yaml")] == ["model", "recipe"]
    assert "learning_rate: 0.003" in cli("inspect", recipe).stdout
    mask = write_raster(tmp_path / "a.tif", np.uint8([[0, 10, 10], [2, 255, 10]]))
    assert json.loads(cli("inspect", mask, "--json").stdout)["pixels"] == {"0": 1, "2": 1, "10": 3, "255": 1}
    square = {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1], [0, 0]]]}
    features = [{"type": "Feature", "properties": {"class": n}, "geometry": square} for n in "aab"]
    (tmp_path / "a.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    assert tfcloud.inspect(tmp_path / "a.geojson")["fields"] == {"class": {"a": 2, "b": 1}}
    granule = shutil.copy(next(season.glob("M?D06*")), tmp_path)
    pixels = tfcloud.inspect(granule)["pixels"]
    assert [sum(counts.values()) for counts in pixels.values()] == [40 * 300] * 3
    assert list(pixels["mod06-optical"]) == ["clear", "water", "ice", "no label"]
