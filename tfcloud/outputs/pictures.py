"""How scenes and masks look, in quick-looks, TensorBoard and reports."""

import math
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

import numpy as np

from tfcloud.bands import THERMAL
from tfcloud.classes import NO_DATA, PARTIAL, Roles
from tfcloud.outputs.provenance import Provenance

_CLEAR, _CLOUD, _SHADOW = (46, 125, 80), (255, 255, 255), (60, 60, 75)
_PHASES = {"water": (255, 214, 110), "ice": (120, 200, 255)}
_OTHERS = [(230, 120, 60), (170, 110, 220), (220, 90, 140), (140, 190, 60), (70, 110, 220), (150, 110, 70)]
NO_DATA_COLOUR = (0, 0, 0)
BLACK, WHITE, GAMMA = 0.01, 0.76, 0.55  # the stretch of reflectance
BLACK_KELVIN, WHITE_KELVIN = 305, 210  # warm ground is dark, and high cloud white
SMALLEST_SIDE, LEGEND_HEIGHT = 400, 34  # of a quick-look
ERROR_COLOURS = {"missed cloud": (213, 60, 30), "false cloud": (0, 114, 200), "other error": (235, 175, 0)}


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


def picture(values: np.ndarray, bands: Sequence[str]) -> np.ndarray:
    """RGB bytes from the `values` of these `bands`. The stretch is fixed, so that haze looks hazy."""
    shade = np.full((3, *values.shape[1:]), np.nan, np.float32)
    shown = display_bands(bands)
    if reflective := [bands.index(band) for band in shown if band not in THERMAL]:
        shade[:] = np.clip((values[reflective] - BLACK) / (WHITE - BLACK), 0, 1) ** GAMMA
    if shown[-1] in THERMAL:
        coldness = (BLACK_KELVIN - values[bands.index(shown[-1])]) / (BLACK_KELVIN - WHITE_KELVIN)
        shade = np.where(np.isnan(shade), np.clip(coldness, 0.05, 1), shade)
    return (np.nan_to_num(shade) * 255).astype(np.uint8).transpose(1, 2, 0)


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


def write_quicklook(
    path: Path, image: np.ndarray, mask: np.ndarray, provenance: Provenance, tags: Mapping[str, str]
) -> None:
    """Draw a scene beside its mask, with a legend.

    Args:
        path: The PNG file.
        image: The scene, as `picture` gives it.
        mask: Its classes, at the same size.
        provenance: The mask's, for the names and shares of the classes.
        tags: The mask's record, as text chunks.
    """
    from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

    colours, zoom = palette(provenance.roles), math.ceil(SMALLEST_SIDE / max(mask.shape))
    panels = side_by_side([panel.repeat(zoom, 0).repeat(zoom, 1) for panel in (image, colours[mask])])
    page = Image.new("RGB", (max(panels.shape[1], 600), len(panels) + LEGEND_HEIGHT), (235, 235, 235))
    page.paste(Image.fromarray(panels))
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(15)
    legend = {n: f"{name} {provenance.percent([n]):.1f}%" for n, name in enumerate(provenance.classes)}
    left, top = 10, len(panels) + 8
    for value, text in (legend | {NO_DATA: "no data"}).items():
        pen.rectangle((left, top, left + 17, top + 17), tuple(colours[value]), "black")
        pen.text((left + 24, top), text, "black", font)
        left += 44 + int(pen.textlength(text, font))
    about = PngImagePlugin.PngInfo()
    for key, content in tags.items():
        about.add_text(key, content)
    page.save(path, "PNG", compress_level=3, pnginfo=about)
