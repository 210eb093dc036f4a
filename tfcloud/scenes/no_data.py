"""What is no data, for products, stacks and arrays alike: single pixels, and whole bands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from tfcloud.bands import KNOWN, THERMAL, VISIBLE
from tfcloud.scenes.channel import Channel

UNDECLARED_LOW, UNDECLARED_HIGH = -9000, 1e30  # beyond these lie -9999 and its kin, and infinity
TOP_COUNTS = (32767, 65535)
# A count of zero with an offset gives -0.1 or -0.2. Of real surface reflectance, only blue gets that low.
LOWEST_REFLECTANCE, LOWEST_BLUE = -0.09, -0.21
HIGHEST_REFLECTANCE = 3.0
LOWEST_KELVIN = 120.0
# Air alone scatters about three times this much, and no cloud top is colder. Resampling and lossy compression
# leave such values along a swath's edge.
LOWEST_AT_TOP_OF_AIR = {"blue": 0.02, "green": 0.01, "red": 0.005, "lwir11": 160.0, "lwir12": 160.0}
DARKEST_BLUE_AT_TOP_OF_AIR = 0.045
BLACK, DARK_WATER, DARK_GROUND = 0.0007, 0.03, 0.1  # in the brightest visible band
FEWEST_PIXELS = 64  # to tell a dead band from an even one
WITNESSES = (*VISIBLE, "swir16")  # the bands that tell what a zero or a top count in another one means


@dataclass(frozen=True)
class Fill:
    """How a scene marks no data, beyond what its files declare.

    Attributes:
        zero_is_fill: The agencies' convention. Without it, zero may also be a dark pixel that was clipped.
        top_of_air: Whether the values are known to include the light that air scatters.
        physical: False if the values are not reflectance and kelvin, so that none is impossible.
        alpha: The index of a band that is zero where there is no data.
        clipped_up_to: For each band, the brightest pixel in which a zero is dark and not fill.
    """

    zero_is_fill: bool = True
    top_of_air: bool = False
    physical: bool = True
    alpha: int | None = None
    clipped_up_to: Mapping[str, float] = field(default_factory=dict)

    def lowest(self, band: str) -> float:
        """The value below which a pixel of `band` can't be an observation."""
        if not self.physical or band not in KNOWN:
            return -np.inf
        if self.top_of_air and band in LOWEST_AT_TOP_OF_AIR:
            return LOWEST_AT_TOP_OF_AIR[band]
        if band in THERMAL:
            return LOWEST_KELVIN
        return LOWEST_BLUE if band in ("coastal", "blue") else LOWEST_REFLECTANCE


def declared(counts: np.ndarray, nodata: float | None, channel: Channel) -> np.ndarray:
    """Where one band's `counts` are its file's `nodata`, or a number that is only ever used as fill."""
    missing = np.zeros(counts.shape, bool)
    if counts.dtype.kind != "u":
        missing = ~((counts > UNDECLARED_LOW) & (counts < UNDECLARED_HIGH))
    if nodata is not None and nodata != channel.saturated:
        with np.errstate(over="ignore"):
            missing |= counts == nodata
    return missing


def solid(marked: np.ndarray) -> np.ndarray:
    """The `marked` pixels that belong to a marked square of 2 x 2, which may overhang the edge."""
    if not marked.any():
        return marked
    padded = np.pad(marked, 1, constant_values=True)
    pairs = padded[1:] & padded[:-1]
    squares = pairs[:, 1:] & pairs[:, :-1]
    pairs = squares[1:] | squares[:-1]
    return pairs[:, 1:] | pairs[:, :-1]


def _brightness(values: Mapping[str, np.ndarray]) -> np.ndarray | None:
    visible = [values[band] for band in VISIBLE if band in values]
    return np.fmax.reduce(visible) if visible else None


def _mark_zeros(
    missing: dict[str, np.ndarray],
    counts: Mapping[str, np.ndarray],
    values: Mapping[str, np.ndarray],
    fill: Fill,
) -> None:
    zeros = {band: layer == 0 for band, layer in counts.items()}
    if "blue" in values and fill.physical:
        zeros["blue"] |= values["blue"] < LOWEST_REFLECTANCE  # a zero that was converted with an offset
    visible = [band for band in VISIBLE if band in counts]
    # Sentinel-2 lines some edges with counts of 1, but it also clips dark surface reflectance to that.
    if (
        len(visible) == 3
        and counts["blue"].dtype.kind != "f"
        and fill.clipped_up_to.get("blue", 1) <= DARK_WATER
    ):
        ones = counts["blue"] == 1
        if ones.any():
            ones &= (counts["green"] == 1) & (counts["red"] == 1)
            zeros |= {band: zeros[band] | ones for band in visible}
    if not any(zero.any() for zero in zeros.values()):
        return
    black = np.logical_and.reduce([zeros[band] for band in (visible if len(visible) == 3 else zeros)])
    brightness = _brightness(values)
    if brightness is not None and len(visible) == 3:
        black |= (brightness < BLACK) & np.logical_or.reduce([zeros[band] for band in visible])
    for band, zero in zeros.items():
        missing[band] |= zero & black
        if fill.physical and (band in THERMAL or band == "blue"):
            missing[band] |= (counts[band] == 0) & (band in THERMAL or values[band] < LOWEST_REFLECTANCE)
        if brightness is not None and band in fill.clipped_up_to:
            missing[band] |= zero & (brightness > fill.clipped_up_to[band])


def _mark_top_counts(
    missing: dict[str, np.ndarray], counts: Mapping[str, np.ndarray], values: Mapping[str, np.ndarray]
) -> None:
    """Cloud can saturate the visible bands, but not the short-wave infrared too, nor at any reflectance."""
    if all(layer.max() < TOP_COUNTS[0] for layer in counts.values()):
        return
    tops = {band: np.isin(layer, TOP_COUNTS) for band, layer in counts.items()}
    glaring = {band: top & (values[band] > HIGHEST_REFLECTANCE) for band, top in tops.items()}
    everywhere = np.logical_and.reduce(
        [tops[band] for band in WITNESSES if band in tops] or list(tops.values())
    )
    if "swir16" not in tops:
        everywhere &= np.logical_or.reduce([glaring[band] & (band not in THERMAL) for band in tops])
    for band in counts:
        missing[band] |= everywhere
        if band in KNOWN and band not in VISIBLE and band not in THERMAL:
            missing[band] |= glaring[band]


def undeclared(
    counts: Mapping[str, np.ndarray], values: Mapping[str, np.ndarray], fill: Fill
) -> dict[str, np.ndarray]:
    """Where each band has no data, though its file does not say so.

    Args:
        counts: The stored pixels of some bands of one file, with such `WITNESSES` as it has.
        values: The same pixels, calibrated.
        fill: The scene's conventions.
    """
    missing = {band: layer < fill.lowest(band) for band, layer in values.items()}
    if fill.zero_is_fill:
        for band, layer in counts.items():
            missing[band] |= layer == 0
    else:
        _mark_zeros(missing, counts, values, fill)
    if len(counts) > 2 and fill.physical:
        _mark_top_counts(missing, counts, values)
    return missing


def clipping_limits(counts: Mapping[str, np.ndarray], channels: Mapping[str, Channel]) -> dict[str, float]:
    """`Fill.clipped_up_to`, from a sample of a scene's `counts` and the `channels` that calibrate them.

    Zero is the dark end of a band's values if other pixels come close to it. If none does, it is fill.
    """
    values = {band: channels[band].calibrate(layer) for band, layer in counts.items()}
    brightness = _brightness(values)
    if brightness is None:
        return {}
    dark_ground = bool((brightness < 2 * DARK_WATER).any())
    limits = {}
    for band in counts.keys() & KNOWN - THERMAL:
        channel, layer = channels[band], values[band]
        near = max(3 * channel.scale, 0.001) if channel.scale < 0.01 else 0.001
        close = (counts[band] != 0) & (layer > LOWEST_REFLECTANCE) & (layer <= near) & (brightness > near)
        if close.any():
            limits[band] = max(DARK_GROUND, 1.5 * float(brightness[close].max()))
        else:
            zero = (counts[band] == 0) | (layer < LOWEST_REFLECTANCE)
            unseen = not (zero & (brightness > DARK_WATER)).any()
            limits[band] = DARK_GROUND if dark_ground and unseen else DARK_WATER
    return limits


def _share(marked: np.ndarray, values: np.ndarray) -> float:
    return int(marked.sum()) / max(1, int((~np.isnan(values)).sum()))


def out_of_range(band: str, values: np.ndarray, highest: float, top_of_air: bool = False) -> str:
    """Why a sample of `values` can't be `band`; empty if it can. A few hot or glinting pixels are normal.

    `highest` is the most that its reflectance may be. At the `top_of_air`, blue can't be dark.
    """
    if band not in KNOWN:
        return ""
    if band in THERMAL:
        unit, low, high = "kelvin", LOWEST_KELVIN, 420.0
    elif top_of_air and band == "blue":
        unit, low, high = "reflectance at the top of the air", DARKEST_BLUE_AT_TOP_OF_AIR, highest
    else:  # atmospheric correction can take blue far below zero, but no other band
        unit, low, high = "reflectance", LOWEST_REFLECTANCE if band in ("coastal", "blue") else -0.05, highest
    if (share := _share(values > high, values)) > 0.25:
        return f"{share:.0%} of band {band} is too high for {unit}"
    if (share := _share(values < low, values)) > 0.5:
        return f"{share:.0%} of band {band} is too low for {unit}"
    return ""


def dead(band: str, counts: np.ndarray, channel: Channel, others: Sequence[np.ndarray]) -> str:
    """Why `band` holds no observation; empty if it does.

    Args:
        band: Its common name.
        counts: A sample of it, NaN where its file declares no data.
        channel: What calibrates it.
        others: The values of other bands at the same pixels; visible ones, if the scene has any.
    """
    brightness = np.fmax.reduce(others) if others else np.empty(0)
    seen = brightness > 0
    if not seen.any():
        return ""
    counts, brightness = counts[seen], brightness[seen]
    counts = counts[~np.isnan(counts)]
    if not counts.size:
        return f"band {band} is empty"
    if counts.min() != counts.max() or band not in KNOWN:
        return ""
    value, varied = float(channel.calibrate(counts[:1])[0]), np.ptp(brightness) > 0.02
    if band not in THERMAL and value > LOWEST_REFLECTANCE and np.median(brightness) < DARK_WATER:
        return ""  # dark water is black in the infrared
    black = counts[0] == 0 or (abs(value) < 2e-4 and (channel.scale < 5e-4 or band != "cirrus"))
    even_by_nature = band in VISIBLE or (band == "cirrus" and 0 <= value < 0.02)  # saturated, or dry air
    padded = counts[0] in (1, *TOP_COUNTS) and band in THERMAL
    if black or padded or (varied and counts.size >= FEWEST_PIXELS and not even_by_nature):
        return f"band {band} is {counts[0]:g} everywhere"
    return ""
