"""The quick-look: the scene beside its mask, with a legend."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from tfcloud.pictures import NO_DATA_COLOUR, palette, side_by_side

SMALLEST_SIDE, LEGEND_HEIGHT = 400, 34


def write_quicklook(
    path: Path, image: np.ndarray, mask: np.ndarray, percent: Mapping[str, float], tags: Mapping[str, str]
) -> None:
    colours, zoom = palette(list(percent)), -(-SMALLEST_SIDE // max(mask.shape))
    panels = side_by_side([panel.repeat(zoom, 0).repeat(zoom, 1) for panel in (image, colours[mask])])
    page = Image.new("RGB", (max(panels.shape[1], 600), len(panels) + LEGEND_HEIGHT), (235, 235, 235))
    page.paste(Image.fromarray(panels))
    pen, font, left, top = ImageDraw.Draw(page), ImageFont.load_default(15), 10, len(panels) + 8
    entries = [(f"{name} {share:.1f}%", tuple(colours[i])) for i, (name, share) in enumerate(percent.items())]
    for text, colour in (*entries, ("no data", NO_DATA_COLOUR)):
        pen.rectangle((left, top, left + 17, top + 17), colour, "black")
        pen.text((left + 24, top), text, "black", font)
        left += 44 + int(pen.textlength(text, font))
    about = PngImagePlugin.PngInfo()
    for key, value in tags.items():
        about.add_text(key, value)
    page.save(path, "PNG", compress_level=3, pnginfo=about)
