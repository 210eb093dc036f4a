"""Reading recipes and experiments: shipped names, YAML files, `extends`, and overrides."""

from collections.abc import Mapping
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from tfcloud import limits
from tfcloud.classes import default_role
from tfcloud.errors import RecipeError
from tfcloud.recipes.schema import Recipe
from tfcloud.runtime.files import PathLike

SHIPPED = Path(str(files("tfcloud.configs")))
Overrides = Mapping[str, Any]
RecipeLike = Recipe | PathLike
_REPLACED_WHOLE = ("values", "pixel_size_shares", "class_weights", "scenes")  # tables, not sections


class _Loader(yaml.SafeLoader):
    """Safe YAML without aliases, which can expand without limit, or keys given twice."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError("aliases (*name) are not allowed; use `extends`")
        return super().compose_node(parent, index)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.YAMLError(f"a key is given twice in the section at line {node.start_mark.line + 1}")
        return mapping


def parse_yaml(text: str | bytes, origin: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise RecipeError(f"{origin}: not valid YAML: {' '.join(str(error).split())}") from error


def locate(name: PathLike, shipped: Path = SHIPPED, beside: Path = Path()) -> Path:
    """A file, or else the shipped file of that name in any letter case."""
    if (beside / name).is_file():
        return beside / name
    known = {path.stem.lower(): path for path in sorted(shipped.glob("*.yaml"))}
    if path := known.get(str(name).lower().removesuffix(".yaml")):
        return path
    names = ", ".join(path.stem for path in known.values() if not path.stem.startswith("_"))
    raise RecipeError(f"{name}: neither a file nor one of {names}")


def read_yaml(path: Path) -> dict[str, Any]:
    if path.stat().st_size > limits.RECIPE_BYTES:
        raise RecipeError(f"{path}: larger than the limit of {limits.RECIPE_BYTES >> 20} MiB for a recipe")
    content = parse_yaml(path.read_bytes(), str(path))
    if not isinstance(content, dict):
        raise RecipeError(f"{path}: expected `key: value` lines")
    return content


def merge(base: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict) and key not in _REPLACED_WHOLE
        merged[key] = merge(base[key], value) if nested else value
    return merged


def _inherit(path: Path, children: tuple[Path, ...] = ()) -> dict[str, Any]:
    if path.resolve() in children or len(children) > 16:
        raise RecipeError(f"{path}: `extends` goes round in a circle")
    content = {"name": path.stem} | read_yaml(path)
    if "extends" not in content:
        return content
    parent = content.pop("extends")
    return merge(_inherit(locate(str(parent), beside=path.parent), (*children, path.resolve())), content)


def _set(content: Any, keys: list[str], value: Any) -> Any:
    if not keys:
        return value
    section = {str(key): item for key, item in content.items()} if isinstance(content, dict) else {}
    return section | {keys[0]: _set(section.get(keys[0]), keys[1:], value)}


def validate[Schema: BaseModel](kind: type[Schema], content: Any, origin: str) -> Schema:
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        schema = kind.model_json_schema()
        keys = [key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())]
        problems = []
        for problem in error.errors()[:5]:
            message = problem["msg"].removeprefix("Value error, ")
            if problem["type"] == "extra_forbidden":
                close = get_close_matches(str(problem["loc"][-1]), keys, 1)
                message = "no such key" + (f" here (did you mean {close[0]}?)" if close else "")
            problems.append(": ".join(filter(None, (".".join(map(str, problem["loc"])), message))))
        raise RecipeError(f"{origin}: {'; '.join(problems)}") from error


def load_recipe(config: RecipeLike, overrides: Overrides | None = None) -> Recipe:
    """A recipe by name or path, with overrides such as `{"training.epochs": 3}` applied."""
    content = config.model_dump() if isinstance(config, Recipe) else _inherit(locate(config))
    for key, value in (overrides or {}).items():
        content = _set(content, key.split("."), value)
    if isinstance(config, Recipe):
        return validate(Recipe, content, config.name)
    recipe = validate(Recipe, content, str(config))
    doubtful = [name for name in recipe.classes if default_role(name) is None]
    if doubtful and not recipe.cloud_classes:
        raise RecipeError(
            f"{config}: is {doubtful[0]} cloud? List the classes that are, such as "
            f"cloud_classes: [{', '.join(recipe.cloud + doubtful)}]"
        )
    return recipe


def given(overrides: Overrides | None, options: Overrides) -> dict[str, Any]:
    """The overrides, and those of a command's own options that the user gave."""
    return {**(overrides or {}), **{key: value for key, value in options.items() if value is not None}}
