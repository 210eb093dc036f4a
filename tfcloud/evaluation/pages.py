"""Self-contained HTML pages. Every value is escaped, so that a scene's name stays text."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tfcloud import __version__
from tfcloud.runtime.files import write_text

REPORT = "report.html"


def score(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"


def spread(value: dict[str, float | None] | None) -> str:
    if not value:
        return ""
    return score(value["mean"]) + ("" if value["std"] is None else f" ± {value['std']:.3f}")


def _inline(content: bytes) -> str:
    return f"data:image/{'png' if content[1:4] == b'PNG' else 'jpeg'};base64,{b64encode(content).decode()}"


def write_page(folder: Path, template: str, **values: Any) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    environment.filters |= {"score": score, "spread": spread, "inline": _inline}
    write_text(folder / REPORT, environment.get_template(template).render(version=__version__, **values))
