"""What stands around a term."""

from bisect import bisect_right
from functools import cached_property

from brieflint import QUOTED, Block, Span, Words, pattern, sentences, words

from ...reading.evidence import may_hold_figure
from ..cues import CUES
from .lexicon import Lexicon, Use
from .load_bearing import Place

# No judgement looks further than this from its term, so a line of any length takes linear time.
REACH = 200
_CLAUSE_BREAK = pattern(r"[;:—|]| - |, then |,? (?:and|but|then|while) (?=(?:the|it|its|an?|all|no|every|\w+s) |`)")
_BETWEEN_WORDS = "*_ \n-"


class Passage:
    """A block in which terms were found. `details` spell it out."""

    def __init__(self, block: Block, details: list[Block], lexicon: Lexicon, place: Place) -> None:
        self.block, self.said, self.details, self.lexicon, self.place = block, block.words, details, lexicon, place

    def is_in_fixed_phrase(self, use: Use) -> bool:
        return self._fixed_phrase_ends.get(use.first, 0) >= use.last

    def is_quoted(self, use: Use) -> bool:
        before = bisect_right(self._quotations, (use.start, 0))
        return before > 0 and self._quotations[before - 1][1] > use.start

    def sentence_around(self, use: Use) -> tuple[int, int]:
        starts = self._sentence_starts
        after = bisect_right(starts, use.start)
        return max(starts[after - 1], use.start - REACH), min(max(starts[after], use.end), use.end + REACH)

    @cached_property
    def leaves_a_choice(self) -> bool:
        """Most passages have no such cue, which spares each of their terms the search."""
        return CUES["leaves-the-choice"].found_in(self.said)

    @cached_property
    def has_figures(self) -> bool:
        return any(may_hold_figure(block.text) for block in (self.block, *self.details))

    @cached_property
    def _fixed_phrase_ends(self) -> dict[int, int]:
        """For each word of a term of art, where the longest such term ends."""
        places = CUES["terms-of-art"].places(self.said) + self.lexicon.allowed.places(self.said)
        return {at: last for first, last in sorted(places, key=lambda place: place[1]) for at in range(first, last)}

    @cached_property
    def _quotations(self) -> list[tuple[int, int]]:
        prose = self.block.prose
        return [quote.span() for quote in QUOTED.finditer(prose)] if '"' in prose or "'" in prose else []

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(sentence.start for sentence in sentences(self.block.prose)[1:]), len(self.block.prose)]


class Setting:
    """One use of a term, with its sentence, its clause and the words on either side."""

    def __init__(self, use: Use, passage: Passage) -> None:
        self.use, self.term, self.passage = use, use.term, passage
        prose, text = passage.block.prose, passage.block.text
        start, end = passage.sentence_around(use)
        self.written = prose[use.start : use.end]
        self.before, self.after = prose[start : use.start], prose[use.end : end]
        self.text_before, self.text_after = text[start : use.start], text[use.end : end]
        self.item = text[max(0, use.start - REACH) : use.end + REACH]
        self.clause_before = _CLAUSE_BREAK.split(self.before)[-1]
        self.clause_after = _CLAUSE_BREAK.split(self.after, 1)[0]
        self.words_before, self.words_after = words(self.clause_before), words(self.clause_after)
        # A neighbour counts only when no punctuation or code comes between.
        has_previous = self.words_before and self.before.rstrip(_BETWEEN_WORDS)[-1:].isalnum()
        has_next = self.words_after and self.after.lstrip(_BETWEEN_WORDS)[:1].isalnum()
        self.previous = self.words_before[-1] if has_previous else ""
        self.next = self.words_after[0] if has_next else ""

    @property
    def span(self) -> Span:
        return self.passage.block.span_at(self.use.start, self.use.end)

    @property
    def sentence(self) -> Words:
        return words(f"{self.before} {self.written} {self.after}")
