"""What the model sees of a term. Fitting and checking both get it from here."""

from brieflint import Document, Features, words

from ..cues import CUES
from .setting import Setting

_NEAR = 4


def features(brief: Document, setting: Setting) -> Features:
    term, passage, written = setting.term, setting.passage, setting.written
    left, right, place = _what_precedes(setting), _what_follows(setting), passage.place
    return {
        "term": (term.base,),
        "class": (term.category, f"like {term.head}"),
        "previous": (setting.previous,),
        "next": (setting.next,),
        "phrase": (f"{setting.previous} {term.base}", f"{term.base} {setting.next}"),
        "frame": (f"{left} _", f"_ {right}", f"{left} _ {right}", f"{left} {term.base}", f"{term.base} {right}"),
        "near": {*setting.words_before[-_NEAR:], *setting.words_after[:_NEAR]},
        "opener": passage.said[:1],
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
