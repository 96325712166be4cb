"""The block structure of Markdown text, from the CommonMark parser."""

from itertools import pairwise
from typing import Any, NamedTuple

import pyromark

from brieflint.model.document import CODE, ITEM, LABEL, PARAGRAPH, ROW, BlockKind
from brieflint.text.patterns import pattern
from brieflint.text.source import Span, splice

# The parser reads a copy with one byte for each code point, so that its ranges are our offsets. Inline
# markup other than code is hidden from it, as is `<`, which would open an HTML block and hide what follows.
_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
_WITHOUT_INLINE_MARKUP = bytes.maketrans(b"*_[]&<\0\f\v", b"+xxxx\1xxx")
_DEEP_NESTING = pattern(r"(?m)^(?:[ \t]*+(?:>|[-+][ \t]|\d++[.)][ \t])){40}")
_LINK_TARGET = pattern(r"\]\([^\s()\]]*+\)")
_INDENT = pattern(r"\n([ \t]*+)(?=\S)")
_COMMENT = pattern(r"(?s)<!--.*?(?:-->|\Z)")
_OPENS_PROSE = pattern(r" *(?:[-*+] |\d+[.)] |[A-Z][a-z']* [\w`]|[<\[]\w+ \w+[ ;>\]]|N/A|TBD|TODO)")
_SMALL_FILE = 100_000
_LONG_LINE = 80


class Run(NamedTuple):
    kind: BlockKind
    start: int
    end: int
    depth: int = 0
    level: int = 0
    """A heading's level."""
    outer: Span | None = None
    """A heading with its marks, or a list item with all that is nested in it."""
    info: str | None = None
    """A fence's info string. None for indented code."""


class Layout(NamedTuple):
    text: str
    """The text with its comments blanked."""
    prose: str
    runs: list[Run]
    comments: list[Span]


def overwrite(text: str, spans: list[Span], filler: str) -> str:
    """Fill spans, given in order, keeping every offset."""
    return splice(text, [(span, filler * (span.end - span.start)) for span in spans])


def dedent(text: str) -> str:
    """Take the common indent off every line after the first, by moving it to the end of the line before."""
    width = min(map(len, _INDENT.findall(text)), default=0)
    if width:
        text = _INDENT.sub(lambda indent: f"{indent[1][:width]}\n{indent[1][width:]}", text)
    body = text.lstrip(" \t")
    return "\n" * (len(text) - len(body)) + body


def scan(text: str) -> Layout:
    runs, code, comments, text_follows_comment = _read_events(text)
    indented = [run for heading, run in pairwise(runs) if heading.level and _is_indented_prose(run, text)]
    if indented:
        text = _dedent_runs(text, indented)
    if indented or text_follows_comment:  # the parser counts the rest of a comment's line as HTML
        runs, code, more_comments, _ = _read_events(overwrite(text, comments, "\n"))
        comments = sorted([*comments, *more_comments])
    text = overwrite(text, comments, " ")
    prose = overwrite(text, code, "`")
    if "](" in prose:
        prose = _LINK_TARGET.sub(lambda target: "](" + " " * (len(target[0]) - 3) + ")", prose)
    return Layout(text, prose, runs, comments)


def _is_indented_prose(run: Run, text: str) -> bool:
    """Text that is indented under a heading is code to CommonMark, and mostly not to its author."""
    return run.kind is CODE and run.info is None and bool(_OPENS_PROSE.match(text, run.start))


def _dedent_runs(text: str, runs: list[Run]) -> str:
    spans = (Span(text.rfind("\n", 0, run.start), run.end) for run in runs)
    return splice(text, ((span, dedent(text[span.start : span.end])) for span in spans))


def _parser_view(text: str) -> str:
    view = text.encode("ascii", "replace").translate(_WITHOUT_INLINE_MARKUP).decode().replace("\1!--", "<!--")
    # Each level of nesting costs the parser memory, and none so deep means anything.
    return _DEEP_NESTING.sub(lambda markers: markers[0][:-2] + "xx", view) if len(view) > _SMALL_FILE else view


def _read_events(text: str) -> tuple[list[Run], list[Span], list[Span], bool]:
    runs: list[Run] = []
    code: list[Span] = []
    comments: list[Span] = []
    text_follows_comment = False
    kind, level, outer, info = PARAGRAPH, 0, None, None
    start = end = -1
    depth = quotes = 0
    event: Any
    for event, at in _PARSER.events_with_range(_parser_view(text)):
        if type(event) is str:
            continue
        if "Text" in event:
            start, end = at["start"] if start < 0 else start, at["end"]
            continue
        name, detail = event.popitem()
        if name == "Code" or name == "InlineHtml":
            start, end = at["start"] if start < 0 else start, at["end"]
            (code if name == "Code" else comments).append(Span(at["start"], end))
            continue
        if detail == "TableCell" or name == "Html":
            continue
        if start >= 0:
            runs.append(Run(kind, start, end, depth, level, outer, info))
            if info is not None:
                code.append(Span(start, end))
            kind, level, outer, info, start = PARAGRAPH, 0, None, None, -1
        if name == "End":
            depth -= detail == "Item"
            quotes -= type(detail) is dict and "BlockQuote" in detail
            kind, level, outer, info = PARAGRAPH, 0, None, None
        elif detail == "Item":
            kind, outer, depth = ITEM, Span(at["start"], at["end"]), depth + 1
        elif detail == "TableRow":
            kind = ROW
        elif detail == "HtmlBlock":
            found = [Span(*comment.span()) for comment in _COMMENT.finditer(text, at["start"], at["end"])]
            comments += found
            rest = _COMMENT.sub("", text[at["start"] : at["end"]])
            text_follows_comment = text_follows_comment or bool(rest.strip())
        elif detail == "TableHead":
            kind = LABEL
        elif type(detail) is dict:
            if "Heading" in detail and not quotes and _is_meant_as_heading(text[at["start"] : at["end"]]):
                kind, level = LABEL, int(detail["Heading"]["level"][1])
                outer = Span(at["start"], at["end"])
            elif "CodeBlock" in detail:
                fence = detail["CodeBlock"]
                kind, info = CODE, fence["Fenced"] if type(fence) is dict else None
            quotes += "BlockQuote" in detail
    return runs, code, comments, text_follows_comment


def _is_meant_as_heading(heading: str) -> bool:
    """A sentence directly above `---` is a heading to CommonMark, and a rule under prose to its author."""
    if heading.startswith("#"):
        return True
    line, _, underline = heading.rstrip().rpartition("\n")
    is_prose = "\n" in line or len(line) > _LONG_LINE or line.rstrip().endswith(".") or ":** " in line
    return not is_prose or "=" in underline
