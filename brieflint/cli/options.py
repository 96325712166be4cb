"""Options that several commands take."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from brieflint.cli.parameters import Option
from brieflint.config.settings import Bar
from brieflint.errors import BrieflintError
from brieflint.model.document import Kind


class Isolation(StrEnum):
    WORKTREE = "worktree"
    NONE = "none"


class Job(StrEnum):
    READ = "read"
    WRITE = "write"


class Color(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


class PlainFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


ConfigOption = Annotated[Path | None, Option("--config", metavar="FILE", help="Use this config for every file.")]
NoConfigOption = Annotated[bool, Option("--no-config", help="Read no config.")]
NoBaselineOption = Annotated[bool, Option("--no-baseline", help="Also show the findings that the baseline accepts.")]
ContractOption = Annotated[
    str | None,
    Option(
        "--contract",
        metavar="NAME",
        help="What a brief must hold: briefing, essentials, a framework's name, or project.",
    ),
]
JobOption = Annotated[
    Job | None, Option("--job", case_sensitive=False, help="Whether the worker only reads, or changes files.")
]
PluginOption = Annotated[list[Path] | None, Option("--plugin", metavar="FILE.py", help="Load the rules in this file.")]
SelectOption = Annotated[list[str] | None, Option("--select", metavar="RULES", help="Run only these rules.")]
IgnoreOption = Annotated[list[str] | None, Option("--ignore", metavar="RULES", help="Do not run these rules.")]
BarOption = Annotated[
    Bar | None,
    Option(
        "--bar",
        case_sensitive=False,
        help="lenient: title and heading errors are warnings. strict: warnings are errors.",
    ),
]
KindOption = Annotated[
    Kind | None, Option("--kind", case_sensitive=False, help="The kind of document; dispatch is one worker's brief.")
]
IsolationOption = Annotated[
    Isolation | None, Option("--isolation", help="Whether the worker has its own git worktree.")
]
ColorOption = Annotated[Color, Option("--color", help="When to use colour.")]
PlainFormatOption = Annotated[PlainFormat, Option("--format", help="How to print the answer.")]


def rule_names(values: Iterable[str] | None) -> tuple[str, ...]:
    names = tuple(name for value in values or () for name in value.replace(",", " ").split())
    if values and not names:
        raise BrieflintError("--select and --ignore need the name of a rule")
    return names
