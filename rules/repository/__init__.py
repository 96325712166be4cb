"""What a brief names is there in its project. Nothing is run, and the tree is never walked.

`paths`: `mentions` finds them, `places` looks for them, `stance` reads what is said of each, and `absences` decides.
`commands`: `shell` and `calls` find them, and `offers` asks `packages` and `recipes` what the project has.
Each rule loads the module that words its problems, `broken` or `unknown`, only for a brief that may have one.
Both read a mention's `surroundings`, and spare what `plans` says is still to come.
"""

from . import commands, paths

__all__ = ["commands", "paths"]
