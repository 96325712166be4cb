"""The bolt-ons that a team adds to its contract."""

import re
from collections.abc import Iterable, Iterator, Sequence

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, Severity, Words, pattern, rule, words

from ..reading.filled import written
from .word_forms import forms_of

_ONLY_WORDS = pattern(r"[^\W_]++(?:[ '_-][^\W_]++)*+")


@rule(
    "missing-bolt-on",
    "a section leaves out a term that one of the team's bolt-ons asks for",
    kinds=[Kind.DISPATCH],
    severity=Severity.ERROR,
    example=Example(
        "## Boundaries\nRun the migration on staging only.\n",
        "## Boundaries\nRun the migration on staging only, after a backup.\n",
        files=[
            (
                "brieflint.toml",
                '[[contract.bolt-ons]]\nname = "migration"\nwhen-mentions = ["migration"]\n'
                'section = "boundaries"\nrequires = ["backup"]\n',
            )
        ],
    ),
)
def missing_bolt_on(brief: Document) -> Iterator[Problem]:
    """A team's bolt-on records a lesson that it does not want to learn again."""
    for bolt_on in brief.contract.bolt_ons:
        spec, section = brief.contract.sections[bolt_on.section], written(brief, bolt_on.section)
        # An optional section that is absent is reported by no other rule.
        if not section and (spec.required or bolt_on.section in brief.sections):
            continue
        prose = (block for block in brief.blocks if block.kind is not BlockKind.CODE)
        if bolt_on.when_mentions and not _mentions(prose, bolt_on.when_mentions):
            continue
        lacking = [f'"{term}"' for term in bolt_on.requires if not (section and _mentions(section.blocks, [term]))]
        if lacking:
            message = f"the {bolt_on.name} bolt-on applies, and {spec.heading} lacks {' and '.join(lacking)}"
            hint = bolt_on.hint or f"add a clause on {' and '.join(lacking)} to {spec.heading}"
            yield Problem(section.span if section else brief.start, message, hint, bolt_on.name)


def _mentions(blocks: Iterable[Block], terms: Sequence[str]) -> bool:
    """Words match in any inflection. A term with punctuation, such as `.env` or `C++`, matches as written."""
    literal = [term for term in terms if not _ONLY_WORDS.fullmatch(term)]
    phrases = [[forms_of(word) for word in words(term)] for term in terms if term not in literal]
    exact = [pattern(rf"(?i)(?<![\w-]){re.escape(term)}(?!\w)") for term in literal]
    return any(
        any(_holds(words(block.text), phrase) for phrase in phrases) or any(term.search(block.text) for term in exact)
        for block in blocks
    )


def _holds(said: Words, phrase: list[frozenset[str]]) -> bool:
    return not phrase[0].isdisjoint(said) and any(
        all(said[at + offset] in forms for offset, forms in enumerate(phrase))
        for at in range(len(said) - len(phrase) + 1)
    )
