"""What a brief forbids its worker to change: certain paths, or every file."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from brieflint import Block, Document, Phrases, Span, pattern, sentences, words

from ..reading.headed import judged_by_heads
from ..reading.path_runs import line_starts, paths_from
from ..reading.written import ASIDE, FIELD
from .cues import CUES

_NEGATIONS = ("not", "never", "don't", "cannot")
_VERBS = ("touch", "modify", "edit", "change", "write", "make", "create", "alter", "update")
_OTHER_CUES = (
    "not be, read only, off limits, forbidden, out of scope, untouched, unchanged, alone, no changes, non goals, "
    "stay out, hands off, no edits, not allowed, not to be, avoid, refrain, frozen"
)
_BANNING = Phrases([*map(" ".join, product(_NEGATIONS, _VERBS)), _OTHER_CUES])
_CUE_WORDS = frozenset(
    [*_NEGATIONS, "no", "only", "limits", "forbidden", "scope", "untouched", "unchanged", "alone", "goals", "stay"]
) | {"avoid", "refrain", "frozen", "protected", "hands"}
_EVERYTHING = frozenset({"file", "files", "anything", "changes", "read"})
_MAY_BE_PATH = pattern(r"/|\.[A-Za-z]")
_MOST_WORDS_IN_A_NAME = 8

_VERB = rf"(?:{'|'.join(_VERBS)}|delete)"
_VERB_RUN = rf"{_VERB}(?:(?:,|,? or|,? and|/) ?{_VERB})*+[*_]*+(?:\s++(?:any\s++)?changes)?+(?:\s++to\b)?+"
_NOT = (
    r"[*_]*+(?:please\s++|you\s++)?[*_]*+"
    r"(?:(?:do|must|may|should)[\s*_]++not|don't|never|(?<=you )(?:cannot|are not allowed to))[\s*_]++"
)
_AVOID = (
    r"[*_]*+(?:please\s++)?(?:avoid|refrain from)\s++"
    r"(?:touching|modifying|editing|changing|(?:making )?(?:any )?changes)"
    r"(?:\s++to\b)?+"
)
_FORBIDS = rf"(?:{_NOT}{_VERB_RUN}|{_AVOID})"
_UP_TO_PATH = r":?[*_]*+\s++(?:(?:the|any|anything|files?|folder|directory|in|under|inside)\s++)*+"
_BAN = pattern(rf"(?i)(?:{_FORBIDS}|stay out of|hands off|(?:make )?no (?:changes|edits) to){_UP_TO_PATH}")
_ONLY_NEW = pattern(rf"(?i){_NOT}create (?!or |and )")
_LISTED_BAN = pattern(rf"(?i)(?:(?:{_VERB_RUN}|changes to|anything){_UP_TO_PATH})?")
_LEAVE = pattern(r"(?i)(?:leave|keep)\s++")
_LEFT = pattern(r"\s++(?:alone|untouched|unchanged)")
_IS_BANNED = pattern(
    r"\s++(?:(?:is|are)[\s*_]++(?:off[- ]limits|read-only(?!:)|forbidden|out of scope|frozen"
    r"|not to be (?:touched|modified|edited|changed))|[—–-] (?:do not|don't|never) (?:touch|modify|edit|change)"
    r"|(?:must|should)[\s*_]++(?:(?:not|never)[\s*_]++be\s++(?:touched|modified|edited|changed)"
    r"|(?:stay|remain)\s++(?:untouched|unchanged)))"
)
_ALL_FILES = pattern(
    rf"(?i){_FORBIDS}(?:\s++(?:any\s++)?files?|\s++anything|(?<=changes))(?:\s++in\s++the\s++repo(?:sitory)?)?+"
    r"|make\s++no\s++changes|you\s++have\s++read-only\s++access"
    r"|(?:you\s++are|you're|(?<![-—–] )this\s++is|this\s++is(?=\s++an?\s)"
    r"|(?:this|the|your)\s++(?:task|job|review|audit)\s++is)[\s*_]++(?:an?\s++)?"
    r"(?:strictly\s++)?[*_]*+read-only[*_]*+(?:\s++(?:task|job|reviewer|review|audit|investigation|worker|agent))?+"
    r"|(?<!and )[*_]*+read-only\s++(?:task|review|audit|investigation)|\A[*_]*+read-only(?=[*_]*+\.)"
)
# A ban is whole when its clause ends with the path, or goes on only to give a reason or to ban more.
_ENDS = pattern(
    r"(?i)[*_]*+(?:\s++(?:folder|directory|itself|at all|in this \w++))*+"
    r"(?:\s*+(?:[.;:!(|—–]|$)| -++ |,?\s(?:because|since|or)\b|, (?:it is|it's|they are)\b)"
)
_CLAUSE = pattern(r"(?:[;:—–]| -++|\bbut|\band)[*_]*+\s++")
_REMARK = pattern(r"[:—–]| - ")
_REACH = 200


class _Head(Enum):
    """What the nearest name over a block says of it."""

    BANS = "it lists banned paths"
    TOPICS = "it lists work to leave, of which only a bare path is a ban"
    CONDITION = "it holds only in some case"
    OTHER = "nothing"


class Ban(NamedTuple):
    path: str | None
    """None for every file."""
    span: Span
    only_new: bool = False
    """It forbids creating files, and leaves the worker free to edit."""


def bans_in(brief: Document) -> Iterator[Ban]:
    """Those that are whole: with no condition, no exception, and not only about a part of a file."""
    cued = [block for block in brief.blocks if not _CUE_WORDS.isdisjoint(block.words)]
    stated = {block.start: list(_bans_of(block, is_listed=False)) for block in cued if _may_state_a_ban(block)}
    # A key such as `do_not_touch` is one word, which no cue matches.
    if not (any(stated.values()) or any(map(_may_head_a_list, cued)) or brief.source.is_yaml):
        return
    for block, head in judged_by_heads(brief, _head):
        if head is _Head.BANS or (head is _Head.TOPICS and not _REMARK.search(block.prose)):
            yield from _bans_of(block, is_listed=True)
        elif head is not _Head.CONDITION:
            yield from stated.get(block.start, ())


def _may_state_a_ban(block: Block) -> bool:
    has_object = _MAY_BE_PATH.search(block.text) or not _EVERYTHING.isdisjoint(block.words)
    is_for_a_time = block.words[0] in ("if", "when") or CUES["orders-in-time"].found_in(block.words)
    return bool(has_object) and _BANNING.found_in(block.words) and not is_for_a_time


def _may_head_a_list(block: Block) -> bool:
    name = block.text[-_REACH:].rpartition(". ")[2].replace("_", " ")
    is_name = block.leads_in or len(block.words) <= _MOST_WORDS_IN_A_NAME
    return is_name and _head(name) in (_Head.BANS, _Head.TOPICS)


@lru_cache(maxsize=512)
def _head(name: str) -> _Head:
    if CUES["sets-a-condition"].found_in(words(name)):
        return _Head.CONDITION
    said = words(ASIDE.sub("", name))
    is_plain = all(word in CUES["ban-words"] or word in CUES["list-words"] or word in CUES["changes"] for word in said)
    if is_plain and CUES["names-work-to-leave"].found_in(said):
        return _Head.TOPICS
    return _Head.BANS if is_plain and CUES["names-a-ban"].found_in(said) else _Head.OTHER


def _bans_of(block: Block, *, is_listed: bool) -> Iterator[Ban]:
    text, lines, done = block.text, set(line_starts(block)), 0
    openings = lines.union(start for start, _ in sentences(block.prose))
    sentence = 0
    for at in sorted(openings.union(clause.end() for clause in _CLAUSE.finditer(block.prose))):
        sentence = at if at in openings else sentence
        if at < done:
            continue
        found, end = _bans_at(block, at, is_listed=is_listed and at in lines)
        done = max(done, end)
        if found and _ENDS.match(text, end):
            before, after = block.prose[max(sentence, at - _REACH) : at], block.prose[end : end + _REACH]
            rest, _, following = after.partition(". ")
            if not (
                CUES["sets-a-condition"].found_in(words(before))
                or CUES["qualifies-a-ban"].found_in(words(rest))
                or CUES["states-an-exception"].found_in(words(f"{rest} {following}"))
            ):
                yield from found


def _bans_at(block: Block, at: int, *, is_listed: bool) -> tuple[list[Ban], int]:
    """The bans that start at an offset, and where they end."""
    text = block.text
    only_new = bool(_ONLY_NEW.match(text, at))
    if order := _BAN.match(text, at):
        places, end = paths_from(block, order.end())
        if places:
            return [Ban(*place, only_new) for place in places], end
    if everything := _ALL_FILES.match(text, at):
        return [Ban(None, block.span_at(*everything.span()), only_new)], everything.end()
    if (field := FIELD.match(text, at)) and _head(field["name"]) in (_Head.BANS, _Head.TOPICS):
        at, is_listed = field.end(), True
    opening = (_LISTED_BAN if is_listed else _LEAVE).match(text, at)
    places, end = paths_from(block, opening.end() if opening else at)
    if said := (_LEFT if opening and not is_listed else _IS_BANNED).match(text, end):
        return [Ban(*place) for place in places], said.end()
    return [Ban(*place) for place in places if is_listed], end
