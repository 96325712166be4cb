"""A YAML parser's complaint, as the cause that its author can act on."""

from brieflint.model.node import SyntaxFault
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span
from brieflint.text.words import excerpt

# What the line at fault looks like, the cause, and the cure. The first that matches wins.
_CAUSES = (
    (r"^\s*(```|~~~)", "a Markdown code fence stands in the YAML", "remove the fence lines, or save it as .md"),
    (
        r"^\s*(\*\*|[A-Z][^:]*[.!?]\s*$)",
        "this line is prose, with no key",
        "put it under a key, or save the file as .md",
    ),
    (r"^ *\t", "a tab is used as indentation", "indent with spaces"),
    (r":\s+>=", "an unquoted >= opens a block of text", 'quote it: ">="'),
    (r"^\s*[-\s]*([\w -]{1,40}:\s+)?[`@%]", "a value starts with a reserved character", "quote the value"),
    (r"\w:\s+[^\s\"'{\[].*:(\s|$)", 'an unquoted value holds ": "', "quote the value"),
)
_CONFLICT = pattern(r"(?m)^(?:<{7}|>{7}) ")


def explain_fault(error: Exception, source: Source, region: Span) -> SyntaxFault:
    if marker := _CONFLICT.search(source.plain, *region):
        cause = "YAML does not parse: a merge conflict was never resolved"
        return SyntaxFault(source.line_at(marker.start()), cause, "keep the right side and delete the markers")
    problem = (
        getattr(error, "problem", None) or getattr(error, "reason", None) or "an escape or a directive is not valid"
    )
    mark = getattr(error, "problem_mark", None)
    offset = region.start + (mark.index if mark else getattr(error, "position", 0))
    opened = getattr(error, "context_mark", None)
    # The parser notices an unclosed quote or bracket, or a lost colon, only further on.
    if opened and ("end of stream" in problem or "<stream end>" in problem or "expected ':'" in problem):
        offset = region.start + opened.index
    offset = min(offset, region.start + len(source.plain[region.start : region.end].rstrip()))
    line = source.line_at(offset)
    span = Span(min(offset, line.end), min(offset + 1, line.end))
    text = source.plain[line.start : line.end][:200]
    for looks_like, cause, cure in _CAUSES:
        if pattern(looks_like).search(text):
            return SyntaxFault(span, f"YAML does not parse: {cause}", cure)
    hint = "check the indentation, close each quote and bracket, and quote text that holds : or #"
    return SyntaxFault(span, f"YAML does not parse: {excerpt(problem, 120)}", hint)
