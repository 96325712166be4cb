"""The built-in rule pack, a folder for each family. Like any plugin, it uses only brieflint's public API."""

from . import chain, group, repository, structure, wording, worktree
from .chain.schemas import schema
from .contracts import CONTRACTS
from .contracts.skeletons import skeleton
from .reading.origins import brief_of
from .wording.criteria import criteria_are_measurable

FAMILIES = (structure, worktree, chain, group, repository, wording)
"""In the order in which findings at one place are shown."""

__all__ = [
    "CONTRACTS",
    "FAMILIES",
    "brief_of",
    "chain",
    "criteria_are_measurable",
    "group",
    "repository",
    "schema",
    "skeleton",
    "structure",
    "wording",
    "worktree",
]
