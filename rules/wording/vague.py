"""Wording with two defensible readings, where the readings would change the work."""

from collections.abc import Iterator, Mapping, Sequence

from brieflint import BlockKind, Document, Example, Kind, Option, Problem, excerpt, rule

from ..reading.evidence import details_of
from ..reading.slots import holds_slot
from .vagueness.lexicon import Use, lexicon
from .vagueness.load_bearing import load_bearing
from .vagueness.pins import is_pinned
from .vagueness.senses import demands_nothing
from .vagueness.setting import Passage, Setting

_NO_PROSE = (BlockKind.LABEL, BlockKind.CODE)
_WITHOUT_MARKS = str.maketrans("*_>", "   ")
_COMPLAINTS = {
    "quality": "sets no standard",
    "quantity": "gives no amount",
    "explanation": "depends on the reader",
    "style": "is a matter of taste",
    "design": "is a matter of taste",
    "technical": "sets no bound",
    "judgment": "leaves the worker to guess",
    "open-ended": "leaves the list open",
    "comparison": "has no baseline or measure",
    "custom": "is vague by this project's list",
}


@rule(
    "vague-term",
    "the goal, a criterion, a limit or the output rests on a vague term",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    options={
        "allow": Option((), "Terms and phrases that have an agreed meaning in this project."),
        "terms": Option({}, "More terms, each with the hint to show for it."),
        "everywhere": Option(False, "Read all instructions, not only the load-bearing parts."),
    },
    example=Example(
        "## Done when\n- The search page is fast.\n",
        "## Done when\n- The search page is fast: p95 under 300 ms with 40 users at once.\n",
    ),
)
def vague_term(brief: Document, allow: Sequence[str], terms: Mapping[str, str], everywhere: bool) -> Iterator[Problem]:
    """Each worker settles a vague term in its own way, and the difference shows only when the work is done."""
    known = lexicon(tuple(allow), tuple(terms.items()))
    blocks, places = brief.blocks, load_bearing(brief, everywhere=everywhere)
    for index, block in enumerate(blocks):
        place = places.get(block.start)
        if not place or block.kind in _NO_PROSE or not known.may_occur_in(block.words):
            continue
        said, uses = known.uses(block.prose)
        leads = index == 0 or block.kind is not BlockKind.PARAGRAPH or blocks[index - 1].kind is BlockKind.LABEL
        passage = Passage(block, said, details_of(blocks, index), known.allowed, place, leads=leads)
        for use in uses:
            span, term = block.span_at(use.start, use.end), use.term
            if _is_vague(use, passage) and not holds_slot(brief, span):
                written = excerpt(block.prose[use.start : use.end].translate(_WITHOUT_MARKS))
                note = f"in {excerpt(place.name, 30)}" if place.name else ""
                yield Problem(span, f'"{written}" {_COMPLAINTS[term.category]}', term.hint, term.category, note)


def _is_vague(use: Use, passage: Passage) -> bool:
    if passage.is_in_fixed_phrase(use) or passage.is_quoted(use):
        return False
    setting = Setting(use, passage)
    return not (demands_nothing(setting) or is_pinned(setting))
