"""Doing one job for every scene, here or on a cluster, so that one scene's fault stops no other."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from tfcloud.errors import LABEL_FILES, UNPAIRED, Failure, InputError, InputsFailed, Unusable, explain
from tfcloud.inputs.archives import open_archive
from tfcloud.inputs.products import list_products, what_is_read, why_unreadable
from tfcloud.readers.base import readers
from tfcloud.readers.cube_files import by_date
from tfcloud.readers.source import ARCHIVE, STACK, UNREADABLE, Source
from tfcloud.readers.stacks import StackOptions
from tfcloud.runtime.parallel import cluster_map, thread_count, thread_map
from tfcloud.runtime.progress import log
from tfcloud.scenes.rasters import gdal_settings
from tfcloud.scenes.scene import Scene

Job = Callable[[Source, Scene], Any]
MOST_SCENES_AT_ONCE = 8


@contextmanager
def unpacked(source: Source) -> Iterator[list[Source]]:
    """The products of an archive, for as long as the block lasts; any other source is its own product."""
    if source.kind != ARCHIVE:
        yield [source]
        return
    if source.stray:
        raise Unusable(
            "is the archive of a product that lies unpacked here", "archives that are unpacked already"
        )
    with open_archive(source.path) as files:
        found, _ = list_products(files, f"{source.title}: ")
        found = [product for product in found if not product.stray or product.kind == STACK]
        found = [scene for product in found for scene in by_date(product)]
        if not found:
            raise Unusable(f"holds nothing that tfcloud reads ({what_is_read()})", "other archives")
        if len(found) == 1:
            found = [replace(found[0], title=source.title, explicit=source.explicit)]
        kinds = {product.kind for product in found}
        mains = {kind: tuple(product.main for product in found if product.kind == kind) for kind in kinds}
        yield [replace(product, packed=True, packed_with=mains[product.kind]) for product in found]


def open_scene(product: Source, options: StackOptions) -> Scene:
    """The scene of one of the products that `unpacked` gives, with the user's `options` for stacks."""
    if product.kind == ARCHIVE:
        raise InputError("is an archive inside an archive; unpack the outer one")
    if product.kind == UNREADABLE:
        cause = product.fault or why_unreadable(product.files.head(product.main))
        raise Unusable(cause, "stray files") if product.stray else InputError(cause)
    return readers()[product.kind].open(product, options)


class Outcome(NamedTuple):
    """What came of one product: a result, or a fault. A fault with a `skip` kind is no failure."""

    source: Source
    title: str
    result: Any = None
    fault: str | None = None
    skip: str | None = None


def none_failed(outcomes: Sequence[Outcome]) -> bool:
    """Whether a source is finished: each of its products was done, or skipped."""
    return all(outcome.fault is None or outcome.skip for outcome in outcomes)


def faulted(source: Source, product: Source, error: Exception, spared: Sequence[str] = ()) -> Outcome:
    """The outcome of a `product` of `source` that raised `error`.

    An unusable file is skipped, unless the user named it and its kind is not among the `spared`.
    """
    skip = None
    if isinstance(error, Unusable) and (not product.explicit or error.kind in spared):
        skip = error.kind
    return Outcome(source, product.title, None, explain(error), skip)


@dataclass(frozen=True)
class Runner:
    """Opens each source's scenes and runs a job on them, in threads or on the Dask `scheduler`."""

    options: StackOptions
    threads: int
    scheduler: str | None = None
    spared: Sequence[str] = ()  # kinds of unusable file that are skipped even when named

    @classmethod
    def create(
        cls,
        stack: StackOptions | None,
        threads: int | None,
        scheduler: str | None,
        spared: Sequence[str] = (),
    ) -> Runner:
        """On a cluster a scene gets one thread unless told otherwise, since Dask fills the cores."""
        return cls(
            stack or StackOptions(),
            thread_count(1 if scheduler and threads is None else threads),
            scheduler,
            spared,
        )

    def workers_for_each(self, count: int) -> int:
        """Threads for one scene's tiles: a few spare, so that no core idles during the last scenes."""
        return min(self.threads, 2 * self.threads // self.scenes_at_once(count))

    def _do(self, threads: int, task: tuple[Source, Job]) -> list[Outcome]:
        source, job = task
        outcomes = []
        try:
            with gdal_settings(threads), unpacked(source) as products:
                for product in products:
                    try:
                        with closing(open_scene(product, self.options)) as scene:
                            outcomes.append(Outcome(source, product.title, job(product, scene)))
                    except Exception as error:
                        log.debug("%s failed", product.title, exc_info=True)
                        outcomes.append(faulted(source, product, error, self.spared))
        except Exception as error:
            log.debug("%s failed", source.title, exc_info=True)
            outcomes.append(faulted(source, source, error, self.spared))
        return outcomes

    def scenes_at_once(self, count: int) -> int:
        """How many of `count` scenes are open together in this process."""
        return 1 if self.scheduler else max(1, min(count, self.threads, MOST_SCENES_AT_ONCE))

    def run(self, tasks: Sequence[tuple[Source, Job]]) -> Iterator[list[Outcome]]:
        """The outcomes of each source, in order."""
        do = partial(self._do, self.threads)
        if self.scheduler:
            return cluster_map(do, tasks, self.scheduler, _lost)
        return thread_map(do, tasks, self.scenes_at_once(len(tasks)))


def _lost(task: tuple[Source, Job]) -> list[Outcome]:
    return [Outcome(task[0], task[0].title, fault="every worker that took it died")]


class Tally:
    """The failures and skips of one command."""

    def __init__(self, failures: Sequence[Failure] = ()) -> None:
        self.failures = list(failures)
        self.skipped: dict[str, list[Failure]] = defaultdict(list)

    def passed(self, outcome: Outcome) -> bool:
        """Whether `outcome` has a result. If not, it is counted as a failure or a skip."""
        if outcome.fault is not None:
            pile = self.skipped[outcome.skip] if outcome.skip else self.failures
            pile.append(Failure(outcome.title, outcome.fault))
        return outcome.fault is None

    def skip_copy(self, title: str) -> None:
        """Count the scene with this `title` as skipped, since it was met before."""
        self.skipped["second copies of a scene"].append(Failure(title, "is there twice"))

    def report_skips(self) -> None:
        """Log what was skipped, by kind."""
        for kind, skipped in self.skipped.items():
            if kind == UNPAIRED:
                log.warning("%s (%d):%s", kind, len(skipped), "".join(f"\n  {s.source}" for s in skipped))
            elif kind != LABEL_FILES:
                log.info("skipped %s: %d, such as %s: %s", kind, len(skipped), *skipped[0])

    def nothing_done(self) -> InputsFailed:
        """When nothing is left, the reasons for skipping are the errors."""
        skipped = [failure for failures in self.skipped.values() for failure in failures[:5]]
        return InputsFailed([*self.failures, *skipped] or [Failure("the inputs", "hold no scene")])

    def raise_failures(self, result: Any) -> None:
        """Raise `InputsFailed`, with the `result` of the other inputs, if any failed."""
        if self.failures:
            raise InputsFailed(self.failures, result)
