"""Whether a section or a field says anything. One that does not draws no finding about its content."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache

from brieflint import Block, BlockKind, Document, Node, Part, Section, Span, Style, words

from .cues import CUES
from .slots import holds_slot, unfilled_slots

_STATEMENT_WORDS = 4


def says_nothing(text: str) -> bool:
    """Blank, a dash, "N/A" or "none"."""
    return len(text) < 40 and "`" not in text and (not words(text) or " ".join(words(text)) in CUES["says-nothing"])


def is_blank(node: Node) -> bool:
    return not node.entries and all(map(is_blank, node.items)) and says_nothing(node.text.strip())


def statements(blocks: Iterable[Block]) -> Iterable[Block]:
    """The blocks that say something: not a short label, a lead-in with nothing after it, or "none"."""
    for index, block in enumerate(blocks):
        if block.kind is BlockKind.LABEL:
            if index and len(block.words) >= _STATEMENT_WORDS and not block.text.rstrip("* ").endswith((":", ")")):
                yield block
        elif block.kind is BlockKind.CODE or not (says_nothing(block.text) or _is_bare_label(block)):
            yield block


def statements_of(document: Document, part: Part) -> list[Block]:
    """A part's own statements, less those of the parts within it that fill another role."""
    first, last = (
        bisect_right(document.parts, edge, key=lambda other: other.span.start)
        for edge in (part.span.start, part.extent.end - 1)
    )
    others = (other for other in document.parts[first:last] if set(other.roles) - set(part.roles))
    foreign = {block.start for other in others for block in other.blocks}
    return [block for block in statements(part.blocks) if block.start not in foreign]


def _is_bare_label(block: Block) -> bool:
    return len(block.text) < 40 and block.leads_in and "`" not in block.text


def is_empty(section: Section) -> bool:
    return not any(True for part in section.parts for _ in statements(part.blocks))


def is_in_prose(section: Section) -> bool:
    """It has no heading or label, only the statements that the model picked out."""
    return section.main.style is Style.PROSE


@lru_cache(maxsize=8)
def written(document: Document, role: str) -> Section | None:
    """The section, unless it is missing, empty or only a placeholder."""
    section = document.sections.get(role)
    if section is None:
        return None
    said = (block for part in section.parts for block in statements(part.blocks))
    return section if any(not _is_only_slots(document, block) for block in said) else None


def _is_only_slots(document: Document, block: Block) -> bool:
    if not unfilled_slots(document) or not holds_slot(document, block.span):
        return False
    if block.text.startswith(("TODO", "TBD")):
        return True
    text = block.text.rpartition(": ")[2] if block.text[0].isalpha() else block.text
    start, kept = block.span.end - len(text), text.strip("*_ .\"'")
    first = start + text.find(kept)
    return holds_slot(document, Span(first, first + 1)) and holds_slot(
        document, Span(first + len(kept) - 1, first + len(kept))
    )


def text_of(document: Document, node: Node) -> str:
    """A field's text; nothing when it is no text, or a placeholder."""
    return node.text.strip() if isinstance(node.value, str) and not holds_slot(document, node.span) else ""
