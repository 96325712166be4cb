import pytest
from support import brief, found, write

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
        "Before any write, run `pwd` and confirm that it is inside your worktree; never skip this.",
        "Before any write, run `pwd` and confirm that it is inside your worktree. This is not optional.",
        "Don't forget to run `pwd` before each edit and verify that it is in the worktree.",
        "Never write without first checking that `pwd` is inside your worktree.",
        "Never edit a file before you have checked that `pwd` is in the worktree.",
        "Do not run git or write a file until `pwd` shows your worktree.",
        "Before any write, verify that `pwd` is not outside your worktree.",
        "Before any write, check that `pwd` is your worktree, not the main checkout.",
        "Before any write, check that `pwd` is not the main checkout but your worktree.",
        "Before any write, check that `pwd` is in the worktree; prefer short commands.",
        "Before any write, check that `pwd` is in the worktree; never cd to the main checkout.",
        "Before any write, check that `pwd` is in the worktree. Open a pull request to the main branch.",
        "Before any write, run `pwd`; if it is not inside your worktree, `cd` there.",
        "If you are not sure, run `pwd` before any write and check that it is in the worktree.",
        "Do not assume anything: before any write, check that `pwd` is in the worktree.",
        "Before any write, check that `pwd` is in the worktree. Do not treat this as optional.",
        "Check `pwd` first, and never write outside the worktree.",
    ],
    "absolute-path": [
        "Every absolute path that you write to must start with the worktree root.",
        "Never write to a path outside your worktree; reading from main is fine.",
        "Prefix all absolute paths given to Write, Edit or Bash with the worktree's root.",
        "Writing by absolute path is forbidden unless the path is under your worktree.",
        "Edits go only to paths inside the worktree.",
        "Absolute paths bypass cwd. So each one you write to must begin with the worktree root.",
        "Confine each absolute-path write to your worktree.",
        "Never write to an absolute path anywhere outside your worktree.",
        "Absolute paths that you write to must not point outside the worktree.",
        "Absolute paths that you write to must never leave the worktree.",
        "Don't write to an absolute path that does not start with the worktree root.",
        "Absolute paths outside the worktree must not be written to.",
        "Writing to an absolute path outside the worktree is not allowed.",
        "Writes to absolute paths outside your worktree are forbidden.",
        "Every absolute path that you write to must start with the worktree root, not the main repo root.",
        "Absolute paths that you write to must not start with the main repo root but with the worktree root.",
        "Never touch the main checkout, and always start the absolute paths that you write with the worktree root.",
        "Without exception, absolute paths that you write to must start with the worktree root; never skip this.",
        "Absolute paths that you write to must start with the worktree root and must not be symlinks.",
        "Absolute paths for writes must be under the worktree root or the write is forbidden.",
        "It is forbidden to write to any absolute path not under the worktree root.",
        "If an absolute path is not under the worktree, do not write to it.",
        "When you are not sure, remember that absolute paths for writes must start with the worktree root.",
        "Absolute paths outside your worktree are read-only; never write to them.",
        "Never write to the main checkout by an absolute path.",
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
        "Before any write, verify that `pwd` is not inside your worktree.",
        "Before any write, verify that `pwd` is outside the worktree.",
        "Do not verify that `pwd` is in the worktree before you write.",
        "Before any write, never run `pwd` to check that it is in the worktree.",
        "Start writing without checking that `pwd` is in the worktree.",
        "Before any write, check that `pwd` is in the worktree; skip this when in a hurry.",
        "Before any write, check that `pwd` is in the worktree. This is optional.",
        "Before any write, check that `pwd` is in the worktree. If it is not, write anyway.",
        "Check that `pwd` is inside the worktree at the end.",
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
        "Absolute paths that you write to must not start with the worktree root.",
        "Absolute paths that you write to should never begin with the worktree root.",
        "Absolute paths that you write to need not start with the worktree root.",
        "Absolute paths that you write to must lie outside the worktree.",
        "Absolute paths under the worktree root must not be written to.",
        "Writing to absolute paths inside the worktree is forbidden.",
        "Writing to absolute paths outside the worktree is not forbidden.",
        "You may write to absolute paths anywhere, inside the worktree or not.",
        *(f"You may write to any absolute path, in the worktree or {other}." for other in ("not", "elsewhere")),
        "Absolute paths that you write to must not start with the worktree root; tests stay inside the worktree.",
        "If an absolute path is under the worktree, do not write to it.",
        "Never write to an absolute path that begins with the worktree root.",
    ],
}
UNSURE = {
    "cwd-check": [
        "Run `pwd` and verify that it is inside your worktree.",
        "Before any write, glance at `pwd` for the worktree's name.",
        "Nothing about this job lets you off the duty to check that `pwd` is in the worktree before any write.",
    ],
    "absolute-path": [
        "Absolute paths that you write to belong to the worktree.",
        "If an absolute path is not under the worktree, think again.",
        "A write to an absolute path outside the worktree corrupts the work of others.",
    ],
}
NO_BOUNDARIES = '[contract]\nextends = "none"\nsections = [{ role = "goal", heading = "Goal" }]\n'
OPTIONAL_BOUNDARIES = NO_BOUNDARIES.replace("}]", '}, { role = "boundaries", heading = "Limits", required = false }]')


def severities(text, **options):
    return {finding.field: finding.severity for finding in lint_text(text, select=["worktree-bolt-on"], **options)}


def lacking(text):
    return [field for _, field, _ in found(text, select=["worktree-bolt-on"])]


def pairs(table):
    return [(field, text) for field, texts in table.items() for text in texts]


@pytest.mark.parametrize(("field", "clause"), pairs(PARAPHRASES))
def test_a_paraphrase_meets_its_own_clause_and_not_the_other(field, clause):
    assert lacking(brief(ISOLATED, boundaries=f"Only orders.\n\n{clause}")) == list(PARAPHRASES.keys() - {field})


@pytest.mark.parametrize(("field", "clause"), pairs(NEAR_MISSES))
def test_a_near_miss_is_refused(field, clause):
    assert severities(brief(ISOLATED, boundaries=f"Only orders.\n\n{clause}"))[field] == "error"


@pytest.mark.parametrize(("field", "clause"), pairs(UNSURE))
def test_an_unsure_clause_is_a_warning_at_its_sentence(field, clause):
    text = brief(ISOLATED, boundaries=f"Only orders.\n\n{clause}")
    assert severities(text)[field] == "warning"
    assert ("worktree-bolt-on", field, clause) in found(text)


def test_a_path_that_is_neither_absolute_nor_written_leaves_the_clause_unsure():
    text = brief(ISOLATED, boundaries="Change only orders. All work happens in the worktree path above.")
    assert severities(text)["absolute-path"] == "warning"


@pytest.mark.parametrize("contract", [NO_BOUNDARIES, OPTIONAL_BOUNDARIES], ids=["absent", "optional"])
@pytest.mark.parametrize("body", ["Fix it.", "Fix it.\n\n## Limits\n\nOnly orders.\n\n## Notes\n\nSee the log."])
def test_without_required_boundaries_the_hints_mend_the_brief_anywhere(contract, body):
    config, text = write("team.toml", contract), f"---\n{ISOLATED}\n---\n{body}\n"
    assert severities(text, config=config) == dict.fromkeys(PARAPHRASES, "error")
    hints = [finding.hint for finding in lint_text(text, select=["worktree-bolt-on"], config=config)]
    mended = text + " ".join(hint.removeprefix('add "').removesuffix('"') for hint in hints)
    assert severities(mended, config=config) == {}


@pytest.mark.parametrize(
    "context",
    [
        "First run `git worktree add -b orders ../orders`.",
        "Your worktree is at `/srv/trees/orders`.",
        "**Worktree:** `.worktrees/orders`",
    ],
)
@pytest.mark.parametrize("boundaries", ["Only orders.", None])
def test_a_brief_with_a_worktree_elsewhere_is_not_told_of_the_usual_one(context, boundaries):
    findings = lint_text(brief(ISOLATED, context=context, boundaries=boundaries))
    assert "`pwd`" in findings[0].hint
    assert not any(finding.fixable or ".claude" in finding.hint for finding in findings)


def test_a_brief_that_names_the_usual_worktree_is_fixable():
    findings = lint_text(brief(ISOLATED, context="Your worktree is at `.claude/worktrees/agent-7/`."))
    assert [finding.fixable for finding in findings] == [True, True]


@pytest.mark.parametrize(
    ("value", "severity"),
    [("true", "error"), ("Yes", "error"), ("worktrees", "error"), ("container", "warning"), ("{git: 1}", "warning")],
)
def test_an_unknown_isolation_is_reported(value, severity):
    text = brief(f"dispatch: inline\nisolation: {value}")
    assert found(text) == [("invalid-field", "isolation", value)]
    assert lint_text(text)[0].severity == severity


@pytest.mark.parametrize("value", ["remote", "none", "false", "no", "off", "null", "~", ""])
def test_an_isolation_that_is_no_worktree_passes(value):
    assert found(brief(f"dispatch: inline\nisolation: {value}")) == []


@pytest.mark.parametrize("value", ["Git-Worktree", "own worktree (from main)"])
def test_other_spellings_of_a_worktree(value):
    assert lacking(brief(f"isolation: {value}")) == list(PARAPHRASES)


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
        ('Fix this bug under `isolation: "worktree"`.', {("error", True)}),
        ('Add the parser using `isolation: "worktree"`.', {("error", True)}),
        ('Fix the bug (`isolation: "worktree"`).', {("error", True)}),
        ('Fix the bug with `isolation: "worktree"`.', {("warning", False)}),
        ('Do not break the build under `isolation: "worktree"`.', {("warning", False)}),
        ('Do not run this under `isolation: "worktree"`.', set()),
        ('Add support for `isolation: "worktree"`.', set()),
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


def test_at_one_place_a_missing_section_comes_before_a_missing_clause():
    rules = [rule for rule, _, _ in found("---\nisolation: worktree\n---\n", contract="essentials")]
    assert rules[0] != rules[-1] == "worktree-bolt-on"


def path_clause(sentence):
    findings = lint_text(brief(ISOLATED, boundaries=sentence), select=["worktree-bolt-on"])
    return [finding.severity for finding in findings if finding.field == "absolute-path"]


@pytest.mark.parametrize(
    "sentence",
    [
        "All writes must stay inside your worktree.",
        "Never edit a file outside the worktree.",
        "Stay inside your worktree: check pwd first and never write outside it.",
        "You have a worktree. Only write inside it.",
    ],
)
def test_confining_writes_without_naming_paths_only_warns(sentence):
    assert path_clause(sentence) == ["warning"]


@pytest.mark.parametrize(
    "sentence",
    [
        *(f"{verb} absolute paths outside the worktree." for verb in ("Write to", "Edit", "Save to", "Create", "Use")),
        "Put files at absolute paths outside the worktree.",
        "Never write inside your worktree.",
        "You may write outside your worktree.",
        "Try to write inside your worktree.",
        "The cache is shared. Never write outside it.",
    ],
)
def test_a_reversed_or_waived_confinement_is_lacking(sentence):
    assert path_clause(sentence) == ["error"]
