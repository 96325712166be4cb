"""`new` and `init`."""

import itertools
import re

import pytest
from support import brief, read, write

HOUSE_STYLE = {"goal": "## 🎯 Mission", "context": "## Context & Constraints", "done": "**Exit criteria:**"}


def fill_in(text):
    numbers = itertools.count()
    return re.sub(r"<(?!id>)\w[^<>]* [^<>]*>", lambda slot: filling(slot[0], next(numbers)), text)


def filling(slot, number):
    return "Rows got lost. A queue is ruled out." if "why" in slot else f"Only `out/{number}.md` changes"


@pytest.mark.parametrize(
    "arguments",
    [
        ["a.md"],
        ["a.yaml"],
        ["a.md", "--isolation", "worktree"],
        ["a.yml", "--isolation", "worktree"],
        ["a.yaml", "--kind", "specified"],
        ["a.md", "--kind", "specified"],
        ["a.yaml", "--kind", "accept-spec"],
        ["a.yaml", "--kind", "snapshot"],
    ],
    ids=" ".join,
)
def test_a_skeleton_fails_only_for_its_placeholders_and_passes_once_filled(cli, check, arguments):
    name = arguments[0]
    assert cli("new", *arguments).code == 0
    result = check(name)
    assert (result.code, set(result.rules) - {"too-short"}) == (1, {"placeholder"})
    assert check(write(name, fill_in(read(name))), "--ignore", "too-short").rules == []


def test_new_follows_the_contract_and_spares_an_existing_file(cli):
    write("brieflint.toml", 'contract.sections = [{ role = "undo", heading = "Rollback", after = "goal" }]')
    assert re.findall("## (.*)", cli("new").out)[:2] == ["Goal", "Rollback"]
    assert cli("new", write("a.md", "mine")).code == 2
    assert read("a.md") == "mine"


def test_init_learns_a_teams_headings_and_drops_no_role(cli, check):
    for name in "abc":
        write(f"tasks/{name}.md", brief(headings=HOUSE_STYLE, context="Only orders.", boundaries=None, tools=None))
    result = cli("init", "tasks")
    assert "lack: tools" in result.out
    assert "id: brieflint" in result.out
    assert [(found["rule"], found["field"]) for found in check().json["findings"]] == [("missing-section", "tools")] * 3
    assert set(check(write("tasks/new.md", cli("new").out)).rules) == {"placeholder", "too-short"}


def test_init_alone_writes_a_working_config_once(cli, check):
    assert cli("init").code == 0
    assert check(write("briefs/a.md", brief())).code == 0
    assert cli("init").code == 2


@pytest.mark.parametrize("folder", ["missing", "empty", ".."])
def test_init_with_nothing_to_learn_from_writes_nothing(cli, project, folder):
    (project / "empty").mkdir()
    assert cli("init", folder).code == 2
    assert not (project / "brieflint.toml").exists()


def test_init_learns_two_templates_but_not_a_stray_heading(cli, check):
    for number, heading in enumerate(["## Mission"] * 3 + ["## Objective"] * 2 + ["## Aim"]):
        write(f"tasks/{number}.md", brief(headings={"goal": heading}))
    cli("init", "tasks")
    assert [(found["path"], found["rule"]) for found in check().json["findings"]] == [("tasks/5.md", "section-name")]
