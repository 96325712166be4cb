"""The AST. Markdown and YAML both become a `Document` of blocks and parts, each with its span."""

from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from itertools import chain
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from brieflint.model.contract import Contract
from brieflint.model.listed import listed
from brieflint.model.neighbours import Neighbours
from brieflint.model.node import Node, Shape, SyntaxFault
from brieflint.model.project import Project
from brieflint.text.source import Source, Span
from brieflint.text.words import Words, words

_KNOWING_HEADINGS = 5


class Kind(StrEnum):
    DISPATCH = "dispatch"
    SPECIFIED = "specified"
    CONTEXT = "context"
    ACCEPT_SPEC = "accept-spec"
    SNAPSHOT = "snapshot"


class BlockKind(Enum):
    LABEL = "label"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    ROW = "row"
    CODE = "code"


# Looking a member up on its enum is slow in Python 3.11, so the readers' inner loops use these.
LABEL, PARAGRAPH, ITEM, ROW, CODE = BlockKind


class Block(NamedTuple):
    """A run of text. `text` and `prose` are as long as its span, so an index into them gives a place."""

    kind: BlockKind
    start: int
    text: str
    prose: str
    """The text with code turned to backticks, and link targets to spaces."""
    depth: int = 0
    """How many lists it lies within."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))

    @property
    def words(self) -> Words:
        return words(self.prose)

    @property
    def leads_in(self) -> bool:
        """Whether it ends in a colon, and so introduces what follows."""
        return self.text.rstrip("*_ ").endswith(":")

    def span_at(self, start: int, end: int) -> Span:
        return Span(self.start + start, self.start + end)


class Style(StrEnum):
    """How a part is opened."""

    HEADING = "heading"
    CAPITALS = "capitals"
    BOLD = "bold"
    PLAIN = "plain"
    ITEM = "item"
    TAG = "tag"
    KEY = "key"
    PROSE = "prose"
    """By nothing: it is a statement that fills a role."""


class Part(NamedTuple):
    """A heading, label, tag or key, with all that stands under it."""

    name: str
    style: Style
    level: int
    """A heading's level; 0 for the other styles."""
    span: Span
    """The heading or label itself."""
    extent: Span
    blocks: tuple[Block, ...]
    depth: int = 0
    """How many parts it lies within."""
    roles: tuple[str, ...] = ()
    """The roles that it fills for the whole brief."""
    own: tuple[str, ...] = ()
    """Those of its roles for which it has the contract's own heading."""
    topics: tuple[str, ...] = ()
    """What its name is listed under, also where it belongs to one step and so fills nothing."""
    synonym: Span | None = None
    """The words to replace, when its name is a plain synonym of the contract's heading."""
    is_title: bool = False
    is_local: bool = False
    """Whether it speaks only of one step, or stands in a log."""
    scores: tuple[int, ...] = ()
    """For a guess, the model's score for each of its roles."""

    @property
    def is_a_guess(self) -> bool:
        """Whether its roles are the model's judgement, and not those of a listed name."""
        return not set(self.roles) <= set(self.topics)

    @property
    def end_is_a_guess(self) -> bool:
        """The syntax says where the part of a heading, tag or key ends, but not that of a label."""
        return self.style not in (Style.HEADING, Style.TAG, Style.KEY)


class Section(NamedTuple):
    """All that a brief says in one role."""

    role: str
    parts: tuple[Part, ...]
    """The outermost parts that fill the role."""
    blocks: tuple[Block, ...]

    @property
    def main(self) -> Part:
        """The part with the contract's own heading, else the first with a listed name, else the surest guess."""

        def rank(part: Part) -> tuple[bool, bool, int]:
            score = part.scores[part.roles.index(self.role)] if part.scores else 0
            return self.role in part.own, not part.is_a_guess, score

        return self.parts[0] if len(self.parts) == 1 else max(self.parts, key=rank)

    @property
    def span(self) -> Span:
        return self.main.span

    @property
    def content(self) -> list[Block]:
        return [block for block in self.blocks if block.kind is not BlockKind.LABEL]

    @property
    def text(self) -> str:
        """The content as written, code included."""
        return "\n".join([block.text for block in self.content])

    @property
    def words(self) -> Words:
        """The words of its prose and of the labels within it."""
        return tuple(chain.from_iterable([block.words for block in self.blocks]))


def knows_the_contract(parts: Iterable[Part]) -> bool:
    """An author who writes this many of the contract's headings has left out whatever is not headed."""
    return len({part.own[0] for part in parts if part.own}) >= _KNOWING_HEADINGS


def sections_of(parts: Iterable[Part]) -> dict[str, Section]:
    outermost: dict[str, list[Part]] = {}
    for part in parts:
        for role in part.roles:
            found = outermost.setdefault(role, [])
            if not found or not found[-1].extent.holds(part.extent):
                found.append(part)
            elif role in part.own:  # the contract's heading speaks for the part around it
                found[-1] = part._replace(blocks=found[-1].blocks, extent=found[-1].extent)
    return {
        role: Section(role, tuple(found), tuple(chain.from_iterable([part.blocks for part in found])))
        for role, found in outermost.items()
    }


class Facts(NamedTuple):
    """What is known about the dispatch. None, or nothing, where it is unstated."""

    title: str | None = None
    isolation: str | None = None
    isolation_inferred: bool = False
    dispatch: str | None = None
    workers: int | None = None
    chain: tuple[str, ...] = ()
    agents: int | None = None
    id: str | None = None
    group: str | None = None
    wave: str | None = None
    depends_on: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    status: str | None = None
    finished: bool = False
    """Its status, or a folder that it lies in, says that the work is over."""
    job: str | None = None
    """`read` or `write`. Unless stated, it is worked out only for a contract that asks by job."""
    job_from: str | None = None
    """What it was worked out from: the `agent`'s type or the `text`."""


class Suppression(NamedTuple):
    span: Span
    rules: tuple[str, ...]
    lines: tuple[int, ...] | None
    """The lines that it covers; None for the whole file."""


class IdleSuppression(NamedTuple):
    """A name in a suppression that silenced nothing."""

    span: Span
    rule: str | None
    known_rules: tuple[str, ...]


NO_DATA = Node(Shape.MAPPING, Span(0, 0))


class Document(NamedTuple):
    source: Source
    contract: Contract
    kind: Kind | None
    """None for YAML that does not parse, and for Markdown that only carries YAML."""
    span: Span
    is_markdown: bool = False
    root: Node = NO_DATA
    """The whole YAML mapping, or the front matter."""
    data: Node = NO_DATA
    """The mapping that holds the fields: the value of the root key, where there is one."""
    blocks: tuple[Block, ...] = ()
    parts: tuple[Part, ...] = ()
    sections: Mapping[str, Section] = MappingProxyType({})
    """The filled roles."""
    facts: Facts = Facts()
    faults: tuple[SyntaxFault, ...] = ()
    project_root: Path | None = None
    neighbours: Neighbours = Neighbours()
    idle_suppressions: tuple[IdleSuppression, ...] = ()
    """Known only to rules that run last."""
    project: Project | None = None
    """The files under `project_root`."""
    unread: tuple[Span, ...] = ()
    """What was written after the work. It has no blocks or parts, and draws no finding."""
    perhaps_stated: frozenset[str] = frozenset()
    """Under a contract that asks by job, the roles that are not filled and yet too close to call lacking."""

    # A document is compared as an object, not field by field, so that rules can cache what they find in it.
    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    @property
    def address(self) -> tuple[str, int]:
        """Its file's real path and its number in the file: the same when it is checked and when it is a neighbour."""
        return self.neighbours.address

    @property
    def has_unread_keys(self) -> bool:
        """Its YAML or front matter did not parse, so a fact that seems absent may be stated there."""
        return bool(self.faults) and not self.root.entries

    def listed(self, fact: str) -> list[tuple[str, Span]]:
        """Each entry of `depends_on` or `writes`, however the key is spelled, with its place."""
        return listed((self.data, self.root), fact)

    @property
    def knows_the_contract(self) -> bool:
        """Whether it has five or more of the contract's own headings."""
        return knows_the_contract(self.parts)

    @property
    def start(self) -> Span:
        """Where a finding about the whole document stands."""
        return Span(self.span.start, self.span.start)

    @property
    def line_count(self) -> int:
        """Its lines, less the blank ones at the end."""
        text = self.source.plain[self.span.start : self.span.end].rstrip()
        return text.count("\n") + 1 if text else 0

    def field(self, key: str) -> Node:
        """A field's value, whether it stands inside the root key or beside it."""
        return (self.data if self.data.has(key) else self.root).get(key)

    def span_of(self, key: str) -> Span:
        """Where a field's key stands; when it is absent, the head of the document."""
        holder = self.data if self.data.has(key) else self.root
        if holder.has(key):
            return holder.span_of(key)
        return next((entry.key.span for entry in self.root.entries.values() if entry.value is self.data), self.start)
