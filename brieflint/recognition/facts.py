"""Facts about the dispatch, from keys and from what the text says."""

from collections.abc import Iterable

from brieflint.model.document import NO_DATA, Block, Facts
from brieflint.model.node import Node, key_name
from brieflint.recognition.isolation import isolation_in_text
from brieflint.text.patterns import pattern

_ARROW = pattern(r"[-=]{0,2}>|[→⇒⟶➔➜,+|‖∥\[\]]")
_ASIDE = pattern(r"\([^()]*\)")


def read_facts(holders: Iterable[Node], blocks: Iterable[Block] = (), title: str | None = None) -> Facts:
    """The first of `holders` that states a key decides it. The text is read only for isolation."""
    holders = [holder for holder in holders if holder.entries]

    def stated(key: str) -> Node:
        return next((holder.entries[key].value for holder in holders if key in holder.entries), NO_DATA)

    chain = _chain(stated("chain"))
    isolation, inferred = key_name(stated("isolation").text) or None, False
    if isolation is None:
        isolation, inferred = isolation_in_text(blocks)
    dispatch, workers = key_name(stated("dispatch").text), stated("workers")
    return Facts(
        title=stated("title").text.strip() or title,
        isolation=isolation,
        isolation_inferred=inferred,
        dispatch=dispatch if dispatch in ("detached", "inline") else None,
        workers=int(workers.text) if workers.text.isdecimal() and len(workers.text) < 9 else len(workers.items) or None,
        chain=chain,
        agents=len(chain) or None,
    )


def _chain(node: Node) -> tuple[str, ...]:
    """Agents that run side by side may be a nested list, and each may have its job in brackets."""
    items = [inner for item in node.items or (node,) for inner in item.items or (item,)]
    names = (_ASIDE.sub("", item.text or item.get("agent").text or item.get("name").text) for item in items)
    return tuple(agent.strip() for name in names for agent in _ARROW.split(name) if agent.strip())
