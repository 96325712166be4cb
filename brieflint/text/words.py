"""Words and sentences: what rules read prose with."""

from functools import lru_cache
from sys import intern

from brieflint.text.patterns import pattern
from brieflint.text.source import ONLY_LETTERS, Span

Words = tuple[str, ...]


WORD = pattern(r"[^\W_]++(?:[_']++[^\W_]++)*+")
QUOTED = pattern(r""""[^"]{1,200}"|(?<![\w'])'[^'\n]{1,80}'(?!\w)""")
_ENDING = pattern(r"(?:ies|ied|ing|e[sd]|[ey]|(?<!s)s)$")
_SHORTEST_STEM = 3
_MANY_WORDS = 10_000
_SENTENCE_END = pattern(r"[.!?][)\]*_\"']{0,4}+\s++(?=\S)")
_SENTENCE_OPENER = pattern(r"(?:The|This|That|These|Th(?:ey|ere|en)|It|We|You|An?|If|Do|No|Each|All)\b")
_ABBREVIATIONS = frozenset({"e.g", "i.e", "vs", "cf", "approx", "incl", "excl", "esp", "dr", "mr", "fig", "st"})
_MAY_END_A_SENTENCE = frozenset({"etc", "no", "max", "min", "inc", "sec", "al", "corp", "ltd"})


@lru_cache(maxsize=256)
def words(text: str) -> Words:
    """Each match of `WORD`, in lower case. A hyphen parts two words; an underscore does not."""
    if text.isascii() and "_" not in text and "'" not in text:  # most text, and three times as fast
        found = text.translate(ONLY_LETTERS).split()
    else:
        found = " ".join(WORD.findall(text.replace("’", "'"))).lower().replace("''", "'").split()
    # A million words would take 100 MB each time that they are cut.
    return tuple(map(intern, found) if len(found) > _MANY_WORDS else found)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A word less its commonest endings, so that its forms compare equal."""
    ending = _ENDING.search(word, _SHORTEST_STEM)
    return word[: ending.start()] if ending else word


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


def excerpt(text: str, limit: int = 60) -> str:
    """A user's text on one line, short enough to stand in a message."""
    line = " ".join(text[: limit * 8].split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"
