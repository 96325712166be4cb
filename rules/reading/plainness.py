"""Which briefs can be taken at their word."""

from functools import lru_cache

from brieflint import Document

_SHORT_LINES = 100


@lru_cache(maxsize=1)
def is_plain(document: Document) -> bool:
    """Whether it is short, or in the contract's form. A long plan is full of notation, and refers to itself."""
    is_in_form = document.knows_the_contract and not document.contract.format.exact
    return not document.is_markdown or is_in_form or document.line_count <= _SHORT_LINES
