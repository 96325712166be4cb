"""The ambiguity lexicon, and where its terms stand in a text."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from brieflint import WORD, Block, Phrases, inflections, words

_MOST_USES = 100_000  # in one block: more than a file may have findings
_BETWEEN_WORDS = " \t\n-*_~>"


class Term(NamedTuple):
    base: str
    category: str
    pinned_by: str
    hint: str
    head: str = ""
    """The first of the terms that share its hint."""
    is_the_teams: bool = False


class Use(NamedTuple):
    """A term in a text: words `first` to `last`, characters `start` to `end`, both exclusive at the end."""

    term: Term
    first: int
    last: int
    start: int
    end: int


class Lexicon:
    def __init__(self, terms: dict[str, Term], allowed: list[str]) -> None:
        bases = {terms[phrase].base for phrase in allowed if phrase in terms}
        self.terms = {form: term for form, term in terms.items() if term.base not in bases}
        self.allowed = Phrases(allowed)
        self._phrases = Phrases(self.terms)

    def uses(self, block: Block) -> list[Use]:
        """The longest term at each place."""
        said, prose = block.words, block.prose
        places = self._phrases.places(said)[:_MOST_USES]
        if not places:
            return []
        wanted = {at for first, last in places for at in range(first, last)}
        tokens = {at: word for at, word in enumerate(islice(WORD.finditer(prose), max(wanted) + 1)) if at in wanted}
        uses: list[Use] = []
        for first, last in sorted(places, key=lambda place: (place[0], -place[1])):
            gaps = (prose[tokens[at].end() : tokens[at + 1].start()] for at in range(first, last - 1))
            if (not uses or first >= uses[-1].last) and not any(gap.strip(_BETWEEN_WORDS) for gap in gaps):
                term = self.terms[" ".join(said[first:last])]
                uses.append(Use(term, first, last, tokens[first].start(), tokens[last - 1].end()))
        return uses


@lru_cache(maxsize=8)
def lexicon(allow: tuple[str, ...] = (), extra: tuple[tuple[str, str], ...] = ()) -> Lexicon:
    """The built-in terms, less those that a team allows and with those that it adds."""
    terms = dict(_built_in())
    for written, hint in extra:
        base = " ".join(words(written))
        known = terms.get(base, Term(base, "custom", "custom", hint))
        comparatives = [base[:-1] + "ier", base[:-1] + "iest"] if base.endswith("y") else []
        for form in (*inflections(f"{base}+"), *inflections(f"{base}~"), *comparatives) if base else ():
            terms[form] = known._replace(hint=hint, is_the_teams=True)
    return Lexicon(terms, [" ".join(words(phrase)) for phrase in allow])


def _built_in() -> Iterator[tuple[str, Term]]:
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            category, pinned_by, entries, hint = line.split(" | ")
            head = entries.partition(",")[0].replace("~", "").replace("+", "")
            for entry in entries.split(", "):
                forms = inflections(entry)
                term = Term(forms[0], category, pinned_by, hint, head)
                for form in forms:
                    yield form, term
