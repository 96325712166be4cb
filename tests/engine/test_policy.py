"""Severities, suppressions and baselines."""

import json

import pytest
from support import brief, found, read, specified, write

from brieflint import lint_text

FAST = "- `a` is fast."
MIXED = brief(headings={"goal": "## Objective"}, done=FAST, tools=None)


@pytest.mark.parametrize(
    ("bar", "severities"),
    [
        ("lenient", ["error", "warning", "warning"]),
        ("normal", ["error", "error", "warning"]),
        ("strict", ["error"] * 3),
    ],
)
def test_the_bar_moves_severities(bar, severities):
    assert [finding.severity for finding in lint_text(MIXED, bar=bar)] == severities


def test_a_configured_severity_wins_over_the_bar():
    config = write("brieflint.toml", '[rules]\nvague-term = "info"\nsection-name = "error"\nmissing-section = "off"')
    for bar in ("lenient", "strict"):
        assert [finding.severity for finding in lint_text(MIXED, bar=bar, config=config)] == ["error", "info"]


def test_select_and_ignore(check):
    path = write("a.md", MIXED)
    assert check(path, "--select", "vague-term,section-name", "--ignore", "section-name").rules == ["vague-term"]
    assert check(path, "--ignore", "vague-term", "--ignore", "section-name").rules == ["missing-section"]
    result = check(path, "--select", "vague-trem")
    assert result.code == 2
    assert 'did you mean "vague-term"' in result.err


@pytest.mark.parametrize(
    ("done", "rules"),
    [
        (f"{FAST} <!-- brieflint: ignore[vague-term] the client's word -->", []),
        (
            f"<!-- brieflint: ignore[placeholder, vague-term] -->\n\n{FAST}\n{FAST}",
            ["unused-suppression", "vague-term"],
        ),
        (f"<!-- brieflint: ignore-file[vague-term] -->\n{FAST}\n{FAST}", []),
        (f"- `b` runs <!-- brieflint: ignore[vague-term] -->\n{FAST}", ["unused-suppression", "vague-term"]),
        (f"<!-- brieflint: ignore -->\n{FAST}", ["unused-suppression", "vague-term"]),
        (f"{FAST} `<!-- brieflint: ignore[vague-term] -->`", ["vague-term"]),
    ],
)
def test_suppressions_in_markdown(done, rules):
    assert [rule for rule, _, _ in found(brief(done=done))] == rules


def test_suppressions_in_yaml_are_comments_not_strings():
    comment = "# brieflint: ignore[empty-non-goals]"
    assert found(specified(non_goals=...) + f"  {comment}\n  non_goals: []\n", "a.yaml") == []
    assert found(specified(non_goals=...) + f"  non_goals: [] {comment}\n", "a.yaml") == []
    assert len(found(specified(non_goals=...) + f'  note: "a {comment}"\n  non_goals: []\n', "a.yaml")) == 1


def test_a_suppression_of_a_rule_that_did_not_run_is_not_unused():
    assert found(brief(done=f"{FAST} <!-- brieflint: ignore[vague-term] -->"), ignore=["vague-term"]) == []


def test_a_baseline_hides_old_findings_and_shows_new_ones(check, monkeypatch):
    path = write("w/a.md", MIXED)
    assert check(path, "--baseline", "base.json", "--update-baseline").code == 0
    write(path, MIXED.replace("# Export orders", "\n\n# Export orders\n\nA note."))
    assert check(path, "--baseline", "base.json").rules == []

    write(path, MIXED.replace(FAST, f"- `b` is fast too.\n{FAST}"))
    monkeypatch.chdir("w")
    result = check("a.md", "--baseline", "../base.json")
    assert [(new["rule"], new["line"]) for new in result.json["findings"]] == [("vague-term", 28)]
    assert result.json["summary"]["errors"] == 0


def test_updating_keeps_other_files_and_other_rules(check):
    write("a.md", MIXED)
    write("b.md", MIXED)
    check("a.md", "b.md", "--baseline", "base.json", "--update-baseline")
    before = read("base.json")
    check("b.md", "--baseline", "base.json", "--update-baseline", "--select", "vague-term")
    assert read("base.json") == before
    check(write("a.md", brief()), "--baseline", "base.json", "--update-baseline")
    assert list(json.loads(read("base.json"))["files"]) == ["b.md"]


def test_a_version_1_baseline_opens(check):
    entry = '{"rule": "vague-term", "field": "technical", "text": "fast", "line_hash": "00000000"}'
    write("base.json", f'{{"version": 1, "files": {{"a.md": [{entry}]}}}}')
    assert check(write("a.md", brief(done=FAST)), "--baseline", "base.json").rules == []


@pytest.mark.parametrize("content", ["<<<<<<< HEAD", "[]", '{"version": 2, "files": {}}'])
def test_a_bad_baseline_is_neither_trusted_nor_overwritten(cli, content):
    write("base.json", content)
    assert cli("check", write("a.md", brief()), "--baseline", "base.json", "--update-baseline").code == 2
    assert read("base.json") == content


@pytest.mark.parametrize("arguments", [["--baseline", "none.json"], ["--update-baseline"]])
def test_a_missing_baseline_is_exit_2(cli, arguments):
    assert cli("check", write("a.md", brief()), *arguments).code == 2
