"""Where a slot stands decides whose it is to fill: the author's, or the worker's."""

from bisect import bisect_left
from functools import cached_property
from itertools import groupby

from brieflint import Block, BlockKind, Document, Kind, Part, Span, Style, Words, pattern, words

from .cues import CUES
from .plainness import is_plain
from .slot_forms import SLOT

_ANNOUNCES_A_TEMPLATE = pattern(
    r"(?im)\b(?:format|template|(?:this|these|following) (?:structure|headings|form))\b[^\n.]{0,60}:[*_ ]*$"
    r"|\[to be (?:filled|completed) (?:in )?by\b"
)
_LEAD_IN = pattern(r"(?m)^.*:[*_ ]*+$")
_MARKDOWN_FENCE = pattern(r"(?:```|~~~) ?(?:md|markdown)\s*$")
_LONGEST_HEAD = 1000
_REPLIES = frozenset({"output", "escalation"})


class Places:
    """Its sets hold the starts of blocks."""

    def __init__(self, document: Document) -> None:
        self._document, self.is_plain = document, is_plain(document)

    def is_title(self, block: Block) -> bool:
        return self._title is not None and block.start == self._title.blocks[0].start

    def is_for_worker(self, block: Block) -> bool:
        return block.start in self._for_worker or block.start in self._in_templates

    def speaks_of_the_reply(self, block: Block) -> bool:
        """It stands in a section such as Output format, and is no part of a template there."""
        return block.start in self._for_worker and self.is_in_a_section(block) and block.start not in self._in_templates

    def is_in_a_section(self, block: Block) -> bool:
        return block.start in self._in_sections or self._is_a_field(block)

    def states_the_task(self, block: Block) -> bool:
        """Whether the author speaks here, as against a form, a ledger, a quotation or a sample."""
        return (self.is_in_a_section(block) or self.is_plain) and not self._is_shown(block)

    def is_in_the_head(self, block: Block) -> bool:
        return self._head.holds(block.span) and not self._is_shown(block)

    def holds_fields(self, block: Block) -> bool:
        """Under a further heading, "Label: …" is more often a form's field."""
        return self.states_the_task(block) and (self.is_in_a_section(block) or self._head.holds(block.span))

    def is_all_of_a_section(self, block: Block, *, is_a_gap: bool) -> bool:
        """Brackets under a name such as "Return" are the reply's format, where a gap such as TBD is not."""
        if self._is_a_field(block):
            return self._document.kind is not Kind.DISPATCH or block.start in self._of_the_task
        part = self._sole_content.get(block.start)
        return part is not None and (is_a_gap or bool(part.own) or "output" not in (*part.topics, *part.roles))

    def is_all_under_a_heading(self, block: Block) -> bool:
        return block.start in self._under_headings and not self._is_shown(block)

    def label_before(self, block: Block) -> Words:
        blocks = self._document.blocks
        index = bisect_left(blocks, block.start, key=lambda other: other.start)
        return blocks[index - 1].words if index and (blocks[index - 1].leads_in or not block.depth) else ()

    def _is_shown(self, block: Block) -> bool:
        is_wide_row = block.kind is BlockKind.ROW and block.prose.strip("| \n").count("|") > 1
        is_a_ledger = is_wide_row and (
            block.start in self._in_ledgers or not (self.is_plain and self.is_in_a_section(block))
        )
        is_quoted = self._document.source.plain[max(0, block.start - 3) : block.start].rstrip(" ").endswith(">")
        return is_a_ledger or is_quoted or self.is_for_worker(block) or block.start in self._in_samples

    def _is_a_field(self, block: Block) -> bool:
        """In front matter, or in one of a chain's documents."""
        document = self._document
        if not document.is_markdown:
            return document.kind is not Kind.DISPATCH
        return block.start < document.root.span.end

    @cached_property
    def _of_the_task(self) -> set[int]:
        entries = self._document.root.entries.values()
        return {value.span.start + (value.style in ("'", '"')) for key, value in entries if is_of_the_task(key.text)}

    @cached_property
    def _title(self) -> Part | None:
        first = next((part for part in self._document.parts if part.level), None)
        return first if first and first.level == 1 and first.blocks else None

    @cached_property
    def _head(self) -> Span:
        """From the title to the next heading or tag. A bare prompt is all head."""
        start, end = self._document.span
        parts = (part for part in self._document.parts if part is not self._title)
        end = next((part.span.start for part in parts if part.level or part.style is Style.TAG), end)
        return Span(self._title.span.start if self._title else start, end)

    @cached_property
    def _in_ledgers(self) -> set[int]:
        """The rows of each table that is filled in as the work goes on."""
        runs = groupby(self._document.blocks, key=lambda block: block.kind is BlockKind.ROW)
        text, starts = self._document.source.plain, set[int]()
        for rows in (list(run) for is_a_table, run in runs if is_a_table):
            head = text[max(0, rows[0].start - _LONGEST_HEAD) : rows[0].start].split("\n")[-3:]
            if CUES["trackers-fields"].found_in(words(" ".join([*head, *(row.prose for row in rows)]))):
                starts.update(row.start for row in rows)
        return starts

    @cached_property
    def _under_headings(self) -> set[int]:
        parts = (part for part in self._document.parts if not part.end_is_a_guess)
        return {part.blocks[1].start for part in parts if len(part.blocks) == 2}

    @cached_property
    def _sections(self) -> list[Part]:
        """The parts that fill a role by their name, and stand in nothing but the title or another such part."""
        found: list[Part] = []
        other_end = 0
        for part in self._document.parts:
            is_named = bool(part.roles) and part.style is not Style.PROSE and bool(part.level or not part.is_a_guess)
            if is_named and not _is_a_record(part) and (part.span.start >= other_end or part.own):
                found.append(part)
            is_aside = not is_named and part is not self._title and not part.end_is_a_guess
            if is_aside or (_is_reply(part) and not part.end_is_a_guess):
                other_end = max(other_end, part.extent.end)
        return found

    @cached_property
    def _in_sections(self) -> set[int]:
        """In a brief that is not plain, only what stands right under a listed name."""
        starts: set[int] = set()
        sections = {part.span for part in self._sections if self.is_plain or not part.is_a_guess}
        for part in self._document.parts:
            if part.span in sections:
                starts.update(block.start for block in part.blocks)
            elif part.level and not self.is_plain:
                starts.difference_update(block.start for block in part.blocks)
        return starts

    @cached_property
    def _sole_content(self) -> dict[int, Part]:
        """The blocks of each section that is one block or nothing but slots, and is the first to fill its role."""
        leading = {
            part.span for section in self._document.sections.values() for part in (section.parts[0], section.main)
        }
        found: dict[int, Part] = {}
        for part in self._sections:
            content = part.blocks[part.blocks[0].kind is BlockKind.LABEL :] if part.blocks else ()
            if part.span in leading and (len(content) == 1 or all(SLOT.fullmatch(block.prose) for block in content)):
                shown = (self._in_templates, self._in_samples)
                found |= {block.start: part for block in content if not any(block.start in some for some in shown)}
        return found

    @cached_property
    def _for_worker(self) -> set[int]:
        """What the worker is to write back, and what is written during or after the work."""
        parts = (part for part in self._document.parts if _is_reply(part) or _is_a_record(part))
        return {block.start for part in parts for block in part.blocks}

    @cached_property
    def _in_templates(self) -> set[int]:
        """After "…with these headings:", a template may have headings of its own. The contract's end it."""
        parts, source = self._document.parts, self._document.source
        own = {part.blocks[0].start for part in parts if part.own and part.blocks}
        replies = {part.blocks[-1].start for part in parts if _is_reply(part) and part.blocks}
        starts, is_open = set(), False
        for block in self._document.blocks:
            is_open = is_open and block.start not in own
            if is_open:
                starts.add(block.start)
            elif block.kind is BlockKind.CODE:  # a fence within it ends it early, and the rest spills out
                opening = source.plain[max(0, block.start - 40) : block.start]
                is_open = "```" in block.text or (not self.is_plain and bool(_MARKDOWN_FENCE.search(opening)))
            else:
                is_open = (block.leads_in and block.start in replies) or bool(_ANNOUNCES_A_TEMPLATE.search(block.prose))
        return starts

    @cached_property
    def _in_samples(self) -> set[int]:
        """From a line such as "It prints:" to the next heading."""
        openings = {
            part.blocks[0].start
            for part in self._document.parts
            if (part.own or not part.end_is_a_guess) and part.blocks
        }
        starts, is_open = set(), False
        for block in self._document.blocks:
            if block.start in openings:
                is_open = False
            elif is_open or (is_open := any(map(_shows_a_sample, _LEAD_IN.findall(block.prose)))):
                starts.add(block.start)
        return starts


def is_of_the_task(key: str) -> bool:
    """In front matter, any other key is a tracker's, where "TBD" is a value like any other."""
    return key.lower() in ("title", "name", "goal", "objective", "description", "summary")


def _shows_a_sample(line: str) -> bool:
    return any(CUES[name].found_in(words(line)) for name in ("names-a-format", "shows-a-format"))


def _is_reply(part: Part) -> bool:
    is_a_tag_for_it = part.style is Style.TAG and "output" in part.name
    return is_a_tag_for_it or not _REPLIES.isdisjoint((*part.topics, *part.roles))


def _is_a_record(part: Part) -> bool:
    is_named_so = part.level > 1 and (not part.roles or part.is_a_guess) and CUES["records"].found_in(words(part.name))
    return is_named_so or part.topics == ("aside",)
