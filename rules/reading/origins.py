"""Which specified brief a context inherits from, and which contexts a brief has."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from brieflint import INHERITED_FIELDS, Document, Documents, Kind, words

# How deep `inject --out` may have put contexts below their brief, in folders that git ignores.
_DEPTH = 2
# One field in common may be chance, such as a team's usual constraints.
_FEWEST_SHARED_FIELDS = 2


def brief_of(context: Document) -> Document | None:
    """The brief in its own file, else the one at its `brief:` path, else the only one in its folder."""
    return _brief_of(context) if context.kind in (Kind.CONTEXT, None) and not context.is_markdown else None


@lru_cache(maxsize=8)
def _brief_of(context: Document) -> Document | None:
    around, link = context.neighbours, context.field("brief").text.strip()
    if own := around.in_file(Kind.SPECIFIED).once(list):
        return own[max(0, bisect_left(own, context.address, key=lambda brief: brief.address) - 1)]
    if not context.source.path:
        return _recognised(context, link)
    briefs = around.at(link, Kind.SPECIFIED) if link else around.in_folder(Kind.SPECIFIED)
    return next(iter(briefs)) if len(briefs) == 1 else None


def _recognised(context: Document, link: str) -> Document | None:
    """A prompt has left its folder, so its brief is known by the end of its path, and by the fields that they share."""
    tail = "/".join(["", *(name for name in link.replace("\\", "/").split("/") if name.strip("."))])
    briefs = [brief for brief in context.neighbours.in_project(Kind.SPECIFIED) if _posix(brief).endswith(tail)]
    scores = [sum(_is_shared(key, context, brief) for key in INHERITED_FIELDS) for brief in briefs]
    best = max(scores, default=0)
    if best < _FEWEST_SHARED_FIELDS - bool(link):
        return None
    return briefs[scores.index(best)] if scores.count(best) == 1 else None


def _posix(brief: Document) -> str:
    return brief.address[0].replace("\\", "/")


def _is_shared(key: str, context: Document, brief: Document) -> bool:
    ours, theirs = ([words(node.text) for node in found.data.get(key).walk()] for found in (context, brief))
    return ours == theirs and any(ours)


def contexts_of(brief: Document) -> Iterator[Document]:
    """Its contexts anywhere in the project."""
    if brief.kind is Kind.SPECIFIED:
        for contexts in (brief.neighbours.in_folder(Kind.CONTEXT, _DEPTH), brief.neighbours.in_project(Kind.CONTEXT)):
            yield from contexts.once(_by_brief).get(brief.address, ())


def _by_brief(contexts: Documents) -> dict[tuple[str, int], list[Document]]:
    index: dict[tuple[str, int], list[Document]] = {}
    for context in contexts:
        if brief := brief_of(context):
            index.setdefault(brief.address, []).append(context)
    return index
