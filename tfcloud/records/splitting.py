"""Which scenes train, validate and test. Every draw is a seeded hash of a name, so order never matters."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal

from tfcloud.errors import RecipeError
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.records.survey import Survey
from tfcloud.runtime.files import digest

Role = Split | Literal["area", "tiles"]  # the last two share a scene between training and validation
FEWEST_TO_SPLIT = 4


def rank(seed: int, *what: object) -> int:
    """A random number for `what`, which is always the same for one `seed`."""
    return int(digest(seed, *what)[:12], 16)


def _test_days(surveys: Sequence[Survey], recipe: Recipe) -> set[str]:
    """Whole days, chosen from all granules whether or not this recipe can use them."""
    by_day = [survey for survey in surveys if not survey.night] or surveys
    sizes = Counter(survey.day for survey in by_day if survey.day)
    wanted = min(round(recipe.split.test * sizes.total()), recipe.split.test_limit or sizes.total())
    days = sorted(sizes, key=lambda day: rank(recipe.seed, "test", day))
    chosen, room = set(), wanted
    for day in days:
        if sizes[day] <= room:
            chosen.add(day)
            room -= sizes[day]
    if wanted and not chosen and len(days) > 1:
        return {min(days, key=sizes.__getitem__)}
    return chosen if len(chosen) < len(days) else set()


def _draw(strata: dict[str, tuple[str, ...]], share: float, seed: int, purpose: str) -> list[str]:
    """A share of the names, spread evenly over their strata. A stratum's only scene is drawn last."""
    members = defaultdict(list)
    for name in sorted(strata, key=lambda name: rank(seed, purpose, name)):
        members[strata[name]].append(name)
    place = {name: (i + 1) / len(names) for names in members.values() for i, name in enumerate(names)}
    return sorted(place, key=place.__getitem__)[: min(int(share * len(strata) + 0.5), len(strata) - 1)]


def _test_scenes(surveys: Sequence[Survey], usable: Sequence[Survey], recipe: Recipe) -> set[str]:
    if any(survey.day for survey in usable):
        days = _test_days(surveys, recipe)
        return {survey.name for survey in usable if survey.day in days}
    share, chosen = recipe.split.test, []
    for group in sorted({survey.group for survey in usable}):
        chosen += _draw(
            {s.name: (s.stratum,) for s in usable if s.group == group}, share, recipe.seed, "test"
        )
    if not chosen:  # no group is large enough for a share of its own
        chosen = _draw({s.name: (s.group,) for s in usable}, share, recipe.seed, "test")
    return set(chosen[: recipe.split.test_limit])


def _given(usable: Sequence[Survey], recipe: Recipe) -> dict[str, Role]:
    """The roles that the recipe lists. A stem stands for every scene that has it."""
    called = defaultdict(set)
    for survey in usable:
        for name in (survey.name, *survey.names):
            called[name.lower()].add(survey.name)
    roles: dict[str, Role] = {}
    for split, listed in recipe.split.scenes.items():
        for name in listed:
            if name.lower() not in called:
                raise RecipeError(
                    f"split.scenes.{split} lists {name}, which is not among the labelled scenes"
                )
            for scene in called[name.lower()]:
                if roles.setdefault(scene, split) != split:
                    raise RecipeError(f"split.scenes lists {scene} in two splits")
    return roles


def assign(surveys: Sequence[Survey], recipe: Recipe) -> dict[str, Role]:
    """The role that the `recipe` gives each usable scene of the `surveys`, by name."""
    usable = [survey for survey in surveys if not survey.unusable]
    roles = _given(usable, recipe)
    if "test" not in recipe.split.scenes:
        test = _test_scenes(surveys, usable, recipe) - set(roles)
        if len(test) < len({survey.name for survey in usable}):
            roles.update((name, "test") for name in test)
    # Night is a stratum of its own, so that a few night granules are not all lost to validation.
    rest: dict[str, tuple[str, ...]] = {
        s.name: (s.group, str(s.night)) for s in usable if s.name not in roles
    }
    if "validation" in recipe.split.scenes or not recipe.split.validation:
        return roles | dict.fromkeys(rest, "train")
    if recipe.published:
        return roles | dict.fromkeys(rest, "tiles")
    if len(rest) + list(roles.values()).count("train") < FEWEST_TO_SPLIT or len(rest) < 2:
        return roles | dict.fromkeys(rest, "area")
    validation = set(_draw(rest, max(recipe.split.validation, 1 / len(rest)), recipe.seed, "validation"))
    return roles | {name: "validation" if name in validation else "train" for name in rest}
