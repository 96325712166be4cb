"""Tell the user what `init` did, and what their next brief will be asked for."""

from collections import Counter
from collections.abc import Iterator

from brieflint.adoption.setup import Adoption
from brieflint.adoption.starter import BASELINE, pre_commit_entry
from brieflint.adoption.trials import CONFIG
from brieflint.model.contract import Contract
from brieflint.model.document import Document, Kind
from brieflint.report.escaping import many_lines, one_line
from brieflint.report.summary import counted


def account(adoption: Adoption) -> str:
    lines = [*_written(adoption), *_asked_for(adoption), "", "For .pre-commit-config.yaml, under repos:", ""]
    return many_lines("\n".join([*map(one_line, lines), pre_commit_entry(adoption.draft.places)]))


def _written(adoption: Adoption) -> Iterator[str]:
    draft = adoption.draft
    if adoption.briefs:
        where = ", ".join(place.glob if place.word else str(place.folder) for place in draft.places)
        yield f"Wrote {CONFIG}, from {counted(len(adoption.briefs), 'brief')} in {where}."
    else:
        yield f"Wrote {CONFIG}. Found no brief to learn from: start one with `brieflint new briefs/NAME.md`,"
        yield 'or set "include" to where yours are.'
    if draft.has_baseline:
        yield f"Wrote {BASELINE}, which accepts {counted(adoption.accepted, 'finding')} of today. Commit both files."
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
            roles = ", ".join(role for role, section in contract.sections.items() if section.required)
            yield f"Under the {name} contract ({counted(count, 'brief')}), the next one will be asked for: {roles}."
        else:
            yield from _own_roles(contract, [brief for brief in briefs if brief.contract.name == name])


def _own_roles(contract: Contract, briefs: list[Document]) -> Iterator[str]:
    yield "Your next brief will be asked for every one of these roles:"
    for role, section in contract.sections.items():
        yield f"  {role:<12}{', or '.join((section.heading, *section.also))}"
    counts = {role: sum(role not in brief.sections for brief in briefs) for role in contract.sections}
    if lacking := [f"{role} ({count})" for role, count in counts.items() if count]:
        yield f"Today's briefs lack: {', '.join(lacking)}."
    yield f"To make a role optional, add `required = false` to its line in {CONFIG}."
