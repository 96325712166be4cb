"""The problems with a brief's paths: those that are absent, and lines past the end of a file."""

from collections.abc import Iterator

from brieflint import Document, Problem, Project, Severity

from ..reading.naming import name_of
from ..reading.plainness import is_plain
from .absences import Absences, Absent
from .mentions import Mention
from .places import MOST_SUGGESTIONS, Places
from .plans import Plan, is_written_before, last_name, siblings_that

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
    for count, (absent, is_sure) in enumerate(absences.defects()):
        guess = places.slip_for(absent.path) if count < MOST_SUGGESTIONS else None
        yield _absence(brief, absent, guess, is_sure=is_sure)


def _absence(brief: Document, absent: Absent, guess: str | None, *, is_sure: bool) -> Problem:
    mention, message = absent.mention, f"{absent.mention.path} is not in the project"
    advice = "correct the path, or say that it is to be created" if is_sure else _IF_NEW
    hint = f"did you mean {guess}?" if guess else advice
    creators = siblings_that(brief, Plan.creates, last_name(mention.path)) if is_sure else ()
    if creator := next((other for other in creators if absent.path in other.source.plain), None):
        message += f" until {name_of(creator, brief)} creates it, and this brief does not wait for that"
        hint = "name that brief under `depends_on`, or drop the path"
        # With no order stated, the other may well run first. A long plan may cite it as work to fit in with.
        is_sure = is_plain(brief) and bool(brief.facts.depends_on or brief.facts.wave or brief.facts.group)
    return Problem(mention.span, message, hint, absent.around.role, severity=None if is_sure else Severity.INFO)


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
        # A bare name may stand for a file deeper in the tree, and a long plan may tell of another version.
        is_sure = "/" in mention.path and is_plain(plan.brief)
        yield Problem(mention.line_span, message, hint, severity=None if is_sure else Severity.INFO)


def _line_count(project: Project, path: str) -> int:
    text = project.text_of(path)
    return text.removesuffix("\n").count("\n") + 1 if text else 0
