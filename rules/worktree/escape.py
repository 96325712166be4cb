"""An order that sends a worker out of its worktree, into the main checkout."""

from collections.abc import Iterator
from functools import partial

from brieflint import Document, Example, Kind, Problem, Severity, excerpt, pattern, rule

from ..reading.written import stated_writes
from .places import checkout_of, main_checkouts, named_worktrees, places

# Tools keep what must outlive a worktree in such folders, which git seldom tracks.
_HIDDEN = pattern(r"/\.(?!github/)[^/]++/")
_SETTING = "---\nisolation: worktree\n---\nThe main checkout is at /srv/shop.\n\n"


@rule(
    "worktree-escape",
    "a worker in a worktree is told to write in the main checkout, or to cd there",
    kinds=[Kind.DISPATCH],
    severity=Severity.ERROR,
    example=Example(_SETTING + "Edit /srv/shop/billing/tax.py.\n", _SETTING + "Edit billing/tax.py.\n"),
)
def worktree_escape(brief: Document) -> Iterator[Problem]:
    """The worker follows the path that it was given. Its changes then miss its own branch, and land among the work of
    everyone else. Reading there is no defect, and a report that is saved there is only a warning."""
    if brief.facts.isolation != "worktree" and (brief.facts.isolation or not brief.source.mentions("worktree")):
        return
    worktrees = named_worktrees(brief)
    # The worktree that a reviewer is sent to is someone else's.
    if not (brief.facts.isolation or (worktrees and brief.facts.job != "read")):
        return
    from .orders import Order, orders

    checkouts = main_checkouts(brief)
    root_of = partial(checkout_of, checkouts=checkouts, worktrees=worktrees)
    told = orders(brief, [place for place in places(brief) if root_of(place.path)])
    sent = {place.span: (place.path, order) for place, order in told}
    sent |= {written.span: (written.path, Order.WRITE) for written in stated_writes(brief) if root_of(written.path)}
    for span, (path, order) in sent.items():
        within = path.removeprefix(root_of(path) or "")
        if _HIDDEN.search(within) or (order is Order.ENTER and _may_enter(brief)):
            continue
        relative = excerpt(within[1:], 200)
        hint = f'write "{relative}", from the worktree root' if relative else 'say "your worktree root" instead'
        message = f"the worker has a worktree, but is told to {order.value} the main checkout"
        if order is Order.REPORT:
            hint += ", or say that this file is an exception"
        yield Problem(span, message, hint, severity=Severity.WARNING if order is Order.REPORT else None)


def _may_enter(brief: Document) -> bool:
    """A worker that only reads does no harm there, and one that makes its own worktree has to start there."""
    facts = brief.facts
    is_given_one = facts.isolation and not facts.isolation_inferred
    return (facts.job == "read" and facts.job_from != "text") or (
        not is_given_one and brief.source.mentions("worktree add")
    )
