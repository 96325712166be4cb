"""The values that `isolation` may have. Any other would switch the worktree rules off without a word."""

from collections.abc import Iterator

from brieflint import Document, Problem, Severity, closest, excerpt

_KNOWN = frozenset({"worktree", "remote", "none", "false", "no", "off", "null", "~"})
_YES = frozenset({"true", "yes", "on"})


def unknown_isolation(brief: Document) -> Iterator[Problem]:
    isolation, value = brief.facts.isolation, brief.root.get("isolation")
    if isolation in _KNOWN or (isolation is None and value.is_empty):
        return
    span = brief.start if value.is_empty else value.span
    shown = excerpt(value.text or isolation or brief.source.text[span.start : span.end])
    if isolation in _YES or closest(isolation or "", ["worktree"], 0.75):
        yield Problem(span, f'"isolation" cannot be "{shown}"', 'did you mean "worktree"?', "isolation")
    else:  # it may be another tool's word
        message = f'the isolation "{shown}" is unknown, so the brief is not checked for a worktree'
        yield Problem(span, message, 'write "worktree", "remote" or "none"', "isolation", severity=Severity.WARNING)
