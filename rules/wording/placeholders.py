"""Template text that was left in."""

from collections.abc import Iterator
from pathlib import PurePath

from brieflint import Document, Example, Kind, Problem, Severity, excerpt, rule

from ..reading.origins import brief_of
from ..reading.plainness import is_being_handed_out
from ..reading.slots import unfilled_slots

_TEMPLATE_FOLDERS = frozenset({"prompts", "templates"})
_VARIABLE_MARKS = ("{{", "$")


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
    spans, may_be_meant = unfilled_slots(brief)
    slots = {span: brief.source.text[span.start : span.end] for span in spans}
    variables = {text.strip("${} ") for text in slots.values() if text.startswith(_VARIABLE_MARKS)}
    may_be_a_template = bool(variables) and _may_be_a_programs_template(brief)
    for span, text in slots.items():
        slot = excerpt(text, 40)
        hint = "write the real value; if the worker is meant to see it as it is, put it in backticks"
        is_a_variable = slot.startswith(_VARIABLE_MARKS)
        if is_a_variable:
            if may_be_a_template and len(variables) > 1:
                continue
            hint += ". If a program fills this file in, check what it makes instead"
        if "clarification" in slot.lower():
            yield Problem(
                span, f'"{slot}" was never answered', "settle the question, and write the answer in its place"
            )
        else:
            severity = Severity.INFO if may_be_meant or (is_a_variable and may_be_a_template) else None
            yield Problem(span, f'"{slot}" was never filled in', hint, severity=severity)


def _may_be_a_programs_template(brief: Document) -> bool:
    is_kept_there = not _TEMPLATE_FOLDERS.isdisjoint(PurePath(brief.source.name).parts[-4:-1])
    return is_kept_there and not is_being_handed_out(brief)
