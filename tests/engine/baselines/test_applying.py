"""Which baseline a file is held against, and how it is updated."""

import json
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from support import COMMAND, brief, read, write

from brieflint import BrieflintError, lint_paths
from brieflint.engine.baselines import storage

OLD = brief(tools=None)
RELEASED = Path(__file__).with_name("written-by-0.1.0")
ROLE_RULES = ("--select", "missing-section,section-name")


@pytest.fixture(autouse=True)
def config(project):
    write("brieflint.toml", 'baseline = "ci/known.json"')


def recorded(name="ci/known.json"):
    return list(json.loads(read(name))["files"])


def test_the_config_names_the_baseline_for_every_way_in(cli, check, monkeypatch):
    write("briefs/a.md", OLD)
    assert cli("check", "--update-baseline").code == 0
    assert recorded() == ["../briefs/a.md"]
    monkeypatch.chdir("briefs")
    assert cli("check", "a.md").code == check("--force-exclude", "a.md").code == 0
    assert check("--stdin-filename", "a.md", stdin=f"{OLD}\nA note.\n").code == 0
    assert lint_paths("a.md") == []
    assert check("a.md", "--no-baseline").code == check("a.md", "--no-config").code == 1
    assert len(lint_paths("a.md", no_baseline=True)) == 1


def test_each_config_has_its_own_and_the_option_wins(check):
    write("briefs/a.md", OLD)
    write("briefs/team/a.md", OLD)
    write("briefs/team/brieflint.toml", 'baseline = "known.json"')
    assert check("--update-baseline").code == 0
    assert (recorded(), recorded("briefs/team/known.json")) == (["../briefs/a.md"], ["a.md"])
    assert check("--baseline", "briefs/team/known.json").rules == ["missing-section"]


def test_a_baseline_that_is_missing_is_exit_2(check):
    result = check(write("a.md", brief()))
    assert result.code == 2
    assert "ci/known.json: no such baseline" in result.err
    with pytest.raises(BrieflintError):
        lint_paths("a.md")


@pytest.mark.parametrize("other", [["--update-baseline"], ["--baseline", "x.json"]])
def test_no_baseline_goes_with_no_other_baseline_option(cli, other):
    result = cli("check", write("a.md", OLD), "--no-baseline", *other)
    assert result.code == 2
    assert "not go" in result.err


@pytest.mark.parametrize("others", [[], ["briefs/b.md"]])
def test_an_update_drops_a_brief_that_is_gone(check, others):
    for name in ("briefs/a.md", *others):
        write(name, OLD)
    check("--update-baseline")
    Path("briefs/a.md").unlink()
    check("--update-baseline")
    assert recorded() == [f"../{name}" for name in others]
    assert check(write("briefs/a.md", OLD)).code == 1


def test_an_update_waits_for_another_and_keeps_its_entries(cli, monkeypatch):
    command = [*COMMAND, "check", write("b.md", OLD), "--update-baseline"]
    other, save = threading.Thread(target=subprocess.run, args=[command]), storage.save

    def save_late(*arguments):
        other.start()
        other.join(3)  # with no lock, it is done by then
        save(*arguments)

    monkeypatch.setattr(storage, "save", save_late)
    assert cli("check", write("a.md", OLD), "--update-baseline").code == 0
    other.join()
    assert recorded() == ["../a.md", "../b.md"]
    assert [path.name for path in Path("ci").iterdir()] == ["known.json"]


def test_an_update_that_cannot_have_its_turn_is_exit_2(cli, monkeypatch):
    monkeypatch.setattr(storage, "_PATIENCE_SECONDS", 0)
    with storage.locked(Path("ci/known.json").absolute()):
        result = cli("check", write("a.md", OLD), "--update-baseline")
    assert result.code == 2
    assert "another update" in result.err


def test_a_baseline_written_by_the_first_release_stays_quiet_and_whole(check):
    shutil.copytree(RELEASED, "old")
    arguments = ("--baseline", "old/baseline.json")
    assert check("old", *arguments, *ROLE_RULES).code == 0
    check(write("new.md", OLD), *arguments, "--update-baseline")
    before, after = (json.loads(read(name)) for name in (RELEASED / "baseline.json", "old/baseline.json"))
    assert after["version"] == 1
    assert before["files"].items() < after["files"].items()


def test_an_entry_for_a_role_covers_either_rule_whatever_it_marks(check):
    shutil.copytree(RELEASED, "old")
    arguments = ("old/headings.md", "--baseline", "old/baseline.json")
    edited = read("old/headings.md").replace("## Acceptance criteria", "## Definition of done")
    write("old/headings.md", edited.replace("## Objective", "## Constraints").replace("sit in", "must not leave"))
    assert check(*arguments, *ROLE_RULES).code == 0
    check(*arguments, "--update-baseline", "--select", "missing-section")
    assert check(*arguments, *ROLE_RULES).code == 0


@pytest.mark.parametrize(("old", "new"), [(None, "N/A"), ("N/A", None)])
def test_a_missing_section_and_an_empty_one_are_one_defect(check, old, new):
    check(write("a.md", brief(tools=old)), "--update-baseline")
    assert check(write("a.md", brief(tools=new))).code == 0


def test_an_update_of_one_file_keeps_the_entries_of_a_brief_that_has_moved(check):
    write("briefs/a.md", OLD)
    write("briefs/other.md", "# Parcels\n")
    check("--update-baseline")
    Path("briefs/a.md").rename("briefs/b.md")
    Path("briefs/unreadable.md").write_bytes(b"\xff")
    assert check("briefs/other.md", "--update-baseline").code == 0
    assert recorded() == ["../briefs/b.md", "../briefs/other.md"]
    assert check("briefs/b.md").code == 0


def test_it_covers_no_other_role(check):
    check(write("a.md", OLD), "--update-baseline")
    result = check(write("a.md", brief(headings={"goal": "## Objective"})))
    assert [(found["rule"], found["field"]) for found in result.json["findings"]] == [("section-name", "goal")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"version": 1,\n<<<<<<< HEAD\n', "invalid JSON on line 3"),
        ('{"version": 1}', "it lacks the key 'files'"),
        ('{"version": "1", "files": {}}', 'format "1" is not'),
    ],
)
def test_a_damaged_baseline_is_named_with_its_fault(cli, text, cause):
    result = cli("check", write("a.md", brief()), "--baseline", write("known.json", text))
    assert (result.code, cause in result.err) == (2, True)
