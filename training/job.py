"""Fit the model that tells a job that writes from one that reads."""

from collections.abc import Sequence

import numpy as np

from brieflint.recognition.job import JOB_MODEL, job_features
from training import solver
from training.corpus import Text, parsed

MODEL = JOB_MODEL
THRESHOLDS = {"write": 0.0}


def fit(texts: Sequence[Text]) -> str:
    prompts = [text for text in texts if text.job]
    writes = np.array([[float(text.job == "write")] for text in prompts])
    weights = solver.fit(
        [job_features(parsed(text)) for text in prompts],
        [text.owner for text in prompts],
        solver.Evidence(writes, 1 - writes),
        penalty=1.0,
        smallest=0.05,
        scales={"word": 0.4},
    )
    return solver.written(weights, THRESHOLDS)
