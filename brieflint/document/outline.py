"""Nest labels into parts, and decide which parts fill the contract's roles."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable

from brieflint.document.contract import Contract
from brieflint.document.labels import Label
from brieflint.document.model import Block, Part, Style
from brieflint.document.source import Span
from brieflint.document.vocabulary import STEP

STEPS, ASIDE = "steps", "aside"
"""Topics of a list of steps, and of logs and examples, whose parts fill nothing."""

_RANK = {Style.CAPITALS: 1, Style.BOLD: 2, Style.PLAIN: 3, Style.TAG: 1}
_LEAD_IN_WORDS = 3
_MAX_DEPTH = 12


class _Node:
    """A part while the outline is being built."""

    __slots__ = (
        "children",
        "depth",
        "end",
        "follows_step",
        "is_local",
        "is_title",
        "label",
        "own",
        "parent",
        "roles",
    )

    def __init__(self, label: Label, parent: "_Node | None", end: int) -> None:
        self.label, self.parent, self.end = label, parent, end
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[_Node] = []
        self.roles: tuple[str, ...] = ()
        self.own: tuple[str, ...] = ()
        self.is_title = self.is_local = self.follows_step = False

    def within(self, test: Callable[["_Node"], object]) -> bool:
        node = self.parent
        while node and not test(node):
            node = node.parent
        return node is not None


def outline(labels: list[Label], blocks: list[Block], end: int, contract: Contract) -> tuple[Part, ...]:
    """`labels` and `blocks` are in the order of the file, and the last part may run to `end`."""
    starts = [block.start for block in blocks]
    nodes = _nest(labels, starts, end)
    _mark_title(nodes)
    _mark_local(nodes, contract)
    _fill_roles([node for node in nodes if not node.is_local and _names_something(node)], contract)
    return tuple([_part(node, blocks, starts) for node in nodes])


def _names_something(node: _Node) -> bool:
    return bool(node.label.meaning.topics or node.label.meaning.fallbacks)


def _nest(labels: list[Label], starts: list[int], end: int) -> list[_Node]:
    nodes: list[_Node] = []
    stack: list[_Node] = []
    for label in labels:
        start, follows_step = label.span.start, False
        while stack and (stack[-1].end <= start or _closes(label, stack[-1].label, starts)):
            closed = stack.pop()
            closed.end = min(closed.end, start)
            follows_step = closed.follows_step or STEP in closed.label.meaning.topics
        if len(stack) >= _MAX_DEPTH:
            continue
        parent = stack[-1] if stack else None
        node = _Node(label, parent, min(label.end or end, parent.end if parent else end))
        node.follows_step = follows_step and label.style is not Style.HEADING
        if parent:
            parent.children.append(node)
        nodes.append(node)
        stack.append(node)
    for node in nodes:
        if node.parent:
            node.end = min(node.end, node.parent.end)
    return nodes


def _closes(new: Label, top: Label, starts: list[int]) -> bool:
    if top.end is not None or new.style is Style.ITEM:
        return False
    if top.style is Style.HEADING:
        return new.style is Style.HEADING and new.level <= top.level
    if new.style is Style.HEADING or new.style is Style.TAG:
        return True
    is_subordinate = _RANK[new.style] > _RANK[top.style]
    old_topics, new_topics = top.meaning.topics, new.meaning.topics
    if new_topics and STEP not in new_topics:
        return not (is_subordinate and (STEP in old_topics or old_topics == new_topics))
    if is_subordinate or not old_topics or STEP in old_topics:
        return not is_subordinate
    # An unknown label ends a section only when it reads as the next field, not as a lead-in to more of it.
    is_still_empty = bisect_left(starts, new.span.start) == bisect_left(starts, top.span.end)
    is_lead_in = len(new.name.split()) >= _LEAD_IN_WORDS and not (new.alone and new.style is not Style.PLAIN)
    return not (is_still_empty or is_lead_in or (top.alone and not new.alone))


def _mark_title(nodes: list[_Node]) -> None:
    """The first heading, when it has no peer, names the brief: "Task 7: …" is then no step."""
    headings = [node for node in nodes if node.label.level]
    if headings:
        first = headings[0].label
        peers = [node.label for node in headings[1:] if node.label.level <= first.level]
        if first.level == 1:
            headings[0].is_title = not peers or not (first.meaning.own or first.meaning.synonym)
        else:
            is_named = set(first.meaning.topics) <= {STEP} and not first.name.lower().startswith("step")
            is_one_of_many = any(STEP in peer.meaning.topics for peer in peers)
            headings[0].is_title = is_named and (not peers or (bool(first.meaning.topics) and not is_one_of_many))


def _mark_local(nodes: list[_Node], contract: Contract) -> None:
    """Mark the parts that belong to one step, or to a log, and so say nothing of the whole brief."""

    def in_unknown_part(node: _Node) -> bool:
        parent = node.parent
        if parent is None or parent.is_title or parent.label.level == 1:
            return False
        return not any(topic in contract.sections for topic in parent.label.meaning.topics)

    suspects = {node for node in nodes if _names_something(node) and (node.follows_step or in_unknown_part(node))}
    repeats = Counter(node.label.name.lower() for node in suspects)
    under_parent = Counter((node.label.name.lower(), node.parent) for node in suspects)
    for node in nodes:
        label, parent = node.label, node.parent
        if node in suspects:
            name = label.name.lower()
            is_twin_heading = label.level and under_parent[name, parent] == repeats[name]
            node.is_local = repeats[name] > 1 and not is_twin_heading
        if parent is None or parent.is_title:
            continue
        topics = parent.label.meaning.topics
        in_a_step = parent.parent and not parent.parent.is_title and STEPS in parent.parent.label.meaning.topics
        if (
            parent.is_local
            or STEP in topics
            or topics == (ASIDE,)
            or (in_a_step and not topics)
            or (STEPS in topics and label.style in (Style.ITEM, Style.TAG))
        ):
            node.is_local = True


def _fill_roles(candidates: list[_Node], contract: Contract) -> None:
    """Give out the roles, the surest claims first."""
    filled: set[str] = set()

    def grant(claims: Iterable[tuple[_Node, str]], *, own: bool = False) -> None:
        for node, role in list(claims):
            if role in contract.sections and role not in node.roles:
                node.roles += (role,)
                node.own += (role,) if own else ()
                filled.add(role)

    def own_roles(node: _Node) -> list[str]:
        is_heading = node.label.style is Style.HEADING or node.label.style is Style.KEY
        return [role for role in node.label.meaning.own if is_heading or contract.sections[role].is_label]

    titles = [node for node in candidates if node.is_title]
    body = [node for node in candidates if not node.is_title]
    claimants = {node: own_roles(node) for node in body if node.label.meaning.own}
    outermost = [node for node in claimants if not node.within(claimants.get)]
    grant(((node, role) for node in outermost for role in claimants[node]), own=True)
    # Level does not count, so a contract heading under another is still the contract's own.
    for node, roles in [*claimants.items(), *((title, own_roles(title)) for title in titles)]:
        grant(((node, role) for role in roles if role not in filled), own=True)
    is_content = {node: node.within(lambda outer: outer.own and not outer.is_title) for node in body}
    grant((node, role) for node in body if not is_content[node] for role in node.label.meaning.topics)
    grant((node, role) for node in body for role in node.label.meaning.topics if role not in filled)
    grant(
        (node, role)
        for node in body
        if node.label.alone and node.label.style is not Style.ITEM and _is_top_level(node)
        for role in node.label.meaning.fallbacks
        if role not in filled
    )
    grant(
        (node, role)
        for node in titles
        if node.label.meaning.synonym
        for role in node.label.meaning.topics
        if role not in filled
    )


def _is_top_level(node: _Node) -> bool:
    def is_section(outer: _Node) -> bool:
        is_wrapper = outer.label.style is Style.TAG and outer.parent is None and not outer.roles
        return not (outer.is_title or is_wrapper or (outer.label.level == 1 and not outer.roles))

    return not node.within(is_section)


def _part(node: _Node, blocks: list[Block], starts: list[int]) -> Part:
    label = node.label
    start, end = label.span.start, node.end
    inside: list[Block] = []
    if node.roles and node.children:
        # Another contract section is no content of this one, whatever its level.
        for other in _other_sections(node, node):
            if label.level == 1:
                end = other.label.span.start
                break
            inside += blocks[bisect_left(starts, start) : bisect_left(starts, other.label.span.start)]
            start = other.end
    inside += blocks[bisect_left(starts, start) : bisect_left(starts, end)]
    meaning = label.meaning
    synonym = meaning.synonym and label.level and Span(*(label.name_start + at for at in meaning.synonym))
    return Part(
        label.name,
        label.style,
        label.level,
        label.span,
        Span(label.span.start, end),
        tuple(inside),
        node.depth,
        node.roles,
        node.own,
        () if node.is_title or node.within(_is_aside) else meaning.topics,
        synonym or None,
    )


def _is_aside(node: _Node) -> bool:
    return node.label.meaning.topics == (ASIDE,) and not node.is_title


def _other_sections(node: _Node, section: _Node) -> Iterable[_Node]:
    for child in node.children:
        is_section = child.own or (section.is_title and child.label.level)
        if is_section and set(child.own).isdisjoint(section.roles):
            yield child
        else:
            yield from _other_sections(child, section)
