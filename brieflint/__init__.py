"""brieflint's public API: two functions for callers, and the rest for rule authors."""

from brieflint.api import lint_paths, lint_text
from brieflint.engine.findings import Finding
from brieflint.errors import BrieflintError, closest
from brieflint.model.acceptance import Criterion, scored_criteria
from brieflint.model.chain import INHERITED_FIELDS, inheritance
from brieflint.model.contract import Contract, SectionSpec
from brieflint.model.document import Block, BlockKind, Document, Kind, Part, Section, Style
from brieflint.model.neighbours import Documents, Neighbours
from brieflint.model.node import Node, Shape, key_name
from brieflint.model.project import Project
from brieflint.model.rule import Edit, Example, Option, Problem, Related, Severity, rule
from brieflint.readers.yaml.kinds import ROOT_KEYS
from brieflint.text.globs import glob_matcher
from brieflint.text.linear import Decision, Features, LinearModel
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases, inflections, read_phrases
from brieflint.text.source import Source, Span
from brieflint.text.words import QUOTED, WORD, Words, excerpt, sentences, words
from brieflint.version import VERSION as __version__

__all__ = [
    "INHERITED_FIELDS",
    "QUOTED",
    "ROOT_KEYS",
    "WORD",
    "Block",
    "BlockKind",
    "BrieflintError",
    "Contract",
    "Criterion",
    "Decision",
    "Document",
    "Documents",
    "Edit",
    "Example",
    "Features",
    "Finding",
    "Kind",
    "LinearModel",
    "Neighbours",
    "Node",
    "Option",
    "Part",
    "Phrases",
    "Problem",
    "Project",
    "Related",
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
    "glob_matcher",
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
