import pytest
from support import brief, found

from brieflint import lint_text

ISOLATED = "dispatch: inline\nisolation: worktree"
PARAPHRASES = {
    "cwd-check": [
        "Before any write or git command, run `pwd` and confirm that it is inside your worktree; if not, `cd` there.",
        "First check that your working directory is the worktree, and move there if it is not.",
        "Run `pwd`. If the result is not under your worktree, `cd` to its root. Only then may you write.",
        "Do not edit anything until you have verified that the cwd lies in `.claude/worktrees/agent-<id>/`.",
        "Prior to touching files or git, make sure that the current directory is your own worktree.",
        "**Step zero:** `git rev-parse --show-toplevel` must print your worktree; otherwise cd into it.",
    ],
    "absolute-path": [
        "Every absolute path that you write to must start with the worktree root.",
        "Never write to a path outside your worktree; reading from main is fine.",
        "Prefix all absolute paths given to Write, Edit or Bash with the worktree's root.",
        "Writing by absolute path is forbidden unless the path is under your worktree.",
        "Edits go only to paths inside the worktree.",
        "Absolute paths bypass cwd. So each one you write to must begin with the worktree root.",
        "Confine each absolute-path write to your worktree.",
    ],
}
NEAR_MISSES = {
    "cwd-check": [
        "Before any write, run `pwd`.",
        "Stay inside your worktree.",
        "Before running the tests, check that the current directory is in the worktree.",
        "The last worker forgot to check `pwd` was in the worktree before writing.",
        "After you finish, run `pwd` and check that it is inside the worktree.",
        "Before any write, check that `pwd` is the main checkout.",
        "There is no need to check `pwd` before writing in the worktree.",
        "Before any git command, run `pwd` and check that it is inside your worktree.",
    ],
    "absolute-path": [
        "Use absolute paths when you write.",
        "Every absolute path you write to must start with the main repo root, not the worktree root.",
        "Absolute paths in your report must start with the worktree root.",
        "Absolute paths that you read must begin with the worktree root.",
        "Absolute paths outside the worktree are fine for writes.",
        "Where convenient, start the absolute paths that you write with the worktree root.",
        "Every absolute path that you write to must begin with the main worktree root.",
        "Never write to an absolute path that begins with the worktree root.",
    ],
}


def lacking(text):
    return [field for _, field, _ in found(text, select=["worktree-bolt-on"])]


def pairs(table):
    return [(field, text) for field, texts in table.items() for text in texts]


@pytest.mark.parametrize(("field", "clause"), pairs(PARAPHRASES))
def test_a_paraphrase_meets_its_own_clause_and_not_the_other(field, clause):
    assert lacking(brief(ISOLATED, boundaries=f"Only orders.\n\n{clause}")) == list(PARAPHRASES.keys() - {field})


@pytest.mark.parametrize(("field", "clause"), pairs(NEAR_MISSES))
def test_a_near_miss_is_refused(field, clause):
    assert field in lacking(brief(ISOLATED, boundaries=f"Only orders.\n\n{clause}"))


def test_each_lacking_clause_is_a_fixable_error_at_the_heading():
    assert found(brief(ISOLATED)) == [("worktree-bolt-on", field, "## Boundaries") for field in PARAPHRASES]
    assert {(finding.severity, finding.fixable) for finding in lint_text(brief(ISOLATED))} == {("error", True)}


def test_a_clause_in_another_section_is_pointed_out():
    [finding] = lint_text(
        brief(ISOLATED, context=PARAPHRASES["cwd-check"][0], boundaries=f"Only a. {PARAPHRASES['absolute-path'][0]}")
    )
    assert "another section (Context)" in finding.message


def test_missing_boundaries_is_one_finding_whose_hint_has_the_clauses():
    [finding] = lint_text(brief(ISOLATED, boundaries=None))
    assert finding.rule == "missing-section"
    assert "`pwd`" in finding.hint
    assert "absolute path" in finding.hint


@pytest.mark.parametrize(
    ("sentence", "outcome"),
    [
        ('This runs with `isolation: "worktree"`.', {("error", True)}),
        ('To avoid conflicts, you run with `isolation: "worktree"`.', {("error", True)}),
        ("You are running in your own git worktree.", {("warning", False)}),
        ("A fresh worktree has been created for you.", {("warning", False)}),
        ('Do not use `isolation: "worktree"` here.', set()),
        ("You are not in a worktree.", set()),
        ('We ruled out `isolation: "worktree"`.', set()),
        ("Fix the bug in worktree.py and the worktree feature.", set()),
        ("The tool creates a worktree for each user.", set()),
        ("```\nisolation: worktree\n```", set()),
    ],
)
def test_isolation_stated_inferred_or_neither(sentence, outcome):
    assert {(finding.severity, finding.fixable) for finding in lint_text(brief(context=sentence))} == outcome
