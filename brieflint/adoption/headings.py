"""The headings under which a team fills each role."""

from collections import Counter
from collections.abc import Sequence

from brieflint.model.contract import Contract, SectionSpec, is_label
from brieflint.model.document import Document, Part, Style
from brieflint.model.vocabulary import bare_name, spelling

_LABEL_FORMS = {Style.BOLD: "**{}:**", Style.PLAIN: "{}:", Style.ITEM: "{}:", Style.TAG: "<{}>"}
_MOST_HEADINGS = 4


def usual_headings(briefs: Sequence[Document], section: SectionSpec, *, rare_too: bool) -> list[str]:
    """The heading under which most of the briefs fill a role, then any that a good share of the rest use.
    `rare_too` adds the listed names that only a few use."""
    contract, standard = briefs[0].contract, spelling(section.heading)
    names = [_names(brief, section) for brief in briefs]
    filling = Counter(key for found in names for key in found)
    # A heading that the model takes for this role only now and then would be pinned to it everywhere.
    uses = Counter(key for brief in briefs for key in {_key(part) for part in brief.parts if not part.is_local})
    steady = {key for key in filling if filling[key] * 2 > uses[key]}
    # Words after a colon or dash are one task's subject ("Goal: ship the parser"), unless other briefs repeat them.
    steady -= {key for found in names for key, name in found.items() if filling[key] < 2 and _has_tail(name, contract)}
    names = [{key: name for key, name in found.items() if key in steady} for found in names]
    # A heading that few briefs among many use is their own wording.
    enough = 1 if len(briefs) <= 2 else max(2, len(briefs) // 4)
    usual: list[str] = []
    while counts := Counter(key for found in names for key in found):
        # Of headings that are as common, take the one that says least: "Scope" fits more briefs than "Do not".
        best = max(counts, key=lambda key: (counts[key], key == standard, *_neutrality(key, contract)))
        if counts[best] < enough:
            listed = [key for key, _ in counts.most_common() if section.role in contract.vocabulary.meaning(key).topics]
            if not (rare_too and listed):
                break
            best = listed[0]
        [(heading, _)] = Counter(found[best] for found in names if best in found).most_common(1)
        usual.append(heading)
        names = [found for found in names if best not in found]
    return [heading for heading in usual if is_label(usual[0]) or not is_label(heading)][:_MOST_HEADINGS]


def _names(brief: Document, section: SectionSpec) -> dict[str, str]:
    """The headings under which a brief fills a role, by their spelling."""
    parts = [part for part in brief.parts if section.role in part.roles and (part.own or not part.is_title)]
    headings = (section.heading if section.role in part.own else _heading(part) for part in parts)
    return {spelling(heading): heading for heading in headings if spelling(heading)}


def _key(part: Part) -> str:
    return spelling(bare_name(part.name)[1])


def _neutrality(name: str, contract: Contract) -> tuple[bool, bool, bool]:
    meaning = contract.vocabulary.meaning(name)
    return bool(meaning.synonym), bool(meaning.topics), {"not", "dont", "non", "out", "never"}.isdisjoint(name.split())


def _has_tail(heading: str, contract: Contract) -> bool:
    return contract.vocabulary.meaning(heading).tail is not None


def _heading(part: Part) -> str:
    name = " ".join(bare_name(part.name)[1].replace("*", "").split()).strip(" :_")
    if part.style is Style.KEY or (part.style is Style.HEADING and name.isupper()):
        return name.replace("_", " ").capitalize()
    return _LABEL_FORMS.get(part.style, "{}").format(name)
