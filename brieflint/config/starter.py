"""The first config of a project, with the headings that its briefs already use."""

import json
import re
from collections import Counter
from collections.abc import Sequence

from brieflint.config.selection import DEFAULT_INCLUDE
from brieflint.document.contract import Contract
from brieflint.document.model import Document, Part, Style
from brieflint.document.names import spelling
from brieflint.document.vocabulary import bare_name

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


def usual_headings(briefs: Sequence[Document], contract: Contract) -> dict[str, str]:
    """For each role, the heading under which most of the briefs fill it."""
    usual: dict[str, str] = {}
    for role, section in contract.sections.items():
        files: Counter[str] = Counter()
        forms: dict[str, list[str]] = {}
        for brief in briefs:
            parts = [part for part in brief.parts if role in part.roles]
            names = {section.heading if role in part.own else _heading(part, contract) for part in parts} - {""}
            files.update(sorted({spelling(name) for name in names}))
            for name in sorted(names):
                forms.setdefault(spelling(name), []).append(name)
        if not files:
            usual[role] = section.heading
            continue
        # Of headings that are as common, take the one that says least: "Scope" fits more briefs than "Do not".
        best = max(
            files, key=lambda name: (files[name], name == spelling(section.heading), *_neutrality(name, contract))
        )
        # A heading that one brief among many uses is that brief's own wording.
        is_usual = files[best] > 1 or len(briefs) <= 2
        usual[role] = Counter(forms[best]).most_common(1)[0][0] if is_usual else section.heading
    return usual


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


def starter_config(folder: str | None, headings: dict[str, str]) -> str:
    """`folder` is the briefs' path from the project root, with a closing slash, or empty for the root itself."""
    lines = ['bar = "normal"  # or "lenient", or "strict"']
    if folder is not None:
        glob = re.sub(r"[\\*?\[\]!#]", r"\\\g<0>", folder) + "**"
        lines.append(f"include = [{_quoted(glob)}]")
    lines += ["", "[rules]", '# goal-not-outcome = "off"', "# too-short = { min-lines = 30 }"]
    if headings:
        lines += ["", "[contract]", 'extends = "briefing"', "sections = ["]
        lines += [f'    {{ role = "{role}", heading = {_quoted(heading)} }},' for role, heading in headings.items()]
        lines.append("]")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
