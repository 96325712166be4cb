"""A run looks at each path once, and the next run looks again."""

import os

from support import write

from brieflint import Project, lint_paths


def test_a_project_keeps_what_it_has_seen(project):
    write("src/a.py", "")
    files = Project(project)
    assert (files.has("src/a.py"), files.has("src/b.py"), files.names_in("src")) == (True, False, ["a.py"])
    write("src/b.py", "")
    assert (files.has("src/b.py"), files.names_in("src")) == (False, ["a.py"])
    assert (files.has_folder(""), files.has_folder("src/a.py")) == (True, False)


def test_text_is_read_however_it_was_saved(project):
    write("a.txt", "\ufeffone\r\ntwo\rthree")
    assert Project(project).text_of("a.txt") == "one\ntwo\nthree"


def test_what_cannot_be_read_is_no_error(project):
    write("image.png", b"\xff\xd8")
    os.mkfifo("pipe")
    files = Project(project)
    assert [files.text_of(name) for name in ("image.png", "pipe", "absent", "")] == [None] * 4
    assert (files.has("a\0b"), files.names_in("a\0b"), files.names_in("image.png")) == (False, [], [])


def test_a_run_lists_a_folder_once_and_the_next_run_sees_changes(monkeypatch):
    write("docs/orders.md", "x")
    briefs = [write(f"briefs/{name}.md", "## Context\nRead `docs/order.md`.\n") for name in "abc"]
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(os.path.basename(folder)) or listdir(folder))
    assert len(lint_paths(briefs, select=["broken-path"])) == 3
    assert listed.count("docs") == 1
    write("docs/order.md", "x")
    assert lint_paths(briefs, select=["broken-path"]) == []
