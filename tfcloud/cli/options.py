"""Options that several commands share, and how their text is read."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _numbers(_context: click.Context, _parameter: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    try:
        numbers = [float(part) for part in text.replace(",", " ").replace(";", " ").split()]
    except ValueError:
        numbers = []
    if not numbers:
        raise click.BadParameter(f"{text!r} is not a number, or numbers with commas between them")
    return numbers[0] if len(numbers) == 1 else numbers


def _overrides(
    _context: click.Context, _parameter: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, Any]:
    overrides = {}
    for pair in pairs:
        from tfcloud.recipes.loading import parse_yaml

        key, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE, such as training.epochs=3")
        overrides[key.strip()] = parse_yaml(value, f"--set {key}")
    return overrides


def together(*decorators: Decorator) -> Decorator:
    """Several `decorators` as one."""

    def apply(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _as_stack_options(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def command(bands: Any, scale: Any, offset: Any, sensor: Any, **others: Any) -> Any:
        from tfcloud.readers.stacks import StackOptions

        return function(stack=StackOptions(bands, scale, offset, sensor), **others)

    return command


def output(metavar: str, what: str, **settings: Any) -> Decorator:
    """`-o`, shown as `metavar` with `what` as its help. It is required unless `settings` give a default."""
    return click.option("-o", "--output", metavar=metavar, help=what, **(settings or {"required": True}))


inputs = click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
labels = click.option(
    "--labels", metavar="PATH", help="Masks, polygons or MODIS label granules: a file or folder."
)
config = partial(click.option, "--config", metavar="NAME|FILE")
overrides = click.option(
    "--set", "overrides", multiple=True, metavar="KEY=VALUE", callback=_overrides, help="Change a recipe key."
)
bbox = click.option("--bbox", metavar="W,S,E,N", callback=_numbers, help="Use only this area, in degrees.")
area = together(
    click.option("--aoi", metavar="FILE", help="Use only these polygons: GeoJSON, GeoPackage or Shapefile."),
    bbox,
)
threads = click.option(
    "--threads", type=click.IntRange(1, 4096), help="Default: all that this process may use."
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Send the scenes to a Dask cluster.")
model = together(
    click.option(
        "--model", metavar="NAME|PATH", help="A model's folder or zip, a run, or a name. Default: general."
    ),
    click.option(
        "--threshold", type=float, default=0.5, show_default=True, help="Probability that makes a cloud."
    ),
    click.option(
        "--resolution", type=float, metavar="METRES", help="The mask's pixel size. Default: the input's."
    ),
    click.option(
        "--device", type=click.Choice(["auto", "cpu", "gpu"], False), default="auto", show_default=True
    ),
    click.option("--exact", is_flag=True, help="Compute in float32 even where bfloat16 is faster."),
)
training = together(
    click.option(
        "--backbone",
        type=click.Choice(["xception65", "compact", "multisensor"], False),
        help="The network's size.",
    ),
    click.option("--epochs", type=int, metavar="N"),
    click.option("--steps-per-epoch", type=int, metavar="N", help="Default: one pass over the tiles."),
    click.option("--learning-rate", type=float, metavar="X"),
)
stack = together(
    click.option(
        "--bands", metavar="NAMES", help="A stack's bands in order (blue,green,-,swir16), or a sensor."
    ),
    click.option(
        "--scale", metavar="X", callback=_numbers, help="A stack's value = stored x scale + offset."
    ),
    click.option(
        "--offset", metavar="X", callback=_numbers, help="Each is one number, or one for each band."
    ),
    click.option(
        "--sensor", metavar="NAME", help="Whose band numbers a stack has: oli, tm, sentinel2, modis."
    ),
    _as_stack_options,
)
