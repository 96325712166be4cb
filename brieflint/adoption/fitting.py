"""Fit the contract to a team's briefs, so that no rule finds more in them than it did."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from brieflint.adoption.headings import usual_headings
from brieflint.adoption.order import usual_order
from brieflint.adoption.starter import Draft
from brieflint.adoption.survey import Candidate
from brieflint.adoption.trials import findings_by_rule, linter_for
from brieflint.model.document import Document
from brieflint.report.summary import counted

_NAME, _ORDER = "section-name", "section-order"
# Where this share of the findings about form outlasts the learning, the team has no one form to hold a brief to.
_TOLERATED = 1 / 20


def fit(plain: Draft, briefs: Sequence[Candidate]) -> Draft:
    """`plain` has the standard contract."""
    names = [str(found.path) for found in briefs]
    before = findings_by_rule(plain, names)
    for framework in _shared_frameworks(briefs):
        if findings_by_rule(named := plain._replace(framework=framework), names) <= before:
            return named
    documents = [found.document for found in briefs if found.is_free_form]
    if not documents:
        return plain
    return _HouseStyle(plain, documents, before, lambda draft: findings_by_rule(draft, names)).fitted()


def _shared_frameworks(briefs: Sequence[Candidate]) -> list[str]:
    """The frameworks whose folders hold every brief, and which wrote most of them."""
    written = Counter(found.document.contract.name for found in briefs if found.is_a_frameworks)
    shared = {name for name, count in written.items() if count * 2 > len(briefs)}
    for found in briefs:
        shared &= {site.contract for site in found.settings.frameworks.in_use_around(os.path.abspath(found.path))}
    return list(shared)


class _HouseStyle:
    def __init__(
        self, plain: Draft, briefs: list[Document], before: Counter[str], trial: Callable[[Draft], Counter[str]]
    ) -> None:
        self._plain, self._briefs, self._before, self._trial = plain, briefs, before, trial
        self._standard = briefs[0].contract.sections

    def fitted(self) -> Draft:
        # A team that writes to the standard wants to hear of a stray heading.
        follows_standard = sum(brief.knows_the_contract for brief in self._briefs) * 2 > len(self._briefs)
        allowed = (self._before[_NAME] + self._before[_ORDER]) * _TOLERATED
        usual, left = self._learned(rare_too=False)
        if follows_standard:
            return self._without(usual, left, [rule for rule in (_NAME, _ORDER) if left[rule] > self._before[rule]])
        draft = usual
        if not self._may_stay(_NAME, left, allowed):
            wider, wider_left = self._learned(rare_too=True)
            if self._may_stay(_NAME, wider_left, allowed):
                draft, left = wider, wider_left
        off = [] if self._may_stay(_NAME, left, allowed) else [_NAME]
        off += [] if self._may_stay(_ORDER, left, allowed - (0 if off else left[_NAME])) else [_ORDER]
        return self._without(draft, left, off)

    def _may_stay(self, rule: str, left: Counter[str], allowed: float) -> bool:
        return not left[rule] or (left[rule] < allowed and left[rule] <= self._before[rule])

    def _without(self, draft: Draft, left: Counter[str], rules: list[str]) -> Draft:
        reasons = {
            _NAME: f"no fixed headings: {counted(left[_NAME], 'section')} had another heading, a label or none",
            _ORDER: f"no fixed order: {counted(left[_ORDER], 'section')} stood elsewhere",
        }
        return draft._replace(turned_off={rule: reasons[rule] for rule in rules})

    def _learned(self, *, rare_too: bool) -> tuple[Draft, Counter[str]]:
        """A draft with the team's headings, and its findings. A heading changes how the text under it is read, so one
        that would bring new findings is left out."""
        standard = {role: [section.heading] for role, section in self._standard.items()}
        wanted = {
            role: usual_headings(self._briefs, section, rare_too=rare_too) or standard[role]
            for role, section in self._standard.items()
        }
        if harmless := self._tried(wanted):
            return harmless
        best = self._tried(standard) or (self._plain, self._before)
        for role, headings in wanted.items():
            kept: list[str] = []
            for heading in headings if headings != standard[role] else ():
                if harmless := self._tried({**standard, **best[0].sections, role: [*kept, heading]}):
                    best, kept = harmless, [*kept, heading]
        return best

    def _tried(self, headings: Mapping[str, Sequence[str]]) -> tuple[Draft, Counter[str]] | None:
        linter = linter_for(self._plain._replace(sections=headings))
        order = usual_order((linter.read(brief.source).documents[0] for brief in self._briefs), list(self._standard))
        draft = self._plain._replace(sections={role: headings[role] for role in order})
        found = self._trial(draft)
        return (draft, found) if (found - self._before).keys() <= {_NAME, _ORDER} else None
