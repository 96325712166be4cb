"""Every brief of a group can start."""

from collections.abc import Iterator

from brieflint import Document, Documents, Example, Kind, Problem, Related, Severity, Span, pattern, rule

from ..reading.dependencies import Schedule, batch_of, group_and_wave, is_follow_up, siblings_of
from ..reading.graphs import components
from ..reading.naming import name_of
from ..reading.progress import is_over

_WAVE = pattern(r"\d{1,9}")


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
    if not brief.facts.depends_on or is_over(brief):
        return
    waits = siblings_of(brief).once(_Waits)
    schedule = waits.schedule
    cycle = waits.cycles[schedule.number(brief)]
    own = _sure_waits(schedule, brief)
    if first := next((wait for wait in own.items() if wait[0] in cycle), None):
        yield _in_cycle(waits, brief, *first)
    for target, span in own.items():
        other = schedule.briefs[target]
        # A cycle across waves has such a wait in it, and is one defect.
        if _is_later(other, brief) and target not in cycle:
            yield Problem(
                span,
                f"this brief of wave {_wave(brief)} waits for {name_of(other, brief)} of wave {_wave(other)}",
                "move this brief to a wave after that one, or drop the dependency",
                "wave",
                related=Related(other.source, other.field("wave").span, "it starts later"),
            )


def _sure_waits(schedule: Schedule, brief: Document) -> dict[int, Span]:
    """The unfinished briefs that it surely waits for, and where it says so."""
    named = ((schedule.surely_named(brief, name), span) for name, span in brief.listed("depends_on"))
    return {target: span for target, span in named if target is not None and not is_over(schedule.briefs[target])}


class _Waits:
    def __init__(self, siblings: Documents) -> None:
        self.schedule = siblings.once(Schedule)
        waits = [_sure_waits(self.schedule, brief) for brief in self.schedule.briefs]
        self.cycles: dict[int, dict[int, dict[int, Span]]] = {}
        """For each brief, all who share a cycle with it, each with its waits for the others."""
        for found in map(set, components([list(targets) for targets in waits])):
            cycle = {member: {to: span for to, span in waits[member].items() if to in found} for member in found}
            self.cycles.update(dict.fromkeys(found, cycle))


def _in_cycle(waits: _Waits, brief: Document, awaited: int, span: Span) -> Problem:
    schedule, cycle = waits.schedule, waits.cycles[awaited]
    number, other = schedule.number(brief), schedule.briefs[awaited]
    if awaited == number:
        return Problem(span, "this brief waits for itself", "drop the dependency, or name the brief meant", "cycle")
    onward = cycle[awaited]
    target = number if number in onward else next((to for to in onward if to != awaited), awaited)
    through = "" if target == number else f" through {name_of(schedule.briefs[target], brief)}"
    return Problem(
        span,
        f"a cycle: this brief waits for {name_of(other, brief)}, which waits for it{through}",
        "drop one dependency of the cycle, or move what both need into an earlier brief",
        "cycle",
        related=Related(other.source, onward.get(target, other.start), "the cycle goes on here"),
        shared=repr(schedule.briefs[next(iter(cycle))].address),
    )


def _wave(brief: Document) -> int | None:
    match = _WAVE.fullmatch(group_and_wave(brief)[1] or "")
    return int(match[0]) if match else None


def _is_later(other: Document, brief: Document) -> bool:
    """Each folder, phase and group counts its waves afresh."""
    ours, theirs = _wave(brief), _wave(other)
    is_same_group = group_and_wave(other)[0] == group_and_wave(brief)[0]
    is_same_count = batch_of(other) == batch_of(brief) and is_same_group and not is_follow_up(brief)
    return ours is not None and theirs is not None and theirs > ours and is_same_count
