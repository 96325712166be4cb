"""Which brief waits for which."""

import os
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from brieflint import Document, Documents, Kind, key_name, pattern

from .graphs import reach
from .progress import has_run

_PADDING = pattern(r"(?<!\d)0+(?=\d)")
_LINK = pattern(r"\[\[([^\]|]++)[^\]]*+\]\]|\[[^\]]*+\]\(([^)]++)\)|`([^`]++)`")
_WAVE = pattern(r"^(?:w|wave)?[-_ ]?0*(?=\d)|\.0$")
_DOTTED = pattern(r"^([\d.]+)\.(?=\d+$)")  # "3.1" for "03-01"
_SUFFIX = pattern(r"\.(?:md|markdown|ya?ml|json)$")
# Where a name may stop short: "task-1" starts "task-1 - Login", but neither "task-12" nor "task-1.2".
_BREAK = pattern(r"(?<=[^\W_])(?!\.\d)[\W_]")


class _Fit(IntEnum):
    """How a name fits a brief, from the closest."""

    ID = 0
    FILE = 1
    START = 2
    PLAN = 3
    """The `plan` key, which may as well be the number of a phase."""
    SERIES = 4
    """The start of a longer number, as "03" is of "03-01"."""


class _Match(NamedTuple):
    rank: tuple[bool, bool, _Fit]
    numbers: list[int]


class Schedule:
    """The briefs of a folder, or of a `--parallel` run and its folders. A set of them is a number, a bit for each."""

    def __init__(self, briefs: Documents) -> None:
        self.briefs = list(briefs)
        self._numbers = {brief.address: number for number, brief in enumerate(self.briefs)}
        self._named: dict[tuple[str | None, str], _Match] = {}
        for number, brief in enumerate(self.briefs):
            facts, folder = brief.facts, folder_of(brief)
            # A plan's summary and notes start as its own name does, but state none of these.
            is_unplanned = not (facts.wave or facts.group or facts.depends_on or facts.writes)
            for name, fit in _names(brief).items():
                rank = (fit > _Fit.FILE, is_unplanned, fit)
                for key in ((folder, name), (None, name)):
                    if key not in self._named or rank < self._named[key].rank:
                        self._named[key] = _Match(rank, [])
                    if rank == self._named[key].rank:
                        self._named[key].numbers.append(number)

    def number(self, brief: Document) -> int:
        return self._numbers[brief.address]

    def named(self, brief: Document, name: str) -> list[int]:
        """The briefs that one of a brief's dependencies may mean: the closest fits, in its own folder first."""
        match = self._match(brief, name)
        return match.numbers if match else []

    def surely_named(self, brief: Document, name: str) -> int | None:
        match = self._match(brief, name)
        if not match or len(match.numbers) > 1 or match.rank[-1] > _Fit.START:
            return None
        # "react" in `react.md` or `react-upgrade.md` may be a library, and not the brief itself.
        is_a_name = match.rank[-1] is _Fit.ID or (match.rank[-1] is _Fit.FILE and not brief.root.has("dependencies"))
        is_topic = not is_a_name and not any(map(str.isdigit, name))
        return None if is_topic and match.numbers[0] == self.number(brief) else match.numbers[0]

    def _match(self, brief: Document, name: str) -> _Match | None:
        name = name.partition(" (")[0]
        link = _LINK.fullmatch(name)
        name = _plain("".join(link.groups("")) if link else name)
        spellings = (name, _DOTTED.sub(r"\1-", name))
        keys = ((folder, spelling) for folder in (folder_of(brief), None) for spelling in spellings)
        return next(filter(None, map(self._named.get, keys)), None)

    def waits_for(self, brief: Document, other: Document) -> bool:
        """Directly, or through others."""
        return bool(self._earlier[self.number(brief)] >> self.number(other) & 1)

    def ordered_with(self, brief: Document) -> int:
        """The set of those that it waits for, and those that wait for it."""
        return self._earlier[self.number(brief)] | self._later[self.number(brief)]

    @cached_property
    def _edges(self) -> list[list[int]]:
        """A name is a node too, so that one which fits many briefs adds its edges only once."""
        edges: list[list[int]] = [[] for _ in self.briefs]
        nodes: dict[int, int] = {}
        everyone = list(range(len(self.briefs)))
        for number, brief in enumerate(self.briefs):
            if brief.facts.finished:
                continue
            named = (self.named(brief, name) for name in brief.facts.depends_on)
            for meant in [everyone] if brief.has_unread_keys else filter(None, named):
                if id(meant) not in nodes:
                    nodes[id(meant)] = len(edges)
                    edges.append(meant)
                edges[number].append(nodes[id(meant)])
        return edges

    @cached_property
    def _earlier(self) -> list[int]:
        return reach(self._edges, len(self.briefs))

    @cached_property
    def _later(self) -> list[int]:
        reverse: list[list[int]] = [[] for _ in self._edges]
        for node, targets in enumerate(self._edges):
            for target in targets:
                reverse[target].append(node)
        return reach(reverse, len(self.briefs))


def siblings_of(brief: Document) -> Documents:
    """The dispatch briefs that it may wait for or run with, itself among them. They are skimmed: see `in_full`."""
    named = brief.neighbours.in_parallel(Kind.DISPATCH)
    return named.once(_with_their_folders) if named else _in_folder(brief)


def schedule_of(brief: Document) -> Schedule:
    return siblings_of(brief).once(Schedule)


def waits_for_a_stranger(brief: Document) -> bool:
    """It depends on something that is not among its siblings."""
    return not all(schedule_of(brief).named(brief, name) for name in brief.facts.depends_on)


def in_full(sibling: Document) -> Document:
    """With its blocks and parts."""
    return sibling.neighbours.in_file(Kind.DISPATCH).once(_by_address)[sibling.address]


def _by_address(briefs: Documents) -> dict[tuple[str, int], Document]:
    return {brief.address: brief for brief in briefs}


def folder_of(brief: Document) -> str:
    return os.path.dirname(brief.address[0])


def batch_of(brief: Document) -> tuple[str, str, bool, bool]:
    """Within what its group and wave are counted: its folder, its `phase`, and its round of planning."""
    return folder_of(brief), _phase_of(brief), is_follow_up(brief), has_run(brief)


def _phase_of(brief: Document) -> str:
    return _plain(brief.field("phase").text).partition("-")[0]


def group_and_wave(brief: Document) -> tuple[str | None, str | None]:
    """In the form in which they compare: "Wave 01" is "1"."""
    group, wave = brief.facts.group, brief.facts.wave
    return group and _PADDING.sub("", key_name(group)), wave and _WAVE.sub("", key_name(wave))


def is_follow_up(brief: Document) -> bool:
    """GSD writes such plans once the others of a phase have run, and each round of them starts at wave 1."""
    return brief.field("gap_closure").value is True or brief.field("type").text == "gap_closure"


def _in_folder(brief: Document) -> Documents:
    """A prompt has no folder, and may well be the text of a brief in the working one."""
    return brief.neighbours.skim_folder() if brief.source.path else brief.neighbours.in_file(Kind.DISPATCH)


def _with_their_folders(named: Documents) -> Documents:
    folders = {folder_of(brief): brief for brief in named}
    around = [found for brief in folders.values() for found in _in_folder(brief)]
    briefs = {brief.address: brief for brief in [*around, *named]}
    return Documents(briefs[address] for address in sorted(briefs))


def _names(brief: Document) -> dict[str, _Fit]:
    stem = _plain(os.path.basename(brief.source.name))
    names = {
        stem[: cut.start()]: _Fit.SERIES if stem[cut.end() : cut.end() + 1].isdigit() else _Fit.START
        for cut in _BREAK.finditer(stem)
    }
    path = f"{os.path.basename(folder_of(brief))}/{stem}"
    plan, phase = brief.field("plan").text, _phase_of(brief)
    if plan and phase:
        names.setdefault(_plain(f"{phase}-{plan}"), _Fit.PLAN)
    stated = [(plan, _Fit.PLAN), (path, _Fit.FILE), (stem, _Fit.FILE), (brief.facts.id, _Fit.ID)]
    return names | {_plain(name): fit for name, fit in stated if name}


def _plain(name: str) -> str:
    """Of a path, the file and its folder. Letter case and leading zeros do not count."""
    name = "/".join(name.replace("\\", "/").removeprefix("./").split("/")[-2:])
    return _PADDING.sub("", _SUFFIX.sub("", name.strip().lstrip("#").casefold()))
