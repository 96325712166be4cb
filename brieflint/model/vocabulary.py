"""The names that are known exactly, whatever dress a heading or label puts them in."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from brieflint.text.patterns import pattern

STEP = "step"
"""The topic of a part that is one step of the work."""
STEPS = "steps"
"""The topic of a list of steps."""
ASIDE = "aside"
"""The topic of a log, a result or an example, which asks for nothing."""
DELEGATED = "delegated"
"""The topic of the decisions that are left to the worker."""

_TOPICS = {
    STEPS: "steps, tasks, subtasks, plan, implementation, implementation plan, implementation steps",
    ASIDE: "log, activity log, progress log, work log, change log, changelog, results, test results, examples",
    DELEGATED: "delegated, delegated decisions, left to you, your call",
}
_NAME_WORD = pattern(r"[^\W_]+")
# Emphasis, emoji and numbering, then the name, then any qualifier.
_ORNAMENT = pattern(
    r"(?::[a-z_]+:|</?(?:a|b|img|span)\b[^<>]*>|[\W_\u2139\u2460-\u24ff\u2776-\u2793]|"
    r"\d[\d.]*+[a-z]?(?![\w-])|(?:[IVX]+|[A-Za-z])[.)] |(?i:section|part) \w{1,2}[:.]"
    r"(?= \w+(?: \w+){0,2}$))*+"
)
_QUALIFIER = pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{#[^{}]*\}")
_TAIL = pattern(r"[:;](?:[*_]*\s|$)|\s[-–]+\s|—")
_STEP = pattern(
    r"(?:step|phase|(?:sub ?)?task|part|stage|week|day|milestone|wave|sprint|slice|commit|fix|change|item|round"
    r"|iteration|track|work ?stream|feature|bug|issue|story|scenario|option|case|test|finding|pr|wp|t|m)"
    r"(?: [a-z]{1,2} ?\d+| ?\d+[a-z]?| (?:[b-f]|a$|one|two|three|four|five|zero|[iv]{1,3}))\b"
)
_LONGEST_NAME = 160


class Meaning(NamedTuple):
    name: str = ""
    """The words up to any colon or dash, as `spelling` gives them."""
    own: tuple[str, ...] = ()
    """Roles whose own heading this is."""
    topics: tuple[str, ...] = ()
    """The roles and other topics under which the name is listed."""
    synonym: tuple[int, int] | None = None
    """Where in the label a plain synonym stands, when that is all it says."""
    tail: int | None = None
    """Where the words after a colon or dash begin, as in "Goal: ship the parser"."""


class Vocabulary:
    def __init__(self) -> None:
        self._topics = {_singular(name): (topic,) for topic, names in _TOPICS.items() for name in names.split(", ")}
        self._own: dict[str, tuple[str, ...]] = {}
        self._synonyms: set[str] = set()
        # A team's briefs repeat their headings.
        self.meaning = lru_cache(maxsize=2048)(self._meaning)

    def add_names(self, role: str, synonyms: Iterable[str], others: Iterable[str]) -> None:
        plain = {_singular(spelling(name)) for name in synonyms}
        self._synonyms |= plain
        self._topics |= dict.fromkeys([*plain, *(_singular(spelling(name)) for name in others)], (role,))

    def add_own(self, role: str, headings: Iterable[str]) -> None:
        for name in {spelling(bare_name(heading)[1]) for heading in headings}:
            self._own[name] = (*self._own.get(name, ()), role)

    def _meaning(self, label: str) -> Meaning:
        start, name = bare_name(label[:_LONGEST_NAME])
        whole = spelling(name)
        if whole in self._own:
            return Meaning(whole, self._own[whole], self._own[whole])
        if _singular(whole) in self._synonyms:
            end = start + max(word.end() for word in _NAME_WORD.finditer(name))
            return Meaning(whole, (), self._look_up(whole), synonym=(start, end))
        cut = _TAIL.search(name)
        head = spelling(name[: cut.start()]) if cut else whole
        tail = start + cut.end() if cut and _NAME_WORD.search(label, start + cut.end()) else None
        return Meaning(head, (), (STEP,) if _STEP.match(head) else self._look_up(head), tail=tail)

    def _look_up(self, name: str) -> tuple[str, ...]:
        """The topics of a name, or of two that it joins, as "Context & Constraints" does."""
        topics = self._own.get(name) or self._topics.get(_singular(name), ())
        if topics or " and " not in name:
            return topics
        first, second = map(self._look_up, name.split(" and ", 1))
        return tuple(dict.fromkeys(first + second)) if first and second else ()


def bare_name(label: str) -> tuple[int, str]:
    """Where a label's name starts, and the name with its qualifiers blanked."""
    ornament = _ORNAMENT.match(label)
    start = ornament.end() if ornament else 0
    return start, _QUALIFIER.sub(lambda qualifier: " " * len(qualifier[0]), label[start:])


def spelling(text: str) -> str:
    """A name's words alone, in lower case."""
    plain = text.lower().replace("&amp;", "&").replace("&", " and ")
    return " ".join(_NAME_WORD.findall(plain.replace("\\", "").replace("'", "").replace("’", "")))


def _singular(name: str) -> str:
    """Except that "Task" is the goal, where "Tasks" are the steps."""
    return name if name == "tasks" else (name + " ").replace("ies ", "y ").replace("s ", " ").rstrip()
