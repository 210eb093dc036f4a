"""Notes and errors on stderr: one line for each, and no traceback."""

import logging
import os
import signal
import sys
import threading
import warnings
from typing import Any

import click

from tfcloud.cli.help import Command, write_ending
from tfcloud.errors import TfcloudError, explain


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, since a progress bar replaces it.
        print(
            ("warning: " if record.levelno >= logging.WARNING else "") + self.format(record), file=sys.stderr
        )


class Commands(click.Group):
    """Runs a command with its notes shown, and turns any error into a line and status 1."""

    command_class = Command

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_ending("tfcloud", formatter)

    def invoke(self, ctx: click.Context) -> Any:
        debug = bool(os.environ.get("TFCLOUD_DEBUG"))
        log, notes = logging.getLogger("tfcloud"), _Notes()
        log.setLevel(logging.DEBUG if debug else logging.INFO)
        log.addHandler(notes)
        log.propagate = False
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # so that it cleans up
        try:
            with warnings.catch_warnings(action="default" if debug else "ignore"):
                return super().invoke(ctx)
        except click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError:
            raise
        except Exception as error:
            if debug:
                raise
            for line in error.lines() if isinstance(error, TfcloudError) else [explain(error)]:
                click.echo(f"error: {line}", err=True)
            ctx.exit(1)
        finally:
            log.removeHandler(notes)
            log.setLevel(logging.NOTSET)
            log.propagate = True
