"""What the words of a heading or label mean, wherever it stands."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from brieflint.document.prose import pattern

STEP = "step"
"""The topic of a part that is one step of the work."""
STEPS = "steps"
"""The topic of a list of steps."""
ASIDE = "aside"
"""The topic of a log, a status or an example, which asks for nothing."""

# Emphasis, emoji and numbering, then the name, then any qualifier.
_ORNAMENT = pattern(
    r"(?::[a-z_]+:|[\W_]|\d[\d.]*+[a-z]?(?![\w-])|(?:[IVX]+|[A-Za-z])[.)] |(?i:section|part) \w{1,2}[:.]"
    r"(?= \w+(?: \w+){0,2}$))*+"
)
_QUALIFIER = pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{#[^{}]*\}")
_TAIL = pattern(r"[:;](?:[*_]*\s|$)|\s[-–]+\s|—")
_CONJUNCTION = pattern(r" and |[/,+|]")
_NAME_WORD = pattern(r"[^\W_]+")
_STEP = pattern(
    r"(?:step|phase|(?:sub ?)?task|part|stage|week|day|milestone|wave|sprint|slice|commit|fix|change|item|round"
    r"|iteration|track|work ?stream|feature|bug|issue|story|scenario|option|case|test|finding|pr|wp|t|m) ?"
    r"(?:[a-z]{0,2} ?\d+[a-z]?|[a-f]|one|two|three|four|five|zero|[iv]{1,3})\b"
)
_LONGEST_NAME = 160
_MOST_WORDS = 9
# "Task" is the goal, where "Tasks" are the steps.
_DIFFERENT_IN_PLURAL = ("tasks", "issues", "problems", "hands off")


class Meaning(NamedTuple):
    own: tuple[str, ...] = ()
    """Roles whose own heading this is."""
    topics: tuple[str, ...] = ()
    fallbacks: tuple[str, ...] = ()
    synonym: tuple[int, int] | None = None
    """Where in the label a plain synonym stands, when that is all it says."""
    tail: int | None = None
    """Where the words after a colon or dash begin, as in "Goal: ship the parser"."""


_NOTHING = Meaning()


def spelling(text: str) -> str:
    """A name's words alone, in lower case: the form in which names are given to a `Vocabulary`."""
    return " ".join(_NAME_WORD.findall(text.lower().replace("'", "").replace("’", "").replace("&", " and ")))


def _singular(spelling: str) -> str:
    if spelling.endswith(_DIFFERENT_IN_PLURAL):
        return spelling
    return (spelling + " ").replace("ies ", "y ").replace("s ", " ").rstrip()


class Vocabulary:
    def __init__(self, modifiers: Iterable[str]) -> None:
        self._modifiers = {_singular(word) for word in modifiers}
        self._own: dict[str, tuple[str, ...]] = {}
        self._synonyms: set[str] = set()
        self._topics: dict[str, tuple[str, ...]] = {}
        self._fallbacks: dict[str, tuple[str, ...]] = {}
        # A team's briefs repeat their headings.
        self.meaning = lru_cache(maxsize=512)(self._meaning)

    def add_names(
        self,
        topic: str,
        synonyms: Iterable[str] = (),
        labels: Iterable[str] = (),
        fallbacks: Iterable[str] = (),
    ) -> None:
        self._synonyms.update(self._add(self._topics, topic, synonyms))
        self._add(self._topics, topic, labels)
        self._add(self._fallbacks, topic, fallbacks)

    def add_own(self, role: str, headings: Iterable[str]) -> None:
        for heading in headings:
            name = spelling(bare_name(heading)[1])
            self._own[name] = (*self._own.get(name, ()), role)
            self._topics[_singular(name)] = self._own[name]
            self._fallbacks.pop(_singular(name), None)

    @staticmethod
    def _add(index: dict[str, tuple[str, ...]], topic: str, names: Iterable[str]) -> list[str]:
        keys = [_singular(name) for name in names]
        for key in keys:
            index[key] = (*index.get(key, ()), topic)
        return keys

    def _meaning(self, label: str) -> Meaning:
        start, name = bare_name(label[:_LONGEST_NAME])
        whole = spelling(name)
        if not whole:
            return _NOTHING
        if whole in self._own:
            return Meaning(self._own[whole], tuple(dict.fromkeys(self._own[whole] + self._look_up(name)[0])))
        if _singular(whole) in self._synonyms:
            end = start + max(word.end() for word in _NAME_WORD.finditer(name))
            return Meaning((), *self._look_up(name), synonym=(start, end))
        cut = _TAIL.search(name)
        head = name[: cut.start()] if cut else name
        tail = start + cut.end() if cut and _NAME_WORD.search(label, start + cut.end()) else None
        if _STEP.match(spelling(head)):
            return Meaning(topics=(STEP,), tail=tail)
        if tail and self._modifiers.issuperset(_singular(spelling(head)).split()) and not self._look_up(head)[0]:
            return Meaning((), *self._look_up(name[tail - start :]))  # "IMPORTANT: constraints"
        topics, fallbacks = self._look_up(head)
        if not topics:  # what follows the name may say more, as in "Description (the why)"
            rest = [name[tail - start :]] if tail else _QUALIFIER.findall(label, start, _LONGEST_NAME)
            fallbacks = (*(() if tail else fallbacks), *(topic for words in rest for topic in self._look_up(words)[0]))
        return Meaning((), topics, fallbacks, tail=tail)

    def _look_up(self, name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The topics and fallbacks of a name, and of each name that it joins with "and"."""
        joined = [_singular(spelling(part)) for part in _CONJUNCTION.split(name.lower().replace("&", " and "))]
        keys = [_singular(spelling(name))]
        if len(joined) > 1 and all(part.count(" ") < 4 for part in joined):
            keys += joined
        topics = [topic for key in keys for topic in self._find(key, self._topics)]
        # A name that may be a section is none when it is joined to an unrelated one, as in "Artifacts and notes".
        are_all_known = all(self._find(key, self._topics) or self._find(key, self._fallbacks) for key in keys[1:])
        keys = keys if are_all_known else keys[:1]
        fallbacks = [topic for key in keys for topic in self._find(key, self._fallbacks) if topic not in topics]
        return tuple(dict.fromkeys(topics)), tuple(dict.fromkeys(fallbacks))

    def _find(self, key: str, index: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
        if key in self._topics or key in self._fallbacks:
            return index.get(key, ())
        # Modifiers come off one at a time from either end, so that "task scope" finds "scope".
        parts = key.split()
        first, last = 0, len(parts)
        while last - first > 1 and (parts[first] in self._modifiers or parts[last - 1] in self._modifiers):
            if parts[first] in self._modifiers:
                first += 1
            else:
                last -= 1
            core = " ".join(parts[first:last])
            if core in self._topics or core in self._fallbacks:
                return index.get(core, ())
        if len(parts) > _MOST_WORDS:
            parts = parts[:_MOST_WORDS] + ["…"]
        patterns = [[*words[:count], "*"] for words in (parts, parts[first:]) for count in range(len(words) - 1, 0, -1)]
        patterns += [["*", *parts[at:]] for at in range(1, len(parts))]
        patterns += [
            ["*", *parts[at:end], "*"] for at in range(len(parts)) for end in range(at + 2, min(at + 4, len(parts)) + 1)
        ]
        return next(filter(None, (index.get(" ".join(words)) for words in patterns)), ())


def bare_name(label: str) -> tuple[int, str]:
    """Where a label's name starts, and the name with its qualifiers blanked."""
    ornament = _ORNAMENT.match(label)
    start = ornament.end() if ornament else 0
    return start, _QUALIFIER.sub(lambda qualifier: " " * len(qualifier[0]), label[start:])
