"""A brief that opens as the next turn of a conversation."""

from collections.abc import Iterator

from brieflint import BlockKind, Document, Problem, Span, excerpt, pattern

from ...reading.evidence import paths_in

_OPENING = (
    r"(?i)(?:(?:ok|okay|good|great|thanks|now|next|then|and|please|can you)\W++)*+(?:"
    r"(?P<resumes>(?:continue|resume|carry on|pick up)(?: \w++){0,2} where you (?:left off|stopped))"
    r"|(?P<repeats>(?:do|repeat) the same(?: thing)? (?:for|with|in|on|to))\b(?![^\n]{0,200}?(?:\b(?:as|like)\b|:)))"
)
_HINT = "a worker starts afresh: say what has been done, and what is left to do"


def opening_as_a_sequel(brief: Document) -> Iterator[tuple[Span, Problem]]:
    first = next((block for block in brief.blocks if block.kind is not BlockKind.LABEL), None)
    if not first or not any(sign in first.prose[:100] for sign in ("where you", "the same")):
        return
    found = pattern(_OPENING).match(first.prose)
    # A file that the brief names may hold the state of the work.
    if found and not (found["resumes"] and any(paths_in(block.text) for block in brief.blocks)):
        span = first.span_at(*found.span("resumes" if found["resumes"] else "repeats"))
        said = excerpt(brief.source.plain[span.start : span.end])
        yield first.span, Problem(span, f'"{said}" points to work that this worker has not done', _HINT)
