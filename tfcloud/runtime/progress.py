"""Telling the user what goes on. The library speaks through the `tfcloud` logger and is quiet by default."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger("tfcloud")


@contextmanager
def progress_bar(title: str, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Yield a function to call after each step. The bar shows on a terminal, when notes are logged.

    Args:
        title: What is being done.
        total: The number of steps.
        done: How many of them an earlier run did.
    """
    if not (log.isEnabledFor(logging.INFO) and sys.stderr.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=total, completed=done)
        yield lambda: bar.advance(task)
