"""A plain call is read as Typer would read it, and without loading Typer."""

import subprocess
import sys
from functools import wraps

import pytest
import typer

from brieflint.cli.check import check
from brieflint.cli.parameters import for_typer
from brieflint.cli.serve import hook
from brieflint.cli.shortcuts import plain_call


def read_by_typer(command, arguments):
    """The values that the arguments change."""
    calls, app = [], typer.Typer()
    app.command()(for_typer(wraps(command)(lambda **values: calls.append(values))))
    for given in ([], arguments):
        app(given, standalone_mode=False)
    return {name: value for name, value in calls[1].items() if value != calls[0][name]}


@pytest.mark.parametrize(
    ("command", "line"),
    [
        (check, ""),
        (check, "a.md --force-exclude b=c.md - --format json"),
        (check, "--format=sarif --format=github --select=a,b --select c --ignore --fix"),
        (check, "--config team.toml --plugin a.py --plugin b.py --baseline=a=b.json --stdin-filename a.md"),
        (check, "--workers 1 --agents=3 --dispatch inline --isolation worktree --job read --kind snapshot"),
        (check, "--no-config --show-skipped --fix --diff --statistics --parallel --color never --bar strict"),
        (hook, "--contract essentials --bar lenient --no-config"),
    ],
)
def test_a_plain_call_is_read_as_typer_reads_it(command, line):
    assert plain_call(command, line.split()) == read_by_typer(command, line.split())


@pytest.mark.parametrize(
    "line",
    ["-h", "--fi", "-- a.md", "--format", "--format xml", "--bar STRICT", "--fix=no", "--workers 0", "--agents x"],
)
def test_any_other_call_is_left_to_typer(line):
    assert plain_call(check, line.split()) is None


def test_a_path_is_left_to_typer_where_the_command_takes_none():
    assert plain_call(hook, ["a.md"]) is None


def modules_after(arguments, folder):
    program = "import sys; from brieflint.cli import run; run(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], input="{}", cwd=folder, capture_output=True, text=True, check=True
    )
    return set(done.stdout.splitlines()[-1].split())


@pytest.mark.parametrize("line", ["check --force-exclude --format json brief.md", "hook --bar strict"])
def test_a_plain_call_does_not_load_typer(line, tmp_path):
    (tmp_path / "brief.md").write_text("## Goal\nThe export ends in 2 seconds.\n")
    assert "typer" not in modules_after(line.split(), tmp_path)


def test_a_plain_brief_loads_nothing_that_it_does_not_need(tmp_path):
    (tmp_path / "brieflint.toml").write_text('exclude = ["drafts/", "*.old.md"]\n')
    (tmp_path / "brief.md").write_text("## Goal\nThe config in ./brieflint.toml has two globs.\n")
    pack = ["chain.validation", "repository.broken", "repository.unknown", "worktree.lacking", "worktree.orders"]
    unneeded = {"pathspec", "jsonschema", "ruamel.yaml", *(f"brieflint_rules.{name}" for name in pack)}
    assert not unneeded & modules_after(["check", "--force-exclude", "brief.md"], tmp_path)
