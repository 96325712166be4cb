import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import FACT, GAP, as_yaml, brief, specified, write

MEASURABLE = specified()
OBSERVABLE = specified(acceptance_criteria=["A rejected refund appears in the queue"])
VAGUE = specified(goal="Refunds post quickly")


@pytest.mark.parametrize(
    ("text", "arguments", "record"),
    [
        *(
            (VAGUE, f"--recipe {name} --rework", f"skipped (reason: {name} recipe)")
            for name in ("pack", "proactive", "inline", "lookup", "meta")
        ),
        (MEASURABLE, "--rework --agents 1", "applied (trigger: rework signal)"),
        (MEASURABLE, "--rework", "applied (trigger: rework signal)"),
        (VAGUE, "--agents 1", "skipped (reason: single agent)"),
        (VAGUE, "--agents 2", 'applied (trigger: load-bearing ambiguity, the vague term "quickly" on line 2)'),
        (MEASURABLE, "--agents 5 --recipe apex", "skipped (reason: the acceptance criteria are measurable already)"),
        (OBSERVABLE, "--agents 2 --recipe Converge", "applied (trigger: loop or quality-max recipe converge)"),
        (OBSERVABLE + "chain: a → b → builder\n", "", "applied (trigger: chain of 3 agents)"),
        (OBSERVABLE + "chain: a → b → builder\n", "--agents 2", "skipped (reason: no trigger holds)"),
        (VAGUE, "--agents 4", "skipped (reason: would cross the 5-agent confirmation threshold)"),
        (MEASURABLE, "--agents 4 --rework", "skipped (reason: would cross the 5-agent confirmation threshold)"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_specify(cli, check, text, arguments, record):
    assert cli("gate", "specify", write("b.yaml", text), *arguments.split()) == (0, f"Specify: {record}\n", "")
    assert check(write("b.md", f"{brief()}\nSpecify: {record}\n")).rules == []


def test_specify_needs_the_count_and_reads_a_dispatch_brief(cli):
    path = write("b.md", brief())
    assert cli("gate", "specify", path).code == 2
    assert "converge" in cli("gate", "specify", path, "--agents", "2", "--recipe", "convrge").err
    assert cli("gate", "specify", path, "--agents", "3", "--format", "json").json["verdict"] == "skipped"


@pytest.fixture
def accept(cli):
    def judge(criteria, scores, bar="normal", *arguments):
        listed = [
            {"name": name, "comparator": sign, "threshold": threshold, "hint": f"rethink {name}"}
            for name, sign, threshold in criteria
        ]
        write("spec.yaml", as_yaml("AcceptSpec", {"criterion_bar": bar, "criteria": listed}))
        return cli("gate", "accept", "spec.yaml", write("result.json", json.dumps(scores)), *arguments)

    return judge


def test_accept_names_every_rejecting_criterion_with_its_hint(accept):
    result = accept([("a", ">=", 0.5), ("b", "<", 0.5), ("c", ">=", 0.5)], {"a": 1, "b": 0.5})
    assert result.code == 1
    assert result.out.splitlines()[0] == "FrameError"
    assert result.out.splitlines()[2:] == [
        "- b: scored 0.5, needs < 0.5",
        "  hint: rethink b",
        "- c: no score, needs >= 0.5",
        "  hint: rethink c",
    ]


@pytest.mark.parametrize(
    ("bar", "sign", "threshold", "passing", "failing"),
    [
        ("normal", ">=", 0.8, 0.8, 0.7999),
        ("lenient", ">=", 0.8, 0.72, 0.7199),
        ("strict", ">=", 0.8, 0.82, 0.8199),
        ("strict", ">", 0.7, 0.7301, 0.73),
        ("lenient", "<=", 0.2, 0.28, 0.2801),
        ("strict", "<=", 0.2, 0.18, 0.1801),
        ("lenient", "==", 0.5, 0.5, 0.45),
        ("lenient", ">=", 1, 1, 0.99),
        ("lenient", "<=", 0, 0, 0.01),
    ],
)
def test_the_bar_moves_a_threshold_by_a_tenth(accept, bar, sign, threshold, passing, failing):
    assert accept([("a", sign, threshold)], {"a": passing}, bar).out.startswith("Solution\n")
    assert accept([("a", sign, threshold)], {"a": failing}, bar).out.startswith("FrameError\n")


@pytest.mark.parametrize(
    "scores", [{"a": "0.9"}, {"a": True}, {"a": None}, {"a": 1.1}, {"a": -0.1}, {"a": float("nan")}, [0.9]]
)
def test_a_score_that_is_no_number_from_0_to_1_is_exit_2(accept, scores):
    assert accept([("a", ">=", 0.5)], scores)[:2] == (2, "")


def test_a_spec_with_errors_is_exit_2_whatever_the_config(accept):
    write("brieflint.toml", 'rules.invalid-field = "off"')
    assert accept([("a", ">=", 50), ("b", ">=", 0.5)], {"a": 0, "b": 1})[:2] == (2, "")


@given(
    st.lists(st.integers(1, 100), min_size=1, max_size=5), st.sampled_from(["lenient", "normal", "strict"]), st.data()
)
def test_no_high_score_rescues_a_failed_criterion(accept, percents, bar, data):
    failed = data.draw(st.integers(0, len(percents) - 1))
    scores = {f"c{index}": 1.0 for index in range(len(percents))}
    scores[f"c{failed}"] = percents[failed] * data.draw(st.integers(0, 89)) / 10_000
    result = accept(
        [(name, ">=", percent / 100) for name, percent in zip(scores, percents, strict=True)],
        scores,
        bar,
        "--format",
        "json",
    )
    assert (result.code, [rejected["name"] for rejected in result.json["rejected"]]) == (1, [f"c{failed}"])


def snapshot(source_map, fact):
    return write("s.yaml", as_yaml("SNAPSHOT", {"source-map": source_map, "observed": [FACT | fact], "gaps": [GAP]}))


def test_freeze_passes_with_open_gaps(cli):
    assert cli("gate", "freeze", snapshot(["rate limit", "version"], {"fact": "version"})) == (
        0,
        "PASSES\n1 observed fact, 1 open gap\n",
        "",
    )


def test_freeze_names_each_fact_at_fault(cli):
    path = snapshot(["backups"], {"observed-by": "guessed"})
    assert cli("gate", "freeze", path).out.startswith("FAILS\n1 observed fact, 1 open gap\n- line 2")
    result = cli("gate", "freeze", path, "--format", "json")
    assert (result.code, [fault["fact"] for fault in result.json["faults"]]) == (1, ["backups", FACT["claim"]])


def test_freeze_cannot_judge_without_a_source_map(cli):
    result = cli("gate", "freeze", snapshot(..., {}))
    assert result.code == 2
    assert "source-map" in result.err


@pytest.mark.parametrize("arguments", [["freeze", "b.yaml"], ["accept", "b.yaml", "b.yaml"], ["specify", "s.yaml"]])
def test_a_file_of_the_wrong_kind(cli, arguments):
    write("b.yaml", MEASURABLE)
    snapshot([], {})
    result = cli("gate", *arguments)
    assert result.code == 2
    assert "is of kind" in result.err


def test_accept_refuses_a_mistyped_comparator(cli):
    write("spec.yaml", as_yaml("AcceptSpec", {"criteria": [{"name": "a", "threshold": 0.1, "comparater": "<="}]}))
    assert cli("gate", "accept", "spec.yaml", "-", stdin="a: 0.9")[:2] == (2, "")


@pytest.mark.parametrize(("text", "cause"), [("\n", "is empty"), ("a: 1\n", "is of kind dispatch")])
def test_a_gate_says_what_it_needs(cli, text, cause):
    result = cli("gate", "freeze", write("s.yaml", text))
    assert result.err == f'brieflint: s.yaml: {cause}; this command needs a document under "SNAPSHOT:"\n'
