"""What `brieflint new` writes: a document that lacks nothing but its content."""

from datetime import date
from pathlib import Path

from brieflint import Contract, Kind, SectionSpec

from ..structure.edits import DEFAULT_ESCALATION, yaml_key
from ..worktree.wording import WORKTREE_CLAUSES


def skeleton(kind: Kind, contract: Contract, *, worktree: bool, as_yaml: bool) -> str:
    if kind is not Kind.DISPATCH:
        text = (
            (Path(__file__).with_name("templates") / f"{kind}.yaml")
            .read_text(encoding="utf-8")
            .replace("TODAY", str(date.today()))
        )
        return text if as_yaml else f"```yaml\n{text}```\n"
    if contract.format.template and not as_yaml:
        return _from_template(contract, worktree=worktree)
    # One heading of a team's may serve two roles.
    sections: dict[str, tuple[SectionSpec, list[str]]] = {}
    for spec in contract.sections.values():
        paragraphs = sections.setdefault(spec.heading, (spec, []))[1]
        paragraphs.append(_content(spec))
        if worktree and spec.role == "boundaries":
            paragraphs += WORKTREE_CLAUSES.values()
    isolation = "isolation: worktree\n" * worktree
    if as_yaml:
        fields = (
            f"{yaml_key(spec)}: |\n  " + "\n\n  ".join(paragraphs) + "\n" for spec, paragraphs in sections.values()
        )
        return f'title: "<name of the task>"\n{isolation}{"".join(fields)}'
    front_matter = f"---\n{isolation}---\n\n" * worktree
    return f"{front_matter}# <name of the task>\n" + "".join(_markdown(*section) for section in sections.values())


def _from_template(contract: Contract, *, worktree: bool) -> str:
    """The template, then each required section that it lacks, as one that an extension adds."""
    text = contract.format.template.replace("TODAY", str(date.today()))
    added = [spec for spec in contract.sections.values() if spec.required and spec.heading not in text]
    text += "".join(_markdown(spec, [_content(spec)]) for spec in added)
    if worktree:
        rest = text.removeprefix("---\n") if text.startswith("---\n") else f"---\n\n{text}"
        text = f"---\nisolation: worktree\n{rest}\n## Worktree\n\n" + "\n\n".join(WORKTREE_CLAUSES.values()) + "\n"
    return text


def _content(spec: SectionSpec) -> str:
    if spec.role == "escalation":
        return DEFAULT_ESCALATION
    return f"<say {spec.purpose.replace('<', '').replace('>', '')}>"


def _markdown(spec: SectionSpec, paragraphs: list[str]) -> str:
    closing = [spec.heading.replace("<", "</")] if spec.heading.startswith("<") else []
    return "\n" + "\n\n".join([spec.markdown(), *paragraphs, *closing]) + "\n"
