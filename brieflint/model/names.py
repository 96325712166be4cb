"""A table of section names, which finds one behind its modifiers and within wildcards."""

from collections.abc import Iterable
from typing import NamedTuple

from brieflint.text.patterns import pattern

NAME_WORD = pattern(r"[^\W_]+")
# "Task" is the goal, where "Tasks" are the steps.
_DIFFERENT_IN_PLURAL = ("tasks", "issues", "problems", "questions", "hands off")
_MOST_WORDS = 9


def spelling(text: str) -> str:
    """A name's words alone, in lower case: the form in which names are given to a table."""
    if "&" in text and ";" in text:
        from html import unescape

        text = unescape(text)
    return " ".join(
        NAME_WORD.findall(text.lower().replace("\\", "").replace("'", "").replace("’", "").replace("&", " and "))
    )


def singular(name: str) -> str:
    if name.endswith(_DIFFERENT_IN_PLURAL):
        return name
    return (name + " ").replace("ies ", "y ").replace("s ", " ").rstrip()


class Sense(NamedTuple):
    topics: tuple[str, ...] = ()
    fallbacks: tuple[str, ...] = ()


UNKNOWN = Sense()


class NameTable:
    def __init__(self, modifiers: Iterable[str]) -> None:
        self.modifiers = {singular(word) for word in modifiers}
        self._senses: dict[str, Sense] = {}
        self._wildcards: dict[str, list[str]] = {}
        """By the first of their fixed words."""

    def add(self, names: Iterable[str], sense: Sense, *, replace: bool = False) -> None:
        for name in map(singular, names):
            known = None if replace else self._senses.get(name)
            self._senses[name] = (
                Sense(known.topics + sense.topics, known.fallbacks + sense.fallbacks) if known else sense
            )
            if "*" in name and not known:
                self._wildcards.setdefault(name.lstrip("* ").partition(" ")[0], []).append(name)

    def find(self, name: str) -> Sense:
        """`name` is spelled and singular."""
        if name in self._senses:
            return self._senses[name]
        # Modifiers come off one at a time from either end, so that "task scope" finds "scope".
        words, modifiers = name.split(), self.modifiers
        first, last = 0, len(words)
        while last - first > 1 and (words[first] in modifiers or words[last - 1] in modifiers):
            first, last = (first + 1, last) if words[first] in modifiers else (first, last - 1)
            if sense := self._senses.get(" ".join(words[first:last])):
                return sense
        matches = [
            wildcard
            for word in words[:_MOST_WORDS]
            for wildcard in self._wildcards.get(word, ())
            if _matches(wildcard, name) or (first and _matches(wildcard, " ".join(words[first:])))
        ]
        best = max(matches, key=lambda wildcard: (bool(self._senses[wildcard].topics), len(wildcard)), default=None)
        return self._senses[best] if best else UNKNOWN


def _matches(wildcard: str, name: str) -> bool:
    if wildcard[0] != "*":
        return name.startswith(wildcard[:-1])
    if wildcard[-1] != "*":
        return name.endswith(wildcard[1:]) and name.count(" ") < _MOST_WORDS
    return wildcard[1:-1] in f" {name} "
