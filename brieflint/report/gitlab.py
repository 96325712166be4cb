"""GitLab Code Quality."""

from collections.abc import Iterator

from brieflint.engine.findings import Report
from brieflint.model.rule import Severity
from brieflint.report.json_report import json_array
from brieflint.report.repository import fingerprinted

_SEVERITIES = {Severity.ERROR: "major", Severity.WARNING: "minor", Severity.INFO: "info"}


def render(report: Report) -> Iterator[str]:
    yield from json_array(
        {
            "description": f"{found.message} (hint: {found.hint})",
            "check_name": found.rule,
            "fingerprint": fingerprint,
            "severity": _SEVERITIES[found.severity],
            "location": {"path": path, "lines": {"begin": found.line, "end": found.end_line}},
        }
        for path, (found, *_), fingerprint in fingerprinted(report)
    )
    yield "\n"
