"""The versioned JSON format."""

from collections.abc import Iterable, Iterator
from typing import Any

from brieflint.engine.findings import Report
from brieflint.model.rule import Severity
from brieflint.report.escaping import to_json

VERSION = 1


def json_array(items: Iterable[Any]) -> Iterator[str]:
    """An item a line, so that no report is held whole in memory."""
    separator = "[\n  "
    for item in items:
        yield separator + to_json(item)
        separator = ",\n  "
    yield "[]" if separator.startswith("[") else "\n ]"


def render(report: Report, *, show_skipped: bool = False) -> Iterator[str]:
    summary = {
        "files": len(report.files),
        "skipped": report.skipped,
        "errors": report.counts[Severity.ERROR],
        "warnings": report.counts[Severity.WARNING],
        "passed": report.exit_code == 0,
    }
    yield f'{{"version": {VERSION},\n "files": '
    yield from json_array(
        {"path": file.path, "kind": file.kinds[0], "contract": file.contract} for file in report.files
    )
    yield ',\n "findings": '
    yield from json_array(diagnostic.finding._asdict() for diagnostic in report.diagnostics)
    if show_skipped:
        yield ',\n "skipped": '
        yield from json_array(skipped._asdict() for skipped in report.skips)
    yield f',\n "summary": {to_json(summary)}}}\n'
