"""What a contract says is not the brief: the parts that are written after the work, and the format's citations."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from brieflint.model.contract import Contract
from brieflint.model.document import Block
from brieflint.readers.markdown.labels import Label
from brieflint.readers.markdown.layout import overwrite
from brieflint.text.source import Span


def unread_spans(labels: list[Label], end: int, contract: Contract) -> Iterator[Span]:
    """From each unread heading to the contract's next own, since notes bring headings of every level."""
    opening: Label | None = None
    for label in labels:
        if label.level and not opening and label.meaning.name in contract.format.unread:
            opening = label
        elif opening and 0 < label.level <= opening.level and label.meaning.own:
            yield Span(opening.span.start, label.span.start)
            opening = None
    if opening:
        yield Span(opening.span.start, end)


def without_citations(block: Block, contract: Contract) -> Block:
    for citation in contract.format.citations:
        if spans := [Span(*found.span()) for found in citation.finditer(block.text)]:
            block = block._replace(text=overwrite(block.text, spans, " "), prose=overwrite(block.prose, spans, " "))
    return block


def lies_in(spans: Sequence[Span], offset: int) -> bool:
    """The spans are in order."""
    before = bisect_right(spans, offset, key=lambda span: span.start)
    return before > 0 and offset < spans[before - 1].end
