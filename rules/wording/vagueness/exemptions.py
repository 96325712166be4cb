"""Uses of a term that certainly demand nothing of the worker."""

from brieflint import pattern, words

from ...reading.evidence import paths_in
from ..cues import CUES
from .pins import is_pinned
from .setting import Setting

_IN_NAME_BEFORE = pattern(r"(?:[\\@#$=]|\w\.|--)$")
_IN_NAME_AFTER = pattern(r"[\\(=]|\.\w|::|/(?![a-z]++(?![\w/-]|\.\w))")


def exemption(setting: Setting) -> str | None:
    """Why the term is let through, if it is."""
    return next((reason for reason, holds in _EXEMPTIONS.items() if holds(setting)), None)


def _is_part_of_a_name(setting: Setting) -> bool:
    """A path, a flag, a tag, a compound such as "fast-ack", or a proper name such as "Simple Storage"."""
    before, after, written = setting.before, setting.after, setting.written
    if not _is_one_of_a_choice(setting) and (before.endswith("/") or _IN_NAME_AFTER.match(after)):
        return True
    if _IN_NAME_BEFORE.search(before[-2:]):
        return True
    if before.endswith("[") and after.startswith("]") and not after.startswith("]("):
        return True
    hyphenated = [setting.previous * before.endswith("-"), setting.next * after.startswith("-")]
    if any(word and word not in CUES["intensifiers"] for word in hyphenated):
        return True
    is_capitalised = written[0].isupper() and not written.isupper()
    if setting.next == "mode" or (is_capitalised and setting.next in CUES["named-choices"]):
        return True
    is_within_sentence = setting.previous.isalpha() or (before.rstrip().endswith(("(", ",")) and after[1:2].isupper())
    return is_capitalised and is_within_sentence and not setting.item.istitle()


def _is_one_of_a_choice(setting: Setting) -> bool:
    """Slashes between terms, as in "fast/reliable", make no path."""
    joined = setting.before.rpartition(" ")[2] + setting.written + setting.after.partition(" ")[0]
    choices = joined.lower().strip("*_()\n.,;:").split("/")
    return len(choices) > 1 and all(choice in setting.passage.lexicon.terms for choice in choices)


def _is_talked_about(setting: Setting) -> bool:
    is_named = setting.previous in CUES["mentions-a-word"] and not setting.written.endswith("ly")
    return is_named or setting.passage.is_quoted(setting.use)


def _is_narrative(setting: Setting) -> bool:
    """It tells how things were. In a criterion, "was" describes the result."""
    before = setting.words_before
    if CUES["demands"].found_in(before):
        return False
    return CUES["looks-back"].found_in(before) or (
        setting.passage.place.topic != "done" and CUES["narrates"].found_in(before)
    )


def _is_a_verb(setting: Setting) -> bool:
    takes_object = setting.next in CUES["opens-an-object"] or setting.after.lstrip().startswith("`")
    return setting.written.lower() in CUES["also-verbs"] and (takes_object or setting.previous in CUES["before-a-verb"])


def _is_ruled_out(setting: Setting) -> bool:
    """To rule out "improving" or "optimising" needs no measure."""
    if setting.term.pinned_by != "change":
        return False
    around = (*words(setting.passage.place.name.replace("_", " ")), *words(setting.before))
    return CUES["negations"].found_in(setting.words_before[-3:]) or CUES["excludes"].found_in(around)


def _is_said_of_a_tool(setting: Setting) -> bool:
    """A linter or a build is clean when it reports nothing, which is a definite state."""
    if setting.term.base != "clean" or setting.next in ("code", "design"):
        return False
    if setting.before.rstrip().removesuffix(" is").removesuffix(" are").rstrip().endswith("`"):
        code = setting.text_before.rpartition("`")[0].rpartition("`")[2]
        return " " in code or not paths_in(f"`{code}`")
    return CUES["tools-that-run-clean"].found_in(setting.words_before[-3:])


def _is_left_to_the_worker(setting: Setting) -> bool:
    return setting.passage.leaves_a_choice and CUES["leaves-the-choice"].found_in(setting.sentence)


_EXEMPTIONS = {
    "a fixed or allowed phrase": lambda setting: setting.passage.is_in_fixed_phrase(setting.use),
    "quoted or talked about": _is_talked_about,
    "part of a name": _is_part_of_a_name,
    "a verb": _is_a_verb,
    "said of a tool": _is_said_of_a_tool,
    "ruled out": _is_ruled_out,
    "narrative": _is_narrative,
    "left to the worker": _is_left_to_the_worker,
    "pinned down": is_pinned,
}
