"""Lists of words and phrases, matched as whole words."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from brieflint.text.words import Words

_LONGEST_PHRASE = 8


def inflections(phrase: str) -> list[str]:
    """Spell out a phrase's marks: `word+` adds -s, -ed and -ing, and `word~` adds -ly."""
    if "+" not in phrase and "~" not in phrase:
        return [phrase]
    mark = "+" if "+" in phrase else "~"
    head, _, tail = phrase.partition(mark)
    soft_y = head.endswith("y") and head[-2:-1] not in "aeiou"
    if mark == "~":
        stem = head[:-1] + "i" if soft_y else head + "al" if head.endswith("ic") else head
        forms = [head, head[:-1] + "y" if head.endswith(("ble", "ple")) else stem + "ly"]
    elif soft_y:
        forms = [head, head[:-1] + "ies", head[:-1] + "ied", head + "ing"]
    else:
        stem = head.removesuffix("e")
        plural = head + ("es" if head.endswith(("s", "sh", "ch", "x")) else "s")
        forms = [head, plural, stem + "ed", stem + "ing"]
    return [form + rest for form in forms for rest in inflections(tail)]


class Phrases:
    """A list of words and phrases, matched as whole words."""

    def __init__(self, entries: str | Iterable[str]) -> None:
        self._entries = entries if isinstance(entries, str) else ",".join(entries)

    def __iter__(self) -> Iterator[str]:
        entries = self._entries.replace("\n", ",").split(",")
        return (form for entry in entries if entry.strip() for form in inflections(entry.strip()))

    @cached_property
    def _all(self) -> frozenset[str]:
        return frozenset(self)

    @cached_property
    def _by_longest_word(self) -> dict[str, list[tuple[int, Words]]]:
        """Each phrase, and the place in it of its longest word, which is likely its rarest."""
        index: dict[str, list[tuple[int, Words]]] = {}
        for phrase in self._all:
            parts = tuple(phrase.split())
            longest = max(parts, key=len)
            index.setdefault(longest, []).append((parts.index(longest), parts))
        return index

    def __bool__(self) -> bool:
        return bool(self._entries)

    def __contains__(self, phrase: str) -> bool:
        return phrase in self._all

    def places(self, text: Words) -> list[tuple[int, int]]:
        """The first and past-the-last word of each match, in order."""
        index = self._by_longest_word
        if index.keys().isdisjoint(text):
            return []
        return sorted(
            [
                (at - offset, at - offset + len(phrase))
                for at, word in enumerate(text)
                if word in index
                for offset, phrase in index[word]
                if at >= offset and text[at - offset : at - offset + len(phrase)] == phrase
            ]
        )

    def found_in(self, text: Words) -> bool:
        if self._by_longest_word.keys().isdisjoint(text):
            return False
        return not self._all.isdisjoint(text) or bool(self.places(text))

    def opens(self, text: Words) -> bool:
        places = self.places(text[:_LONGEST_PHRASE])
        return bool(places) and places[0][0] == 0


def read_phrases(path: Path) -> dict[str, Phrases]:
    """Read a file of `[name]` lines, each followed by comma-separated phrases. `#` opens a comment line."""
    lines = [line for line in path.read_text(encoding="utf-8").split("\n") if not line.startswith("#")]
    lists = (entry.partition("]") for entry in "\n".join(["", *lines]).split("\n[")[1:])
    return {name: Phrases(entries) for name, _, entries in lists}
