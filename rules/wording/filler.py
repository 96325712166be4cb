"""A section says something about this task."""

from collections.abc import Iterator
from functools import cache

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, Section, excerpt, rule, words

from ..reading.evidence import is_concrete
from ..reading.filled import statements, written
from ..reading.opinions import generic_words
from ..reading.plainness import is_plain
from ..reading.slots import holds_slot
from .cues import CUES

# What would make each section particular. Criteria have a rule of their own.
_HINTS = {
    "goal": "say what will be true afterwards, and of which part of the project",
    "trace": "say what prompted the task, what is decided and what was ruled out",
    "context": "name the paths and facts that the worker starts from",
    "tools": "name the commands to run and the files to read first",
    "boundaries": "name what must not be touched",
    "output": "give a file path, the sections or fields, and a length",
    "escalation": "say when the worker must stop, and what it then reports",
}
_MOST_BLOCKS = 6


@rule(
    "filler",
    "all that a section says would fit any task",
    kinds=[Kind.DISPATCH],
    yields_to=["open-boundaries", "unspecified-output"],
    example=Example("## Tools and sources\nUse the usual tools.\n", "## Tools and sources\nUse `rg` and `pytest`.\n"),
)
def filler(brief: Document) -> Iterator[Problem]:
    """A section of stock phrases looks filled in, and leaves the worker knowing no more than an empty one."""
    reported = set()
    for role, hint in _HINTS.items():
        section = brief.sections.get(role)
        if section and section.span not in reported and _is_filler(brief, section) and written(brief, role):
            reported.add(section.span)
            message = f'all that "{excerpt(section.main.name)}" says would fit any task'
            yield Problem(section.span, message, hint, role)


def _is_filler(brief: Document, section: Section) -> bool:
    # A remark in running prose does not claim to be all that there is to say.
    if not 1 < len(section.blocks) <= _MOST_BLOCKS or section.blocks[0].kind is not BlockKind.LABEL:
        return False
    if not all(_is_stock(block) and not holds_slot(brief, block.span) for block in statements(section.content)):
        return False
    said = tuple(word for block in statements(section.content) for word in block.words)
    if any(not _is_stock(block) for block in section.blocks[1:] if block.kind is BlockKind.LABEL):
        return False
    # Stock words can still name a thing, as in "Fix the docs".
    names_nothing = is_plain(brief) and len(said) > 1 and not CUES["stock-things"].found_in(said)
    if section.main.is_a_guess or not (names_nothing or CUES["dodges"].found_in(said)):
        return False
    if section.main.end_is_a_guess and {section.role, "why"}.isdisjoint(words(section.main.name)):
        # A label by another name is mostly a tracker's field, as in "Depends on: any task".
        return False
    if section.role == "escalation":
        return not CUES["escalates"].found_in(said)
    # "Do not change any code" is in stock words, but holds only for some tasks.
    is_a_ban = section.role in ("boundaries", "tools") and CUES["bans"].found_in(said)
    return not is_a_ban or CUES["truisms"].found_in(said)


def _is_stock(block: Block) -> bool:
    return _stock_words().issuperset(block.words) and not is_concrete(block.text)


@cache
def _stock_words() -> frozenset[str]:
    return generic_words().union(CUES["stock-words"])
