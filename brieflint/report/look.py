"""Colour and width."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from brieflint.rules_api import Severity

SEVERITY_STYLES = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "bold cyan"}
Painter = Callable[[str, str], str]


class Look(NamedTuple):
    colour: bool = False
    columns: int | None = None
    """The terminal's width. None for a pipe, where lines are left whole for grep."""

    @property
    def paint(self) -> Painter:
        return _paint if self.colour else _leave_plain

    def wrap(self, text: str, indent: int) -> str:
        """Wrap text that starts `indent` cells in, and continues there."""
        if self.columns is None or indent + len(text) <= self.columns:
            return text
        from textwrap import wrap

        lines = wrap(text, max(20, self.columns - indent), break_long_words=False, break_on_hyphens=False)
        return ("\n" + " " * indent).join(lines)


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
