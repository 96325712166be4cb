"""Which files `--fix` may touch, and which findings it is promised for."""

import os
from pathlib import Path

import pytest
from support import HEADINGS, brief, read, write

from brieflint import lint_paths, lint_text
from brieflint.text.limits import Limit

FIXABLE = brief(headings={"goal": "## Objective"})
PRODUCT_BRIEF = "# Checkout\n\n## Objective\n\nShoppers pay in one step.\n"
# The second fix of this plugin mends nothing, and so is declined.
PLUGIN = """
from brieflint import Edit, Problem, Span, rule

@rule("mine", fixable=True)
def mine(document):
    for word, mended in (("Orders live", "Orders stay"), ("Finance", "Finance staff")):
        if (at := document.source.text.find(word)) >= 0:
            span = Span(at, at + len(word))
            yield Problem(span, "No", "Yes", word, fix=[Edit(span, mended)])
"""


def fixable(result):
    return {(finding["rule"], finding["field"]) for finding in result.json["findings"] if finding["fixable"]}


@pytest.mark.parametrize("arguments", [(), (".",), ("--force-exclude", "docs/product-brief.md")])
def test_a_file_picked_only_for_its_name_is_left(check, arguments):
    path = write("docs/product-brief.md", PRODUCT_BRIEF)
    assert fixable(check(*arguments)) == set()
    assert (check("--fix", *arguments).code, read(path)) == (1, PRODUCT_BRIEF)


@pytest.mark.parametrize(
    ("name", "config", "arguments"),
    [
        ("docs/product-brief.md", "", ["docs/product-brief.md"]),
        ("docs/product-brief.md", "", ["docs"]),
        ("docs/product-brief.md", 'include = ["docs"]', []),
        ("briefs/product-brief.md", "", []),
        ("product-brief.md", 'contract = { extends = "none", sections = [{ role = "goal" }] }', []),
    ],
)
def test_a_file_with_any_other_claim_is_fixed(check, name, config, arguments):
    write("brieflint.toml", config)
    write(name, PRODUCT_BRIEF)
    check("--fix", *arguments)
    assert "## Goal" in read(name)


@pytest.mark.parametrize(("roles", "is_fixed"), [(3, False), (4, True)])
def test_four_roles_make_it_a_brief(check, roles, is_fixed):
    path = write("task-brief.md", brief(headings={"goal": "## Objective"}, order=list(HEADINGS)[:roles]))
    check("--fix")
    assert ("## Goal" in read(path)) == is_fixed


def test_only_a_fix_that_would_be_kept_is_promised(cli, check):
    arguments = (write("a.md", brief()), "--plugin", write("mine.py", PLUGIN))
    assert fixable(check(*arguments)) == {("mine", "Orders live")}
    assert "1 finding can be mended" in cli("check", *arguments).out
    assert "(1 fixable)" in cli("check", "--statistics", *arguments).out
    assert [finding["field"] for finding in check("--fix", *arguments).json["findings"]] == ["Finance"]


def test_the_api_promises_the_same():
    assert [finding.fixable for finding in lint_text(FIXABLE)] == [True]
    assert not any(finding.fixable for finding in lint_paths(write("a.md", brief(escalation=None) + "\n```\nopen\n")))


def test_no_fix_is_promised_for_a_file_that_cannot_be_written(check, monkeypatch):
    path = write("a.md", FIXABLE)
    monkeypatch.setattr(os, "access", lambda *arguments: False)  # root may write whatever the mode
    assert fixable(check(path)) == set()


def test_a_fix_that_would_pass_the_size_limit_is_declined(check, monkeypatch):
    text = brief(escalation=None)
    monkeypatch.setattr("brieflint.text.limits.LINES", Limit(len(text.splitlines()), "lines"))
    result = check(write("a.md", text))
    assert (result.code, fixable(result)) == (1, set())


def test_a_long_run_counts_the_fixes_only_on_request(cli, check):
    for number in range(21):
        write(f"briefs/{number:02}.md", FIXABLE)
    assert cli("check").out.endswith("\nSome findings can be mended with --fix; --statistics counts them.\n")
    assert "21 findings can be mended" in cli("check", "--statistics").out
    assert [finding["fixable"] for finding in check().json["findings"]] == [True] * 21
    for number in range(20):
        write(f"briefs/{number:02}.md", brief())
    assert cli("check").out.endswith("\n--diff shows whether --fix would mend any of them.\n")


@pytest.mark.parametrize("saved", [FIXABLE + "\nA late thought.\n", None])
def test_what_happens_to_a_file_while_it_is_fixed_stands(cli, monkeypatch, saved):
    path = write("a.md", FIXABLE)
    monkeypatch.setattr(os, "fsync", lambda descriptor: write(path, saved) if saved else path.unlink())
    result = cli("check", "--fix", path)
    assert (result.code, read(path) if path.exists() else None) == (2, saved)
    assert "a.md: changed after it was read" in result.err
    assert not list(Path().glob("*.tmp"))


# It logs each run, and objects to the text that the first fix of PLUGIN leaves.
BYSTANDER = """
@rule("bystander", severity="{}")
def bystander(document):
    with open("runs.log", "a") as log:
        log.write("x")
    if "Orders stay" in document.source.text:
        yield Problem(document.start, "No", "Yes")
"""


@pytest.mark.parametrize(("severity", "is_tried"), [("warning", False), ("error", True)])
def test_a_trial_runs_only_the_rules_that_could_reject_a_fix(check, severity, is_tried):
    result = check(write("a.md", brief()), "--plugin", write("mine.py", PLUGIN + BYSTANDER.format(severity)))
    assert (read("runs.log") != "x", bool(fixable(result))) == (is_tried, not is_tried)


def test_a_trial_runs_a_warning_whose_fix_was_not_declared(check):
    plugin = write("mine.py", PLUGIN.replace(", fixable=True", ""))
    assert fixable(check(write("a.md", brief()), "--plugin", plugin)) == {("mine", "Orders live")}
