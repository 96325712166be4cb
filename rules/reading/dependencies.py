"""Which brief waits for which."""

import os
from collections.abc import Iterator
from functools import cached_property

from brieflint import Document, Documents, Kind, pattern

from .graphs import members, reach

_PADDING = pattern(r"(?<!\d)0+(?=\d)")
_SUFFIX = pattern(r"\.(?:md|markdown|ya?ml|json)$")
# Where a name may stop short: "task-1" starts "task-1 - Login", but neither "task-12" nor "task-1.2".
_BREAK = pattern(r"(?<=[^\W_])(?!\.\d)[\W_]")


class Schedule:
    """The briefs of a folder, or of a `--parallel` run and its folders. A set of them is a number, a bit for each."""

    def __init__(self, briefs: Documents) -> None:
        self.briefs = list(briefs)
        self._numbers = {brief.address: number for number, brief in enumerate(self.briefs)}
        self._named: dict[tuple[str | None, str], tuple[tuple[int, bool], list[int]]] = {}
        for number, brief in enumerate(self.briefs):
            is_unplanned = not (brief.facts.wave or brief.facts.group or brief.facts.depends_on or brief.facts.writes)
            for name, looseness in _names(brief).items():
                for key in ((folder_of(brief), name), (None, name)):
                    rank = (looseness, is_unplanned)
                    if key not in self._named or rank < self._named[key][0]:
                        self._named[key] = rank, []
                    if rank == self._named[key][0]:
                        self._named[key][1].append(number)

    def number(self, brief: Document) -> int:
        return self._numbers[brief.address]

    def named(self, brief: Document, name: str) -> list[int]:
        """The briefs that one of a brief's dependencies may mean: the closest matches, in its own folder first."""
        name = _plain(name)
        found = self._named.get((folder_of(brief), name)) or self._named.get((None, name))
        return found[1] if found else []

    def waits_for(self, brief: Document, other: Document) -> bool:
        """Directly, or through others."""
        return bool(self._earlier[self.number(brief)] >> self.number(other) & 1)

    def awaited(self, brief: Document) -> Iterator[Document]:
        return (self.briefs[number] for number in members(self._earlier[self.number(brief)]))

    def ordered_with(self, brief: Document) -> int:
        """The set of those that it waits for, and those that wait for it."""
        return self._earlier[self.number(brief)] | self._later[self.number(brief)]

    @cached_property
    def _edges(self) -> list[list[int]]:
        """A name is a node too, so that one which fits many briefs adds its edges only once."""
        edges: list[list[int]] = [[] for _ in self.briefs]
        nodes: dict[int, int] = {}
        for number, brief in enumerate(self.briefs):
            for name in () if brief.facts.finished else brief.facts.depends_on:
                if meant := self.named(brief, name):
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
    """The dispatch briefs that it may wait for or run with, itself among them."""
    named = brief.neighbours.in_parallel(Kind.DISPATCH)
    return named.once(_with_their_folders) if named else brief.neighbours.in_folder(Kind.DISPATCH)


def schedule_of(brief: Document) -> Schedule:
    return siblings_of(brief).once(Schedule)


def awaited_by(brief: Document) -> Iterator[Document]:
    """The briefs that it waits for, directly or through others. With no `depends_on`, no file is read."""
    return schedule_of(brief).awaited(brief) if brief.facts.depends_on else iter(())


def folder_of(brief: Document) -> str:
    return os.path.dirname(brief.address[0])


def _with_their_folders(named: Documents) -> Documents:
    folders = {folder_of(brief): brief for brief in named}
    around = [found for brief in folders.values() for found in brief.neighbours.in_folder(Kind.DISPATCH)]
    briefs = {brief.address: brief for brief in [*around, *named]}
    return Documents(briefs[address] for address in sorted(briefs))


def _names(brief: Document) -> dict[str, int]:
    """What a brief answers to, and how loosely."""
    stem = _plain(brief.source.name)
    names = {stem[: cut.start()]: 3 for cut in _BREAK.finditer(stem)}
    exact = [(brief.root.get("plan").text, 2), (brief.source.name, 1), (brief.facts.id, 0)]
    return names | {_plain(name): looseness for name, looseness in exact if name}


def _plain(name: str) -> str:
    name = name.replace("\\", "/").rpartition("/")[2].strip().lstrip("#").casefold()
    return _PADDING.sub("", _SUFFIX.sub("", name))
