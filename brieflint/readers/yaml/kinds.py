"""Tell the kinds of YAML document apart."""

from brieflint.model.document import Kind
from brieflint.model.node import Node, key_name

ROOT_KEYS = {
    Kind.SPECIFIED: "SPECIFIED_BRIEF",
    Kind.CONTEXT: "_AGENT_CONTEXT",
    Kind.ACCEPT_SPEC: "AcceptSpec",
    Kind.SNAPSHOT: "SNAPSHOT",
}
ROOT_KEY_PATTERN = r"(?i:specified[-_ ]brief|[-_]?agent[-_ ]context|accept[-_ ]?spec|snapshot)"

_KINDS = {key_name(key): kind for kind, key in ROOT_KEYS.items()} | {"accept_spec": Kind.ACCEPT_SPEC}
_DISPATCH_KEYS = ("trace", "trace;_why_we're_doing_this", "boundaries", "done_when", "escalation_rule")
_SNAPSHOT_KEYS = ("observed", "gaps", "source_map", "views")
_CONTEXT_KEYS = ("role", "goal", "brief")


def rooted(root: Node) -> list[tuple[Kind, Node]]:
    """The documents that a mapping holds under root keys, each with its fields."""
    found = []
    for name, (key, value) in root.entries.items():
        kind = _KINDS.get(name)
        # "snapshot" and "agent context" are everyday keys too, so in another spelling their fields must show.
        if kind is Kind.SNAPSHOT and not key.text.isupper() and not any(map(value.has, _SNAPSHOT_KEYS)):
            continue
        if kind is Kind.CONTEXT and key.text[0].islower() and not any(map(value.has, _CONTEXT_KEYS)):
            continue
        if kind:
            found.append((kind, value))
    return found


def is_beside_a_root_key(name: str) -> bool:
    """Whether a key belongs at the root, and not among a document's fields."""
    return name in _KINDS or name in ("chain", "brief", "specify", "title")


def bare_kind(root: Node) -> Kind:
    """The kind of a mapping that has no root key."""
    has = root.has
    if any(map(has, _DISPATCH_KEYS)):
        return Kind.DISPATCH
    if has("falsifier") or has("prohibited_outcomes") or (has("goal") and has("delegated")):
        return Kind.SPECIFIED
    if has("criteria") and not has("goal"):
        return Kind.ACCEPT_SPEC
    if (has("observed") or has("gaps")) and not has("goal"):
        return Kind.SNAPSHOT
    return Kind.DISPATCH
