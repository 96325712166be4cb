"""The words around a place in a brief: its clause, what leads in to it, and the headings over it."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Node, Part, Span, Words, pattern, words

from .cues import CUES

_CLAUSE_END = pattern(r"(?<!e\.g)(?<!i\.e)[.!?][*)]*\s|;\s")
_FENCE = pattern(r"(?:```|~~~)[ \t]*+(\w*+)[^\n`]*+\n[ \t>]*+\Z")
_FILE = pattern(r"""(?<![^\s`"'(\[|])(?![A-Za-z]++/[A-Za-z]++[:*\s])[^\s`"'|]*?(?:/|\w\.[A-Za-z])[^\s`"'|]*+""")
_CODE = pattern(r"`[^`]*+`")
_PROGRAM = pattern(r"\./\S+\.(?:sh|py)")
_COMMAND = pattern(r"[a-z][\w.-]*+ (?:[^=({#]*\s)?$")
_TASK = pattern(
    r"(?i:\b(?:task|plan|phase|story|wave|brief|ticket|issue|pr|stage|lane|worker)s?[ -]?#?[A-Z]?\d)"
    r"|\b(?:(?!(?:N?FR|SC|AC|ADR|REQ|RFC)-)[A-Z]{2,6}-\d{2,}|(?:T|WP)\d{2,})\b"
)
_OWN_NUMBER = pattern(r"^\W*+(?:T\d++ |Task [\d.]++:)")
_REACH = 300


class Surroundings(NamedTuple):
    before: str
    after: str
    """The rest of its clause on each side; in a fence, the rest of its line."""
    block: Block
    over: tuple[str, ...]
    """Nearest first: the items that it is nested in, what opens its list, fence or table, and its headings or keys."""
    role: str | None
    is_code: bool
    """It stands within a code span."""
    is_program: bool
    """It is written like `./check.sh`."""

    @property
    def words_before(self) -> Words:
        lead, _, code = self.before.rpartition("`") if self.is_code else (self.before, "", "")
        return prose_words(lead) + prose_words(code)

    @property
    def words_after(self) -> Words:
        return prose_words(self.after.partition("`")[2] if self.is_code else self.after)

    @property
    def is_fenced(self) -> bool:
        return self.block.kind is BlockKind.CODE

    @property
    def command(self) -> str | None:
        """What comes before it in a command; empty where it is itself the program."""
        code = self.before.rpartition("`")[2] if self.is_code else self.before.lstrip("$ ")
        if self.is_program and not code:
            return ""
        is_marked = self.is_code or self.is_fenced or CUES["runners"].opens(words(code))
        return code if is_marked and _COMMAND.match(code) else None

    @property
    def names_a_task(self) -> bool:
        """Another piece of work stands beside it, as in "(from Task 3)"."""
        return names_a_task(f"{_OWN_NUMBER.sub('', self.before)[-40:]} {self.after[:50]}")


def names_a_task(text: str) -> bool:
    return bool(_TASK.search(_FILE.sub(" ", text)))


def prose_words(text: str) -> Words:
    """The words of a text, less those of its code and paths."""
    return words(_FILE.sub(" ", _CODE.sub(" ", text).replace("e.g.", "eg")).replace("_", " "))


class Layout:
    """Finds the surroundings of any place in one brief, front matter included."""

    def __init__(self, brief: Document) -> None:
        self._brief = brief

    @cached_property
    def _starts(self) -> list[int]:
        return [block.start for block in self._brief.blocks]

    def block_at(self, offset: int) -> Block | None:
        """None within a comment, a key or a tag."""
        index = bisect_right(self._starts, offset) - 1
        if index >= 0:
            block = self._brief.blocks[index]
            return block if offset < block.start + len(block.text) else None
        return self._field_at(offset)[0]

    def around(self, block: Block, span: Span) -> Surroundings:
        start, end = span.start - block.start, span.end - block.start
        before, after = block.text[max(0, start - _REACH) : start], block.text[end : end + _REACH]
        if block.kind is BlockKind.CODE:
            before, after = before.rpartition("\n")[2], after.partition("\n")[0]
        else:
            before, after = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
        is_code = block.kind is not BlockKind.CODE and block.prose[start : start + 1] == "`"
        is_program = bool(_PROGRAM.fullmatch(block.text, start, end))
        index = bisect_right(self._starts, span.start) - 1
        if index < 0:
            return Surroundings(before, after, block, self._field_at(span.start)[1], None, is_code, is_program)
        parts = self._parts_over(span.start)
        role = next((part.roles[0] for part in parts if part.roles), None)
        headings = [part.name for part in parts if part.level != 1 and not part.span.holds(span)]
        over = {text.strip("*: "): None for text in (*self._lead_ins[index], *headings)}
        return Surroundings(before, after, block, tuple(over), role, is_code, is_program)

    def language_of(self, block: Block) -> str:
        """What a fence says that it holds."""
        fence = _FENCE.search(self._brief.source.plain[max(0, block.start - _REACH) : block.start])
        return fence[1].lower() if fence else ""

    def _parts_over(self, offset: int) -> tuple[Part, ...]:
        index = bisect_right(self._nests, offset, key=lambda nest: nest[0].extent.start) - 1
        return tuple(part for part in self._nests[index] if offset < part.extent.end) if index >= 0 else ()

    @cached_property
    def _nests(self) -> list[tuple[Part, ...]]:
        """Each part, with those that it lies within."""
        nests: list[tuple[Part, ...]] = []
        for part in self._brief.parts:
            outer = nests[-1] if nests else ()
            nests.append((part, *(other for other in outer if other.extent.holds(part.extent))))
        return nests

    @cached_property
    def _lead_ins(self) -> list[tuple[str, ...]]:
        found: list[tuple[str, ...]] = []
        above: list[Block] = []
        for block in self._brief.blocks:
            is_led = block.kind in (BlockKind.CODE, BlockKind.ROW)
            follows_an_item = block.kind is BlockKind.CODE and not block.depth  # few indent a step's fence
            above = [other for other in above if other.depth < block.depth + is_led or follows_an_item]
            found.append(tuple(_CLAUSE_END.split(other.text[-_REACH:])[-1] for other in reversed(above)))
            if not is_led and (block.depth or block.leads_in):
                above.append(block)
        return found

    def _field_at(self, offset: int) -> tuple[Block | None, tuple[str, ...]]:
        index = bisect_right(self._fields, offset, key=lambda field: field[0].start) - 1
        return self._fields[index] if index >= 0 and offset < self._fields[index][0].span.end else (None, ())

    @cached_property
    def _fields(self) -> list[tuple[Block, tuple[str, ...]]]:
        """Each value in the front matter, with the keys over it."""
        keys: dict[int, tuple[str, ...]] = {}
        fields = []
        for node in self._brief.root.walk() if self._brief.is_markdown else ():
            over = keys.get(id(node), ())
            keys |= {id(item): over for item in node.items}
            keys |= {id(entry.value): (name.replace("_", " "), *over) for name, entry in node.entries.items()}
            if node.text:
                fields.append((self._as_block(node), over))
        return sorted(fields, key=lambda field: field[0].start)

    def _as_block(self, node: Node) -> Block:
        quotes = node.style in ("'", '"')
        text = self._brief.source.plain[node.span.start + quotes : node.span.end - quotes]
        return Block(BlockKind.ITEM, node.span.start + quotes, text, text)
