"""How scenes and masks look, in quick-looks, TensorBoard and reports."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA, PARTIAL, Roles

_CLEAR, _CLOUD, _SHADOW = (46, 125, 80), (255, 255, 255), (60, 60, 75)
_PHASES = {"water": (255, 196, 64), "ice": (130, 205, 255)}
_OTHERS = [(230, 120, 60), (170, 110, 220), (220, 90, 140), (140, 190, 60), (70, 110, 220), (150, 110, 70)]
NO_DATA_COLOUR = (0, 0, 0)
BLACK, WHITE, GAMMA = 0.01, 0.76, 0.55  # the stretch of reflectance
BLACK_KELVIN, WHITE_KELVIN = 305, 210  # warm ground is dark, and high cloud white
GLARE, GLARING_SHARE = 0.65, 0.4  # a scene that has this share of pixels so bright is shown another way
HEADROOM = 1.1  # in false colour, white lies this far above the brightest, which so keeps its hue
NIGHT_SHARE = 0.01  # fewer pixels with only a thermal band are gaps, and stay grey
LEAST_KELVIN, LEAST_REFLECTANCE = 12, 0.2  # that a fitted stretch spans, lest noise look like cloud
# From warm to cold. It brightens all the way, and shows steps that grey would hide.
_THERMAL_RAMP = (
    np.array([(20, 10, 35), (70, 50, 135), (45, 130, 170), (105, 205, 175), (255, 255, 255)]) / 255
)
ERROR_COLOURS = {"missed cloud": (213, 60, 30), "false cloud": (0, 114, 200), "other error": (150, 60, 190)}


def palette(roles: Roles) -> np.ndarray:
    """A colour for each of the 256 values of a mask or label with these `roles`.

    The first class of each role has that role's colour. A partial label has the mean of its classes'.
    """
    colours = np.full((256, 3), NO_DATA_COLOUR, np.uint8)
    for number in range(len(roles.names)):
        colours[number] = _OTHERS[number % len(_OTHERS)]
    for numbers, colour in ((roles.clear, _CLEAR), (roles.cloud, _CLOUD), (roles.shadow, _SHADOW)):
        colours[list(numbers[:1])] = colour
    for number in roles.cloud:
        colours[number] = _PHASES.get(roles.names[number], colours[number])
    for label in range(PARTIAL + 1, min(PARTIAL + 2 ** len(roles.names), NO_DATA)):
        colours[label] = colours[list(roles.possible(label))].mean(axis=0)
    return colours


def display_bands(bands: Sequence[str]) -> list[str]:
    """Of the `bands`, red, green and blue; then a thermal one, which shows where those are dark."""
    shown = ["red", "green", "blue"]
    if not set(shown) <= set(bands):
        shown = [band for band in bands if band not in THERMAL][:1]
    thermal = [band for band in ("lwir11", *bands) if band in bands and band in THERMAL]
    return shown + thermal[:1]


def _false_colour_bands(bands: Sequence[str]) -> list[str]:
    """Ice absorbs in the short-wave infrared. With that as red, snow and ice cloud are cyan.

    The near infrared is left out, since thick cloud saturates MODIS's band 2.
    """
    choices = (("swir16", "swir22"), ("red",), ("blue", "green"))
    found = [next((band for band in choice if band in bands), "") for choice in choices]
    return found if all(found) else []


def preview_bands(bands: Sequence[str]) -> list[str]:
    """Those of the `bands` that `legible_picture` may show."""
    return list(dict.fromkeys([*display_bands(bands), *_false_colour_bands(bands)]))


def _shades(reflectance: np.ndarray, white: float = WHITE) -> np.ndarray:
    return np.clip((reflectance - BLACK) / (white - BLACK), 0, 1) ** GAMMA


def _coldness(kelvin: np.ndarray) -> np.ndarray:
    return np.clip((BLACK_KELVIN - kelvin) / (BLACK_KELVIN - WHITE_KELVIN), 0.05, 1)


def _rgb(shades: np.ndarray) -> np.ndarray:
    return (np.nan_to_num(shades) * 255).astype(np.uint8).transpose(1, 2, 0)


def picture(values: np.ndarray, bands: Sequence[str]) -> np.ndarray:
    """RGB bytes from the `values` of these `bands`. The stretch is fixed, so that haze looks hazy."""
    shade = np.full((3, *values.shape[1:]), np.nan, np.float32)
    shown = display_bands(bands)
    if reflective := [bands.index(band) for band in shown if band not in THERMAL]:
        shade[:] = _shades(values[reflective])
    if shown[-1] in THERMAL:
        shade = np.where(np.isnan(shade), _coldness(values[bands.index(shown[-1])]), shade)
    return _rgb(shade)


def _span(values: np.ndarray, least: float) -> tuple[float, float]:
    """The range of all but the extreme `values`, widened to at `least` so much."""
    low, high = np.nanpercentile(values, (0.5, 99.5)).tolist()
    spare = max(0, least - (high - low)) / 2
    return low - spare, high + spare


def _daylight(layers: dict[str, np.ndarray], phase: bool) -> tuple[np.ndarray, str]:
    """The shades of the reflective `layers`, and their caption."""
    bands = display_bands(list(layers))
    visible = np.array([layers[band] for band in bands])
    darkest = visible.min(axis=0)
    lit = ~np.isnan(darkest)
    glaring = np.count_nonzero(darkest > GLARE) > GLARING_SHARE * np.count_nonzero(lit)
    false_bands = _false_colour_bands(list(layers))
    if (glaring or phase) and false_bands:
        false = np.array([layers[band] for band in false_bands])
        if (whole := ~np.isnan(false).any(axis=0)).any():
            white = max(WHITE, _span(false[:, whole], 0)[1] * HEADROOM)
            shades = _shades(np.where(whole, false, visible), white=white)
            return shades, f"false colour ({', '.join(false_bands)}): snow and ice cloud are cyan"
    if glaring:
        brightness = visible.mean(axis=0)
        black, white = _span(brightness, LEAST_REFLECTANCE)
        shades = np.clip((visible - brightness) + (brightness - black) / (white - black), 0.05, 1)
        return shades, f"reflectance from {black:.2f} (black) to {white:.2f} (white)"
    return _shades(visible), ""


def _thermal(kelvin: np.ndarray) -> tuple[np.ndarray, str]:
    """The shades of some pixels of a thermal band, in a stretch of their own, and their caption."""
    cold, warm = _span(kelvin, LEAST_KELVIN)
    stops = np.linspace(cold, warm, len(_THERMAL_RAMP))
    shades = np.array([np.interp(kelvin, stops, channel[::-1]) for channel in _THERMAL_RAMP.T])
    return shades, f"from {warm:.0f} K (dark) to {cold:.0f} K (white)"


def legible_picture(values: np.ndarray, bands: Sequence[str], roles: Roles) -> tuple[np.ndarray, str]:
    """A whole scene as `picture` shows it, unless that would be all white or all grey.

    An ice sheet gets false colour, or else a stretch of its own; so does whatever only a thermal band shows.

    Args:
        values: The pixels, bands first.
        bands: Their names.
        roles: The classes that it is shown beside. For cloud phase it is false colour, which shows phase.

    Returns:
        RGB bytes, and a caption that is empty for true colour in the fixed stretch.
    """
    layers = {band: layer for band, layer in zip(bands, values, strict=True) if not np.isnan(layer).all()}
    shade, captions = np.full((3, *values.shape[1:]), np.nan, np.float32), []
    if reflective := {band: layer for band, layer in layers.items() if band not in THERMAL}:
        phase = {roles.names[number] for number in roles.cloud} >= set(_PHASES)
        shade[:], caption = _daylight(reflective, phase)
        captions.append(caption)
    if (thermal := display_bands(bands)[-1]) in THERMAL and thermal in layers:
        shown = np.isnan(shade).any(axis=0) & ~np.isnan(layers[thermal])
        if shown.mean() > NIGHT_SHARE or not reflective:
            shade[:, shown], span = _thermal(layers[thermal][shown])
            captions.append(f"{'without sunlight, ' if reflective else ''}{thermal} {span}")
        else:
            shade[:, shown] = _coldness(layers[thermal][shown])
    return _rgb(shade), "; ".join(filter(None, captions))


def side_by_side(panels: Sequence[np.ndarray]) -> np.ndarray:
    """RGB `panels` of one height, with a grey gap between them."""
    gap = np.full((len(panels[0]), max(2, len(panels[0]) // 100), 3), 128, np.uint8)
    return np.hstack([part for panel in panels for part in (gap, panel)][1:])


def error_picture(labels: np.ndarray, predictions: np.ndarray, roles: Roles) -> np.ndarray:
    """RGB bytes that show where `predictions` differ from `labels`. Both hold class numbers of `roles`."""
    is_cloud = np.array(roles.labels_within(roles.cloud))
    cases = [
        (labels == NO_DATA) | (predictions == NO_DATA),
        is_cloud[labels] & ~is_cloud[predictions],
        ~is_cloud[labels] & is_cloud[predictions],
        labels != predictions,
    ]
    colours = np.array([NO_DATA_COLOUR, *ERROR_COLOURS.values(), (215, 215, 215)], np.uint8)
    return colours[np.select(cases, range(len(cases)), len(cases))]


def jpeg(image: np.ndarray) -> bytes:
    """An RGB `image` as a JPEG file."""
    from PIL import Image

    content = BytesIO()
    Image.fromarray(image).save(content, "JPEG", quality=88, subsampling=0)
    return content.getvalue()
