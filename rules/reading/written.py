"""The files that a brief says it will change or create."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest

from brieflint import Block, BlockKind, Document, pattern, sentences, words

from .cues import CUES
from .evidence import is_file
from .headed import judged_by_heads
from .path_runs import Place, line_starts, paths_from, tidy_path

FIELD = pattern(r"[*_]{0,2}(?P<name>[A-Za-z][A-Za-z /&,()'-]{1,50}?)[*_]{0,2}:[*_]{0,2}(?:\s++|$)")
ASIDE = pattern(r"\([^()]*\)")
_OPENS_AN_ORDER = (
    r"(?i)[*_]{0,2}(?:(?:then|also|now|please|first|next|finally"
    r"|you(?:'ll| will)? need to|you (?:must|will|should)),? )*+"
)
_DIRECT = pattern(_OPENS_AN_ORDER + r"(?P<verb>[a-z]++)(?: (?:the|a|new|file|files)\b)*+[*_:]*+\s++")
_INDIRECT = pattern(
    _OPENS_AN_ORDER
    + r"(?:(?P<removes>remove)|[a-z]++)\b(?P<object>[^;:(\n]{1,80}?)\s(?:to|in|into|(?(removes)from|(?!)))\s++"
)
_ONLY = pattern(
    r"(?i)[*_]{0,2}(?:you (?:may|can|must|should) )?"
    r"(?:only (?:change|edit|modify|touch)|(?:change|edit|modify|touch) only)"
    r"(?: (?:the|files?)\b)*+[*_:]*+\s++"
)
_NO_CHANGE = (("no", "change"), ("no", "changes"))
_LONGEST_PATH = 1000
_PLACE_FIRST = pattern(r"(?i)in\s++")
THEN_VERB = pattern(r"[,:]\s++([a-z]++)")


@lru_cache(maxsize=8)
def written_files(brief: Document) -> tuple[Place, ...]:
    """Each file or folder once: those of the `writes` fact, or else those that the text lists or orders by name."""
    return _distinct(stated_writes(brief) if brief.facts.writes else writes_in_text(brief, loosely=False))


@lru_cache(maxsize=8)
def changed_files(brief: Document) -> tuple[Place, ...]:
    """`written_files`, and those in which an order places its work, as in "Add a retry to `net.py`"."""
    if brief.facts.writes:
        return written_files(brief)
    return _distinct([*writes_in_text(brief, loosely=True), *_only_files(brief)])


def _only_files(brief: Document) -> Iterator[Place]:
    """As in "Change only `a.py`". A folder or glob there only bounds the work, which may never reach a given file."""
    for block, is_listed in judged_by_heads(brief, lists_writes):
        for start, _ in sentences(block.prose) if is_listed is not False and "nly" in block.prose else ():
            if only := _ONLY.match(block.text, start):
                found, _ = paths_from(block, only.end())
                yield from (place for place in found if is_file(place.path) and "*" not in place.path)


def stated_writes(brief: Document) -> Iterator[Place]:
    for entry, span in brief.listed("writes"):
        if len(entry) <= _LONGEST_PATH and (path := tidy_path(entry.partition(" (")[0].partition(" #")[0].strip("` "))):
            yield Place(path, span)


def writes_in_text(
    brief: Document, *, loosely: bool, judge: Callable[[str], bool | None] | None = None
) -> Iterator[Place]:
    """`judge` takes the place of `lists_writes`."""
    judge = judge or lists_writes

    def judge_head(name: str) -> tuple[bool | None] | None:
        """Context lists files to read, yet an order there is still an order: it settles on None."""
        verdict = judge(name)
        if verdict is False and "context" in words(name) and judge(name.lower().replace("context", "")) is not False:
            return (None,)
        return None if verdict is None else (verdict,)

    for (block, settled), below in zip_longest(judged_by_heads(brief, judge_head), brief.blocks[1:]):
        is_listed = settled[0] if settled else None
        may_hold_path = "." in block.text[:-1] or "/" in block.text
        if not may_hold_path or (below and below.depth > block.depth > 0 and below.words[:2] in _NO_CHANGE):
            continue
        if is_listed is not False and (is_listed or block.kind is not BlockKind.CODE):
            yield from _written_in(block, judge, is_listed=bool(is_listed), loosely=loosely)


def lists_writes(name: str) -> bool | None:
    """Whether what stands under a name is written. None where the name does not say."""
    if CUES["negations"].found_in(words(name)) or CUES["not-to-write"].found_in(words(name)):
        return False
    said = words(ASIDE.sub("", name))
    is_plain = all(word in CUES["changes"] or word in CUES["list-words"] for word in said)
    return (said == ("files",) or (is_plain and CUES["changes"].found_in(said))) or None


def _written_in(
    block: Block, judge: Callable[[str], bool | None], *, is_listed: bool, loosely: bool
) -> Iterator[Place]:
    lines, done = set(line_starts(block)), 0
    for at in sorted(lines.union(start for start, _ in sentences(block.prose) if loosely)):
        if at < done:
            continue
        says = is_listed and at in lines
        if field := FIELD.match(block.text, at):
            named = judge(field["name"])
            if named is False:
                continue
            at, says = field.end(), named or (says and field["name"].lower() in ("test", "tests"))
        found, end = paths_from(block, at) if says else ([], at)
        if not found:
            found, end = _ordered(block, at, loosely=loosely)
        if found and not CUES["left-as-it-is"].found_in(words(block.text[end : end + 80].partition("\n")[0])[:6]):
            yield from found
        done = end if found else done


def _ordered(block: Block, at: int, *, loosely: bool) -> tuple[list[Place], int]:
    """The paths that an order at this offset changes, and where they end."""
    direct = _DIRECT.match(block.text, at)
    verb = direct["verb"].lower() if direct else ""
    if direct and verb in CUES["changes-its-object"] and (run := paths_from(block, direct.end()))[0]:
        return run
    if loosely and verb in CUES["changes-a-place"]:
        indirect = _INDIRECT.match(block.prose, at)
        if indirect and not CUES["points-elsewhere"].found_in(words(indirect["object"])):
            return paths_from(block, indirect.end())
    elif loosely and (opening := _PLACE_FIRST.match(block.text, at)):
        found, end = paths_from(block, opening.end())
        then = THEN_VERB.match(block.text, end)
        if then and then[1] in CUES["changes-a-place"]:
            return found, end
    return [], at


def _distinct(found: Iterable[Place]) -> tuple[Place, ...]:
    first: dict[str, Place] = {}
    for place in found:
        first.setdefault(place.path, place)
    return tuple(first.values())
