"""Find the template text that nobody filled in.

Most brackets and most TBDs in real briefs are notation, or blanks for the worker. So a slot counts in few shapes:
a program's leftover, all of the title or of a section, or a value in the author's own statement of the task.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Span, pattern, words

from .cues import CUES
from .evidence import has_check_box
from .leftovers import was_left_behind
from .plainness import is_being_handed_out
from .slot_forms import SLOT, SLOT_START, Candidate
from .slot_places import Places, is_of_the_task

_DEFINED = pattern(r"</([\w:-]++)>|(?m:^ {0,3}\[([^\[\]\n]++)\]:)")
_AFTER_AN_OPTION = pattern(r"\s--?[a-z][\w-]*+ $")
_UNDECIDED = pattern(r"(?i)tb[dc]|todo|to be ")
_WHERE_ARGUMENTS_BELONG = ("slash command", "argument-hint", "commands/", "skill.md")
_WHERE_EXPRESSIONS_BELONG = ("workflow", "github action", ".yml", "runs-on")
_WHERE_VARIABLES_BELONG = ("jinja", "django template", "handlebars", "mustache", ".vue", "{%")
_COMMANDS_FOLDER = pattern(r"(?:^|[/\\])\.\w++[/\\](?:commands|prompts)\b")
_TRACKED = ("trackers-fields", "heads-a-ticket")
_FOR_EACH = ("each", "every", "all", "per")
_MOST_SLOTS = 100_000  # more than a file may have findings


class Unfilled(NamedTuple):
    spans: tuple[Span, ...] = ()
    """In the order of the file."""
    may_be_meant: bool = False
    """None is surely an oversight: they stand in the text of a long plan, or were left on purpose."""


@lru_cache(maxsize=1)
def unfilled_slots(document: Document) -> Unfilled:
    blocks = [*_front_matter_blocks(document), *document.blocks]
    # One search of all the prose is far quicker than one for each block.
    starts = list(accumulate([len(block.prose) + 1 for block in blocks]))
    marks = SLOT_START.finditer("\n".join([block.prose for block in blocks]))
    suspects = {bisect_right(starts, mark.start()) for mark in marks}
    if document.source.mentions("tbd") or document.source.mentions("to be "):
        suspects.update(index for index, block in enumerate(blocks) if "tbd" in block.prose or "to be " in block.prose)
    if not suspects:
        return Unfilled()
    reader = _SlotReader(document, blocks)
    slots = list(islice((slot for index in sorted(suspects) for slot in reader.slots_in(blocks[index])), _MOST_SLOTS))
    # A doubtful slot counts only beside a sure one in brackets, which shows that a template was not filled in.
    is_a_template = any(slot.is_sure and slot.form in ("angle", "square") for slot in slots)
    spans = tuple(sorted({slot.span for slot in slots if slot.is_sure or is_a_template}))
    return Unfilled(spans, may_be_meant=not any(slot.is_beyond_doubt for slot in slots))


def holds_slot(document: Document, span: Span) -> bool:
    """Whether a slot overlaps the span."""
    slots = unfilled_slots(document).spans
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
                is_a_note = node is not value and not SLOT.match(text)
                if is_of_the_task(key.text) or not (is_a_note or _UNDECIDED.match(text)):
                    yield Block(BlockKind.PARAGRAPH, node.span.start + quoted, text, text)


class _Slot(NamedTuple):
    span: Span
    form: str | None
    is_sure: bool
    is_beyond_doubt: bool


class _SlotReader:
    def __init__(self, document: Document, blocks: list[Block]) -> None:
        self._document, self._blocks, self._places = document, blocks, Places(document)

    def slots_in(self, block: Block) -> Iterator[_Slot]:
        for match in SLOT.finditer(block.prose):
            found = Candidate(match, block)
            if self._is_notation(found):
                continue
            is_sure = self._is_unfilled(found, block)
            if is_sure or self._may_be_unfilled(found, block):
                yield _Slot(
                    block.span_at(*match.span()), found.form, is_sure, is_sure and self._is_beyond_doubt(found, block)
                )

    def _is_notation(self, found: Candidate) -> bool:
        if found.is_among_code:
            return True
        if found.form in ("question", "leftover"):
            return found.written in self._shown_as_code or self._is_in_its_own_language(found)
        is_a_commands_usage = found.form == "angle" and _AFTER_AN_OPTION.search(found.before)
        if (
            found.is_attached
            or is_a_commands_usage
            or (found.is_quoted and (found.form == "word" or not found.is_whole_block))
        ):
            return True
        return found.form in ("angle", "square") and found.inner.lower() in self._tags_and_links

    def _is_unfilled(self, found: Candidate, block: Block) -> bool:
        places = self._places
        if found.form in ("question", "leftover"):
            is_in_long_prose = not (places.is_plain or found.is_value)
            is_a_symptom = found.written == "[object Object]" and is_in_long_prose
            is_notation = found.written.startswith("${") and (is_in_long_prose or places.is_for_worker(block))
            return not (is_a_symptom or is_notation) and was_left_behind(found)
        if found.form == "word":
            return self._marks_a_gap(found, block)
        if found.is_whole_block and places.is_all_of_a_section(block, is_a_gap=found.form == "braces"):
            return found.is_a_variable or found.describes_content or (places.is_plain and found.is_a_phrase)
        if found.form == "braces":
            return self._is_an_unset_variable(found, block)
        if found.is_from_a_skeleton and (found.is_value or block.kind is BlockKind.LABEL):
            return True
        if places.is_title(block):
            return found.is_for_an_author or (found.is_value and found.is_a_short_name)
        is_a_tag = block.kind is BlockKind.LABEL and found.form == "angle" and " " not in found.inner
        if is_a_tag or not (found.said and self._is_the_authors(found, block)):
            return False
        return self._is_a_blank_field(found, block) if found.is_value else _stands_for_a_noun(found)

    def _is_beyond_doubt(self, found: Candidate, block: Block) -> bool:
        places = self._places
        if is_being_handed_out(self._document):
            return True
        if found.written == "TBD" and found.line_after.startswith(("—", "(", ",")):  # put off on purpose
            return places.is_all_of_a_section(block, is_a_gap=True)
        if places.is_plain or found.form in ("question", "leftover") or places.is_title(block):
            return True
        is_alone = places.is_all_of_a_section(block, is_a_gap=True) or places.is_all_under_a_heading(block)
        return (is_alone and found.is_whole_block) or found.is_from_a_skeleton or found.is_for_an_author

    def _may_be_unfilled(self, found: Candidate, block: Block) -> bool:
        places = self._places
        if found.is_whole_block and found.is_a_phrase and places.is_all_of_a_section(block, is_a_gap=False):
            return True
        is_a_field = places.holds_fields(block) or places.is_in_the_head(block)
        return found.is_value and found.describes_content and is_a_field

    def _is_an_unset_variable(self, found: Candidate, block: Block) -> bool:
        is_spoken_of = found.inner == "variable" or CUES["names-a-marker"].found_in(words(found.after)[:1])
        if not found.is_a_variable or found.written in self._shown_as_code or (is_spoken_of and not found.is_value):
            return False
        if self._places.is_for_worker(block) and not _is_a_destination(found):
            return False
        if found.previous not in ("is", "are"):  # else it states a fact, whatever the project is built with
            follows_a_template = "template" in found.before.lower() or "django" in found.sentence_before
            if self._mentions(_WHERE_VARIABLES_BELONG) or (follows_a_template and not found.is_value):
                return False
        return found.is_value or not _is_a_pattern(found)

    def _is_a_blank_field(self, found: Candidate, block: Block) -> bool:
        """As `<path>` in "Store: <path>"."""
        places = self._places
        if found.is_whole_block and places.is_all_under_a_heading(block):
            is_a_name = found.is_a_short_name and places.is_in_a_section(block)
            return is_a_name or (found.is_a_phrase and (found.form == "angle" or found.is_a_plain_order))
        if not places.holds_fields(block) or (len(found.rest_of_sentence) > 2 and _is_a_pattern(found)):
            return False
        is_a_word = found.form == "angle" and found.inner not in CUES["html-elements"] and bool(found.line_before)
        return found.names_a_value or (places.is_plain and is_a_word)

    def _marks_a_gap(self, found: Candidate, block: Block) -> bool:
        """TBD and TODO stand for a value, unless they are a status or are being talked about."""
        places = self._places
        if block.kind is BlockKind.LABEL:
            return places.is_title(block) and found.is_value and found.written != "TODO"
        opens_a_note = not found.before.strip("*_ ") and found.line_after[:1] in (":", "-", "—", ",")
        if opens_a_note and has_check_box(self._document, block, " "):
            return False  # the work itself
        if (found.is_whole_block or opens_a_note) and places.is_all_of_a_section(block, is_a_gap=True):
            return True
        label = (words(found.line_before) or places.label_before(block))[-2:]
        is_needed = CUES["needed-fields"].found_in(label[-1:])
        is_tracked = any(CUES[name].found_in(label) for name in _TRACKED)
        if found.is_whole_block and places.is_all_under_a_heading(block):
            return not is_tracked
        if found.is_value and is_needed and places.is_in_the_head(block):
            return True
        if not self._is_the_authors(found, block):
            return False
        opens_a_value = found.is_value or (found.line_before.endswith(":") and found.written == "TBD")
        if opens_a_value and (places.is_plain or not found.line_after):
            if not (places.is_in_a_section(block) or is_needed):
                return places.holds_fields(block) and not is_tracked
            return not CUES["trackers-fields"].found_in(label)
        if opens_a_note:
            is_an_order = CUES["slot-verbs"].opens(words(found.line_after))
            return places.holds_fields(block) and (is_an_order or found.written == "TBD")
        ends_a_statement = found.previous in ("is", "are", "still", "to", "at", "by") and not found.line_after
        is_a_bound = found.previous in ("most", "least", "under", "within", "than")
        is_stated = is_a_bound or (ends_a_statement and "if" not in found.rest_of_sentence)
        return is_stated and found.written in ("TBD", "TBC")

    def _is_the_authors(self, found: Candidate, block: Block) -> bool:
        places = self._places
        if places.states_the_task(block):
            return True
        is_a_gap = found.form == "word" and block.kind is not BlockKind.ROW and places.speaks_of_the_reply(block)
        return places.is_plain and (is_a_gap or _is_a_destination(found))

    def _mentions(self, signs: tuple[str, ...]) -> bool:
        return any(map(self._document.source.mentions, signs))

    def _is_in_its_own_language(self, found: Candidate) -> bool:
        """A slash command's `$ARGUMENTS`, or a workflow's expression."""
        if found.written == "$ARGUMENTS":
            is_a_command = _COMMANDS_FOLDER.search(self._document.source.name)
            is_the_subject = not found.is_value and self._mentions(("commands",))
            return bool(is_a_command) or is_the_subject or self._mentions(_WHERE_ARGUMENTS_BELONG)
        return found.written.startswith("${{") and self._mentions(_WHERE_EXPRESSIONS_BELONG)

    @cached_property
    def _tags_and_links(self) -> set[str]:
        """Names that the document closes as a tag or defines as a link."""
        text = self._document.source.plain[self._document.span.start : self._document.span.end]
        return {(tag or link).lower() for tag, link in _DEFINED.findall(text)}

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


def _stands_for_a_noun(found: Candidate) -> bool:
    """As `<path>` in "The store is at <path>"."""
    if not found.names_a_value or found.inner in CUES["html-elements"] or _is_a_control(found) or _is_a_pattern(found):
        return False
    if found.is_a_plain_order or found.previous in CUES["leads-to-a-value"]:
        return True
    if found.previous:
        follows_a_program = any(CUES[name].found_in(found.sentence_before[-3:]) for name in ("runners", "programs"))
        is_an_argument = follows_a_program or found.after.startswith(" <")
        return not is_an_argument and (" " in found.inner or not found.inner.islower())
    follows_a_clause = found.before.endswith(", ") and found.after.lstrip(", ")[:1].islower()
    return (follows_a_clause and found.said[-1] == "name") or (found.is_for_an_author and not found.sentence_before)


def _is_a_control(found: Candidate) -> bool:
    """As in "press <Ctrl C>", "the [Save file] button" or "the [id] route"."""
    if found.is_for_an_author:
        return False
    qualifies_a_noun = len(found.said) == 1 and found.after[1:2].isalpha() and not found.inner.isupper()
    is_a_label = found.form == "square" and (found.previous in ("the", "a", "an") or qualifies_a_noun)
    return (is_a_label and found.said[-1] != "name") or found.previous in CUES["works-a-control"]


def _is_a_destination(found: Candidate) -> bool:
    """Where the worker's reply or question goes is the author's to say."""
    sentence = found.rest_of_sentence
    is_sent = CUES["writes"].opens(sentence) or "escalate" in sentence
    return found.previous in ("at", "ask", "contact") or (found.previous in ("to", "for") and is_sent)


def _is_a_pattern(found: Candidate) -> bool:
    """Whether its sentence speaks of a format, prints it, or says "for each project" of `[Project name]`."""
    said = found.rest_of_sentence
    # A verb such as "prints" makes a pattern of its object, but not of what a preposition adds.
    is_object = found.previous not in ("to", "at", "for", "of", "on", "from", "by")
    is_object = is_object and not (found.previous == "named" and found.is_for_an_author)
    if CUES["names-a-format"].found_in(said) or (is_object and CUES["shows-a-format"].found_in(found.sentence_before)):
        return True
    return any(first in _FOR_EACH and second.removesuffix("s") in found.said for first, second in pairwise(said))
