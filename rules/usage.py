"""Whether a term of the lexicon is vague where it stands."""

from bisect import bisect_right
from enum import Enum
from functools import cached_property

from brieflint import QUOTED, Block, BlockKind, Phrases, Words, pattern, sentences, words

from .cues import CUES
from .evidence import has_amount, has_duration, has_limit, has_number, is_concrete, may_hold_figure, paths_in
from .lexicon import Use

# No judgement looks further than this from its term, so a line of any length takes linear time.
_REACH = 200
_IN_NAME_BEFORE = pattern(r"(?:[/\\@#$=]|\w\.|--)$")
_IN_NAME_AFTER = pattern(r"[/\\(=]|\.\w|::")
_CLAUSE_BREAK = pattern(
    r"[;:—|]| - |,? (?:and|but|then|while) (?=the |it |its |a |an |all |no |every |`|\w+s )|, then "
)
_NEXT_DEMAND = pattern(r" (?:when|if|unless|whenever|and) ")
_GLOSS_MARK = pattern(r"[:(—=]| [-–] ")
_GLOSS_WORDS = 5


class Purpose(Enum):
    GOAL = "goal"
    CRITERIA = "criteria"
    OTHER = "other"


class Passage:
    """A block in which terms were found. `details` spell it out; it `leads` if it states a point of its own."""

    def __init__(
        self, block: Block, said: Words, details: list[Block], allowed: Phrases, purpose: Purpose, *, leads: bool
    ) -> None:
        self.block, self.said, self.details = block, said, details
        self.purpose, self.leads = purpose, leads
        self._allowed = allowed
        self._cues: dict[str, bool] = {}

    @cached_property
    def fixed_phrases(self) -> dict[int, int]:
        """For each word of a term of art, where that term ends."""
        places = sorted(
            CUES["terms-of-art"].places(self.said) + self._allowed.places(self.said),
            key=lambda place: place[1],
        )
        return {at: last for first, last in places for at in range(first, last)}

    @cached_property
    def _quotations(self) -> list[tuple[int, int]]:
        return [quote.span() for quote in QUOTED.finditer(self.block.prose)]

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(sentence.start for sentence in sentences(self.block.prose)[1:]), len(self.block.prose)]

    @cached_property
    def has_figures(self) -> bool:
        """Most passages have none, which spares each of their terms the search for a bound."""
        return any(may_hold_figure(block.text) for block in (self.block, *self.details))

    def has_cue(self, name: str) -> bool:
        if name not in self._cues:
            self._cues[name] = CUES[name].found_in(self.said)
        return self._cues[name]

    def is_quoted(self, use: Use) -> bool:
        before = bisect_right(self._quotations, (use.start, 0))
        return before > 0 and self._quotations[before - 1][1] > use.start

    def sentence_around(self, use: Use) -> tuple[int, int]:
        starts = self._sentence_starts
        after = bisect_right(starts, use.start)
        return max(starts[after - 1], use.start - _REACH), min(max(starts[after], use.end), use.end + _REACH)


def is_vague(use: Use, passage: Passage) -> bool:
    if passage.fixed_phrases.get(use.first, 0) >= use.last or passage.is_quoted(use):
        return False
    setting = _Setting(use, passage)
    return not (
        setting.is_part_of_a_name()
        or setting.is_in_another_sense()
        or setting.is_narrative()
        or setting.is_left_to_the_worker()
        or setting.is_pinned()
    )


class _Setting:
    """The sentence around one use of a term."""

    def __init__(self, use: Use, passage: Passage) -> None:
        self.use, self.passage = use, passage
        block = passage.block
        start, end = passage.sentence_around(use)
        self.opens_its_part = passage.leads and start == 0
        self.written = block.prose[use.start : use.end]
        self.before, self.after = block.prose[start : use.start], block.prose[use.end : end]
        self.text_before, self.text_after = block.text[start : use.start], block.text[use.end : end]
        self.item = block.text[max(0, use.start - _REACH) : use.end + _REACH]
        self.clause_before = _CLAUSE_BREAK.split(self.before)[-1]
        self.clause_after = _CLAUSE_BREAK.split(self.after)[0]
        self.words_before, self.words_after = words(self.clause_before), words(self.clause_after)
        self.previous = (
            self.words_before[-1] if self.before.rstrip("*_ \n-")[-1:].isalnum() and self.words_before else ""
        )
        self.next = self.words_after[0] if self.after.lstrip("*_ \n-")[:1].isalnum() and self.words_after else ""

    def is_part_of_a_name(self) -> bool:
        """A path, a flag, a compound such as "fast-ack", or a proper name such as "Simple Storage"."""
        if _IN_NAME_BEFORE.search(self.before[-2:]) or _IN_NAME_AFTER.match(self.after):
            return True
        joined = [
            word for word, edge in ((self.previous, self.before[-1:]), (self.next, self.after[:1])) if edge == "-"
        ]
        is_tag = self.before.endswith("[") and self.after.startswith("]") and not self.after.startswith("](")
        if is_tag or any(word and word not in CUES["intensifiers"] for word in joined):
            return True
        return (
            self.previous.isalpha()
            and self.written[0].isupper()
            and not self.written.isupper()
            and not self.item.istitle()
        )

    def is_in_another_sense(self) -> bool:
        word = self.written.lower()
        if (self.previous in CUES["mentions-a-word"] and not word.endswith("ly")) or CUES["lists-words"].found_in(
            self.words_before
        ):
            return True
        if word == "latest" and self.next.islower() and self.after.lstrip()[0].islower():
            return self.next not in CUES["has-versions"]  # the latest order is a definite one
        if word in CUES["also-verbs"]:
            takes_object = self.next in CUES["opens-an-object"] or self.after.lstrip().startswith("`")
            if takes_object or self.previous in CUES["before-a-verb"]:
                return True
        if word == "clean" and self.next not in ("code", "design"):
            subject = self.before.rstrip().removesuffix(" is").removesuffix(" are").rstrip()
            code = self.text_before.rpartition("`")[0].rpartition("`")[2] if subject.endswith("`") else ""
            is_tool = subject.endswith(("lint", "check", "fmt")) or (
                code and (" " in code or not paths_in(f"`{code}`"))
            )
            if is_tool or CUES["tools-that-run-clean"].found_in(self.words_before[-3:]):
                return True
        if word in CUES["only-as-predicate"]:
            stands_alone = not self.next or self.next in CUES["opens-a-phrase"]
            return not (stands_alone and CUES["links-a-predicate"].found_in(self.words_before[-8:]))
        # To rule out "improving" or "optimising" needs no measure.
        return self.use.term.pinned_by == "change" and CUES["negations"].found_in(self.words_before[-3:])

    def is_narrative(self) -> bool:
        """It tells how things were or are, and asks for nothing."""
        if CUES["demands"].found_in(self.words_before):
            return False
        if self.passage.purpose is Purpose.CRITERIA:  # where "was" and "has been" describe the result
            return CUES["looks-back"].found_in(self.words_before)
        sentence = words(f"{self.before} {self.written} {self.after}")
        orders = CUES["activities"].opens(sentence) or CUES["purposes"].opens(sentence)
        if self.passage.purpose is Purpose.GOAL and not (
            self.opens_its_part or orders or CUES["demands"].found_in(sentence)
        ):
            return True  # around the statement of a goal, people tell the story of the problem
        told = self.words_before if orders else (*self.words_before, *self.words_after)
        return any(CUES[name].found_in(told) for name in ("narrates", "looks-back")) or CUES["past-tense"].found_in(
            self.words_before
        )

    def is_left_to_the_worker(self) -> bool:
        return self.passage.has_cue("leaves-the-choice") and CUES["leaves-the-choice"].found_in(
            words(f"{self.before} {self.after}")
        )

    def is_pinned(self) -> bool:
        measure = self.use.term.pinned_by
        return measure != "none" and (
            self._points_to_a_standard()
            or (measure == "change" and self._gives_a_baseline())
            or (measure == "result" and self._states_the_result())
            or (self.passage.has_figures and self._has_a_bound(measure))
            or self._is_glossed(needs_figure=measure == "speed")
        )

    def _has_a_bound(self, measure: str) -> bool:
        """A bound pins a term only when it measures what the term speaks of."""
        item = " ".join([self.item, *(detail.text[:_REACH] for detail in self.passage.details)])
        if measure in ("speed", "custom") and has_duration(item):
            return True
        if measure == "size" and (has_amount(item) or has_duration(self.clause_after)):
            return True
        if measure == "change" and (has_limit(item) or has_number(self.text_after)):
            return True
        demand = f"{_NEXT_DEMAND.split(self.clause_before)[-1]} {_NEXT_DEMAND.split(self.clause_after)[0]}"
        return measure != "speed" and has_limit(demand)

    def _points_to_a_standard(self) -> bool:
        """As in "as fast as main", or "the best practices in `STYLE.md`"."""
        if self.previous == "as" and self.next == "as":
            return self.words_after[1:2] not in (("possible",), ("practical",))
        is_located = self.next in ("in", "of", "from") and self.after.lstrip()[len(self.next) :].lstrip().startswith(
            "`"
        )
        return is_located and self.written.endswith("s")

    def _gives_a_baseline(self) -> bool:
        """As in "faster than the old one", or "improve it by caching", which says what the change is."""
        is_comparative = self.use.term.base.startswith(("more ", "less ")) or self.use.term.base.split()[0].endswith(
            "er"
        )
        return not {"than", *(() if is_comparative else ("with", "by"))}.isdisjoint(self.words_after[:6])

    def _states_the_result(self) -> bool:
        """As in "correctly rejects an expired token", or "renders correctly as `12.50`"."""
        result = self.text_after[: len(self.clause_after)]
        leads_a_verb = self.written.lower().endswith("ly") and self.next.endswith("s") and len(self.words_after) > 1
        return (leads_a_verb and self.next not in CUES["empty-verbs"]) or bool(
            "`" in result or '"' in result or has_number(result)
        )

    def _is_glossed(self, *, needs_figure: bool) -> bool:
        """Whether what follows the term, after a colon, a bracket or "meaning", says what it comes to."""
        if self.passage.details and (
            self.after.rstrip("*_ ").endswith(":") or self.passage.block.kind is BlockKind.ITEM
        ):
            return not needs_figure and (
                self.after.rstrip("*_ ").endswith(":")
                or (
                    len(self.passage.said) <= _GLOSS_WORDS
                    and any(is_concrete(detail.text[:_REACH]) for detail in self.passage.details)
                )
            )
        mark = _GLOSS_MARK.search(self.after)
        # After "secure and fast", a bracket glosses the nearer of the two.
        if mark and len(words(self.after[: mark.start()])) <= _GLOSS_WORDS and (mark[0] == ":" or self.next != "and"):
            gloss = self.text_after[mark.end() :].partition(")")[0]
            if needs_figure:
                return has_limit(gloss) or "`" in gloss
            return (
                is_concrete(gloss)
                or "," in gloss
                or (len(words(gloss)) >= 3 and not gloss.lower().startswith(("see", "step")))
            )
        following = words(self.after)
        for first, last in CUES["glosses"].places(following[: _GLOSS_WORDS + 3]):
            is_definition = following[first] not in ("by", "per", "following", "matches", "matching", "so")
            source = self.text_after.lower().partition(f"{following[last - 1]} ")[2]
            if (is_definition and source and not needs_figure) or "`" in source or paths_in(source):
                return True
        return False
