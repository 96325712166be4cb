"""Each criterion of an acceptance contract can reject, can accept, and stands alone."""

from collections.abc import Iterator

from brieflint import (
    Criterion,
    Document,
    Example,
    Kind,
    Problem,
    Severity,
    excerpt,
    rule,
    scored_criteria,
    words,
)

_SPEC = [Kind.ACCEPT_SPEC]
_SOUND = "      threshold: 0.9\n"
_BLENDS = frozenset({"weight", "weights", "weighted", "weighting", "average", "averaged", "avg", "mean", "sum"})
_LENIENT_METHODS = _BLENDS | {"median", "total", "majority", "any", "max", "best", "compensatory"}
_METHOD_KEYS = frozenset(
    {"aggregate", "aggregation", "scoring", "combine", "method", "mode", "strategy", "pass", "verdict"}
)
_OVERALL = frozenset({"overall", "total", "aggregate", "combined", "composite"})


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
    "every score passes a criterion",
    kinds=_SPEC,
    example=_example("      threshold: 0\n", _SOUND),
)
def vacuous_criterion(spec: Document) -> Iterator[Problem]:
    """A criterion that cannot reject looks like a check and is none."""
    for criterion in scored_criteria(spec):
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
    criteria = spec.data.get("criteria").items
    for mapping in (spec.data, *criteria, *([spec.root] if spec.root is not spec.data else [])):
        for name, (key, value) in mapping.entries.items():
            named = set(name.split("_"))
            said = (
                {word for inner in value.walk() for word in words(inner.text.replace("_", " "))}
                if named & _METHOD_KEYS
                else set()
            )
            blends = bool(named & {"weight", "weights", "weighted", "weighting"})
            if mapping is spec.data or mapping is spec.root:
                is_overall_bar = named & (_OVERALL | _BLENDS) and (
                    type(value.value) in (int, float) or value.value is True
                )
                is_blend_method = said & _LENIENT_METHODS and said.isdisjoint({"non", "no", "not", "all", "every"})
                blends = (
                    blends
                    or bool(is_overall_bar or is_blend_method)
                    or (name == "compensatory" and value.value is True)
                )
            if blends:
                hint = "remove it, and give each criterion the threshold that it must meet alone"
                yield Problem(key.span, f'"{excerpt(key.text)}" lets one criterion make up for another', hint, key.text)
