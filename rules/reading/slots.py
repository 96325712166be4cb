"""Find the template text that nobody filled in."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Span, Style, pattern, words

from .cues import CUES
from .evidence import has_check_box
from .leftovers import was_left_behind
from .slot_forms import SLOT, SLOT_START, Candidate
from .slot_places import Places

_DEFINED = pattern(r"</([\w:-]++)>|(?m:^ {0,3}\[([^\[\]\n]++)\]:)")
# In front matter, any other key is a tracker's, where "TBD" is a value like any other.
_STATES_THE_TASK = frozenset({"title", "name", "goal", "objective", "description", "summary"})
_UNDECIDED = pattern(r"(?i)tb[dc]|todo|to be ")
_WHERE_ARGUMENTS_BELONG = ("slash command", "argument-hint", "commands/", "skill.md")
_WHERE_EXPRESSIONS_BELONG = ("workflow", "github action", ".yml", "runs-on")
# Beside the sections, these are as often the blanks of a form that is filled in later.
_ALSO_BLANKS = ("angle", "square", "brace", "word")
_LEDGER_COLUMNS = 5
_LONGEST_FORMAT = 12
_MOST_SLOTS = 100_000  # more than a file may have findings


@lru_cache(maxsize=1)
def unfilled_slots(document: Document) -> tuple[Span, ...]:
    """In the order of the file."""
    blocks = [*_front_matter_blocks(document), *document.blocks]
    # One search of all the prose is far quicker than one for each block.
    starts = list(accumulate([len(block.prose) + 1 for block in blocks]))
    marks = SLOT_START.finditer("\n".join([block.prose for block in blocks]))
    suspects = {bisect_right(starts, mark.start()) for mark in marks}
    if document.source.mentions("tbd") or document.source.mentions("to be "):
        suspects.update(index for index, block in enumerate(blocks) if "tbd" in block.prose or "to be " in block.prose)
    if not suspects:
        return ()
    reader = _SlotReader(document, blocks)
    slots = list(islice((slot for index in sorted(suspects) for slot in reader.slots_in(index)), _MOST_SLOTS))
    # A doubtful slot counts only beside a sure one, which shows that the brief is a template.
    is_a_template = any(slot.is_sure and slot.form != "word" for slot in slots)
    return tuple(sorted({slot.span for slot in slots if slot.is_sure or is_a_template}))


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
                quoted = node.style in ("'", '"')
                text = text[1:-1] if quoted else text
                if key.text.lower() in _STATES_THE_TASK or not _UNDECIDED.match(text):
                    yield Block(BlockKind.PARAGRAPH, node.span.start + quoted, text, text)


class _Slot(NamedTuple):
    span: Span
    form: str | None
    is_sure: bool


class _SlotReader:
    def __init__(self, document: Document, blocks: list[Block]) -> None:
        self._document, self._blocks, self._places = document, blocks, Places(document)

    @cached_property
    def _tags_and_links(self) -> set[str]:
        """Names that the document closes as a tag or defines as a link."""
        text = self._document.source.plain[self._document.span.start : self._document.span.end]
        return {(tag or link).lower() for tag, link in _DEFINED.findall(text)}

    @cached_property
    def _closes_a_section(self) -> bool:
        return any(part.style is Style.TAG and part.name in self._tags_and_links for part in self._document.parts)

    def slots_in(self, index: int) -> Iterator[_Slot]:
        block = self._blocks[index]
        for match in SLOT.finditer(block.prose):
            found = Candidate(match, block)
            if self._is_unfilled(found, index):
                yield _Slot(block.span_at(*match.span()), found.form, self._is_sure(found, block))

    def _is_sure(self, found: Candidate, block: Block) -> bool:
        if found.is_whole_block and block.start in self._places.sole_content:
            return True
        is_in_a_heading = (
            block.kind is BlockKind.LABEL and not found.is_value and block.start not in self._places.titles
        )
        is_in_a_side_table = block.kind is BlockKind.ROW and block.start not in self._places.in_sections
        opens_its_line = self._document.source.line_at(block.start).start == block.start
        is_unwritten = found.form == "word" and found.is_whole_block and opens_its_line
        is_a_blank = found.is_value and found.form in _ALSO_BLANKS and not is_unwritten
        is_a_side_field = is_a_blank and block.start in self._places.under_other_headings
        return found.is_plainly_a_slot and not (is_in_a_heading or is_in_a_side_table or is_a_side_field)

    def _is_unfilled(self, found: Candidate, index: int) -> bool:
        if found.is_among_code:
            return False
        if found.written == "$ARGUMENTS" and any(map(self._document.source.mentions, _WHERE_ARGUMENTS_BELONG)):
            return False
        if found.written.startswith("${{") and any(map(self._document.source.mentions, _WHERE_EXPRESSIONS_BELONG)):
            return False
        if found.form in ("question", "leftover"):
            is_a_format = found.written.startswith("${") and self._blocks[index].start in self._places.for_worker
            return not is_a_format and found.written not in self._shown_as_code and was_left_behind(found)
        if found.is_attached:
            return False
        if found.form == "word":
            return not found.is_quoted and self._marks_a_gap(found, index)
        return self._is_for_the_author(found, index)

    @cached_property
    def _shown_as_code(self) -> set[str]:
        """A marker that also stands in code is the brief's subject."""
        return {
            match[0]
            for block in self._blocks
            if "`" in block.prose
            for match in SLOT.finditer(block.text)
            if block.prose[match.start()] == "`"
        }

    def _is_for_the_author(self, found: Candidate, index: int) -> bool:
        """Whether a slot is the brief's author's to fill, as against part of a format shown to the worker."""
        block, places = self._blocks[index], self._places
        if not found.looks_like_a_slot(in_a_section=block.start in places.in_sections) or self._is_tag_or_link(found):
            return False
        if found.is_whole_block and block.start in places.sole_content:
            return True
        if found.form != "braces" and self._may_be_a_form(found, block):
            return False
        is_destination = found.previous == "at" or (
            found.previous in ("to", "for") and CUES["writes"].opens(found.rest_of_sentence)
        )
        is_for_worker = block.start in places.for_worker and not is_destination
        is_quoted = found.is_quoted and not found.is_whole_block
        return not (is_for_worker or is_quoted or self._shows_a_format(found, index))

    def _may_be_a_form(self, found: Candidate, block: Block) -> bool:
        """A table, a record or a line with an order in brackets is as often there for the worker to fill."""
        if block.kind is BlockKind.ROW or block.start in self._places.records:
            return True
        if found.form == "brace" and found.is_whole_block and not block.depth:
            return True
        source = self._document.source
        is_in_a_quote = source.plain[max(0, block.start - 3) : block.start].rstrip().endswith(">")
        is_a_prompt = found.is_whole_block and CUES["slot-verbs"].opens(words(found.inner))
        return block.start in self._places.under_other_headings and (is_in_a_quote or is_a_prompt)

    def _is_tag_or_link(self, found: Candidate) -> bool:
        name = words(found.inner)[0]  # as in `<details open>`
        is_a_line = found.inner.isidentifier() and not (found.line_before or found.line_after)
        if found.form == "angle" and is_a_line and self._closes_a_section:
            return True  # a section's tag that was left open
        return (
            name if found.form == "angle" and name in CUES["html-elements"] else found.inner.lower()
        ) in self._tags_and_links

    def _marks_a_gap(self, found: Candidate, index: int) -> bool:
        """TBD and TODO stand for a value, unless they are a status or are being talked about."""
        block = self._blocks[index]
        if block.kind is BlockKind.LABEL:
            return block.start in self._places.titles and found.is_value
        if found.is_whole_block and block.start in self._places.sole_content:
            return True
        if block.start in self._places.records:
            return False
        label = words(found.line_before) or (self._blocks[index - 1].words if index and not block.depth else ())
        if label and CUES["status-words"].found_in(label[-2:] if found.line_before.endswith(":") else label[-1:]):
            return False
        if CUES["trackers-fields"].found_in(label[-2:]) and block.start not in self._places.in_sections:
            return False
        opens_a_note = not found.line_before and found.line_after[:1] in (":", "-", "—", ",")
        is_in_table = block.kind is BlockKind.ROW
        if found.written in ("TODO", "FIXME"):
            is_a_task = has_check_box(self._document, block, " ")
            asks_to_fill = block.start in self._places.sole_content or CUES["slot-verbs"].opens(words(found.line_after))
            return asks_to_fill and not is_a_task if opens_a_note else found.is_value and not is_in_table
        ends_a_statement = found.previous in ("most", "least") or (
            found.previous in ("is", "are", "still", "to", "at", "by")
            and not found.line_after
            and "if" not in found.rest_of_sentence
        )
        is_gap = found.is_value or opens_a_note or (ends_a_statement and found.written.isupper())
        return is_gap and not (is_in_table and (block.start in self._places.for_worker or _is_a_ledger(block)))

    def _shows_a_format(self, found: Candidate, index: int) -> bool:
        """Whether the sentence, or the line that leads in to the list, says that this is a pattern."""
        block, said = self._blocks[index], found.words_that_may_frame_it
        if block.kind is BlockKind.LABEL:
            return False
        # A verb such as "prints" makes a pattern of its object, but not of what a preposition adds.
        is_object = found.previous not in ("to", "at", "for", "of", "on", "from", "by")
        is_field = found.is_value and len(said) <= 2 and ":" in found.before[-4:]
        if not is_field and (
            CUES["names-a-format"].found_in(said) or (is_object and CUES["shows-a-format"].found_in(said))
        ):
            return True
        for other in reversed(self._blocks[max(0, index - _LONGEST_FORMAT) : index]):
            if other.depth <= max(0, block.depth - 1) and not SLOT_START.search(other.prose):
                return other.leads_in and any(
                    CUES[name].found_in(other.words) for name in ("names-a-format", "shows-a-format")
                )
        return False


def _is_a_ledger(row: Block) -> bool:
    """A wide table, or one with gaps side by side or a status, is filled in as the work goes on."""
    is_wide = row.prose.strip("| \n").count("|") >= _LEDGER_COLUMNS - 1
    return is_wide or row.prose.count("TBD") > 1 or "pending" in row.words
