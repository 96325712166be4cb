"""The describing commands, bad usage and plugins."""

import pytest
from support import brief, write

import brieflint
from brieflint.config.registry import load_registry

PLUGIN = '''
from brieflint import Problem, rule

@rule("{name}")
def check(document):
    """Because."""
    {body}
'''


def test_version(cli):
    assert cli("--version") == (0, f"brieflint {brieflint.__version__}\n", "")


def test_rules_shows_the_severities_in_force(cli):
    write("brieflint.toml", 'rules.too-long = "off"')
    rows = dict(line.split()[:2] for line in cli("rules").out.splitlines())
    assert (rows["too-long"], rows["placeholder"], len(rows)) == ("off", "error", len(load_registry().rules))


def test_explain(cli):
    out = cli("explain", "too-short").out
    assert all(words in out for words in ("detached worker", "min-lines = 50", "Bad", "Good"))


def test_parse(cli):
    path = write("a.md", brief("isolation: worktree", headings={"goal": "## Objective"}, tools=None))
    out = cli("parse", path).out
    assert all(
        words in out for words in ("dispatch", "isolation: worktree", "missing: tools", "goal (by another name)")
    )
    assert cli("parse", path, "--format", "json").json["documents"][0]["parts"][1]["roles"] == ["goal"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["chek"],
        ["chek", "hook"],
        ["check", "--formt", "x"],
        ["check", "--bar", "high"],
        ["check", "--config", "no.toml"],
        ["explain", "nope"],
        ["schema", "dispatch"],
        ["parse", "no.md"],
        ["gate"],
        ["new", "--kind", "context"],
    ],
    ids=" ".join,
)
def test_bad_usage_is_one_line_and_exit_2(cli, arguments):
    result = cli(*arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert "internal error" not in result.err


def test_a_plugin_file_adds_a_rule(check):
    write("mine.py", PLUGIN.format(name="mine", body='yield Problem(document.start, "No", "Yes")'))
    assert check(write("a.md", brief()), "--plugin", "mine.py").rules == ["mine"]


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("raise SystemExit(3)", "mine.py failed to load"),
        ("def (", "mine.py failed to load"),
        ("x = 1", "mine.py declares no rule"),
        (PLUGIN.format(name="placeholder", body="return []"), "exists already"),
        (PLUGIN.format(name="mine", body="yield 1 / 0"), "mine crashed: ZeroDivisionError"),
        (
            PLUGIN.format(name="mine", body='yield Problem(document.start._replace(end=10**6), "a", "b")'),
            "outside the file",
        ),
    ],
)
def test_a_broken_plugin_is_named_and_the_other_rules_still_report(check, source, named):
    write("mine.py", source)
    result = check(write("a.md", brief(tools=None)), "--plugin", "mine.py")
    assert (result.code, result.rules) == (2, ["missing-section"])
    assert named in result.err


def test_an_option_before_hook_blocks_no_dispatch(cli):
    result = cli("--bar", "strict", "hook")
    assert (result.code, list(result.json)) == (0, ["systemMessage"])


def test_parse_keeps_the_roles_in_one_column(cli):
    rows = [line for line in cli("parse", write("a.md", brief())).out.splitlines() if "  heading  " in line]
    assert len({row.rindex(" ") for row in rows[1:]}) == 1
