"""The frameworks' contracts, how one is chosen, and the keys that describe a format."""

import re
import tomllib

import pytest
from support import ROOT, brief, found, read, write

from brieflint import lint_text
from brieflint.config.catalogue import Catalogue
from brieflint.config.registry import load_registry
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter
from brieflint.text.source import Source

GOAL = "An admin can download a month of orders as CSV."
CHECK = "`pytest -k orders` exits with 0."
# Each file's path and text, with its goal in «» and its criteria in ‹›.
SAMPLES = {
    "gsd": (
        ".planning/phases/03-export/03-01-PLAN.md",
        f"---\nphase: 03-export\nplan: 1\nwave: 1\n---\n«<objective>\n{GOAL}\n\nPurpose: Finance asks.\n</objective>»\n"
        f"<tasks>\n<task>\n<action>Add the view.</action>\n‹<verify>{CHECK}</verify>›\n</task>\n"
        "<task>\n<action>Add the link.</action>\n</task>\n</tasks>\n",
    ),
    "superpowers": (
        "docs/superpowers/plans/2026-01-05-export.md",
        f"# Export Implementation Plan\n\n«**Goal:** {GOAL}»\n\n### Task 1: The view\n\n**Goal:** A view exists.\n\n"
        "- [ ] **Step 1: Run the test to verify that it fails**\n\n‹Run: `pytest -k orders`\nExpected: FAIL›\n\n"
        "### Task 2: The link\n\nAdd it.\n",
    ),
    "bmad": (
        "docs/stories/1.2.story.md",
        f"# Story 1.2: Export\n\n«## Story\n\n{GOAL}»\n\n‹## Acceptance Criteria\n\n1. {CHECK}›\n\n"
        "## Tasks / Subtasks\n\n- [ ] Add the view (AC: 1)\n\n## Dev Notes\n\n[Source: the data model]\n",
    ),
    "backlog-md": (
        "backlog/tasks/task-4 - Export.md",
        "---\nid: task-4\ntitle: Export\nstatus: To Do\ncreated_date: '2026-01-05'\n---\n"
        f"«## Description\n\n{GOAL}»\n\n‹## Acceptance Criteria\n\n- [ ] #1 {CHECK}›\n",
    ),
    "spec-kit": (
        "specs/004-export/spec.md",
        f"# Feature Specification: Export\n\n«### User Story 1 - Download (Priority: P1)\n\n{GOAL}»\n\n"
        f"‹**Acceptance Scenarios**:\n\n1. {CHECK}›\n\n## Requirements\n\n- [P] [US1] Rows are sorted by date.\n",
    ),
    "kiro": (
        ".kiro/specs/export/requirements.md",
        f"# Requirements Document\n\n«## Introduction\n\n{GOAL}»\n\n## Requirements\n\n"
        + "".join(f"### Requirement {n}\n\n‹#### Acceptance Criteria\n\n1. {CHECK}›\n\n" for n in (1, 2)),
    ),
    "openspec": (
        "openspec/changes/add-export/proposal.md",
        f"‹## Why\n\nFinance copies rows by hand.›\n\n«## What Changes\n\n- {GOAL}»\n",
    ),
}
STRAY = f"\n## Notes\n\nYour goal is to add the export. You are done when {CHECK}\n"
each_framework = pytest.mark.parametrize("name", SAMPLES)


def filled(name, cut=None):
    text = re.sub(f"(?s){cut[0]}.*?{cut[1]}", "", SAMPLES[name][1]) if cut else SAMPLES[name][1]
    return re.sub("[«»‹›]", "", text)


def saved(name, text=None):
    return write(SAMPLES[name][0], text or filled(name))


def contracts(result):
    return [file["contract"] for file in result.json["files"]]


@each_framework
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["clean", "windows"])
def test_a_filled_file_is_recognised_and_passes(cli, check, name, save):
    path = saved(name, save(filled(name)))
    result = check(path)
    assert (contracts(result), result.rules) == ([name], [])
    assert f"1 file under the {name} contract" in cli("check", path).out
    assert f"contract: {name}" in cli("parse", path).out


@each_framework
@pytest.mark.parametrize("cut", ["«»", "‹›"], ids=["goal", "criteria"])
def test_stray_prose_does_not_stand_in_for_what_is_cut_out(check, name, cut):
    result = check(saved(name, filled(name, cut) + STRAY))
    assert (contracts(result), result.rules, result.code) == ([name], ["missing-section"], 1)


@each_framework
def test_it_takes_both_the_path_and_a_mark(check, name):
    assert contracts(check(write("notes/a.md", filled(name)), saved(name, brief()))) == ["briefing"] * 2


@each_framework
def test_the_wording_rules_apply(name):
    text = filled(name).replace(GOAL, "The export handles errors gracefully, and holds <name of the columns>.")
    assert {rule for rule, _, _ in found(text, SAMPLES[name][0])} == {"vague-term", "placeholder"}


@each_framework
@pytest.mark.parametrize("flags", [(), ("--isolation", "worktree")])
def test_a_new_skeleton_is_recognised_and_lacks_only_its_content(cli, check, name, flags):
    result = check(saved(name, cli("new", "--contract", name, *flags).out))
    assert (contracts(result), set(result.rules)) == ([name], {"placeholder"})


def test_a_skeleton_has_the_sections_that_an_extension_adds(cli):
    write("brieflint.toml", '[contract]\nextends = "kiro"\nsections = [{ role = "risks", heading = "Risks" }]\n')
    assert re.findall("(?m)^## (.*)", cli("new").out) == ["Introduction", "Requirements", "Risks"]


@each_framework
def test_a_bare_check_names_a_command_that_works(cli, check, name):
    saved(name)
    result = cli("check")
    assert result.code == 2 and f"({name}); run: brieflint check " in result.err
    assert contracts(check(result.err.split()[-1])) == [name]


def test_a_bare_check_sees_a_folder_that_git_ignores(cli):
    saved("gsd")
    write(".gitignore", ".planning/\n")
    assert cli("check").err.endswith("run: brieflint check .planning\n")
    write(".gitignore", "*.md\n")
    assert "run:" not in cli("check").err


def test_a_flag_or_a_contract_table_wins_and_other_settings_do_not(check):
    path = saved("bmad")
    assert contracts(check(path, "--contract", "essentials")) == ["essentials"]
    write("brieflint.toml", 'rules.too-short = "error"\n')
    assert (contracts(check(path)), check(path).rules) == (["bmad"], [])
    write("brieflint.toml", "[contract]\n")
    assert contracts(check(path)) == ["briefing"]


def test_other_files_of_the_folder_are_skipped_unless_named(check):
    spec, plan = saved("spec-kit"), write("specs/004-export/contracts/plan.md", "# Plan\n")
    own = [write("specs/004-export/brief.md", brief()), write("specs/005-ours/task.md", brief())]
    for flags in (), ("--contract", "spec-kit"):
        result = check("specs", "--show-skipped", *flags)
        assert set(result.paths) == set(map(str, [spec, *own]))
        assert result.json["skipped"] == [{"path": str(plan), "reason": "framework-file"}]
    assert check("--force-exclude", plan, spec).paths == [str(spec)]
    assert check("--force-exclude", "--stdin-filename", plan, stdin="# Plan\n").paths == []
    assert check(plan).paths == [str(plan)]


def test_a_frameworks_folder_above_the_project_skips_nothing(check):
    saved("gsd")
    write(".planning/app/brieflint.toml", "")
    write(".planning/app/tasks/a.md", brief())
    assert check(".planning/app/tasks").paths == [".planning/app/tasks/a.md"]


def test_a_design_among_old_plans_is_skipped_unless_it_is_marked(check):
    plan = filled("superpowers") + "\n> REQUIRED SUB-SKILL: superpowers:executing-plans\n"
    write("docs/plans/api-design.md", plan)
    write("docs/plans/export-design.md", "# Design\n")
    write("docs/plans/ours.md", filled("superpowers"))
    result = check("docs/plans")
    assert result.paths == ["docs/plans/api-design.md", "docs/plans/ours.md"]
    assert contracts(result) == ["superpowers", "briefing"]


def test_a_file_of_no_framework_reads_no_frameworks_contract(check, monkeypatch):
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(text) or loads(text))
    assert check(write("docs/tasks/a.md", brief())).code == 0
    assert len(parsed) == 1


def test_the_quick_look_at_the_contracts_agrees_with_parsing_them():
    catalogue = Catalogue(load_registry())
    for name, folders in catalogue.home_folders().items():
        assert folders == [home.folder for home in catalogue.named(name).contract.format.homes]
        assert bool(folders) == (name in SAMPLES)


def test_what_is_written_after_the_work_is_not_read():
    path, notes = (
        SAMPLES["backlog-md"][0],
        "\n## Implementation Notes\n\nA\u200bB\n\n## Risks\n\nLimit: [insert a value]\n",
    )
    assert found(filled("backlog-md") + notes, path) == []
    later = found(f"{filled('backlog-md')}{notes}\n## Definition of Done\n\n- [ ] #1 TBD\n- It is robust.\n", path)
    assert [text for _, _, text in later] == ["TBD", "robust"]


def test_criteria_in_a_review_are_not_the_storys():
    text = f"{filled('bmad', '‹›')}\n## QA Results\n\n### Acceptance Criteria\n\n- {CHECK}\n"
    assert found(text, SAMPLES["bmad"][0]) == [("missing-section", "done", "")]


def test_a_title_is_not_the_section_of_its_name():
    text = filled("bmad", "«»").replace("Story 1.2", "Story")
    assert found(text, SAMPLES["bmad"][0]) == [("missing-section", "goal", "")]


def test_a_story_under_an_epics_title_keeps_its_sections():
    assert found(f"# Epic 1: Orders\n\n{filled('bmad')}", SAMPLES["bmad"][0]) == []


def test_fix_changes_nothing(cli):
    text = filled("superpowers") + "\n## Global Constraints\n\nChange only `orders/`.\n"
    path = saved("superpowers", text)
    assert "worktree-bolt-on" in cli("check", "--fix", "--isolation", "worktree", path).out
    assert read(path) == text


@pytest.mark.parametrize("title", ["### Task 3: Add the view", "# Task 3 Brief: Add the view"])
def test_the_title_of_a_task_that_is_cut_out_is_its_goal(title):
    path, steps = ".superpowers/sdd/task-3-brief.md", "\n\nEdit it.\n\nRun: `make view`\nExpected: exit 0\n"
    assert found(title + steps, path) == found(f"{title}{steps}\n## Phase 2: Totals\n", path) == []
    assert [rule for rule, _, _ in found(title.partition(" Add")[0] + steps, path)] == ["empty-section"]


def test_a_label_ends_before_the_next_step():
    steps = "\n**Files:**\n- Create: `a.py`\n\n- [ ] **Step 2: Link**\n\nExpected: PASS\n\nThen commit.\n"
    source = Source(filled("superpowers", "‹›") + steps, SAMPLES["superpowers"][0])
    sections = Linter(Request()).read(source).documents[0].sections
    assert (sections["boundaries"].text, sections["done"].text) == ("Create: `a.py`", "PASS")


def test_a_description_may_hold_headings_of_its_own_level():
    path, text = SAMPLES["backlog-md"][0], filled("backlog-md").replace(GOAL, "## Problem\n\n{}")
    assert found(text.format(GOAL), path) == []
    assert found(text.format(""), path) == [("empty-section", "goal", "## Description")]


@pytest.mark.parametrize(
    ("name", "cut", "addition"),
    [
        ("gsd", "‹›", f"<success_criteria>\n{CHECK}\n</success_criteria>"),
        ("gsd", "‹›", f"<verification>\n{CHECK}\n</verification>"),
        ("gsd", "‹›", f"<task>\n<done>{CHECK}</done>\n</task>"),
        ("gsd", "‹›", f"<task>\n<acceptance_criteria>{CHECK}</acceptance_criteria>\n</task>"),
        ("gsd", "‹›", f"## must_haves\n{CHECK}"),
        ("gsd", "«»", f"## Goal\n{GOAL}"),
        ("bmad", "«»", f"**User Story:** {GOAL}"),
        ("backlog-md", "‹›", f"## Definition of Done\n{CHECK}"),
        ("spec-kit", "«»", f"**Input**: {GOAL}"),
        ("spec-kit", "«»", f"### Primary User Story\n{GOAL}"),
        ("spec-kit", "‹›", f"## Success Criteria *(mandatory)*\n{CHECK}"),
        ("kiro", "‹›", f"**Acceptance Criteria:**\n1. {CHECK}"),
    ],
)
def test_the_formats_other_names_fill_the_role(name, cut, addition):
    assert found(f"{filled(name, cut)}\n{addition}\n", SAMPLES[name][0]) == []


STORY = "**As an** admin, **I want** a CSV of orders."


def rewritten(name, cut, text, template=""):
    """With this text in the place of the goal or the criteria, and only this much of the template's other parts."""
    marked = re.sub(f"(?s){cut[0]}.*?{cut[1]}", lambda _: text, SAMPLES[name][1], count=1)
    marked = re.sub(f"(?s){cut[0]}.*?{cut[1]}", "", marked)
    marked = re.sub(r"(?m)^(## Dev Notes|.*\*\*Step 1: Run.*|\*\*Goal:\*\* A view.*|</?tasks>|### Req.*)$", "", marked)
    return [rule for rule, _, _ in found(re.sub("[«»‹›]", "", f"{marked}\n{template}\n"), SAMPLES[name][0])]


@pytest.mark.parametrize(
    ("name", "cut", "text"),
    [
        ("bmad", "«»", f"## Overview\n\n{GOAL}"),
        ("bmad", "«»", f"## Status\n\nDraft\n\n{STORY}"),
        ("bmad", "«»", "## Context\n\nThis story adds a CSV of orders."),
        ("bmad", "‹›", f"## Checks\n\nAcceptance Criteria\n\n1. {CHECK}"),
        ("gsd", "‹›", "\n\n# Export\n\n### 2. Visual verification\n\nThe page shows 12 rows.\n\n"),
        ("kiro", "«»", f"## Purpose\n\n{GOAL}"),
        ("kiro", "«»", f"## Vision\n\n{GOAL}"),
        ("backlog-md", "«»", "Add an export of orders, so that an admin can download a month as CSV."),
        ("backlog-md", "‹›", f"**Done when:** {CHECK}"),
        ("gsd", "«»", f"# Export\n\n## Context\n\n**Phase**: 3\n**Goal**: {GOAL}\n"),
        ("gsd", "‹›", f"\n\n<must_haves>\n- {CHECK}\n</must_haves>\n\n"),
        ("superpowers", "«»", f"## Phase 1: Rows\n\n**Goal:** {GOAL}"),
        ("superpowers", "«»", f"## Product Vision (fixed)\n\n{GOAL}"),
    ],
)
def test_what_plainly_states_a_role_stands_in(name, cut, text):
    assert rewritten(name, cut, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "- [ ] Verify that the page shows 12 rows.",
        "### Task 9: Final verification\n\nThe page shows 12 rows.",
        "- [ ] **Step 2: Manual check**\n\nThe page shows 12 rows.",
        "- [ ] **Step 2: Smoke**\n\nThe page shows 12 rows.",
        "Run the server and confirm that 12 rows show.",
        "- Open the page and check:\n  - 12 rows show",
        "Open the page. Expected: 12 rows.",
        "- [ ] **Step 2: Build, and expect it to fail**",
        "- [ ] **Step 2: Run → passes**",
        "- Now run the order tests green.",
        "- [ ] **Step 2: Run it again** — PASS",
        "Call `./export.sh`, exit 0.",
        "**Files:**\n- Create: `a.py`\n- [ ] Run `./validate.sh`.",
        "```sh\npytest -k orders\n```",
        "```sh\ngo build ./cmd/shop\n```",
        "```sh\nxcodebuild -scheme Shop\n```",
        "## Owner verification\n\nThe page shows 12 rows.",
        "## 11A done when\n\nThe page shows 12 rows.",
        "- [ ] Port the view; full suite green.",
        "- [ ] Red → green.",
        "- [ ] Run the new test, then the whole suite.",
        "- [ ] **Step 2: Run `./shop`, and confirm 12 rows**\n- [ ] **Step 4: Run it again**",
        "### Smoke checklist\n\n- The page shows 12 rows.",
        "- [ ] **Step 2: Run the tests**\n\n```sh\nswift test\n```",
        "- [ ] **Step 2: Run the tests**\n```sh\ncd web && pnpm --filter ui test\n```",
        "- [ ] **Step 2: Run the tests**\n  - Run `./test.sh`.",
        "- [ ] **Step 2: Run the tests**\n\n- [ ] **Step 3: Build, and expect FAIL**",
        "- [ ] **Step 2: Test**\n\nOpen the page.",
        "- [ ] **Step 2: Validate the export**",
        "4. Tests: a month with no orders gives an empty file",
        "- [ ] **Step 2:** Verify an empty month",
        "Open the page to confirm the row count.",
        "Open the page, then check that 12 rows show.",
        "## Done = the export ships\n\n- The page shows 12 rows.",
        "- [ ] **Step 2: Run it**\n\n- [ ] **Step 4: Run it again** — `pytest -q`",
        "- [ ] **Step 2: Run the tests**\n\n`make test` goes green.",
        "- [ ] **Step 2: Run the tests**\n\n- [ ] **Step 4: Verify** — the order tests PASS",
        "```sh\nnpm run e2e\n```",
        "- [ ] **Step 1: Verify the page shows 12 rows**\n- [ ] **Step 2: Commit**",
        "Save an order, and assert that the file has a row.",
        "## Global Constraints\n\n- Keep `python -m unittest discover` clean.",
        "Then run the `typecheck` script.",
        "Then run `python validate_rows.py`.",
        "At the end, re-run the order tests.",
        "After `./ci.sh`, the build must succeed.",
        "- [ ] **Step 2: Run it, and see it fail.** Paste the output.\n- [ ] **Step 3:** `.venv/bin/pytest -q`",
    ],
)
def test_a_plans_check_stands_in_without_the_formats_labels(text):
    assert rewritten("superpowers", "‹›", text) == []


@pytest.mark.parametrize(
    ("name", "cut", "text"),
    [
        ("bmad", "«»", "## Context\n\nFinance copies rows by hand."),
        ("bmad", "«»", "**Story:** 1.2"),
        ("bmad", "«»", f"## Dev notes\n\n### Goal\n\n{GOAL}"),
        ("bmad", "‹›", f"## Testing\n\n- {CHECK}"),
        ("gsd", "«»", "# Export\n\n## Problem\n\nFinance copies rows by hand.\n"),
        ("kiro", "«»", "## Background\n\nFinance copies rows by hand."),
        ("kiro", "«»", f"## Requirements overview\n\n{GOAL}"),
        ("spec-kit", "«»", f"## Requirements overview\n\n{GOAL}"),
        ("spec-kit", "‹›", f"## Test Plan\n\n- {CHECK}"),
        ("superpowers", "«»", ""),
        ("superpowers", "‹›", "- Write a test for the view."),
        ("superpowers", "‹›", "### Task 9: Tests\n\nAdd `tests/test_view.py`."),
        ("superpowers", "‹›", "**Files:**\n- Test: `tests/test_view.py`\n- Verify: `view.py`"),
        ("superpowers", "‹›", "```python\nimport pytest\n\ndef test_rows():\n    assert rows() == 12\n```"),
        ("superpowers", "‹›", '```sh\ngit commit -m "Make the tests pass"\n```'),
        ("superpowers", "‹›", "- [ ] Run `make view`."),
        ("superpowers", "‹›", "- Test: extend `test_view.py`"),
        ("superpowers", "‹›", "There are no tests in this pass."),
        ("superpowers", "‹›", "Add a verify button."),
        ("superpowers", "‹›", "```rust\n#[test]\nfn rows() {}\n```"),
        ("superpowers", "‹›", "- Test `tests/test_view.py` gains a case."),
        ("superpowers", "‹›", "On each row, run `validateOrder`."),
        ("superpowers", "‹›", "```js\n// First, verify the token\n```"),
    ],
)
def test_background_and_work_to_do_do_not_stand_in(name, cut, text):
    assert rewritten(name, cut, text) == ["missing-section"]


@pytest.mark.parametrize(
    ("name", "cut", "text", "template"),
    [
        ("bmad", "‹›", f"## Definition of Done\n\n- {CHECK}", "## Dev Notes"),
        ("gsd", "«»", f"# Export\n\n## Overview\n\n{GOAL}\n", "<tasks>\n</tasks>"),
        ("gsd", "‹›", "\n\n# Export\n\n### 2. Visual verification\n\nThe page shows 12 rows.\n\n", "<tasks>\n</tasks>"),
        ("kiro", "‹›", f"## Definition of Done\n\n- {CHECK}", "### Requirement 3"),
        ("openspec", "«»", f"## Summary\n\n{GOAL}", "## Capabilities"),
        ("openspec", "‹›", "# Export\n\n## Motivation\n\nIt is by hand.", "## Capabilities"),
        ("spec-kit", "«»", f"## Goal\n\n{GOAL}", "**Why this priority**: Finance asks."),
        ("spec-kit", "‹›", f"## Definition of Done\n\n- {CHECK}", "**Why this priority**: Finance asks."),
        ("superpowers", "«»", f"## Overview\n\n{GOAL}", "**Architecture:** One view."),
        ("superpowers", "‹›", f"## Verification\n\n{CHECK}", "- [ ] **Step 2: Run the test**"),
    ],
)
def test_nothing_stands_in_where_the_template_is_kept(name, cut, text, template):
    assert "missing-section" not in rewritten(name, cut, text)
    assert rewritten(name, cut, text, template) == ["missing-section"]


@pytest.mark.parametrize(
    "verb",
    [
        "Add",
        "Build",
        "Create",
        "Fix",
        "Implement",
        "Make",
        "Migrate",
        "Move",
        "Remove",
        "Replace",
        "Retire",
        "Split",
        "Unify",
        "Wire",
    ],
)
def test_a_plans_title_is_its_goal_if_it_says_what_to_do(verb):
    text = "# {}\n\nSee the design.\n\n## Task 1: The view\n\nRun: `make view`\n"
    path = SAMPLES["superpowers"][0]
    assert found(text.format(f"Plan: {verb} the export"), path) == []
    assert found(text.format("Export plan"), path) == [("missing-section", "goal", "")]


@pytest.mark.parametrize(
    ("name", "cut", "text", "rules"),
    [
        ("superpowers", "‹›", "Run:\nExpected:\n\nStop the server.", ["empty-section"]),
        ("superpowers", "‹›", "Run:\n\n`make view`", []),
        ("superpowers", "‹›", "Expected:\nThe page shows 12 rows.", []),
        ("spec-kit", "«»", "**Input**:\n\n**Owner**: Finance", ["empty-section"]),
        ("spec-kit", "«»", f"**Input**:\n\n{GOAL}", []),
    ],
)
def test_a_blank_label_takes_only_a_paragraph_of_its_own(name, cut, text, rules):
    assert rewritten(name, cut, text) == rules


def test_one_entry_of_files_may_name_several_folders(check):
    story = write("_bmad-output/implementation-artifacts/1-2-export.md", filled("bmad"))
    assert contracts(check(story)) == ["bmad"]


def test_openspec_warns_of_a_heading_that_its_parser_would_miss(check):
    result = check(
        saved("openspec", f"# Export\n\n## Motivation\n\n- It is by hand.\n\n**What Changes:**\n\n- {GOAL}\n")
    )
    assert (result.rules, result.code) == (["section-name"] * 2, 0)


def test_tasks_under_the_constraints_may_hold_the_criteria():
    text = filled("superpowers", "‹›").replace("### Task 1", "## Global Constraints\n\nKeep the API.\n\n### Task 1")
    assert found(f"{text}\n- Run it again, and expect PASS.\n", SAMPLES["superpowers"][0]) == []


def test_the_line_for_workers_is_no_goal():
    text = f"## Export\n\nUse the REQUIRED SUB-SKILL to implement this plan.\n\n## Task 1\n\nRun: {CHECK}\n"
    assert ("missing-section", "goal", "") in found(text, SAMPLES["superpowers"][0])


def test_a_step_for_verifying_must_say_something():
    text = "### Task 3: Add the view\n\n**Step 1: Verify**\n\n{}**Step 2: Commit**\n"
    path = ".superpowers/sdd/task-3-brief.md"
    assert found(text.format("The page shows 12 rows.\n\n"), path) == []
    assert found(text.format(""), path) == [("missing-section", "done", "")]


def test_a_story_may_have_a_title_of_a_lower_level():
    assert found(filled("bmad").replace("# ", "### "), SAMPLES["bmad"][0]) == []


def test_a_goal_may_start_like_a_step():
    assert rewritten("superpowers", "«»", "**Goal:** Fix two faults in the export.") == []


def test_a_review_with_a_storys_title_is_skipped(check):
    story = write("docs/stories/1-2-export.md", filled("bmad").replace("Tasks / Subtasks", "Work"))
    write("docs/stories/1-2-review.md", "# Story 1.2: Export, reviewed\n\n## Findings\n\nNone.\n")
    bare = write("docs/stories/1.3.story.md", "# Story 1.3: Import\n")
    result = check("docs/stories")
    assert (result.paths, contracts(result)) == ([str(story), str(bare)], ["bmad"] * 2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gsd", "# Plan 03-01: Export\n"),
        ("gsd", "# Phase 3 Plan 1: Export\n"),
        ("superpowers", "# Export plan\n"),
        ("superpowers", f"**Goal:** {GOAL}\n"),
        ("bmad", f"{STORY}\n"),
        ("kiro", "# Export Requirements\n"),
    ],
)
def test_a_loosely_kept_format_is_recognised(check, name, text):
    assert contracts(check(saved(name, text))) == [name]


def test_a_key_fills_a_role_unless_it_is_empty():
    def rules(truths):
        text = filled("gsd", "‹›").replace("wave: 1\n", f"wave: 1\nmust_haves:\n  truths: {truths}\n")
        return [finding.rule for finding in lint_text(text, SAMPLES["gsd"][0])]

    assert (rules("[The export is robust]"), rules("[]")) == (["vague-term"], ["missing-section"])


@pytest.mark.parametrize("slot", ['User description: "$ARGUMENTS"', "[NEEDS CLARIFICATION: who asks?]"])
def test_what_spec_kit_left_unfilled_is_a_placeholder(slot):
    text = filled("spec-kit").replace("Export\n", f"Export\n\n**Input**: {slot}\n")
    assert [rule for rule, _, _ in found(text, SAMPLES["spec-kit"][0])] == ["placeholder"]


@pytest.mark.parametrize(
    ("status", "rules"),
    [("Status: ready-for-dev", ["broken-path"]), ("Status: done", []), ("## Status\n\n**Done**", [])],
)
def test_paths_are_checked_until_the_status_says_done(check, status, rules):
    write("src/orders.py", "")
    text = filled("bmad").replace("Export\n", f"Export\n\n{status}\n") + "\nRead `src/order.py` first.\n"
    assert check(saved("bmad", text)).rules == rules


def test_plans_of_one_wave_conflict(check):
    text = filled("gsd").replace("wave: 1\n", "wave: 1\nfiles_modified: [src/orders.py]\n")
    write(".planning/phases/03-export/03-02-PLAN.md", text)
    write(".planning/phases/03-export/03-RESEARCH.md", text)
    saved("gsd", text)
    (conflict,) = check(".planning").json["findings"]
    assert conflict["rule"] == "write-conflict" and "RESEARCH" not in conflict["message"]


DOCUMENTED = re.findall(r"(?s)```toml\n(.*?)```", (ROOT / "docs" / "frameworks.md").read_text(encoding="utf-8"))[0]
TICKET = "---\nticket: 7\n---\n# Ticket 7: Export orders\n\nCheck: 12 rows come back [see the insert a name]\n"


def test_the_documented_format_as_a_config(check):
    write("brieflint.toml", DOCUMENTED)
    write("tickets/index.md", "# Tickets\n")
    write("tickets/2026/ticket-7.md", TICKET)
    result = check("tickets", "--ignore", "too-short")
    assert (result.paths, result.rules) == (["tickets/2026/ticket-7.md"], [])


def test_a_plugins_contract_is_recognised_by_its_own_files(check):
    write("ours/tickets.toml", DOCUMENTED)
    write("ours/a-story.toml", '[contract]\nextends = "bmad"\n')
    plugin = write("plugin.py", "from pathlib import Path\nCONTRACTS = Path(__file__).parent / 'ours'\n")
    assert contracts(check("--plugin", plugin, saved("bmad"), write("tickets/ticket-7.md", TICKET))) == [
        "bmad",
        "tickets",
    ]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('citations = ["("]', 'contract.citations: "(" is not a regular expression'),
        ('sections = [{ role = "done", per-task = ["Check:"] }]', '"per-task" needs exact = true'),
    ],
)
def test_a_bad_format_is_refused(cli, table, cause):
    write("brieflint.toml", f"[contract]\n{table}\n")
    result = cli("rules")
    assert result.code == 2 and cause in result.err


def test_why_credits_a_title_that_fills_a_role_to_its_name(cli):
    path = saved("superpowers", "## Task 8: Export orders\n\nAdd the view.\n")
    [document] = cli("parse", "--why", "--contract", "superpowers", "--format", "json", path).json["documents"]
    [goal] = (entry for entry in document["why"] if entry["subject"] == "goal")
    assert (goal["outcome"], goal["by"]) == ("filled", "own heading")


@pytest.mark.parametrize(
    "opening", ["---\ndescription: Sort orders by date\n---\n# Quick Task 7", "# Plan: Add an export"]
)
def test_a_quick_task_may_state_its_goal_in_its_head(opening):
    text = "{}\n\n## Steps\n\n1. Edit `a.py`.\n\n<verify>`pytest` passes.</verify>\n"
    path = ".planning/quick/7/7-PLAN.md"
    assert found(text.format(opening), path) == []
    assert found(text.format("# Quick Task 7"), path) == [("missing-section", "goal", "")]


def test_a_cut_that_runs_on_into_the_next_task_keeps_its_title():
    text = "### Task 3: Export orders\n\nRun: `make view`\n\n### Task 4: Mail the file\n\nSend it.\n"
    assert found(text, ".superpowers/sdd/task-3-brief.md") == []


@pytest.mark.parametrize(
    ("name", "cut", "message"),
    [
        ("superpowers", "«»", 'the brief has no "Goal:" line'),
        ("superpowers", "‹›", 'the brief has no "Run:" or "Expected:" line'),
        ("gsd", "«»", "the <objective> tag is missing"),
        ("kiro", "«»", "the Introduction section is missing"),
    ],
)
def test_what_is_missing_is_named_as_the_format_writes_it(check, name, cut, message):
    assert message in check(saved(name, filled(name, cut)), "--format", "concise").out


def test_a_tasks_title_needs_no_colon():
    path, check = ".superpowers/sdd/task-3-brief.md", "\n\nRun: `make view`\n"
    assert found(f"# Task 3 Export orders{check}", path) == []
    assert [rule for rule, _, _ in found(f"# Task 3 Brief{check}", path)] == ["empty-section"]


@pytest.mark.parametrize(
    ("name", "head", "times", "severity"),
    [
        ("superpowers", "# Export plan", 20, "warning"),
        ("superpowers", "# Export plan", 2, "error"),
        ("superpowers", "# Export plan\n\n**Architecture:** One view.", 20, "error"),
        ("gsd", "---\nmust_haves:\n  truths: [The page shows 12 rows]\n---\n# Plan", 20, "warning"),
    ],
)
def test_a_long_text_with_none_of_the_formats_sections_may_have_words_of_its_own(check, name, head, times, severity):
    text = f"{head}\n\n## Parts\n\n" + "- A column for the order's date.\n" * times
    findings = check(saved(name, text), "--select", "missing-section", "--format", "json").json["findings"]
    assert {finding["severity"] for finding in findings} == {severity}


@pytest.mark.parametrize(("check", "rules"), [("`pytest -k orders`", []), ("", ["missing-section"])])
def test_a_plans_tasks_may_stand_in_a_fence(check, rules):
    tasks = f"```xml\n<tasks>\n<task>\n<verify>{check}</verify>\n</task>\n</tasks>\n```\n"
    text = f"<objective>\n{GOAL}\n</objective>\n\n{tasks}"
    assert [rule for rule, _, _ in found(text, SAMPLES["gsd"][0])] == rules


def test_an_objective_is_the_plans_own_under_any_heading():
    text = filled("gsd").replace("<objective>", "## Notes of review\n\n### Round 2 fixes\n\nNone.\n\n<objective>")
    assert found(text, SAMPLES["gsd"][0]) == []


def test_a_heading_of_only_a_comment_does_not_hide_the_title():
    assert found(f"# <!-- made by a tool -->\n\n{filled('bmad')}", SAMPLES["bmad"][0]) == []
