"""Grant the roles that are certain: those of the contract's own headings, and of listed names."""

from collections.abc import Iterable

from brieflint.model.contract import Contract
from brieflint.model.document import Style
from brieflint.recognition.nesting import Branch


def grant_by_name(branches: list[Branch], contract: Contract) -> None:
    named = [branch for branch in branches if branch.topics and not branch.is_local]
    titles, body = [branch for branch in named if branch.is_title], [branch for branch in named if not branch.is_title]
    filled: set[str] = set()

    def own_roles(branch: Branch) -> list[str]:
        is_heading = branch.label.style in (Style.HEADING, Style.KEY)
        return [role for role in branch.label.meaning.own if is_heading or contract.sections[role].is_label]

    def grant(claims: Iterable[tuple[Branch, str]], *, own: bool = False) -> None:
        for branch, role in list(claims):
            if role in contract.sections and role not in branch.roles:
                branch.roles += (role,)
                branch.own += (role,) * own
                filled.add(role)

    owners = {branch: own_roles(branch) for branch in body if branch.label.meaning.own}
    grant(((branch, role) for branch in owners if not branch.within(owners.get) for role in owners[branch]), own=True)
    # Level does not count, so a contract heading under another is still the contract's own.
    for branch in (*owners, *titles):
        grant(((branch, role) for role in own_roles(branch) if role not in filled), own=True)

    # What stands under a contract heading is its content, and fills only a role with no other part.
    free = [branch for branch in body if not branch.within(lambda outer: outer.own and not outer.is_title)]
    grant((branch, role) for branch in free for role in branch.topics)
    grant((branch, role) for branch in body for role in branch.topics if role not in filled)
    grant(
        (title, role) for title in titles if title.label.meaning.synonym for role in title.topics if role not in filled
    )
