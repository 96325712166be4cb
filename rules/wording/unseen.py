"""A brief stands alone: the worker has seen no conversation."""

from collections.abc import Iterator

from brieflint import Document, Example, Kind, Problem, Severity, rule

from .references.openings import opening_as_a_sequel
from .references.pointers import dangling_pointers
from .references.session import session_references


@rule(
    "unseen-reference",
    "the brief leans on something that the worker never saw",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    severity=Severity.ERROR,
    example=Example(
        "## Goal\nThe bug we discussed is gone.\n", "## Goal\nAn export of 10,000 orders no longer times out.\n"
    ),
)
def unseen_reference(brief: Document) -> Iterator[Problem]:
    """A worker starts with the brief and the repository, so it has to guess at anything that was only said."""
    reported: set[int] = set()
    for find in (session_references, dangling_pointers, opening_as_a_sequel):
        for sentence, problem in find(brief):
            if sentence.start not in reported:
                reported.add(sentence.start)
                yield problem
