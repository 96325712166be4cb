"""Know a brief again after it is edited or moved, and tell it from another of the same template."""

from collections.abc import Callable, Iterable
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple
from zlib import crc32

from brieflint.model.document import Block, BlockKind, Document
from brieflint.text.source import Source
from brieflint.text.words import words

_SAMPLE = 24
_RUN = 3


def checksum(text: str) -> int:
    """Of a text, however it is spaced or wrapped."""
    return crc32(" ".join(text.split()).encode(errors="replace"))


class Likeness(NamedTuple):
    """What a baseline keeps of a brief: checksums, and none of its text."""

    whole: int
    title: int
    """0 where it has none."""
    goal: frozenset[int]
    """A sample of the runs of words in its goal."""
    body: frozenset[int]
    """The same, of all its text."""


class Brief:
    """A file as it is now. It is parsed only if its text has changed."""

    def __init__(self, source: Source, read: Callable[[Source], list[Document]]) -> None:
        self._source, self._read = source, read
        self.whole = checksum(source.text)

    def likeness(self) -> Likeness:
        goals = (found.sections["goal"] for found in self._documents if "goal" in found.sections)
        goal = _runs(_prose(block for section in goals for block in section.blocks))
        return Likeness(self.whole, self._title, _sample(goal), _sample(self._runs))

    def resemblance(self, old: Likeness, *, has_moved: bool) -> float:
        """0 for a different brief, and otherwise more the more of the old one is left.

        A template makes different briefs share most of their text, so the title and the goal decide. The less else
        has stayed, of the path and the title, the more of the text must.
        """
        if old.whole == self.whole:
            return 2
        if not old.body:  # a blank file, which is anything once it is filled in
            return float(not has_moved)
        body = len(old.body & self._runs) / len(old.body)
        goal = len(old.goal & self._runs) / len(old.goal) if old.goal else None
        has_its_title = bool(old.title) and old.title == self._title
        if not has_moved and (has_its_title or not (old.title and self._title)):
            is_same = body >= 0.5 or (goal or 0) >= 0.5
        elif has_its_title:
            is_same = body >= 0.75 if goal is None else body >= 0.5 and goal >= 0.5
        else:
            is_same = body >= 0.9 if goal is None else body >= (0.75 if has_moved else 0.5) and goal >= 0.9
        return (body + (goal or 0)) / 2 if is_same else 0

    @cached_property
    def _documents(self) -> list[Document]:
        return self._read(self._source)

    @cached_property
    def _title(self) -> int:
        return checksum(
            " ".join(words(next((found.facts.title for found in self._documents if found.facts.title), "")))
        )

    @cached_property
    def _runs(self) -> set[int]:
        blocks = (block for document in self._documents for block in document.blocks)
        return _runs(_prose(blocks)) or _runs(self._source.text.splitlines())


def _prose(blocks: Iterable[Block]) -> list[str]:
    """Headings belong to the template, and `--fix` renames them."""
    return [block.text for block in blocks if block.kind is not BlockKind.LABEL]


def _runs(texts: Iterable[str]) -> set[int]:
    return {
        crc32(" ".join(said[start : start + _RUN]).encode(errors="replace"))
        for said in filter(None, map(words, texts))
        for start in range(max(1, len(said) - _RUN + 1))
    }


def _sample(runs: set[int]) -> frozenset[int]:
    """The lowest checksums are as good as a random draw, and the same each time."""
    return frozenset(nsmallest(_SAMPLE, runs))
