"""Before a role is called missing from a framework's file, the text outside the format's own sections gets its say."""

import re
from bisect import insort
from collections.abc import Iterable, Iterator, Sequence

from brieflint.model.contract import Contract, SectionSpec
from brieflint.model.document import LABEL, PARAGRAPH, Block, BlockKind, Part, Style
from brieflint.model.vocabulary import bare_name, spelling
from brieflint.recognition import features
from brieflint.recognition.roles import ROLE_MODEL, Extents, statement
from brieflint.text.linear import Features
from brieflint.text.patterns import pattern
from brieflint.text.source import Source

# The model's own bar is 0. Near that, the rest of a file would stand in for a section that was cut out.
_SURE_LABEL = 200
_SURE_STATEMENT = 280
# Work to do and rules to keep, which the model takes for a goal or a check.
_WORK = pattern(r"(?i)\b(?:tests?|testing|requirements?|tasks?|review|sub-skill)\b")


def with_stand_ins(parts: list[Part], blocks: Sequence[Block], source: Source, contract: Contract) -> list[Part]:
    """The parts, with one that stands in for each required role that no name fills, where there is one."""
    named = {role for part in parts for role in part.roles}
    for spec in (spec for spec in contract.sections.values() if spec.is_lacking(named, None)):
        if _matches(spec.faithful, source.plain):
            continue  # an author who keeps to the template has left the section out
        closed = _closed(parts, contract)
        # The steps that follow "**Files:**" run on from its list, and are no part of it.
        to_all, to_items = Extents(closed), Extents([part for part in closed if not part.end_is_a_guess])
        for found in _candidates(parts, blocks, len(source.text), spec):
            is_enclosed = found.span.start in (
                to_items if found.style is Style.PROSE and found.blocks[0].depth else to_all
            )
            is_work = found.scores and _WORK.search(found.name)
            if _has_a_word(found) and not (found.roles or is_enclosed or is_work):
                parts = [part for part in parts if part.span != found.span]
                insort(parts, found._replace(roles=(spec.role,), topics=()), key=lambda part: part.span.start)
                break
    return parts


def _closed(parts: list[Part], contract: Contract) -> list[Part]:
    """A section of the format holds no other, unless it runs on, or is the constraints, where checks stand too."""
    own = (part for part in parts if part.own and not (part.is_title or contract.sections[part.own[0]].runs_on))
    return [part for part in own if not (part.level and "boundaries" in part.own)]


def _candidates(parts: list[Part], blocks: Sequence[Block], length: int, spec: SectionSpec) -> Iterator[Part]:
    """The best first."""

    def score(seen: Features) -> int:
        return dict(zip(ROLE_MODEL.outputs, ROLE_MODEL.scores(seen), strict=True)).get(spec.role, 0)

    yield from (part for part in parts if _has_usual_name(part, spec))
    labels = [(score(seen), parts[index]) for index, seen in features.labels(parts, length, listed_too=True)]
    for sureness, part in sorted(labels, key=lambda pair: -pair[0]):
        if sureness >= _SURE_LABEL and part.level != 1:
            yield part._replace(scores=(sureness,))

    signs = spec.signs
    yield from (part for part in parts if not part.is_title and len(part.blocks) > 1 and _matches(signs, part.name))
    for title in (part for part in parts if part.is_title and _matches(signs, f"# {part.name}")):
        line = [block._replace(kind=PARAGRAPH) for block in title.blocks if block.start < title.span.end]
        yield title._replace(extent=title.span, blocks=tuple(line))
    for index, block in enumerate(blocks):
        if block.kind is not LABEL and _matches(signs, "```\n" * (block.kind is BlockKind.CODE) + block.text):
            yield statement(blocks, index, {})

    labelled = Extents([part for part in parts if not part.is_title])
    for index, seen in features.statements(parts, blocks, length):
        if blocks[index].start not in labelled and (sureness := score(seen)) >= _SURE_STATEMENT:
            yield statement(blocks, index, {})._replace(scores=(sureness,))


def _has_usual_name(part: Part, spec: SectionSpec) -> bool:
    names = (spec.heading, *spec.usual_names)
    return not (part.is_local or part.is_title) and spelling(bare_name(part.name)[1]) in map(spelling, names)


def _has_a_word(part: Part) -> bool:
    """As "**Story:** 2.4" has not."""
    return any(map(str.isalpha, "".join(block.text for block in part.blocks if block.kind is not LABEL)))


def _matches(expressions: Iterable[re.Pattern[str]], text: str) -> bool:
    return any(expression.search(text) for expression in expressions)
