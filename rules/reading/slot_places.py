"""Where a slot stands decides whose it is to fill: the author's, or the worker's."""

from functools import cached_property

from brieflint import BlockKind, Document, Part, Style, pattern, words

from .cues import CUES
from .slot_forms import SLOT

_ANNOUNCES_A_TEMPLATE = pattern(
    r"(?im)\b(?:format|template|(?:this|these|following) (?:structure|headings|form))\b[^\n.]{0,60}:[*_ ]*$"
    r"|\[to be (?:filled|completed) (?:in )?by\b"
)
_REPLIES = frozenset({"output", "escalation"})


class Places:
    """Each property holds the starts of some of a document's blocks."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @cached_property
    def for_worker(self) -> set[int]:
        """What the worker is to write back, and logs."""
        starts: set[int] = set()
        for part in self._document.parts:
            if _is_reply(part) or part.topics == ("aside",):
                starts.update(block.start for block in part.blocks)
        return starts | self._in_templates

    @cached_property
    def _in_templates(self) -> set[int]:
        """After "…with these headings:", a template may have headings of its own. The contract's end it."""
        own = {part.blocks[0].start for part in self._document.parts if part.own and part.blocks}
        replies = {part.blocks[-1].start for part in self._document.parts if _is_reply(part) and part.blocks}
        starts, is_open = set(), False
        for block in self._document.blocks:
            is_open = is_open and block.start not in own
            if is_open:
                starts.add(block.start)
            elif block.kind is BlockKind.CODE:
                is_open = "```" in block.text  # a fence within it ends it early, and the rest spills out
            else:
                is_open = (block.leads_in and block.start in replies) or bool(_ANNOUNCES_A_TEMPLATE.search(block.prose))
        return starts

    @cached_property
    def records(self) -> set[int]:
        """The parts that are written during or after the work."""
        return {block.start for part in self._document.parts if _is_a_record(part) for block in part.blocks}

    @cached_property
    def in_sections(self) -> set[int]:
        return self.titles | {block.start for section in self._document.sections.values() for block in section.blocks}

    @cached_property
    def sole_content(self) -> set[int]:
        """Sections that are one block, or nothing but slots."""
        starts: set[int] = set()
        reply_end = 0
        for part in self._document.parts:
            if part.span.start < reply_end and not part.own:
                continue  # a field for the worker, whatever its name
            reply_end = part.extent.end if _is_reply(part) or _is_a_record(part) else 0
            content = part.blocks[part.blocks[0].kind is BlockKind.LABEL :] if part.roles and part.blocks else ()
            if len(content) == 1 or all(SLOT.fullmatch(block.prose) for block in content):
                starts.update(block.start for block in content if part.own or block.start not in self._in_templates)
        return starts

    @cached_property
    def titles(self) -> set[int]:
        return {part.blocks[0].start for part in self._document.parts if part.level == 1 and part.blocks}

    @cached_property
    def under_other_headings(self) -> set[int]:
        """What stands under a heading, other than the title, and in no section."""
        headed = (part for part in self._document.parts if part.level > 1)
        return {block.start for part in headed for block in part.blocks} - self.in_sections


def _is_reply(part: Part) -> bool:
    is_a_tag_for_it = part.style is Style.TAG and "output" in part.name
    return is_a_tag_for_it or not _REPLIES.isdisjoint((*part.topics, *part.roles))


def _is_a_record(part: Part) -> bool:
    return part.level > 1 and not part.roles and CUES["records"].found_in(words(part.name))
