"""What a run produces."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from brieflint.model.document import Kind
from brieflint.model.rule import Severity
from brieflint.text.source import Source, Span

_EXCERPT_REACH = 160


class Finding(NamedTuple):
    """Lines and columns start at 1 and count code points. The end is exclusive."""

    path: str
    rule: str
    severity: Severity
    message: str
    hint: str
    field: str | None
    line: int
    column: int
    end_line: int
    end_column: int
    fixable: bool


class Excerpt(NamedTuple):
    """The line on which a span starts, or the stretch of a long line around it."""

    path: str
    line: int
    column: int
    text: str
    start: int
    end: int
    note: str

    @classmethod
    def of(cls, source: Source, span: Span, note: str) -> "Excerpt":
        line, column = source.position(span.start)
        whole = source.line_span(line)
        first, last = (max(whole.start, span.start - _EXCERPT_REACH), min(whole.end, span.start + _EXCERPT_REACH))
        return cls(
            source.name, line, column, source.text[first:last], span.start - first, min(span.end, last) - first, note
        )

    @property
    def marked(self) -> str:
        return self.text[self.start : self.end]


class Diagnostic(NamedTuple):
    """A finding with the text that it stands on, since the source is gone by the time of the report."""

    finding: Finding
    excerpt: Excerpt | None
    """None for a finding about the whole document."""
    related: Excerpt | None = None
    group_title: str | None = None
    shared: str | None = None

    @property
    def identity(self) -> tuple[str, str, str]:
        """What stays the same about a finding when lines move."""
        marked = " ".join(self.excerpt.marked.split()) if self.excerpt else ""
        return self.finding.rule, self.finding.field or "", marked


class Skip(StrEnum):
    """Why a path was not checked."""

    EXCLUDED = "excluded"
    NOT_INCLUDED = "not-included"
    NOT_A_BRIEF = "not-a-brief"
    BESIDE_BRIEFS = "framework-file"
    IGNORED = "git-ignored"
    LINKED_FOLDER = "linked-folder"
    NO_FILE = "not-a-file"


class Skipped(NamedTuple):
    path: str
    reason: Skip


class FileResult(NamedTuple):
    path: str
    kinds: tuple[Kind | None, ...] = ()
    """The kind of each document. Empty for a file that was skipped or could not be read."""
    diagnostics: tuple[Diagnostic, ...] = ()
    failures: tuple[str, ...] = ()
    fixed: int = 0
    output: str = ""
    """The diff that was asked for, or the fixed text of standard input."""
    companions: tuple[str, ...] = ()
    """The files to check because this one was."""
    skip: Skip | None = None
    untried: frozenset[Finding] = frozenset()
    """The findings that may yet be fixable, since their fixes were not tried."""
    contract: str | None = None
    """The name of the one that it was checked under. None for a file with no dispatch brief."""
    is_recognised: bool = False
    """Whether its path and marks chose that contract."""


class Report:
    def __init__(self, results: list[FileResult], failures: list[str], skips: Iterable[Skipped] = ()) -> None:
        self.files = sorted((result for result in results if result.kinds), key=lambda result: result.path)
        self.failures = list(dict.fromkeys([*failures, *(line for result in results for line in result.failures)]))
        self.skips = sorted([*skips, *(Skipped(result.path, result.skip) for result in results if result.skip)])
        self.baselined = 0
        self.before_baseline: list[Diagnostic] = []

    def drop_echoes(self) -> "Report":
        """Keep the last finding of each shared defect. A baseline comes first, since it must know them all."""
        last = {
            (found.finding.rule, found.finding.severity, found.shared): found
            for found in self.diagnostics
            if found.shared
        }
        if last:
            kept = {id(found) for found in last.values()}
            self.files = [
                file._replace(
                    diagnostics=tuple(found for found in file.diagnostics if not found.shared or id(found) in kept)
                )
                for file in self.files
            ]
        return self

    @property
    def skipped(self) -> int:
        """How many files of the project were passed over."""
        counted = (Skip.EXCLUDED, Skip.NOT_INCLUDED, Skip.NOT_A_BRIEF, Skip.BESIDE_BRIEFS)
        return sum(reason in counted for _, reason in self.skips)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [diagnostic for result in self.files for diagnostic in result.diagnostics]

    @cached_property
    def counts(self) -> Counter[Severity]:
        return Counter(diagnostic.finding.severity for diagnostic in self.diagnostics)

    @property
    def exit_code(self) -> int:
        return 2 if self.failures else 1 if self.counts[Severity.ERROR] else 0
