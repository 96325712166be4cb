"""How a rule is declared, and what it yields."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from brieflint.model.document import Document, Kind
from brieflint.text.linear import Decision
from brieflint.text.source import Source, Span


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class Edit(NamedTuple):
    """Replace a span of the source. New lines end in `source.newline`."""

    span: Span
    text: str


class Related(NamedTuple):
    """A second place to show beside a finding, in any file."""

    source: Source
    span: Span
    note: str


class Problem(NamedTuple):
    span: Span
    message: str
    hint: str
    """What to write instead."""
    field: str | None = None
    note: str = ""
    """A few words beside the underline."""
    fix: Sequence[Edit] = ()
    related: Related | None = None
    severity: Severity | None = None
    """Stands in for the rule's default, where the rule is less sure."""
    shared: str | None = None
    """Names a defect that several documents each report. A run shows it once, however many of them it checks."""


class Option(NamedTuple):
    """A setting in the rule's config table. Its value must have the type of its default."""

    default: Any
    description: str
    pattern: str | None = None
    """A regular expression that a text value must match."""


class Example(NamedTuple):
    """A text that the rule reports, and one like it that the rule accepts."""

    bad: str
    good: str
    filename: str = "brief.md"
    files: Sequence[tuple[str, str]] = ()
    """The name and text of each other file that the example needs, such as a config."""


Check = Callable[..., Iterable[Problem]]
Dependants = Callable[[Document], Iterable[Document]]


class Rule(NamedTuple):
    name: str
    check: Check
    summary: str
    reason: str
    kinds: tuple[Kind | None, ...] | None
    severity: Severity
    example: Example | None
    options: Mapping[str, Option]
    fixable: bool
    lenient: bool
    yields_to: tuple[str, ...]
    group_title: str | None
    runs_last: bool
    also_checks: Dependants | None = None
    baseline_group: str | None = None
    decisions: Callable[..., Iterable[Decision]] | None = None


def rule(
    name: str,
    summary: str = "",
    *,
    kinds: Iterable[Kind] | None = None,
    severity: Severity = Severity.WARNING,
    example: Example | None = None,
    options: Mapping[str, Option] | None = None,
    fixable: bool = False,
    lenient: bool = False,
    yields_to: Iterable[str] = (),
    group_title: str | None = None,
    runs_last: bool = False,
    also_checks: Dependants | None = None,
    baseline_group: str | None = None,
    decisions: Callable[..., Iterable[Decision]] | None = None,
) -> Callable[[Check], Rule]:
    """Declare a rule. The function takes a `Document` and its options, and its docstring gives the reason.

    kinds: the documents that it reads; all of them by default.
    lenient: its errors are warnings at the lenient bar.
    yields_to: rules whose finding at the same place names the same defect better.
    group_title: the text format shows a file's findings as one, under this title with its `{count}`.
    runs_last: it runs after suppression, and so sees `Document.idle_suppressions`.
    also_checks: gives, for any document that is checked, the neighbours whose files must be checked with it.
    baseline_group: rules with the same one describe one defect of a field, so that in a baseline an entry of any of
        them covers a finding of any other with that field, whatever text it marks.
    decisions: takes what the rule takes, and gives what `parse --why` shows of its judgements.
    """

    def declare(check: Check) -> Rule:
        reason = " ".join((check.__doc__ or summary or name).split())
        return Rule(
            name,
            check,
            summary or reason,
            reason,
            None if kinds is None else tuple(kinds),
            Severity(severity),
            example,
            options or {},
            fixable,
            lenient,
            tuple(yields_to),
            group_title,
            runs_last,
            also_checks,
            baseline_group,
            decisions,
        )

    return declare
