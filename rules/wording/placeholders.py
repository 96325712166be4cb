"""Template text that was left in."""

from collections.abc import Iterator

from brieflint import Document, Example, Kind, Problem, Severity, excerpt, rule

from ..reading.origins import brief_of
from ..reading.slots import unfilled_slots


@rule(
    "placeholder",
    "template text is left in",
    kinds=Kind,
    severity=Severity.ERROR,
    yields_to=["open-question", "inferred-fact"],
    example=Example("## Goal\n<one sentence>\n", "## Goal\nA search for an order number opens that order.\n"),
)
def placeholder(brief: Document) -> Iterator[Problem]:
    """A worker cannot tell a slot that was forgotten from an instruction, and fills it with a guess."""
    if brief_of(brief):
        return  # a context's text is its brief's, and is judged there
    for span in unfilled_slots(brief):
        slot = excerpt(brief.source.text[span.start : span.end], 40)
        hint = "write the real value; if the worker is meant to see it as it is, put it in backticks"
        if slot.startswith(("{{", "$")):
            hint += ". If a program fills this file in, check what it makes instead"
        if "clarification" in slot.lower():
            yield Problem(
                span, f'"{slot}" was never answered', "settle the question, and write the answer in its place"
            )
        else:
            yield Problem(span, f'"{slot}" was never filled in', hint)
