"""The simple commands in a piece of shell text, each with the folders that `cd` led to."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import pattern

_TOKEN = pattern(r"""#[^\n]*+|\\ *+\n|\d?>&\d|&&|\|\||[;|&()\n]|(?:"[^"\n]*+"|'[^'\n]*+'|[^\s;|&()])++""")
_SEPARATORS = frozenset({"&&", "||", ";", "|", "&", "(", ")", "\n"})
_PREFIX = pattern(r"[$>%]|time|env|corepack|[A-Z_]\w*+=.*")
_REDIRECTION = pattern(r"\d?>|<(?![\w-]++>)")


class Word(NamedTuple):
    text: str
    start: int


class Command(NamedTuple):
    words: list[Word]
    moves: tuple[str, ...]
    """The argument of each `cd` before it."""
    may_be_back: bool
    """A line such as `cd web && npm test` came before it, which its author often means to stand alone."""
    is_fallible: bool
    """It stands beside `||`, so its author allows that it fails."""


_MOST_MOVES = 8
_LOST = ("/",)


def commands_in(text: str, start: int) -> Iterator[Command]:
    moves: tuple[str, ...] = ()
    outside: list[tuple[str, ...]] = []
    current: list[Word] = []
    previous, chained, may_be_back = "", False, False
    for token in _TOKEN.finditer(text + "\n"):
        mark = token[0]
        if mark not in _SEPARATORS:
            if not mark.startswith(("#", "\\")) and (current or not _PREFIX.fullmatch(mark)):
                current.append(Word(mark.strip("\"'"), start + token.start() + mark.startswith(("'", '"'))))
            continue
        if current and current[0].text in ("cd", "pushd", "popd"):
            moves = (*moves, current[1].text) if current[1:] and len(moves) < _MOST_MOVES else _LOST
            chained, may_be_back = mark == "&&", False
        elif current:
            end = next((at for at, word in enumerate(current) if at and _REDIRECTION.match(word.text)), None)
            yield Command(current[:end], moves, may_be_back, "||" in (previous, mark))
        if mark == "(":
            outside.append(moves)
        elif mark == ")" and outside:
            moves = outside.pop()
        current, previous, may_be_back = [], mark, may_be_back or (chained and mark == "\n")
