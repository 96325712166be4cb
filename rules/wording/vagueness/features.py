"""What the model sees of a term. Fitting and checking both get it from here."""

from brieflint import Document, Features, pattern, words

from ..cues import CUES
from .setting import Setting

_NEAR = 4
_DIGIT = pattern(r"\d")


def features(brief: Document, setting: Setting) -> Features:
    term, passage, written = setting.term, setting.passage, setting.written
    left, right, place = _what_precedes(setting), _what_follows(setting), passage.place
    return {
        "term": (term.base,),
        "form": (" ".join(passage.said[setting.use.first : setting.use.last]),),
        "class": (term.category, f"like {term.head}"),
        "class_in": (f"{term.category} in {place.topic}", f"like {term.head} in {place.topic}"),
        "previous": (setting.previous,),
        "next": (setting.next,),
        "phrase": (f"{setting.previous} {term.base}", f"{term.base} {setting.next}"),
        "frame": (f"{left} _", f"_ {right}", f"{left} _ {right}", f"{left} {term.base}", f"{term.base} {right}"),
        "near": {*setting.words_before[-_NEAR:], *setting.words_after[:_NEAR]},
        "opener": passage.said[:1],
        "detail": _detail(setting),
        "heading": set(words(place.name.replace("_", " "))[:6]),
        "place": (
            f"in {place.topic or 'no section'}",
            f"binds {place.binds.value}",
            f"own {place.topic}" if place.is_own else "other heading",
            f"{max(len(brief.source.text), 1_000).bit_length()} in all",
            f"at {passage.block.start * 5 // len(brief.source.text)}",
            passage.block.kind.value,
            f"{len(passage.said).bit_length()} long",
            "code" if "`" in passage.block.prose else "no code",
            "capitals" if written.isupper() else "capitalised" if written[0].isupper() else "lower case",
        ),
    }


def _detail(setting: Setting) -> list[str]:
    """Signs that the text goes on to say what it means."""
    after, passage = setting.after, setting.passage
    signs = {
        "number": _DIGIT.search(setting.text_before + setting.text_after),
        "bracket": "(" in after[:40],
        "colon": ":" in after,
        "series": after.count(",") > 1,
        "question": "?" in after,
        "list": passage.details,
    }
    return [
        *(sign for sign, is_there in signs.items() if is_there),
        f"depth {min(passage.block.depth, 2)}",
        f"{len(setting.words_before).bit_length()} before",
        f"{len(setting.words_after).bit_length()} after",
    ]


def _what_precedes(setting: Setting) -> str:
    previous = setting.previous
    if not previous:
        return "MARK" if setting.words_before else "START"
    if previous in CUES["links-a-predicate"] or previous.endswith("'s"):
        return "BE"
    if previous in ("a", "an", "the"):
        return "THE" if previous == "the" else "A"
    return "KEEP" if CUES["links-a-predicate"].found_in(setting.words_before[-_NEAR - 1 :]) else "WORD"


def _what_follows(setting: Setting) -> str:
    following = setting.next
    if following in CUES["opens-an-object"] or setting.after.lstrip().startswith("`"):
        return "OBJECT"
    if not following or following in CUES["opens-a-phrase"]:
        return "END"
    return "PLURAL" if following.endswith("s") else "WORD"
