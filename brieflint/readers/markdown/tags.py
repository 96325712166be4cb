"""XML tags that open and close the parts of a Markdown brief."""

from typing import NamedTuple

from brieflint.model.vocabulary import Vocabulary
from brieflint.readers.markdown.layout import dedent
from brieflint.text.patterns import pattern
from brieflint.text.source import Span

_TAG = pattern(r"<(/?)([A-Za-z][\w:.-]*+)(?:(?:\s++[\w:-]++=(?:\"[^\"<]*+\"|'[^'<]*+'|[\w.-]++))*+)\s*+>")
_INLINE_HTML = frozenset({"a", "b", "i", "u", "em", "strong", "code", "kbd", "span", "sub", "sup"})
_BLOCK_HTML = frozenset({"details", "summary", "div", "p", "ul", "ol", "li", "h1", "h2", "h3", "h4", "section"})


class Tag(NamedTuple):
    name: str
    opening: Span
    closing: Span | None

    @property
    def is_html(self) -> bool:
        return self.name in _BLOCK_HTML


def find_tags(prose: str, vocabulary: Vocabulary) -> list[Tag]:
    """The tags that start a line and are closed, or that stand alone and name a section."""
    found: list[Tag] = []
    unclosed: dict[str, list[int]] = {}
    previous_end = 0
    for match in _TAG.finditer(prose) if "<" in prose else ():
        name, span = match[2].lower(), Span(*match.span())
        if match[1]:
            if unclosed.get(name):
                index = unclosed[name].pop()
                found[index] = found[index]._replace(closing=span)
                previous_end = span.end
        elif name not in _INLINE_HTML and _starts_line(prose, span.start, previous_end):
            unclosed.setdefault(name, []).append(len(found))
            found.append(Tag(name, span, None))
            previous_end = span.end
    return [tag for tag in found if tag.closing or _opens_section(tag, prose, vocabulary)]


def _starts_line(prose: str, at: int, previous_end: int) -> bool:
    return not prose[max(previous_end, at - 80) : at].rpartition("\n")[2].strip()


def _opens_section(tag: Tag, prose: str, vocabulary: Vocabulary) -> bool:
    """An unclosed `<objective>` is a label when text follows it, and a placeholder when nothing does."""
    rest_of_line, _, below = prose[tag.opening.end : tag.opening.end + 200].partition("\n")
    has_text = below.lstrip()[:1] not in ("", "#", "<")
    return not rest_of_line.strip() and has_text and bool(vocabulary.meaning(tag.name).topics)


def without_tags(text: str, tags: list[Tag]) -> str:
    """Turn tags to blank lines and dedent what they hold, so that it parses as the Markdown it is."""
    edges = [(tag.opening, 1 if tag.closing else 0) for tag in tags]
    edges += [(tag.closing, -1) for tag in tags if tag.closing]
    pieces: list[str] = []
    done = depth = 0
    for span, change in sorted(edges):
        between = text[done : span.start]
        pieces += (dedent(between) if depth else between, "\n" * (span.end - span.start))
        done, depth = span.end, depth + change
    return "".join([*pieces, text[done:]])
