"""What a brief tells its worker to do at a path."""

from collections.abc import Iterator
from enum import Enum

from brieflint import BlockKind, Document, Words, pattern, words

from ..reading.evidence import is_file
from ..reading.written import THEN_VERB, writes_in_text
from .cues import CUES
from .places import Place

_ENTERS = pattern(r"""(?i)(?:\b(?:cd|pushd)`?(?:\s+(?:back\s+)?(?:in)?to\b[\w\s]{0,30}?[:(,]?)?)\s*[`"']*$""")
_SHELL_WRITES = pattern(r"""(?:\s>>?|\b(?:tee|touch|mkdir)(?: -\w+)?|\b(?:cp|mv)(?: -\w+)? [^\s-]\S*) +["']?$""")
_GIT_THERE = pattern(r"""\bgit -C ["']?$""")
_GIT_VERBS = r"(?:add|commit|apply|checkout|switch|reset|restore)\b"
_GIT_CHANGES = pattern(rf"""["']? {_GIT_VERBS}""")
_NEXT_COMMAND = pattern(r"""["']?[ \t]*+(?:&&|;|\n)(?:\s++|#.*+|\\|\w++=\S*+)*+(?P<command>[^`\n]++)""")
_RUNS_THE_CODE = pattern(rf"git {_GIT_VERBS}|\./|(?:make|just|go|uv|poetry|python3?|node|bash|sh|bundle|sed -i)\b")
_PROSE_FILES = (".md", ".txt", ".log", ".json")
_SENTENCE_BREAK = pattern(r"[.!?;][*_)]*\s")
_CLAUSE_BREAK = pattern(r"(?i)[,(—–]|\s-\s|\b(?:and|then)\s")
_OTHER_PATH = pattern(r"(?<!\S)[^\s/\\]*+[/\\]\S*+")
_GOES_ELSEWHERE = pattern(r"""[`"'*]*+ (?:to|on|into|from) (?:the |your |[`$]|[A-Z]{2})""")
_IN_A_WORKTREE = pattern(r"""(?i)[`"'*]*+[\s,(—–-]++(?:(?!and |then )[\w']++ ){0,7}worktree""")
_GIVES_THE_CHANGE = (".md", ".patch", ".diff")
_NEARBY = 200


class Order(Enum):
    WRITE = "write in"
    ENTER = "work in"
    REPORT = "save its report in"


def orders(brief: Document, candidates: list[Place]) -> Iterator[tuple[Place, Order]]:
    """The places that the worker is plainly sent to. What is forbidden, excepted or only read is left out."""
    introductions = _introductions(brief) if candidates else {}
    listed = {written.span.start for written in writes_in_text(brief, loosely=False)} if candidates else set()
    for place in candidates:
        lead, tail = _own_sentence(place)
        introduction = introductions[place.block.start]
        before, after = _prose(lead), _prose(tail)
        if CUES["negates"].found_in(introduction + before) or CUES["bans"].found_in(introduction + after):
            continue
        if CUES["belongs-in-main"].found_in(introduction + _prose(_within_block(place) + place.tail)):
            continue
        # A text that only names a worktree may be a guide, and move between the two knowingly.
        if not brief.facts.isolation and CUES["main-checkout"].found_in(_prose(place.lead)[-6:]):
            continue
        # "Work in /srv/shop, in a worktree" only names the repository.
        if not is_file(place.path) and _IN_A_WORKTREE.match(tail):
            continue
        # "Files to change" is an order, where "File changes" or "Files added" may be a record.
        order = Order.WRITE if place.span.start in listed and "to" in introduction else None
        if order := order or _command(place, before + after) or _request(place, lead):
            yield place, Order.REPORT if order is Order.WRITE and _is_a_report(place, before) else order


def _is_a_report(place: Place, before: Words) -> bool:
    may_be_prose = place.path.endswith(_PROSE_FILES) or not is_file(place.path)
    return may_be_prose and CUES["reports"].found_in(before + words(place.path)[-3:])


def _prose(text: str) -> Words:
    return words(_OTHER_PATH.sub(" ", text))


def _within_block(place: Place) -> str:
    """What leads up to the path, from the start of its block's first line."""
    cut = max(0, len(place.lead) - (place.span.start - place.block.start))
    return place.lead[place.lead.rfind("\n", 0, cut) + 1 :]


def _introductions(brief: Document) -> dict[int, Words]:
    """For each block, the words that lead in to it: those of "Do not:" for each item of that list."""
    found: dict[int, Words] = {}
    current: Words = ()
    for block in brief.blocks:
        found[block.start] = current
        if block.kind is BlockKind.LABEL or block.leads_in:
            current = words(_SENTENCE_BREAK.split(block.prose[-_NEARBY:].rstrip())[-1])
        elif block.kind is BlockKind.PARAGRAPH:
            current = ()
    return found


def _own_sentence(place: Place) -> tuple[str, str]:
    """What stands before the path and after it. In code, a line is a sentence."""
    lead, tail = _within_block(place), place.tail
    if place.block.kind is BlockKind.CODE:
        lead, tail = lead.rpartition("\n")[2], tail.partition("\n")[0]
    return _SENTENCE_BREAK.split(lead)[-1], _SENTENCE_BREAK.split(tail)[0]


def _command(place: Place, sentence: Words) -> Order | None:
    is_code = place.block.prose[place.span.start - place.block.start] == "`"
    if _ENTERS.search(place.lead):
        is_an_order = not (CUES["reads"].found_in(sentence) or CUES["recounts"].found_in(sentence))
        then = _NEXT_COMMAND.match(place.tail) if is_code or "&&" in place.tail[:5] else None
        return Order.ENTER if is_an_order and (not then or _uses_the_checkout(then["command"])) else None
    commits = _GIT_THERE.search(place.lead) and _GIT_CHANGES.match(place.tail)
    return Order.WRITE if is_code and (commits or _SHELL_WRITES.search(place.lead)) else None


def _uses_the_checkout(command: str) -> bool:
    """It builds, tests or changes what is there. `gh pr diff` or `ls` does no harm in the wrong checkout."""
    program = words(command.partition(" ")[0].rpartition("/")[2] + " " + command.partition(" ")[2])
    return bool(_RUNS_THE_CODE.match(command)) or (CUES["runners"].opens(program) and program[0] not in ("git", "curl"))


def _request(place: Place, lead: str) -> Order | None:
    """An order in prose: its verb opens the clause, and the path is its object or its place."""
    said = words(_CLAUSE_BREAK.split(lead.rstrip("`*( "))[-1])
    while said and (said[0] in CUES["opens-an-order"] or said[0].isdecimal()):
        said = said[1:]
    if CUES["sources"].found_in(said):
        return None
    if said == ("in",) and (then := THEN_VERB.match(place.tail.lstrip("`*"))):
        is_a_ban = CUES["negates"].found_in(words(place.tail)[:2])  # "make no changes"
        return Order.WRITE if then[1] in CUES["orders-a-write"] and not is_a_ban else None
    if CUES["works-in"].opens(said) and all(word in CUES["names-a-place"] for word in said[2:]):
        return Order.ENTER
    if not said or said[0] not in CUES["orders-a-write"]:
        return None
    # What is left between the verb and the path, once "the file at" and the like are dropped.
    verb, *between = said
    while between and between[-1] in CUES["names-a-place"] and between[-1] not in CUES["places"]:
        between.pop()
    if verb in ("apply", "implement") and place.path.endswith(_GIVES_THE_CHANGE) and between[-1:] != ["to"]:
        return None
    # In "add it to your PATH", something else is changed.
    if verb in ("add", "append", "put", "remove", "change") and not between and _GOES_ELSEWHERE.match(place.tail):
        return None
    if verb == "make" and not between:  # "make it your guide"
        return None
    if verb in ("copy", "move"):
        return Order.WRITE if between[-1:] in (["to"], ["into"]) else None
    is_saved_as = verb == "save" and between[-1:] == ["as"]
    return Order.WRITE if is_saved_as or not between or between[-1] in CUES["places"] else None
