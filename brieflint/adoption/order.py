"""The order in which a team puts its sections."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from brieflint.model.contract import Contract
from brieflint.model.document import Document


def usual_order(briefs: Iterable[Document], contract: Contract) -> tuple[str, ...]:
    """The order that agrees with the most pairs of the contract's headings. Where the briefs are silent, it stays."""
    votes: Counter[tuple[str, str]] = Counter()
    for brief in briefs:
        if brief.is_markdown:
            named = (contract.vocabulary.meaning(part.name).own for part in brief.parts if part.roles)
            votes.update(combinations(dict.fromkeys(roles[0] for roles in named if roles), 2))
    present = set(combinations(contract.sections, 2))

    def agreement(order: tuple[str, ...]) -> tuple[int, int]:
        pairs = list(combinations(order, 2))
        return sum(votes[pair] for pair in pairs), len(present.intersection(pairs))

    @cache
    def best(roles: tuple[str, ...]) -> tuple[str, ...]:
        orders = ((first, *best(tuple(role for role in roles if role != first))) for first in roles)
        return max(orders, key=agreement, default=())

    return best(tuple(contract.sections))
