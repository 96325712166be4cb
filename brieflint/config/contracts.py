"""Build a contract from a `[contract]` table, which a config and a contract's own file write alike."""

import re
from typing import Any

from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.contract import BoltOn, Contract, Format, SectionSpec
from brieflint.model.home import Home
from brieflint.model.node import key_name
from brieflint.model.vocabulary import spelling

Sections = dict[str, SectionSpec]
_FOR_EXACT = ("per-task", "titles", "keys", "signs", "faithful", "runs-on")


def build_contract(name: str, table: dict[str, Any], base: Contract | None, standard: Sections) -> Contract:
    """`base` is the contract that it extends. A role of the `standard` brings its names and hint along."""
    entries = table.get("sections", [])
    if not base and not entries:
        raise BrieflintError('contract.sections: with extends = "none", list one section at least')
    sections = dict(base.sections) if base else {}
    form = _format(table, base.format if base else Format())
    if form.exact:
        standard = {role: _without_names(spec) for role, spec in standard.items()}
    elif key := next((key for entry in entries for key in _FOR_EXACT if key in entry), None):
        raise BrieflintError(f'contract.sections: "{key}" needs exact = true under [contract]')
    listed: set[str] = set()
    for index, entry in enumerate(entries):
        key = f"contract.sections[{index}]"
        role = _role(entry["role"], standard)
        if role in listed:
            raise BrieflintError(f'{key}.role: "{role}" is listed twice')
        listed.add(role)
        if base and role in sections:
            _refuse_to_relax(entry, sections[role], base, key)
        sections[role] = _section(role, entry, sections.get(role) or standard.get(role), key)
        if form.exact and not (base and role in base.sections):  # nor does the standard's heading count
            sections[role] = sections[role]._replace(aliases=tuple(entry.get("aliases", ())))
    order = list(sections)
    for index, entry in enumerate(entries):
        key, role = f"contract.sections[{index}]", _role(entry["role"], standard)
        if "or" in entry:
            sections[role] = sections[role]._replace(stand_in=_known_role(entry["or"], order, standard, f"{key}.or"))
        if "after" in entry:
            order.remove(role)
            after = _known_role(entry["after"], order, standard, f"{key}.after")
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
    return Contract(
        name,
        [sections[role] for role in order],
        bolt_ons=[*(base.bolt_ons if base else ()), *bolt_ons],
        unasked=[spec for role, spec in standard.items() if role not in sections],
        format=form,
    )


def _without_names(spec: SectionSpec) -> SectionSpec:
    return spec._replace(
        aliases=(), sub_headings=(), usual_names=(spec.short_heading, *spec.aliases, *spec.sub_headings)
    )


def _format(table: dict[str, Any], base: Format) -> Format:
    homes = [
        Home(
            folder.removeprefix("./").strip("/"),
            tuple(entry["briefs"]),
            _patterns(entry["marks"], f"contract.files[{index}].marks"),
            tuple(entry.get("others", ())),
        )
        for index, entry in enumerate(table.get("files", []))
        for folder in folders_of(entry)
    ]
    return Format(
        (*base.homes, *homes),
        table.get("exact", base.exact),
        table.get("fixes", base.fixes),
        (*base.unread, *map(spelling, table.get("unread", ()))),
        (*base.citations, *_patterns(table.get("citations", ()), "contract.citations")),
        table.get("template", base.template),
    )


def folders_of(entry: dict[str, Any]) -> list[str]:
    """The one glob, or the several, of an entry of `files`."""
    return [entry["folder"]] if isinstance(entry["folder"], str) else list(entry["folder"])


def _patterns(expressions: list[str], key: str) -> tuple[re.Pattern[str], ...]:
    try:
        return tuple(re.compile(expression, re.IGNORECASE | re.MULTILINE) for expression in expressions)
    except re.error as error:
        raise BrieflintError(f'{key}: "{error.pattern!s}" is not a regular expression: {error}') from error


def _role(name: str, standard: Sections) -> str:
    return key_name(name) if key_name(name) in standard else name


def _known_role(name: str, roles: list[str], standard: Sections, key: str) -> str:
    role = _role(name, standard)
    if role not in roles:
        raise BrieflintError(f'{key}: "{name}" is not among the roles here{did_you_mean(name, roles)}')
    return role


def _refuse_to_relax(entry: dict[str, Any], section: SectionSpec, base: Contract, key: str) -> None:
    is_asked_for = section.required or bool(section.job)
    relaxing = {
        "required": is_asked_for and entry.get("required", True) not in (True, section.job),
        "or": is_asked_for and "or" in entry,
        "after": "after" in entry,
    }
    if name := next((name for name, relaxes in relaxing.items() if relaxes), None):
        raise BrieflintError(
            f'{key}.{name}: an extension cannot relax the "{entry["role"]}" section of {base.name};'
            ' for a contract of your own, set extends = "none"'
        )


def _section(role: str, entry: dict[str, Any], known: SectionSpec | None, key: str) -> SectionSpec:
    heading = entry.get("heading", known.heading if known else "").lstrip("# ").strip()
    if not spelling(heading) or "\n" in heading:
        suggestion = "" if known else " for a new role"
        raise BrieflintError(f"{key}.heading: give a heading of one line{suggestion}")
    base = known or SectionSpec(role, heading, f"what the worker must know about: {heading.strip('*:<>').lower()}")
    replaced = (base.heading, base.short_heading) if heading != base.heading else ()
    if "required" in entry:
        required = entry["required"]
        base = base._replace(required=required is True, job=required if isinstance(required, str) else None)
    return base._replace(
        heading=heading,
        is_renamed=base.is_renamed or spelling(heading) not in map(spelling, (base.heading, base.short_heading)),
        also=(*base.also, *entry.get("also", ())),
        aliases=(*base.aliases, *replaced, *entry.get("aliases", ())),
        sub_headings=(*base.sub_headings, *entry.get("sub-headings", ())),
        per_task=(*base.per_task, *entry.get("per-task", ())),
        titles=(*base.titles, *entry.get("titles", ())),
        keys=(*base.keys, *map(key_name, entry.get("keys", ()))),
        signs=(*base.signs, *_patterns(entry.get("signs", ()), f"{key}.signs")),
        faithful=(*base.faithful, *_patterns(entry.get("faithful", ()), f"{key}.faithful")),
        runs_on=entry.get("runs-on", base.runs_on),
        purpose=entry.get("hint", base.purpose),
    )
