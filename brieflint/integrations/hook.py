"""Claude Code's PreToolUse hook: lint a brief at the moment of its dispatch."""

import json
from typing import Any

from brieflint.config.settings import Request
from brieflint.engine.findings import Finding
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.model.contract import Contract
from brieflint.model.document import Facts, Kind
from brieflint.model.rule import Severity
from brieflint.report.escaping import one_line, to_json
from brieflint.text.source import Source
from brieflint.text.words import excerpt

MAX_REPLY = 10_000
_EVENT = "PreToolUse"
_DISPATCH_TOOLS = ("Agent", "Task")
_DENIED = "brieflint stopped this dispatch. Mend these errors in the prompt, then dispatch it again."
_ALSO = "Warnings, which do not block:"
_WARNED = "brieflint has these warnings about the brief that was just dispatched:"


def notice(cause: str) -> str:
    """A reply that the user sees, and that blocks nothing."""
    return to_json({"systemMessage": f"brieflint did not check this dispatch: {one_line(excerpt(cause, 500))}"})


def reply(event_bytes: bytes, request: Request) -> str | None:
    """The hook's answer; None to let the call go on unremarked."""
    try:
        event = json.loads(event_bytes)
    except ValueError as error:
        raise BrieflintError(f"the event is not JSON: {error}") from error
    if _field(event, "tool_name", str) not in _DISPATCH_TOOLS or event.get("hook_event_name", _EVENT) != _EVENT:
        return None
    call = _field(event, "tool_input", dict)
    agent = call.get("subagent_type") or "general-purpose"
    if agent == "fork":  # a fork inherits the whole conversation
        return None
    request = request._replace(kind=Kind.DISPATCH, facts=_facts(call), suppress=False)  # a prompt is never a carrier
    linter = Linter(request, str(event.get("cwd") or "."))
    if agent in linter.settings().skip_agents:
        return None
    result = linter.lint_source(Source(_field(call, "prompt", str), "prompt"))
    if result.failures:
        raise BrieflintError("; ".join(result.failures))
    errors, warnings = (
        [found.finding for found in result.diagnostics if found.finding.severity is severity]
        for severity in (Severity.ERROR, Severity.WARNING)
    )
    if errors:
        lines = [
            _DENIED,
            *_order(linter.settings().contract, errors),
            *_listed(errors),
            *([_ALSO, *_listed(warnings)] if warnings else ()),
        ]
        return _within_cap({"permissionDecision": "deny"}, "permissionDecisionReason", lines)
    return _within_cap({}, "additionalContext", [_WARNED, *_listed(warnings)]) if warnings else None


def _field(holder: Any, name: str, kind: type) -> Any:
    if not isinstance(holder, dict) or not isinstance(holder.get(name), kind):
        raise BrieflintError(f'the event has no valid "{name}"')
    return holder[name]


def _facts(call: dict[str, Any]) -> Facts:
    background = call.get("run_in_background")
    return Facts(
        title=str(call.get("description") or "").strip() or None,
        isolation=str(call.get("isolation") or "") or None,
        dispatch=("detached" if background else "inline") if isinstance(background, bool) else None,
    )


def _order(contract: Contract, errors: list[Finding]) -> list[str]:
    """Sections that are added or renamed must land in their places, or the next try is denied for that."""
    if not any(error.field in contract.sections for error in errors):
        return []
    headings = dict.fromkeys(f'"{section.markdown()}"' for section in contract.sections.values())
    return [one_line(f"The sections go in this order: {', '.join(headings)}.")]


def _listed(findings: list[Finding]) -> list[str]:
    """A line for each defect. The first of each sort leads, so that no flood of one pushes another out."""
    places: dict[tuple[str, str | None, str, str], list[int]] = {}
    for found in findings:
        lines = places.setdefault((found.rule, found.field, found.message, found.hint), [])
        lines += [found.line] * ((found.line, found.column) != (found.end_line, found.end_column))
    leading, following, seen = list[str](), list[str](), set()
    for (rule, field, message, hint), lines in places.items():
        where = f"line {', '.join(map(str, lines[:8]))}{', ...' * (len(lines) > 8)}: " if lines else ""
        (following if (rule, field) in seen else leading).append(
            one_line(f"- {where}{message} [{rule}]: {hint}")[:1200]
        )
        seen.add((rule, field))
    return leading + following


def _within_cap(decision: dict[str, str], key: str, lines: list[str]) -> str:
    kept: list[str] = []
    room = MAX_REPLY - 250
    for line in lines:
        room -= len(to_json(line))
        if room < 0:
            kept.append(f"... and {len(lines) - len(kept)} more.")
            break
        kept.append(line)
    return to_json({"hookSpecificOutput": {"hookEventName": _EVENT, **decision, key: "\n".join(kept)}})
