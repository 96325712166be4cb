"""SARIF 2.1.0, with every field that GitHub code scanning requires."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from brieflint.engine.findings import Diagnostic, Report
from brieflint.model.rule import Rule, Severity
from brieflint.report.escaping import to_json
from brieflint.report.json_report import json_array
from brieflint.report.repository import fingerprinted, repository_path
from brieflint.version import VERSION

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note"}
_LONGEST_DESCRIPTION = 1024


def render(report: Report, rules: Mapping[str, Rule]) -> Iterator[str]:
    driver = {"name": "brieflint", "version": VERSION, "rules": [_descriptor(rule) for rule in rules.values()]}
    invocation = {
        "executionSuccessful": not report.failures,
        "toolExecutionNotifications": [{"level": "error", "message": _message(line)} for line in report.failures],
    }
    indexes = {name: index for index, name in enumerate(rules)}
    yield f'{{"$schema": "{_SCHEMA}",\n "version": "2.1.0",\n "runs": [{{"tool": {{"driver": {to_json(driver)}}},\n'
    yield f' "columnKind": "unicodeCodePoints",\n "invocations": [{to_json(invocation)}],\n "results": '
    yield from json_array(_result(*found, indexes) for found in fingerprinted(report))
    yield "}]}\n"


def _descriptor(rule: Rule) -> dict[str, Any]:
    example = f"\n\nReported:\n\n{rule.example.bad}\nAccepted:\n\n{rule.example.good}" if rule.example else ""
    return {
        "id": rule.name,
        "shortDescription": {"text": _literal(rule.summary)[:_LONGEST_DESCRIPTION]},
        "fullDescription": {"text": _literal(rule.reason)[:_LONGEST_DESCRIPTION]},
        "help": _message(rule.reason + example),
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
    }


def _result(path: str, diagnostic: Diagnostic, fingerprint: str, indexes: dict[str, int]) -> dict[str, Any]:
    found, related = diagnostic.finding, diagnostic.related
    result = {
        "ruleId": found.rule,
        "ruleIndex": indexes[found.rule],
        "level": _LEVELS[found.severity],
        "message": _message(f"{found.message}\nhint: {found.hint}"),
        "locations": [_location(path, found.line, found.column, found.end_line, found.end_column)],
        # GitHub's upload step fills in its own key, primaryLocationLineHash.
        "partialFingerprints": {"brieflint/v1": fingerprint},
    }
    if related:
        end = related.column + len(related.marked)
        place = _location(repository_path(related.path), related.line, related.column, related.line, end)
        result["relatedLocations"] = [place | {"message": _message(related.note)}]
    return result


def _location(path: str, line: int, column: int, end_line: int, end_column: int) -> dict[str, Any]:
    region = {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
    return {"physicalLocation": {"artifactLocation": {"uri": _uri(path)}, "region": region}}


@lru_cache(maxsize=1)
def _uri(path: str) -> str:
    return quote(path, errors="surrogateescape")


def _message(text: str) -> dict[str, str]:
    return {"text": _literal(text)}


def _literal(text: str) -> str:
    """In a SARIF message, braces hold arguments and `[text](target)` is a link."""
    if "](" in text:
        text = text.replace("[", "\\[").replace("]", "\\]")
    return text.replace("{", "{{").replace("}", "}}")
