"""YAML text to nodes, by way of ruamel.yaml's events, within the limits on depth and aliases."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from brieflint.errors import BrieflintError
from brieflint.model.node import Entry, Node, Shape, SyntaxFault, key_name
from brieflint.readers.yaml.faults import explain_fault
from brieflint.text import limits
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span
from brieflint.text.words import excerpt

MAX_DEPTH = 100
MAX_ALIASED_NODES = 100_000
# A long text counts as several nodes, or aliases of it could multiply the work without limit.
_TEXT_PER_NODE = 256

# The parser breaks lines at these, or refuses them. It is shown stand-ins, and values get them back.
_NOT_LINE_ENDS, _STAND_INS = "\x0c\x85\u2028\u2029", "\ue00c\ue085\ue028\ue029"
_HIDE, _RESTORE = str.maketrans(_NOT_LINE_ENDS, _STAND_INS), str.maketrans(_STAND_INS, _NOT_LINE_ENDS)
_LAYOUT_SPACE = pattern(r"(?m)^[ \xa0]*+(?:-[ \xa0]++)*+(?:[\w -]{1,40}+:[ \xa0]++)?")
_NUMBER = pattern(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,4})?")
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}


class YamlDocument(NamedTuple):
    root: Node | None
    """None when the document does not parse."""
    span: Span
    faults: tuple[SyntaxFault, ...]
    respelled: tuple[SyntaxFault, ...] = ()
    """Nested keys repeated in another spelling, which is a fault only where the keys are brieflint's."""


class _Built(NamedTuple):
    node: Node
    size: int
    height: int


class YamlParser:
    """Parses the YAML regions of one file, which share one allowance of documents, nodes and aliased nodes."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._aliased = self._nodes = self._document_count = 0
        self.scalars: list[Span] = []
        """Every scalar seen, so that a `#` inside one is not taken for a comment."""

    def parse(self, text: str, base: int = 0) -> list[YamlDocument]:
        """The documents of `text`, which stands at offset `base` of the source."""
        self._region = Span(base, base + len(text))
        self._hides = any(character in text for character in _NOT_LINE_ENDS)
        if self._hides:
            text = text.translate(_HIDE)
        if "\xa0" in text:
            text = _LAYOUT_SPACE.sub(lambda layout: layout[0].replace("\xa0", " "), text)
        # The C parser is 25 times as fast, but refuses some valid YAML 1.2, such as `[http://x/y]`. So only the
        # pure one may declare a text broken.
        counts, scalars = (self._aliased, self._nodes, self._document_count), len(self.scalars)
        documents = self._documents(_c_events, text) if _has_c_parser() else None
        if documents is None or (documents and documents[-1].root is None):
            self._aliased, self._nodes, self._document_count = counts
            del self.scalars[scalars:]
            documents = self._documents(_pure_events, text)
        return [found for found in documents if found.root is None or not _is_blank(found.root)]

    def _documents(self, events: Callable[[str], Callable[[], Any]], text: str) -> list[YamlDocument]:
        from ruamel.yaml.error import YAMLError

        documents: list[YamlDocument] = []
        start = self._region.start
        try:
            self._next_event = events(text)
            while (event := self._next_event()) is not None:
                if type(event).__name__ == "DocumentStartEvent":
                    documents.append(self._document(start))
                    start = documents[-1].span.end
        # A bad escape or version directive comes through as one of Python's own errors.
        except (YAMLError, ValueError, OverflowError, AssertionError) as error:
            fault = explain_fault(error, self._source, self._region)
            documents.append(YamlDocument(None, Span(start, self._region.end), (fault,)))
        return documents

    def _document(self, start: int) -> YamlDocument:
        self._document_count += 1
        limits.DOCUMENTS.check(self._source.name, self._document_count)
        self._anchors: dict[str, _Built | None] = {}
        self._faults: list[SyntaxFault] = []
        self._respelled: list[SyntaxFault] = []
        root = self._build(self._next_event(), 1).node
        span = Span(start, self._span(self._next_event()).end)
        return YamlDocument(root, span, tuple(self._faults), tuple(self._respelled))

    def _span(self, event: Any) -> Span:
        base = self._region.start
        return Span(base + event.start_mark.index, base + event.end_mark.index)

    def _build(self, event: Any, depth: int) -> _Built:
        self._nodes += 1
        limits.YAML_NODES.check(self._source.name, self._nodes)
        name = type(event).__name__
        if name == "AliasEvent":
            return self._follow_alias(event, depth)
        if name == "ScalarEvent":
            built = _Built(self._scalar(event), 1 + len(event.value) // _TEXT_PER_NODE, 0)
        else:
            if event.anchor:
                self._anchors[event.anchor] = None
            built = self._collection(event, depth, is_list=name == "SequenceStartEvent")
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _follow_alias(self, event: Any, depth: int) -> _Built:
        span = self._span(event)
        if event.anchor not in self._anchors:
            message = f'"*{excerpt(event.anchor)}" is an alias with no anchor'
            self._faults.append(SyntaxFault(span, message, "put quotes around text that starts with *"))
            return _Built(Node(Shape.SCALAR, span, event.anchor, event.anchor), 1, 0)
        built = self._anchors[event.anchor]
        self._aliased += built.size if built else 0
        # An anchor that is still open holds its own alias, and so expands without end.
        if built is None or self._aliased > MAX_ALIASED_NODES:
            raise self._over_limit(span, f"YAML aliases expand past the limit of {MAX_ALIASED_NODES:,} nodes")
        self._check_depth(span, depth - 1 + built.height)
        return built

    def _collection(self, event: Any, depth: int, *, is_list: bool) -> _Built:
        opening = self._span(event)
        self._check_depth(opening, depth)
        children, size, height = [], 1, 0
        while not type(inner := self._next_event()).__name__.endswith("EndEvent"):
            child = self._build(inner, depth + 1)
            children.append(child.node)
            size, height = size + child.size, max(height, child.height)
        # A value that is left out has no place of its own.
        written = (child.span.end for child in reversed(children) if child.span.end > child.span.start)
        end = self._span(inner).end if event.flow_style else max(opening.end, next(written, 0))
        span = Span(opening.start, end)
        if is_list:
            return _Built(Node(Shape.LIST, span, items=tuple(children)), size, height + 1)
        return _Built(Node(Shape.MAPPING, span, entries=self._entries(children, depth)), size, height + 1)

    def _entries(self, children: list[Node], depth: int) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text == "<<" and not key.style:
                for mapping in value.items or (value,):
                    merged = {**mapping.entries, **merged}
                continue
            name = _full_name(key.text) if key.shape is Shape.SCALAR else str(key.span)
            if name in entries:
                first = entries[name].key
                line, _ = self._source.position(first.span.start)
                message = f'the key "{excerpt(key.text)}" is repeated (first on line {line})'
                faults = self._faults if depth == 1 or first.text == key.text else self._respelled
                faults.append(SyntaxFault(key.span, message, "merge the two values under one key"))
            elif value.span.start == value.span.end:
                entries[name] = Entry(key, value._replace(span=key.span))
            else:
                entries[name] = Entry(key, value)
        entries = _by_plain_name(entries)
        return entries | {name: entry for name, entry in merged.items() if name not in entries}

    def _scalar(self, event: Any) -> Node:
        text, style, (start, end) = event.value, event.style or "", self._span(event)
        if self._hides:
            text = text.translate(_RESTORE)
        if style == '"' and not text.isascii():  # JSON spells an emoji as two escapes
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if style in ("|", ">"):
            header, _, body = self._source.plain[start:end].partition("\n")
            if body.strip():
                start, end = end - len(body.lstrip()), start + len(header) + 1 + len(body.rstrip())
            else:
                end = start + 1
        span = Span(start, end)
        self.scalars.append(span)
        tag = "" if event.ctag is None else str(event.tag)
        if tag.startswith("!") and not style:  # `!=` and `!important` are tags to YAML, and text to their author
            text = " ".join(self._source.text[start:end].split())
        value = text if style or tag.endswith(":str") else _resolve(text)
        return Node(Shape.SCALAR, span, value, "" if value is None else text, style)

    def _check_depth(self, span: Span, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._over_limit(span, f"YAML is nested past the limit of {MAX_DEPTH} levels deep")

    def _over_limit(self, span: Span, message: str) -> BrieflintError:
        return BrieflintError(f"{self._source.name}:{self._source.position(span.start)[0]}: {message}")


def _has_c_parser() -> bool:
    from ruamel.yaml import __with_libyaml__

    return __with_libyaml__


def _c_events(text: str) -> Callable[[], Any]:
    from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]

    next_event: Callable[[], Any] = CParser(text).get_event
    return next_event


def _pure_events(text: str) -> Callable[[], Any]:
    from ruamel.yaml import YAML

    return partial(next, YAML(typ="safe", pure=True).parse(text), None)


def _full_name(key: str) -> str:
    """A key's name with the marks at its ends, which tell `_id` from `id`."""
    return key[: len(key) - len(key.lstrip("_-"))] + key_name(key) + key[len(key.rstrip("_-")) :]


def _by_plain_name(entries: dict[str, Entry]) -> dict[str, Entry]:
    """Each key loses the marks at its ends, unless another key has that name."""
    named: dict[str, Entry] = {}
    for name, entry in entries.items():
        plain = name.strip("_-")
        named[name if plain in entries or plain in named else plain] = entry
    return named


def _is_blank(root: Node) -> bool:
    return root.shape is Shape.SCALAR and root.value is None


def _resolve(text: str) -> str | float | bool | None:
    """The value of an unquoted scalar. Dates stay text."""
    if len(text) > 40:
        return text
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if text[0] in "+-.0123456789" and _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return text
