"""Decide which parts fill the contract's roles, the surest claims first."""

from collections.abc import Callable, Iterable

from brieflint.model.contract import Contract, SectionSpec
from brieflint.model.document import Block, BlockKind, Style
from brieflint.recognition.nesting import Branch
from brieflint.text.words import sentences, words

Claims = Iterable[tuple[Branch, str]]
_MANY_MISSING = 3
_SUBSTANCE_WORDS = 5
_MOST_STATEMENTS = 8


class RoleFiller:
    def __init__(self, branches: list[Branch], contract: Contract, blocks_of: Callable[[Branch], list[Block]]) -> None:
        candidates = [branch for branch in branches if not branch.is_local and (branch.topics or branch.fallbacks)]
        self._titles = [branch for branch in candidates if branch.is_title]
        self._body = [branch for branch in candidates if not branch.is_title]
        self._unknown = [
            branch
            for branch in branches
            if branch.label.level and not (branch.is_local or branch.is_title or branch.topics)
        ]
        self._sections, self._blocks_of = contract.sections, blocks_of
        self._holders: dict[str, list[Branch]] = {}

    def fill(self) -> None:
        self._by_own_heading()
        self._by_name()
        self._by_fallback()
        self._grant_unfilled(
            (title, role) for title in self._titles if title.label.meaning.synonym for role in title.topics
        )
        # A brief that has nearly every section knows the contract, and has simply left one out. The last one,
        # the escalation rule, does not count: a fix may add it, and must not thereby take a role away.
        if sum(role not in self._holders for role in list(self._sections)[:-1]) >= _MANY_MISSING:
            self._by_content()
            self._by_openers()

    def _grant(self, claims: Claims, *, own: bool = False) -> None:
        for branch, role in list(claims):
            if role in self._sections and role not in branch.roles:
                branch.roles += (role,)
                branch.own += (role,) * own
                self._holders.setdefault(role, []).append(branch)

    def _grant_unfilled(self, claims: Claims, *, own: bool = False) -> None:
        self._grant(((branch, role) for branch, role in claims if role not in self._holders), own=own)

    def _own_roles(self, branch: Branch) -> list[str]:
        is_heading = branch.label.style in (Style.HEADING, Style.KEY)
        return [role for role in branch.label.meaning.own if is_heading or self._sections[role].is_label]

    def _by_own_heading(self) -> None:
        claims = {branch: self._own_roles(branch) for branch in self._body if branch.label.meaning.own}
        self._grant(
            ((branch, role) for branch in claims if not branch.within(claims.get) for role in claims[branch]), own=True
        )
        # Level does not count, so a contract heading under another is still the contract's own.
        for branch in (*claims, *self._titles):
            self._grant_unfilled(((branch, role) for role in self._own_roles(branch)), own=True)

    def _by_name(self) -> None:
        """What stands under a contract heading is its content, and fills only a role with no other part."""
        free = [branch for branch in self._body if not branch.within(lambda outer: outer.own and not outer.is_title)]
        self._grant((branch, role) for branch in free for role in branch.topics)
        self._grant_unfilled((branch, role) for branch in self._body for role in branch.topics)

    def _by_fallback(self) -> None:
        for branch in self._body:
            unfilled = [role for role in branch.fallbacks if role in self._sections and role not in self._holders]
            if not unfilled or branch.own or branch.label.style is Style.ITEM:
                continue
            if branch.roles:
                # "Purpose" beside "Objective" is not needed as the goal, and is the reason instead.
                if all(self._holders[role][0] is not branch for role in branch.roles):
                    branch.roles = ()
                    self._grant([(branch, unfilled[0])])
            elif _is_top_level(branch) and self._has_substance(branch):
                self._grant((branch, role) for role in unfilled)

    def _has_substance(self, branch: Branch) -> bool:
        """A field such as "Issue: #815" is too slight to be a section on the strength of a doubtful name."""
        content = [block for block in self._blocks_of(branch) if block.kind is not BlockKind.LABEL]
        return bool(content) and (branch.label.alone or len(content[0].text.split()) >= _SUBSTANCE_WORDS)

    def _by_content(self) -> None:
        for role, spec in self._sections.items():
            for branch in self._body if spec.hosts else ():
                if role not in self._holders and _is_host(branch, spec):
                    prose = [block for block in self._blocks_of(branch) if block.kind is not BlockKind.LABEL][:6]
                    tells = any(spec.tells.found_in(block.words) for block in prose)
                    if tells and sum(len(sentences(block.prose)) for block in prose if len(block.words) > 5) > 1:
                        self._grant([(branch, role)])

    def _by_openers(self) -> None:
        """A list of "Do not…" is Boundaries, whatever it is called."""
        wanted = [spec for role, spec in self._sections.items() if spec.openers and role not in self._holders]
        for branch in self._unknown if wanted else ():
            said = self._blocks_of(branch)[1 : _MOST_STATEMENTS + 2]
            if branch.roles or branch.children or not 0 < len(said) <= _MOST_STATEMENTS or not _is_top_level(branch):
                continue
            starts = [words(block.prose[:60]) for block in said]
            self._grant_unfilled(
                (branch, spec.role) for spec in wanted if sum(map(spec.openers.opens, starts)) * 2 > len(said)
            )


def _is_host(branch: Branch, spec: SectionSpec) -> bool:
    name = [word for word in words(branch.label.name.partition("(")[0]) if word.isalpha()]
    return 0 < len(name) <= 2 and len(branch.topics) < 2 and name[-1] in spec.hosts


def _is_top_level(branch: Branch) -> bool:
    def is_section(outer: Branch) -> bool:
        is_wrapper = outer.label.level == 1 or (
            outer.label.style in (Style.TAG, Style.KEY) and outer.parent is None and len(outer.children) > 2
        )
        return not (outer.is_title or (is_wrapper and not outer.roles))

    return not branch.within(is_section)
