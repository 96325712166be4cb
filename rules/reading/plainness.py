"""Which briefs can be taken at their word."""

from functools import lru_cache

from brieflint import Document, Kind

_SHORT_LINES = 100


@lru_cache(maxsize=1)
def is_plain(document: Document) -> bool:
    """Whether it is short, or in the contract's form. A long plan is full of notation, and refers to itself."""
    is_in_form = document.knows_the_contract and not document.contract.format.exact
    return not document.is_markdown or is_in_form or document.line_count <= _SHORT_LINES


def is_being_handed_out(document: Document) -> bool:
    """It is in the contract's form or is checked as a dispatch, as a template or a ticket in a backlog is not."""
    return document.kind is not Kind.DISPATCH or document.knows_the_contract or document.contract.asks_by_job
