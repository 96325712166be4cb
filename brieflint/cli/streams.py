"""Standard output and error."""

import os
import sys
from collections.abc import Iterable
from io import TextIOWrapper
from typing import TextIO

from brieflint.report.escaping import one_line
from brieflint.report.look import Look


def configure() -> None:
    """Output is UTF-8 as input is, whatever the locale, so that what is printed can be read back."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def look(color: str = "auto", stream: TextIO | None = None) -> Look:
    is_terminal = (stream or sys.stdout).isatty()
    is_wanted = is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Look(color == "always" or (color == "auto" and is_wanted), _columns() if is_terminal else None)


def _columns() -> int:
    from shutil import get_terminal_size

    return get_terminal_size().columns


def write(pieces: Iterable[str], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    try:
        stream.writelines(pieces)
        stream.flush()
    except OSError as error:
        # Whatever is still buffered would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):  # a reader that has seen enough is no failure
            raise


def complain(cause: str) -> None:
    write([f"brieflint: {one_line(cause)}\n"], sys.stderr)
