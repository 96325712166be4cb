"""The bolt-on's two clauses, as hints, fixes and skeletons give them."""

from brieflint import Document

from .places import has_its_own_worktree

_USUAL_PLACE = ", `.claude/worktrees/agent-<id>/`"
WORKTREE_CLAUSES = {
    "cwd-check": (
        f"Before any file write or git operation, run `pwd` and verify that it is inside your worktree{_USUAL_PLACE}."
        " If it is not, `cd` to the worktree root first."
    ),
    "absolute-path": (
        "Every absolute path that you write to, with any tool, must begin with the worktree root."
        " You may read files of the main checkout, but never write to them."
    ),
}


def clauses_for(brief: Document) -> dict[str, str]:
    """They name the worktree's place only where it is known to be the usual one."""
    if brief.facts.isolation_inferred or has_its_own_worktree(brief):
        return {field: clause.replace(_USUAL_PLACE, "") for field, clause in WORKTREE_CLAUSES.items()}
    return WORKTREE_CLAUSES
