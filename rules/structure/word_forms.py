"""The inflections of a word that a team wrote, which no list of ours can spell out."""

from functools import cache

from brieflint import inflections, pattern

from .cues import CUES

_DOUBLES_ITS_END = pattern(r"[^aeiou][aeiou][bdglmnprt]$")


@cache
def forms_of(word: str) -> frozenset[str]:
    """A term in -ing is taken for a noun: "staging" is no form of "stage"."""
    stems = () if word.endswith(("ing", "eed")) else (word[:-1], word[:-2], word[:-3], f"{word[:-3]}y")
    families = [_inflected(word), *(_inflected(stem) for stem in stems if len(stem) > 2)]
    families += [{*verb, *_inflected(verb[0])} for verb in map(str.split, CUES["irregular-forms"])]
    forms = {form for family in families if word in family for form in family}
    return frozenset({*forms, *(f"{form}'s" for form in forms)})


def _inflected(base: str) -> set[str]:
    forms = set(inflections(f"{base}+"))
    if _DOUBLES_ITS_END.search(base):
        doubled = {f"{base}{base[-1]}ed", f"{base}{base[-1]}ing"}
        has_one_vowel = sum(letter in "aeiou" for letter in base) == 1  # "stripped" only, but "committed" or "edited"
        return {base, f"{base}s", *doubled} if has_one_vowel else forms | doubled
    return forms
