"""Find the template text that nobody filled in."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from re import Match

from brieflint import QUOTED, Block, BlockKind, Document, Span, pattern, words

from .cues import CUES

_SLOT = pattern(
    r"(?P<angle><[A-Za-z][^<>]{0,800}+>)|(?P<square>\[[A-Za-z][^\[\]]{1,300}+\])|(?P<braces>\{\{[^{}]{1,80}+\}\})"
    r"|(?P<brace>\{[A-Za-z_ ]{3,40}+\})|(?P<word>\b(?:T[Bb][DdCc]|tbd|TODO|FIXME|[Tt]o be (?:determined|written))\b)"
)
_SLOT_MARK = pattern(r"[<\[{TtF](?:(?<=[<\[])[A-Za-z]|(?<=\{)|[Bb][DdCc]|ODO|IXME|o be [dw])")
_MARKUP = pattern(r"=[\"'{]|://|@|/>$|[ =-]>$|\w=\w")
_DEFINED = pattern(r"</([\w:-]++)>|(?m:^ {0,3}\[([^\[\]\n]++)\]:)")
_ATTACHED_BEFORE = pattern(r"[\w/\\.@=$#!\]>-]$|\w:$")
_ATTACHED_AFTER = pattern(r"[\w/\\(\[<@-]|[.:]\w")
_EDGE = "*_ \t\n.\"'"
_SEPARATORS = (":", "=", "|", "—", "–", " -", "·")
_REACH = 120


@lru_cache(maxsize=1)
def unfilled_slots(document: Document) -> tuple[Span, ...]:
    """In the order of the file."""
    blocks = [*_front_matter_blocks(document), *document.blocks]
    # One search of all the prose is far quicker than one for each block.
    starts = list(accumulate([len(block.prose) + 1 for block in blocks]))
    marks = _SLOT_MARK.finditer("\n".join([block.prose for block in blocks]))
    suspects = {bisect_right(starts, mark.start()) for mark in marks}
    if not suspects:
        return ()
    reader = _SlotReader(document, blocks)
    return tuple(sorted({span for index in suspects for span in reader.slots_in(index)}))


def holds_slot(document: Document, span: Span) -> bool:
    """Whether a slot overlaps the span."""
    slots = unfilled_slots(document)
    after = bisect_left(slots, (span.end, 0))
    return after > 0 and slots[after - 1].end > span.start


def _front_matter_blocks(document: Document) -> Iterator[Block]:
    for key, value in document.root.entries.values() if document.is_markdown else ():
        yield Block(BlockKind.LABEL, key.span.start, key.text, key.text)
        for node in (value, *value.items):
            text = document.source.plain[node.span.start : node.span.end]
            if text.startswith("{{") or (node.text and "`" not in text):
                yield Block(BlockKind.PARAGRAPH, node.span.start, text, text)


class _SlotReader:
    def __init__(self, document: Document, blocks: list[Block]) -> None:
        self._document, self._blocks = document, blocks

    @cached_property
    def _tags_and_links(self) -> set[str]:
        """Names that the document closes as a tag or defines as a link."""
        text = self._document.source.plain[self._document.span.start : self._document.span.end]
        return {(tag or link).lower() for tag, link in _DEFINED.findall(text)}

    @cached_property
    def _for_worker(self) -> set[int]:
        """The blocks of the output section and of logs, whose slots are the worker's to fill."""
        parts = [
            part
            for part in self._document.parts
            if "output" in (*part.topics, *part.roles) or part.topics == ("aside",)
        ]
        return {block.start for part in parts for block in part.blocks}

    @cached_property
    def _sole_content(self) -> set[int]:
        filled = (part for part in self._document.parts if part.roles and len(part.blocks) < 4)
        contents = ([block for block in part.blocks if block.kind is not BlockKind.LABEL] for part in filled)
        return {content[0].start for content in contents if len(content) == 1}

    @cached_property
    def _titles(self) -> set[int]:
        return {part.blocks[0].start for part in self._document.parts if part.level == 1 and part.blocks}

    def slots_in(self, index: int) -> Iterator[Span]:
        block = self._blocks[index]
        for match in _SLOT.finditer(block.prose):
            if self._is_unfilled(match, index):
                yield block.span_at(*match.span())

    def _is_unfilled(self, match: Match[str], index: int) -> bool:
        block, form = self._blocks[index], match.lastgroup
        before = block.prose[max(0, match.start() - _REACH) : match.start()]
        after = block.prose[match.end() : match.end() + _REACH]
        lead, rest = before.rpartition("\n")[2].rstrip(_EDGE), after.partition("\n")[0].lstrip(_EDGE)
        is_whole = not before.strip(f"{_EDGE}(") and not after.strip(f"{_EDGE})")
        is_value = (not lead or lead.endswith(_SEPARATORS)) and (
            not rest or rest.startswith(("|", "·", "—", "(", ": "))
        )
        if _ATTACHED_BEFORE.search(before.rstrip("_")[-2:]) or _ATTACHED_AFTER.match(after.lstrip("_")):
            return False
        if is_whole and block.start in self._sole_content:
            return form == "word" or self._is_slot_shaped(match, is_value=True, previous="")
        if form == "word":
            return self._marks_a_gap(match, index, lead, rest, is_value=is_value)
        previous = "".join(words(before)[-1:]) if before[-2:-1].isalpha() else ""
        is_destination = previous in ("to", "at", "for") and CUES["writes"].opens(words(before.rpartition(". ")[2]))
        if (block.start in self._for_worker and not is_destination) or (
            not is_whole and _is_quoted(before, match[0], after)
        ):
            return False
        if self._shows_a_format(index, before, after, previous, is_value=is_value):
            return False
        return self._is_slot_shaped(match, is_value=is_value, previous=previous)

    def _is_slot_shaped(self, match: Match[str], *, is_value: bool, previous: str) -> bool:
        inner = match[0].strip("<>[]{}")
        inner_words = words(inner)
        if not inner_words or inner.lower() in self._tags_and_links or inner_words[0] in self._tags_and_links:
            return False
        if match.lastgroup == "angle":
            if _MARKUP.search(match[0]):
                return False
            if " " in inner or "\n" in inner:
                return True
            if inner.lower() in CUES["html-elements"]:
                return is_value and inner.lower() in CUES["slot-nouns"]
            is_component = inner[0].isupper() and not inner.isupper() and inner.lower() not in CUES["slot-nouns"]
            return is_value or (previous in CUES["leads-to-a-value"] and not is_component)
        if match.lastgroup == "square":
            if "`" in inner or ": " in inner[:12] or "/" in inner[:40]:
                return False
            names_a_slot = (
                inner_words[-1 - (inner_words[-1].isdigit() and len(inner_words) > 1)].rpartition("_")[2]
                in CUES["slot-nouns"]
            )
            asks = len(inner_words) > 1 and inner_words[0] in CUES["slot-verbs"]
            return (
                asks
                or (names_a_slot and (is_value or len(inner_words) > 1 or inner.isupper()))
                or (is_value and len(inner_words) > 2 + inner.count(",") * 2)
            )
        return match.lastgroup == "braces" or is_value

    def _marks_a_gap(self, match: Match[str], index: int, lead: str, rest: str, *, is_value: bool) -> bool:
        """TBD and TODO stand for a value, unless they are a status or are being talked about."""
        block = self._blocks[index]
        label = words(lead) or (self._blocks[index - 1].words if index and not block.depth else ())
        if block.kind is BlockKind.LABEL:
            return block.start in self._titles and is_value
        if label and label[-1] in CUES["status-words"]:
            return False
        if match[0] in ("TODO", "FIXME"):
            asks_to_fill = block.start in self._sole_content or CUES["slot-verbs"].opens(words(rest))
            return (is_value and block.kind is not BlockKind.ROW) or (
                not lead and rest[:1] in (":", "-", "—") and asks_to_fill
            )
        if block.start in self._for_worker and block.kind is BlockKind.ROW:
            return False
        is_predicate = (
            label[-1:] in (("is",), ("are",), ("still",), ("to",), ("at",)) and match[0].isupper() and not rest
        )
        return is_value or is_predicate or (not lead and rest[:1] in (":", "-", "—", ","))

    def _shows_a_format(self, index: int, before: str, after: str, previous: str, *, is_value: bool) -> bool:
        """Whether the sentence, or the line that leads in to the list, says that this is a pattern."""
        block, cues = self._blocks[index], CUES["shows-a-format"]
        if block.kind is BlockKind.LABEL:
            return False
        sentence = _SLOT.sub(" ", before.rpartition(". ")[2] + " " + after.partition(". ")[0])
        # A verb such as "prints" makes a pattern of its object, but not of what a preposition adds.
        cues_here = CUES["names-a-format"] if previous in ("to", "at", "for", "of", "on", "from", "by") else cues
        is_named = cues_here.found_in(words(sentence)) or CUES["names-a-format"].found_in(words(sentence))
        if is_named and not (is_value and len(words(sentence)) <= 2 and ":" in before[-4:]):
            return True
        earlier = self._blocks[max(0, index - 12) : index]
        lead_in = next(
            (
                other
                for other in reversed(earlier)
                if not _SLOT_MARK.search(other.prose) and other.depth <= max(0, block.depth - 1)
            ),
            None,
        )
        return (
            lead_in is not None
            and lead_in.text.rstrip("* ").endswith(":")
            and (cues.found_in(lead_in.words) or CUES["names-a-format"].found_in(lead_in.words))
        )


def _is_quoted(before: str, slot: str, after: str) -> bool:
    text = f"{before}{slot}{after}"
    return any(quote.start() < len(before) < quote.end() for quote in QUOTED.finditer(text))
