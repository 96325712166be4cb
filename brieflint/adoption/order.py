"""The order in which a team puts its sections."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from brieflint.model.document import Document


def usual_order(briefs: Iterable[Document], standard: Sequence[str]) -> tuple[str, ...]:
    """The order that agrees with the most pairs of own headings. Where the briefs are silent, the standard decides."""
    votes: Counter[tuple[str, str]] = Counter()
    for brief in briefs:
        if brief.is_markdown:
            votes.update(combinations(dict.fromkeys(part.own[0] for part in brief.parts if part.own), 2))
    by_standard = set(combinations(standard, 2))

    def agreement(order: tuple[str, ...]) -> tuple[int, int]:
        pairs = list(combinations(order, 2))
        return sum(votes[pair] for pair in pairs), len(by_standard.intersection(pairs))

    @cache
    def best(roles: tuple[str, ...]) -> tuple[str, ...]:
        orders = ((first, *best(tuple(role for role in roles if role != first))) for first in roles)
        return max(orders, key=agreement, default=())

    return best(tuple(standard))
