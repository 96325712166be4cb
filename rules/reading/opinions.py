"""Tell an opinion from something that can be observed."""

from functools import cache

from brieflint import Words, words

from .cues import CUES
from .evidence import has_limit, is_concrete


def is_opinion(text: str) -> bool:
    """A person's state of mind, an impression, or a verdict on nothing in particular."""
    said = words(text.replace("feels-like", "apparent"))
    if any(_is_a_state_of_mind(said, first, last) for first, last in CUES["opinions"].places(said)):
        return not has_limit(text)  # with a share to count, it is a survey
    return (CUES["impressions"].found_in(said) or generic_words().issuperset(said)) and not is_concrete(text)


def _is_a_state_of_mind(said: Words, first: int, last: int) -> bool:
    """Not so in "the happy path", "a post that the user disliked", or "a user likes a post and the count…"."""
    subject, rest = said[max(0, first - 4) : first], said[last:]
    if "who" in subject or "what" in subject or ("that" in subject and len(rest) > 2) or "and" in rest[:-3]:
        return False
    is_a_persons = CUES["people"].found_in(subject) or CUES["people"].found_in(rest[:2])
    return is_a_persons or generic_words().issuperset(said[:first] + rest)


@cache
def generic_words() -> frozenset[str]:
    """Words that would fit any task at all."""
    lists = ("small-words", "generic-words", "empty-claims", "fillers")
    return frozenset(word for name in lists for word in CUES[name])
