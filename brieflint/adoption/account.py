"""Tell the user what `init` did, and what their next brief will be asked for."""

from collections import Counter
from collections.abc import Iterator

from brieflint.adoption import pre_commit
from brieflint.adoption.setup import Adoption
from brieflint.adoption.starter import BASELINE
from brieflint.adoption.trials import CONFIG
from brieflint.model.contract import Contract
from brieflint.model.document import Document, Kind
from brieflint.model.rule import Severity
from brieflint.report.escaping import many_lines, one_line
from brieflint.report.summary import counted


def account(adoption: Adoption) -> str:
    lines = [*_written(adoption), *_asked_for(adoption), *_habits(adoption), ""]
    lines += pre_commit.instructions(adoption.draft.places)
    return many_lines("".join(f"{one_line(line)}\n" for line in lines))


def _written(adoption: Adoption) -> Iterator[str]:
    draft = adoption.draft
    if adoption.briefs:
        where = ", ".join(place.glob if place.word else str(place.folder) for place in draft.places)
        yield f"Wrote {CONFIG}, from {counted(len(adoption.briefs), 'brief')} in {where}."
    else:
        yield f"Wrote {CONFIG}. Found no brief to learn from: start one with `brieflint new briefs/NAME.md`,"
        yield 'or set "include" to where yours are.'
    if draft.has_baseline:
        findings = counted(len(adoption.accepted), "finding")
        yield f"Wrote {BASELINE}, which accepts {findings} of today. Commit both files."
    yield from (f"Excluded, as no brief: {glob.lstrip('/')} ({what})" for glob, what in draft.excluded.items())
    yield from (f"Left alone: {folder} has a config of its own." for folder in adoption.other_projects)
    yield from (f"{how.verb} {rule} ({how.reason})." for rule, how in draft.eased.items())


def _asked_for(adoption: Adoption) -> Iterator[str]:
    briefs = [brief for brief in adoption.briefs if brief.kind is Kind.DISPATCH]
    by_name = {brief.contract.name: brief.contract for brief in briefs}
    for name, count in Counter(brief.contract.name for brief in briefs).most_common():
        contract = by_name[name]
        yield ""
        if contract.format.homes:
            roles = ", ".join(f"{role} ({spec.heading})" for role, spec in contract.sections.items() if spec.required)
            yield f"Under the {name} contract ({counted(count, 'brief')}), the next one will be asked for: {roles}."
        else:
            yield from _own_roles(contract, [brief for brief in briefs if brief.contract.name == name])


def _own_roles(contract: Contract, briefs: list[Document]) -> Iterator[str]:
    yield "Your next brief will be asked for every one of these roles:"
    yield f"  {'ROLE':<12}{'FOUND IN':<14}HEADING"
    for role, section in contract.sections.items():
        found = f"{sum(role in brief.sections for brief in briefs)} of {len(briefs)}"
        yield f"  {role:<12}{found:<14}{', or '.join((section.heading, *section.also))}"
    if lacking := sum(not contract.sections.keys() <= brief.sections.keys() for brief in briefs):
        yield f"A new brief that lacks one is stopped, as {lacking} of today's {len(briefs)} would be."
    yield f"To make a role optional, add `required = false` to its line in {CONFIG}."


def _habits(adoption: Adoption) -> Iterator[str]:
    """The other errors of most briefs, which a copy of an old one would meet."""
    errors = {(found.rule, found.path) for found in adoption.accepted if found.severity is Severity.ERROR}
    total = len(adoption.briefs)
    for rule, count in sorted(Counter(rule for rule, _ in errors).items()):
        if rule != "missing-section" and count > max(1, total / 2):
            yield f"{count} of today's {total} fail {rule}, and a new brief like them is stopped."
            yield f'To let it pass, add `{rule} = "warning"` under [rules].'
