"""Spread a large run over the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager

from brieflint.config.settings import Request
from brieflint.engine.discovery import Target
from brieflint.engine.findings import FileResult
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError

_FILES_PER_TASK = 16
_linter: Linter


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def lint_in_workers(request: Request, targets: list[Target]) -> Iterator[FileResult]:
    """The results, in the order of the targets."""
    # A fork starts with everything imported, but only on Linux is it safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    count = min(core_count(), len(targets) // _FILES_PER_TASK, 61)  # 61 is the most that Windows allows
    gc.freeze()  # or a worker's first collection would copy every page that it inherits
    pool = ProcessPoolExecutor(count, context, _start_worker, (request,))
    try:
        with _interrupt_held():
            results = pool.map(_lint, targets, chunksize=_FILES_PER_TASK)
        yield from results
    except BrokenProcessPool as error:
        raise BrieflintError("a worker process died, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Hold Ctrl-C back while the workers start, before which they would answer it with a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(request: Request) -> None:
    global _linter
    _linter = Linter(request)
    # On Ctrl-C the parent lets each worker finish the files in hand, so that none is left half written.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _lint(target: Target) -> FileResult:
    return _linter.lint(target)
