"""The text on which the work rests: goal, criteria, limits, output and requirements."""

from enum import Enum
from typing import NamedTuple

from brieflint import Document, Kind, Part, pattern

_ROLES = frozenset({"goal", "done", "boundaries", "output", "falsifier", "assumptions"})
# Criteria and requirements bind the worker even when they belong to one step.
_TOPICS = frozenset({"done", "requirements"})
_NORMATIVE = pattern(r"[a-z*:] (?:MUST|SHALL|SHOULD) (?:NOT )?[a-z]")


class Purpose(Enum):
    CRITERIA = "criteria"
    """Every sentence is a demand, whatever its tense."""
    INSTRUCTIONS = "instructions"
    GOAL = "goal"
    """It opens with the goal, and may go on to tell the story of the problem."""
    STORY = "story"
    """Only a sentence that gives an order is a demand."""


class Place(NamedTuple):
    purpose: Purpose
    name: str = ""


def load_bearing(brief: Document, *, everywhere: bool) -> dict[int, Place]:
    """The blocks to read, by their start. An inner part overrules the one around it."""
    loose = Place(Purpose.INSTRUCTIONS)
    places = {block.start: loose for block in brief.blocks} if everywhere else {}
    if brief.is_markdown and ("MUST " in brief.source.text or "SH" in brief.source.text):
        places |= {block.start: loose for block in brief.blocks if block.depth and _NORMATIVE.search(block.prose)}
    if brief.is_markdown and "goal" not in brief.sections:  # the text under the title then stands for the goal
        end = next((part.span.start for part in brief.parts if part.level > 1 or part.topics), brief.span.end)
        places = {block.start: Place(Purpose.STORY) for block in brief.blocks[:8] if block.start < end} | places
    for part in brief.parts:
        if not (part.roles or part.topics or part.possible_topics):
            continue
        is_kind_of_limit = "boundaries" in part.topics and part.blocks and part.blocks[0].start in places
        if purpose := _purpose(brief, part) or (Purpose.INSTRUCTIONS if is_kind_of_limit else None):
            place = Place(purpose, part.name)
            places.update([(block.start, place) for block in part.blocks])
        elif _asks_for_nothing(part, everywhere=everywhere):
            for block in part.blocks:
                places.pop(block.start, None)
    return places


def _purpose(brief: Document, part: Part) -> Purpose | None:
    if "done" in part.roles or "falsifier" in part.roles:
        return Purpose.CRITERIA
    if "goal" in part.roles and brief.kind is Kind.DISPATCH and not part.own:
        return Purpose.GOAL
    if not _ROLES.isdisjoint(part.roles):
        return Purpose.INSTRUCTIONS
    if not part.roles and not _TOPICS.isdisjoint(part.topics):
        return Purpose.CRITERIA if "done" in part.topics else Purpose.INSTRUCTIONS
    if part.level and not part.roles and "done" in part.possible_topics:
        return Purpose.INSTRUCTIONS
    return Purpose.STORY if part.level > 1 and not part.topics and "goal" in part.possible_topics else None


def _asks_for_nothing(part: Part, *, everywhere: bool) -> bool:
    """Reasons, logs and delegated choices, even where they stand within a load-bearing part."""
    if "delegated" in part.topics:
        return True
    is_mere_instruction = part.roles == ("context",) or (part.topics == ("step",) and part.level > 0)
    return part.topics == ("aside",) or part.roles == ("trace",) or (is_mere_instruction and not everywhere)
