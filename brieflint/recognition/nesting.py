"""Nest labels into a tree, and mark the branches that speak only of one step."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable

from brieflint.model.contract import Contract
from brieflint.model.document import Style
from brieflint.model.vocabulary import ASIDE, STEP, STEPS
from brieflint.readers.markdown.labels import Label

_RANK = {Style.CAPITALS: 1, Style.BOLD: 2, Style.PLAIN: 3, Style.TAG: 1}
_LEAD_IN_WORDS = 3
_MAX_DEPTH = 12


class Branch:
    """A part while the outline is being built."""

    def __init__(self, label: Label, parent: "Branch | None", end: int, *, follows_step: bool) -> None:
        self.label, self.parent, self.end = label, parent, end
        self.topics = label.meaning.topics
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Branch] = []
        self.follows_step = follows_step
        self.roles: tuple[str, ...] = ()
        self.own: tuple[str, ...] = ()
        self.is_title = self.is_local = False
        self.in_aside: bool = False

    def within(self, test: Callable[["Branch"], object]) -> bool:
        outer = self.parent
        while outer and not test(outer):
            outer = outer.parent
        return outer is not None


def nest(labels: list[Label], block_starts: list[int], end: int, contract: Contract) -> list[Branch]:
    branches: list[Branch] = []
    stack: list[Branch] = []
    for label in labels:
        start, follows_step = label.span.start, False
        while stack and (stack[-1].end <= start or _closes(label, stack[-1].label, block_starts)):
            closed = stack.pop()
            closed.end = min(closed.end, start)
            follows_step = not label.level and (closed.follows_step or STEP in closed.topics)
        if len(stack) < _MAX_DEPTH:
            parent = stack[-1] if stack else None
            limit = min(label.end or end, parent.end if parent else end)
            branch = Branch(label, parent, limit, follows_step=follows_step)
            if parent:
                parent.children.append(branch)
            branches.append(branch)
            stack.append(branch)
    _mark_title(branches, contract)
    _mark_repeats(branches, contract)
    for branch in branches:
        parent = branch.parent
        if parent and not parent.is_title:
            branch.in_aside = parent.in_aside or parent.topics == (ASIDE,)
            branch.is_local = branch.is_local or branch.in_aside or _belongs_to_parent(branch, parent, contract)
    return branches


def _closes(new: Label, top: Label, block_starts: list[int]) -> bool:
    if top.end is not None or new.style is Style.ITEM:
        return False
    if top.level:
        return 0 < new.level <= top.level
    old_topics, new_topics = top.meaning.topics, new.meaning.topics
    is_field = not old_topics and not top.alone  # such as "Owner: Ada", which has no parts
    if new.level or new.style is Style.TAG or is_field:
        return True
    is_subordinate = _RANK[new.style] > _RANK[top.style]
    if new_topics and STEP not in new_topics:
        return not (is_subordinate and (STEP in old_topics or old_topics == new_topics))
    if is_subordinate or not old_topics or STEP in old_topics:
        return not is_subordinate
    # An unknown label ends a section only when it reads as the next field, not as a lead-in to more of it.
    is_still_empty = bisect_left(block_starts, new.span.start) == bisect_left(block_starts, top.span.end)
    looks_like_a_heading = new.alone and new.style is not Style.PLAIN
    is_lead_in = len(new.name.split()) >= _LEAD_IN_WORDS and not looks_like_a_heading
    return not (is_still_empty or is_lead_in or (top.alone and not new.alone))


def _mark_title(branches: list[Branch], contract: Contract) -> None:
    """The first heading, when it has no peer, names the brief: "Task 7: …" is then no step."""
    headings = [branch for branch in branches if branch.label.level]
    if not headings:
        return
    first, meaning = headings[0], headings[0].label.meaning
    peers = [other for other in headings[1:] if other.label.level <= first.label.level]
    if first.label.level == 1:
        first.is_title = not peers or not (meaning.own or meaning.synonym)
    elif first.topics == (STEP,):
        is_one_of_many = any(STEP in peer.topics and peer.label.level == first.label.level for peer in peers)
        is_cut_out = any(spec.titles for spec in contract.sections.values())  # the cut may run on into the next task
        first.is_title = (is_cut_out or not is_one_of_many) and not first.label.name.lower().startswith("step")
    else:
        names_the_task = not first.topics or (meaning.tail is not None and len(headings) > 2)
        first.is_title = names_the_task and not peers


def _mark_repeats(branches: list[Branch], contract: Contract) -> None:
    """A label that comes back under one part after another belongs to each of them, not to the brief."""

    def has_unknown_parent(branch: Branch) -> bool:
        parent = branch.parent
        return bool(parent and not (parent.is_title or parent.label.level == 1 or _is_section(parent, contract)))

    suspects = [
        (branch, branch.label.name.lower()) for branch in branches if branch.follows_step or has_unknown_parent(branch)
    ]
    if len(suspects) > 1:
        in_all = Counter(name for _, name in suspects)
        in_parent = Counter((name, branch.parent) for branch, name in suspects)
        for branch, name in suspects:
            is_duplicate_heading = branch.label.level and in_parent[name, branch.parent] == in_all[name]
            branch.is_local = in_all[name] > 1 and not is_duplicate_heading


def _belongs_to_parent(branch: Branch, parent: Branch, contract: Contract) -> bool:
    outer = parent.parent
    is_unnumbered_step = not parent.topics and outer and not outer.is_title and STEPS in outer.topics
    if parent.is_local or STEP in parent.topics or is_unnumbered_step:
        return True
    if STEPS in parent.topics:
        return branch.label.style in (Style.ITEM, Style.TAG)
    # An item of a list is about whatever its list is about.
    is_about_brief = parent.label.level == 1 or parent.label.style is Style.TAG or not parent.topics
    return branch.label.style is Style.ITEM and not (is_about_brief or _is_section(parent, contract))


def _is_section(branch: Branch, contract: Contract) -> bool:
    return not contract.sections.keys().isdisjoint(branch.topics)
