"""brieflint's public API: two functions for callers, and the rest for rule authors."""

from brieflint.api import lint_paths, lint_text
from brieflint.document.acceptance import Criterion, scored_criteria
from brieflint.document.chain import INHERITED_FIELDS, inheritance
from brieflint.document.contract import BoltOn, Contract, SectionSpec
from brieflint.document.kinds import ROOT_KEYS
from brieflint.document.model import Block, BlockKind, Document, Facts, Kind, Part, Section, Style
from brieflint.document.node import Node, Shape, key_name
from brieflint.document.prose import (
    QUOTED,
    WORD,
    Phrases,
    Words,
    excerpt,
    inflections,
    pattern,
    read_phrases,
    sentences,
    words,
)
from brieflint.document.source import Source, Span
from brieflint.engine.findings import Finding
from brieflint.errors import BrieflintError, closest
from brieflint.rules_api import Edit, Example, Option, Problem, Related, Rule, Severity, rule
from brieflint.version import VERSION as __version__

__all__ = [
    "INHERITED_FIELDS",
    "QUOTED",
    "ROOT_KEYS",
    "WORD",
    "Block",
    "BlockKind",
    "BoltOn",
    "BrieflintError",
    "Contract",
    "Criterion",
    "Document",
    "Edit",
    "Example",
    "Facts",
    "Finding",
    "Kind",
    "Node",
    "Option",
    "Part",
    "Phrases",
    "Problem",
    "Related",
    "Rule",
    "Section",
    "SectionSpec",
    "Severity",
    "Shape",
    "Source",
    "Span",
    "Style",
    "Words",
    "__version__",
    "closest",
    "excerpt",
    "inflections",
    "inheritance",
    "key_name",
    "lint_paths",
    "lint_text",
    "pattern",
    "read_phrases",
    "rule",
    "scored_criteria",
    "sentences",
    "words",
]
