"""A scene's picture and its masks on one page: side by side, or folded if the scene is a strip."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from tfcloud.classes import NO_DATA
from tfcloud.outputs.pictures import palette, side_by_side
from tfcloud.outputs.provenance import Provenance

SMALLEST_SIDE, NARROWEST_PAGE = 400, 600
STRIP_ASPECT = 4  # a scene that is so many times as long as it is wide is a strip
FOLDED_WIDTH, FOLDED_SHAPE = 1350, 0.45  # about what a folded strip aims at: pixels, and height over width
PAPER, INK = 235, 70  # greys
FONT_SIZE, LINE_HEIGHT, MARGIN = 15, 26, 10


def is_strip(shape: Sequence[int]) -> bool:
    """Whether a scene of this `shape`, rows and columns, would be a sliver beside its mask."""
    return max(shape) >= STRIP_ASPECT * min(shape)


def _zoomed(panel: np.ndarray, zoom: int) -> np.ndarray:
    return panel.repeat(zoom, 0).repeat(zoom, 1)


def _folded(panels: Sequence[np.ndarray]) -> np.ndarray:
    """A strip in lines, like text, with each piece above its masks. A tall strip's top comes first."""
    panels = [np.rot90(panel) if len(panel) > panel.shape[1] else panel for panel in panels]
    thickness, length = panels[0].shape[:2]
    lines = max(1, round(math.sqrt(FOLDED_SHAPE * length / thickness / len(panels))))
    piece = math.ceil(length / lines)
    zoom = max(1, round(FOLDED_WIDTH / piece))
    rows = []
    for start in range(0, length, piece):
        parts = [_zoomed(panel[:, start : start + piece], zoom) for panel in panels]
        framed = np.vstack([np.pad(part, ((1, 1), (1, 1), (0, 0)), constant_values=INK) for part in parts])
        spare = piece * zoom - parts[0].shape[1]
        rows.append(np.pad(framed, ((MARGIN, 4), (MARGIN, MARGIN + spare), (0, 0)), constant_values=PAPER))
    return np.vstack(rows)


def arrange(panels: Sequence[np.ndarray], smallest_side: int = 1) -> np.ndarray:
    """RGB `panels` of one scene as one picture. Side by side, each is enlarged to a `smallest_side`."""
    shape = panels[0].shape[:2]
    if is_strip(shape):
        return _folded(panels)
    return side_by_side([_zoomed(panel, math.ceil(smallest_side / max(shape))) for panel in panels])


def write_quicklook(
    path: Path,
    image: np.ndarray,
    caption: str,
    mask: np.ndarray,
    provenance: Provenance,
    tags: Mapping[str, str],
) -> None:
    """Draw a scene with its mask and a legend.

    Args:
        path: The PNG file.
        image, caption: The scene, as `legible_picture` gives it.
        mask: Its classes, at the same size.
        provenance: The mask's, for the names and shares of the classes.
        tags: The mask's record, as text chunks.
    """
    from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

    colours, font = palette(provenance.roles), ImageFont.load_default(FONT_SIZE)
    panels = arrange([image, colours[mask]], SMALLEST_SIDE)
    notes = [f"Image: {caption}."] if caption else []
    if is_strip(mask.shape):
        first = "top" if len(mask) > mask.shape[1] else "left"
        notes.append(f"The strip reads like text, from its {first} end. Each piece lies above its mask.")
    legend = {n: f"{name} {provenance.percent([n]):.1f}%" for n, name in enumerate(provenance.classes)}
    legend[NO_DATA] = "no data"
    lefts = np.cumsum([MARGIN, *(44 + int(font.getlength(text)) for text in legend.values())]).tolist()
    widths = [NARROWEST_PAGE, panels.shape[1], lefts[-1], *(font.getlength(n) + 2 * MARGIN for n in notes)]
    top = len(panels) + 8
    page = Image.new("RGB", (int(max(widths)), top + LINE_HEIGHT * (1 + len(notes))), (PAPER,) * 3)
    page.paste(Image.fromarray(panels))
    pen = ImageDraw.Draw(page)
    for left, (value, text) in zip(lefts, legend.items(), strict=False):
        pen.rectangle((left, top, left + 17, top + 17), tuple(colours[value]), "black")
        pen.text((left + 24, top), text, "black", font)
    for line, note in enumerate(notes, 1):
        pen.text((MARGIN, top + line * LINE_HEIGHT), note, (INK,) * 3, font)
    about = PngImagePlugin.PngInfo()
    for key, content in tags.items():
        about.add_text(key, content)
    page.save(path, "PNG", compress_level=3, pnginfo=about)
