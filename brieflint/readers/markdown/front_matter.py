"""The YAML between `---` lines at the top of a Markdown file."""

from typing import NamedTuple

from brieflint.model.document import NO_DATA
from brieflint.model.node import Node, Shape, SyntaxFault
from brieflint.readers.yaml.parser import YamlParser
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span

_OPENING = pattern(r"\s*+(---)[ \t]*+\n")
_CLOSING = pattern(r"(?m)^([ \t]*+)(?:---|\.\.\.)[ \t]*+$")
_FIRST_KEY = pattern(r"(?:[ \t]*+(?:#[^\n]*+)?\n)*+[ \t]*+[\"']?[\w-]++[\"']?:")


class FrontMatter(NamedTuple):
    data: Node = NO_DATA
    span: Span = Span(0, 0)
    """The YAML alone."""
    body_start: int = 0
    faults: tuple[SyntaxFault, ...] = ()


def read_front_matter(source: Source, parser: YamlParser) -> FrontMatter:
    text = source.plain
    opening = _OPENING.match(text)
    if not opening:
        return FrontMatter()
    start = opening.end()
    indent = text[: opening.start(1)].rpartition("\n")[2]  # the file may be indented as a whole
    closing = next((line for line in _CLOSING.finditer(text, start) if line[1] in ("", indent)), None)
    starts_as_prose = text[start : start + 80].lstrip(" \t")[:1] in ("\n", "#", "*", "<")
    has_key = bool(_FIRST_KEY.match(text, start))
    if not closing:
        fault = SyntaxFault(Span(*opening.span(1)), "front matter is never closed", 'end it with a "---" line')
        return FrontMatter(faults=(fault,) if has_key and not starts_as_prose else ())
    span = Span(start, closing.start())
    documents = parser.parse(source.text[start : span.end], start)
    root = documents[0].root if documents else None
    faults = tuple(fault for document in documents for fault in document.faults)
    if root and root.shape is Shape.MAPPING:
        return FrontMatter(root, span, closing.end(), faults)
    if (starts_as_prose and not has_key) or (root and not has_key):
        return FrontMatter()  # two thematic breaks, with Markdown between them
    if root:
        faults += (SyntaxFault(root.span, "front matter is not a mapping of keys", "put a space after each colon"),)
    return FrontMatter(NO_DATA, span, closing.end(), faults)
