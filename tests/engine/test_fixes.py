import os
import re
from collections import Counter
from pathlib import Path

import pytest
from brieflint_rules.structure.edits import DEFAULT_ESCALATION
from hypothesis import given
from hypothesis import strategies as st
from support import BODIES, HEADINGS, brief, read, write

from brieflint import lint_text

SYNONYMS = {"goal": "## Objective", "done": "## Acceptance criteria"}


@pytest.fixture
def fixed(cli):
    def fix(text, *arguments):
        cli("check", "--fix", write("a.md", text), *arguments)
        return read("a.md")

    return fix


def test_a_plain_synonym_is_renamed_in_place(fixed):
    assert fixed(brief(headings=SYNONYMS)) == brief()
    assert "## 1. **Goal** (short)\n" in fixed(brief(headings={"goal": "## 1. **Objective** (short)"}))


@pytest.mark.parametrize("heading", ["## Do NOT", "Do NOT\n------"])
def test_a_heading_with_meaning_stays_under_the_contracts_own(fixed, heading):
    text = brief(headings={"boundaries": heading}, boundaries="- Touch the schema\n\n### Also\n\n- Push")
    assert fixed(text) == brief(boundaries="### Do NOT\n\n- Touch the schema\n\n#### Also\n\n- Push")


def test_a_goal_in_its_heading_stays_content(fixed):
    after = fixed(brief(headings={"goal": "## Goal: orders export as CSV"}, goal=""))
    assert "## Goal\n\n### Goal: orders export as CSV" in after
    assert lint_text(after) == []


def test_sections_move_whole_with_their_comments(fixed):
    bodies = {"context": "```\n## Goal\n```\n\n### Detail\n\nMore."}
    headings = {"trace": "<!-- brieflint: ignore[thin-trace] -->\n## Trace"}
    shuffled = brief(headings=headings, order=list(reversed(HEADINGS)), trace="Short.", **bodies)
    assert fixed(shuffled.rstrip("\n")) == brief(headings=headings, trace="Short.", **bodies).rstrip("\n")


def test_clauses_and_the_escalation_rule_are_added(fixed):
    after = fixed(brief("dispatch: inline\nisolation: worktree", boundaries="### Do not\n\n- Push", escalation=None))
    assert lint_text(after) == []
    assert after.index("`pwd`") < after.index("absolute path") < after.index("### Do not")
    assert after.endswith(f"## Escalation rule\n\n{DEFAULT_ESCALATION}\n")


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        (brief(headings=SYNONYMS), ["--ignore", "section-name"]),
        (brief(headings={"goal": "## Objective <!-- brieflint: ignore[section-name] -->"}), []),
        (brief(headings={"context": "## Context & Constraints"}, boundaries=None), []),
        (brief(context="You run in your own worktree."), []),
        (brief(escalation=None) + "\n```\nnever closed\n", []),
        ("", []),
    ],
)
def test_what_is_off_suppressed_or_unsafe_is_left_alone(fixed, text, arguments):
    assert fixed(text, *arguments) == text


def test_line_ends_bom_mode_and_link_survive(cli, project):
    def as_windows_saves(text):
        return "\ufeff" + text.replace("\n", "\r\n")

    write("real.md", as_windows_saves(brief(headings=SYNONYMS, escalation=None, tools="Use `## Objective`."))).chmod(
        0o640
    )
    (project / "link.md").symlink_to("real.md")
    assert cli("check", "--fix", "link.md").code == 0
    assert read("real.md") == as_windows_saves(brief(escalation=DEFAULT_ESCALATION, tools="Use `## Objective`."))
    assert (project / "link.md").is_symlink()
    assert Path("real.md").stat().st_mode & 0o777 == 0o640


def test_a_failed_write_leaves_the_original_whole(cli, project, monkeypatch):
    def no_space(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    result = cli("check", "--fix", write("a.md", brief(headings=SYNONYMS)))
    assert (result.code, read("a.md")) == (2, brief(headings=SYNONYMS))
    assert "No space" in result.err
    assert sorted(path.name for path in project.iterdir()) == [".git", "a.md"]


def test_diff_writes_nothing(cli):
    result = cli("check", "--diff", write("a.md", brief(headings=SYNONYMS)))
    assert (result.code, read("a.md")) == (1, brief(headings=SYNONYMS))
    assert result.out.startswith("--- a.md\n+++ a.md\n")
    assert "-## Objective\n+## Goal\n" in result.out
    assert cli("check", "--diff", write("b.md", brief()))[:2] == (0, "")


def test_fixing_standard_input_prints_the_text(cli):
    assert cli("check", "--fix", "-", stdin=brief(headings=SYNONYMS))[:2] == (0, brief())


OPENERS = [
    *HEADINGS.values(),
    "Objective",
    "Background",
    "Do NOT",
    "Scope",
    "Deliverables",
    "Verification",
    "Notes",
    "Step 1",
]
CONTENT = [
    *BODIES.values(),
    "",
    "N/A",
    "```\n## Goal\n```",
    "```\nopen",
    "<!-- note -->",
    "---",
    "**Constraints:** é😀",
    "> quote",
]
sections = st.tuples(
    st.sampled_from(["## {}", "## {}", "### {}", "# {}", "{}\n---", "**{}:**"]),
    st.sampled_from(OPENERS),
    st.sampled_from(CONTENT),
)


@given(
    st.lists(sections, max_size=9),
    st.sampled_from(["\n", "\n\n"]),
    st.sampled_from(["\n", "\r\n"]),
    st.booleans(),
    st.booleans(),
)
def test_a_fix_loses_no_content_adds_no_error_and_settles(fixed, parts, gap, newline, bom, isolated):
    def errors(text):
        return Counter((found.rule, found.field) for found in lint_text(text) if found.severity == "error")

    def content(text):
        return Counter(line for line in text.splitlines() if line in CONTENT or line.startswith("## Goal ")) - Counter(
            ["", "---"] * 99
        )

    body = gap.join(f"{style.format(name)}{gap}{text}" for style, name, text in parts)
    before = "\ufeff" * bom + ("---\nisolation: worktree\n---\n" * isolated + f"# Title\n{body}").replace("\n", newline)
    after = fixed(before)
    assert not content(before) - content(after)
    assert not errors(after) - errors(before)
    assert after.startswith("\ufeff") == bom
    assert set(re.findall(r"\r\n|\r|\n", after)) == {newline}
    assert fixed(after) == after


def test_nothing_moves_under_a_team_heading_that_would_turn_it_around(fixed):
    write("brieflint.toml", 'contract.sections = [{ role = "boundaries", heading = "Do NOT" }]')
    assert fixed(brief()) == brief()
    isolated = brief("isolation: worktree", headings={"boundaries": "## Do NOT"})
    assert fixed(isolated) == isolated


def test_a_heading_that_directs_or_is_linked_to_is_kept(fixed):
    write("brieflint.toml", 'contract.sections = [{ role = "undo", heading = "Rollback", aliases = ["Do not undo"] }]')
    text = brief(headings=SYNONYMS | {"escalation": "## Stop conditions"}, tools="See [it](#objective).")
    after = fixed(f"{text}\n## Do not undo\n\n- The migration\n")
    assert re.findall("### (.*)", after) == ["Objective", "Stop conditions", "Do not undo"]


def test_sections_are_not_moved_out_of_a_wrapper(fixed):
    text = brief(order=list(reversed(HEADINGS)), output="`a.md`\n\n<details>", boundaries="Only a.\n\n</details>")
    assert fixed(text) == text


def test_a_fix_that_was_declined_is_no_longer_offered(check):
    path = write("a.md", brief(escalation=None) + "\n```\nopen\n")
    [finding] = check("--fix", path, "--select", "missing-section").json["findings"]
    assert not finding["fixable"]


def test_a_comment_above_an_underlined_heading_moves_once(fixed):
    text = "# T\n## Context\nRows.\n<!-- note -->\nGoal\n----\nIt runs.\n"
    assert fixed(text, "--select", "section-order") == "# T\n<!-- note -->\nGoal\n----\nIt runs.\n## Context\nRows.\n"


SWAPPED = ["trace", "goal", *list(HEADINGS)[2:]]


@pytest.mark.parametrize(
    "trace",
    [
        "It failed. We know why.\n\n## START HERE (do this first)\n\nRead `docs/a.md` first.",
        "It failed. We know why.\n\n## Rollout\n\nOn Monday.",
        "It failed. The goal below follows from that.",
        "It failed. The next section follows from that.",
        "It failed. The goal, stated later, follows from that.",
        "It failed. The preceding title says where.",
        "Read this first: it failed. We know why.",
        "Start here. It failed.",
    ],
)
def test_nothing_moves_across_a_section_with_no_role_or_a_pointer(fixed, check, trace):
    text = brief(order=SWAPPED, trace=trace)
    assert not any(finding["fixable"] for finding in check(write("b.md", text)).json["findings"])
    assert fixed(text) == text


def test_what_lies_outside_the_moved_sections_does_not_matter(fixed):
    notes, rest = "## Rollout\n\nSee above.\n\n## Context", {"trace": "It is above 90% full. A new disk was ruled out."}
    assert fixed(brief(order=SWAPPED, **rest).replace("## Context", notes)) == brief(**rest).replace(
        "## Context", notes
    )


@pytest.mark.parametrize("heading", ["## If you get stuck", "## When to stop"])
def test_a_heading_that_only_the_model_knows_is_never_acted_on(fixed, heading):
    text = brief(headings={"escalation": heading})
    assert [(found.rule, found.fixable) for found in lint_text(text)] == [("section-name", False)]
    assert fixed(text) == text


@pytest.mark.parametrize("part", ["## If you are on Windows\n\nUse WSL.", "## Hard stops\n\n- No force push."])
def test_a_lookalike_is_not_filed_under_escalation(fixed, part):
    assert f"\n{part}\n" in fixed(f"{brief(escalation=None)}\n{part}\n")


def test_a_heading_that_says_when_to_read_it_keeps_its_place(fixed):
    text = brief(order=SWAPPED, headings={"trace": "## Trace (read first)"})
    assert fixed(text) == text
