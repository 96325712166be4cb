"""Where a brief uses a phrase in earnest, and the sentence around it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from re import Match, Pattern
from typing import NamedTuple

from brieflint import QUOTED, Block, BlockKind, Document, Phrases, Span, excerpt, sentences, words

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


@lru_cache(maxsize=1)
def _all_words(brief: Document) -> tuple[set[str], str]:
    """Cutting the whole text at once, as plain ASCII, is far quicker than cutting each block."""
    text = brief.source.plain[brief.span.start : brief.span.end].encode("ascii", "replace").decode()
    said = words(text.replace("_", " ").replace("'", " "))
    return set(said), " ".join(said)


@cache
def _split(cues: Phrases) -> list[list[str]]:
    return [cue.split() for cue in cues]


def mentions(brief: Document, cues: Phrases, phrase: Pattern[str]) -> Iterator[Mention]:
    """Each match in prose, outside quotation marks. Only blocks with one of the `cues` are searched."""
    vocabulary, said = _all_words(brief)
    present = {max(cue, key=len) for cue in _split(cues) if vocabulary.issuperset(cue) and " ".join(cue) in said}
    for block in brief.blocks if present else ():
        folded = block.prose.lower()
        if not any(map(folded.__contains__, present)) or block.kind in (BlockKind.CODE, BlockKind.LABEL):
            continue
        unquoted = QUOTED.sub(lambda quote: '"' * len(quote[0]), block.prose)
        for start, end in sentences(block.prose):
            if end - start > _LONGEST_SENTENCE:
                continue
            for match in phrase.finditer(block.prose, start, end):
                if unquoted[match.start()] != '"':
                    yield Mention(block, block.span_at(start, end), match)
