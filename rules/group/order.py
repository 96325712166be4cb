"""Every brief of a group can start."""

from collections.abc import Iterator

from brieflint import Document, Documents, Example, Kind, Problem, Related, Severity, Span, pattern, rule

from ..reading.dependencies import Schedule, batch_of, is_follow_up, schedule_of, siblings_of
from ..reading.graphs import components
from .naming import name_of

_WAVE = pattern(r"(?i)(?:w|wave)?[-_ ]?(\d{1,9})")


@rule(
    "broken-dependency",
    "briefs wait for each other in a cycle, or a brief waits for a later wave",
    kinds=[Kind.DISPATCH],
    severity=Severity.ERROR,
    example=Example(
        "---\nwave: 1\ndepends_on: [schema]\n---\n",
        "---\nwave: 3\ndepends_on: [schema]\n---\n",
        files=[("schema.md", "---\nwave: 2\n---\n")],
    ),
)
def broken_dependency(brief: Document) -> Iterator[Problem]:
    """Such a brief never starts, or starts without the work that it builds on."""
    if not brief.facts.depends_on or brief.facts.finished:
        return
    schedule = schedule_of(brief)
    cycles, number = siblings_of(brief).once(_cycles), schedule.number(brief)
    cycle = cycles.get(number)
    for span, target in _waits(schedule, brief):
        other = schedule.briefs[target]
        if cycle and cycles.get(target) is cycle:
            yield _in_cycle(schedule, brief, span, other, cycle)
            break
    for span, target in _waits(schedule, brief):
        other = schedule.briefs[target]
        # A cycle across waves has such a wait in it, and is one defect.
        if _is_later(other, brief) and not (cycle and cycles.get(target) is cycle):
            yield Problem(
                span,
                f"this brief of wave {_wave(brief)} waits for {name_of(other, brief)} of wave {_wave(other)}",
                "move this brief to a wave after that one, or drop the dependency",
                "wave",
                related=Related(other.source, other.field("wave").span, "it starts later"),
            )


def _waits(schedule: Schedule, brief: Document) -> Iterator[tuple[Span, int]]:
    """Each dependency that surely means one unfinished brief."""
    for name, span in brief.listed("depends_on"):
        target = schedule.surely_named(brief, name)
        if target is not None and not schedule.briefs[target].facts.finished:
            yield span, target


def _cycles(siblings: Documents) -> dict[int, frozenset[int]]:
    """For each brief in a cycle, all who are in it."""
    schedule = siblings.once(Schedule)
    edges = [[target for _, target in _waits(schedule, brief)] for brief in schedule.briefs]
    cycles = (frozenset(found) for found in components(edges) if len(found) > 1 or found[0] in edges[found[0]])
    return {member: cycle for cycle in cycles for member in cycle}


def _in_cycle(schedule: Schedule, brief: Document, span: Span, other: Document, cycle: frozenset[int]) -> Problem:
    if len(cycle) == 1:
        return Problem(span, "this brief waits for itself", "drop the dependency, or name the brief meant", "cycle")
    number, awaited = schedule.number(brief), schedule.number(other)
    onward = [(place, target) for place, target in _waits(schedule, other) if target in cycle and target != awaited]
    place, target = next((wait for wait in onward if wait[1] == number), onward[0] if onward else (other.start, number))
    through = "" if target == number else f" through {name_of(schedule.briefs[target], brief)}"
    return Problem(
        span,
        f"a cycle: this brief waits for {name_of(other, brief)}, which waits for it{through}",
        "drop one dependency of the cycle, or move what both need into an earlier brief",
        "cycle",
        related=Related(other.source, place, "which waits here"),
        shared=repr(schedule.briefs[next(iter(cycle))].address),
    )


def _wave(brief: Document) -> int | None:
    match = _WAVE.fullmatch(brief.facts.wave or "")
    return int(match[1]) if match else None


def _is_later(other: Document, brief: Document) -> bool:
    """Each folder, phase and group counts its waves afresh."""
    ours, theirs = _wave(brief), _wave(other)
    is_same_count = (
        batch_of(other) == batch_of(brief) and other.facts.group == brief.facts.group and not is_follow_up(brief)
    )
    return ours is not None and theirs is not None and theirs > ours and is_same_count
