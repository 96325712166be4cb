"""`scope-conflict`: a brief forbids what it asks for."""

import pytest
from support import brief, found, spans, write


def conflicts(ban, order="Edit `src/tax/rates.py`."):
    return spans("scope-conflict", f"# Rates\n\n## Steps\n\n{order}\n\n## Boundaries\n\n{ban}\n")


@pytest.mark.parametrize(
    "ban",
    [
        *(
            f"{no} {verb} `src/tax/rates.py`."
            for no, verb in [("Do not", "touch"), ("Never", "edit"), ("Don’t", "modify")]
        ),
        "You must **not** change or delete anything under src/tax/.",
        "Please do not write to the `src/tax` folder at all.",
        "Do not make any changes to `docs/`, `src/tax/` or `ci/` in this task.",
        "Do not create or edit files in `src/**`, because another team owns it.",
        *(f"Avoid {change} `src/tax/`." for change in ("modifying", "touching", "changing", "making any changes to")),
        "Please refrain from editing anything in `src/tax/`.",
        *(f"You {no} alter `src/tax/`." for no in ("cannot", "are not allowed to")),
        "Don't update `src/tax/`, it is shared.",
        *(f"`src/tax/` is {state}." for state in ("frozen", "not to be modified")),
        "- `src/tax/` — do not modify",
        "No edits to `src/tax/`.",
        "Protected files:\n\n- `src/tax/`",
        "Do not touch `src/tax/*.py` (they are frozen).",
        "Do not touch `./src/tax/rates.py` itself or any test.",
        "Work in the web app; never touch `src/tax/`.",
        "Add tests, but do not\nmodify `src/tax/` - it is frozen. If it is wrong, say so.",
        *(f"Leave `src/tax/` {state}." for state in ("alone", "untouched", "unchanged")),
        *(f"`src/tax/` is {state}." for state in ("off limits", "read-only", "forbidden", "out of scope")),
        "`src/tax/` must not be modified.",
        "`src/tax/` should not be changed.",
        "`src/tax/` must stay untouched.",
        "`src/tax/` should remain unchanged.",
        "Keep `src/tax/` unchanged.",
        "Stay out of `src/tax/`.",
        "Hands off `src/tax/`.",
        "No changes to `src/tax/`.",
        "Make no changes to `src/tax/`.",
        *(
            f"{name}:\n\n- `src/tax/`"
            for name in ("Files you must NOT modify", "Off limits", "Read-only files", "Non-goals")
        ),
        "### 5. Limits\n\nDo not touch `src/tax/`.",
        "### Do NOT\n\n- Edit `src/tax/`",
        "### Out of scope\n\n- Changes to `src/tax/`",
        "### Never touch\n\n```\nsrc/tax/\n```",
        "Out of scope: `src/tax/`.",
        "- **Forbidden:** `ci/`, `src/tax/`",
    ],
)
def test_a_ban_on_what_is_to_be_written(ban):
    assert conflicts(ban) == ["src/tax/rates.py"]


@pytest.mark.parametrize(
    "ban",
    [
        "Do not touch `src/taxes/` or `src/tax/rates.pyi`.",
        "Do not touch `src/*.py`.",
        "Avoid modifying `src/tax/` (where possible).",
        "Try to avoid modifying `src/tax/`.",
        "Avoid importing `src/tax/rates.py`.",
        "Cannot edit `src/tax/`.",
        "Write the tests first. Do not touch `src/tax/`.",
        "Do not touch `src/tax/`. Run the tests, and then go on.",
        "Do not touch `src/tax/`, except for one file.",
        "Do not touch `src/tax/`. The one exception is listed above.",
        "- Do not touch `src/tax/`.\n- Exception: `rates.py`",
        "Do not change the public API of `src/tax/rates.py`.",
        "Do not change `src/tax/rates.py`'s exports.",
        "Do not touch anything outside `src/tax/`.",
        "If the build is red: do not touch `src/tax/`.",
        "When the build is red:\n\n- Do not touch `src/tax/`.",
        "`src/tax/` is read-only: it has no setters.",
        "Leave `src/tax/` in order.",
        "Keep the API of `src/tax/` unchanged.",
        "No changes to `src/tax/` were needed last time.",
        "```\nDo not touch src/tax/.\n```",
        "### Out of scope\n\n- `src/tax/` docstrings",
        "### Out of scope\n\n- Speed\n\n### References\n\n- `src/tax/`",
        "### Out of scope\n\n- `src/tax/`: its old comments",
        "### Off limits\n\n- Speed, for the reason in:\n  `src/tax/`",
        "### Why it is not done\n\n- `src/tax/`",
        "If a test fails, stop. Do not touch `src/tax/`.",
        "When it fails, stop. Do not touch `src/tax/`.",
        "- `log.py` — read-only.",
        "### Subtask T012\n\nDo not touch `src/tax/`.",
        "### Step B\n\nDo not touch `src/tax/`.",
        "<tasks>\n<task>\nDo not touch `src/tax/`.\n</task>\n</tasks>",
        "### Step 1\n\nDo not touch `src/tax/`.",
    ],
)
def test_a_ban_that_leaves_room(ban):
    assert conflicts(ban) == []


@pytest.mark.parametrize(
    "room",
    [
        "other than",
        "apart from",
        "besides",
        "unless",
        "beyond",
        "outside",
        "but",
        "until",
        "yet",
        "directly",
        "by hand",
        "manually",
        "existing",
        "without",
        "if",
        "only add",
        "only append",
        "phase",
        "step",
        "may",
    ],
)
def test_a_qualifier_makes_a_ban_partial(room):
    assert conflicts(f"Do not touch `src/tax/` ({room} so).") == []


def test_a_yaml_brief_lists_its_bans_under_a_key():
    assert spans("scope-conflict", "writes: [a.py]\ndo_not_touch:\n  - a.py\n", "a.yaml") == ["a.py"]


@pytest.mark.parametrize(
    "condition", ["if", "when", "unless", "until", "while", "except", "example", "for", "otherwise"]
)
def test_a_condition_before_a_ban(condition):
    assert conflicts(f"Now, {condition} so: never touch `src/tax/`.") == []


def test_a_ban_holds_within_its_own_step():
    assert conflicts("", "### Task 2\n\nEdit `a.py`. Never edit `a.py`.\n\n### Task 3\n\nEdit `a.py`.") == ["a.py"]


def test_a_banned_file_is_carved_out_of_a_folder():
    assert conflicts("Do not touch `src/tax/rates.py`.", "Files to change:\n\n- `src/tax/`") == []


def test_a_ban_is_reported_once_and_shows_both_places(cli):
    text = "---\nwrites: [src/a.py]\n---\nEdit `src/b.py`.\n\nDo not touch `src/`.\n"
    assert found(text, select=["scope-conflict"]) == [("scope-conflict", "path", "src/a.py")]
    assert all(place in cli("check", write("a.md", text)).out for place in ("a.md:2:10", "a.md:6:15", "forbidden here"))


@pytest.mark.parametrize(
    "ban",
    [
        "This is a read-only review.",
        "Look around -- this is a read-only review.",
        "You are **read-only**.",
        "This task is strictly read-only.",
        "Read-only.",
        "READ-ONLY audit: look at everything.",
        "Do not modify any files in the repository.",
        "Research only — do not make any changes.",
        "Do not change anything.",
        "Make no changes.",
        "Avoid modifying any files.",
        "You have read-only access.",
    ],
)
def test_a_read_only_worker_is_told_to_write(ban):
    assert conflicts(ban) == ["src/tax/rates.py"]


@pytest.mark.parametrize(
    "ban",
    [
        "Do not modify any other files.",
        "Do not modify any files outside `src/`.",
        "Do not modify any files yet.",
        "Add insertion and read-only audit.",
        "The replica is read-only.",
        "Give the page no buttons -- this is read-only.",
        "You are read-only on the database.",
        "Read-only fields are grey.",
        *(f"{case}: make no changes." for case in ("With `-n`", "Add a dry-run flag", "In preview mode")),
    ],
)
def test_a_worker_that_is_not_read_only(ban):
    assert conflicts(ban) == []


@pytest.mark.parametrize(
    ("order", "covered"),
    [
        ("Fix any bugs that you find.", ["Fix any"]),
        ("Run the tests, then commit your changes.", ["commit your changes"]),
        ("Find the cause and apply the fix.", ["apply the fix"]),
        ("Update `README.md`.", ["README.md"]),
        *((f"{you} need to edit `a.py`.", ["a.py"]) for you in ("You", "You'll", "You will")),
        ("Remove the old flag from `a.py`.", ["a.py"]),
        ("Create a list from `a.py`.", []),
        ("Write your findings to `out/report.py`.", ["out/report.py"]),
        *(
            (f"Write the {what} to `out/a.md`.", [])
            for what in ("report", "findings", "summary", "results", "notes", "audit")
        ),
        ("Create `out/code_review.md`. Create `handoff/`.", []),
        ("## Output format\n\nWrite it to `out/a.json`.", []),
        *(
            (f"{who} list and fix them.", [])
            for who in ("Do not", "Never", "Don't", "I", "We", "Ada will", "Bo can", "How to")
        ),
        ("Files:\n\n- `a.py`", []),
        ("## Files changed\n\n- `a.py`", []),
        ("## Files to be changed\n\n- `a.py`", ["a.py"]),
        ("Update `..._a.py`.", []),
        ("> Edit `a.py`.", []),
        ("Out of scope:\n\n- Fix any bugs.", []),
    ],
)
def test_what_a_read_only_worker_may_be_told(order, covered):
    assert conflicts("This is a read-only task.", order) == covered


def test_a_report_may_not_be_banned_by_name():
    assert conflicts("Do not touch `docs/`.", "Write your report to `docs/a.md`.") == []
    assert conflicts("Do not touch `docs/a.md`.", "Write your report to `docs/a.md`.") == ["docs/a.md"]


def test_an_order_under_context_meets_a_ban():
    text = brief(context="- Edit `shop/billing/tax.py`.", boundaries="Do not touch `shop/billing/`.")
    assert spans("scope-conflict", text) == ["shop/billing/tax.py"]


def test_the_only_file_to_change_is_an_exception_to_a_ban():
    text = brief(boundaries="- Change only `shop/billing/tax.py`.\n- Do not touch `shop/billing/`.")
    assert spans("scope-conflict", text) == []


@pytest.mark.parametrize("name", ["Spec", "Specification", "The plan", "What was requested", "Suggested", "Proposed"])
def test_a_reviewer_is_shown_the_orders_of_others(name):
    orders = f"### {name}\n\nCreate `src/tax/rates.py`. Fix any typo."
    assert conflicts("Do not modify any files.", orders) == []
    assert conflicts("Do not touch `src/tax/`.", orders) == ["src/tax/rates.py"]


def test_a_read_only_reviewer():
    assert conflicts("You are a read-only reviewer.") == ["src/tax/rates.py"]


@pytest.mark.parametrize("ban", ["Do not create files in `src/tax/`.", "Do not create any files."])
def test_a_ban_on_new_files_leaves_edits_free(ban):
    assert conflicts(ban, "Edit `src/tax/rates.py`. Fix any typo.") == []
    assert conflicts(ban, "Create `src/tax/vat.py`.") == ["src/tax/vat.py"]


def test_in_a_long_plan_it_is_not_the_worker_that_is_read_only():
    steps = "Edit `src/tax/rates.py`.\n" + "\n- Go." * 100
    assert (conflicts("Read-only.", steps), conflicts("Do not touch `src/tax/`.", steps)) == ([], ["src/tax/rates.py"])


@pytest.mark.parametrize(("heading", "lines", "count"), [("Task 1", 5, 1), ("Rates", 100, 1), ("Task 1", 100, 0)])
def test_a_long_plan_may_bar_one_step_from_what_another_writes(heading, lines, count):
    steps = f"## {heading}\n\nEdit `src/tax/rates.py`.\n\n"
    text = f"# Rates\n\n## Boundaries\n\nDo not touch `src/tax/`.\n\n{steps}" + "- Go.\n" * lines
    assert len(spans("scope-conflict", text)) == count
