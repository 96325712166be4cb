"""The scripts, targets and recipes that a brief calls are in the project."""

from collections.abc import Iterator

from brieflint import Document, Example, Kind, Problem, rule

from ..reading.progress import is_over
from .tools import TOOL


@rule(
    "unknown-command",
    "the brief calls a script, make target or just recipe that the project lacks",
    kinds=[Kind.DISPATCH],
    example=Example(
        "## Done when\n- `npm run typecheck` exits with 0.\n",
        "## Done when\n- `npm run type-check` exits with 0.\n",
        files=[("package.json", '{"scripts": {"type-check": "tsc"}}\n')],
    ),
)
def unknown_command(brief: Document) -> Iterator[Problem]:
    """A worker whose check does not exist skips it, or runs another and reports success."""
    project = brief.project
    if project and not is_over(brief) and TOOL.search(brief.source.plain, *brief.span):
        from .unknown import call_problems

        yield from call_problems(brief, project)
