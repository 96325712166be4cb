"""What a brief, or one that runs before it, is going to bring into the project."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import compress

from brieflint import Document, Documents, Source, Span, pattern

from ..reading.dependencies import in_full, schedule_of, siblings_of
from ..reading.evidence import is_file
from ..reading.written import changed_files, written_files
from .additions import announces
from .folders import upwards
from .stance import Stance, stance_on
from .surroundings import Layout, Surroundings

_FILE_NAME = pattern(r"(?<![\w.-])(?:[\w-]*+(?:\.[\w-]++)++(?!/)|[\w.-]++/(?![\w\[(]|\.\w))")
_COMMAND_NAME = pattern(r"(?<![\w/.-])\w++(?:[:.-]\w++)*+(?!/)")
_NUMBER = pattern(r"\d{1,9}")
_LONGEST_PATH = 256
_MANY = 20


class Plan:
    """What one brief says of each file, folder and command. A path goes by its last name, as the brief may call it."""

    def __init__(self, brief: Document) -> None:
        self.brief, self.layout = brief, Layout(brief)
        self._made: dict[str, bool] = {}
        self._added: dict[str, bool] = {}

    @cached_property
    def _commands(self) -> dict[str, list[Span]]:
        places = defaultdict(list)
        for name in _COMMAND_NAME.finditer(self.brief.source.plain, *self.brief.span):
            places[name[0]].append(Span(*name.span()))
        return places

    @cached_property
    def _written(self) -> set[str]:
        return {last_name(file.path) for file in changed_files(self.brief)}

    @property
    def writes_a_page(self) -> bool:
        return any(name.endswith(".md") for name in self._written)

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
            spans = map(self._whole_path, self._places_of(name))
            self._made[name] = Stance.TO_COME in map(stance_on, self._around(spans))
        return self._made[name]

    def writes(self, name: str) -> bool:
        return self.makes(name) or name in self._written

    def creates(self, name: str) -> bool:
        """Of a file that is not there: to list it under `writes` is to make it, but to "modify" it is to err too."""
        return self.writes(name) if self.brief.facts.writes else self.makes(name)

    def adds(self, name: str) -> bool:
        """Whether it adds a script, target or recipe."""
        if name not in self._added:
            self._added[name] = any(map(announces, self._around(iter(self._commands.get(name, ())))))
        return self._added[name]

    def _places_of(self, name: str) -> Iterator[Span]:
        text, (start, end) = self.brief.source.plain, self.brief.span
        while (start := text.find(name, start, end)) >= 0:
            if (found := _FILE_NAME.match(text, start, end)) and found[0] == name:
                yield Span(*found.span())
            start += 1

    def _whole_path(self, name: Span) -> Span:
        lead = self.brief.source.plain[max(0, name.start - _LONGEST_PATH) : name.start]
        folders = len(lead) - max(map(lead.rfind, " \n`\"'|,>")) - 1
        return Span(name.start - folders * lead.endswith("/"), name.end)

    def _around(self, spans: Iterator[Span]) -> Iterator[Surroundings]:
        return (self.layout.around(block, span) for span in spans if (block := self.layout.block_at(span.start)))


_Deed = Callable[[Plan, str], bool]


class _Plans:
    """Those of one folder. A brief is read in full only when its text has a name that another asks about."""

    def __init__(self, briefs: Documents) -> None:
        self._briefs = list(briefs)
        self.plan_of = cache(lambda brief: Plan(in_full(brief)))
        self._naming, self._doing = cache(self._find_naming), cache(self._find_doing)
        self._asked: Counter[str] = Counter()

    def likely(self, does: _Deed, name: str) -> list[Document]:
        """Those that name it. Once many have asked, only those that do it, or the time would be quadratic."""
        self._asked[name] += 1
        return self._naming(name) if self._asked[name] <= _MANY else self._doing(does, name)

    def _find_doing(self, does: _Deed, name: str) -> list[Document]:
        return [brief for brief in self._naming(name) if does(self.plan_of(brief), name)]

    @cached_property
    def with_wide_claims(self) -> list[Plan]:
        is_wide = (any("*" in entry or not is_file(entry) for entry in brief.facts.writes) for brief in self._briefs)
        return list(map(Plan, compress(self._briefs, is_wide)))

    def _find_naming(self, name: str) -> list[Document]:
        likely = min((self._by_word.get(word, []) for word in Source(name).vocabulary), key=len, default=self._briefs)
        whole_name = re.compile(re.escape(name).replace("/", r"[/\\]") + r"(?!\w)")
        return [brief for brief in likely if whole_name.search(brief.source.plain)]

    @cached_property
    def _by_word(self) -> dict[str, list[Document]]:
        index = defaultdict(list)
        for brief in self._briefs:
            for word in brief.source.vocabulary:
                index[word].append(brief)
        return index


def last_name(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) + "/" * path.endswith("/")


def is_claimed_before(brief: Document, path: str) -> bool:
    """Whether it lies in a folder, or fits a glob, that a brief which this one waits for writes."""
    plans = siblings_of(brief).once(_Plans).with_wide_claims if brief.facts.depends_on or brief.facts.wave else []
    return any(plan.claims(path) and _runs_before(plan.brief, brief) for plan in plans)


def is_written_before(brief: Document, name: str) -> bool:
    return _is_done_before(brief, Plan.writes, name)


def is_added_before(brief: Document, name: str) -> bool:
    return _is_done_before(brief, Plan.adds, name)


def siblings_that(brief: Document, does: _Deed, name: str) -> Iterator[Document]:
    """Whenever they run."""
    plans = siblings_of(brief).once(_Plans)
    others = (other for other in plans.likely(does, name) if other.address != brief.address)
    return (other for other in others if does(plans.plan_of(other), name))


def _is_done_before(brief: Document, does: _Deed, name: str) -> bool:
    if not (brief.facts.depends_on or brief.facts.wave or _number_of(brief)):
        return False
    plans = siblings_of(brief).once(_Plans)
    return any(_runs_before(other, brief) and does(plans.plan_of(other), name) for other in plans.likely(does, name))


def _runs_before(other: Document, brief: Document) -> bool:
    """It is waited for, is of an earlier wave, or has a lower number where the briefs state no order."""
    facts = brief.facts
    if facts.depends_on and schedule_of(brief).waits_for(brief, other):
        return True
    if facts.wave and other.facts.wave:
        return _numbers(other.facts.wave) < _numbers(facts.wave)
    return not (facts.depends_on or facts.group) and [] < _number_of(other) < _number_of(brief)


def _number_of(brief: Document) -> list[int]:
    return _numbers(brief.source.path.name) if brief.source.path else []


def _numbers(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]
