"""References to the author's session: what was said in it, found in it, or pasted into it."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from brieflint import BlockKind, Document, Problem, Severity, Span, pattern, words

from ...reading.evidence import is_concrete
from ..cues import CUES
from .mentions import Mention, mentions

_HAD = r"(?:'ve|'d)?(?: (?:have|had|just|already|previously|earlier|were|been|both)){0,3}"
_THEN = r"(?:earlier|before(?! \w)|previously|yesterday|last time|this morning|a (?:moment|minute|while) ago|just now)"
_EARLIER = r"(?:earlier|previous|prior|last|recent|preceding)"
_TALK = r"(?:conversation|discussion|chat)s?"
_PER = r"(?:see|per|based on|given|according to|refer to|building on|following|from|using|use|in|during)"
_PICTURE = r"(?:screenshot|image|picture|photo|mock-?up|recording)s?"
_FORMS = {
    "said": (
        rf"(?:we|you and I){_HAD} (?:discuss(?:ed|ing)|(?:talk(?:ed|ing)|spoke|chatted) (?:about|through)|agreed"
        r"|went (?:over|through)|came up with|(?:settled|decided|landed) on)",
        rf"(?:we|I){_HAD} (?:saw|hit|found|noticed|identified|said|outlined|planned|"
        rf"(?:look|work)(?:ed|ing) (?:at|on)) {_THEN}",
        r"we were (?:just )?(?:looking at|working on|debugging)|where we left off",
        rf"(?:as|like) (?:previously |already )?(?:discussed|agreed(?! (?:by|with|between)))|discussed {_THEN}",
        rf"(?:our|{_PER} (?:the|this) {_EARLIER}) (?:{_EARLIER} )?{_TALK}"
        rf"(?= {_THEN}|\W*$|[,;)]| (?:for|about|and|to)\b)",
        rf"(?:(?:{_TALK}|thread|shared context|user(?:'s|-facing)? message) (?:above|we had)|above {_TALK})",
        rf"(?:{_PER} the {_TALK} so far|earlier in our {_TALK})",
        rf"(?:mentioned|described|agreed|discussed) earlier in (?:the|this) {_TALK}",
        rf"(?:see|refer to|context is in) the {_TALK} history",
        rf"{_PER} (?:my|your) {_EARLIER} (?:message|reply|answer|response)s?",
        rf"you{_HAD} (?:mentioned|suggested {_THEN}|told me|said {_THEN})",
        rf"the user (?:mentioned|described|said|reported|asked for) {_THEN}|(?:as|like) (?:we did )?last time",
    ),
    "shown": (
        rf"I{_HAD} (?:pasted|attached|mentioned|(?:showed|sent|gave|told) you(?! to)|shared with you)",
        rf"I{_HAD} shared(?! (?!(?:is|was|has|shows|and)\b)\w)",
        rf"I{_HAD} (?:sent|shared|showed|described|uploaded|posted|explained) {_THEN}",
    ),
    "picture": (
        rf"(?:{_PER}|match(?:es)?|like|at) (?:the |this )?(?:attached|pasted) {_PICTURE}",
        rf"see (?:the )?attach(?:ed|ment)|attached {_PICTURE} shows",
        rf"{_PICTURE} (?:that )?(?:I|the user) (?:just )?(?:sent|shared|uploaded|posted|provided|pasted)",
        r"(?<=\[)(?:image|pasted text) #\d+",
    ),
    "screenshot": (
        rf"(?:shown in the|(?:{_PER}|at) (?:the provided|these(?: two| three)?)) screenshots?(?! (?:test|dir|folder))",
    ),
    "found": (
        rf"(?:based on|given|per|according to|building on|using|from|apply|use) your (?:{_EARLIER} )?"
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
_NAMES_A_RECORD = pattern(
    r"(?i)\.(?:md|txt|pdf|png|jpe?g|gif|log|json)\b|https?://|[#§] ?\d|\b(?:section|adr|rfc|issue|ticket|pr)[ -]#?\d"
)
_GOES_ON_TO_SAY = pattern(r"(?i)(?:\s+\w+){0,2}[*_]*\s*(?:[:—]|\s-\s)|\s+(?:is|was) (?:that|to)\s")
_OPENS_AN_OBJECT = pattern(r"(?i)\b(?:the|that|this|what|as|like)\b")
_PICTURE_FILE = pattern(r"(?i)!\[|<img|\.(?:png|jpe?g|gif|webp|svg|pdf)\b")
_CLAUSE = pattern(
    r"(?i)(?:^|[.:;,] +|\n|\b(?:and|then|to|first|please|now|by|after|\w+ly) )[*_]*+"
    r"(?=(?P<verb>[a-z]++)(?P<asks>(?: out)? (?:why|where|whether)\b)?)"
)
_HINTS = {
    "said": ("points to a conversation that the worker never saw", "write down here what was said"),
    "shown": ("points to something that the worker was never shown", "put it in the brief, or give its path"),
    "picture": ("points to an attachment that the worker does not get", "save it to a file, and give the path"),
    "screenshot": ("points to a picture that the worker does not get", "save it to a file, and give the path"),
    "found": ("points to work that this worker has not done", "state what was found, with its files and lines"),
}


def session_references(brief: Document) -> Iterator[tuple[Span, Problem]]:
    for found in mentions(brief, CUES["hints-at-a-session"], _REFERENCE):
        form = found.match.lastgroup or ""
        if not _is_within_reach(found) and not _is_about_someone_else(found) and not _SPARES[form](brief, found):
            fault, hint = _HINTS[form]
            severity = Severity.WARNING if _may_be_an_aside(found) else None
            yield found.sentence, Problem(found.span, f"{found.quoted} {fault}", hint, severity=severity)


def _is_within_reach(found: Mention) -> bool:
    """The sentence says where the thing is, or goes on to say it."""
    rest = f"{found.before} {found.after}"
    return bool(_NAMES_A_RECORD.search(rest) or found.block.leads_in or CUES["points-within"].found_in(words(rest)))


def _is_about_someone_else(found: Mention) -> bool:
    """A user's story, a condition, or a reminder that the worker has seen nothing."""
    is_a_story = words(found.before)[:2] in (("as", "a"), ("as", "an")) and "want" in words(found.before)
    return is_a_story or CUES["frames-a-reference"].found_in(words(found.before.rpartition(", ")[2]))


def _may_be_an_aside(found: Mention) -> bool:
    """ "As discussed, use `orjson`" may still say all that the worker needs."""
    opens_an_aside = words(f"{found.before[-6:]} {found.match[0]}")
    is_aside = not {"as", "per"}.isdisjoint(opens_an_aside) or found.match[0].lower().startswith(("based", "given"))
    is_in_brackets = found.before.count("(") > found.before.count(")")
    return (is_aside or is_in_brackets) and is_concrete(found.before + found.after)


def _is_told_here(brief: Document, found: Mention) -> bool:
    """As in "we agreed to keep the API", "we discussed three options", or a transcript in the brief."""
    said = words(found.match[0])
    if "above" in said + words(found.after)[:1] and _has_transcript(brief, found.span.start):
        return True
    is_main_clause = said[0] in ("we", "you") and not _OPENS_AN_OBJECT.search(found.before.rpartition(", ")[2])
    has_content = any(word not in CUES["says-no-more"] for word in words(found.after))
    return (is_main_clause and has_content) or bool(_GOES_ON_TO_SAY.match(found.after))


def _has_transcript(brief: Document, end: int) -> bool:
    return 0 <= _first_turn(brief) < end


@lru_cache(maxsize=1)
def _first_turn(brief: Document) -> int:
    turn = pattern(r"(?im)^\W{0,4}(?:>|(?:user|human|assistant|me|customer)\W{0,2}:)").search(brief.source.plain)
    return turn.start() if turn else -1


def _is_shown_here(brief: Document, found: Mention) -> bool:
    is_above = words(found.after)[:1] == ("above",) and _first_code(brief) < found.span.start
    return is_above or _is_told_here(brief, found)


@lru_cache(maxsize=1)
def _first_code(brief: Document) -> int:
    return next((block.start for block in brief.blocks if block.kind is BlockKind.CODE), brief.span.end)


@lru_cache(maxsize=1)
def has_picture(brief: Document) -> bool:
    return bool(_PICTURE_FILE.search(brief.source.plain, *brief.span))


@lru_cache(maxsize=1)
def _takes_screenshots(brief: Document) -> bool:
    return bool(pattern(r"(?i)\b(?:tak|captur)\w++[^.\n]{0,30}screenshot").search(brief.source.plain, *brief.span))


def _is_seen_or_described(brief: Document, found: Mention) -> bool:
    return has_picture(brief) or _takes_screenshots(brief) or bool(_GOES_ON_TO_SAY.match(found.after))


def _is_the_workers_own(brief: Document, found: Mention) -> bool:
    """The brief has told the worker to look into something by then, or asks only for its conclusions."""
    asks_for_a_report = CUES["reports"].found_in(words(found.before)[:3] + words(found.after.partition(".")[0])[:1])
    return asks_for_a_report or _first_inquiry(brief) < found.span.start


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


_SPARES: dict[str, Callable[[Document, Mention], bool]] = {
    "said": _is_told_here,
    "shown": _is_shown_here,
    "picture": lambda brief, _: has_picture(brief),
    "screenshot": _is_seen_or_described,
    "found": _is_the_workers_own,
}
