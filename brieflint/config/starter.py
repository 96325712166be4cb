"""The first config of a project, with the headings that its briefs already use."""

import json
import re
from collections import Counter
from collections.abc import Sequence

from brieflint.config.selection import DEFAULT_INCLUDE
from brieflint.model.contract import Contract, SectionSpec
from brieflint.model.document import Document, Part, Style
from brieflint.model.vocabulary import bare_name, spelling

_PRE_COMMIT_ENTRY = """\
- repo: local
  hooks:
    - id: brieflint
      name: brieflint
      entry: brieflint check --force-exclude
      language: system
      types_or: [markdown, yaml, json]
      files: {files}
      require_serial: true
      verbose: true
"""
_LABEL_FORMS = {Style.BOLD: "**{}:**", Style.PLAIN: "{}:", Style.ITEM: "{}:", Style.TAG: "<{}>"}


def usual_headings(briefs: Sequence[Document], section: SectionSpec, contract: Contract) -> list[str]:
    """The heading under which most of the briefs fill a role, then any that a good share of the rest use."""
    names = [_names(brief, section, contract) for brief in briefs]
    # A heading that few briefs among many use is their own wording.
    enough = 1 if len(briefs) <= 2 else max(2, len(briefs) // 4)
    standard = spelling(section.heading)
    usual: list[SectionSpec] = []
    while counts := Counter(key for found in names for key in found):
        # Of headings that are as common, take the one that says least: "Scope" fits more briefs than "Do not".
        best = max(counts, key=lambda key: (counts[key], key == standard, *_neutrality(key, contract)))
        if counts[best] < enough:
            break
        [(heading, _)] = Counter(found[best] for found in names if best in found).most_common(1)
        usual.append(section._replace(heading=heading))
        names = [found for found in names if best not in found]
    return [found.heading for found in usual if found.is_label == usual[0].is_label] or [section.heading]


def _names(brief: Document, section: SectionSpec, contract: Contract) -> dict[str, str]:
    """The headings under which a brief fills a role, by their spelling."""
    parts = [part for part in brief.parts if section.role in part.roles]
    headings = (section.heading if section.role in part.own else _heading(part, contract) for part in parts)
    return {spelling(heading): heading for heading in headings if heading}


def _neutrality(name: str, contract: Contract) -> tuple[bool, bool, bool]:
    meaning = contract.vocabulary.meaning(name)
    return bool(meaning.synonym), bool(meaning.topics), {"not", "dont", "non", "out", "never"}.isdisjoint(name.split())


def _heading(part: Part, contract: Contract) -> str:
    if contract.vocabulary.meaning(part.name).tail:
        return ""
    name = " ".join(bare_name(part.name)[1].replace("*", "").split()).strip(" :_")
    if part.style is Style.KEY or (part.style is Style.HEADING and name.isupper()):
        return name.replace("_", " ").capitalize()
    return _LABEL_FORMS.get(part.style, "{}").format(name)


def pre_commit_entry(folder: str | None) -> str:
    files = DEFAULT_INCLUDE if folder is None else f"^{re.escape(folder)}"
    return _PRE_COMMIT_ENTRY.format(files="'" + files.replace("'", "''") + "'")


def starter_config(folder: str | None, headings: dict[str, list[str]]) -> str:
    """`folder` is the briefs' path from the project root, with a closing slash, or empty for the root itself."""
    lines = ['bar = "normal"  # or "lenient", or "strict"']
    if folder is not None:
        glob = re.sub(r"[\\*?\[\]!#]", r"\\\g<0>", folder) + "**"
        lines.append(f"include = [{_quoted(glob)}]")
    lines += ["", "[rules]", '# goal-not-outcome = "off"', "# too-short = { min-lines = 30 }"]
    if headings:
        lines += ["", "[contract]", 'extends = "briefing"', "sections = ["]
        for role, (heading, *others) in headings.items():
            also = f", also = [{', '.join(map(_quoted, others))}]" if others else ""
            lines.append(f'    {{ role = "{role}", heading = {_quoted(heading)}{also} }},')
        lines.append("]")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
