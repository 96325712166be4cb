"""The dispatch hook: an event in, and a reply in its host's shape out."""

import json
from typing import Any, NamedTuple

from brieflint.config.settings import Request
from brieflint.errors import BrieflintError
from brieflint.integrations import reasons
from brieflint.integrations.dispatch import review
from brieflint.integrations.hosts import Reply, read_dispatch, replies_for
from brieflint.model.rule import Severity
from brieflint.report.escaping import one_line, to_json
from brieflint.text.words import excerpt


class Answer(NamedTuple):
    """An empty one lets the call go on unremarked."""

    reply: str = ""
    log: str = ""
    """For standard error: what the host has no field for."""


def answer(event_bytes: bytes, request: Request) -> Answer:
    event = _parsed(event_bytes)
    dispatch = read_dispatch(event)
    if dispatch is None:
        return Answer()
    findings, contract = review(dispatch, request)
    errors = [finding for finding in findings if finding.severity is Severity.ERROR]
    warnings = [finding for finding in findings if finding.severity is Severity.WARNING]
    replies = replies_for(event)
    if errors:
        return _sent(replies.deny, reasons.denial(errors, warnings, contract))
    return _sent(replies.warn, reasons.advice(warnings)) if warnings else Answer()


def notice(event_bytes: bytes, cause: str) -> Answer:
    """Tell the user of the hook's own failure, and block nothing."""
    try:
        event = _parsed(event_bytes)
    except BrieflintError:
        event = None
    return _sent(replies_for(event).notice, f"brieflint did not check this dispatch: {one_line(excerpt(cause, 500))}")


def _parsed(event_bytes: bytes) -> Any:
    try:
        return json.loads(event_bytes)
    except (ValueError, RecursionError) as error:
        raise BrieflintError(f"the event is not JSON: {error}") from error


def _sent(shape: Reply | None, text: str) -> Answer:
    return Answer(reply=to_json(shape(text)) + "\n") if shape else Answer(log=text + "\n")
