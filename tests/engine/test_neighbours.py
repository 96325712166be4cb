"""A rule, a plugin's too, sees the documents around the one that it checks."""

import json
import os
from pathlib import Path

import pytest
from support import ROOT, SPECIFIED, brief, read, specified, write

from brieflint import lint_text
from brieflint.engine import neighbourhood, workers
from brieflint.errors import BrieflintError
from brieflint.recognition import file

PLUGIN = """
from brieflint import Kind, Problem, rule

def titles(briefs):
    with open("built.log", "a") as log:
        log.write("x")
    return [(brief.address, brief.facts.title) for brief in briefs]

def siblings(document):
    return document.neighbours.in_folder(Kind.DISPATCH)

@rule("same-title", kinds=[Kind.DISPATCH]{})
def same_title(brief):
    if any(title == brief.facts.title and place != brief.address for place, title in siblings(brief).once(titles)):
        yield Problem(brief.start, "taken", "rename it"{})
"""
WRITER = "---\nwave: 1\nwrites: [x.py]\n---\n"


def plugin(declared="", raised=""):
    return "--plugin", write("acme.py", PLUGIN.format(declared, raised)), "--select", "same-title"


@pytest.fixture
def titled():
    for name, title in {"a": "One", "b": "One", "c": "Two"}.items():
        write(f"t/{name}.md", f"# {title}\n")


@pytest.mark.usefixtures("titled")
def test_a_plugin_builds_its_index_once(check):
    write("t/binary.md", b"\xff")
    os.symlink("c.md", "t/link.md")
    result = check("t/a.md", "t/b.md", "t/c.md", *plugin())
    assert (result.code, result.rules, read("built.log")) == (0, ["same-title"] * 2, "x")


@pytest.mark.usefixtures("titled")
def test_a_plugin_shares_a_defect_and_brings_in_other_files(check):
    result = check("t/a.md", *plugin(", also_checks=siblings", ", shared=brief.facts.title"))
    assert (result.paths, result.rules) == (["t/a.md", "t/b.md", "t/c.md"], ["same-title"])


@pytest.mark.usefixtures("titled")
def test_a_crash_in_also_checks_is_named(check):
    result = check("t/a.md", *plugin(", also_checks=len"))
    assert (result.code, result.rules, "same-title crashed" in result.err) == (2, ["same-title"], True)


@pytest.mark.usefixtures("titled")
@pytest.mark.parametrize(("name", "title", "count"), [("a", "Three", 0), ("c", "One", 1), ("new", "Two", 1)])
def test_unsaved_text_takes_the_place_of_its_file(check, name, title, count):
    assert len(check("--stdin-filename", f"t/{name}.md", *plugin(), stdin=f"# {title}\n").rules) == count


def test_a_fix_does_not_rebuild_the_index(check):
    for name in "abc":
        write(f"t/{name}.md", brief(headings={"goal": "## Objective"}))
    check("t", "--fix", *plugin(), "--select", "section-name")
    assert ("## Goal" in read("t/c.md"), read("built.log")) == (True, "x")


def test_a_brief_with_no_group_reads_no_neighbour(check, monkeypatch):
    write("t/b.md", WRITER)
    monkeypatch.setattr(neighbourhood.Neighbourhood, "_listing", None)
    assert check(write("t/a.md", brief(goal="Edit `x.py`."))).code == 0
    assert check("t/b.md").code == 2


@pytest.mark.parametrize("flags", [(), ("--parallel",)])
def test_any_number_of_cores_gives_the_same_report(cli, monkeypatch, flags):
    for n in range(80):
        write(f"t/{n}.md", f"---\nwave: {n % 3}\nwrites: [f{n % 7}.py]\ndepends_on: ['{n * 9 % 200}']\n---\n")
    reports = set()
    for cores in (1, 2, 4):
        monkeypatch.setattr(workers, "core_count", lambda cores=cores: cores)
        reports.add(cli("check", "t", "--select", "write-conflict,broken-dependency", *flags).out)
    [report] = reports
    assert "write-conflict" in report
    assert "broken-dependency" in report


@pytest.mark.parametrize(
    ("out", "ignored"),
    [("a/b/d/ctx", ""), ("x/y/z/ctx", ""), ("a/b/d/ctx", "ctx/"), ("build/ctx", "ctx/"), ("a/ctx", None)],
)
def test_a_brief_is_checked_with_its_contexts_in_other_folders(cli, check, out, ignored):
    Path(".git").rmdir() if ignored is None else write(".gitignore", ignored)
    path = write("a/b/d/brief.yaml", specified())
    write("other/brief.yaml", specified())
    cli("inject", path, "--out", out)
    write(path, specified(goal="Refunds post within two minutes"))
    assert [(found["path"], found["rule"]) for found in check(path).json["findings"]] == [
        (f"{out}/builder.yaml", "context-drift")
    ]
    assert os.path.abspath(f"{out}/builder.yaml") in check(path.absolute()).paths
    assert check("other/brief.yaml").paths == ["other/brief.yaml"]


@pytest.mark.parametrize(
    ("page", "link", "count"), [("d/ctx/a.md", "../brief.yaml", 2), ("e/a.md", "../d/brief.yaml", 1)]
)
def test_a_context_in_markdown_is_looked_for_only_near_its_brief(check, page, link, count):
    write(page, f"```yaml\n_AGENT_CONTEXT:\n  brief: {link}\n  goal: Another\n```\n")
    assert len(check(write("d/brief.yaml", specified())).paths) == count
    assert "context-drift" in check(page).rules


def hook(cli, prompt):
    event = {"tool_name": "Agent", "cwd": os.getcwd(), "tool_input": {"prompt": prompt, "description": "Refunds"}}
    return cli("hook", stdin=json.dumps(event)).out


@pytest.mark.parametrize("is_written", [True, False])
def test_a_drifted_context_as_a_hooks_prompt(cli, is_written):
    path = write("d/brief.yaml", specified())
    write("e/other.yaml", specified(non_goals=["Chargebacks"]))
    printed = cli("inject", path, *(["--out", "d/ctx"] if is_written else [])).out
    context = read("d/ctx/builder.yaml") if is_written else printed.removeprefix("---\n")
    drifted = context.replace(SPECIFIED["goal"], "Refunds post within two minutes")
    assert "context-drift" not in hook(cli, context)
    assert "context-drift" in hook(cli, drifted)
    assert "context-drift" in hook(cli, f"Build the refund queue.\n\n```yaml\n{drifted}```\n")
    assert lint_text(drifted, select=["context-drift"]) == []


def test_a_prompt_is_not_held_to_a_brief_that_it_may_not_come_from(cli):
    context = cli("inject", write("d/brief.yaml", specified())).out.removeprefix("---\n")
    write("d/brief.yaml", specified(goal="A", non_goals=["B"], falsifier="C", delegated=[]))
    assert "context-drift" not in hook(cli, context)
    for name in ("d/brief.yaml", "d/twin.yaml"):
        write(name, specified(goal=name))
    assert "context-drift" not in hook(cli, context)


def test_a_prompt_does_not_conflict_with_its_own_file(cli):
    assert "write-conflict" not in hook(cli, read(write("a.md", WRITER)))


def test_the_docs_example_of_a_rule_over_siblings(check):
    page = (ROOT / "docs/writing-a-rule.md").read_text(encoding="utf-8")
    code = page.partition("## Seeing several briefs")[2].partition("```python\n")[2].partition("```")[0]
    for name, stated in {"a": 1, "b": 1, "c": 2}.items():
        write(f"t/{name}.md", f"---\nid: {stated}\n---\n")
    [finding] = check("t", "--plugin", write("ids.py", code), "--select", "same-id").json["findings"]
    assert finding["path"] == "t/b.md"


@pytest.fixture
def read_in_full(monkeypatch):
    names, reader = [], file.read_markdown
    monkeypatch.setattr(file, "read_markdown", lambda source, *rest: names.append(source.name) or reader(source, *rest))
    return names


def test_a_sibling_is_read_in_full_only_if_it_names_the_path(check, read_in_full):
    write("docs/index.md", "")
    write("t/1.md", "Create `docs/tax.md`.")
    write("t/2.md", "Create `docs/vat.mdx`, for the md of vat.")
    write("t/4.md", "Create `docs/vat.md`.")
    result = check(write("t/3.md", "Read `docs/tax.md`.\n\nRead `docs/vat.md`."), "--select", "broken-path")
    assert (result.rules, read_in_full) == (["broken-path"], ["t/3.md", "t/1.md", "t/4.md"])


def test_a_wave_that_states_its_writes_is_only_skimmed(check, read_in_full):
    write("t/b.md", WRITER + "Text.")
    result = check(write("t/a.md", WRITER), "--select", "write-conflict")
    assert (result.rules, read_in_full) == (["write-conflict"], ["t/a.md"])


@pytest.mark.parametrize(("maker", "count"), [("1", 0), ("99", 28)])
def test_among_many_that_name_a_path_only_its_maker_counts(check, maker, count):
    write("docs/index.md", "")
    for number in range(2, 30):
        write(f"t/{number}.md", "Read `docs/tax.md`.")
    write(f"t/{maker}.md", "Create `docs/tax.md`.")
    assert len(check("t", "--select", "broken-path").rules) == count


def test_a_folder_may_be_named_with_backslashes(check):
    write("docs/index.md", "")
    write("t/1.md", "---\nwrites: [docs\\tax\\]\n---\n")
    path = write("t/2.md", "---\ndepends_on: ['1']\n---\nRead `docs/tax/vat.md`.")
    assert check(path, "--select", "broken-path").rules == []


def test_a_sibling_whose_body_is_refused_costs_no_finding(check, monkeypatch):
    def refusing(source, *rest, reader=file.read_markdown):
        if source.name.endswith("1.md"):
            raise BrieflintError("over a limit")
        return reader(source, *rest)

    monkeypatch.setattr(file, "read_markdown", refusing)
    write("docs/index.md", "")
    write("t/1.md", "Create `docs/tax.md`.")
    result = check(write("t/2.md", "Read `docs/tax.md`."), "--select", "broken-path")
    assert (result.code, result.rules) == (0, ["broken-path"])
