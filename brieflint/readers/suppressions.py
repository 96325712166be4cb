"""Read `brieflint: ignore[…]` comments."""

from bisect import bisect_right

from brieflint.model.document import Suppression
from brieflint.readers.markdown.layout import overwrite
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span

_DIRECTIVE = r"\s*+(?i:brieflint\s?:\s*+ignore(-file)?)\b(?: ?\[([^\[\]\n]*+)\])?"
_IN_MARKDOWN = pattern(rf"<!--{_DIRECTIVE}")
_IN_YAML = pattern(rf"(?<!\S)#(?=[ \t]*+\S){_DIRECTIVE}")
_COMMENT_LINE = pattern(r"(?m)^ *+#[^\n]*+")
_TEXT = pattern(r"[^\s>]")


def read_suppressions(
    source: Source, comments: list[Span], yaml_regions: list[Span], scalars: list[Span]
) -> list[Suppression]:
    """`comments` are Markdown's. In YAML a `#` opens one unless it lies within one of the `scalars`."""
    text = source.plain
    found = [(span, match) for span in comments if (match := _IN_MARKDOWN.match(text, *span))]
    scalars = sorted(scalars)
    done = 0
    for region in sorted(set(yaml_regions)):
        for match in _IN_YAML.finditer(text, *region):
            before = bisect_right(scalars, (match.start(), len(text)))
            if match.start() >= done and not (before and scalars[before - 1].end > match.start()):
                done = max(match.end(), source.line_at(match.start()).end)
                found.append((Span(match.start(), done), match))
    found.sort(key=lambda pair: pair[0])

    # Going backwards, stacked comments share one search for the text below them.
    rest = overwrite(text, sorted({*comments, *(span for span, _ in found)}), " ")
    if source.is_yaml:
        rest = _COMMENT_LINE.sub(lambda comment: " " * len(comment[0]), rest)
    suppressions = []
    next_text, searched_from = len(rest), len(rest)
    for span, match in reversed(found):
        below = _TEXT.search(rest, span.end, searched_from)
        next_text, searched_from = below.start() if below else next_text, span.end
        line, column = source.position(span.start)
        stands_alone = column < 200 and not _TEXT.search(rest, span.start - column + 1, span.start)
        lines = (line, source.position(next_text)[0]) if stands_alone else (line,)
        rules = tuple((match[2] or "").replace(",", " ").lower().split())
        suppressions.append(Suppression(span, rules, None if match[1] else lines))
    return suppressions[::-1]
