"""Fit the contract to a team's briefs, so that no rule finds more in them than it did."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brieflint.adoption.headings import usual_headings
from brieflint.adoption.order import usual_order
from brieflint.adoption.starter import Draft, Easing
from brieflint.adoption.survey import Candidate
from brieflint.adoption.trials import Tally, linter_for
from brieflint.model.document import Document
from brieflint.report.summary import counted

Headings = dict[str, list[str]]

_NAME, _ORDER = "section-name", "section-order"
# Where this share of the findings about form outlasts the learning, the team has no one form to hold a brief to.
_TOLERATED = 1 / 20
_MOST_WITNESSES = 4


def fit(plain: Draft, briefs: Sequence[Candidate], names: Sequence[str]) -> Draft:
    """`plain` has the standard contract, and `names` are the files that it checks."""
    before = Tally(plain, names)
    for framework in _shared_frameworks(briefs):
        if Tally(named := plain._replace(framework=framework), names).by_rule <= before.by_rule:
            return named
    documents = [found.document for found in briefs if found.is_free_form]
    return _HouseStyle(plain, documents, before).fitted() if documents else plain


def _shared_frameworks(briefs: Sequence[Candidate]) -> set[str]:
    """The frameworks that wrote some of the briefs, and whose folders hold them all."""
    shared = {found.document.contract.name for found in briefs if found.is_a_frameworks}
    for found in briefs:
        shared &= {site.contract for site in found.settings.frameworks.in_use_around(os.path.abspath(found.path))}
    return shared if len(shared) == 1 else set()


class _Fit(NamedTuple):
    draft: Draft
    left: Counter[str]

    def without(self, rules: Sequence[str]) -> Draft:
        reasons = {
            _NAME: f"it would report {counted(self.left[_NAME], 'section')} with another heading, a label or none",
            _ORDER: f"it would report {counted(self.left[_ORDER], 'section')} out of the usual order",
        }
        off = {rule: Easing("Turned off", '"off"', reasons[rule]) for rule in rules}
        return self.draft._replace(eased={**self.draft.eased, **off})


class _HouseStyle:
    def __init__(self, plain: Draft, briefs: list[Document], before: Tally) -> None:
        self._plain, self._briefs, self._before = plain, briefs, before
        self._standard = briefs[0].contract.sections

    def fitted(self) -> Draft:
        before, usual = self._before.by_rule, self._headings(rare_too=False)
        fitted = self._harmless(usual)
        # A team that writes to the standard wants to hear of a stray heading.
        if sum(brief.knows_the_contract for brief in self._briefs) * 2 > len(self._briefs):
            return fitted.without([rule for rule in (_NAME, _ORDER) if fitted.left[rule] > before[rule]])
        allowed = (before[_NAME] + before[_ORDER]) * _TOLERATED

        def is_noisy(rule: str, left: Counter[str], spent: int = 0) -> bool:
            return left[rule] > before[rule] or (left[rule] > 0 and left[rule] + spent >= allowed)

        fitted = next((found for found in self._ever_looser(fitted, usual) if not is_noisy(_NAME, found.left)), fitted)
        off = [_NAME] * is_noisy(_NAME, fitted.left)
        return fitted.without(off + [_ORDER] * is_noisy(_ORDER, fitted.left, 0 if off else fitted.left[_NAME]))

    def _ever_looser(self, first: _Fit, usual: Headings) -> Iterator[_Fit]:
        """The ways to keep the rule on headings: accept rare ones too, then spare what no list names."""
        yield first
        every = self._headings(rare_too=True)
        wider = [self._harmless(every)] if every != usual else []
        yield from wider
        reason = "a role may be stated in prose, or under a heading that brieflint does not list"
        for found in (first, *wider):
            draft = found.draft._replace(eased={_NAME: Easing("Narrowed", "{ listed-only = true }", reason)})
            yield _Fit(draft, Tally(draft, list(self._before.by_file)).by_rule)

    def _headings(self, *, rare_too: bool) -> Headings:
        """The team's headings for each role where they are not the standard's."""
        found = {role: usual_headings(self._briefs, spec, rare_too=rare_too) for role, spec in self._standard.items()}
        return {role: names for role, names in found.items() if names not in ([], [self._standard[role].heading])}

    def _harmless(self, headings: Headings) -> _Fit:
        """A heading changes how the text under it is read, so those that bring new findings are left out."""
        while True:
            draft = self._draft(headings)
            tally = Tally(draft, list(self._before.by_file))
            risen = (tally.by_rule - self._before.by_rule).keys() - {_NAME, _ORDER}
            if not risen:
                return _Fit(draft, tally.by_rule)
            if not headings:
                return _Fit(self._plain, self._before.by_rule)
            headings = self._less_the_worst(headings, tally, risen)

    def _less_the_worst(self, headings: Headings, tally: Tally, risen: set[str]) -> Headings:
        def harm(of: Tally) -> dict[str, int]:
            more = {name: counts - self._before.by_file.get(name, Counter()) for name, counts in of.by_file.items()}
            return {name: sum(counts[rule] for rule in risen) for name, counts in more.items()}

        witnesses = [name for name, count in harm(tally).items() if count][:_MOST_WITNESSES]
        return min(
            self._less_one(headings), key=lambda fewer: sum(harm(Tally(self._listing(fewer), witnesses)).values())
        )

    def _less_one(self, headings: Headings) -> Iterator[Headings]:
        """The headings less each in turn, from the one that the team would miss least: no list knows it."""
        vocabulary = self._briefs[0].contract.vocabulary
        each = [(role, name) for role, names in headings.items() for name in reversed(names)]
        for role, dropped in sorted(each, key=lambda pair: bool(vocabulary.meaning(pair[1]).topics)):
            fewer = headings | {role: [name for name in headings[role] if name != dropped]}
            yield {role: names for role, names in fewer.items() if names}

    def _listing(self, headings: Headings) -> Draft:
        sections = {role: headings.get(role, [spec.heading]) for role, spec in self._standard.items()}
        return self._plain._replace(sections=sections)

    def _draft(self, headings: Headings) -> Draft:
        draft = self._listing(headings)
        order = usual_order(self._briefs, linter_for(draft).settings().contract)
        return draft._replace(sections={role: draft.sections[role] for role in order})
