"""No brief is passed over unseen."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import FACT, as_yaml, brief, specified, write

BAD = brief(tools=None)


def git(*arguments):
    subprocess.run(["git", *arguments], check=True, capture_output=True)


@pytest.mark.parametrize("marker", ["brieflint.toml", ".git"])
@pytest.mark.parametrize("arguments", [(), (".",), ("briefs",), ("briefs/team/inner",)])
def test_a_config_or_a_submodule_among_the_briefs_hides_none(check, marker, arguments):
    write(f"briefs/team/{marker}", "")
    write(f"briefs/team/inner/{marker}", "")
    write("briefs/team/inner/a.md", BAD)
    assert check(*arguments).paths == ["briefs/team/inner/a.md"]


def test_nor_does_it_outside_any_repository(check):
    Path(".git").rmdir()
    write("briefs/team/brieflint.toml", "")
    write("briefs/team/a.md", BAD)
    assert check().paths == ["briefs/team/a.md"]


def test_a_nested_config_takes_in_what_the_outer_one_selects_until_it_has_its_own_include(check):
    write("brieflint.toml", 'include = ["tasks/**"]\nexclude = ["old.md"]')
    for name in ("tasks/team/a.md", "tasks/team/b.md", "tasks/team/old.md", "docs/a.md"):
        write(name, BAD)
        write(Path(name).with_name("brieflint.toml"), 'bar = "strict"')
    assert check().paths == ["tasks/team/a.md", "tasks/team/b.md"]
    write("tasks/team/brieflint.toml", 'include = ["b.md"]')
    assert check().paths == ["tasks/team/b.md"]


def test_a_bad_include_in_the_outer_config_is_named(cli, monkeypatch):
    write("brieflint.toml", "include = 1")
    write("team/brieflint.toml", "")
    write("team/a.md", BAD)
    monkeypatch.chdir("team")
    assert "brieflint.toml: include: must be a list" in cli("check").err


@pytest.fixture
def tracked_and_ignored():
    git("init")
    write(".gitignore", "draft*\nbuild/")
    for name in ("a.md", "draft.md", "drafts/b.md", "drafts/untracked.md", "draft-deleted.md"):
        write(f"briefs/{name}", brief())
    write("build/notes.md", "")
    git("add", "--force", "briefs/draft.md", "briefs/drafts/b.md", "briefs/draft-deleted.md")
    Path("briefs/draft-deleted.md").unlink()


@pytest.mark.parametrize("arguments", [(), ("briefs",)])
def test_what_git_tracks_is_checked_whatever_it_ignores(check, tracked_and_ignored, arguments, monkeypatch):
    monkeypatch.setenv("GIT_INDEX_FILE", "of/another/repository")
    result = check(*arguments)
    assert (result.code, result.paths) == (0, ["briefs/a.md", "briefs/draft.md", "briefs/drafts/b.md"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs touch")
def test_asking_git_runs_no_program_that_the_repository_names(check, tracked_and_ignored):
    git("config", "core.fsmonitor", "touch ran")
    assert (check().code, Path("ran").exists()) == (0, False)


@pytest.mark.parametrize("fault", ["no git", "bad index"])
def test_where_git_cannot_say_an_ignored_brief_is_exit_2(check, tracked_and_ignored, monkeypatch, fault):
    monkeypatch.setenv("PATH", "") if fault == "no git" else write(".git/index", "bad")
    result = check()
    assert (result.code, result.paths) == (2, ["briefs/a.md"])
    assert [line.split(": ")[1] for line in result.err.splitlines()] == [
        f"briefs/{name}" for name in ("draft.md", "drafts/b.md", "drafts/untracked.md")
    ]


@contextmanager
def without_privilege():
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes")
@pytest.mark.parametrize("mode", [0o000, 0o444, 0o111])
def test_a_folder_that_cannot_be_entered_is_exit_2_unless_it_is_excluded(check, monkeypatch, mode):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        monkeypatch.chdir(folder)
        write("briefs/a.md", brief())
        write("briefs/closed/b.md", BAD)
        write("other.toml", 'exclude = ["briefs/closed/**"]')
        assert check("--config", "other.toml").code == 0  # which also imports what the runs below need
        os.chmod("briefs/closed", mode)
        with without_privilege():
            result, excluded = check(), check("--config", "other.toml")
    assert (result.code, result.paths, excluded.code) == (2, ["briefs/a.md"], 0)
    assert "briefs/closed/: cannot be entered" in result.err


@pytest.mark.parametrize(
    "text",
    [
        specified().replace("SPECIFIED", "SPECIFED"),
        specified().replace("SPECIFIED_BRIEF", "the_plan"),
        as_yaml("SNAPSOT", {"facts": [FACT]}),
        as_yaml("acceptspek", {"criteria": [{"name": "a", "threshold": 1}]}),
        as_yaml("agent_contxt", {"goal": "Refunds post"}),
    ],
)
def test_a_mistyped_root_key_is_checked(check, text):
    write("briefs/a.md", brief())
    write("briefs/b.yaml", text)
    write("briefs/storage.yaml", "Snapshots:\n  daily: 7\n")
    result = check()
    assert (result.code, result.paths) == (1, ["briefs/a.md", "briefs/b.yaml"])


def test_force_exclude_skips_a_named_file_that_is_no_brief(check):
    data = write("briefs/data.json", '{"rows": [1]}')
    assert check(data).code == 1
    assert check(data, "--force-exclude").code == 0
    assert check("-", "--stdin-filename", data, "--force-exclude", stdin="rows: 1").code == 0
    assert check(data, write("briefs/a.yaml", specified()), "--force-exclude").paths == ["briefs/a.yaml"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are not UTF-8")
@pytest.mark.parametrize("output_format", ["text", "concise", "json", "sarif", "github", "gitlab"])
def test_a_name_that_is_not_utf8_stops_nothing(cli, check, output_format):
    names = ["briefs/a.md", "briefs/caf\udce9.md", "briefs/\udcff/b.md"]
    for name in (*names, "photos/\udce9.jpg"):
        write(name, BAD)
    assert check().paths == names
    assert cli("check", "--format", output_format).code == 1


def test_each_skip_is_listed_with_its_reason(cli, check, project):
    for name in ("briefs/a.md", "briefs/README.md", "briefs/draft.md", "notes.md", "build/b.md"):
        write(name, brief())
    write("briefs/data.json", "[]")
    write(".gitignore", "draft.md\nbuild")
    (project / "briefs/linked").symlink_to("../build")
    (project / "briefs/broken.md").symlink_to("nowhere")
    report = check("--show-skipped").json
    assert {skip["path"]: skip["reason"] for skip in report.pop("skipped")} == {
        "briefs/README.md": "excluded",
        "briefs/broken.md": "not-a-file",
        "briefs/data.json": "not-a-brief",
        "briefs/draft.md": "git-ignored",
        "briefs/linked/": "linked-folder",
        "build/": "git-ignored",
        "notes.md": "not-included",
    }
    assert report == check().json
    listed = cli("check", "--show-skipped").out
    assert 'skipped notes.md: "include" does not match it\n' in listed
    assert listed.count("skipped ") == cli("check", "--show-skipped", "--format", "sarif").err.count("\n") == 7
