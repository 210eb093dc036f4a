"""The bundled model on real data. The floors sit just under the figures in docs/model.md."""

import json
import shutil

import numpy as np
import pytest
from scipy import ndimage

import tfcloud
from tests.generated import FOUR, read
from tests.support import scene_of
from tfcloud.models.card import find_model, read_card
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import Recipe


def scored(data, folder, name="sparcs", config="sparcs", **options):
    return tfcloud.evaluate(data / "labelled" / name / "val", folder, config=config, **options)


def test_it_is_small_and_made_by_its_recipe_without_val_scenes(data):
    card = read_card(find_model(None))
    assert sum(path.stat().st_size for path in find_model(None).iterdir()) < 5e6
    assert Recipe(**card.recipe) == load_recipe("sparcs", {"split.validation": 0})
    used = {name for names in card.scenes.values() for name in names}
    assert used == {path.stem for path in (data / "labelled" / "sparcs" / "train" / "images").iterdir()}


def test_sparcs(data, tmp_path):
    metrics = scored(data, tmp_path / "a")
    assert metrics["cloud"]["pixel_accuracy"] > 0.96
    assert metrics["overall"]["f1"]["shadow"] > 0.79
    assert scored(data, tmp_path / "b", resolution=240)["cloud"]["pixel_accuracy"] > 0.92
    assert (
        scored(data, tmp_path / "c", stack=StackOptions("blue,green,red,-,-"))["cloud"]["pixel_accuracy"]
        > 0.938
    )


def test_l8_biome_and_sentinel2(data, tmp_path):
    assert scored(data, tmp_path, "biome", "L8-RGB")["overall"]["pixel_accuracy"] > 0.927
    tile = np.load(data / "sentinel2" / "labelled_tile.npz")
    found, truth = (
        tfcloud.predict_array(tile["img"], "blue,green,red,nir,swir16,swir22") == 1,
        tile["msk"][..., 0] == 4,
    )
    assert (found & truth).sum() / (found | truth).sum() > 0.83


@pytest.mark.parametrize(
    ("pattern", "least", "most"),
    [
        ("landsat/*041027*", 10, 22),
        ("landsat/*016037*", 18, 42),
        ("landsat/LC09*.tar", 0, 2),
        ("landsat/*089074*", 65, 100),
        ("landsat/*090084*.tar.gz", 80, 100),
        ("landsat/LC81950252013188LGN00", 0, 2),
        ("landsat/LC08_L1TP_195025*", 0, 2),
        ("landsat/LC08_L2SP*", 55, 90),
        ("sentinel2/*.zip", 0, 2),
        ("sentinel2/*L1C*.SAFE", 0, 2),
        ("sentinel2/S2B_OPER*", 40, 85),
        ("sentinel2/stacks/*s2_26*", 0, 2),
        ("sentinel2/stacks/*cloudy_39*", 25, 70),
    ],
)
def test_every_real_product_gets_a_sensible_cloud_cover(data, tmp_path, pattern, least, most):
    (result,) = tfcloud.predict(next(data.glob(pattern)), tmp_path, stack=StackOptions("sentinel2", 1e-4))
    assert least <= result.cloud_percent <= most


def test_no_false_cloud_along_the_scenes_edge(subset, tmp_path):
    mask = read(tfcloud.predict(subset, tmp_path)[0].mask)[:, :120]  # the clear side
    assert (mask[ndimage.binary_dilation(mask == 255, iterations=4) & (mask != 255)] == 1).mean() < 0.01


def test_overcast_has_no_holes(data):
    patches = [path for path in (data / "labelled/biome/val/labels").iterdir() if (read(path) == 255).all()]
    for path in patches:
        with scene_of(path.parents[1] / "images" / path.name) as scene:
            overcast = np.pad(scene.read(FOUR), ((0, 0), (0, 1300), (0, 1300)), "symmetric")
        assert (tfcloud.predict_array(overcast, FOUR) == 1).mean() > 0.999
    assert patches
    for visible, swir in ((0.5, 0.42), (0.9, 0.55), (0.8, 0.3)):
        assert (
            tfcloud.predict_array(np.tile(np.float32([visible] * 3 + [swir]), (600, 600, 1)), FOUR) == 1
        ).all()


def test_moving_the_tiles_changes_almost_nothing(data, tmp_path):
    model = shutil.copytree(find_model(None), tmp_path / "model")
    card = json.loads((model / "card.json").read_text())
    card["tiling"]["tile"] = 560
    (model / "card.json").write_text(json.dumps(card))
    for path in sorted((data / "labelled/sparcs/val/images").iterdir())[::4]:
        with scene_of(path) as scene:
            image = scene.read(FOUR)
        assert (
            tfcloud.predict_array(image, FOUR) != tfcloud.predict_array(image, FOUR, model=model)
        ).mean() < 0.003
