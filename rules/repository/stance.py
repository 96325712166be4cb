"""Whether one mention speaks of a path as being there, as still to come, or leaves that open."""

from enum import Enum

from brieflint import BlockKind, Words, pattern

from ..reading.written import ASIDE
from .cues import CUES
from .surroundings import Surroundings, prose_words

_MARKED_NEW = pattern(
    r"(?i)^[`*_]*+[^\w`]*+(?:new|create)\b(?! `)"
    r"|[(|\[:—–-] *+\**+(?:new|create|add)\b(?:[*)|\],]| *+$| ++(?:[|—–-]|file|module|if|or))"
)
_MARKED_OLD = pattern(r"(?i)[`*_ ]*+[(|]\W*+(?:update|modif|edit|exist|current|read)")
_CITES_A_LINE = pattern(r"(?::|#L|[`*]*+,? \(?lines? ~?)\d")
_OR_ELSE = pattern(r"[`*]*+,? \(?or ")
_LED_TO = pattern(r"(?:\S ++[-=]?>>?|→|\s--?o(?:ut[\w-]*+)?[ =])[ `]*+$")
_LOCATES = pattern(r"(?:^In|\b(?:is|are|lives?) in|` in) [`*]*+$")
_WILL_LIE = pattern(
    r"(?:(?:\b(?:will|shall|should|must|to)|'ll)\s(?:live|sit|reside|land|end up)|\bwill\sbe|\bbelongs?)"
    r"\s(?:in|at|under)\s[`*]*+$"
)
_STATES = pattern(r"[`*]*+ (?:already |currently )?[a-z]++(?<=s)(?<! as) ")
_PLACES = frozenset({"to", "in", "into", "at", "as", "under"})
_OWN_FILE = frozenset({"test", "tests", "file", "module", "script", "page"})
_NEAR, _CLOSE = 8, 3
_HEDGE_REACH = 10
_LONGEST_NAME = 6


class Stance(Enum):
    TO_READ = "to read"
    """The worker is sent to it: "read", a link, a line number, a list under References."""
    THERE = "there"
    """It is spoken of as existing: "modify", "the bug is in"."""
    IMPLIED = "implied"
    """The words suggest that it is there, but have other uses too."""
    NAMED = "named"
    """It stands in a sentence or a command that says neither."""
    LISTED = "listed"
    """It stands in a list that says neither."""
    OPEN = "open"
    """The words around it allow that it is new, or only an example."""
    TO_COME = "to come"
    """It is asked for, or said to be absent."""


TAKEN_TO_EXIST = frozenset({Stance.TO_READ, Stance.THERE, Stance.IMPLIED})


def stance_on(around: Surroundings) -> Stance:
    stance = _as_worded(around)
    is_hedged = stance in TAKEN_TO_EXIST and CUES["hedges"].found_in(around.words_after[:_HEDGE_REACH])
    return Stance.IMPLIED if is_hedged else stance


def _as_worded(around: Surroundings) -> Stance:
    before = around.words_before
    if _is_said_to_be_absent(around, before):
        return Stance.TO_COME
    by_verb = _by_nearest_verb(before)
    if around.is_fenced and around.command is None and around.before.strip(" -*@"):  # source code, or a sample
        return Stance.TO_COME if by_verb is Stance.TO_COME else Stance.OPEN
    if _CITES_A_LINE.match(around.after):
        return Stance.TO_READ
    if by_verb is not Stance.TO_COME and (_OR_ELSE.match(around.after) or before[-1:] == ("or",)):
        return Stance.OPEN
    if by_verb and not (by_verb in TAKEN_TO_EXIST and around.command):
        return by_verb
    if _MARKED_OLD.match(around.after):
        return Stance.THERE
    # "Test: path" names a test to write, wherever it stands.
    if before != ("test",) and around.command is None and (by_heading := _by_heading(around)):
        return by_heading
    is_subject = not (before or around.is_fenced or around.before.strip("`* ")) and _STATES.match(around.after)
    if is_subject or _LOCATES.search(around.before):
        return Stance.NAMED if around.role == "done" else Stance.THERE  # a criterion tells how things will be
    if before[-1:] == ("into",) or around.block.kind is BlockKind.LABEL:  # a destination, or the title of some work
        return Stance.OPEN
    return Stance.LISTED if _is_an_entry(around) else Stance.NAMED


def is_in_a_reading_list(around: Surroundings) -> bool:
    return _by_heading(around) is Stance.TO_READ


def _is_an_entry(around: Surroundings) -> bool:
    before = around.words_before
    return around.command is None and (not before or (len(before) < 3 and ":" in around.before))


def _is_said_to_be_absent(around: Surroundings, before: Words) -> bool:
    after, last = around.words_after, before[-4:]
    is_verb_last = bool(last) and (last[-1] in CUES["finds"] or last[-1] == "touch")
    return bool(
        _MARKED_NEW.search(around.after[:100])
        or _LED_TO.search(around.before)
        or _WILL_LIE.search(around.before[-40:])
        or CUES["absent-after"].found_in(after[:4])
        or CUES["elsewhere"].found_in((*before, *after[:5]))
        or (not is_verb_last and any(end >= len(last) - 1 for _, end in CUES["absent-before"].places(last)))
        or around.names_a_task
    )


def _by_nearest_verb(before: Words) -> Stance | None:
    for at in reversed(range(len(before))):
        word, between, lead = before[at], before[at + 1 :], before[max(0, at - 2) : at]
        if (*lead[-1:], word) == ("git", "add"):
            return Stance.OPEN
        if (word == "touch" or word in CUES["finds"]) and CUES["negations"].found_in(lead):
            return Stance.NAMED  # what is off limits is often another task's to make
        if word in CUES["moves"]:
            return Stance.TO_COME if between or word in ("mv", "cp") else Stance.THERE
        if word in CUES["makes"] or word in CUES["may-make"]:
            return _after_making(before[: at + 1], between)
        if word in CUES["finds"]:
            if {"create", "add"} & {*lead}:  # "create or update"
                return Stance.OPEN
            if len(between) >= (_CLOSE if word in ("per", "from") else _NEAR):
                return None
            return Stance.IMPLIED if "like" in between else _after_finding(word, lead)
    return None


def _after_finding(word: str, lead: Words) -> Stance:
    """Words such as "fix" and "review" are nouns too, so they count only where an order would stand."""
    if word in CUES["points"]:
        return Stance.TO_READ
    opens_an_order = not lead or lead[-1][-1].isdigit() or lead[-1] in CUES["before-an-order"]
    return Stance.THERE if opens_an_order and word not in ("from", "current") else Stance.IMPLIED


def _after_making(lead: Words, between: Words) -> Stance:
    if between[-1:] in (("for",), ("of",)) or "like" in between:  # "write tests for": the path is not what is made
        return Stance.NAMED
    if "add" in lead[-3:] and between[-1:] in (("to",), ("in",)) and _OWN_FILE.isdisjoint(between):
        return Stance.NAMED if between[-1] == "to" else Stance.OPEN  # "add a cache in": the file may be new or old
    return Stance.TO_COME if len(between) < _NEAR or between[-1] in _PLACES else Stance.OPEN


def _by_heading(around: Surroundings) -> Stance | None:
    is_entry = _is_an_entry(around)
    for distance, text in enumerate(around.over[:2]):
        said = prose_words(text)
        is_name = len(said) <= _LONGEST_NAME
        is_there = is_name and _lists_what_is_there(text, is_entry=is_entry)
        if CUES["lists-what-is-not"].found_in(said):
            return Stance.TO_COME if is_entry and is_name and not is_there else Stance.OPEN
        if is_entry and CUES["leaves-open"].found_in(said):
            return Stance.OPEN
        if is_there and not (_names_only_a_list(text) and (is_entry or not distance)):
            return Stance.IMPLIED
        if is_there:
            return Stance.TO_READ if is_entry and CUES["lists-what-is-there"].found_in(said) else Stance.THERE
    return None


def _names_only_a_list(heading: str) -> bool:
    """ "Related files" does, where "Related articles" may be a feature to build."""
    name = prose_words(ASIDE.sub("", heading))
    telling = [word for word in name if not (word.isdigit() or word in CUES["names-a-list"])]
    is_cue = (word in CUES["lists-what-is-there"] or word in CUES["lists-files-that-are-there"] for word in telling)
    return all(is_cue) and " ".join(name) not in CUES["names-what-is-there"]


def _lists_what_is_there(heading: str, *, is_entry: bool) -> bool:
    """The cue must open or close the name: "Auth context of each request" is a piece of work."""
    said, name = prose_words(heading), prose_words(ASIDE.sub("", heading))
    if any(CUES["lists-what-is-there"].found_in(part) for part in (name[:1], name[-2:], said[len(name) :])):
        return True
    is_to_change = CUES["lists-files-that-are-there"].found_in(said) and not CUES["negations"].found_in(said)
    return is_entry and (is_to_change or " ".join(said) in CUES["names-what-is-there"])
