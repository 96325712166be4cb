"""Briefs that run at once write different files."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from posixpath import basename

from brieflint import Document, Documents, Example, Kind, Problem, Related, Severity, excerpt, pattern, rule

from ..reading.dependencies import (
    Schedule,
    batch_of,
    group_and_wave,
    in_full,
    is_follow_up,
    schedule_of,
    siblings_of,
)
from ..reading.graphs import members
from ..reading.naming import name_of
from ..reading.overlaps import area, folders_around, glob_matches, is_glob, takes_in
from ..reading.path_runs import Place
from ..reading.progress import has_run
from ..reading.written import changed_files

_NAMES_A_TASK = pattern(r"(?i)\b\w++(?:\.\d++)?+-\d++|(?<=plan )\d++")


@rule(
    "write-conflict",
    "two briefs that run together write the same file",
    kinds=[Kind.DISPATCH],
    example=Example(
        "---\nwave: 1\nwrites: [src/routes.py]\n---\n",
        "---\nwave: 1\nwrites: [src/routes.py]\ndepends_on: [login]\n---\n",
        files=[("login.md", "---\nwave: 1\nwrites: [src/routes.py]\n---\n")],
    ),
)
def write_conflict(brief: Document) -> Iterator[Problem]:
    """One worker overwrites the other's edit, or their branches do not merge."""
    if not _runs_with_others(brief) or not changed_files(brief):
        return
    schedule, writers = schedule_of(brief), siblings_of(brief).once(_Writers)
    rivals = writers.beside(brief) & ~schedule.ordered_with(brief) & ~(1 << schedule.number(brief))
    # A path is shown with its first rival alone, or a thousand briefs on one file would make a million findings.
    shared: dict[int, list[tuple[Place, int]]] = {}
    for written in changed_files(brief):
        if found := rivals & writers.of(written):
            shared.setdefault(next(members(found)), []).append((written, found.bit_count() - 1))
    for number, paths in shared.items():
        other, (ours, more) = schedule.briefs[number], paths[0]
        theirs = writers.overlapping(number, ours)
        is_known = all(
            _speaks_of(brief, path, other, schedule) or _speaks_of(other, path, brief, schedule) for path, _ in paths
        )
        yield Problem(
            ours.span,
            f"{name_of(other, brief)} runs at the same time and {_also_writes(theirs, [path for path, _ in paths])}",
            'give the file to one brief, or make one wait for the other with "depends_on"',
            note=f"{more} more {'brief writes' if more == 1 else 'briefs write'} it too" if more else "",
            related=Related(other.source, theirs.span, "also written here"),
            shared=repr(sorted([brief.address, other.address])),
            severity=Severity.INFO if is_known else None,
        )


def _speaks_of(brief: Document, written: Place, other: Document, schedule: Schedule) -> bool:
    """A line names both the file and the other brief, as one that says how to share it does."""
    file = basename(_area(written))
    lines = (line for line in brief.source.plain.split("\n") if file in line)
    names = (found[0] for line in lines for found in _NAMES_A_TASK.finditer(line))
    return any(schedule.named(brief, name) == [schedule.number(other)] for name in names)


def _runs_with_others(brief: Document) -> bool:
    facts = brief.facts
    # Follow-ups come in rounds, each with a wave 1 of its own, and which ran together is not recorded.
    is_over = facts.finished or (is_follow_up(brief) and has_run(brief))
    return not is_over and bool(facts.wave or facts.group or _is_named(brief))


def _is_named(brief: Document) -> bool:
    named = brief.neighbours.in_parallel(Kind.DISPATCH)
    return bool(named) and brief.address in named.once(_addresses)


def _addresses(briefs: Documents) -> set[tuple[str, int]]:
    return {brief.address for brief in briefs}


def _also_writes(theirs: Place, ours: list[Place]) -> str:
    first, *rest = (excerpt(written.path, 120) for written in ours)
    if _area(theirs) != _area(ours[0]):
        return f"writes {excerpt(theirs.path, 120)}, which overlaps {first}" + _and_more(rest)
    return f"also writes {first}" + _and_more(rest)


def _and_more(paths: list[str]) -> str:
    if len(paths) <= 1:
        return "".join(f" and {path}" for path in paths)
    return f" and {len(paths)} more of this brief's files"


class _Writers:
    """Who writes where, and who runs when. Each answer is a set of the schedule's briefs, a bit for each."""

    def __init__(self, siblings: Documents) -> None:
        self._exactly: dict[str, int] = defaultdict(int)
        self._within: dict[str, int] = defaultdict(int)
        self._by_glob: dict[str, int] = defaultdict(int)
        self._folders: dict[str, int] = defaultdict(int)
        self._reaching_into: dict[str, int] = defaultdict(int)
        self._reached_by: dict[str, int] = defaultdict(int)
        self._slots: dict[Hashable, int] = defaultdict(int)
        self._written: dict[int, dict[str, Place]] = {}
        self._named = 0
        for number, brief in enumerate(siblings.once(Schedule).briefs):
            if _runs_with_others(brief):
                self._add(number, brief)
        for glob, path in glob_matches(self._exactly, self._exactly):
            self._by_glob[path] |= self._exactly[glob]
            self._by_glob[glob] |= self._exactly[path]
        for glob, folder in glob_matches(filter(_spreads, self._within), self._folders):
            self._reaching_into[folder] |= self._within[glob]
            self._reached_by[glob] |= self._folders[folder]

    def _add(self, number: int, brief: Document) -> None:
        bit, batch, (group, wave) = 1 << number, batch_of(brief), group_and_wave(brief)
        self._named |= bit if _is_named(brief) else 0
        for slot in ((group, wave), (group, ...), (..., wave)):
            self._slots[batch, *slot] |= bit
        changed = changed_files(brief if brief.facts.writes else in_full(brief))
        self._written[number] = {_area(written): written for written in reversed(changed)}
        for path, written in self._written[number].items():
            self._exactly[path] |= bit
            if _is_folder(written):
                self._folders[path] |= bit
            for folder in folders_around(path):
                self._within[folder] |= bit

    def of(self, written: Place) -> int:
        path = _area(written)
        found = self._exactly[path] | self._within[path] | self._by_glob[path]
        found |= self._reaching_into[path] if _is_folder(written) else 0
        for folder in folders_around(path):
            found |= self._exactly[folder] | self._reached_by[folder]
        return found

    def overlapping(self, number: int, ours: Place) -> Place:
        """What a brief writes that made it one of `of(ours)`."""
        theirs = self._written[number]
        overlaps = (other for other in reversed(theirs.values()) if _meets(ours, other) or _meets(other, ours))
        return theirs.get(_area(ours)) or next(overlaps)

    def beside(self, brief: Document) -> int:
        """Those that share its group or wave, and do not differ in the other."""
        group, wave = group_and_wave(brief)
        slots = [(group, wave), (group, None), (None, wave)] if group and wave else [(group or ..., wave or ...)]
        batch, found = batch_of(brief), self._named if _is_named(brief) else 0
        for slot in slots:
            found |= self._slots[batch, *slot]
        return found


def _area(written: Place) -> str:
    """Some write `/src` for the `src` at the project's root."""
    return area(written.path).lstrip("/")


def _is_folder(written: Place) -> bool:
    return written.path.endswith(("/", "/*", "/**"))


def _spreads(folder: str) -> bool:
    """`src/**/*.py` reaches into `src/api/`, but `**/*.py` need not reach into `docs/`."""
    return is_glob(folder) and not folder.startswith("*")


def _meets(one: Place, other: Place) -> bool:
    ours, theirs = _area(one), _area(other)
    if takes_in(ours, theirs) or ours in folders_around(theirs):
        return True
    return _is_folder(other) and any(takes_in(folder, theirs) for folder in folders_around(ours) if _spreads(folder))
