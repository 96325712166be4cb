"""`init` learns a team's headings and order."""

import re

import pytest
from support import HEADINGS, brief, read, write

HOUSE = {"goal": "## 🎯 Mission", "context": "## Context", "boundaries": "## Constraints", "done": "## Exit criteria"}
ORDER = ["context", "goal", "done", "boundaries"]


def team(count=3, start=0, order=ORDER, headings=(), **bodies):
    for number in range(start, start + count):
        write(f"tasks/{number}.md", brief(headings=HOUSE | dict(headings), order=order, **bodies))


def headings_of(config):
    return {entry["role"]: [entry["heading"], *entry.get("also", [])] for entry in config["contract"]["sections"]}


def test_the_headings_and_order_are_learned_and_then_enforced(init, check):
    team()
    _, config = init("tasks")
    assert (config["rules"], set(check("--no-baseline").rules)) == ({}, {"missing-section"})
    team(1, 3, order=ORDER[::-1], headings={"goal": "## Aim"}, goal="Refunds post within a minute.")
    assert set(check().rules) == {"missing-section", "section-name", "section-order"}


def test_no_role_is_dropped_and_one_can_be_made_optional_as_told(init, check):
    team()
    out, config = init("tasks")
    assert headings_of(config).keys() == HEADINGS.keys()
    assert all(f"\n  {role} " in out for role in HEADINGS)
    assert re.findall(r"(\w+) +0 of 3", out) == ["trace", "tools", "output", "escalation"]
    assert "stopped, as 3 of today's 3 would be" in out
    assert "`required = false`" in out
    write("brieflint.toml", read("brieflint.toml").replace('role = "tools"', 'role = "tools", required = false'))
    assert {found["field"] for found in check("--no-baseline").json["findings"]} == {"trace", "output", "escalation"}


def test_a_skeleton_follows_what_was_learned(init, cli, check):
    team(headings={"done": "**Exit criteria:**"})
    assert headings_of(init("tasks")[1])["done"] == ["**Exit criteria:**"]
    assert set(check(write("tasks/new.md", cli("new").out)).rules) == {"placeholder", "too-short"}


def test_a_team_with_no_fixed_order_is_not_held_to_one(init):
    team(2)
    team(2, 2, order=ORDER[::-1])
    out, config = init("tasks")
    assert config["rules"] == {"section-order": "off"}
    assert 'section-order = "off"  # it would report' in read("brieflint.toml")
    assert "Turned off section-order" in out


def test_a_team_that_mixes_headings_and_labels_is_not_held_to_either(init):
    team(3)
    team(2, 3, headings={"done": "**Exit criteria:**"})
    _, config = init("tasks")
    assert (config["rules"], headings_of(config)["done"]) == ({"section-name": "off"}, ["Exit criteria"])


def test_a_team_that_states_a_role_in_prose_is_still_held_to_its_headings(init, check):
    team(headings={"boundaries": ""}, boundaries="Do not modify any file outside `orders/`.", order=ORDER[::-1])
    out, config = init("tasks")
    assert config["rules"] == {"section-name": {"listed-only": True}}
    assert "Narrowed section-name" in out
    new = write("tasks/new.md", read("tasks/0.md").replace("Exit criteria", "Acceptance criteria"))
    assert [found["field"] for found in check(new, "--select", "section-name").json["findings"]] == ["done"]


def test_a_rare_synonym_is_accepted_to_keep_the_rule_on(init):
    team(3)
    team(1, 3, headings={"goal": "## Aim"})
    _, config = init("tasks")
    assert (config["rules"], headings_of(config)["goal"]) == ({}, ["Mission", "Aim"])


def test_one_stray_heading_among_many_stays_a_finding(init, check):
    team(9)
    team(1, 9, headings={"goal": "## Aim"})
    assert init("tasks")[1]["rules"] == {}
    assert check("--no-baseline").rules.count("section-name") == 1


def test_a_team_that_writes_to_the_standard_gets_two_templates_but_no_stray_heading(init, check):
    for number, heading in enumerate(["## Mission"] * 3 + ["## Objective"] * 2 + ["## Aim"]):
        write(f"tasks/{number}.md", brief(headings={"goal": heading}))
    init("tasks")
    found = check("--no-baseline").json["findings"]
    assert [(finding["path"], finding["rule"]) for finding in found] == [("tasks/5.md", "section-name")]


@pytest.mark.parametrize("role", ["goal", "boundaries", "done"])
def test_only_the_heading_that_would_bring_findings_is_left_out(init, role):
    team()
    write("tasks/0.md", read("tasks/0.md") + f"\n{HOUSE[role]}\n\nOnly `a.py` changes.\n")  # would be a duplicate
    learned = headings_of(init("tasks")[1])
    assert [other for other in ("goal", "boundaries", "done") if learned[other] == [HEADINGS[other]]] == [role]


@pytest.mark.parametrize(("count", "learned"), [(1, "Context"), (3, "Context — where things stand")])
def test_words_after_a_dash_belong_to_a_heading_only_if_briefs_repeat_them(init, count, learned):
    team(count, headings={"context": "## Context — where things stand"})
    assert headings_of(init("tasks")[1])["context"] == [learned]


def test_five_learned_headings_do_not_hide_a_role_that_is_stated_under_one(init):
    more = {"trace": "## Background", "output": "## Deliverables", "escalation": ""}
    order = [*ORDER, "trace", "output", "escalation"]
    team(headings=more, order=order, escalation="If anything is unclear, stop and ask before you go on.")
    _, config = init("tasks")
    assert config["rules"] == {"section-name": {"listed-only": True}}
    assert [headings_of(config)[role] for role in ("goal", "trace")] == [["Mission"], ["Background"]]


def test_an_old_brief_passes_when_a_role_is_no_longer_read_from_its_prose(init, check):
    ban = "Do not modify any file outside `orders/`."
    team(headings={"boundaries": ""}, boundaries=ban, order=ORDER[::-1])
    out, _ = init("tasks")
    assert f"accepts {len(check('--no-baseline').rules)} findings" in out
    write("tasks/0.md", read("tasks/0.md").replace(ban, ""))
    assert check().code == 0


@pytest.mark.parametrize(("count", "untitled", "is_told"), [(1, 1, False), (4, 2, False), (3, 2, True)])
def test_an_error_that_most_briefs_have_is_foretold(init, count, untitled, is_told):
    team(count)
    for number in range(untitled):
        write(f"tasks/{number}.md", read(f"tasks/{number}.md").replace("# Export orders", ""))
    out, _ = init("tasks")
    assert re.findall(r'add `([\w-]+) = "warning"`', out) == ["missing-title"] * is_told
