"""The bundled models on real data. The floors sit just under the figures in docs/model.md."""

import json
import shutil

import numpy as np
import pytest
from general_model.checks import ValidationSets, clipped_recalls, cloud_accuracy, shadow_share, tfcloud_masker
from make_general_model import FINISHING
from scipy import ndimage
from score_general_model import PIXEL_SIZES, by_evaluate

import tfcloud
from tests.generated import FOUR, read, reflectance, sky
from tests.support import scene_of
from tfcloud.models.card import find_model, read_card
from tfcloud.readers.stacks import StackOptions
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import Recipe


@pytest.fixture(scope="module")
def sets(data):
    return ValidationSets(data)


@pytest.mark.parametrize("name", ["general", "sparcs", "phase"])
def test_it_is_small_and_met_only_training_scenes(data, name):
    assert sum(path.stat().st_size for path in find_model(name).iterdir()) < 5e6
    used = {scene for scenes in read_card(find_model(name)).scenes.values() for scene in scenes}
    assert used <= {path.stem for path in data.glob("**/train/**/*")}
    assert used >= {path.stem for path in data.glob("labelled/sparcs/train/images/*")}


def test_each_was_made_by_its_recipe():
    general, sparcs = (Recipe(**read_card(find_model(name)).recipe) for name in ("general", "sparcs"))
    assert sparcs == load_recipe("sparcs", {"split.validation": 0})
    fixed_by_records = general.model_dump(include={"labels", "split", "tiling"})
    assert general == load_recipe("general", FINISHING | fixed_by_records)


def test_the_scores_of_sparcs(data, sets):
    floors = {"SPARCS": 0.96, "The same, shadow F1": 0.79, "The same at 240 m": 0.92, "L8 Biome": 0.945}
    floors |= {"On Cloud N": 0.865, "Alberta, shadow F1": 0.715, "MODIS by day": 0.895}
    assert {title: score for title, score in by_evaluate(data, "sparcs") if score < floors[title]} == {}
    assert cloud_accuracy(tfcloud_masker("sparcs", ["swir16"]), sets.sparcs) > 0.938


def test_the_scores_of_general(data, sets):
    floors = {"SPARCS": 0.959, "The same, shadow F1": 0.78, "The same at 240 m": 0.914, "L8 Biome": 0.948}
    floors |= {"On Cloud N": 0.876, "Alberta, shadow F1": 0.725, "MODIS by day": 0.902}
    scores = dict(by_evaluate(data, "general"))
    assert {title: score for title, score in scores.items() if score < floors[title]} == {}
    assert cloud_accuracy(tfcloud_masker("general", without=["lwir11"]), sets.sparcs) > 0.96
    assert cloud_accuracy(tfcloud_masker("general", without=["swir16", "lwir11"]), sets.sparcs) > 0.926


def test_a_labelled_sentinel2_tile(data):
    tile = np.load(data / "sentinel2" / "labelled_tile.npz")
    found = tfcloud.predict_array(tile["img"], "blue,green,red,nir,swir16,swir22") == 1
    truth = tile["msk"][..., 0] == 4
    assert (found & truth).sum() / (found | truth).sum() > 0.83


@pytest.mark.parametrize("without", [[], ["cirrus"], ["lwir11"]])
def test_thick_ice_cloud_is_not_taken_for_snow(sets, without):
    masker = tfcloud_masker("general", without)
    assert min(cloud_accuracy(masker, [patch]) for patch in sets.ice) >= 0.97


def test_no_plainly_clear_or_overcast_image_is_badly_wrong(sets):
    scores = {example.name: cloud_accuracy(tfcloud_masker("general"), [example]) for example in sets.plain}
    assert len(scores) == 41
    assert {name: score for name, score in scores.items() if score < 0.9} == {}


@pytest.mark.parametrize("metres", PIXEL_SIZES)
def test_clear_images_have_little_shadow_at_any_pixel_size(sets, metres):
    clear = [example for example in sets.plain if not example.labels.any()]
    shares = [shadow_share(tfcloud_masker("general"), example, metres) for example in clear]
    assert np.mean(shares) < 0.005
    assert max(shares) < (0.01 if metres and metres >= 300 else 0.045)  # flooded fields


def test_saturated_etm_cloud_is_cloud(data, tmp_path):
    (result,) = tfcloud.predict(next(data.glob("landsat/LE07_L1GT_091080*")), tmp_path, model="general")
    assert result.cloud_percent > 80  # its QA band has 87%


def test_a_clipped_field_keeps_most_of_its_cloud(sets):
    whole, clipped = clipped_recalls(tfcloud_masker("general"), sets.sparcs)
    assert clipped > whole - 0.02


@pytest.mark.parametrize(
    ("pattern", "least", "most"),
    [
        ("landsat/*041027*", 10, 22),
        ("landsat/*016037*", 18, 45),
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


@pytest.mark.parametrize("bands", [FOUR, [*FOUR, "nir08", "swir22"]])
def test_cloud_with_sharp_edges_and_no_shadow_is_not_taken_for_pale_ground(bands):
    for seed in range(6):
        found = tfcloud.predict_array(reflectance(seed=seed, bands=bands), bands, offset=0)
        assert ((found == 1) == sky(seed=seed)[0]).mean() > 0.98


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
