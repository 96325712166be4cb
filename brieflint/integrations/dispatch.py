"""Check one dispatch, whichever host it comes from."""

from typing import NamedTuple

from brieflint.config.settings import Request
from brieflint.engine.discovery import Target
from brieflint.engine.findings import Finding
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.model.contract import Contract
from brieflint.model.document import Facts, Kind
from brieflint.text.source import Source


class Dispatch(NamedTuple):
    prompt: str
    agent: str
    """The agent's type, as `agent_key` spells it."""
    title: str | None
    isolation: str | None
    detached: bool
    folder: str


class Review(NamedTuple):
    findings: list[Finding]
    contract: Contract
    """What the prompt was held to."""


def agent_key(name: str) -> str:
    """The form in which agent types compare: letter case and separators do not count."""
    return "".join(filter(str.isalnum, name.casefold()))


def review(dispatch: Dispatch, request: Request) -> Review:
    facts = Facts(dispatch.title, dispatch.isolation, dispatch="detached" if dispatch.detached else "inline")
    request = request._replace(kind=Kind.DISPATCH, facts=facts, suppress=False)  # a prompt is never a carrier
    linter = Linter(request, dispatch.folder)
    settings = linter.settings()
    if dispatch.agent in map(agent_key, settings.skip_agents):
        return Review([], settings.contract)
    result = linter.lint_source(Source(dispatch.prompt, "prompt"), Target("prompt", tries_fixes=False))
    if result.failures:
        raise BrieflintError("; ".join(result.failures))
    return Review([found.finding for found in result.diagnostics], settings.contract)
