"""The `tfcloud` command: parsing and printing only. Each command imports what it needs when it runs."""

from tfcloud.cli.commands import main

__all__ = ["main"]
