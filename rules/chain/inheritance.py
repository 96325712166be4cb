"""A context says exactly what its brief says."""

from collections import Counter
from collections.abc import Hashable, Iterator

from brieflint import (
    Document,
    Example,
    Kind,
    Node,
    Problem,
    Related,
    Severity,
    Shape,
    excerpt,
    inheritance,
    key_name,
    rule,
)

from ..reading.origins import brief_of, contexts_of

_BRIEF = "SPECIFIED_BRIEF:\n  goal: Refunds post within one minute\n---\n_AGENT_CONTEXT:\n  Role: builder\n"
# Names and enum values, which match whatever their spelling.
_NAMING_KEYS = ("owner", "reason", "surfaces_as")


@rule(
    "context-drift",
    "a context differs from the brief that it inherits from",
    kinds=[Kind.CONTEXT],
    severity=Severity.ERROR,
    also_checks=contexts_of,  # a commit may change a brief alone, and it is then that its contexts go stale
    example=Example(
        _BRIEF + "  goal: Refunds post promptly\n", _BRIEF + "  goal: Refunds post within one minute\n", "chain.yaml"
    ),
)
def context_drift(context: Document) -> Iterator[Problem]:
    """Each paraphrase is a new reading, and agents that work to different readings make parts that do not fit."""
    brief, role = brief_of(context), context.data.get("role").text
    if brief is None:
        return
    for key, expected in inheritance(brief, role).items():
        actual = context.data.get(key)
        if _wording(actual) == _wording(expected) or (
            key == "delegated" and _delegates_the_same(role, actual, expected)
        ):
            continue
        ours, theirs = _first_difference(actual, expected)
        origin = f'the decisions that "{excerpt(role, 30)}" owns' if key == "delegated" else "the brief"
        yield Problem(
            ours.span if ours else context.span_of(key),
            f'"{key}" {_change(ours, theirs, origin)}',
            "copy it word for word, or write the context again with `brieflint inject`",
            key,
            note="the context says" if ours else "",
            related=Related(brief.source, theirs.span, "the brief says") if theirs else None,
        )


def _delegates_the_same(role: str, actual: Node, expected: Node) -> bool:
    """Decisions may come in any order, and without a role there is no telling which they should be."""
    is_same_set = actual.items and Counter(map(_wording, actual.items)) == Counter(map(_wording, expected.items))
    return not role or bool(is_same_set)


def _change(ours: Node | None, theirs: Node | None, origin: str) -> str:
    if ours and theirs:
        return f"differs from {origin}" + (f": {_quoted(theirs)}" if theirs.text else "")
    if ours:
        return f"adds {_quoted(ours)} to {origin}"
    return f"lacks {_quoted(theirs)} from {origin}" if theirs else f"differs from {origin}"


def _wording(node: Node, key: str = "") -> Hashable:
    """A value less what YAML leaves free: quoting, wrapping, and the order and spelling of keys."""
    if node.is_empty:
        return None
    if node.shape is Shape.LIST:
        return tuple(_wording(item) for item in node.items)
    if node.shape is Shape.MAPPING:
        return frozenset(
            (name, _wording(value, name)) for name, (_, value) in node.entries.items() if not value.is_empty
        )
    return key_name(node.text) if key in _NAMING_KEYS else " ".join(node.text.split())


def _first_difference(ours: Node, theirs: Node) -> tuple[Node | None, Node | None]:
    """The smallest pair of values that differ. One is None where the other has no counterpart."""
    if ours.is_empty or theirs.is_empty:
        added, lost = (None if node.is_empty else next(iter(node.items), node) for node in (ours, theirs))
        return added, lost
    if ours.items and theirs.items:
        our_wordings, their_wordings = (set(map(_wording, node.items)) for node in (ours, theirs))
        added = next((item for item in ours.items if _wording(item) not in their_wordings), None)
        lost = next((item for item in theirs.items if _wording(item) not in our_wordings), None)
        if added and lost:
            return _first_difference(added, lost)
        return (added, lost) if added or lost else (ours, theirs)
    for name in {**ours.entries, **theirs.entries} if ours.entries and theirs.entries else ():
        if _wording(ours.get(name), name) != _wording(theirs.get(name), name):
            return _first_difference(ours.get(name), theirs.get(name))
    return ours, theirs


def _quoted(node: Node) -> str:
    return f'"{excerpt(next((inner.text for inner in node.walk() if inner.text), ""), 100)}"'
