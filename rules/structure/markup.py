"""Markdown that parses, but not as its author meant: a merge left half done, or a fence left open."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Problem, Severity, Span, pattern

from ..reading.blocks import block_at

_MARKER = pattern(r"(?m)^(?:<{7}|>{7})(?: (?!SEARCH\b|REPLACE\b)[^\n<>]*+)?$")
_INTRODUCES_A_CONFLICT = pattern(r"(?i)conflict[^\n]*:\s*\Z")
_FENCE = pattern(r"(```++|~~~~?+(?!~))([^\n]*+)")
_BEFORE_A_FENCE = pattern(r"[ \t>]*+(?:(?:[-*+]|\d++[.)]) ++)?")
_IN_A_COMMENT = pattern(r"[ \t]*+(?://[/!]?|#) *+")
_LANGUAGE = pattern(r"[\w+#-]*+\s*+")


def conflict_markers(document: Document) -> Iterator[Problem]:
    """One problem for each conflict, unless it is shown in code or introduced as an example."""
    text = document.source.plain
    if "<<<<<<<" not in text and ">>>>>>>" not in text:
        return
    is_open = False
    for marker in _MARKER.finditer(text):
        closes = is_open and marker[0].startswith(">")
        is_open = marker[0].startswith("<")
        at = marker.start()
        is_shown = _code_at(document, at) or _INTRODUCES_A_CONFLICT.search(text, max(0, at - 200), at)
        if not (closes or is_shown or _is_in_yaml(document, at)):
            hint = "keep the right side and delete the markers; to show a conflict, put it in a code fence"
            yield Problem(document.source.line_at(at), "a merge conflict was never resolved", hint)


def _is_in_yaml(document: Document, at: int) -> bool:
    """The YAML reader reports a conflict in front matter."""
    return any(fault.span.start == at for fault in document.faults)


def _code_at(document: Document, at: int) -> Block | None:
    block = block_at(document, at)
    return block if block and block.kind is BlockKind.CODE else None


class _Fence(NamedTuple):
    marks: str
    span: Span


def unclosed_fence(document: Document) -> Iterator[Problem]:
    text = document.source.plain
    if "```" not in text and "~~~" not in text:
        return
    for fence in _left_open(text):
        if _opens_code(document, fence.span.end):
            hint = f"end the code with a line of {fence.marks}; until then, what follows is read as code"
            if fence.span.end - fence.span.start == len(fence.marks):
                hint += ". If this line ends code, add the fence that opens it"
            yield Problem(fence.span, "this code fence is never closed", hint)
            return
    last = document.blocks[-1] if document.blocks else None
    if last and last.kind is BlockKind.CODE and not text[last.span.end :].strip():
        opening = document.source.line_at(len(text[: last.start].rstrip()))
        if text[opening.start : opening.end].lstrip().startswith(("```", "~~~")):
            hint = "give each fence a line of its own, and put a longer fence around one that holds another"
            message = "a code fence opens here, so the rest of the brief is read as code"
            yield Problem(opening, message, hint, severity=Severity.WARNING)


def _opens_code(document: Document, line_end: int) -> bool:
    """Not so in a comment or front matter, or where nothing follows."""
    below = document.source.plain[line_end : line_end + 200]
    return bool(below.strip() and _code_at(document, line_end + len(below) - len(below.lstrip(" \t\n>"))))


def _left_open(text: str) -> list[_Fence]:
    """Pair the fences as their author would, who nests them and may put one at the end of a line of text."""
    opened: list[_Fence] = []
    for found in _FENCE.finditer(text):
        marks, rest = found[1], found[2].strip()
        line = text.rfind("\n", 0, found.start()) + 1
        if _IN_A_COMMENT.fullmatch(text, line, found.start()):
            continue
        starts_line = _BEFORE_A_FENCE.fullmatch(text, line, found.start())
        if marks[0] in rest or not (starts_line or (marks[0] == "`" and _LANGUAGE.fullmatch(found[2]))):
            continue
        if opened and not marks.startswith(opened[-1].marks):
            continue  # within a longer fence, or one of the other kind
        if opened and not rest:
            opened.pop()
        elif starts_line or not opened:
            opened.append(_Fence(marks, Span(found.start(), found.start() + len(found[0].rstrip()))))
    return opened
