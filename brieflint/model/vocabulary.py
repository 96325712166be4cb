"""What the words of a heading or label mean, wherever it stands."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from brieflint.model.names import NAME_WORD, UNKNOWN, NameTable, Sense, singular, spelling
from brieflint.text.patterns import pattern

STEP = "step"
"""The topic of a part that is one step of the work."""
STEPS = "steps"
"""The topic of a list of steps."""
ASIDE = "aside"
"""The topic of a log, a status or an example, which asks for nothing."""

# Emphasis, emoji and numbering, then the name, then any qualifier.
_ORNAMENT = pattern(
    r"(?::[a-z_]+:|</?(?:a|b|img|span)\b[^<>]*>|[\W_\u2139\u2460-\u24ff\u2776-\u2793]|"
    r"\d[\d.]*+[a-z]?(?![\w-])|(?:[IVX]+|[A-Za-z])[.)] |(?i:section|part) \w{1,2}[:.]"
    r"(?= \w+(?: \w+){0,2}$))*+"
)
_QUALIFIER = pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{#[^{}]*\}")
_TAIL = pattern(r"[:;](?:[*_]*\s|$)|\s[-–]+\s|—")
_CONJUNCTION = pattern(r" and |[&/,+|]")
_STEP = pattern(
    r"(?:step|phase|(?:sub ?)?task|part|stage|week|day|milestone|wave|sprint|slice|commit|fix|change|item|round"
    r"|iteration|track|work ?stream|feature|bug|issue|story|scenario|option|case|test|finding|pr|wp|t|m)"
    r"(?: [a-z]{1,2} ?\d+| ?\d+[a-z]?| (?:[b-f]|a$|one|two|three|four|five|zero|[iv]{1,3}))\b"
)
_LONGEST_NAME = 160
_JOINED_WORDS = 4


class Meaning(NamedTuple):
    own: tuple[str, ...] = ()
    """Roles whose own heading this is."""
    topics: tuple[str, ...] = ()
    fallbacks: tuple[str, ...] = ()
    synonym: tuple[int, int] | None = None
    """Where in the label a plain synonym stands, when that is all it says."""
    tail: int | None = None
    """Where the words after a colon or dash begin, as in "Goal: ship the parser"."""


class Vocabulary:
    def __init__(self, modifiers: Iterable[str]) -> None:
        self._names = NameTable(modifiers)
        self._own: dict[str, tuple[str, ...]] = {}
        self._synonyms: set[str] = set()
        # A team's briefs repeat their headings.
        self.meaning = lru_cache(maxsize=2048)(self._meaning)

    def add_names(
        self, topic: str, synonyms: Iterable[str] = (), labels: Iterable[str] = (), fallbacks: Iterable[str] = ()
    ) -> None:
        synonyms = list(synonyms)
        self._synonyms.update(map(singular, synonyms))
        self._names.add([*synonyms, *labels], Sense(topics=(topic,)))
        self._names.add(fallbacks, Sense(fallbacks=(topic,)))

    def add_own(self, role: str, headings: Iterable[str]) -> None:
        for heading in headings:
            name = spelling(bare_name(heading)[1])
            self._own[name] = (*self._own.get(name, ()), role)
            self._names.add([name], Sense(topics=self._own[name]), replace=True)

    def _meaning(self, label: str) -> Meaning:
        start, name = bare_name(label[:_LONGEST_NAME])
        whole = spelling(name)
        if whole in self._own:
            return Meaning(self._own[whole], self._look_up(name, whole).topics)
        if singular(whole) in self._synonyms:
            end = start + max(word.end() for word in NAME_WORD.finditer(name))
            return Meaning((), *self._look_up(name, whole), synonym=(start, end))
        cut = _TAIL.search(name)
        head, rest = (name[: cut.start()], name[cut.end() :]) if cut else (name, "")
        tail = start + cut.end() if cut and NAME_WORD.search(label, start + cut.end()) else None
        spelled = spelling(head) if cut else whole
        if _STEP.match(spelled):
            return Meaning(topics=(STEP,), tail=tail)
        topics, fallbacks = self._look_up(head, spelled)
        if not topics and tail and self._names.modifiers.issuperset(singular(spelled).split()):
            return Meaning((), *self._look_up(rest, spelling(rest)))  # "IMPORTANT: constraints"
        if not topics and (tail or "(" in label):  # what follows may say more, as in "Description (the why)"
            more = rest if tail else label[:_LONGEST_NAME].partition("(")[2]
            fallbacks = (*(() if tail else fallbacks), *self._look_up(more, spelling(more)).topics)
        return Meaning((), topics, fallbacks, tail=tail)

    def _look_up(self, name: str, spelled: str) -> Sense:
        """The sense of a name, together with that of each name which it joins with "and"."""
        sense = self._names.find(singular(spelled))
        joined = _CONJUNCTION.split(name.lower())
        if len(joined) == 1 or any(len(part.split()) > _JOINED_WORDS for part in joined):
            return sense
        senses = [self._names.find(singular(spelling(part))) for part in joined]
        topics = dict.fromkeys(topic for found in (sense, *senses) for topic in found.topics)
        # A name that may be a section is none when it is joined to an unrelated one, as in "Artifacts and notes".
        sources = [] if UNKNOWN in senses else [sense, *senses]
        fallbacks = dict.fromkeys(topic for found in sources for topic in found.fallbacks if topic not in topics)
        return Sense(tuple(topics), tuple(fallbacks))


def bare_name(label: str) -> tuple[int, str]:
    """Where a label's name starts, and the name with its qualifiers blanked."""
    ornament = _ORNAMENT.match(label)
    start = ornament.end() if ornament else 0
    return start, _QUALIFIER.sub(lambda qualifier: " " * len(qualifier[0]), label[start:])
