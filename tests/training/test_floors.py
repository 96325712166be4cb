"""The shipped weights on model-written examples. After a new fit, set each floor just under its new figure."""

import re
from functools import cache
from statistics import fmean

import pytest
from brieflint_rules.wording.vagueness.judgement import TERM_MODEL

from brieflint.recognition.job import JOB_MODEL, job_features
from brieflint.recognition.roles import ROLE_MODEL
from training import roles, terms
from training.corpus import examples, parsed, written_texts
from training.measures import measure

MODELS = {"roles": ROLE_MODEL, "terms": TERM_MODEL, "job": JOB_MODEL}
VERDICT_FLOORS = {"sections recognised": 0.66, "omissions caught": 0.93, "vague precision": 0.94, "vague recall": 0.68}
SEPARATION_FLOORS = {"roles": 791, "terms": 424, "job": 390}


@pytest.mark.parametrize(("name", "floor"), VERDICT_FLOORS.items())
def test_verdicts_on_examples_that_no_fit_has_seen(name, floor):
    hits = unseen_measures()[name]
    assert sum(hits) / len(hits) >= floor


@cache
def unseen_measures():
    return measure(examples("floor"))


@cache
def judged(model):
    """Each example's features, with whether each output should say yes, no or (None) either."""
    texts = [*written_texts(), *examples("floor")]
    if model == "job":
        return [(job_features(parsed(text)), [text.job == "write"]) for text in texts if text.job]
    if model == "terms":
        found = (example for text in texts for example in terms.examples(text))
        return [(seen, [bool(label), label and label.binds]) for seen, label in found]
    found = (example for text in texts if text.kind != "terms" for example in roles.examples(text))
    return [(example.seen, [bool(yes) for yes in example.yes]) for example in found]


def separation(model):
    """How far apart the scores of a yes and of a no lie on average. No threshold hides a loss from it."""
    scored = [(MODELS[model].scores(seen), wanted) for seen, wanted in judged(model)]
    return fmean(
        fmean(scores[output] for scores, wanted in scored if wanted[output] is True)
        - fmean(scores[output] for scores, wanted in scored if wanted[output] is False)
        for output in range(len(MODELS[model].outputs))
    )


@pytest.mark.parametrize("model", MODELS)
def test_the_separation_holds_and_needs_every_family_and_both_halves(model):
    whole = MODELS[model].path.read_text(encoding="utf-8")
    lines = list(enumerate(whole.split("\n")))
    damaged = {family: whole.replace(f"\n{family}", "\n[gone]") for family in re.findall(r"(?m)^\[\w+\]$", whole)}
    for half in (0, 1):
        damaged[half] = "\n".join(line for number, line in lines if "\t" not in line or number % 2 == half)
    assert separation(model) >= SEPARATION_FLOORS[model]
    try:
        for what, weights in damaged.items():
            MODELS[model].use(weights)
            assert separation(model) < SEPARATION_FLOORS[model], what
    finally:
        MODELS[model].use(whole)
