"""GitHub Actions annotations."""

from collections.abc import Iterator

from brieflint.engine.findings import Report
from brieflint.model.rule import Severity
from brieflint.report.escaping import many_lines, one_line
from brieflint.report.repository import repository_path

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "notice"}


def render(report: Report) -> Iterator[str]:
    for result in report.files:
        path = _property(repository_path(result.path))
        for found, *_ in result.diagnostics:
            place = f"file={path},line={found.line},endLine={found.end_line}"
            if found.line == found.end_line:  # GitHub refuses columns on a span of several lines
                place += f",col={found.column},endColumn={found.end_column}"
            message = _data(f"{one_line(found.message)}\nhint: {one_line(found.hint)}")
            yield f"::{_LEVELS[found.severity]} {place},title={_property(f'brieflint ({found.rule})')}::{message}\n"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return many_lines(_data(text).replace(":", "%3A").replace(",", "%2C"))
