"""Contexts: `inject` writes them, and `context-drift` holds them to their brief."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML
from support import SPECIFIED, as_yaml, found, read, specified, write

CHAIN = ["scout", "builder"]
INHERITED = {key: value for key, value in SPECIFIED.items() if key != "delegated"}


def context(role="scout", **changes):
    return as_yaml("_AGENT_CONTEXT", {"Role": role, **INHERITED, **changes})


def test_inject_filters_delegated_by_owner(cli):
    parameters = [{"name": "PYTHON", "assumption": "3.10", "surfaces_as": "DEC-1"}]
    write("b.yaml", specified(chain=CHAIN, unresolved_parameters=parameters).replace('"3.10"', "3.10"))
    scout, builder = (document["_AGENT_CONTEXT"] for document in YAML(typ="safe").load_all(cli("inject", "b.yaml").out))
    assert scout == {"Role": "scout", **INHERITED, "delegated": [], "unresolved_parameters": parameters}
    assert builder["delegated"] == SPECIFIED["delegated"]
    assert cli("inject", "b.yaml", "--agent", "Builder").out.count("Role") == 1


@pytest.mark.parametrize(
    ("text", "arguments", "code"),
    [
        (specified(chain=CHAIN, non_goals=[]), [], 1),
        (specified(chain=CHAIN), ["--agent", "nobody"], 2),
        (specified(chain=["../up", "builder"]), [], 2),
        (specified(chain=["/tmp/x", "builder"]), [], 2),
        (context(), [], 2),
    ],
)
def test_inject_writes_nothing_when_it_refuses(cli, project, text, arguments, code):
    assert cli("inject", write("b.yaml", text), "--out", "out", *arguments).code == code
    assert sorted(path.name for path in project.iterdir()) == [".git", "b.yaml"]


def test_inject_overwrites_only_its_own_files(cli):
    write("b.yaml", specified(chain=CHAIN))
    assert [cli("inject", "b.yaml", "--out", "out").code for _ in range(2)] == [0, 0]
    Path("out/scout.yaml").unlink()
    write("out/builder.yaml", "mine")
    assert cli("inject", "b.yaml", "--out", "out").code == 2
    assert (read("out/builder.yaml"), Path("out/scout.yaml").exists()) == ("mine", False)


@pytest.mark.parametrize(
    ("changed", "field", "covered"),
    [
        (context(goal="Refunds post soon"), "goal", '"Refunds post soon"'),
        (context(falsifier=...), "falsifier", "_AGENT_CONTEXT"),
        (context(non_goals=["Partial refunds", "Chargebacks"]), "non_goals", '"Chargebacks"'),
        (context(constraints=[{"rule": "a"}]), "constraints", '{"rule": "a"}'),
        (context("builder"), "delegated", "_AGENT_CONTEXT"),
    ],
)
def test_drift_within_one_file(changed, field, covered):
    assert found(f"{specified()}---\n{changed}", "a.yaml") == [("context-drift", field, covered)]


def test_quoting_and_wrapping_are_no_drift():
    rewrapped = context(goal=...) + "  Goal: >\n    Refunds post\n    within one minute\n"
    assert found(f"{specified()}---\n{rewrapped}", "a.yaml") == []


def test_how_a_context_finds_its_brief(check, cli):
    drifted = write("c/scout.yaml", context(goal="Other words"))
    assert check(drifted).rules == []
    write("c/one.md", f"```yaml\n{specified()}```\n")
    assert check(drifted).rules == ["context-drift"]
    assert all(words in cli("check", drifted).out for words in (SPECIFIED["goal"], "the brief says", "c/one.md:3"))
    write("c/two.yaml", specified(goal="Other words"))
    assert check(drifted).rules == []
    assert check(write(drifted, context(goal="Other words", brief="one.md"))).rules == ["context-drift"]
    assert (check("c/one.md").paths, check("c/two.yaml").paths) == (["c/one.md", "c/scout.yaml"], ["c/two.yaml"])
    assert check(write(drifted, context(brief="gone.yaml"))).rules == ["invalid-field"]


wording = st.text(st.sampled_from(list("abé😀 :#'\"\\\n\t-&*!|>%\u2028\xa0")), max_size=12).map(
    lambda tail: f"Row 7 keeps WORD {tail}"
)
fields = st.fixed_dictionaries(
    {
        "goal": wording,
        "acceptance_criteria": st.lists(wording, min_size=1, max_size=2),
        "non_goals": st.lists(wording, min_size=1, max_size=2),
        "falsifier": wording,
        "prohibited_outcomes": st.lists(wording, max_size=2),
        "constraints": st.lists(st.fixed_dictionaries({"rule": wording}), max_size=2),
        "delegated": st.lists(
            st.fixed_dictionaries(
                {"decision": wording, "owner": st.sampled_from(CHAIN), "reason": st.just("reversible")}
            ),
            min_size=1,
            max_size=3,
        ),
    }
)


@given(fields, st.sampled_from(CHAIN), st.data())
def test_what_inject_writes_passes_until_one_word_changes(cli, check, changes, agent, data):
    shutil.rmtree("c", ignore_errors=True)
    path = write("c/brief.yaml", specified(chain=CHAIN, **changes))
    assert cli("inject", path, "--out", "c").code == 0
    assert check("c").code == 0

    pieces = read(f"c/{agent}.yaml").split("WORD")
    cut = data.draw(st.integers(1, len(pieces) - 1))
    written = write(f"c/{agent}.yaml", "WORD".join(pieces[:cut]) + "TERM" + "WORD".join(pieces[cut:]))
    for named in (written, path):
        errors = [
            (found["path"], found["rule"]) for found in check(named).json["findings"] if found["severity"] == "error"
        ]
        assert errors == [(str(written), "context-drift")]


def test_a_context_that_no_longer_parses_fails_its_briefs_check(check):
    write("scout.yaml", context() + "  goal: [\n")
    assert check(write("b.yaml", specified())).rules == ["syntax-error"]
