"""`new`."""

import itertools
import re

import pytest
from support import read, write


def fill_in(text):
    numbers = itertools.count()
    return re.sub(r"<(?!id>)\w[^<>]* [^<>]*>", lambda slot: filling(slot[0], next(numbers)), text)


def filling(slot, number):
    return "Rows got lost. A queue is ruled out." if "why" in slot else f"Only `out/{number}.md` changes"


@pytest.mark.parametrize(
    "arguments",
    [
        ["a.md"],
        ["a.yaml"],
        ["a.md", "--isolation", "worktree"],
        ["a.yml", "--isolation", "worktree"],
        ["a.yaml", "--kind", "specified"],
        ["a.md", "--kind", "specified"],
        ["a.yaml", "--kind", "accept-spec"],
        ["a.yaml", "--kind", "snapshot"],
    ],
    ids=" ".join,
)
def test_a_skeleton_fails_only_for_its_placeholders_and_passes_once_filled(cli, check, arguments):
    name = arguments[0]
    assert cli("new", *arguments).code == 0
    result = check(name)
    assert (result.code, set(result.rules) - {"too-short"}) == (1, {"placeholder"})
    assert check(write(name, fill_in(read(name))), "--ignore", "too-short").rules == []


def test_new_follows_the_contract_and_spares_an_existing_file(cli):
    write("brieflint.toml", 'contract.sections = [{ role = "undo", heading = "Rollback", after = "goal" }]')
    assert re.findall("## (.*)", cli("new").out)[:2] == ["Goal", "Rollback"]
    assert cli("new", write("a.md", "mine")).code == 2
    assert read("a.md") == "mine"
