"""What the gates share: reading their one document, and the shape of their answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from brieflint.engine.findings import Diagnostic
from brieflint.engine.linter import Linter
from brieflint.engine.running import run_rules
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, Kind
from brieflint.model.rule import Severity
from brieflint.readers.yaml.kinds import ROOT_KEYS
from brieflint.text.source import Source


class Verdict(NamedTuple):
    passed: bool
    lines: list[str]
    """The verdict itself comes first."""
    details: dict[str, Any]
    """The same, for `--format json`."""


class Checked(NamedTuple):
    document: Document
    diagnostics: list[Diagnostic]

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.finding.severity is Severity.ERROR]


def read_checked(linter: Linter, name: str, kinds: Sequence[Kind]) -> Checked:
    """The file's one document of the first of `kinds` that it holds, with the findings in that document."""
    source = Source.read_argument(name)
    file, settings = linter.read(source), linter.settings(source)
    if fault := next((fault for document in file.documents for fault in document.faults), None):
        raise BrieflintError(f"{name}:{source.position(fault.span.start)[0]}: {fault.message}; {fault.hint}")
    documents = next(filter(None, map(file.of_kind, kinds)), [])
    if not documents:
        found = "is empty" if not source.text.strip() else f"is of kind {file.documents[0].kind or 'carrier'}"
        raise BrieflintError(f'{name}: {found}; this command needs a document under "{ROOT_KEYS[kinds[0]]}:"')
    if len(documents) > 1:
        raise BrieflintError(f"{name}: holds {len(documents)} {documents[0].kind} documents; give a file with one")
    outcome = run_rules(file._replace(documents=documents), settings)
    if failures := [*settings.registry.failures, *outcome.crashes]:
        raise BrieflintError(failures[0])
    return Checked(documents[0], [raised.diagnostic(source) for raised in outcome.raised])
