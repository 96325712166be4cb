"""The entry that `init` prints can be pasted, and says what it needs."""

import json
import re

import pytest
from ruamel.yaml import YAML
from support import brief, write

REMOTE = {"url": "https://git.example/tools/brieflint", "vcs_info": {"vcs": "git", "commit_id": "1234567"}}


@pytest.fixture
def install(project, monkeypatch):
    """Leave the record that pip keeps of where brieflint came from."""

    def call(record):
        write("site/brieflint-1.dist-info/METADATA", "Name: brieflint\nVersion: 1\n")
        write("site/brieflint-1.dist-info/direct_url.json", json.dumps(record))
        monkeypatch.syspath_prepend(project / "site")

    return call


def repositories(out, before=""):
    return YAML(typ="safe").load(before + out.rpartition("\n\n")[2])["repos"]


def test_a_copy_from_a_remote_is_fetched_by_pre_commit(init, install):
    install(REMOTE)
    write("tasks/a.md", brief())
    out, _ = init("tasks")
    hooks = [{"id": "brieflint", "files": "^tasks/"}]
    assert repositories(out) == [{"repo": REMOTE["url"], "rev": "1234567", "hooks": hooks}]
    assert "PATH" not in out


@pytest.mark.parametrize(
    "record",
    [
        {"url": "https://files.example/brieflint.whl", "archive_info": {}},
        REMOTE | {"url": "file:///home/me/brieflint"},
        REMOTE | {"subdirectory": "tools/brieflint"},
    ],
)
def test_any_other_copy_must_be_installed_by_each_teammate(init, install, record):
    install(record)
    write("tasks/a.md", brief())
    out, _ = init("tasks")
    assert [entry["repo"] for entry in repositories(out)] == ["local"]
    assert "each teammate" in out
    assert "`pre-commit install`" in out


@pytest.mark.parametrize("margin", ["", "  "])
def test_the_entry_lines_up_with_those_of_the_config(init, margin):
    config = f"repos:\n{margin}- repo: meta\n{margin}  hooks: []\n"
    write(".pre-commit-config.yaml", config)
    write("tasks/a.md", brief())
    assert len(repositories(init("tasks")[0], config)) == 2


def test_below_the_git_root_the_paths_start_from_that_root(init, monkeypatch):
    write("apps/shop/tasks/a.md", brief())
    monkeypatch.chdir("apps/shop")
    out, _ = init("tasks")
    assert re.search(repositories(out)[0]["hooks"][0]["files"], "apps/shop/tasks/a.md")
    assert "../../.pre-commit-config.yaml" in out
