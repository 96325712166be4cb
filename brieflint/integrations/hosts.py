"""Each host's event and reply. A host is a program that dispatches agents."""

from collections.abc import Callable
from typing import Any, NamedTuple

from brieflint.errors import BrieflintError
from brieflint.integrations.dispatch import Dispatch, agent_key
from brieflint.recognition.isolation import isolation_of

Json = dict[str, Any]
Reply = Callable[[str], Json]

_CIPHERTEXT = "gAAAAA"  # how every Fernet token starts


class Replies(NamedTuple):
    """How a host takes each kind of text. None where it has no field for it."""

    deny: Reply
    warn: Reply | None
    notice: Reply | None


def _to_user(text: str) -> Json:
    return {"systemMessage": text}


def _for_event(**fields: str) -> Json:
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **fields}}


CLAUDE = Replies(
    deny=lambda text: _for_event(permissionDecision="deny", permissionDecisionReason=text),
    warn=lambda text: _for_event(additionalContext=text),
    notice=_to_user,
)
_GEMINI = Replies(lambda text: {"decision": "deny", "reason": text}, warn=_to_user, notice=_to_user)
# Cursor blocks on a reply that it cannot read, and its only reply besides a denial is "allow".
_CURSOR = Replies(
    lambda text: {"permission": "deny", "agent_message": text, "user_message": "brieflint stopped this dispatch."},
    warn=None,
    notice=None,
)


class Host(NamedTuple):
    event: str
    tools: tuple[str, ...]
    replies: Replies
    agent_field: str
    default_agent: str
    detached: bool
    """How a worker runs when the call does not say."""
    context_field: str = ""
    """Set when the worker has more than the prompt: the caller's conversation, or its own from an earlier call."""
    marker: str = ""
    """A field that tells its calls from those of a later host with the same event and tool."""


HOSTS = {
    "Copilot CLI": Host("PreToolUse", ("Agent",), CLAUDE, "agent_type", "general-purpose", False, marker="agent_type"),
    "Claude Code": Host("PreToolUse", ("Agent", "Task"), CLAUDE, "subagent_type", "general-purpose", True, "resume"),
    "VS Code": Host("PreToolUse", ("runSubagent",), CLAUDE, "agentName", "", False),
    "Codex": Host("PreToolUse", ("spawn_agent",), CLAUDE, "agent_type", "default", True, "fork_context"),
    "Gemini CLI": Host("BeforeTool", ("invoke_agent",), _GEMINI, "agent_name", "", False),
    "Cursor": Host("preToolUse", ("Task",), _CURSOR, "subagent_type", "general-purpose", False, "resume"),
    "OpenCode": Host("tool.execute.before", ("task",), CLAUDE, "subagent_type", "general", False, "task_id"),
}


def replies_for(event: Any) -> Replies:
    """By the event's name alone, so that even a malformed call is answered in its host's shape."""
    name = event.get("hook_event_name") if isinstance(event, dict) else None
    return next((host.replies for host in HOSTS.values() if host.event == name), CLAUDE)


def read_dispatch(event: Any) -> Dispatch | None:
    """None for another tool, and for a dispatch whose prompt cannot be judged alone."""
    tool, name = _field(event, "tool_name", str), event.get("hook_event_name", "PreToolUse")
    hosts = [host for host in HOSTS.values() if host.event == name and tool in host.tools]
    if not hosts:
        return None
    call = _field(event, "tool_input", dict)
    host = next(host for host in hosts if not host.marker or host.marker in call)
    agent = agent_key(str(call.get(host.agent_field) or host.default_agent))
    if agent == "fork" or call.get(host.context_field):
        return None
    prompt = _prompt(call)
    has_attachments = any(isinstance(item, dict) and "text" not in item for item in call.get("items") or ())
    if prompt.startswith(_CIPHERTEXT) or (has_attachments and not prompt):
        return None
    title = str(call.get("description") or "").strip() or None
    isolation = isolation_of(str(call.get("isolation") or ""))
    return Dispatch(prompt, agent, title, isolation, _is_detached(call, host), _folder(event), has_attachments)


def _field(holder: Any, name: str, kind: type) -> Any:
    if not isinstance(holder, dict) or not isinstance(holder.get(name), kind):
        raise BrieflintError(f'the event has no valid "{name}"')
    return holder[name]


def _prompt(call: Json) -> str:
    """Codex sends a `message`, or `items` of which some are text."""
    if call.get("items"):
        texts = (item.get("text") for item in _field(call, "items", list) if isinstance(item, dict))
        return "\n\n".join(text for text in (call.get("message"), *texts) if text and isinstance(text, str))
    return str(_field(call, "message" if "message" in call and "prompt" not in call else "prompt", str))


def _is_detached(call: Json, host: Host) -> bool:
    background = call.get("run_in_background", call.get("background"))
    return background if isinstance(background, bool) else host.detached or call.get("mode") == "background"


def _folder(event: Json) -> str:
    roots = event.get("workspace_roots")
    return str(event.get("cwd") or (roots[0] if roots and isinstance(roots, list) else "."))
