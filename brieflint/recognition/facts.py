"""Facts about the dispatch, from keys and from what the text says."""

import os
from collections.abc import Iterable
from pathlib import Path

from brieflint.model.document import NO_DATA, Block, Facts
from brieflint.model.listed import NOTHING, listed
from brieflint.model.node import Node, key_name
from brieflint.recognition.isolation import isolation_in_text, isolation_of
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases
from brieflint.text.words import words

_ARROW = pattern(r"[-=]{0,2}>|[→⇒⟶➔➜,\[\]]")
_SIDE_BY_SIDE = pattern(r"(?<!\+)\+(?![+-])|[|‖∥]")
_ASIDE = pattern(r"\([^()]*\)")
_FINISHED_STATUS = Phrases(
    "done, complete, completed, finished, closed, merged, shipped, implemented, resolved, archived, cancelled,"
    "canceled, abandoned, superseded, obsolete, won't do, wont do, wontfix"
)
_FINISHED_FOLDERS = frozenset(
    {"done", "archive", "archives", "archived", "complete", "completed", "finished", "closed"}
)


def read_facts(
    holders: Iterable[Node], blocks: Iterable[Block] = (), title: str | None = None, status: str = ""
) -> Facts:
    """The first of `holders` that states a key decides it. The text is read only for isolation."""
    holders = [holder for holder in holders if holder.entries]

    def stated(key: str) -> Node:
        return next((holder.entries[key].value for holder in holders if key in holder.entries), NO_DATA)

    chain = _chain(stated("chain"), {key_name(item.get("owner").text) for item in stated("delegated").items})
    isolation, inferred = isolation_of(stated("isolation").text), False
    if isolation is None:
        isolation, inferred = isolation_in_text(blocks)
    dispatch, workers = key_name(stated("dispatch").text), stated("workers")
    status, job = stated("status").text.strip() or status, key_name(stated("job").text)
    return Facts(
        title=stated("title").text.strip() or title,
        isolation=isolation,
        isolation_inferred=inferred,
        dispatch=dispatch if dispatch in ("detached", "inline") else None,
        workers=int(workers.text) if workers.text.isdecimal() and len(workers.text) < 9 else len(workers.items) or None,
        chain=chain,
        agents=len(chain) or None,
        id=stated("id").text.strip() or None,
        group=_label(stated("group")),
        wave=_label(stated("wave")),
        depends_on=tuple([name for name, _ in listed(holders, "depends_on")]),
        writes=tuple([path for path, _ in listed(holders, "writes")]),
        status=status or None,
        job=job if job in ("read", "write") else None,
        finished=bool(status) and _FINISHED_STATUS.opens(words(status.replace("_", " "))),
    )


def is_filed_as_finished(path: Path, root: Path | None) -> bool:
    """Folders above the project say nothing of its briefs. Outside a project, only the file's own folder counts."""
    if path.name.endswith("-SUMMARY.md") and path.name[0].isdigit():
        return True  # GSD's report on a plan that has run, which repeats the plan's facts
    folder, top = os.path.dirname(os.path.abspath(path)), os.path.join(root or "", "")
    if root and os.path.join(folder, "").startswith(top):
        names = folder[len(top) :].split(os.sep)
    else:
        names = [os.path.basename(folder)]
    return any(name.lower().lstrip("0123456789-._ ").rstrip("._") in _FINISHED_FOLDERS for name in names)


def _label(node: Node) -> str | None:
    label = node.text.strip()
    return label if label and label.lower() not in NOTHING else None


def _chain(node: Node, owners: set[str]) -> tuple[str, ...]:
    """Agents that run side by side may be a nested list, and each may have its job in brackets. A name that owns a
    decision is one agent, whatever signs it holds."""
    items = [inner for item in node.items or (node,) for inner in item.items or (item,)]
    names = (_ASIDE.sub("", item.text or item.get("agent").text or item.get("name").text) for item in items)
    steps = (step for name in names for step in _ARROW.split(name))
    agents = (agent for step in steps for agent in ([step] if key_name(step) in owners else _SIDE_BY_SIDE.split(step)))
    return tuple(agent.strip() for agent in agents if agent.strip())
