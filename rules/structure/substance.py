"""What a contract asks of a job, as against a written brief: that some roles are stated, in any form."""

from collections.abc import Iterator

from brieflint import QUOTED, BlockKind, Document, Kind, Problem, Severity, pattern, sentences

from ..reading.evidence import has_command, has_number
from ..reading.filled import is_empty, says_nothing
from .cues import CUES

_BARE_GOAL_WORDS = 30
_CHECK_COMMAND = pattern(
    r"\b(?:npm|pnpm|yarn|bun|make|just|cargo|go) (?:run )?(?:test|lint|check|build|typecheck)\b|`(?:pytest|tsc|ruff)\b"
)


def lacking_for_job(brief: Document) -> Iterator[Problem]:
    job = brief.facts.job
    inherited = [context for kind in (Kind.CONTEXT, Kind.SPECIFIED) for context in brief.neighbours.in_file(kind)]
    stated = {
        role for found in (brief, *inherited) for role, section in found.sections.items() if not is_empty(section)
    }
    if not inherited and not any(block.words or block.kind is BlockKind.CODE for block in brief.blocks):
        yield Problem(brief.start, "the brief says nothing", "say what to do", "goal", severity=Severity.ERROR)
        return
    if job == "write" and _CHECK_COMMAND.search(brief.source.plain):
        stated.add("done")
    is_bare = job == "write" and not inherited and stated <= {"goal"} and _is_one_loose_order(brief)
    for role, spec in brief.contract.sections.items():
        if spec.job and spec.is_lacking(stated | brief.perhaps_stated, job):
            fault = "gives only a goal, and does not say" if is_bare else "does not say"
            message = f"this {job} job {fault} {spec.purpose.partition(',')[0]}"
            yield Problem(
                brief.start, message, f"say {spec.purpose}", role, severity=Severity.ERROR if is_bare else None
            )


def _is_one_loose_order(brief: Document) -> bool:
    """A second sentence may state a role that went unrecognised, and an exact change is its own limit and check."""
    said = [block for block in brief.blocks if block.kind is not BlockKind.LABEL and not says_nothing(block.text)]
    if len(said) != 1 or said[0].kind is not BlockKind.PARAGRAPH or len(said[0].text.split()) > _BARE_GOAL_WORDS:
        return False
    text, prose = said[0].text, said[0].prose
    is_exact = QUOTED.search(text) or has_number(text) or text.count("`") > 2 or has_command(text)
    return len(sentences(prose)) == 1 and not (is_exact or CUES["limits"].found_in(said[0].words))
