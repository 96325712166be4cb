"""What a contract asks of a job, as against a written brief: that some roles are stated, in any form."""

from collections.abc import Iterator

from brieflint import BlockKind, Document, Kind, Problem, Severity

from ..reading.filled import is_empty

_BARE_GOAL_WORDS = 30


def lacking_for_job(brief: Document) -> Iterator[Problem]:
    job = brief.facts.job
    inherited = [context for kind in (Kind.CONTEXT, Kind.SPECIFIED) for context in brief.neighbours.in_file(kind)]
    stated = {
        role for found in (brief, *inherited) for role, section in found.sections.items() if not is_empty(section)
    }
    if not inherited and not any(block.words or block.kind is BlockKind.CODE for block in brief.blocks):
        yield Problem(brief.start, "the brief says nothing", "say what to do", "goal", severity=Severity.ERROR)
        return
    is_bare = job == "write" and not inherited and stated <= {"goal"} and _is_one_short_order(brief)
    for role, spec in brief.contract.sections.items():
        if spec.job and spec.is_lacking(stated | brief.perhaps_stated, job):
            fault = "gives only a goal, and does not say" if is_bare else "does not say"
            message = f"this {job} job {fault} {spec.purpose.partition(',')[0]}"
            yield Problem(
                brief.start, message, f"say {spec.purpose}", role, severity=Severity.ERROR if is_bare else None
            )


def _is_one_short_order(brief: Document) -> bool:
    """In a longer text a role may have gone unrecognised, which is no ground for an error."""
    said = [block for block in brief.blocks if block.kind is not BlockKind.LABEL]
    is_plain = all(block.kind is BlockKind.PARAGRAPH for block in said)
    return is_plain and sum(len(block.text.split()) for block in said) <= _BARE_GOAL_WORDS
