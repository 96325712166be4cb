"""The criteria of an acceptance contract."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from brieflint.model.document import Document
from brieflint.model.node import Node

if TYPE_CHECKING:
    from decimal import Decimal

COMPARATORS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "==": operator.eq,
}


class Criterion(NamedTuple):
    node: Node
    name: str
    comparator: str
    threshold: "Decimal"
    hint: str

    def accepts(self, score: "Decimal | int") -> bool:
        return COMPARATORS[self.comparator](score, self.threshold)


def score_of(node: Node) -> "Decimal | None":
    """A number from 0 to 1, exactly as written."""
    from decimal import Decimal

    if type(node.value) not in (int, float):
        return None
    score = Decimal(node.text)
    return score if 0 <= score <= 1 else None


def scored_criteria(spec: Document) -> list[Criterion]:
    """The criteria whose threshold and comparator are valid."""
    criteria = []
    for item in spec.data.get("criteria").items:
        written = item.get("comparator")
        comparator = written.text.strip() if written.text or written.style else ">="
        threshold = score_of(item.get("threshold"))
        if threshold is not None and comparator in COMPARATORS:
            hint = item.get("hint").text.strip() or item.get("reframing_hint").text.strip()
            criteria.append(Criterion(item, item.get("name").text, comparator, threshold, hint))
    return criteria
