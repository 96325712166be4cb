"""The hook as a process, with each host's event."""

import json
from collections.abc import Callable
from typing import NamedTuple

import pytest
from support import brief, process, write

GOOD = brief("")
BAD = brief("", goal="<one sentence>")
VAGUE = brief("", done="- `pytest -k orders` exits with 0.\n- The export is fast.")
CIPHERTEXT = "gAAAAABp" + "Zm9vYmFy-_" * 20 + "=="


def claudes_denial(reply):
    output = reply["hookSpecificOutput"]
    assert (list(reply), output["hookEventName"], output["permissionDecision"]) == (
        ["hookSpecificOutput"],
        "PreToolUse",
        "deny",
    )
    return output["permissionDecisionReason"]


def geminis_denial(reply):
    assert (list(reply), reply["decision"]) == (["decision", "reason"], "deny")
    return reply["reason"]


def cursors_denial(reply):
    assert (list(reply), reply["permission"]) == (["permission", "agent_message", "user_message"], "deny")
    return reply["agent_message"]


class Host(NamedTuple):
    event: str
    tool: str
    agent_field: str
    denial: Callable = claudes_denial
    prompt_field: str = "prompt"


HOSTS = {
    "claude": Host("PreToolUse", "Agent", "subagent_type"),
    "copilot": Host("PreToolUse", "Agent", "agent_type"),
    "vscode": Host("PreToolUse", "runSubagent", "agentName"),
    "codex": Host("PreToolUse", "spawn_agent", "agent_type", prompt_field="message"),
    "gemini": Host("BeforeTool", "invoke_agent", "agent_name", geminis_denial),
    "cursor": Host("preToolUse", "Task", "subagent_type", cursors_denial),
    "opencode": Host("tool.execute.before", "task", "subagent_type"),
}


@pytest.fixture
def hook(project):
    def call(name, prompt, *arguments, agent="builder", tool=None, **fields):
        host = HOSTS[name]
        folder = {"workspace_roots": [str(project)]} if name == "cursor" else {"cwd": str(project)}
        given = {host.prompt_field: prompt, host.agent_field: agent, **fields}
        event = {
            "hook_event_name": host.event,
            "tool_name": tool or host.tool,
            "tool_input": {key: value for key, value in given.items() if value is not None},
            **folder,
        }
        result = process("hook", *arguments, stdin=json.dumps(event).encode(), cwd="/")
        assert result.code == 0
        return result

    return call


@pytest.mark.parametrize("name", HOSTS)
def test_a_denial_has_the_hosts_shape(hook, name):
    assert "[placeholder]" in HOSTS[name].denial(hook(name, BAD).json)


@pytest.mark.parametrize("name", HOSTS)
def test_a_good_brief_and_another_tool_pass_in_silence(hook, name):
    assert hook(name, GOOD, "--ignore", "too-short")[1:] == ("", "")
    assert hook(name, BAD, tool="read_file")[1:] == ("", "")


@pytest.mark.parametrize("name", HOSTS)
def test_an_agent_is_skipped_whatever_its_case_or_separators(hook, name):
    write("brieflint.toml", 'hook.skip-agents = ["code-review"]')
    assert hook(name, BAD, agent="Code Review")[1:] == ("", "")


@pytest.mark.parametrize(
    ("name", "default"), [("claude", "general_purpose"), ("codex", "default"), ("opencode", "general")]
)
def test_a_call_with_no_agent_has_the_hosts_default(hook, name, default):
    write("brieflint.toml", f'hook.skip-agents = ["{default}"]')
    assert hook(name, BAD, agent=None).out == ""


def test_warnings_go_where_the_host_takes_them(hook):
    assert "[vague-term]" in hook("codex", VAGUE).json["hookSpecificOutput"]["additionalContext"]
    [(field, text)] = hook("gemini", VAGUE).json.items()
    assert (field, "[vague-term]" in text) == ("systemMessage", True)
    cursor = hook("cursor", VAGUE)
    assert (cursor.out, "[vague-term]" in cursor.err) == ("", True)


@pytest.mark.parametrize(("prompt", "flags"), [(3, ()), (BAD, ("--strikt",))], ids=["event", "usage"])
def test_a_failure_gives_cursor_no_reply_to_block_on(hook, prompt, flags):
    result = hook("cursor", prompt, *flags)
    assert (result.out, result.err.startswith("brieflint did not check")) == ("", True)
    assert list(hook("gemini", prompt, *flags).json) == ["systemMessage"]


@pytest.mark.parametrize(
    ("name", "fields", "is_detached"),
    [
        ("claude", {}, True),
        ("claude", {"mode": "plan"}, True),
        ("claude", {"run_in_background": False}, False),
        ("copilot", {}, False),
        ("copilot", {"mode": "sync"}, False),
        ("copilot", {"mode": "background"}, True),
        ("vscode", {}, False),
        ("codex", {}, True),
        ("gemini", {}, False),
        ("cursor", {}, False),
        ("cursor", {"run_in_background": True}, True),
        ("opencode", {}, False),
        ("opencode", {"background": True}, True),
    ],
)
def test_whether_the_worker_is_detached(hook, name, fields, is_detached):
    result = hook(name, brief("", output="A table of 20 lines."), **fields)
    assert ("[missing-report-path]" in result.out + result.err) is is_detached


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("claude", {"agent": "Fork"}),
        ("claude", {"resume": "a1"}),
        ("codex", {"fork_context": True}),
        ("cursor", {"resume": "a1"}),
        ("opencode", {"task_id": "a1"}),
    ],
)
def test_a_worker_that_has_more_than_the_prompt_passes(hook, name, fields):
    assert hook(name, BAD, **fields)[1:] == ("", "")


@pytest.mark.parametrize("tool", ["spawn_agent", "collaborationspawn_agent"])
def test_codexs_ciphertext_is_never_denied(hook, tool):
    write("brieflint.toml", 'bar = "strict"')
    assert hook("codex", CIPHERTEXT, tool=tool)[1:] == ("", "")


def test_codexs_items_are_read_for_their_text(hook):
    items = [
        {"type": "text", "text": GOOD},
        {"type": "image", "image_url": "a.png"},
        {"type": "text", "text": "Deadline: TBD"},
    ]
    assert "[placeholder]" in claudes_denial(hook("codex", None, items=items, fork_context=False).json)


def test_a_prompt_may_point_to_what_codex_attaches(hook):
    text = {"type": "text", "text": "List the labels in the attached screenshot, one for each line."}
    image = {"type": "local_image", "path": "a.png"}
    assert "[unseen-reference]" in claudes_denial(hook("codex", None, items=[text]).json)
    assert hook("codex", None, agent=None, items=[text, image]).out == ""
    assert hook("codex", None, items=[image]).out == ""


@pytest.mark.parametrize(
    ("thing", "is_denied"), [("screenshot above", False), ("file I attached", False), ("page we discussed", True)]
)
def test_an_attachment_excuses_no_other_reference(hook, thing, is_denied):
    items = [{"type": "text", "text": f"List the labels in the {thing}."}, {"type": "local_image", "path": "a.png"}]
    assert ("[unseen-reference]" in hook("codex", None, items=items).out) == is_denied


def test_an_unknown_isolation_in_the_event_is_reported(hook):
    assert 'did you mean "worktree"' in claudes_denial(hook("claude", GOOD, isolation=True).json)


def test_the_events_folder_is_the_checkout_that_a_worker_must_stay_out_of(hook, project):
    (project / ".git").rmdir()
    write(".git", "gitdir: /srv/shop/.git/worktrees/lead")
    reply = hook("claude", brief("", context=f"Edit {project}/orders.py."), isolation="Worktree").json
    assert "[worktree-escape]" in claudes_denial(reply)
