"""Each criterion of an acceptance contract can reject, can accept, and stands alone."""

from collections.abc import Iterator

from brieflint import (
    Criterion,
    Document,
    Example,
    Kind,
    Node,
    Problem,
    Severity,
    excerpt,
    key_name,
    rule,
    scored_criteria,
    words,
)

from ..reading.commands import checks_that_cannot_fail
from .cues import CUES

_SPEC = [Kind.ACCEPT_SPEC]
_SOUND = "      threshold: 0.9\n"


def _example(bad: str, good: str) -> Example:
    head = "AcceptSpec:\n  criteria:\n    - name: recall\n"
    return Example(head + bad, head + good, "accept.yaml")


@rule(
    "missing-hint",
    "a criterion has no hint",
    kinds=_SPEC,
    example=_example(_SOUND, _SOUND + "      hint: Widen the query before tuning the ranker\n"),
)
def missing_hint(spec: Document) -> Iterator[Problem]:
    """A rejection with no hint invites the same attempt again."""
    for item in spec.data.get("criteria").items:
        if item.entries and item.get("hint").is_empty and item.get("reframing_hint").is_empty:
            message = f'the criterion "{excerpt(item.get("name").text)}" has no hint'
            hint = 'add "hint:" with how to rethink the work when this criterion rejects it'
            yield Problem(item.span_of("hint" if item.has("hint") else "name"), message, hint, "hint")


def _outcomes(criterion: Criterion) -> set[bool]:
    """Whether it accepts, at both ends of the scale and at its threshold, which between them show all it can do."""
    return {criterion.accepts(score) for score in (0, criterion.threshold, 1)} | (
        {False} if criterion.comparator == "==" else set()
    )


@rule(
    "unsatisfiable-criterion",
    "no score can pass a criterion",
    kinds=_SPEC,
    severity=Severity.ERROR,
    example=_example('      threshold: 1\n      comparator: ">"\n', '      threshold: 1\n      comparator: ">="\n'),
)
def unsatisfiable_criterion(spec: Document) -> Iterator[Problem]:
    """Scores run from 0 to 1, so every result is rejected and the loop never ends."""
    for criterion in scored_criteria(spec):
        if _outcomes(criterion) == {False}:
            message = f"no score is {criterion.comparator} {criterion.threshold}"
            hint = f'use "{criterion.comparator}=", or move the threshold inside the scale'
            yield Problem(criterion.node.get("threshold").span, message, hint, "threshold")


@rule(
    "vacuous-criterion",
    "a criterion cannot fail: every score passes it, or its command always succeeds",
    kinds=[*_SPEC, Kind.DISPATCH, Kind.SPECIFIED],
    example=_example("      threshold: 0\n", _SOUND),
)
def vacuous_criterion(spec: Document) -> Iterator[Problem]:
    """A criterion that cannot reject looks like a check and is none."""
    if done := spec.sections.get("done"):
        for span in checks_that_cannot_fail(spec, done):
            message = f'"{excerpt(spec.source.text[span.start : span.end])}" succeeds whatever the worker does'
            yield Problem(span, message, "give a command that fails until the work is done", "done")
    for criterion in scored_criteria(spec) if spec.kind is Kind.ACCEPT_SPEC else ():
        if _outcomes(criterion) == {True}:
            message = f"every score is {criterion.comparator} {criterion.threshold}"
            hint = "set the threshold where a result stops being acceptable, or drop the criterion"
            yield Problem(criterion.node.get("threshold").span, message, hint, "threshold")


@rule(
    "compensatory-scoring",
    "a weight or an aggregate lets one criterion make up for another",
    kinds=_SPEC,
    severity=Severity.ERROR,
    example=_example(_SOUND + "      weight: 2\n", _SOUND),
)
def compensatory_scoring(spec: Document) -> Iterator[Problem]:
    """Acceptance means that every criterion passes; a blend lets a high score hide a failure."""
    overall = {**spec.root.entries, **spec.data.entries}.values()
    keys = [key for key, value in overall if _is_a_weight(key) or _blends_scores(key, value)]
    keys += [key for item in spec.data.get("criteria").items for key, _ in item.entries.values() if _is_a_weight(key)]
    for key in keys:
        hint = "remove it, and give each criterion the threshold that it must meet alone"
        yield Problem(key.span, f'"{excerpt(key.text)}" lets one criterion make up for another', hint, key.text)


def _is_a_weight(key: Node) -> bool:
    return any(word.startswith("weight") for word in key_name(key.text).split("_"))


def _blends_scores(key: Node, value: Node) -> bool:
    """A bar for the scores taken together, or a way to combine them other than "all must pass"."""
    named = tuple(key_name(key.text).split("_"))
    if CUES["overall"].found_in(named) and (value.value is True or type(value.value) in (int, float)):
        return True
    if not CUES["scoring-methods"].found_in(named):
        return False
    method = words(" ".join(inner.text for inner in value.walk()).replace("_", " "))
    is_a_quorum = "of" in method and method[0].isdigit()  # "3 of 5"
    return is_a_quorum or (CUES["blends"].found_in(method) and not CUES["every-criterion"].found_in(method))
