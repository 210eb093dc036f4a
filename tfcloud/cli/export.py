"""The command `export`."""

from typing import Any

import click

import tfcloud
from tfcloud.cli import options
from tfcloud.cli.help import Command


@click.command(cls=Command)
@click.argument("model")
@click.option("--format", type=click.Choice(["savedmodel", "onnx", "zip"], False), required=True)
@options.output("PATH", "The file to write; for savedmodel, the folder.")
@click.option("--bands", metavar="NAMES", help="Those that it takes, in order. Default: the model's.")
@click.option("--pixel-size", type=float, metavar="METRES", help="Of its input. Default: the model's finest.")
@click.option("--size", type=int, metavar="PIXELS", help="Of ONNX's square tiles; 0 for any size.")
def export(**given: Any) -> None:
    """Write a model for TensorFlow, ONNX Runtime or QGIS, or as one zip to share."""
    tfcloud.export(**given)
    click.echo(click.format_filename(given["output"]))
