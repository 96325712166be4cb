"""Roles that are stated with no label, and what `parse --why` says of each judgement."""

import pytest
from support import brief, found, spans, write

from brieflint import lint_text

PROMPT = """\
Add a retry to the upload client.

Do not change the public API.

You're done when `pnpm test` passes and the page is intuitive.

If the server has no idempotency key, stop and tell me.
"""


def test_a_role_in_prose_draws_section_name_with_no_fix():
    findings = lint_text(PROMPT, select=["section-name", "missing-section"])
    named = {found.field: (found.line, found.fixable) for found in findings if found.rule == "section-name"}
    assert named == {"goal": (1, False), "boundaries": (3, False), "done": (5, False), "escalation": (7, False)}
    assert {found.field for found in findings} - named.keys() == {"trace", "context", "tools", "output"}


def test_the_content_rules_read_it():
    assert spans("vague-term", PROMPT) == ["intuitive"]
    assert spans("unverifiable-criterion", "Fix the export.\n\nYou're done when:\n- Tests pass.") == ["Tests pass."]


def test_prose_under_an_own_heading_fills_no_other_role_from_five_of_them():
    changes = {"context": "Orders are in `Order`.\n\nDo not change the public API.", "boundaries": None}
    five = changes | {"tools": None, "escalation": None}
    assert ("missing-section", "boundaries", "") in found(brief(**five))
    assert "Do not change the public API." in spans("section-name", brief(trace=None, **five))
    assert "Do not touch the schema." in spans("section-name", brief(**five) + "\n## Notes\nDo not touch the schema.")


@pytest.mark.parametrize("place", ["```\n{}\n```", "<!-- {} -->", "## Activity log\n{}", "## Step 1\n### Scope\n{}"])
def test_code_comments_logs_and_a_steps_sections_state_nothing(place):
    assert found(f"{brief(boundaries=None)}\n{place.format('Do not touch the schema.')}\n") == [
        ("missing-section", "boundaries", "")
    ]


def test_a_house_style_with_its_goal_cut_lacks_it():
    text = "# Export\n## Background\nFinance copies rows by hand.\n## Acceptance criteria\n- `make test` passes.\n"
    assert ("missing-section", "goal", "") in found(text)


def test_why_names_what_decided_each_role_and_term(cli):
    write("brieflint.toml", 'rules.vague-term.terms = { zippy = "give a time" }')
    write(
        "a.md", f"{PROMPT}\n## Context\nIt is simple.\n\n## Deliverables\n- A zippy report.\n- It is fast: under 2 s.\n"
    )
    why = cli("parse", "--why", "--format", "json", "a.md").json["documents"][0]["why"]
    decided = [(entry["subject"], entry["outcome"], entry["by"]) for entry in why]
    assert decided[1:3] == [("trace", "missing", "model"), ("context", "filled", "own heading")]
    assert ("output", "filled", "listed name") in decided
    assert [entry for entry in decided if entry[0] != "key"][-4:] == [
        ("intuitive", "vague", "model"),
        ("simple", "let through", "not load-bearing"),
        ("zippy", "vague", "listed in the config"),
        ("fast", "let through", "pinned down"),
    ]
    [escalation] = (entry for entry in why if entry["subject"] == "escalation")
    assert escalation["score"] > 0 < escalation["features"]["word:stop"]
    assert f"escalation: filled (score {escalation['score']:+.2f})" in cli("parse", "--why", "a.md").out
    assert "why" not in cli("parse", "a.md").out


def test_the_finding_stands_at_the_surest_statement():
    text = "Add a retry.\n\nKeep the existing behavior.\n\nDo not modify or touch any other files.\n"
    assert spans("section-name", text)[-1] == "Do not modify or touch any other files."


def test_one_reason_in_prose_is_a_thin_trace_only_in_a_short_brief():
    text = "Add a retry.\n\nThis matters because customers lose their data.\n\n"
    assert len(spans("thin-trace", text)) == 1
    assert spans("thin-trace", text + "- a\n" * 20) == []


@pytest.mark.parametrize(
    ("role", "statement"),
    [
        ("context", "The client lives in `src/net/upload.ts` and currently makes one attempt."),
        ("tools", "Start by reading `docs/uploads.md`."),
        ("boundaries", "The server is out of scope."),
        ("output", "Reply with the file names."),
        ("done", "You are done when `make test` passes."),
        ("done", "Verify with `pnpm test`."),
        ("escalation", "If anything is unclear, stop and ask."),
    ],
)
def test_the_plainest_way_to_state_each_role(role, statement):
    assert ("section-name", role, statement) in found(f"Add a retry.\n\n{statement}\n")
