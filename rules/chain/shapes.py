"""The YAML kinds have their keys, each with a value of the right shape."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from brieflint import ROOT_KEYS, Document, Example, Kind, Problem, Severity, closest, excerpt, key_name, rule

from ..reading.evidence import has_number
from ..reading.filled import text_of
from ..reading.origins import brief_of
from ..worktree.setting import unknown_isolation

if TYPE_CHECKING:
    from .validation import Faults

_SHAPED = list(ROOT_KEYS)
_SPEC = "AcceptSpec:\n  criteria:\n    - name: recall\n"
_CHOICES = {"dispatch": ("detached", "inline"), "job": ("read", "write")}
_UNIQUE = (("unresolved_parameters", "name"), ("unresolved_parameters", "surfaces_as"), ("criteria", "name"))


@rule(
    "missing-field",
    "a required key is absent or empty",
    kinds=_SHAPED,
    severity=Severity.ERROR,
    example=Example(_SPEC, _SPEC + "      threshold: 0.9\n", "accept.yaml"),
)
def missing_field(document: Document) -> Iterator[Problem]:
    """Whoever reads the document next relies on each of its required keys."""
    yield from _faults(document).missing
    data = document.data
    if document.kind is Kind.SNAPSHOT and data.get("observed").is_empty and data.get("gaps").is_empty:
        hint = 'list each fact under "observed", or under "gaps" if nobody has seen it'
        yield Problem(document.span_of("observed"), "the snapshot has no observed fact and no gap", hint, "observed")


@rule(
    "invalid-field",
    "a value has the wrong type, or is outside its choices, range or format",
    kinds=Kind,
    severity=Severity.ERROR,
    example=Example(_SPEC + "      threshold: 90\n", _SPEC + "      threshold: 0.9\n", "accept.yaml"),
)
def invalid_field(document: Document) -> Iterator[Problem]:
    """A value that a program cannot read is dropped or misread without a word."""
    if document.kind is Kind.DISPATCH:
        yield from _mistyped_facts(document)
        return
    yield from _faults(document).invalid
    link = document.field("brief")
    if (
        document.kind is Kind.CONTEXT
        and document.source.path
        and not brief_of(document)
        and isinstance(link.value, str)
        and link.text.strip()
    ):
        message = f'"{excerpt(link.text, 100)}" does not lead to a file with one specified brief'
        yield Problem(link.span, message, "give the brief's path from this file's folder", "brief")


def _faults(document: Document) -> "Faults":
    from .validation import shape_faults

    return shape_faults(document)


def _mistyped_facts(brief: Document) -> Iterator[Problem]:
    yield from unknown_isolation(brief)
    # Other tools use these keys with values of their own, so only a near miss of ours is an error.
    for key, choices in _CHOICES.items():
        value = brief.root.get(key)
        name, shown = key_name(value.text), excerpt(value.text)
        if not name or name in choices:
            continue
        if guess := closest(name, choices, 0.75):
            yield Problem(value.span, f'"{key}" cannot be "{shown}"', f'did you mean "{guess}"?', key)
        elif name.isalpha():
            message, hint = f'the {key} "{shown}" is unknown, and is ignored', 'write "{}" or "{}"'.format(*choices)
            yield Problem(value.span, message, hint, key, severity=Severity.WARNING)
    workers = brief.root.get("workers")
    if brief.facts.workers is None and workers.text.isalpha() and has_number(workers.text):
        yield Problem(workers.span, '"workers" must be a number, not text', "write it in digits", "workers")


@rule(
    "unknown-field",
    "a key is a near miss of a real one",
    kinds=Kind,
    example=Example(_SPEC + "      treshold: 0.9\n", _SPEC + "      threshold: 0.9\n", "accept.yaml"),
)
def unknown_field(document: Document) -> Iterator[Problem]:
    """A misspelled key is ignored, and takes its value with it."""
    if document.kind is not Kind.DISPATCH:
        yield from _faults(document).unknown
        return
    # A dispatch brief may have any key, but a slip in one of these switches whole checks off.
    decisive = {key_name(key): key for key in ("isolation", *(() if document.is_markdown else ROOT_KEYS.values()))}
    for name, (key, _) in document.root.entries.items():
        alike = [other for other in decisive if other[:2] == name[:2] and abs(len(other) - len(name)) <= 1]
        if alike and name not in (*decisive, "snapshots") and (guess := closest(name, alike, 0.85)):
            message = f'unknown key "{key.text}"; did you mean "{decisive[guess]}"?'
            yield Problem(key.span, message, f'write "{decisive[guess]}"', key.text)


@rule(
    "duplicate-id",
    "a DEC-n, a parameter name or a criterion name is used twice",
    kinds=_SHAPED,
    severity=Severity.ERROR,
    example=Example(_SPEC + "    - name: recall\n", _SPEC + "    - name: precision\n", "accept.yaml"),
)
def duplicate_id(document: Document) -> Iterator[Problem]:
    """A score or a ledger entry is looked up by its name, and so can answer for only one of the two."""
    for list_key, key in () if brief_of(document) else _UNIQUE:
        first_lines: dict[str, int] = {}
        for item in document.data.get(list_key).items:
            value = item.get(key)
            name = key_name(text_of(document, value))
            if name in first_lines:
                message = f'"{excerpt(value.text)}" is used twice (first on line {first_lines[name]})'
                yield Problem(value.span, message, f'give each item its own "{key}"', key)
            elif name:
                first_lines[name] = document.source.position(value.span.start)[0]
