"""Running one function over many items: on this machine's threads, or on a Dask cluster."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import Any

from tfcloud.errors import RecipeError, TfcloudError

CLUSTER_QUEUE = 512
_forked = threading.Event()


def at_fork(**handlers: Callable[[], object]) -> None:
    """`os.register_at_fork` with these `handlers`, on a system that forks."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(**handlers)


at_fork(after_in_child=_forked.set)


def library_threads(threads: int) -> int:
    """How many of these `threads` GDAL or OpenMP may use. In a forked child, their pools have died."""
    return 1 if _forked.is_set() else threads


def openmp_threads(threads: int) -> AbstractContextManager[Any]:
    """A block in which the OpenMP libraries that are loaded by now use at most these `threads`."""
    from threadpoolctl import threadpool_limits

    return threadpool_limits(library_threads(threads), "openmp")


@cache
def _allowed_cpus() -> int:
    from joblib import cpu_count

    return int(cpu_count())


def thread_count(threads: int | None) -> int:
    """The `threads` that the user chose, or the cores that this process may use, even in a container."""
    if threads is not None and threads < 1:
        raise RecipeError(f"--threads must be 1 or more, not {threads}")
    return threads or _allowed_cpus()


def _in_order[Item](
    submit: Callable[[Item], Any], items: Iterable[Item], ahead: int
) -> Iterator[tuple[Item, Future]]:
    pending: deque[tuple[Item, Future]] = deque()
    try:
        for item in items:
            pending.append((item, submit(item)))
            if len(pending) > ahead:
                yield pending.popleft()
        while pending:
            yield pending.popleft()
    finally:
        for _, future in pending:
            future.cancel()


def thread_map[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result]:
    """`map(function, items)` on some `threads`, a few items ahead of its consumer, so memory stays flat."""
    if threads == 1:
        yield from map(function, items)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        for _, future in _in_order(lambda item: pool.submit(function, item), items, 3 * threads):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def cluster_map[Item, Result](
    function: Callable[[Item], Result],
    items: Iterable[Item],
    scheduler: str,
    lost: Callable[[Item], Result],
) -> Iterator[Result]:
    """Like `map`, on a Dask cluster.

    Args:
        function: What to do with each item.
        items: Results come in their order.
        scheduler: The cluster's address.
        lost: Gives the result of an item that killed every worker that it met.
    """
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise TfcloudError("--scheduler needs Dask: install tfcloud with its `dask` extra") from error
    try:
        client = Client(scheduler, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TfcloudError(f"no Dask scheduler answers at {scheduler}") from error
    with client:
        for item, future in _in_order(partial(client.submit, function, pure=False), items, CLUSTER_QUEUE):
            try:
                yield future.result()
            except KilledWorker:
                yield lost(item)
