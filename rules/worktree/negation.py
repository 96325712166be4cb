"""Read which way a clause points: each "not", "outside" or "forbidden" turns it around, and two cancel out."""

from brieflint import Words, pattern, words

from .cues import CUES

_PLAINER = (
    (pattern(r"(?i)work[- ]tree|(?:isolated|own) (?:checkout|working tree)"), "worktree"),
    (pattern(r"(?i)fully[- ]qualified|full (?=(?:file )?path)"), "absolute "),
    (pattern(r"(?i)\b(?:that|which)\s+(?:do|does|is|are)(?:\s+not|n't)"), "outside"),
    (pattern(r"(?i)^(\W*(?:if|when)\b[^,;]*),"), r"\1;"),  # a condition is a statement of its own
    # These only stress an order, though they hold a negation.
    (
        pattern(
            r"(?i)(?:\b(?:never|not|cannot|no|without)|n't)\s+(?:(?:ever|be|to|an?)\s+){0,2}"
            r"(?:skip|forg[eo]t|omit|neglect|fail|optional|exception|matter\s+(?:how|wh)|assume|trust)\w*"
        ),
        " ",
    ),
)
_STATEMENT_BREAK = pattern(
    r"(?i)[;—–]|:\s|\s-+\s|\bbut\b|\band\s+(?=must|should)|\bor\s+(?=(?:else|it|the\s+write)\b)"
    r"|(?:,|\band|\bso)\s+(?=(?:always|only|every|all|use|keep|never|do not|don't)\b)"
)


def statements(sentence: str) -> list[Words]:
    """The words of each stretch that a negation can reach over."""
    for wording, plainer in _PLAINER:
        sentence = wording.sub(plainer, sentence)
    return [said for piece in _STATEMENT_BREAK.split(sentence) if (said := words(piece))]


def turns(said: Words) -> int:
    return sum(len(CUES[name].places(said)) for name in ("negates", "excludes", "bans"))


def waives_its_neighbour(statement: Words) -> bool:
    """As "this is optional" does, and "prefer relative paths" does not."""
    waivers = CUES["waives"].places(statement)
    if not waivers:
        return False
    start, end = waivers[0]
    is_bare = len(statement) - (end - start) <= 1
    points_back = CUES["points-back"].found_in(statement[max(0, start - 3) : end + 1])
    return (is_bare or points_back) and not CUES["negates"].found_in(statement[:start])
