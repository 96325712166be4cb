"""Which parts fill which roles, and the rules about them."""

import pytest
from support import BODIES, HEADINGS, brief, found, spans

from brieflint import lint_text


def test_a_brief_that_follows_the_contract_has_no_findings():
    assert found(brief()) == []


@pytest.mark.parametrize("role", HEADINGS)
def test_each_missing_section_is_one_finding_at_the_start(role):
    [finding] = lint_text(brief(**{role: None}))
    assert (finding.rule, finding.field, finding.line, finding.column) == ("missing-section", role, 1, 1)


@pytest.mark.parametrize(
    ("role", "heading"),
    [
        ("goal", "## GOAL:"),
        ("goal", "## 🎯 **Goal**"),
        ("goal", "## 1. Goal (one line)"),
        ("goal", "# Goal"),
        ("goal", "Goal\n----"),
        ("trace", "## Trace"),
        ("trace", "### Trace — why we’re doing this"),
        ("tools", "##\xa0Tools & sources"),
        ("done", "#### Done-when ##"),
    ],
)
def test_the_contracts_own_heading_in_another_dress(role, heading):
    assert found(brief(headings={role: heading})) == []


@pytest.mark.parametrize(
    ("role", "label"),
    [
        ("goal", "## Objective"),
        ("goal", "## Goal: ship the export"),
        ("goal", "## Your mission"),
        ("trace", "## Why this matters now"),
        ("trace", "**Background:**"),
        ("context", "## Current state (checked on Monday)"),
        ("context", "## Pre-requisites"),
        ("tools", "## Files to read first"),
        ("boundaries", "Constraints:"),
        ("boundaries", "## Do NOT"),
        ("boundaries", "## What this task does not cover"),
        ("output", "## Deliverables"),
        ("done", "**Acceptance criteria:**"),
        ("done", "**Definition of Done**"),
        ("done", "## Verification"),
        ("escalation", "STOP CONDITIONS"),
        ("escalation", "## If you get stuck"),
    ],
)
def test_another_name_fills_the_role(role, label):
    assert found(brief(headings={role: label})) == [("section-name", role, label)]


def test_tags_fill_roles_and_hide_nothing():
    text = "<objective>\n    The page is fast.\n</objective>\n"
    text += "<success_criteria>\n    - a\n\n    - It is clean.\n</success_criteria>"
    assert spans("section-name", text) == ["<objective>", "<success_criteria>"]
    assert spans("vague-term", text) == ["fast", "clean"]
    assert spans("placeholder", text) == []


def test_one_part_fills_two_roles():
    text = brief(headings={"context": "## Context & Constraints"}, context="Change only orders.", boundaries=None)
    assert [(rule, field) for rule, field, _ in found(text)] == [
        ("section-name", "context"),
        ("section-name", "boundaries"),
    ]


def test_reasons_under_context_count_only_outside_the_contracts_style():
    story = "Exports fail on large accounts because the proxy cuts them off. Support has had twelve tickets about it."
    assert ("section-name", "trace", story) in found(f"# T\n## Objective\nX\n## Context\n{story}\n")
    assert found(brief(trace=None, context=story)) == [("missing-section", "trace", "")]


@pytest.mark.parametrize(
    ("role", "extra"),
    [
        ("boundaries", "## Trust boundaries\nThe browser is untrusted."),
        ("boundaries", "## Database constraints\nThe email is unique."),
        ("trace", "## Stack trace\nSee the log."),
        ("context", "## React context\nIt holds the theme."),
        ("escalation", "## Privilege escalation\nIt is blocked."),
        ("done", "## Step 1: Parse\n**Acceptance criteria:**\n- It parses.\n"),
        ("done", "## Steps\n### Parse\n#### Done when\n- It parses.\n"),
        ("done", "## Parser\n**Done when:** it parses\n## Writer\n**Done when:** it writes"),
        ("done", "<tasks>\n<task>\n<done>It parses</done>\n</task>\n</tasks>"),
        ("done", "## Activity log\n### Verification\nIt passed."),
        ("trace", "```\n## Trace\n```"),
        ("trace", "````md\n```\n## Trace\n```\n## Trace\n````"),
        ("trace", "<!--\n## Trace\nWhy. Because.\n-->"),
    ],
)
def test_no_credit_for_lookalikes_steps_logs_and_fences(role, extra):
    assert found(f"{brief(**{role: None})}\n{extra}\n") == [("missing-section", role, "")]


def test_a_list_of_prohibitions_is_boundaries_whatever_its_name():
    assert ("section-name", "boundaries", "Do not push.") in found("# T\n## Mind the gap\n- Do not push.\n")


def test_front_matter_fills_no_role():
    assert found(brief("dispatch: inline\ngoal: Orders export", goal=None)) == [("missing-section", "goal", "")]


def test_a_brief_pasted_inside_a_fence_is_told_so():
    hints = [finding.hint for finding in lint_text(f"```markdown\n{brief('')}```\n", select=["missing-section"])]
    assert len(hints) == 8
    assert all("in a code fence" in hint for hint in hints)


def test_what_stands_under_a_contract_heading_is_its_content():
    assert found(brief(context="### Goal\nOf the old job: it ran.\n\n**Constraints:** it was fast")) == []
    assert found(brief(context="Orders.\n\n**Constraints:** only orders", boundaries=None)) == [
        ("section-name", "boundaries", "**Constraints:**")
    ]


@pytest.mark.parametrize(
    "body", ["", "N/A", "- None.", "<!-- later -->", "_none_", "### In scope\n### Out of scope", "- "]
)
def test_empty_section_is_the_only_finding(body):
    assert found(brief(boundaries=body)) == [("empty-section", "boundaries", "## Boundaries")]


@pytest.mark.parametrize("body", ["None of the schema may change.", "**Do not touch the API**", "```\nonly src/\n```"])
def test_a_section_that_says_little_is_not_empty(body):
    assert spans("empty-section", brief(boundaries=body)) == []


def test_order_names_the_fewest_sections_that_must_move():
    [finding] = lint_text(brief(order=[*list(HEADINGS)[1:], "goal"]))
    assert (finding.rule, finding.field) == ("section-order", "goal")
    assert "before Trace" in finding.message


def test_other_sections_may_stand_anywhere():
    assert found(brief(goal=f"{BODIES['goal']}\n\n## Rollout\n\nOn Monday. After lunch.")) == []


def test_a_second_heading_is_a_duplicate():
    [finding] = lint_text(brief() + "\n## Context\n\nMore.\n")
    assert (finding.rule, finding.field, finding.line) == ("duplicate-section", "context", 38)


@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_a_title_key_counts_and_a_rule_is_no_front_matter(bom):
    untitled = brief("dispatch: inline\ntitle: Export").replace("# Export orders\n", "")
    assert found(bom + untitled) == []
    assert found(bom + untitled.replace("title: Export", "id: 4")) == [("missing-title", None, "")]
    assert found(bom + "---\n\n" + brief("").replace("## Context", "---\n\n## Context"), ignore=["too-short"]) == []


def test_a_prompt_indented_as_a_whole_reads_the_same():
    assert found("".join(f"    {line}\n" for line in brief("").splitlines()), ignore=["too-short"]) == []


def test_yaml_keys_are_sections_in_any_order_and_spelling():
    keys = {role: heading.partition(";")[0] for role, heading in reversed(HEADINGS.items())}
    text = "Title: T\ndispatch: inline\n" + "".join(f"{key}: |\n  {BODIES[role]}\n" for role, key in keys.items())
    assert found(text, "a.YML") == []
    assert found(text.replace("Goal:", "objective:"), "a.yaml") == [("section-name", "goal", "objective")]
