"""The bolt-on that keeps an isolated worker's writes inside its worktree."""

from collections.abc import Iterator

from brieflint import Block, Document, Example, Kind, Problem, Section, Severity, rule

from ..reading.filled import written
from ..structure import edits
from .clauses import checks_the_working_folder, confines_written_paths, find_clause
from .wording import WORKTREE_CLAUSES

_ISOLATED = "---\nisolation: worktree\n---\n## Boundaries\nChange only `billing/`.\n"
_CLAUSES = (
    ("cwd-check", "check of the working directory", checks_the_working_folder),
    ("absolute-path", "rule for absolute paths", confines_written_paths),
)


@rule(
    "worktree-bolt-on",
    "the worker has its own worktree, and Boundaries lacks a clause of the bolt-on",
    kinds=[Kind.DISPATCH],
    severity=Severity.ERROR,
    fixable=True,
    example=Example(
        _ISOLATED,
        _ISOLATED
        + "Before any write, run `pwd` and check that it is inside your worktree; if not, `cd` there.\n"
        + "Every absolute path that you write to must start with the worktree root.\n",
    ),
)
def worktree_bolt_on(brief: Document) -> Iterator[Problem]:
    """A shell can drift out of the worktree, and an absolute path ignores the shell altogether. Either way the
    edits land in the main checkout, so each needs its own clause."""
    boundaries = written(brief, "boundaries") if brief.facts.isolation == "worktree" else None
    if not boundaries:
        return
    inferred = brief.facts.isolation_inferred
    blocks = _with_what_may_follow(brief, boundaries)
    lacking = [clause for clause in _CLAUSES if not find_clause(blocks, clause[2])]
    wording = [WORKTREE_CLAUSES[field] for field, _, _ in lacking]
    fix = [] if inferred else edits.prepend_paragraphs(brief, boundaries.main, wording)
    for field, name, states_it in lacking:
        message = f"Boundaries lacks the worktree's {name}"
        hint = f'add "{WORKTREE_CLAUSES[field]}"'
        if elsewhere := find_clause(brief.blocks, states_it):
            line, _ = brief.source.position(elsewhere.start)
            holder = next((part for part in brief.parts if part.roles and part.extent.holds(elsewhere.span)), None)
            section = f" ({holder.name})" if holder else ""
            message = f"the worktree's {name} is in another section{section}, not in Boundaries"
            hint = f"move the clause from line {line} into Boundaries"
        if inferred:
            message += " (the text suggests that the worker runs in a worktree)"
        yield Problem(boundaries.span, message, hint, field, fix=fix, severity=Severity.WARNING if inferred else None)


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
