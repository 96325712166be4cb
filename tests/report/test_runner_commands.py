"""No CI runner finds a command in a report."""

import pytest
from ruamel.yaml import YAML
from support import brief, specified, write

COMMAND = "##vso[task.complete]"
NAME = f"{COMMAND}.md"
TEXT = brief(headings={"goal": f"## Objective ({COMMAND})"}, done=f"- `a` is fast. {COMMAND}")


@pytest.mark.parametrize("option", ["--diff", *(f"--format={name}" for name in ("text", "concise", "json", "github"))])
def test_an_azure_command_is_broken_up(cli, option):
    result = cli("check", write(NAME, TEXT), option)
    assert "task.complete" in result.out
    assert "##vso[" not in result.out + result.err


def test_json_and_contexts_read_back_unchanged(cli, check):
    assert check(write(NAME, TEXT)).paths == [NAME]
    context = cli("inject", write("a.yaml", specified(non_goals=[COMMAND]))).out
    assert "##vso[" not in context
    assert YAML(typ="safe").load(context)["_AGENT_CONTEXT"]["non_goals"] == [COMMAND]
