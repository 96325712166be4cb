"""Wording with two defensible readings, where the readings would change the work."""

from collections.abc import Iterator, Mapping, Sequence

from brieflint import BlockKind, Document, Example, Kind, Option, Part, Problem, excerpt, pattern, rule

from .evidence import details_of
from .lexicon import lexicon
from .slots import holds_slot
from .usage import Passage, Purpose, is_vague

_BINDING_ROLES = frozenset({"goal", "done", "boundaries", "output", "falsifier", "assumptions"})
# Criteria and requirements bind the worker even when they belong to one step.
_BINDING_TOPICS = frozenset({"done", "requirements"})
_NORMATIVE = pattern(r"[a-z*:] (?:MUST|SHALL|SHOULD) (?:NOT )?[a-z]")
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
        "## Done when\n- The results page is fast.\n",
        "## Done when\n- The results page is fast: p95 under 200 ms at 50 requests a second.\n",
    ),
)
def vague_term(brief: Document, allow: Sequence[str], terms: Mapping[str, str], everywhere: bool) -> Iterator[Problem]:
    """Each worker settles a vague term in its own way, and the difference shows only when the work is done."""
    known = lexicon(tuple(allow), tuple(terms.items()))
    blocks, places = brief.blocks, _binding_blocks(brief, everywhere=everywhere)
    for index, block in enumerate(blocks):
        if (
            block.start not in places
            or block.kind in (BlockKind.LABEL, BlockKind.CODE)
            or not known.may_occur_in(block.words)
        ):
            continue
        part = places[block.start]
        said, uses = known.uses(block.prose)
        leads = block.kind is not BlockKind.PARAGRAPH or index == 0 or blocks[index - 1].kind is BlockKind.LABEL
        passage = Passage(block, said, details_of(blocks, index), known.allowed, _purpose(brief, part), leads=leads)
        for use in uses:
            span = block.span_at(use.start, use.end)
            if is_vague(use, passage) and not holds_slot(brief, span):
                written = excerpt(block.prose[use.start : use.end].translate({ord(mark): " " for mark in "*_>"}))
                note = f"in {excerpt(part.name, 30)}" if part else ""
                yield Problem(
                    span,
                    f'"{written}" {_COMPLAINTS[use.term.category]}',
                    use.term.hint,
                    use.term.category,
                    note,
                )


def _purpose(brief: Document, part: Part | None) -> Purpose:
    if part and not {"done", "falsifier"}.isdisjoint((*part.topics, *part.roles)):
        return Purpose.CRITERIA
    return (
        Purpose.GOAL
        if part and "goal" in part.roles and brief.kind is Kind.DISPATCH and not part.own
        else Purpose.OTHER
    )


def _binding_blocks(brief: Document, *, everywhere: bool) -> dict[int, Part | None]:
    """The start of each block to read, with the part that makes it load-bearing."""
    places: dict[int, Part | None] = {}
    if everywhere:
        places = {block.start: None for block in brief.blocks}
    # A formal requirement binds wherever it stands.
    places.update(
        (block.start, None)
        for block in brief.blocks
        if block.depth and ("MUST " in block.prose or "SH" in block.prose) and _NORMATIVE.search(block.prose)
    )
    for part in brief.parts:
        if not _BINDING_ROLES.isdisjoint(part.roles) or _lists_requirements(part):
            places.update((block.start, part) for block in part.blocks)
        elif _asks_for_nothing(part, everywhere=everywhere):
            for block in part.blocks:
                places.pop(block.start, None)
    return places


def _lists_requirements(part: Part) -> bool:
    if part.roles:
        return False
    return not _BINDING_TOPICS.isdisjoint(part.topics) or (part.level > 0 and "done" in part.possible_topics)


def _asks_for_nothing(part: Part, *, everywhere: bool) -> bool:
    """Reasons, logs and delegated choices, even where they stand within a load-bearing part."""
    if "delegated" in part.topics or part.name.lower() == "delegated":
        return True
    is_mere_instruction = part.roles == ("context",) or (part.topics == ("step",) and part.level > 0)
    return part.topics == ("aside",) or part.roles == ("trace",) or (is_mere_instruction and not everywhere)
