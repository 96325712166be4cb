"""A section of stock phrases says nothing."""

import pytest
from support import HEADINGS, brief, found, spans

from brieflint import lint_text


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("goal", "Make it work."),
        ("goal", "Get it done."),
        ("tools", "Default tools."),
        ("trace", "The user asked for this."),
        ("trace", "This is important. It needs to be done."),
        ("trace", "Because it was requested."),
        ("context", "See the codebase."),
        ("context", "Everything you need is in the repo."),
        ("tools", "Use the usual tools."),
        ("tools", "- Whatever you need\n- Any relevant docs"),
        ("tools", "Standard tooling applies."),
        ("tools", "Use any tools you see fit."),
        ("tools", "Nothing special."),
        ("tools", "All available tools may be used."),
        ("tools", "Use your normal workflow."),
        ("context", "Explore the repo to understand the context."),
        ("boundaries", "Don't break anything."),
        ("escalation", "Use your best judgment."),
    ],
)
def test_filler_is_the_only_finding(role, text):
    assert found(brief(**{role: text})) == [("filler", role, f"## {HEADINGS[role]}")]


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("tools", "Use ripgrep."),
        ("tools", "Use `make`."),
        ("tools", "Use the usual tools.\n\n### Postgres\n\nAs needed."),
        ("context", "See the README."),
        ("context", "None."),
        *(("goal", f"Fix the {it}.") for it in ("docs", "documentation", "regression", "UI", "UX", "performance")),
        *(("goal", f"Fix the {it}.") for it in ("design", "setup", "workflow")),
        ("tools", "Read files."),
        ("trace", "Regression."),
        ("tools", "Use existing libraries."),
        ("context", "<the context>"),
        ("boundaries", "Do not change any code."),
        ("boundaries", "Use your best judgement."),
        ("escalation", "Ask if you need help."),
    ],
)
def test_not_filler(role, text):
    assert "filler" not in [rule for rule, _, _ in found(brief(**{role: text}))]


def test_a_long_plans_filler_must_dodge_the_facts():
    steps = "\n## Steps\n\n" + "- Add a column.\n" * 100
    assert spans("filler", f"## Goal\n\nComplete the assigned task.\n{steps}") == ["## Goal"]
    assert spans("filler", f"## Tools\n\nDefault tools.\n{steps}") == []


def test_labels_and_keys_are_sections_too():
    assert len(spans("filler", "**Tools:** the usual ones.\n")) == 1
    assert spans("filler", "**Depends on:** any task\n") == []
    assert spans("filler", "# Rates\n\n## Required docs updates\n\nAs needed.\n") == []
    assert spans("filler", "goal: Orders export\ntools: Use the usual tools\n", "a.yaml") == ["tools"]


@pytest.mark.parametrize("rest", ["Everything else", "All other files"])
def test_the_rest_is_a_boundary(rest):
    assert spans("filler", f"## Goal\n\nRound in `tax.py`.\n\n## Out of scope\n\n- {rest}\n") == []


def test_the_message_names_the_section():
    [finding] = lint_text(brief(tools="Use the usual tools."))
    assert finding.message == 'all that "Tools and sources" says would fit any task'
