"""The `tfcloud` command: parsing and printing only. Each command imports what it needs when it runs."""

import gc

from tfcloud.cli.commands import main
from tfcloud.cli.export import export
from tfcloud.cli.summaries import aggregate, composite

__all__ = ["main", "run"]

for command in (composite, aggregate, export):
    main.add_command(command)


def run() -> None:
    """`main`, as a process of its own. Collecting garbage during imports and at exit would only cost time."""
    gc.set_threshold(50_000)
    try:
        main(prog_name="tfcloud")
    finally:
        gc.freeze()
