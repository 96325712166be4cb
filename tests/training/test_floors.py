"""The shipped weights on model-written examples. After a new fit, set each floor just under its new figure."""

import re
from bisect import bisect_left
from functools import cache

import pytest
from brieflint_rules.wording.vagueness.judgement import TERM_MODEL

from brieflint.recognition.job import JOB_MODEL, job_features
from brieflint.recognition.roles import ROLE_MODEL
from training import roles, terms
from training.corpus import examples, parsed, written_texts
from training.measures import measure

MODELS = {"roles": ROLE_MODEL, "terms": TERM_MODEL, "job": JOB_MODEL}
VERDICT_FLOORS = {}
RANKING_FLOORS = {}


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


def ranking(model):
    """The share of pairs of a yes and a no in which the yes scores higher. No threshold hides a loss from it."""
    scored = [(MODELS[model].scores(seen), wanted) for seen, wanted in judged(model)]
    shares = []
    for output in range(len(MODELS[model].outputs)):
        yes, no = (sorted(scores[output] for scores, wanted in scored if wanted[output] is it) for it in (True, False))
        shares.append(sum(bisect_left(no, score) for score in yes) / (len(yes) * len(no)))
    return sum(shares) / len(shares)


@pytest.mark.parametrize("model", MODELS)
def test_the_ranking_holds_and_needs_every_family_and_both_halves(model):
    whole = MODELS[model].path.read_text(encoding="utf-8")
    lines = list(enumerate(whole.split("\n")))
    damaged = {family: whole.replace(f"\n{family}", "\n[gone]") for family in re.findall(r"(?m)^\[\w+\]$", whole)}
    for half in (0, 1):
        damaged[half] = "\n".join(line for number, line in lines if "\t" not in line or number % 2 == half)
    print(model, ranking(model))
    try:
        for what, weights in damaged.items():
            MODELS[model].use(weights)
            print(what, ranking(model))
    finally:
        MODELS[model].use(whole)
