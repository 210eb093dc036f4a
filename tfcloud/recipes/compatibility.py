"""Settings spelled the same in every release, so that a folder begun by one release is known to the next.

A folder's owner is a hash of its settings. A key added to a recipe or manifest must not change that hash
for those who don't use it, so its default has to mean what happened before the key existed.
"""

from typing import Any

from pydantic import BaseModel

# The keys of format version 1, by class. Never add to them.
_FIRST_KEYS = {
    "Recipe": "name bands optional_bands classes cloud_classes seed published credits labels split tiling "
    "augmentation network training prediction",
    "Labels": "source values field background",
    "Splitting": "test test_limit validation scenes",
    "Tiling": "size overlap count count_per_group pixel_sizes bbox",
    "Augmentation": "gamma rotation mean_filter noise noise_kelvin flips mirror_padding zoom gain atmosphere "
    "synthetic_cloud synthetic_ground clipping band_dropout gaps",
    "Network": "backbone output_stride",
    "Training": "epochs steps_per_epoch batch_size crop learning_rate optimizer schedule weight_decay settle "
    "keep precision retain pixel_size_shares bright_ground groups tiles_per_group",
    "Prediction": "tile margin",
    "Shard": "file size scene sensor group calibrated tiles class_counts pixels sums squares",
    "Tile": "split top left rows columns pixel_size rank variant offset bright_ground lacks",
}


def _without_later_defaults(value: Any, dumped: Any) -> Any:
    if isinstance(value, list):
        return [_without_later_defaults(*pair) for pair in zip(value, dumped, strict=True)]
    if not isinstance(value, BaseModel):
        return dumped
    first, fields = _FIRST_KEYS.get(type(value).__name__, "").split(), type(value).model_fields
    return {
        key: _without_later_defaults(getattr(value, key), item)
        for key, item in dumped.items()
        if key in first or getattr(value, key) != fields[key].default
    }


def lasting_dump(settings: BaseModel, **selection: Any) -> dict[str, Any]:
    """`model_dump`, less the keys that came after version 1 and are at their default."""
    return _without_later_defaults(settings, settings.model_dump(**selection))
