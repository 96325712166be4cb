"""An isolated worker stays in its worktree."""

from . import bolt_on, escape

__all__ = ["bolt_on", "escape"]
