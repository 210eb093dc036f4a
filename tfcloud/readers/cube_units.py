"""The units of each date of a cube that came from STAC: by its items, or what stackstac keeps of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.errors import InputError
from tfcloud.readers import sentinel2
from tfcloud.readers.deliveries import Stated, item_readings, offset_is_taken_off, stated_units
from tfcloud.readers.stac_items import Item, band_fields
from tfcloud.readers.units import Reading
from tfcloud.scenes.channel import Channel

OFFSET = -sentinel2.STANDARD_OFFSET / sentinel2.STANDARD_QUANTIFICATION
MOST_PROBED, ENOUGH_PROBED = 24, 4  # dates
# What a date's darkest hundredth shows, if it is below or above these.
BELOW_ZERO, DARK_GROUND, HOLDS_NO_OFFSET, CLOUD_EITHER_WAY, COUNTS = -0.02, 0.04, 0.08, 0.2, 2.0
_NAMING_PROPERTIES = ("id", "collection", "platform", "constellation", "s2:product_uri")


def stated_in(arrays: Mapping[str, Any]) -> Stated:
    """The units of each band's DataArray, from its asset's fields, which stackstac keeps as coordinates."""
    stated = {}
    for band, array in arrays.items():
        fields = {str(key): own.values.item() for key, own in array.coords.items() if not own.ndim}
        asset = {
            key: [value] if isinstance(value, Mapping) else value
            for key, value in fields.items()
            if key.startswith("raster:") or key == "bands"
        }
        if units := stated_units(band_fields(asset)[0]):
            stated[band] = units
    return stated


class CatalogueUnits:
    """What STAC says of each scene of a cube.

    Args:
        name: The cube's.
        coordinates: The values of those that have one for each scene, or one for all.
        times: Of each scene.
        items: Those that it was loaded from, if they were given.
    """

    def __init__(
        self, name: str, coordinates: Mapping[str, np.ndarray], times: np.ndarray, items: Sequence[Item]
    ) -> None:
        self._name, self._coordinates, self._times, self._items = name, coordinates, times, items
        self._floors: dict[bool, tuple[float, int]] = {}

    def _properties(self, step: int) -> dict[str, Any]:
        return {key: own.item(step) if own.ndim else own.item() for key, own in self._coordinates.items()}

    def text(self, step: int) -> str:
        """The id, collection and platform of the scene at `step`, as far as they are known."""
        properties = self._properties(step)
        return " ".join(
            [self._name, *(str(properties[key]) for key in _NAMING_PROPERTIES if key in properties)]
        )

    @cached_property
    def _step_of_item(self) -> list[int]:
        """For each item, the scene that is nearest in time, if within half a day; else -1."""
        if np.isnat(self._times).all():
            return [0 if len(self._times) == 1 else -1] * len(self._items)
        middles = self._times.astype("datetime64[D]") + np.timedelta64(12, "h")
        times = np.where(
            self._times == self._times.astype("datetime64[D]"), middles, self._times
        )  # days alone
        steps = []
        for item in self._items:
            hours = abs(times - np.datetime64(item.time[:19] or "NaT", "s")) / np.timedelta64(1, "h")
            steps.append(int(np.nanargmin(hours)) if (hours <= 12).any() else -1)
        return steps

    def readings(self, step: int, bands: Sequence[str], stated: Stated) -> list[Reading]:
        """How the counts of some `bands` at `step` become reflectance, given what the cube has `stated`.

        Raises:
            InputError: Items were given, but none is this scene's, or its own differ in their units.
        """
        if not self._items:
            return item_readings(self._properties(step), self.text(step), bands, stated)
        own = [item for item, at in zip(self._items, self._step_of_item, strict=True) if at == step]
        if not own:
            raise InputError("none of the items was taken at its time")
        readings = [item.readings() for item in own]
        if len({found[0].channels.get("red") if found else None for found in readings}) > 1:
            raise InputError(f"it may join items in different units ({', '.join(item.id for item in own)})")
        return readings[0]

    def _floor(self, flagged: bool, darkest: Callable[[int], float]) -> tuple[float, int]:
        """The darkest level in some dates that list an offset and are `flagged` or not, and their number."""
        if flagged not in self._floors:
            floor, probed = np.inf, 0
            for step in np.random.default_rng(0).permutation(len(self._times)).tolist():
                properties = self._properties(step)
                lists_offset = len(item_readings(properties, self.text(step), ["red"], {})) == 2
                if lists_offset and offset_is_taken_off(properties) == flagged:
                    floor, probed = min(floor, darkest(step)), probed + 1
                enough = ENOUGH_PROBED if flagged and floor < DARK_GROUND else MOST_PROBED
                if (
                    floor < (BELOW_ZERO if flagged else HOLDS_NO_OFFSET)
                    or COUNTS < floor < np.inf
                    or probed >= enough
                ):
                    break
            self._floors[flagged] = floor, probed
        return self._floors[flagged]

    def _shift(self, step: int, darkest: Callable[[int], float]) -> float | None:
        """What must be added to the floats at `step`; None if other dates don't tell."""
        properties = self._properties(step)
        flagged = offset_is_taken_off(properties)
        floor, probed = self._floor(flagged, darkest)
        if COUNTS < floor < np.inf or not probed:
            return None
        if not flagged:
            may_be_wrong = any(key.endswith("offset_applied") for key in properties)
            if may_be_wrong and darkest(step) < BELOW_ZERO:
                return OFFSET
            return 0.0 if floor < HOLDS_NO_OFFSET else None
        if floor < BELOW_ZERO or floor >= CLOUD_EITHER_WAY:
            return OFFSET
        if floor < DARK_GROUND and probed > 1:
            return 0.0
        raise InputError(
            "stackstac takes Earth Search's offset off a second time unless rescale=False, and the values "
            f"don't show whether it did; give an offset of {OFFSET:g} if so, and else of 0"
        )

    def for_floats(
        self, step: int, readings: list[Reading], darkest: Callable[[int], float]
    ) -> list[Reading]:
        """The `readings` of counts at `step`, after one for floats that were scaled from them.

        Sentinel-2's offset may still be in those, or have been taken off once, or twice: stackstac applies
        it even where Earth Search has flagged it as applied. A hazy date can't tell which, but a cube's
        dates were all scaled alike. `darkest` gives the level of the darkest pixels at any step.

        Raises:
            InputError: It may have been taken off twice, and no date tells.
        """
        if len(readings) < 2 or (shift := self._shift(step, darkest)) is None:
            return readings
        channels = dict.fromkeys(readings[0].channels.keys() - THERMAL, Channel("", 1, 1.0, shift))
        how = "with the offset that was taken off twice put back" if shift else "which hold no offset"
        return [Reading(channels, f"its floats, {how}", offset_stated=True), *readings]
