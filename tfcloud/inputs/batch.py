"""How every command begins and ends: finding its inputs, then telling what was skipped and what failed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tfcloud.errors import OUTSIDE_THE_AREA, Failure
from tfcloud.inputs.discovery import Inputs, find_sources
from tfcloud.inputs.jobs import Runner, Tally
from tfcloud.readers.source import Source
from tfcloud.readers.stacks import StackOptions, aim_options
from tfcloud.runtime.files import PathLike


@dataclass
class Batch:
    """One command's sources, what runs its jobs, and its failures and skips so far."""

    sources: list[Source]
    runner: Runner
    tally: Tally

    @classmethod
    def find(
        cls,
        inputs: Inputs,
        stack: StackOptions | None,
        threads: int | None = None,
        scheduler: str | None = None,
        leave_out: Iterable[PathLike | None] = (),
        spared: Sequence[str] = (),
    ) -> Batch:
        """Find the sources.

        Args:
            inputs: What the user named.
            stack: The bands and units of stacks.
            threads: How many to use; by default, all.
            scheduler: The address of a Dask cluster.
            leave_out: Labels and outputs, which may lie among the inputs.
            spared: Kinds of unusable file that are skipped even when the user named them.
        """
        runner = Runner.create(stack, threads, scheduler, spared)
        sources, failures = find_sources(inputs, [Path(path) for path in leave_out if path is not None])
        return cls(aim_options(sources, runner.options), runner, Tally(failures))

    def skip_outside(self, reaches: Callable[[Sequence[float]], bool]) -> None:
        """Count and drop the sources whose bounds, if they are known unopened, no area `reaches`."""
        outside = {source for source in self.sources if source.bounds and not reaches(source.bounds)}
        for source in filter(outside.__contains__, self.sources):
            self.tally.skipped[OUTSIDE_THE_AREA].append(Failure(source.title, "lies outside the area"))
        self.sources = [source for source in self.sources if source not in outside]

    def finish(self, result: Any) -> None:
        """Log what was skipped. If any input failed, raise `InputsFailed` with the others' `result`."""
        self.tally.report_skips()
        self.tally.raise_failures(result)
