"""From labels and blocks to the parts of a dispatch brief, with the roles that their names give them."""

from bisect import bisect_left
from collections.abc import Iterator

from brieflint.model.contract import Contract
from brieflint.model.document import PARAGRAPH, Block, Part
from brieflint.model.vocabulary import ASIDE
from brieflint.readers.markdown.labels import Label
from brieflint.recognition.names import grant_by_name
from brieflint.recognition.nesting import Branch, nest
from brieflint.text.source import Span


def outline(labels: list[Label], blocks: list[Block], end: int, contract: Contract) -> list[Part]:
    """`labels` and `blocks` are in the order of the file, and the last part may run to `end`."""
    starts = [block.start for block in blocks]

    def between(start: int, end: int) -> list[Block]:
        return blocks[bisect_left(starts, start) : bisect_left(starts, end)]

    def part(branch: Branch) -> Part:
        label, synonym = branch.label, branch.label.meaning.synonym
        start, end = label.span.start, branch.end
        if not (label.alone or branch.topics):  # a field such as "Owner: Ada" ends with its paragraph
            end = next((block.start for block in between(start + 1, end) if block.kind is PARAGRAPH), end)
        inside: list[Block] = []
        # Another contract section is no content of this one, whatever its level.
        for other in _other_sections(branch, branch) if branch.roles and branch.children else ():
            if label.level == 1:
                end = other.label.span.start
                break
            inside += between(start, other.label.span.start)
            start = other.end
        return Part(
            label.name,
            label.style,
            label.level,
            label.span,
            Span(label.span.start, end),
            (*inside, *between(start, end)),
            branch.depth,
            branch.roles,
            branch.own,
            (ASIDE,) if branch.in_aside else () if branch.is_title and not branch.roles else branch.topics,
            Span(label.name_start + synonym[0], label.name_start + synonym[1]) if synonym and label.level else None,
            branch.is_title,
            branch.is_local,
        )

    branches = nest(labels, starts, end, contract)
    if contract.format.exact:
        from brieflint.recognition.exact import bounded, grant_exactly

        grant_exactly(branches, contract)
        parts = [bounded(part(branch), contract) for branch in branches]
    else:
        grant_by_name(branches, contract)
        parts = list(map(part, branches))
    for branch in branches:
        branch.children.clear()  # with no cycle left, the tree is freed at once
    return parts


def _other_sections(branch: Branch, section: Branch) -> Iterator[Branch]:
    for child in branch.children:
        is_section = child.own or (section.is_title and child.label.level)
        if is_section and set(child.own).isdisjoint(section.roles):
            yield child
        else:
            yield from _other_sections(child, section)
