"""Check one dispatch, whichever host it comes from."""

from typing import NamedTuple

from brieflint.config.settings import Request
from brieflint.engine.discovery import Target
from brieflint.engine.findings import Finding
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.integrations.prompts import prompt_source
from brieflint.model.contract import Contract
from brieflint.model.document import Kind

_DEFAULT_CONTRACT = "essentials"


class Dispatch(NamedTuple):
    prompt: str
    agent: str
    """The agent's type, as `agent_key` spells it."""
    title: str | None
    isolation: str | None
    detached: bool
    folder: str
    has_attachments: bool = False


class Review(NamedTuple):
    findings: list[Finding]
    contract: Contract
    """What the prompt was held to."""


def agent_key(name: str) -> str:
    """The form in which agent types compare: letter case and separators do not count."""
    return "".join(filter(str.isalnum, name.casefold()))


def review(dispatch: Dispatch, request: Request) -> Review:
    mode = "detached" if dispatch.detached else "inline"
    facts = request.facts._replace(title=dispatch.title, isolation=dispatch.isolation, dispatch=mode)
    # A prompt is never only a carrier.
    request = request._replace(kind=Kind.DISPATCH, facts=facts, suppress=False, agent=dispatch.agent)
    linter = Linter(request._replace(contract=None), dispatch.folder)
    project = linter.settings()
    if dispatch.agent in map(agent_key, project.skip_agents):
        return Review([], project.contract)
    source = prompt_source(dispatch.prompt)
    if request.contract or not linter.read(source).documents[0].knows_the_contract:
        name = request.contract or project.hook_contract or _DEFAULT_CONTRACT
        linter = Linter(request._replace(contract=name), dispatch.folder)
    result = linter.lint_source(source, Target(source.name, tries_fixes=False))
    if result.failures:
        raise BrieflintError("; ".join(result.failures))
    # What the prompt points to may be attached, and the worker then sees it.
    spared = ("unseen-reference", "attachment") if dispatch.has_attachments else None
    findings = (found.finding for found in result.diagnostics)
    return Review([found for found in findings if (found.rule, found.field) != spared], linter.settings().contract)
