"""References to the author's session: what was said in it, found in it, or pasted into it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from brieflint import BlockKind, Document, Problem, Severity, Span, pattern, words

from ...reading.evidence import is_concrete
from ...reading.plainness import is_plain
from ..cues import CUES
from .mentions import Mention, mentions

_HAD = r"(?:'ve|'d)?(?: (?:have|had|just|already|previously|earlier|were|been|both)){0,3}"
_THEN = r"(?:earlier|before(?! \w)|previously|yesterday|last time|this morning|a (?:moment|minute|while) ago|just now)"
_EARLIER = r"(?:earlier|previous|prior|last|recent|preceding)"
_TALK = r"(?:conversation|discussion|chat)"
_PER = r"(?:see|per|based on|given|according to|refer to|building on)"
_FROM = rf"(?:{_PER}|following|from|using|use|in|during)"
_PICTURE = r"(?:screenshot|image|picture|photo|mock-?up|recording)s?"
_FORMS = {
    # These two count only near the start. Later they may point to the brief's own text, or describe a product.
    "sequel": (
        rf"as (?:previously |already )?(?:discussed|agreed)(?: {_THEN})?(?=\W*$|[,;)]| (?:and|with the user)\b)",
        r"like I said(?=,)|where we left off|(?:as|like) (?:we did )?last time|(?:discussion|thread) above",
        rf"from the {_EARLIER} {_TALK}(?=\W*$|[,;)])|we{_HAD} discussed (?:this|it)(?=(?: already| {_THEN})?\W*$)",
    ),
    "screenshot": (
        rf"(?:shown in the|(?:{_FROM}|at) (?:the provided|these(?: two| three)?)) screenshots?(?! (?:test|dir|folder))",
        r"(?<=\[)image #\d+",
    ),
    # These two are clauses, and count only after a definite thing or "as": "the bug we discussed".
    "said": (
        rf"(?:we|you and I){_HAD} (?:discuss(?:ed|ing)|(?:talk(?:ed|ing)|spoke|chatted) (?:about|through)"
        r"|agreed(?! to \w)|went (?:over|through)|came up with|(?:settled|decided|landed) on)",
        rf"(?:we|I){_HAD} (?:saw|hit|found|noticed|identified|said|outlined|planned|"
        rf"(?:look|work)(?:ed|ing) (?:at|on)) {_THEN}",
        rf"we were (?:just )?(?:looking at|working on|debugging)|discussed {_THEN}",
        rf"you{_HAD} (?:mentioned|suggested {_THEN}|told me|said {_THEN})",
        rf"the user (?:mentioned|described|said|reported|asked for) {_THEN}",
    ),
    "shown": (
        rf"I{_HAD} (?:pasted|attached|mentioned|(?:showed|sent|gave|told) you(?! to)|shared(?: with you)?)",
        rf"I{_HAD} (?:sent(?: over)?|showed|described|uploaded|posted|explained) {_THEN}",
    ),
    "talk": (
        rf"(?:{_FROM} our (?:{_EARLIER} )?|{_PER} the {_EARLIER} ){_TALK}"
        rf"(?= {_THEN}|\W*$|[,;)]| (?:for|about|and|to)\b)",
        r"(?:conversation|chat|shared context|user(?:'s|-facing)? message) above(?! (?:an?|the|\d))",
        rf"{_TALK} we had",
        rf"above (?:conversation|chat)|{_PER} the {_TALK} so far",
        rf"(?:mentioned|described|agreed|discussed)(?: \w++){{0,3}} earlier in (?:the|this) {_TALK}",
        rf"(?:see|refer to|context is in) the {_TALK} history",
        rf"{_FROM} my {_EARLIER} (?:message|reply|answer|response)s?",
    ),
    "picture": (
        rf"(?:{_FROM}|match(?:es)?|like|at) (?:the |this )?(?:attached|pasted) {_PICTURE}",
        rf"see (?:the )?attach(?:ed|ment(?=\W*$|[,;)]| (?:for|and)\b))|attached {_PICTURE} shows",
        rf"{_PICTURE} (?:that )?(?:I|the user) (?:just )?(?:sent|shared|uploaded|posted|provided|pasted|attached)",
    ),
    "pasted": (r"(?<=\[)pasted text #\d+",),
    "found": (
        rf"(?:based on|given|per|according to|building on|apply|use) your (?:{_EARLIER} )?"
        r"(?:findings|research|analysis|investigation|diagnosis|exploration)",
        rf"based on what you{_HAD} (?:found|learned|discovered)",
        rf"you{_HAD} (?:found|identified|discovered|flagged|noticed|spotted|proposed|recommended) {_THEN}",
        rf"(?:(?<=fix )|(?<=implement )|(?<=apply )|(?<=address )|(?<=use ))the (?:\w+ ){{1,2}}you{_HAD} "
        r"(?:found|identified|discovered|flagged|proposed|suggested|recommended)",
    ),
}
_REFERENCE = pattern(
    r"(?i)\b(?:"
    + "|".join(f"(?P<{name}>{'|'.join(forms)})" for name, forms in _FORMS.items()).replace(" ", r"\s")
    + r")(?!\w)"
)
_DEFINITE = pattern(r"(?i)\b(?:(?:the|that|those|this|these)\s(?:[\w`'*-]++\s){1,5}|(?:what|everything|as|like)\s)$")
_HAS_AN_OBJECT = pattern(r"(?i)\s(?:an?|the(?! other)|whether|how|why|what|some|several|two|three|\w{4,}ing)\b")
_NAMES_A_RECORD = pattern(
    r"(?i)\.(?:md|txt|pdf|png|jpe?g|gif|log|json)\b|https?://|[#§] ?\d|\b(?:section|adr|rfc|issue|ticket|pr)[ -]#?\d"
)
_GOES_ON_TO_SAY = pattern(r"(?i)(?:\s+\w+){0,2}[*_]*\s*(?:[:—]|\s-\s)|\s+(?:is|was) (?:that|to)\s")
_PICTURE_FILE = pattern(r"(?i)!\[|<img|\.(?:png|jpe?g|gif|webp|svg|pdf)\b")
_CLAUSE = pattern(
    r"(?i)(?:^|[.:;,] +|\n|\b(?:and|then|to|first|please|now|by|after|\w+ly) )[*_]*+"
    r"(?=(?P<verb>[a-z]++)(?P<asks>(?: out)? (?:why|where|whether)\b)?)"
)
_A_STORY = pattern(r"(?i)\W{0,9}(?:as an? [^.]{0,200}\bI want\b|I want\*|so that\b)")
_LOOKS_BACK = pattern(r"(?i)discussed|I\b.*\b(?:mentioned|said|outlined|described|explained)")
_AN_ASIDE = pattern(r"(?i)(?:as|per|based|given)\b")
_OPENING = 1000
_STATES_ENOUGH = 10
ATTACHMENT = "attachment"
"""The field of a finding about something that a host may send with the prompt."""


class _Form(NamedTuple):
    is_unseen: Callable[[Document, Mention], bool]
    fault: str
    hint: str


def session_references(brief: Document) -> Iterator[tuple[Span, Problem]]:
    for found in mentions(brief, CUES["hints-at-a-session"], _REFERENCE):
        name = found.match.lastgroup or ""
        form = _JUDGES[name]
        if _is_within_reach(found) or _is_about_someone_else(found) or not form.is_unseen(brief, found):
            continue
        is_an_aside = name != "found" and _is_an_aside(found)
        if not is_an_aside or is_plain(brief):
            field = ATTACHMENT if name in ("picture", "screenshot") or "attached" in found.match[0] else None
            message, severity = f"{found.quoted} {form.fault}", _severity_of_an_aside(brief) if is_an_aside else None
            yield found.sentence, Problem(found.span, message, form.hint, field, severity=severity)


def _severity_of_an_aside(brief: Document) -> Severity:
    """The more that a brief says, the likelier it holds all that was agreed."""
    return Severity.WARNING if brief.span.end - brief.span.start < _OPENING else Severity.INFO


def _is_within_reach(found: Mention) -> bool:
    """The sentence says where the thing is, or goes on to say it."""
    rest = f"{found.before} {found.after}"
    goes_on = found.block.leads_in or _GOES_ON_TO_SAY.match(found.after)
    return bool(goes_on or _NAMES_A_RECORD.search(rest) or CUES["points-within"].found_in(words(rest)))


def _is_about_someone_else(found: Mention) -> bool:
    """A user's story, a condition, or a reminder that the worker has seen nothing."""
    return bool(_A_STORY.match(found.block.prose, 0, found.match.start())) or CUES["frames-a-reference"].found_in(
        words(found.before.rpartition(", ")[2]) + words(found.match[0])[:1]
    )


def _is_an_aside(found: Mention) -> bool:
    """ "As discussed, use `orjson`" may still say all that the worker needs, and a longer brief surely does."""
    is_beside = _AN_ASIDE.match(found.match[0]) or words(found.before)[-1:] == ("as",)
    is_in_brackets = found.before.count("(") > found.before.count(")")
    rest = found.before + found.after
    return bool(is_beside or is_in_brackets) and (is_concrete(rest) or len(words(rest)) >= _STATES_ENOUGH)


def _names_a_thing(brief: Document, found: Mention) -> bool:
    """As "the bug we discussed" does, and "last week we discussed a queue" does not."""
    may_be_in_the_text = _LOOKS_BACK.match(found.match[0]) or words(found.after)[:1] == ("above",)
    if may_be_in_the_text and not _opens_a_sequel(brief, found):
        return False
    return bool(_DEFINITE.search(found.before[-200:])) and not _HAS_AN_OBJECT.match(found.after)


def _lacks_the_talk(brief: Document, found: Mention) -> bool:
    return not 0 <= _first_turn(brief) < found.span.start


def _is_in_the_opening(brief: Document, found: Mention) -> bool:
    return is_plain(brief) or found.span.start - brief.span.start < _OPENING


def _opens_a_sequel(brief: Document, found: Mention) -> bool:
    return _is_in_the_opening(brief, found) and _lacks_the_talk(brief, found)


@lru_cache(maxsize=1)
def _first_turn(brief: Document) -> int:
    turn = pattern(r"(?im)^\W{0,4}(?:>|(?:user|human|assistant|me|customer)\W{0,2}:)").search(brief.source.plain)
    return turn.start() if turn else -1


def _was_shown_elsewhere(brief: Document, found: Mention) -> bool:
    if words(found.after)[:1] == ("above",):
        if found.match[0].endswith("mentioned"):
            return False  # in the brief's own text
        return _first_code(brief) > found.span.start and _lacks_the_talk(brief, found)
    return _names_a_thing(brief, found)


@lru_cache(maxsize=1)
def _first_code(brief: Document) -> int:
    return next((block.start for block in brief.blocks if block.kind is BlockKind.CODE), brief.span.end)


@lru_cache(maxsize=1)
def has_picture(brief: Document) -> bool:
    return bool(_PICTURE_FILE.search(brief.source.plain, *brief.span))


def _is_the_first_screenshot(brief: Document, found: Mention) -> bool:
    """One that the brief has spoken of may be one that the worker takes."""
    if not _is_in_the_opening(brief, found) or has_picture(brief):
        return False
    return "screenshot" not in brief.source.plain[brief.span.start : found.span.start].lower()


def _is_the_workers_own(brief: Document, found: Mention) -> bool:
    """The brief has told the worker to look into something by then, or asks only for its conclusions."""
    asks_for_a_report = CUES["reports"].found_in(words(found.before)[:3] + words(found.after.partition(".")[0])[:1])
    is_no_order = words(found.before)[-2:-1] == ("we",)  # "once we fix the faults you found"
    return asks_for_a_report or is_no_order or _first_inquiry(brief) < found.span.start


@lru_cache(maxsize=1)
def _first_inquiry(brief: Document) -> int:
    own = {part.blocks[0].start for part in brief.parts if part.own and part.blocks}  # "Trace" is no order
    blocks = (block for block in brief.blocks if block.start not in own)
    starts = (
        block.start + clause.start("verb")
        for block in blocks
        for clause in _CLAUSE.finditer(block.prose)
        if clause["asks"] or clause["verb"].lower() in CUES["inquires"]
    )
    return next(starts, brief.span.end)


_SAID = ("points to a conversation that the worker never saw", "write down here what was said")
_SHOWN = ("points to something that the worker was never shown", "put it in the brief, or give its path")
_SAVE_IT = "save it to a file, and give the path"
_JUDGES = {
    "said": _Form(_names_a_thing, *_SAID),
    "talk": _Form(_lacks_the_talk, *_SAID),
    "sequel": _Form(_opens_a_sequel, *_SAID),
    "shown": _Form(_was_shown_elsewhere, *_SHOWN),
    "pasted": _Form(_is_in_the_opening, *_SHOWN),
    "screenshot": _Form(_is_the_first_screenshot, "points to a picture that the worker does not get", _SAVE_IT),
    "picture": _Form(
        lambda brief, _: not has_picture(brief), "points to an attachment that the worker does not get", _SAVE_IT
    ),
    "found": _Form(
        lambda brief, found: not _is_the_workers_own(brief, found),
        "points to work that this worker has not done",
        "state what was found, with its files and lines",
    ),
}
