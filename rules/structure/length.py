"""How long a brief, and its goal, may be."""

from collections.abc import Iterator

from brieflint import BlockKind, Document, Example, Kind, Option, Part, Problem, rule, sentences, words

from ..reading.filled import statements_of, written
from .content import trace_fault

_TWO_LINES = "## Goal\nRefunds post within a minute.\n"
_FIVE_LINES = _TWO_LINES + "\n## Trace\nRefunds wait for the nightly batch. A queue was ruled out as too costly.\n"


@rule(
    "too-short",
    "a brief stops short of 50 lines, and is not marked inline",
    kinds=[Kind.DISPATCH],
    options={"min-lines": Option(50, "The fewest lines that a brief may have.")},
    example=Example(_TWO_LINES, _FIVE_LINES, files=[("brieflint.toml", "rules.too-short.min-lines = 5\n")]),
)
def too_short(brief: Document, min_lines: int) -> Iterator[Problem]:
    """A short brief for a detached worker has usually left out the reasoning or the criteria."""
    lines = brief.line_count
    if lines >= min_lines or brief.facts.dispatch == "inline":
        return
    if "trace" in brief.contract.sections and not written(brief, "trace"):
        hint = "start with the missing Trace: why the task exists, what is decided and what was ruled out"
    elif trace_fault(brief):
        hint = "start with the thin Trace: add what is decided and what was ruled out"
    else:
        hint = "add the facts and checks that the worker would otherwise guess"
        hint += "" if brief.facts.dispatch else ", or mark it dispatch: inline"
    yield Problem(brief.start, f"the brief has {lines} line{'s' * (lines != 1)}, under the {min_lines} expected", hint)


@rule(
    "too-long",
    "a brief runs past 300 lines",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    options={"max-lines": Option(300, "The most lines that a brief may have.")},
    example=Example(_FIVE_LINES, _TWO_LINES, files=[("brieflint.toml", "rules.too-long.max-lines = 4\n")]),
)
def too_long(brief: Document, max_lines: int) -> Iterator[Problem]:
    """A brief that dictates every step leaves the worker no room to use what it finds."""
    if brief.line_count > max_lines:
        hint = "cut the steps that the worker can work out, and point to long material by its path"
        yield Problem(brief.start, f"the brief has {brief.line_count} lines, over the limit of {max_lines}", hint)


@rule(
    "goal-length",
    "the goal is more than one sentence",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    example=Example(_TWO_LINES.rstrip() + " Support is tired of the tickets.\n", _TWO_LINES),
)
def goal_length(brief: Document) -> Iterator[Problem]:
    """The goal is what the worker holds its result against, and of two sentences it may pick the easier."""
    section = written(brief, "goal")
    if not section or not _is_headed_goal(section.main):
        return
    part = section.main
    blocks = [block for block in statements_of(brief, part) if block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM)]
    if part.end_is_a_guess:
        blocks = blocks[:1]
    if blocks and blocks[0].leads_in:  # the list that a colon opens finishes its sentence
        blocks = [block for block in blocks if block.depth == blocks[0].depth]
    count = sum(len(sentences(block.prose)) for block in blocks)
    if count > 1:
        hint = "keep the one sentence that states the result; move reasons and checks to their own fields"
        yield Problem(part.span, f"the goal is {count} sentences, not one", hint, "goal")


def _is_headed_goal(part: Part) -> bool:
    """Not "Goals" or "Objective", under which people expect more."""
    return words(part.name) == ("goal",) or (bool(part.own) and "goal" in words(part.name))
