"""What a brief, or one that runs before it, is going to bring into the project."""

import posixpath
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from re import Pattern

from brieflint import Document, Documents, Span, pattern

from ..reading.dependencies import schedule_of, siblings_of
from ..reading.evidence import is_file
from ..reading.written import written_files
from .additions import announces
from .folders import upwards
from .stance import Stance, stance_on
from .surroundings import Layout, Surroundings

_FILE_NAME = pattern(r"(?<![\w.-])(?:[\w-]*+(?:\.[\w-]++)++(?!/)|[\w.-]++/(?![\w\[(]|\.\w))")
_COMMAND_NAME = pattern(r"(?<![\w/.-])\w++(?:[:.-]\w++)*+(?!/)")
_NUMBER = pattern(r"\d{1,9}")
_LONGEST_PATH = 256


class Plan:
    """What one brief says of each file, folder and command. A path goes by its last name, as the brief may call it."""

    def __init__(self, brief: Document) -> None:
        self.brief, self.layout = brief, Layout(brief)
        self._made: dict[str, bool] = {}
        self._added: dict[str, bool] = {}

    @cached_property
    def files(self) -> dict[str, list[Span]]:
        return self._places(_FILE_NAME)

    @cached_property
    def commands(self) -> dict[str, list[Span]]:
        return self._places(_COMMAND_NAME)

    @cached_property
    def written(self) -> set[str]:
        return {last_name(file.path) for file in written_files(self.brief)}

    @cached_property
    def _claims(self) -> tuple[set[str], list[str]]:
        entries = {file.path.rstrip("/") for file in written_files(self.brief)} if self.brief.facts.writes else set()
        return entries, [entry for entry in entries if "*" in entry]

    def claims(self, path: str) -> bool:
        """Whether its `writes` holds a path, a folder over it, or a glob that fits it."""
        entries, globs = self._claims
        return not entries.isdisjoint(upwards(path)) or any(fnmatchcase(path, glob) for glob in globs)

    def makes(self, name: str) -> bool:
        """Whether it anywhere asks for a file or folder, or speaks of it as absent."""
        if name not in self._made:
            spans = map(self._whole_path, self.files.get(name, ()))
            self._made[name] = Stance.TO_COME in map(stance_on, self._around(spans))
        return self._made[name]

    def adds(self, name: str) -> bool:
        """Whether it adds a script, target or recipe."""
        if name not in self._added:
            self._added[name] = any(map(announces, self._around(iter(self.commands.get(name, ())))))
        return self._added[name]

    def _places(self, names: Pattern[str]) -> dict[str, list[Span]]:
        places: dict[str, list[Span]] = {}
        for name in names.finditer(self.brief.source.plain, *self.brief.span):
            places.setdefault(name[0], []).append(Span(*name.span()))
        return places

    def _whole_path(self, name: Span) -> Span:
        lead = self.brief.source.plain[max(0, name.start - _LONGEST_PATH) : name.start]
        folders = len(lead) - max(map(lead.rfind, " \n`\"'|,>")) - 1
        return Span(name.start - folders * lead.endswith("/"), name.end)

    def _around(self, spans: Iterator[Span]) -> Iterator[Surroundings]:
        return (self.layout.around(block, span) for span in spans if (block := self.layout.block_at(span.start)))


class _Plans:
    """Those of one folder, by the names in them, so that a brief asks only the few that bear on it."""

    def __init__(self, briefs: Documents) -> None:
        self._plans = [Plan(brief) for brief in briefs]
        self._writers: dict[str, list[Document]] = {}
        self._adders: dict[str, list[Document]] = {}

    def writers(self, name: str) -> list[Document]:
        if name not in self._writers:
            plans = self._by_file.get(name, ())
            self._writers[name] = [plan.brief for plan in plans if name in plan.written or plan.makes(name)]
        return self._writers[name]

    def adders(self, name: str) -> list[Document]:
        if name not in self._adders:
            self._adders[name] = [plan.brief for plan in self._by_command.get(name, ()) if plan.adds(name)]
        return self._adders[name]

    @cached_property
    def with_wide_claims(self) -> list[Plan]:
        return [
            plan for plan in self._plans if any("*" in entry or not is_file(entry) for entry in plan.brief.facts.writes)
        ]

    @cached_property
    def _by_file(self) -> dict[str, list[Plan]]:
        return _index((name, plan) for plan in self._plans for name in {*plan.files, *plan.written})

    @cached_property
    def _by_command(self) -> dict[str, list[Plan]]:
        return _index((name, plan) for plan in self._plans for name in plan.commands)


def _index(pairs: Iterator[tuple[str, Plan]]) -> dict[str, list[Plan]]:
    index: dict[str, list[Plan]] = {}
    for name, plan in pairs:
        index.setdefault(name, []).append(plan)
    return index


def last_name(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) + "/" * path.endswith("/")


def is_claimed_before(brief: Document, path: str) -> bool:
    """Whether it lies in a folder, or fits a glob, that a brief which this one waits for writes."""
    plans = siblings_of(brief).once(_Plans).with_wide_claims if brief.facts.depends_on or brief.facts.wave else []
    return _any_before(brief, [plan.brief for plan in plans if plan.claims(path)])


def is_written_before(brief: Document, name: str) -> bool:
    return _may_follow(brief) and _any_before(brief, siblings_of(brief).once(_Plans).writers(name))


def is_added_before(brief: Document, name: str) -> bool:
    return _may_follow(brief) and _any_before(brief, siblings_of(brief).once(_Plans).adders(name))


def _may_follow(brief: Document) -> bool:
    return bool(brief.facts.depends_on or brief.facts.wave or _number_of(brief))


def _any_before(brief: Document, others: list[Document]) -> bool:
    return any(_runs_before(other, brief) for other in others)


def _runs_before(other: Document, brief: Document) -> bool:
    """It is waited for, is of an earlier wave, or has a lower number where the briefs state no order."""
    facts = brief.facts
    if facts.depends_on and schedule_of(brief).waits_for(brief, other):
        return True
    if facts.wave and other.facts.wave:
        return _numbers(other.facts.wave) < _numbers(facts.wave)
    is_stated = facts.depends_on or facts.group or other.facts.writes
    return not is_stated and [] < _number_of(other) < _number_of(brief)


def _number_of(brief: Document) -> list[int]:
    return _numbers(brief.source.path.name) if brief.source.path else []


def _numbers(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]
