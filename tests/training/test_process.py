"""Restoring texts, and fitting on them."""

import json
import subprocess

import numpy as np
from support import write

from brieflint import LinearModel
from training import solver
from training.corpus import WRITTEN, Text, table
from training.restore import digest, restore
from training.score import splits


def test_a_prompt_is_restored_from_its_log_without_the_account_name(project):
    prompt = "Read /home/someone/app/a.py"
    write("log.jsonl", "{\n" + json.dumps({"calls": [{"prompt": "Other"}, {"input": {"prompt": prompt}}]}))
    for command in ("init -q", "add .", "-c user.name=t -c user.email=t@localhost commit -qm log"):
        subprocess.run(["git", *command.split()], check=True)
    row = {"kind": "prompt", "commit": "HEAD", "path": "log.jsonl", "digest": digest(prompt)}
    assert restore(row, project) == "Read /home/user/app/a.py"
    assert restore(row | {"digest": digest("Changed")}, project) is None


def fitted():
    examples = [{"word": [word, f"{word} {owner}"]} for owner in "abc" for word in ("stop", "go")]
    examples += [{"word": ["halt"]}] * 3
    yes = np.array([[1.0, 0.0], [0.0, 1.0]] * 3 + [[1.0, 0.0]] * 3)
    owners = [*"aabbcc", "a", "b", WRITTEN]
    weights = solver.fit(examples, owners, solver.Evidence(yes, 1 - yes), penalty=0.1, smallest=0.01, scales={})
    return solver.written(weights, {"stops": 0.0, "goes": 0.5})


def test_a_fit_repeats_itself_and_keeps_only_what_three_owners_wrote():
    weights = fitted()
    assert weights == fitted()
    assert [line.partition("\t")[0] for line in weights.splitlines()[2:]] == ["[word]", "go", "stop"]
    stops, goes = LinearModel(write("a.weights", weights)).scores({"word": ["stop", "unseen"], "other": ["go"]})
    assert goes < 0 < stops


def test_scores_are_the_sums_of_their_weights():
    model = LinearModel(write("a.weights", "a b c\n-1 0 1\n[word]\nx\t-5 7 0\ny\t2 -9 -3\n"))
    assert model.scores({"word": ["x", "y"]}) == (-4, -2, -2)


def test_no_owner_is_both_fitted_on_and_scored():
    texts = [
        Text("", row["repository"].partition("/")[0].lower(), "", "", [], [], is_held_out=row["use"] == "score")
        for row in table("texts")
    ]
    for fitting, scoring in (*splits(texts, folds=False), *splits(texts, folds=True)):
        assert scoring
        assert not any(text.is_held_out for text in fitting)
        assert {text.owner for text in fitting}.isdisjoint(text.owner for text in scoring)
