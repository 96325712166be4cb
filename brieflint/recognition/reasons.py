"""What decided each role of a dispatch brief, and its job."""

from collections.abc import Iterator

from brieflint.model.document import Document
from brieflint.recognition import features
from brieflint.recognition.job import JOB_MODEL, job_features
from brieflint.recognition.roles import ROLE_MODEL
from brieflint.text.linear import Decision


def role_decisions(brief: Document) -> Iterator[Decision]:
    """For a role that nothing fills, the label or statement that came closest."""
    length = len(brief.source.text)
    labels = {brief.parts[index].span: seen for index, seen in features.labels(brief.parts, length)}
    statements = features.statements(brief.parts, brief.blocks, length)
    candidates = {brief.blocks[index].span: seen for index, seen in statements} | labels
    scores = {span: ROLE_MODEL.scores(seen) for span, seen in candidates.items()}
    for role in brief.contract.sections:
        if role in brief.sections:
            for part in brief.sections[role].parts:
                decision = Decision(role, part.span, "filled", "own heading" if role in part.own else "listed name")
                is_judged = bool(part.scores) and part.span in candidates
                yield ROLE_MODEL.explained(decision, candidates[part.span], role) if is_judged else decision
        elif role in ROLE_MODEL.outputs and scores and not brief.contract.format.exact:
            column = ROLE_MODEL.outputs.index(role)
            score, span = max((found[column], span) for span, found in scores.items())
            outcome = "missing, as this stands in another section or rests on its place" if score > 0 else "missing"
            yield ROLE_MODEL.explained(Decision(role, span, outcome, ""), candidates[span], role)
        else:
            yield Decision(role, brief.start, "missing", "no own heading or listed name")


def job_decision(brief: Document) -> Decision:
    decision = Decision("job", brief.start, brief.facts.job or "", "stated")
    return JOB_MODEL.explained(decision, job_features(brief), "write") if brief.facts.job_from == "text" else decision
