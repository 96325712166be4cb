"""Colour and width."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from brieflint.model.rule import Severity

SEVERITY_STYLES = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "bold cyan"}
Painter = Callable[[str, str], str]


class Look(NamedTuple):
    colour: bool = False
    columns: int | None = None
    """The terminal's width. None for a pipe, where lines are left whole for grep."""

    @property
    def paint(self) -> Painter:
        return _paint if self.colour else _leave_plain

    def wrap(self, text: str, indent: int, *, start: int = 0) -> str:
        """Wrap text that continues `indent` cells in. It starts there too, or else at `start`."""
        lead = " " * (start or indent)
        if self.columns is None or len(lead) + len(text) <= self.columns:
            return text
        from textwrap import fill

        width = max(len(lead) + 20, self.columns)
        return fill(
            text,
            width,
            initial_indent=lead,
            subsequent_indent=" " * indent,
            break_on_hyphens=False,
            break_long_words=False,
        ).lstrip()


def _leave_plain(text: str, style: str) -> str:
    return text


def _paint(text: str, style: str) -> str:
    return _renderer(style)(text)


@cache
def _renderer(style: str) -> Callable[[str], str]:
    from rich.style import Style

    return Style.parse(style).render


def cells(text: str) -> int:
    """How wide text is on a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
