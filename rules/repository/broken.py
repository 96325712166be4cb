"""The problems with a brief's paths: those that are absent, and lines past the end of a file."""

from collections.abc import Iterator

from brieflint import Document, Problem, Project, Severity

from .absences import Absences
from .mentions import Mention
from .places import MOST_SUGGESTIONS, Places
from .plans import Plan, is_written_before, last_name

_IF_NEW = 'if it is to be created, write "(new)" after it; if not, correct the path'


def path_problems(brief: Document, project: Project, mentions: list[Mention]) -> Iterator[Problem]:
    places, plan = Places(brief, project, mentions), Plan(brief)
    absences = Absences(project, places, plan)
    for mention in mentions:
        if path := places.path_of(mention):
            if not project.has(path):
                absences.add(mention, path)
            elif mention.line:
                yield from _past_the_end(mention, path, project, places, plan)
    for count, ((mention, path, _, around), is_sure) in enumerate(absences.defects()):
        guess = count < MOST_SUGGESTIONS and places.slip_for(path)
        advice = "correct the path, or say that it is to be created" if is_sure else _IF_NEW
        hint = f"did you mean {guess}?" if guess else advice
        severity = None if is_sure else Severity.INFO
        yield Problem(mention.span, f"{mention.path} is not in the project", hint, around.role, severity=severity)


def _past_the_end(mention: Mention, path: str, project: Project, places: Places, plan: Plan) -> Iterator[Problem]:
    count = project.once(_line_count, path)
    if not (mention.line and 0 < count < mention.line and plan.layout.block_at(mention.span.start)):
        return
    name = last_name(path)
    has_namesake = any(other != path for other in places.found_elsewhere(mention))
    if not (
        has_namesake or ("/" not in path and name in places.names_in_folders) or is_written_before(plan.brief, name)
    ):
        message = f"{path} has no line {mention.line}: it ends at line {count}"
        hint = "correct the line, or name the function or heading instead"
        # A bare name may stand for a file deeper in the tree.
        yield Problem(mention.line_span, message, hint, severity=None if "/" in mention.path else Severity.INFO)


def _line_count(project: Project, path: str) -> int:
    text = project.text_of(path)
    return text.removesuffix("\n").count("\n") + 1 if text else 0
