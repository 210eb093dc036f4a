import pytest

from tests.support import REPOSITORY
from tfcloud.bands import MODIS
from tfcloud.errors import RecipeError
from tfcloud.recipes.loading import load_recipe
from tfcloud.recipes.schema import Recipe, Section

STUDY = {
    "M-B3": [1, 3, 4],
    "M-B4": [1, 2, 3, 4],
    "M-B9": [1, 2, 4, 6, 20, 26, 29, 31, 32],
    "M-B36": range(1, 37),
    "P-B3": [1, 3, 4],
    "P-B4": [28, 29, 30, 31],
    "P-B10": [1, 2, 4, 6, 20, 26, 28, 29, 31, 32],
    "P-B36": range(1, 37),
}
TEXT = "# r\u00e9glage\nextends: SPARCS\ntraining:\n  learning_rate: 1e-3\n"


@pytest.mark.parametrize(("name", "numbers"), STUDY.items())
def test_modis_recipes_have_the_studys_settings(name, numbers):
    recipe = load_recipe(name.lower())
    assert recipe.name == name
    assert recipe.bands == [MODIS[number] for number in numbers]
    assert recipe.classes == (["clear", "cloud"] if name[0] == "M" else ["clear", "water", "ice"])
    training, tiling = recipe.training, recipe.tiling
    assert (training.epochs, training.batch_size, training.learning_rate) == (100, 6, 1e-4)
    assert (tiling.size, tiling.count, recipe.split.validation, recipe.network.backbone) == (
        256,
        10000,
        0.25,
        "xception65",
    )


@pytest.mark.parametrize(("name", "count"), [("All", 8), ("All-NT", 7), ("RGBN", 4), ("RGB", 3), ("G", 1)])
def test_landsat_recipes(name, count):
    recipe = load_recipe(f"L8-{name}")
    assert (len(recipe.bands), recipe.tiling.count_per_group, recipe.split.test) == (count, 411, 0.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_recipe_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "mine.yaml").write_text(TEXT, encoding, newline="\r\n")
    expected = load_recipe("sparcs", {"training.learning_rate": 0.001, "name": "mine"})
    assert load_recipe(tmp_path / "mine.yaml") == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: sparcs\ntraining: {epoch: 3}", "training.epoch: no such key.*epochs"),
        ("extends: sparcs\nseed: 1\nseed: 2", "given twice"),
        ("extends: mine.yaml", "circle"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("bands: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("bands: [red]\nlabels: {values: {1: fog}}", "fog is not in classes"),
        ("bands: [red, RED]", "twice"),
        ("[" * 5000, "not valid YAML"),
        ("#" * 2_000_000, "limit"),
    ],
    ids=range(9),
)
def test_a_wrong_recipe_says_why(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(RecipeError, match=message):
        load_recipe(tmp_path / "mine.yaml")


def test_any_key_can_be_overridden_and_a_mistyped_one_is_refused():
    recipe = load_recipe("sparcs", {"labels.values.6": None, "tiling.count": 7})
    assert (recipe.labels.values["6"], recipe.labels.values["5"], recipe.tiling.count) == (None, "cloud", 7)
    with pytest.raises(RecipeError, match=r"tilling: no such key.*tiling"):
        load_recipe("sparcs", {"tilling.count": 7})


def test_every_key_is_in_the_manual():
    page = (REPOSITORY / "docs" / "configuration.md").read_text()
    for name, field in Recipe.model_fields.items():
        keys = type(field.default).model_fields if isinstance(field.default, Section) else [name]
        assert [key for key in keys if f"`{key}`" not in page] == []
