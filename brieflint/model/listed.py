"""The facts that list things, under each of their spellings."""

from collections.abc import Iterable

from brieflint.model.node import Node
from brieflint.text.patterns import pattern
from brieflint.text.source import Span

_SPELLINGS = {
    "depends_on": ("depends_on", "dependson", "depends", "dependencies", "blocked_by", "blockedby"),
    "writes": ("writes", "files_modified", "filesmodified", "modified_files", "modifiedfiles"),
}
_ENTRY = pattern(r"(?:\{[^{}\n]*+\}|[^,\n])++")  # the commas of "*.{ts,tsx}" part nothing
NOTHING = frozenset({"none", "n/a", "null", "false", "tbd", "~", "-", "[]"})
"""What people write for a fact that has no value."""


def listed(holders: Iterable[Node], fact: str) -> list[tuple[str, Span]]:
    """Each entry, with its place. They stand in a list, or in one text with commas or line ends between them."""
    stated = (holder.entries[key].value for holder in holders for key in _SPELLINGS[fact] if key in holder.entries)
    node = next(stated, None)
    if node is None:
        return []
    items = [item.get("path") if item.has("path") else item.get("id") if item.entries else item for item in node.items]
    entries = [(item.text.strip(), item.span) for item in items]
    entries += [(entry.strip(), node.span) for entry in _ENTRY.findall(node.text)]
    return [(text, span) for text, span in entries if text and text.lower() not in NOTHING]
