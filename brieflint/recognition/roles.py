"""Judge which roles the labels and statements fill that no list knows."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, takewhile
from math import inf
from operator import gt
from pathlib import Path

from brieflint.model.contract import Contract
from brieflint.model.document import CODE, Block, Part, Section, Style, knows_the_contract, sections_of
from brieflint.recognition import features
from brieflint.text.linear import Features, LinearModel
from brieflint.text.source import Span
from brieflint.text.words import excerpt

ROLE_MODEL = LinearModel(Path(__file__).with_name("roles.weights"))
_MOST_DETAILS = 40
_PROMISE = 75


def recognise(
    parts: list[Part], blocks: Sequence[Block], length: int, contract: Contract
) -> tuple[tuple[Part, ...], dict[str, Section]]:
    """The parts with all their roles, and the sections. Prose is read only for the roles that no label fills."""
    if contract.format.exact:
        return tuple(parts), sections_of(parts)
    wanted = [role for role in ROLE_MODEL.outputs if role in contract.sections]
    named = {role for part in parts for role in part.roles}
    owners = [part for part in parts if part.own and not part.is_title]
    # To write the team's own headings shows no knowledge of the roles that they lack.
    is_knowing = knows_the_contract(
        part for part in parts if part.own and not contract.sections[part.own[0]].is_renamed
    )
    within_own = Extents(owners)
    for index, seen in features.labels(parts, length):
        part = parts[index]
        if roles := _roles(seen, wanted):
            # What stands under a contract heading is its content, and fills only a role with no other part.
            if part.span.start in within_own:
                roles = {role: score for role, score in roles.items() if role not in named}
            is_wrapper = within_own.starts_in(part.extent)
            parts[index] = part if is_wrapper else part._replace(roles=tuple(roles), scores=tuple(roles.values()))
    sections = sections_of(parts)
    if unfilled := [role for role in wanted if role not in sections]:
        stated = [
            statement(blocks, index, roles)
            for index, seen in features.statements(parts, blocks, length, _promise_of(unfilled))
            if not (is_knowing and blocks[index].start in within_own) and (roles := _roles(seen, unfilled))
        ]
        sections |= sections_of(stated)
    return tuple(parts), sections


def _promise_of(roles: list[str]) -> Callable[[set[str]], bool]:
    """Words that say little for any of the roles hardly ever fill one, which spares half the statements the rest."""
    bias = ROLE_MODEL.scores({})
    bars = [score + _PROMISE if role in roles else inf for role, score in zip(ROLE_MODEL.outputs, bias, strict=True)]
    return lambda said: any(map(gt, ROLE_MODEL.scores({"word": said}), bars))


def _roles(seen: Features, among: list[str]) -> dict[str, int]:
    scores = ROLE_MODEL.scores(seen)
    if max(scores) <= 0:
        return {}
    return {role: score for role, score in zip(ROLE_MODEL.outputs, scores, strict=True) if score > 0 and role in among}


def statement(blocks: Sequence[Block], index: int, roles: dict[str, int]) -> Part:
    """A block as a part, with the list or the code that spells it out."""
    block = blocks[index]
    following = blocks[index + 1 : index + 1 + _MOST_DETAILS] if block.depth or block.leads_in else ()
    said = (block, *takewhile(lambda other: other.depth > block.depth or other.kind is CODE, following))
    extent = Span(block.start, said[-1].span.end)
    return Part(
        excerpt(block.text), Style.PROSE, 0, block.span, extent, said, roles=tuple(roles), scores=tuple(roles.values())
    )


class Extents:
    """Where some parts lie."""

    def __init__(self, parts: list[Part]) -> None:
        self._starts = [part.extent.start for part in parts]
        self._reaches = list(accumulate((part.extent.end for part in parts), max))

    def __contains__(self, offset: int) -> bool:
        before = bisect_right(self._starts, offset)
        return before > 0 and self._reaches[before - 1] > offset

    def starts_in(self, span: Span) -> bool:
        return bisect_right(self._starts, span.start) < bisect_right(self._starts, span.end - 1)
