"""Where an offset lies, and the code within a block."""

from bisect import bisect_right

from brieflint import Block, Document, pattern

CODE_SPAN = pattern(r"`++([^`]++)`")


def block_at(document: Document, offset: int) -> Block | None:
    """None within a comment, a key or a tag."""
    after = bisect_right(document.blocks, offset, key=lambda block: block.start)
    block = document.blocks[after - 1] if after else None
    return block if block and offset < block.span.end else None
