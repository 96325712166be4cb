"""The files that a brief points the worker to are there."""

from collections.abc import Iterator

from brieflint import Document, Example, Kind, Problem, Project, rule

from ..reading.progress import is_over
from .folders import joined
from .mentions import Mention, mentions_in


@rule(
    "broken-path",
    "a path that the brief treats as existing is not in the project",
    kinds=[Kind.DISPATCH],
    example=Example(
        "## Context\nRead `docs/biling.md` first.\n",
        "## Context\nRead `docs/billing.md` first.\n",
        files=[("docs/billing.md", "# Billing\n")],
    ),
)
def broken_path(brief: Document) -> Iterator[Problem]:
    """A worker that cannot find its source goes on without it."""
    project = brief.project
    if not project or is_over(brief) or not (mentions := list(mentions_in(brief, project))):
        return
    if not all(_is_plainly_there(mention, project) for mention in mentions):
        from .broken import path_problems

        yield from path_problems(brief, project, mentions)


def _is_plainly_there(mention: Mention, project: Project) -> bool:
    """It leads from the project's root to something that exists, and names no line."""
    if mention.line or mention.is_link or mention.path.startswith("../"):
        return False
    path = joined("", mention.path)
    return not path or project.has(path)
