"""Where a brief uses a phrase in earnest, and the sentence around it."""

from collections.abc import Iterator
from re import Match, Pattern
from typing import NamedTuple

from brieflint import QUOTED, Block, BlockKind, Document, Phrases, Span, excerpt, sentences

_LONGEST_SENTENCE = 1000


class Mention(NamedTuple):
    block: Block
    sentence: Span
    match: Match[str]
    """Its offsets are those of the block."""

    @property
    def span(self) -> Span:
        return self.block.span_at(*self.match.span())

    @property
    def before(self) -> str:
        """The sentence up to the phrase, as written."""
        return self.block.text[self.sentence.start - self.block.start : self.match.start()]

    @property
    def after(self) -> str:
        return self.block.text[self.match.end() : self.sentence.end - self.block.start]

    @property
    def quoted(self) -> str:
        return f'"{excerpt(self.block.text[self.match.start() : self.match.end()])}"'


def mentions(brief: Document, cues: Phrases, phrase: Pattern[str]) -> Iterator[Mention]:
    """Each match in prose, outside quotation marks. Only blocks with one of the `cues` are searched."""
    for block in brief.blocks:
        if not cues.found_in(block.words) or block.kind in (BlockKind.CODE, BlockKind.LABEL):
            continue
        for start, end in sentences(block.prose):
            if end - start > _LONGEST_SENTENCE:
                continue
            for match in phrase.finditer(block.prose, start, end):
                quotes = QUOTED.finditer(block.prose, start, end)
                if not any(quote.start() < match.start() < quote.end() for quote in quotes):
                    yield Mention(block, block.span_at(start, end), match)
