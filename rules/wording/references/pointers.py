"""Pointers to a place "above" or "below" that the brief does not have."""

from collections.abc import Iterator
from functools import cached_property

from brieflint import WORD, BlockKind, Document, Phrases, Problem, Severity, Span, pattern, words

from ...reading.plainness import is_plain
from ..cues import CUES
from .mentions import Mention, mentions
from .session import ATTACHMENT, has_picture

_SIDE = r"\(?(?P<side>above|below)\b(?!\s+(?:the|an?|it|its|each|this|that|\d))"
_NAME = r"[A-Z][\w'&/-]*+(?:\s[\w'&/-]++){0,4}?"
_POINTER = pattern(
    r"\b(?i:see|in|under|per|on|from|follow|use|using|fix|apply|implement|read|to|at|match|matches|run|address)\s"
    r"(?:the\s)?(?:section\s)?(?:"
    rf"[\"*]{{1,2}}(?P<quoted>[^\"*\n]{{3,60}})[\"*]{{1,2}}(?:\ssection)?|(?P<name>{_NAME})(?:\ssection)?"
    r"|(?P<topic>(?:[a-z-]++\s){0,2}[a-z-]++)\ssection|(?:(?:[a-z-]++\s){0,2}?(?P<thing>[a-z]++)))"
    rf"(?:\s(?:shown|listed|described|given))?\s{_SIDE}"
)
_MATERIAL = pattern(r"(?i)[`|{}=\"]|\w\(|^ *>|error|exception|fail")
_LOOKS_BACK = pattern(r"(?i)\b(?:(?:mentioned|described|said|outlined) (?:above|earlier)|from earlier(?=\W*$))")
_RECALLS = pattern(r"(?i)\b(?:that|those|the)\s(?:\w++\s)?(?P<noun>\w++)\sfrom\searlier(?=\W*$|[,;]|\s(?:and|to)\s)")
_SIDES = Phrases("above, below, earlier")
_HINT = "add what it points to, or say where that can be read"
_OPENING_WORDS = 8
_PLAIN_OPENING_WORDS = 4
_STEM = 4
_EARLY = 300


def dangling_pointers(brief: Document) -> Iterator[tuple[Span, Problem]]:
    if not any(map(brief.source.mentions, ("above", "below", "earlier"))):
        return
    contents = _Contents(brief)
    for found in mentions(brief, _SIDES, _POINTER):
        if found.match["topic"] and not is_plain(brief):
            continue  # a long plan calls its parts by many loose names
        name = found.match["quoted"] or found.match["name"] or found.match["topic"]
        if not (contents.has_section(name, found) if name else contents.has_thing(found.match["thing"], found)):
            field = ATTACHMENT if found.match["thing"] in CUES["pictures"] else None
            message = f"{found.quoted} points to nothing in this brief"
            severity = Severity.INFO if name and not is_plain(brief) else None
            yield found.sentence, Problem(found.span, message, _HINT, field, severity=severity)
    for found in mentions(brief, _SIDES, _LOOKS_BACK):
        if found.sentence.start <= contents.text.start:
            message = f"{found.quoted} points back, from the brief's first sentence"
            yield found.sentence, Problem(found.span, message, _HINT)
    for found in mentions(brief, _SIDES, _RECALLS):
        if contents.is_first_use(found.match["noun"], found):
            yield found.sentence, Problem(found.span, f"{found.quoted} points to nothing in this brief", _HINT)


class _Contents:
    """Errs towards finding a thing: any trace of it in the brief will do."""

    def __init__(self, brief: Document) -> None:
        self._brief = brief

    def has_section(self, name: str, found: Mention) -> bool:
        said = [word for word in words(name) if word not in CUES["small-words"] and len(word) > 2]
        is_a_section = "section" in words(found.match[0]) or words(found.match[0])[0] in (
            "see",
            "under",
            "follow",
            "per",
        )
        if not is_a_section or not said or CUES["places-a-section"].found_in(tuple(said)):
            return True
        # A section goes by many names, and `--fix` changes them.
        if any(CUES[f"names-of-{role}"].found_in(tuple(said)) for role in self._roles):
            return True
        stems = {word[:_STEM] for word in said}
        opens_another_line = all(set(self._openings.get(stem, ())[:2]) - {found.block.start} for stem in stems)
        return opens_another_line or not stems.isdisjoint(self._label_stems)

    def has_thing(self, noun: str, found: Mention) -> bool:
        if noun in CUES["pictures"]:
            return has_picture(self._brief)
        if noun not in CUES["quoted-things"] and noun not in CUES["written-things"]:
            return True
        first, last = self._material if noun in CUES["quoted-things"] else self.text
        return first < found.sentence.start if found.match["side"] == "above" else last > found.sentence.end

    def is_first_use(self, noun: str, found: Mention) -> bool:
        """Far into a brief, the thing may have gone by another name."""
        before = self._brief.source.plain[self.text.start : min(found.sentence.start, self.text.start + _EARLY)]
        return found.sentence.start < self.text.start + _EARLY and noun.lower()[:_STEM] not in before.lower()

    @cached_property
    def _roles(self) -> list[str]:
        return [role for role in self._brief.sections if f"names-of-{role}" in CUES]

    @cached_property
    def _label_stems(self) -> set[str]:
        """The title is no section, and speaks of all that the brief does."""
        names = (part.name for part in self._brief.parts if part.name != self._brief.facts.title)
        return {word[:_STEM] for name in names for word in words(name.replace("_", " "))}

    @cached_property
    def _openings(self) -> dict[str, list[int]]:
        """For the stem of each word that opens a line, the blocks in which it does."""
        starts: dict[str, list[int]] = {}
        reach = _PLAIN_OPENING_WORDS if is_plain(self._brief) else _OPENING_WORDS
        for block in self._brief.blocks:
            lines = block.text.replace("_", " ").split("\n")
            for stem in {word[:_STEM] for line in lines for word in words(line)[:reach]}:
                starts.setdefault(stem, []).append(block.start)
        return starts

    @cached_property
    def text(self) -> Span:
        """From the first word of the brief's text to the last."""
        content = [block for block in self._brief.blocks if block.kind is not BlockKind.LABEL]
        worded = [block for block in content if WORD.search(block.text)]
        return Span(worded[0].start, worded[-1].span.end)

    @cached_property
    def _material(self) -> Span:
        """From the first to the last sign of code, a table or a quotation."""
        places = [
            at
            for block in self._brief.blocks
            for at in (
                block.span
                if block.kind in (BlockKind.CODE, BlockKind.ROW, BlockKind.ITEM)
                else [block.start + sign.start() for sign in _MATERIAL.finditer(block.text)]
            )
        ]
        return Span(min(places, default=self._brief.span.end), max(places, default=0))
