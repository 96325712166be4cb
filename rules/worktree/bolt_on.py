"""The bolt-on that keeps an isolated worker's writes inside its worktree."""

from collections.abc import Iterator

from brieflint import Document, Example, Kind, Problem, Severity, rule

_ISOLATED = "---\nisolation: worktree\n---\n## Boundaries\nChange only `billing/`.\n"


@rule(
    "worktree-bolt-on",
    "the worker has its own worktree, and the brief lacks a clause of the bolt-on",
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
    edits land in the main checkout, so each needs its own clause. Under a contract that does not require Boundaries,
    the clauses may stand anywhere."""
    if brief.facts.isolation == "worktree":
        from .lacking import lacking_clauses

        yield from lacking_clauses(brief)
