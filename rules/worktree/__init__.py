"""An isolated worker stays in its worktree."""

from . import bolt_on

__all__ = ["bolt_on"]
