"""Decide, for each term of the lexicon in a brief, whether it is vague there."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from brieflint import BlockKind, Decision, Document, Kind, LinearModel

from ...reading.evidence import details_of
from ...reading.slots import holds_slot
from .exemptions import exemption
from .features import features
from .lexicon import Lexicon, lexicon
from .load_bearing import Binds, places, standard_name
from .setting import Passage, Setting

TERM_MODEL = LinearModel(Path(__file__).with_name("terms.weights"))
_STRICTER, _LOOSER = 100, -260
_NO_PROSE = (BlockKind.LABEL, BlockKind.CODE)


def settings(brief: Document, known: Lexicon, skipping: Sequence[Binds] = ()) -> Iterator[Setting]:
    """Each use of a term, except in text that binds in one of the ways to be skipped."""
    blocks, place_of = brief.blocks, places(brief)
    for index, block in enumerate(blocks):
        place = place_of[block.start]
        if block.kind not in _NO_PROSE and place.binds not in skipping and (uses := known.uses(block)):
            passage = Passage(block, details_of(blocks, index), known, place)
            yield from (Setting(use, passage) for use in uses)


def judge(brief: Document, setting: Setting, *, everywhere: bool) -> tuple[bool, str]:
    """Whether the term is vague, and what decided it: a reason, or an output of the model."""
    binds = setting.passage.place.binds
    if binds is Binds.NEVER or (binds is Binds.NO and not everywhere):
        return False, "not load-bearing"
    vague, binding = TERM_MODEL.scores(features(brief, setting))
    if vague + _adjustment(brief, setting)[1] <= 0 and not setting.term.is_the_teams:
        return False, "vague"
    if binding <= 0 and binds is Binds.PERHAPS and not everywhere:
        return False, "binds"
    if reason := "in a placeholder" if holds_slot(brief, setting.span) else exemption(setting):
        return False, reason
    return True, "listed in the config" if setting.term.is_the_teams else "vague"


def _adjustment(brief: Document, setting: Setting) -> tuple[str, int]:
    """What the model, which learns from briefs in any style, cannot know of this one's bar."""
    place = setting.passage.place
    if place.is_own and _follows_the_standards(brief):
        return "written to the contract", _STRICTER
    # How thorough a search is, or what is relevant to it, is mostly the worker's to judge.
    is_open_search = brief.contract.asks_by_job and brief.facts.job == "read" and place.topic != "done"
    return ("a read job", _LOOSER) if is_open_search else ("", 0)


@lru_cache(maxsize=1)
def _follows_the_standards(brief: Document) -> bool:
    headings = {standard_name(part) for part in brief.parts if part.own}
    return brief.kind is not Kind.DISPATCH or not headings.isdisjoint(("done when", "boundaries"))


def term_decisions(
    brief: Document, allow: Sequence[str], terms: Mapping[str, str], everywhere: bool
) -> Iterator[Decision]:
    for setting in settings(brief, lexicon(tuple(allow), tuple(terms.items()))):
        is_vague, why = judge(brief, setting, everywhere=everywhere)
        outcome = "vague" if is_vague else "not load-bearing" if why == "binds" else "let through"
        decision = Decision(setting.term.base, setting.span, outcome, why)
        if why in TERM_MODEL.outputs:
            decision = TERM_MODEL.explained(decision, features(brief, setting), why)
        cause, added = _adjustment(brief, setting)
        if why == "vague" and added:
            decision = decision._replace(
                score=(decision.score or 0) + added, features=((cause, added), *decision.features)
            )
        yield decision
