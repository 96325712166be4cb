"""Words, sentences and phrase lists: what rules read prose with."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, cast

from brieflint.document.source import Span

Words = tuple[str, ...]


class _LazyPattern:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        method = getattr(re.compile(self._source), name)
        setattr(self, name, method)
        return method


def pattern(source: str) -> re.Pattern[str]:
    """A regular expression that compiles on first use, so that a run pays only for those it needs."""
    return cast("re.Pattern[str]", _LazyPattern(source))


_LONGEST_PHRASE = 8
_ONLY_LETTERS = "".join(letter.lower() if letter.isalnum() else " " for letter in map(chr, range(128)))
WORD = pattern(r"[^\W_]++(?:[_']++[^\W_]++)*+")
QUOTED = pattern(r""""[^"]{1,200}"|(?<![\w'])'[^'\n]{1,80}'(?!\w)""")
_SENTENCE_END = pattern(r"[.!?][)\]*_\"']{0,4}+\s++(?=\S)")
_SENTENCE_OPENER = pattern(r"(?:The|This|That|These|Th(?:ey|ere|en)|It|We|You|An?|If|Do|No|Each|All)\b")
_ABBREVIATIONS = frozenset({"e.g", "i.e", "vs", "cf", "approx", "incl", "excl", "esp", "dr", "mr", "fig", "st"})
_MAY_END_A_SENTENCE = frozenset({"etc", "no", "max", "min", "inc", "sec", "al", "corp", "ltd"})


@lru_cache(maxsize=256)
def words(text: str) -> Words:
    """The words of a text, in lower case. A hyphen parts two words; an underscore does not."""
    if text.isascii() and "_" not in text and "'" not in text:  # most text, and three times as fast
        return tuple(text.translate(_ONLY_LETTERS).split())
    return tuple(WORD.findall(text.lower().replace("’", "'").replace("''", "'")))


def sentences(text: str) -> list[Span]:
    """Where each sentence of a text lies."""
    if '"' in text:
        # A full stop inside a quotation ends nothing, unless it also ends the quotation.
        text = QUOTED.sub(lambda quote: "Q" * (len(quote[0]) - 2) + quote[0][-2:], text)
    found, start = [], 0
    for stop in _SENTENCE_END.finditer(text):
        at = stop.start()
        last_word = text[max(0, at - 8) : at].replace("\n", " ").rpartition(" ")[2].lstrip("(").lower()
        is_abbreviation = last_word in _MAY_END_A_SENTENCE or (
            last_word[-2:-1] == "." and last_word[-1].isalpha()
        )  # such as "U.K"
        if last_word in _ABBREVIATIONS or (is_abbreviation and not _SENTENCE_OPENER.match(text, stop.end())):
            continue
        if (text[at + 1] in "\"')" or last_word[-1:] in ("", ".")) and not text[stop.end()].isupper():
            continue
        found.append(Span(start, at + len(stop[0].rstrip())))
        start = stop.end()
    if WORD.search(text, start) or "`" in text[start:]:
        found.append(Span(start, len(text)))
    return found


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


def excerpt(text: str, limit: int = 60) -> str:
    """A user's text on one line, short enough to stand in a message."""
    line = " ".join(text[: limit * 8].split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"
