"""A criterion that claims success, or asks for a verdict, and names nothing to observe."""

from functools import lru_cache

from brieflint import QUOTED, Block, Document, Phrases, Words, pattern, words

from ..reading.evidence import is_concrete, paths_in
from ..reading.opinions import generic_words, is_opinion
from .bare_checks import code_in
from .cues import CUES

# One clause of plain words: no code, link, label, aside, question, mapping, numbered requirement or run that ends.
_PLAIN = pattern(r"(?!What |.*completes? successfully|.*-\d)[A-Za-z][A-Za-z\d'’, \n-]{0,120}+[.!]?")
_SCORE = pattern(
    r"(?i)\b(?:scor(?:e[sd]?|ing)|rat(?:ed|es|ings?)|grade[sd]?)"
    r"(?: (?:of|is|it|at|least|must|be|above|over|a|minimum|higher|than))*+[ :≥>=]++\d++(?![\d.]*+ ?(?:-|–|to) ?\d)"
    r"|\d ?(?:/|out of) ?(?:5|10|100)\b(?! ?%| (?!or )[a-z])"
)
_LONGEST_SCORE = 20
_LONGEST_CLAIM = 10  # a longer one also says what to look at


def is_only_a_claim(criterion: Block) -> bool:
    """Only wording that is known to be empty counts: an unfamiliar verb may well name a behaviour."""
    said = criterion.words
    if not 0 < len(said) <= _LONGEST_CLAIM or not _PLAIN.fullmatch(QUOTED.sub("a title", criterion.text)):
        return False
    if not _ends_on_a_claim(said) or CUES["artifacts"].found_in(said) or CUES["conditions"].found_in(said):
        return len(said) > 2 and is_opinion(QUOTED.sub("a title", criterion.text))
    return _names_no_behaviour(said) and not is_concrete(criterion.text)


def is_empty_anywhere(brief: Document, claim: Block) -> bool:
    """Beside sound criteria, a claim may sum them up, name a step or point to the brief's detail. These cannot."""
    said = claim.words
    if CUES["a-taste"].found_in(said[1:]):
        return not _is_for_a_person(brief, claim)
    if _particular(said) or not CUES["a-bare-verdict"].found_in(said) or CUES["points-to-the-brief"].found_in(said):
        return False
    topics = Phrases(word for word in said if word in CUES["needs-spelling-out"])
    return not any(topics.found_in(block.words) for block in brief.blocks if block is not claim)


def asks_for_a_judged_score(criterion: Block) -> bool:
    """A score that code computes, such as a confidence or an F1, needs no rubric."""
    said = criterion.words
    if len(said) > _LONGEST_SCORE or "`" in criterion.text or not _SCORE.search(criterion.text):
        return False
    if CUES["shows-a-value"].found_in(tuple(word for word in said if word not in CUES["scoring-words"])):
        return False
    subject = [word for word in said if not word.isdigit() and word not in CUES["scoring-words"]]
    is_judged = CUES["judged-qualities"].found_in(said) or generic_words().issuperset(subject)
    return is_judged and not paths_in(criterion.text)


@lru_cache(maxsize=1)
def has_rubric(brief: Document) -> bool:
    """Or code that works the score out."""
    return any(CUES["gives-a-rubric"].found_in(words(block.text)) for block in brief.blocks) or any(
        "scor" in piece.lower() for piece in code_in(brief.blocks)
    )


def _is_for_a_person(brief: Document, claim: Block) -> bool:
    names = (part.name for part in brief.parts if part.extent.holds(claim.span))
    return any(CUES["a-person-checks"].found_in(words(name)) for name in names)


def _particular(said: Words) -> list[str]:
    return [
        word for word in said if word.isalpha() and word not in generic_words() and word not in CUES["broad-subjects"]
    ]


def _names_no_behaviour(said: Words) -> bool:
    """ "Logout works" can be tried. "Logout is done", or a stress on "correctly", leaves open how."""
    if CUES["fillers"].found_in(said[-2:]):
        return len(_particular(said)) <= 2
    # A last "functions" is the noun.
    return said[-1] != "functions" and len(_particular(said)) <= (not said[-1].startswith(("work", "function")))


def _ends_on_a_claim(said: Words) -> bool:
    end = len(said)
    for first, last in reversed(CUES["fillers"].places(said)):
        end = first if last == end else end
    return end <= 7 and any(last == end for _, last in CUES["empty-claims"].places(said))
