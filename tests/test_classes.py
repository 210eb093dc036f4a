import pytest
from hypothesis import given
from hypothesis import strategies as st

from tfcloud.classes import NO_DATA, Roles
from tfcloud.errors import RecipeError
from tfcloud.models.card import Card, find_model, read_card
from tfcloud.recipes.loading import load_recipe


def roles(classes, **keys):
    found = load_recipe("L8-RGB", {"classes": classes, "labels.values": {}, **keys}).roles
    return found.clear, found.cloud, found.shadow


@pytest.mark.parametrize(
    "clear", ["cloud_free", "Cloudless", "no cloud", "not_cloud", "noncloud", "unclouded", "Clear of cloud"]
)
def test_a_name_that_denies_cloud_is_clear(clear):
    assert roles([clear, "cloud", "cloud_shadow"]) == ((0,), (1,), (2,))


def test_roles_follow_the_recipe_and_not_the_order():
    assert roles(["Shadow", "thin cloud", "snow", "thick cloud", "land"]) == ((2, 4), (1, 3), (0,))
    declared = {"cloud_classes": ["nube"], "shadow_classes": ["sombra"]}
    assert roles(["hill shadow", "nube", "sombra"], **declared) == ((0,), (1,), (2,))


def test_a_doubtful_name_is_asked_about():
    with pytest.raises(RecipeError, match=r"cloud_classes: \[cloud, cirrus\]"):
        roles(["clear", "cloud", "cirrus"])
    assert roles(["clear", "cloud", "cirrus"], cloud_classes=["cloud"]) == ((0, 2), (1,), ())


def test_a_card_of_version_1_gets_its_roles_when_it_is_read():
    stored = read_card(find_model("sparcs")).model_dump(exclude={"shadow_classes"})
    stored |= {"classes": ["cloud_free", "cloud", "cloud_shadow"], "cloud_classes": ["cloud_free", "cloud"]}
    assert Card(**stored).roles == Roles(("cloud_free", "cloud", "cloud_shadow"), (1,), (2,))


@given(st.sets(st.integers(0, 6), min_size=1, max_size=6))
def test_a_label_allows_the_classes_that_it_was_made_from(numbers):
    seven = Roles(tuple("abcdefg"), (1, 2))
    label = seven.label(numbers)
    assert set(seven.possible(label)) == numbers
    assert seven.labels_within(seven.cloud)[label] == (numbers <= {1, 2})


def test_a_label_that_allows_every_class_is_no_label():
    three = Roles(("clear", "cloud", "shadow"), (1,), (2,))
    assert three.label([0, 1, 2]) == three.label([]) == NO_DATA
    assert not three.labels_within([0, 1, 2])[NO_DATA]
