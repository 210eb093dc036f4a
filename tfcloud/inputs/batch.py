"""How every command begins and ends: finding its inputs, then telling what was skipped and what failed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
    ) -> "Batch":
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

    def finish(self, result: Any) -> None:
        """Log what was skipped. If any input failed, raise `InputsFailed` with the others' `result`."""
        self.tally.report_skips()
        self.tally.raise_failures(result)
