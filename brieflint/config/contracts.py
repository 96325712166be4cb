"""Build a team's contract from its `[contract]` table."""

from typing import Any

from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.contract import BoltOn, Contract, SectionSpec
from brieflint.model.names import spelling
from brieflint.model.node import key_name


def build_contract(table: dict[str, Any], standard: Contract) -> Contract:
    extends = table.get("extends", "briefing") == "briefing"
    entries = table.get("sections", [])
    if not extends and not entries:
        raise BrieflintError('contract.sections: with extends = "none", list one section at least')
    sections = dict(standard.sections) if extends else {}
    listed: set[str] = set()
    for index, entry in enumerate(entries):
        key = f"contract.sections[{index}]"
        role = _role(entry["role"], standard)
        if role in listed:
            raise BrieflintError(f'{key}.role: "{role}" is listed twice')
        listed.add(role)
        built_in = standard.sections.get(role)
        if built_in and extends:
            _refuse_to_relax(entry, key)
        sections[role] = _section(role, entry, built_in, key)
    order = list(sections)
    for index, entry in enumerate(entries):
        if "after" in entry:
            role = _role(entry["role"], standard)
            order.remove(role)
            after = _known_role(entry["after"], order, standard, f"contract.sections[{index}].after")
            # Sections that follow the same one keep the order in which they are listed.
            earlier = [
                _role(other["role"], standard) for other in entries[:index] if other.get("after") == entry["after"]
            ]
            order.insert(max(map(order.index, [after, *earlier])) + 1, role)
    bolt_ons = [
        BoltOn(
            entry["name"],
            tuple(entry.get("when-mentions", ())),
            _known_role(entry["section"], order, standard, f"contract.bolt-ons[{index}].section"),
            tuple(entry["requires"]),
            entry.get("hint", ""),
        )
        for index, entry in enumerate(table.get("bolt-ons", []))
    ]
    # A section that this contract does not ask for is still known for what it is.
    dropped = {role: [*spec.synonyms, *spec.labels] for role, spec in standard.sections.items() if role not in sections}
    return Contract(
        [sections[role] for role in order],
        topics={**standard.topics, **dropped},
        modifiers=standard.modifiers,
        bolt_ons=bolt_ons,
    )


def _role(name: str, standard: Contract) -> str:
    return key_name(name) if key_name(name) in standard.sections else name


def _known_role(name: str, roles: list[str], standard: Contract, key: str) -> str:
    role = _role(name, standard)
    if role not in roles:
        raise BrieflintError(f'{key}: "{name}" is not among the roles here{did_you_mean(name, roles)}')
    return role


def _refuse_to_relax(entry: dict[str, Any], key: str) -> None:
    for name, relaxes in (("required", entry.get("required") is False), ("after", "after" in entry)):
        if relaxes:
            raise BrieflintError(
                f'{key}.{name}: an extension cannot relax the standard\'s "{entry["role"]}" section;'
                ' for a contract of your own, set extends = "none"'
            )


def _section(role: str, entry: dict[str, Any], built_in: SectionSpec | None, key: str) -> SectionSpec:
    heading = entry.get("heading", built_in.heading if built_in else "").lstrip("# ").strip()
    if not spelling(heading) or "\n" in heading:
        suggestion = "" if built_in else " for a new role"
        raise BrieflintError(f"{key}.heading: give a heading of one line{suggestion}")
    base = built_in or SectionSpec(role, heading, f"what the worker must know about: {heading.strip('*:<>').lower()}")
    synonyms = [*base.synonyms, *map(spelling, entry.get("aliases", ()))]
    if heading != base.heading:
        synonyms += map(spelling, filter(None, (base.heading, base.short_heading)))
        base = base._replace(heading=heading, short_heading="")
    return base._replace(
        synonyms=synonyms,
        also=tuple(entry.get("also", ())),
        purpose=entry.get("hint", base.purpose),
        required=entry.get("required", True),
    )
