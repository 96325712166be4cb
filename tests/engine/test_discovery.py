"""Which files are checked."""

import re

import pytest
from ruamel.yaml import YAML
from support import ROOT, brief, specified, write

from brieflint.config.selection import DEFAULT_INCLUDE


def test_a_named_folder(check, project):
    for name in ("a.md", ".hidden/b.MD", "README.md", "CLAUDE.md", "ignored.md", "sub/.git/c.md", "notes.txt"):
        write(f"work/{name}", brief())
    write("work/chain.yaml", specified())
    write("work/two-roles.yml", "goal: a\ndone_when: b")
    write("work/broken.json", "{")
    write("work/ci.yaml", "name: CI\ncontext: .\n")
    write("work/list.json", "[1]")
    write(".gitignore", "ignored.md")
    write("elsewhere/d.md", brief())
    (project / "work/linked").symlink_to(project / "elsewhere")
    (project / "work/dangling.md").symlink_to("nowhere")
    result = check("work")
    assert result.paths == [
        f"work/{name}" for name in (".hidden/b.MD", "a.md", "broken.json", "chain.yaml", "two-roles.yml")
    ]
    assert result.json["summary"]["skipped"] == 4


@pytest.mark.parametrize("arguments", [(), (".",)])
def test_the_project_root_gives_only_what_is_included(check, arguments):
    for name in ("briefs/a.md", "briefs/README.md", "docs/task-brief.md", "docs/debrief.md", "docs/briefing.md"):
        write(name, brief())
    assert check(*arguments).paths == ["briefs/a.md", "docs/task-brief.md"]
    write("brieflint.toml", 'include = ["docs/**"]\nexclude = ["de*.md"]')
    assert check(*arguments).paths == ["docs/briefing.md", "docs/task-brief.md"]


def test_a_named_file_is_checked_unless_exclusion_is_forced(check):
    path = write("README.md", "## Objective\nx\n")
    assert check(path).code == 1
    result = check(path, "--force-exclude", "--fix")
    assert (result.code, result.paths, result.json["summary"]["skipped"]) == (0, [], 1)
    assert path.read_text() == "## Objective\nx\n"


def test_a_file_named_twice_is_checked_once(check):
    write("w/a.md", brief())
    assert check("w/a.md", "./w/a.md", "w").paths == ["w/a.md"]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["typo.md"], "typo.md: No such file"), (["empty"], "empty: no brief"), ([], "no brief")]
)
def test_nothing_to_check_is_exit_2(cli, arguments, cause):
    write("empty/README.md", "x")
    result = cli("check", *arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_standard_input_takes_its_kind_and_config_from_its_name(check):
    write("team/brieflint.toml", 'rules.empty-non-goals = "warning"')
    result = check("-", "--stdin-filename", "team/a.yaml", stdin=specified(non_goals=[]))
    assert (result.code, result.paths, result.rules) == (0, ["team/a.yaml"], ["empty-non-goals"])


def test_the_pre_commit_hooks_match_the_default_include():
    hooks = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    assert {hook["id"]: hook["entry"] for hook in hooks} == {
        "brieflint": "brieflint check --force-exclude",
        "brieflint-fix": "brieflint check --force-exclude --fix",
    }
    # Without `verbose`, pre-commit hides the warnings of a hook that passes.
    assert all(hook["files"] == DEFAULT_INCLUDE and hook["verbose"] and hook["require_serial"] for hook in hooks)
    assert not re.search(DEFAULT_INCLUDE, "README.md")


def test_a_config_inside_the_briefs_folder_hides_no_brief(check):
    write("briefs/brieflint.toml", "")
    write("briefs/a.md", brief())
    assert check("briefs").paths == check().paths == ["briefs/a.md"]


def test_an_excluded_folder_passes_only_when_exclusion_is_forced(cli):
    write("brieflint.toml", 'exclude = ["old/**"]')
    write("old/a.md", "x")
    assert (cli("check", "old").code, cli("check", "old", "--force-exclude").code) == (2, 0)


def test_the_companion_files_of_macos_are_skipped(check):
    write("briefs/a.md", brief())
    write("briefs/._a.md", b"\0\5\26\7\0\2")
    result = check("briefs")
    assert (result.code, result.paths) == (0, ["briefs/a.md"])
