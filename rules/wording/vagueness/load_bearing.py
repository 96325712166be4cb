"""The text on which the work rests: goal, criteria, limits, output and requirements."""

from enum import Enum
from typing import NamedTuple

from brieflint import Document, Kind, Part, Style, words

_BINDING_ROLES = frozenset({"goal", "done", "boundaries", "output", "falsifier", "assumptions"})
_STANDARD_HEADINGS = frozenset({"goal", "context", "boundaries", "output format", "done when"})


class Binds(Enum):
    YES = "yes"
    PERHAPS = "perhaps"
    """No role tells, as under "Requirements" or "Notes", so the model does."""
    NO = "no"
    """It instructs, but the result does not rest on it."""
    NEVER = "never"
    """It asks for nothing: reasons, logs and delegated choices."""


class Place(NamedTuple):
    binds: Binds
    topic: str = ""
    name: str = ""
    """That of the innermost part."""
    is_own: bool = False
    """Whether it lies under a heading or key of the standards themselves, and not a team's."""


def places(brief: Document) -> dict[int, Place]:
    """The place of each block, by its start. An inner part overrules the one around it."""
    loose = Place(Binds.PERHAPS if brief.kind is Kind.DISPATCH else Binds.NO)
    found = dict.fromkeys([block.start for block in brief.blocks], loose)
    for part in brief.parts:
        if part.blocks and (part.roles or not part.is_title):
            place = _place(part, found.get(part.blocks[0].start, loose))
            found.update(dict.fromkeys([block.start for block in part.blocks], place))
    for role, section in brief.sections.items():
        for block in section.blocks if role in _BINDING_ROLES and section.parts[0].style is Style.PROSE else ():
            if found[block.start].binds is not Binds.NEVER:
                found[block.start] = found[block.start]._replace(binds=Binds.YES, topic=role)
    return found


def _place(part: Part, around: Place) -> Place:
    topic = next(iter(part.roles or part.topics), around.topic)
    is_title_key = part.style is Style.KEY and part.name.lower() == "title"
    if "delegated" in part.topics or part.topics == ("aside",) or is_title_key:
        binds = Binds.NEVER
    elif not _BINDING_ROLES.isdisjoint(part.roles) or (part.is_local and "done" in part.topics):
        binds = Binds.YES
    elif part.roles == ("trace",) and not part.is_a_guess:
        binds = Binds.NEVER
    elif part.own or (part.topics == ("steps",) and part.level):
        binds = Binds.NO
    elif part.topics == ("step",) and part.level and around.binds is Binds.YES:
        binds = Binds.PERHAPS
    else:
        binds = around.binds
    is_own = bool(part.own) and (part.style is Style.KEY or standard_name(part) in _STANDARD_HEADINGS)
    return Place(binds, topic, part.name, is_own or around.is_own)


def standard_name(part: Part) -> str:
    return " ".join(filter(str.isalpha, words(part.name.partition("(")[0].replace("_", " "))))
