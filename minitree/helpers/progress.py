"""A line on the terminal that shows how far a long job has got."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
QUIET_SECONDS = 2  # A shorter job shows nothing.


def with_progress(steps: Sequence[T], job: str, start: float | None = None) -> Iterator[T]:
    """Yield each step. Files and pipes get no progress, and the line is rubbed out at the end.

    `start` is the time.monotonic() at which the job began, if that was before its first step.
    """
    start, line = start or monotonic(), ""
    try:
        for done, step in enumerate(steps):
            if monotonic() - start > QUIET_SECONDS and sys.stderr and sys.stderr.isatty():
                line = f"{job}: {done:,} of {len(steps):,} done"
                print(line, end="\r", file=sys.stderr, flush=True)
            yield step
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
