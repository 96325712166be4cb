"""YAML values with their places."""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from brieflint.text.source import Span


@lru_cache(maxsize=512)
def key_name(text: str) -> str:
    """The form in which keys and enum values compare: letter case, `-`, `_` and spaces do not count."""
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFKC", text)
    return "_".join(text.lower().replace("-", " ").replace("_", " ").split())


class Shape(Enum):
    SCALAR = "scalar"
    LIST = "list"
    MAPPING = "mapping"


class Node(NamedTuple):
    """A YAML value. Asking it for what it lacks gives something empty, never an error."""

    shape: Shape
    span: Span
    value: str | float | bool | None = None
    text: str = ""
    """A scalar as text, whatever its type."""
    style: str = ""
    """The quote or block indicator that a scalar is written with."""
    items: tuple["Node", ...] = ()
    entries: Mapping[str, "Entry"] = MappingProxyType({})
    """A mapping's entries, by `key_name`."""

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.entries or any(not item.is_empty for item in self.items))

    def get(self, key: str) -> "Node":
        entry = self.entries.get(key_name(key))
        return entry.value if entry else Node(Shape.SCALAR, self.head)

    def has(self, key: str) -> bool:
        return key_name(key) in self.entries

    @property
    def head(self) -> Span:
        """Where to point at the value as a whole: a mapping's first key, else all of it."""
        return next((entry.key.span for entry in self.entries.values()), self.span)

    def span_of(self, key: str) -> Span:
        """Where a key stands, or the mapping's head when it is absent."""
        entry = self.entries.get(key_name(key))
        return entry.key.span if entry else self.head

    def walk(self) -> Iterator["Node"]:
        """This value and all the values inside it, each once however many aliases lead to it."""
        pending, seen = [self], set()
        while pending:
            node = pending.pop()
            if id(node) not in seen:
                seen.add(id(node))
                yield node
                pending += reversed([*node.items, *(entry.value for entry in node.entries.values())])


class Entry(NamedTuple):
    key: Node
    value: Node


class SyntaxFault(NamedTuple):
    """Why a piece of YAML cannot be read as written."""

    span: Span
    message: str
    hint: str
