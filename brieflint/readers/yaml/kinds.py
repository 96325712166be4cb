"""Tell the kinds of YAML document apart."""

from brieflint.errors import closest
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
_SLIP = 0.8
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


def has_mistyped_root_key(root: Node) -> bool:
    """Whether a key that is no root key was meant as one, to judge by its spelling or by the fields under it."""
    for name, (key, value) in root.entries.items():
        inner = bare_kind(value)
        # "snapshots" is an everyday key, so in lower case the fields must show too.
        is_marked = inner is not Kind.DISPATCH or value.has("goal") or not key.text[1:].islower()
        if inner is Kind.SPECIFIED or (is_marked and closest(name, _KINDS, _SLIP)):
            return True
    return False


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
