"""A project's first config, as text."""

import json
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from brieflint.adoption.places import Place

BASELINE = ".brieflint-baseline.json"
_WIDTH = 100


class Easing(NamedTuple):
    verb: str
    setting: str
    """As TOML."""
    reason: str


class Draft(NamedTuple):
    places: Sequence[Place] = ()
    """With none, the default `include` holds."""
    excluded: Mapping[str, str] = MappingProxyType({})
    """Each glob, with what it matches."""
    has_baseline: bool = False
    framework: str | None = None
    sections: Mapping[str, Sequence[str]] = MappingProxyType({})
    """Every role in the team's order, with its headings; or nothing, for the standard contract."""
    eased: Mapping[str, Easing] = MappingProxyType({})
    """By rule."""


def config_text(draft: Draft) -> str:
    lines = ['bar = "normal"  # or "lenient", or "strict"']
    if draft.places:
        lines.append(f"include = {_array([place.glob for place in draft.places])}")
    if draft.excluded:
        lines += ["exclude = [", *(f"    {_quoted(glob)},  # {what}" for glob, what in draft.excluded.items()), "]"]
    if draft.has_baseline:
        lines.append(f'baseline = "{BASELINE}"  # accepted findings; `check --no-baseline` shows them')
    lines += ["", "[rules]", *(f"{rule} = {how.setting}  # {how.reason}" for rule, how in draft.eased.items())]
    lines += ["# too-short = { min-lines = 30 }  # an example; `brieflint rules` lists them all", *_contract(draft)]
    return "\n".join(lines) + "\n"


def _contract(draft: Draft) -> Iterator[str]:
    if draft.framework or draft.sections:
        yield from ("", "[contract]", f"extends = {_quoted(draft.framework or 'none')}")
        yield "frameworks = true  # a file that a framework wrote keeps that framework's contract"
    if draft.sections:
        yield "sections = [  # in order; to make one optional, add: required = false"
        for role, (heading, *others) in draft.sections.items():
            also = f", also = [{', '.join(map(_quoted, others))}]" if others else ""
            yield f'    {{ role = "{role}", heading = {_quoted(heading)}{also} }},'
        yield "]"


def _array(texts: Sequence[str]) -> str:
    line = f"[{', '.join(map(_quoted, texts))}]"
    return line if len(line) <= _WIDTH else "[\n" + "".join(f"    {_quoted(text)},\n" for text in texts) + "]"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
