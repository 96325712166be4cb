"""Which contract a prompt is held to, and how it is read."""

import json

import pytest
from support import BODIES, brief, write

from brieflint.config.settings import Request
from brieflint.integrations.dispatch import Dispatch, agent_key, review

FIELDS = {"task": "Add a retry to uploads", "constraints": ["Only `net/`"], "done_when": ["`make test` exits with 0"]}
YAML = "".join(f"{key}: {json.dumps(value)}\n" for key, value in FIELDS.items())


def reviewed(prompt, agent="general-purpose", **request):
    findings, contract = review(Dispatch(prompt, agent_key(agent), "Title", None, False, "."), Request(**request))
    return contract.name, [(found.rule, found.field, found.severity) for found in findings]


def test_five_own_headings_bring_the_whole_contract():
    five = {"trace": None, "tools": None, "escalation": None}
    name, findings = reviewed(brief("", **five))
    assert (name, findings[0]) == ("briefing", ("missing-section", "trace", "error"))
    assert reviewed(brief("", context=None, **five)) == ("essentials", [])
    assert reviewed(brief("", **five), contract="essentials") == ("essentials", [])


def test_the_config_can_hold_every_dispatch_to_the_project():
    write("brieflint.toml", 'hook.contract = "project"\ncontract.sections = [{ role = "undo", heading = "Undo" }]')
    assert ("missing-section", "undo", "error") in reviewed("List the callers of `f`.")[1]


@pytest.mark.parametrize(
    "agent", ["Explore", "Plan", "code-reviewer", "web_researcher", "log-analyzer", "auditor", "scout"]
)
def test_a_reading_agent_has_a_read_job(agent):
    assert reviewed("Fix the bug.", agent)[1] == [("missing-section", "output", "warning")]
    assert reviewed("---\njob: write\n---\nFix the bug.", agent)[1][0] == ("missing-section", "boundaries", "error")


@pytest.mark.parametrize("agent", ["coder", "builder", "implementer", "frontend-developer"])
def test_a_writing_agent_has_a_write_job(agent):
    assert [field for _, field, _ in reviewed("Look into the auth module.", agent)[1]] == ["boundaries", "done"]


@pytest.mark.parametrize(
    "prompt", [YAML, f"---\n{YAML}", json.dumps(FIELDS), *(f"```{tag}\n{YAML}```\n" for tag in ("yaml", "YAML", ""))]
)
def test_a_prompt_written_as_yaml_is_read_as_yaml(prompt):
    assert reviewed(prompt, "coder") == ("essentials", [])


def test_keys_are_own_headings_but_labels_are_not():
    keys = ("goal", "trace", "context", "boundaries", "escalation rule")
    bodies = {key: BODIES[key.split()[0]] for key in keys}
    assert reviewed("".join(f"{key.title()}: |\n  {body}\n" for key, body in bodies.items()))[0] == "briefing"
    assert reviewed("".join(f"{key.title()}: {body}\n" for key, body in bodies.items()))[0] == "essentials"


def test_text_that_only_opens_like_yaml_is_prose():
    assert (
        reviewed("note: read only\nList the callers of `f`: reply with the file and line of each.", "Explore")[1] == []
    )


def test_a_denial_for_a_bare_goal_asks_for_no_headings(cli):
    event = {"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": {"prompt": "Fix the bug."}}
    reason = cli("hook", stdin=json.dumps(event)).json["hookSpecificOutput"]["permissionDecisionReason"]
    assert "files to change" in reason
    assert "command that must pass" in reason
    assert "##" not in reason
