"""Fit the model that tells whether a term of the lexicon is vague where it stands, and whether that text binds."""

from collections.abc import Iterator, Sequence

import numpy as np
from brieflint_rules.wording.vagueness.exemptions import exemption
from brieflint_rules.wording.vagueness.features import features
from brieflint_rules.wording.vagueness.judgement import TERM_MODEL, settings
from brieflint_rules.wording.vagueness.lexicon import lexicon
from brieflint_rules.wording.vagueness.load_bearing import Binds

from brieflint import Features
from training import solver
from training.corpus import WRITTEN, TermLabel, Text, parsed

MODEL = TERM_MODEL
# The most recall at a precision of 0.81.
THRESHOLDS = {"vague": 1.1, "binds": -0.6}

# A term on which readers would split is no false alarm, but is less worth a warning.
_SURE, _ARGUABLE = 4.0, 1.0
_BINDING = 4.0
_WRITTEN_SURE = 1.2


def fit(texts: Sequence[Text]) -> str:
    found = [(text.owner, seen, label) for text in texts if text.kind != "job" for seen, label in examples(text)]
    yes, no = zip(*(_evidence(label, is_written=owner == WRITTEN) for owner, _, label in found), strict=True)
    weights = solver.fit(
        [seen for _, seen, _ in found],
        [owner for owner, _, _ in found],
        solver.Evidence(np.array(yes), np.array(no)),
        penalty=10.0,
        smallest=0.03,
        scales={"near": 0.6, "term": 1.8},
    )
    return solver.written(weights, THRESHOLDS)


def _evidence(label: TermLabel | None, *, is_written: bool) -> tuple[list[float], list[float]]:
    """For and against each output. A term with no label is not vague, and says nothing of whether its text binds."""
    if label is None:
        return [0, 0], [1, 0]
    vague = _WRITTEN_SURE if is_written else _SURE if label.is_sure else _ARGUABLE
    return [vague, _BINDING * label.binds], [0, _BINDING * (not label.binds)]


def examples(text: Text) -> Iterator[tuple[Features, TermLabel | None]]:
    brief = parsed(text)
    for setting in settings(brief, lexicon(), [Binds.NEVER]):
        if not exemption(setting):
            line, column = brief.source.position(setting.span.start)
            labels = (label for label in text.terms if label.lies_on(line, column, column + len(setting.written)))
            yield features(brief, setting), next(labels, None)
