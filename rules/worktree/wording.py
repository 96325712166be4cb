"""The bolt-on's two clauses, as hints, fixes and skeletons give them."""

WORKTREE_CLAUSES = {
    "cwd-check": (
        "Before any file write or git operation, run `pwd` and verify that it is inside your worktree,"
        " `.claude/worktrees/agent-<id>/`. If it is not, `cd` to the worktree root first."
    ),
    "absolute-path": (
        "Every absolute path that you write to, with any tool, must begin with the worktree root."
        " You may read files of the main checkout, but never write to them."
    ),
}
