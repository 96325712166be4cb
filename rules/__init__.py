"""The built-in rule pack. Like any plugin, it uses only brieflint's public API."""

from . import (
    acceptance,
    bolt_ons,
    checklist,
    content,
    criteria,
    inheritance,
    length,
    paths,
    placeholders,
    shapes,
    snapshot,
    specified,
    structure,
    syntax,
    vague,
    worktree,
)
from .contract import CONTRACT
from .criteria import criteria_are_measurable
from .schemas import schema
from .skeletons import skeleton

__all__ = [
    "CONTRACT",
    "acceptance",
    "bolt_ons",
    "checklist",
    "content",
    "criteria",
    "criteria_are_measurable",
    "inheritance",
    "length",
    "paths",
    "placeholders",
    "schema",
    "shapes",
    "skeleton",
    "snapshot",
    "specified",
    "structure",
    "syntax",
    "vague",
    "worktree",
]
