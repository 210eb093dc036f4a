import numpy as np

import tfcloud
from tests.generated import FOUR, sky, write_raster, write_stack
from tests.support import scene_of
from tfcloud.classes import Roles
from tfcloud.labels.rasters import MaskLabels
from tfcloud.recipes.schema import Recipe
from tfcloud.records.teacher import TaughtLabels, sure_labels

THREE = Roles(("clear", "cloud", "shadow"), (1,), (2,))


def taught(classes=THREE.names, **labels):
    settings = {"tiling": {"size": 48}, "split": {"validation": 0}}
    return Recipe(bands=FOUR, classes=classes, labels={"teacher": "sparcs", **labels}, **settings)


def test_a_teacher_says_only_what_it_is_sure_of():
    probabilities = np.float32([[0.95, 0.03, 0.02], [0.5, 0.05, 0.45], [0.4, 0.6, 0], [np.nan] * 3]).T
    assert sure_labels(probabilities, THREE, 0.9).tolist() == [0, THREE.label([0, 2]), 255, 255]


def test_the_users_labels_win_and_the_teacher_narrows_the_rest(tmp_path):
    recipe = taught(values={0: "shadow", 1: ["clear", "shadow"], 2: None})
    own = np.repeat(np.uint8([0, 1, 2]), 32)[:, None].repeat(112, axis=1)
    path, cloud = write_raster(tmp_path / "labels.tif", own), sky()[0]
    with scene_of(write_stack(tmp_path / "a.tif")) as scene:
        labels = TaughtLabels(scene, recipe, MaskLabels(scene.grid, recipe, path), path)
        found = labels.native(scene.grid.box)
        labels.close()
    assert (found[own == 0] == 2).all()
    assert (found[(own == 1) & cloud] == THREE.label([0, 2])).mean() > 0.95
    assert (found[(own == 2) & cloud] == 1).mean() > 0.8
    assert (found[(own > 0) & ~cloud] == 0).mean() > 0.5


def test_scenes_without_labels_get_the_teachers_in_the_recipes_classes(tmp_path):
    write_stack(tmp_path / "in" / "a.tif")
    manifest = tfcloud.build_records(tmp_path / "in", tmp_path / "r", config=taught(["cloud", "no cloud"]))
    cloud, clear = manifest.class_counts["train"].values()
    assert abs(cloud / (cloud + clear) - sky()[0].mean()) < 0.12
