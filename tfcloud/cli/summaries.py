"""The commands that make something of many masks. Each calls the function of the same name in `tfcloud`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import tfcloud
from tfcloud.cli import options
from tfcloud.cli.help import Command
from tfcloud.errors import InputsFailed


def _run(function: Callable[..., Any], given: dict[str, Any], show: Callable[[Any], None]) -> None:
    """Call a `function`, and `show` its result even if some inputs failed."""
    try:
        result = function(**given)
    except InputsFailed as error:
        if error.result is not None:
            show(error.result)
        raise
    show(result)


@click.command(cls=Command)
@options.inputs
@options.output("FILE.tif", "The composite.")
@options.area
@click.option("--method", type=click.Choice(["median", "latest"], False), default="median", show_default=True)
@click.option("--masks", metavar="DIR", help="Use the masks in this folder, edited ones included.")
@click.option(
    "--buffer",
    type=float,
    metavar="METRES",
    help="Grow cloud and shadow. Default: 100, and at least a pixel.",
)
@click.option("--output-bands", metavar="NAMES", help="Such as red,green,blue. Default: all that are shared.")
@click.option("--crs", metavar="CRS", help="Default: that of the finest scenes.")
@click.option("--quicklook", is_flag=True, help="Also draw the composite beside its number of clear looks.")
@options.model
@options.threads
@options.scheduler
@options.stack
def composite(**given: Any) -> None:
    """Make one clear image from many scenes. --resolution sets its pixel size too."""

    def show(result: Any) -> None:
        path, share = Path(given["output"]), result.never_clear / max(result.pixels, 1)
        click.echo(
            f"{click.format_filename(path)}: {given['method']} of {len(result.scenes)} scene(s), with "
            f"{', '.join(result.bands)}\n"
            f"{result.never_clear:,} of {result.pixels:,} pixels ({share:.1%}) were never clear: no data"
        )
        if result.quicklook:
            click.echo(f"picture: {click.format_filename(path.with_name(result.quicklook.name))}")

    _run(tfcloud.composite, given, show)


@click.command(cls=Command)
@click.argument("masks", nargs=-1, required=True, metavar="MASKS...")
@options.output("FILE.nc", "The netCDF file. The maps lie beside it.")
@click.option("--grid", type=float, required=True, metavar="DEGREES", help="A cell's side.")
@options.bbox
@click.option(
    "--by", type=click.Choice(["day", "month", "season", "year"], False), help="Default: one period."
)
@click.option("--reference", metavar="PATH", help="MOD35, MOD06 or other masks to compare with.")
@click.option(
    "--source",
    type=click.Choice(["mod35", "mod06-optical", "mod06-infrared"], False),
    help="What to read from granules. Default: what suits the masks.",
)
@click.option("--maps/--no-maps", default=True, help="Draw a map of each fraction (the default).")
@options.threads
@options.scheduler
def aggregate(**given: Any) -> None:
    """Count masks, MOD35 or MOD06 onto a grid of degrees, as fractions of each class."""

    def show(result: Any) -> None:
        path = Path(given["output"])
        shares = ", ".join(f"{share:.1%} {name}" for name, share in result.fractions.items())
        click.echo(
            f"{click.format_filename(path)}: {result.pixels:,} pixels of {result.masks} mask(s) in "
            f"{len(result.periods)} period(s): {shares}"
        )
        for drawn in result.maps:
            click.echo(f"map: {click.format_filename(path.with_name(drawn.name))}")

    _run(tfcloud.aggregate, given, show)
