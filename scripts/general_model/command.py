"""The command line that the scripts which make a model share."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tfcloud.cli import options
from tfcloud.runtime.hardware import reuse_freed_memory

Make = Callable[[Path, Path, str, dict[str, Any]], Path]


def training_command(make: Make, description: str, default_run: str) -> click.Command:
    """A command that trains with progress messages, and prints the model's folder.

    Args:
        make: Takes DATA, WORK, the run's name and the recipe's overrides, and returns that folder.
        description: What `--help` says.
        default_run: The run's name, unless `--run` gives another.
    """

    @click.command(help=description)
    @click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
    @click.argument("work", type=click.Path(path_type=Path))
    @click.option("--run", default=default_run, help="The run's folder within WORK, for other settings.")
    @options.overrides
    def main(data: Path, work: Path, run: str, overrides: dict[str, Any]) -> None:
        logging.basicConfig(format="%(message)s")
        logging.getLogger("tfcloud").setLevel(logging.INFO)
        reuse_freed_memory()
        click.echo(make(data, work, run, overrides))

    return main
