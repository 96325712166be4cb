"""Compare brieflint's findings with the labels. Each measure is a list of hits and misses."""

from collections import defaultdict
from collections.abc import Iterable

from brieflint import Finding, Severity, lint_text
from brieflint.config.settings import Request
from brieflint.integrations.dispatch import Dispatch, agent_key, review
from brieflint.recognition.job import with_job
from brieflint.recognition.roles import ROLE_MODEL
from training.corpus import TermLabel, Text, parsed

Measures = dict[str, list[bool]]


def measure(texts: Iterable[Text]) -> Measures:
    measures: Measures = defaultdict(list)
    for text in texts:
        findings = lint_text(text.text, kind="dispatch", select=["missing-section", "vague-term"])
        _sections(text, {found.field for found in findings if found.rule == "missing-section"}, measures)
        _terms(text, [found for found in findings if found.rule == "vague-term"], measures)
        if text.verdict:
            _hook(text, measures)
    return measures


def _sections(text: Text, missing: set[str | None], measures: Measures) -> None:
    labelled, sure = {label.role for label in text.roles}, {label.role for label in text.roles if label.is_sure}
    measures["sections recognised"] += [role not in missing for role in sure]
    measures["omissions caught"] += [role in missing for role in ROLE_MODEL.outputs if role not in labelled]


def _terms(text: Text, findings: list[Finding], measures: Measures) -> None:
    def meet(found: Finding, label: TermLabel) -> bool:
        return label.lies_on(found.line, found.column, found.end_column if found.end_line == found.line else 10**6)

    sure = [label for label in text.terms if label.is_sure]
    measures["vague precision"] += [any(meet(found, label) for label in text.terms) for found in findings]
    measures["vague, surely"] += [any(meet(found, label) for label in sure) for found in findings]
    measures["vague recall"] += [any(meet(found, label) for found in findings) for label in sure if label.binds]


def _hook(text: Text, measures: Measures) -> None:
    dispatch = Dispatch(text.text, agent_key(text.agent), "A task", None, True, "/")
    severities = {found.severity for found in review(dispatch, Request(no_config=True)).findings} - {Severity.INFO}
    measures["job told from the text"].append(with_job(parsed(text), None).job == text.job)
    if text.verdict == "fit":
        measures["fit prompts denied"].append(Severity.ERROR in severities)
        measures["fit prompts left in silence"].append(not severities)
    else:
        measures["other prompts flagged"].append(bool(severities))
