"""What a block stands under: the names of its parts, and the line that leads into its list."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar

from brieflint import Block, BlockKind, Document, Part

T = TypeVar("T")

_LONGEST_NAME = 200
_DEEPEST = 20


def judged_by_heads(brief: Document, judge: Callable[[str], T | None]) -> Iterator[tuple[Block, T | None]]:
    """Each block, with what `judge` makes of the nearest name or lead-in above it of which it makes anything."""
    ahead = sorted((part for part in brief.parts if part.level != 1), key=lambda part: -part.span.start)
    around: list[tuple[int, T | None]] = []
    lead_ins: list[tuple[int, T | None]] = []
    for block in brief.blocks:
        while ahead and ahead[-1].span.start <= block.start:
            part, lead_ins = ahead.pop(), []
            around.append((_end_of(part), judge(part.name[:_LONGEST_NAME].replace("_", " "))))
        around = [(end, verdict) for end, verdict in around if block.start < end][-_DEEPEST:]
        is_shown = block.kind in (BlockKind.CODE, BlockKind.ROW)
        while lead_ins and block.depth <= lead_ins[-1][0] and not is_shown:
            lead_ins.pop()
        yield (
            block,
            next((verdict for _, verdict in reversed(around + lead_ins[-_DEEPEST:]) if verdict is not None), None),
        )
        if block.leads_in and not is_shown:
            last_sentence = block.text[-_LONGEST_NAME:].rpartition("\n")[2].rpartition(". ")[2]
            lead_ins.append((block.depth, judge(last_sentence)))


def _end_of(part: Part) -> int:
    """A label has no end of its own, so it ends where prose follows its list."""
    if part.end_is_a_guess:
        for before, block in pairwise(part.blocks):
            if before.depth > block.depth and block.kind is BlockKind.PARAGRAPH:
                return block.start
    return part.extent.end
