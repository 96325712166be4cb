"""Rules about the file itself: whether it parses, and whether its suppressions still do anything."""

from collections.abc import Iterator

from brieflint import Document, Example, Problem, Severity, closest, excerpt, rule

from .markup import conflict_markers, unclosed_fence


@rule(
    "syntax-error",
    "YAML is malformed or repeats a key, a code fence is never closed, or a merge conflict is left in",
    severity=Severity.ERROR,
    example=Example("goal: Exports finish: no timeouts\n", 'goal: "Exports finish: no timeouts"\n', "brief.yaml"),
)
def syntax_error(document: Document) -> Iterator[Problem]:
    """What a parser cannot read, or reads in two ways, may never reach the worker."""
    for fault in document.faults:
        yield Problem(fault.span, fault.message, fault.hint)
    if document.is_markdown:
        yield from conflict_markers(document)
        yield from unclosed_fence(document)


@rule(
    "unused-suppression",
    "an ignore comment has no effect",
    runs_last=True,
    example=Example(
        "<!-- brieflint: ignore[vague-trem] the client's word -->\n",
        "## Goal\nThe page is fast. <!-- brieflint: ignore[vague-term] the client's word -->\n",
    ),
)
def unused_suppression(document: Document) -> Iterator[Problem]:
    """A suppression that outlives its finding hides the next one on that line."""
    for span, name, known in document.idle_suppressions:
        if name is None:
            yield Problem(span, "this suppression names no rule", "name what it silences, as in ignore[vague-term]")
        elif name in known:
            yield Problem(span, f"there is no {name} finding to silence here", f"remove {name} from the comment", name)
        else:
            guess = closest(name, known)
            hint = f'did you mean "{guess}"?' if guess else "`brieflint rules` lists the names"
            yield Problem(span, f'"{excerpt(name)}" is not a rule', hint, name)
