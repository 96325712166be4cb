"""A progress bar, for a run on a terminal that turns out to be long."""

import sys
import time
from collections.abc import Iterator

from brieflint.engine.findings import FileResult

_PATIENCE_SECONDS = 0.5


def show_progress(results: Iterator[FileResult], total: int) -> Iterator[FileResult]:
    deadline = time.monotonic() + _PATIENCE_SECONDS if sys.stderr.isatty() else float("inf")
    for done, result in enumerate(results, 1):
        yield result
        if done < total and time.monotonic() > deadline:
            from rich.console import Console
            from rich.progress import Progress

            with Progress(console=Console(stderr=True), transient=True) as progress:
                yield from progress.track(results, total, completed=done, description="Checking briefs")
