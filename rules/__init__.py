"""The built-in rule pack, a folder for each family. Like any plugin, it uses only brieflint's public API."""

from . import chain, repository, structure, wording, worktree
from .chain.schemas import schema
from .contracts.briefing import CONTRACT
from .contracts.skeletons import skeleton
from .wording.criteria import criteria_are_measurable

__all__ = [
    "CONTRACT",
    "chain",
    "criteria_are_measurable",
    "repository",
    "schema",
    "skeleton",
    "structure",
    "wording",
    "worktree",
]
