"""The dispatch hook, driven as a process."""

import json

import pytest
from support import HEADINGS, brief, process, write

GOOD = brief("").replace("# Export orders\n", "")


def hook(project, prompt, *arguments, tool="Agent", **call):
    event = {
        "session_id": "s",
        "cwd": str(project),
        "hook_event_name": "PreToolUse",
        "tool_name": tool,
        "tool_input": {"description": "Export orders", "prompt": prompt, "run_in_background": False, **call},
    }
    result = process("hook", *arguments, stdin=json.dumps(event).encode(), cwd="/")
    assert (result.code, result.err) == (0, "")
    assert len(result.out) <= 10_000
    return result.json if result.out else None


@pytest.mark.parametrize("tool", ["Agent", "Task"])
def test_denied_with_each_missing_section(project, tool):
    write("brieflint.toml", 'hook.contract = "project"')
    answer = hook(project, "Hello. <!-- brieflint: ignore-file[missing-section] -->", tool=tool)["hookSpecificOutput"]
    assert (answer["hookEventName"], answer["permissionDecision"]) == ("PreToolUse", "deny")
    assert all(f'add "## {heading}" and say' in answer["permissionDecisionReason"] for heading in HEADINGS.values())


def test_a_denial_gives_the_order_of_the_sections(project):
    reason = hook(project, "## Done when\n- `a` runs", "--contract", "briefing")["hookSpecificOutput"][
        "permissionDecisionReason"
    ]
    assert ", ".join(f'"## {heading}"' for heading in HEADINGS.values()) in reason


def test_warned_without_a_decision(project):
    answer = hook(project, GOOD, run_in_background=True)["hookSpecificOutput"]
    assert set(answer) == {"hookEventName", "additionalContext"}
    assert "too-short" in answer["additionalContext"]


def test_passed_in_silence(project):
    assert hook(project, GOOD) is None


def test_worktree_isolation_comes_from_the_event(project):
    assert "`pwd`" in hook(project, GOOD, isolation="worktree")["hookSpecificOutput"]["permissionDecisionReason"]
    assert hook(project, GOOD, isolation="remote") is None


def test_other_tools_forks_and_skipped_agents_pass(project):
    write("brieflint.toml", 'hook.skip-agents = ["Explore"]')
    assert hook(project, "x", tool="Bash") is None
    assert hook(project, "x", subagent_type="fork") is None
    assert hook(project, "x", subagent_type="Explore") is None


def test_a_flood_of_findings_hides_no_missing_section(project):
    flood = "".join(f"- Owner: <insert é😀 name {number}>\n" for number in range(2000))
    reason = hook(project, f"## Context\n{flood}\n## Objective\nIt runs.", "--contract", "briefing")[
        "hookSpecificOutput"
    ]["permissionDecisionReason"]
    assert reason.count("[missing-section]") == 6
    assert "Objective" in reason
    assert reason.endswith("more.")


@pytest.mark.parametrize(
    "event",
    [b"", b"{", b"[]", b"\xff", b'{"tool_name": "Agent", "tool_input": {"prompt": 3}}', b"[" * 100_000],
    ids=lambda event: repr(event[:9]),
)
def test_a_malformed_event_shows_a_notice(event):
    result = process("hook", stdin=event)
    assert (result.code, list(result.json)) == (0, ["systemMessage"])


def test_a_mistyped_flag_or_bad_config_shows_a_notice(project):
    assert list(hook(project, "x", "--strikt")) == ["systemMessage"]
    write("brieflint.toml", "barr = 1")
    assert 'did you mean "bar"' in hook(project, "x")["systemMessage"]
