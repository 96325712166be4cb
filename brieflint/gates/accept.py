"""Judge a result against an acceptance contract. No criterion makes up for another."""

from decimal import Decimal, localcontext

from brieflint.config.settings import Bar, Request
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.gates.spec_keys import refuse_unknown_keys
from brieflint.gates.verdict import Verdict, read_checked
from brieflint.model.acceptance import Criterion, score_of, scored_criteria
from brieflint.model.document import Kind
from brieflint.model.node import Shape, key_name
from brieflint.readers.yaml.parser import YamlParser
from brieflint.text.source import Source
from brieflint.text.words import excerpt


def gate_accept(spec_name: str, result_name: str) -> Verdict:
    # Neither a config nor a comment may let a broken criterion drop out of the verdict.
    spec = read_checked(Linter(Request(no_config=True, suppress=False)), spec_name, (Kind.ACCEPT_SPEC,))
    if spec.errors:
        error = spec.errors[0].finding
        raise BrieflintError(f"{spec_name}:{error.line}: the spec has errors: {error.message} [{error.rule}]")
    refuse_unknown_keys(spec.document)
    bar = Bar(key_name(spec.document.field("criterion_bar").text) or Bar.NORMAL)
    scores = _read_scores(result_name)
    criteria = [at_bar(criterion, bar) for criterion in scored_criteria(spec.document)]
    judged = [(criterion, scores.get(key_name(criterion.name))) for criterion in criteria]
    rejecting = [(criterion, score) for criterion, score in judged if score is None or not criterion.accepts(score)]

    verdict = "FrameError" if rejecting else "Solution"
    lines = [verdict, f"{len(criteria) - len(rejecting)} of {len(criteria)} criteria pass at the {bar} bar"]
    for criterion, score in rejecting:
        got = "no score" if score is None else f"scored {score}"
        lines.append(f"- {criterion.name}: {got}, needs {criterion.comparator} {criterion.threshold}")
        lines += [f"  hint: {criterion.hint}"] * bool(criterion.hint)
    rejected = [
        {
            "name": criterion.name,
            "score": None if score is None else float(score),
            "comparator": criterion.comparator,
            "threshold": float(criterion.threshold),
            "hint": criterion.hint or None,
        }
        for criterion, score in rejecting
    ]
    return Verdict(not rejecting, lines, {"verdict": verdict, "bar": bar, "rejected": rejected})


def at_bar(criterion: Criterion, bar: Bar) -> Criterion:
    """Move the threshold a tenth of the way to the easy or the hard end of the scale."""
    threshold = criterion.threshold
    if bar is Bar.NORMAL or criterion.comparator == "==" or threshold in (0, 1):
        return criterion
    higher_is_harder = criterion.comparator.startswith(">")
    end = int(higher_is_harder == (bar is Bar.STRICT))
    with localcontext(prec=60):
        return criterion._replace(threshold=threshold + (end - threshold) / 10)


def _read_scores(name: str) -> dict[str, Decimal]:
    source = Source.read_argument(name)
    documents = YamlParser(source).parse(source.text)
    if fault := next((fault for document in documents for fault in document.faults), None):
        raise BrieflintError(f"{name}:{source.position(fault.span.start)[0]}: {fault.message}")
    root = documents[0].root if len(documents) == 1 else None
    if root is None or root.shape is not Shape.MAPPING:
        raise BrieflintError(f"{name}: must be one mapping of criterion name to score")
    scores = {}
    for criterion, (key, value) in root.entries.items():
        score = score_of(value)
        if score is None:
            line, _ = source.position(key.span.start)
            written = excerpt(source.text[slice(*value.span)], 30) if value.span != key.span else "blank"
            raise BrieflintError(
                f'{name}:{line}: the score of "{excerpt(key.text)}" is {written}, not a number from 0 to 1'
            )
        scores[criterion] = score
    return scores
