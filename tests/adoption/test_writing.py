"""What `init` writes, and that a failure writes nothing."""

import pytest
from support import brief, read, write

from brieflint.adoption import setup

BASELINE = ".brieflint-baseline.json"


def test_old_briefs_pass_when_edited_or_moved_and_a_bad_new_one_fails(init, check):
    old = write("tasks/a.md", brief(tools=None))
    assert "accepts 1 finding" in init("tasks")[0]
    moved = write("tasks/done/a.md", read(old) + "\nAsk Finance first.\n")
    old.unlink()
    assert check("--force-exclude", moved).code == 0
    assert check("--force-exclude", write("tasks/b.md", "# Fix it\n")).code == 1


def test_a_project_with_no_brief_gets_a_working_config_once(cli, check):
    assert "Found no brief" in cli("init").out
    write("briefs/a.md", brief())
    assert check().code == 0
    assert cli("init").code == 2


def test_a_file_that_only_has_the_name_teaches_nothing_and_passes(init):
    write("docs/product-brief.md", "# Shop\n\n## Mission\n\nWe sell hats.\n")
    assert "contract" not in init()[1]


def test_an_older_baseline_keeps_its_other_files(init, cli, check):
    write("tasks/a.md", brief(tools=None))
    cli("check", write("other/b.md", brief(output=None)), "--baseline", BASELINE, "--update-baseline")
    init("tasks")
    assert check("other/b.md").code == 0


def test_a_project_within_is_left_alone(cli):
    write("tasks/a.md", brief(tools=None))
    write("tasks/sub/brieflint.toml", "")
    write("tasks/sub/b.md", brief(tools=None))
    assert "tasks/sub has a config of its own" in cli("init", "tasks").out
    assert "sub/" not in read(BASELINE)


@pytest.mark.parametrize(
    ("folder", "files", "cause"),
    [
        ("missing", {}, "no such folder"),
        ("..", {}, "outside"),
        ("empty", {"empty/README.md": "# Tasks\n"}, "no brief"),
        ("tasks", {"tasks/b.md": b"caf\xe9"}, "tasks/b.md"),
        ("tasks", {BASELINE: "mine"}, "not a brieflint baseline"),
        ("tasks", {".gitignore": "/tasks/\n"}, "git ignores"),
        ("tasks", {"tasks/brieflint.toml": ""}, "a config of its own"),
        ("tasks", {"pyproject.toml": "[tool.brieflint]\n"}, "exists already"),
    ],
)
def test_a_failure_names_its_cause_and_changes_nothing(cli, project, folder, files, cause):
    def contents():
        return {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}

    for name, text in {"tasks/a.md": brief(tools=None), **files}.items():
        write(name, text)
    before, result = contents(), cli("init", folder)
    assert (result.code, contents()) == (2, before)
    assert cause in result.err


def test_with_no_rule_eased_one_check_records_and_counts(cli, monkeypatch):
    calls, checked = [], setup.checked
    monkeypatch.setattr(setup, "checked", lambda *given, **how: calls.append(how) or checked(*given, **how))
    write("tasks/a.md", brief(tools=None))
    assert "accepts 1 finding" in cli("init", "tasks").out
    assert calls == [{"update_baseline": True}]
