"""A recipe's settings, spelled so that a folder begun by one release is known to the next.

A folder records a hash of its settings. A key added to recipes must not change that hash for those who don't
use it, so its default has to mean what happened before the key existed.
"""

from typing import Any

from tfcloud.recipes.schema import Recipe, Section

# The recipe keys of format version 1, by section. Never add to them.
_FIRST_KEYS = {
    "": "name bands optional_bands classes cloud_classes seed published credits labels split tiling "
    "augmentation network training prediction",
    "labels": "source values field background",
    "split": "test test_limit validation scenes",
    "tiling": "size overlap count count_per_group pixel_sizes bbox",
    "augmentation": "gamma rotation mean_filter noise noise_kelvin flips mirror_padding zoom gain atmosphere "
    "synthetic_cloud synthetic_ground clipping band_dropout gaps",
    "network": "backbone output_stride",
    "training": "epochs steps_per_epoch batch_size crop learning_rate optimizer schedule weight_decay settle "
    "keep precision retain pixel_size_shares bright_ground groups tiles_per_group",
    "prediction": "tile margin",
}


def _without_later_defaults(section: Section, name: str, dumped: dict[str, Any]) -> dict[str, Any]:
    first_keys, fields = _FIRST_KEYS.get(name, "").split(), type(section).model_fields
    kept = {}
    for key, item in dumped.items():
        value = getattr(section, key)
        if key in first_keys or value != fields[key].default:
            kept[key] = _without_later_defaults(value, key, item) if isinstance(value, Section) else item
    return kept


def lasting_dump(recipe: Recipe, **selection: Any) -> dict[str, Any]:
    """The recipe as a dictionary, less the keys that came after version 1 and are at their default.

    Args:
        recipe: The recipe.
        selection: `include` or `exclude`, as pydantic's `model_dump` takes them.
    """
    return _without_later_defaults(recipe, "", recipe.model_dump(**selection))
