"""Which clauses of the bolt-on a brief lacks, and how to add them."""

from collections.abc import Iterator, Sequence

from brieflint import Block, Document, Problem, Section, Severity

from ..reading.filled import written
from ..structure import edits
from .clauses import Reader, Reading, checks_the_working_folder, confines_written_paths, find_clause
from .places import has_its_own_worktree
from .wording import clauses_for

_CLAUSES = (
    ("cwd-check", "check of the working directory", checks_the_working_folder),
    ("absolute-path", "rule for absolute paths", confines_written_paths),
)


def lacking_clauses(brief: Document) -> Iterator[Problem]:
    spec, boundaries = brief.contract.sections.get("boundaries"), written(brief, "boundaries")
    if not (spec and spec.required):
        yield from _problems(brief, brief.blocks, "the brief", boundaries)
    elif boundaries:  # otherwise the finding about the section asks for the clauses
        yield from _problems(brief, _with_what_may_follow(brief, boundaries), "Boundaries", boundaries)


def _problems(brief: Document, blocks: Sequence[Block], holder: str, boundaries: Section | None) -> Iterator[Problem]:
    inferred, wording = brief.facts.isolation_inferred, clauses_for(brief)
    readings = {field: find_clause(blocks, read) for field, _, read in _CLAUSES}
    lacking = [wording[field] for field, (reading, _) in readings.items() if reading is Reading.LACKING]
    # The clauses would stand above the steps that make the brief's own worktree, and forbid them.
    is_fixable = not (inferred or has_its_own_worktree(brief))
    fix = edits.prepend_paragraphs(brief, boundaries.main, lacking) if boundaries and is_fixable else []
    for field, name, read in _CLAUSES:
        reading, sentence = readings[field]
        if reading is Reading.UNSURE and sentence:
            message = f"this may be the worktree's {name}, but it does not plainly demand it"
            yield Problem(sentence, message, f'write "{wording[field]}"', field, severity=Severity.WARNING)
        elif reading is Reading.LACKING:
            message, hint = _misplaced(brief, name, read) or (
                f"{holder} lacks the worktree's {name}",
                f'add "{wording[field]}"',
            )
            message += " (the text suggests that the worker runs in a worktree)" * inferred
            span = boundaries.span if boundaries else brief.start
            yield Problem(span, message, hint, field, fix=fix, severity=Severity.WARNING if inferred else None)


def _misplaced(brief: Document, name: str, read: Reader) -> tuple[str, str] | None:
    """The message and hint for a clause that stands in another section."""
    reading, sentence = find_clause(brief.blocks, read)
    if reading is not Reading.STATED or not sentence:
        return None
    line, _ = brief.source.position(sentence.start)
    section = next((f" ({part.name})" for part in brief.parts if part.roles and part.extent.holds(sentence)), "")
    return (
        f"the worktree's {name} is in another section{section}, not in Boundaries",
        f"move the clause from line {line} into Boundaries",
    )


def _with_what_may_follow(brief: Document, boundaries: Section) -> list[Block]:
    """Where a label's part ends is a guess, so all that stands before the next section is given the benefit."""
    last = boundaries.parts[-1]
    if not last.end_is_a_guess:
        return list(boundaries.blocks)
    later = (
        part.span.start for part in brief.parts if part.span.start >= last.extent.end and (part.level or part.roles)
    )
    end = next(later, brief.span.end)
    return [*boundaries.blocks, *(block for block in brief.blocks if last.extent.end <= block.start < end)]
