"""What the essentials contract asks of each job."""

import pytest
from support import SPECIFIED, as_yaml, write

from brieflint import lint_text

WHOLE = "Add a retry to the upload client. Do not change the public API. You're done when `pnpm test` passes."


def lacking(text, job=None):
    findings = lint_text(f"---\njob: {job}\n---\n{text}" if job else text, contract="essentials")
    return {found.field: found.severity for found in findings if found.rule == "missing-section"}


@pytest.mark.parametrize(
    "text",
    [
        WHOLE,
        "List every caller of `parse_date`. Reply with the file and line of each.",
        "Review the diff on this branch.\n\n## Done when\n- Each changed file has a verdict.",
    ],
)
def test_substance_in_any_form_draws_nothing(text):
    assert lint_text(text, contract="essentials") == []


def test_a_read_job_must_say_what_comes_back():
    assert lacking("Look into the auth module.") == {"output": "warning"}


def test_a_write_job_must_give_its_limits_and_its_check():
    assert lacking("Add a retry to the upload client. Do not change the public API.") == {"done": "warning"}
    assert lacking("Add a retry to the upload client. You're done when `pnpm test` passes.") == {
        "boundaries": "warning"
    }


@pytest.mark.parametrize(
    "text", ["Fix the bug.", "Refactor the billing module.", "## Goal\nAdd dark mode.\n## Scope\nN/A"]
)
def test_a_write_job_with_only_a_goal_is_an_error(text):
    assert lacking(text, "write" if "N/A" in text else None) == {"boundaries": "error", "done": "error"}


@pytest.mark.parametrize("details", ["\n- one for day\n- one for night", " It has a moon on it." * 6])
def test_a_longer_order_is_only_warned(details):
    assert set(lacking(f"Add two themes:{details}", "write").values()) == {"warning"}


@pytest.mark.parametrize("text", ["", " \n", "<!-- later -->"])
def test_nothing_at_all_is_an_error(text):
    assert lacking(text) == {"goal": "error"}


def test_the_stated_job_wins_over_the_text_and_the_flag_over_both(check):
    assert lacking("Fix the bug.", "read") == {"output": "warning"}
    assert check(write("a.md", "---\njob: read\n---\nFix the bug."), "--contract", "essentials", "--job", "write").code


def test_a_mistyped_job_is_reported():
    assert [found.hint for found in lint_text("---\njob: wirte\n---\n", select=["invalid-field"])] == [
        'did you mean "write"?'
    ]


@pytest.mark.parametrize(("value", "severities"), [("review", ["warning"]), ("build-42", []), ("Read", [])])
def test_an_unknown_job_is_a_warning_unless_it_is_a_name(value, severities):
    assert [found.severity for found in lint_text(f"---\njob: {value}\n---\n", select=["invalid-field"])] == severities


def test_a_context_in_the_prompt_fills_roles():
    assert lacking("Fix the bug.\n\n" + as_yaml("_AGENT_CONTEXT", {"Role": "builder", **SPECIFIED}), "write") == {}


def test_a_near_statement_has_the_benefit_of_the_doubt():
    text = "Find the callers of `parse_date`. The file names matter most."
    assert "output" in {found.field for found in lint_text(text, select=["missing-section"])}
    assert lacking(text) == lacking("Which modules call `parse_date`?") == {}


@pytest.mark.parametrize(
    ("job", "heading", "count"), [("write", "Goal", 1), ("read", "Goal", 0), ("read", "Done when", 1)]
)
def test_a_read_job_is_left_to_judge_its_own_search(job, heading, count):
    text = f"---\njob: {job}\n---\n## {heading}\nThe relevant callers are covered."
    assert len(lint_text(text, contract="essentials", select=["vague-term"])) == count


@pytest.mark.parametrize(
    "text",
    [
        'Fix the typo "recieve" in the API page.',
        "Bump the version to 2.1.0.",
        "Rename `load` to `read`.",
        "Fix the rounding in the tax module only.",
        "Regenerate the client with `buf generate`.",
        "Fix the rounding. It is a cent off.",
    ],
)
def test_an_exact_or_longer_order_is_no_error(text):
    assert "error" not in lacking(text, "write").values()


@pytest.mark.parametrize("command", ["`make test`", "npm run lint", "`pytest -k tax`"])
def test_a_checking_command_is_a_check(command):
    assert "done" not in lacking(f"Fix the rounding, and see what {command} says.", "write")


def test_only_a_lone_question_asks_for_its_answer():
    assert lacking("Is the auth module sound?", "read") == {}
    assert lacking("Look into the auth module.\n\nIs it sound?", "read") == {"output": "warning"}
