"""Uses of a term that demand nothing of the worker."""

from brieflint import pattern, words

from ...reading.evidence import paths_in
from ..cues import CUES
from .load_bearing import Purpose
from .setting import Setting

_IN_NAME_BEFORE = pattern(r"(?:[/\\@#$=]|\w\.|--)$")
_IN_NAME_AFTER = pattern(r"[/\\(=]|\.\w|::")
_DESCRIBING_CLASSES = ("technical", "explanation", "design", "style")


def demands_nothing(setting: Setting) -> bool:
    return any(
        test(setting)
        for test in (_is_part_of_a_name, _is_talked_about, _is_in_another_sense, _is_narrative, _is_left_to_the_worker)
    )


def _is_part_of_a_name(setting: Setting) -> bool:
    """A path, a flag, a tag, a compound such as "fast-ack", or a proper name such as "Simple Storage"."""
    before, after, written = setting.before, setting.after, setting.written
    if _IN_NAME_BEFORE.search(before[-2:]) or _IN_NAME_AFTER.match(after):
        return True
    if before.endswith("[") and after.startswith("]") and not after.startswith("]("):
        return True
    hyphenated = [setting.previous * before.endswith("-"), setting.next * after.startswith("-")]
    if any(word and word not in CUES["intensifiers"] for word in hyphenated):
        return True
    is_capitalised = written[0].isupper() and not written.isupper()
    is_within_sentence = setting.previous.isalpha() or (before.rstrip().endswith(("(", ",")) and after[1:2].isupper())
    return is_capitalised and is_within_sentence and not setting.item.istitle()


def _is_talked_about(setting: Setting) -> bool:
    is_named = setting.previous in CUES["mentions-a-word"] and not setting.written.endswith("ly")
    return is_named or (setting.passage.has_cue("lists-words") and CUES["lists-words"].found_in(setting.words_before))


def _is_in_another_sense(setting: Setting) -> bool:
    word = setting.written.lower()
    if word in CUES["also-verbs"] and _is_a_verb(setting):
        return True
    if word == "clean" and _is_said_of_a_tool(setting):
        return True
    if word in CUES["selectors"]:
        return not _selects_from_many(setting)
    if word in CUES["only-as-predicate"]:
        stands_alone = not setting.next or setting.next in CUES["opens-a-phrase"]
        return not (stands_alone and CUES["links-a-predicate"].found_in(setting.words_before[-8:]))
    if _picks_out_a_known_thing(setting):
        return True
    # To rule out "improving" or "optimising" needs no measure.
    if setting.term.pinned_by != "change":
        return False
    excluder = (*words(setting.passage.heading.replace("_", " ")), *words(setting.before))
    return CUES["negations"].found_in(setting.words_before[-3:]) or CUES["excludes"].found_in(excluder)


def _is_a_verb(setting: Setting) -> bool:
    takes_object = setting.next in CUES["opens-an-object"] or setting.after.lstrip().startswith("`")
    return takes_object or setting.previous in CUES["before-a-verb"]


def _selects_from_many(setting: Setting) -> bool:
    """Not so for a level, as in "CRITICAL findings", or a noun after a noun, as in "dict key order"."""
    previous = setting.previous
    may_follow_a_noun = previous and not previous.endswith(("s", "ed", "ing"))
    is_after_known_word = any(
        previous in CUES[name] for name in ("small-words", "activities", "other-orders", "purposes")
    )
    if setting.written.isupper() or (setting.term.base == "key" and may_follow_a_noun and not is_after_known_word):
        return False
    for noun in setting.words_after[:2] if setting.next else ():
        if noun in CUES["small-words"] or noun in CUES["states"]:
            return False
        if noun in CUES["mass-nouns"] or (noun.endswith("s") and not noun.endswith(("ss", "us", "is", "'s"))):
            return True
    return False


def _is_said_of_a_tool(setting: Setting) -> bool:
    """A linter or a build is clean when it reports nothing, which is a definite state."""
    if setting.next in ("code", "design"):
        return False
    subject = setting.before.rstrip().removesuffix(" is").removesuffix(" are").rstrip()
    if subject.endswith("`"):
        code = setting.text_before.rpartition("`")[0].rpartition("`")[2]
        return " " in code or not paths_in(f"`{code}`")
    return subject.endswith(("lint", "check", "fmt")) or CUES["tools-that-run-clean"].found_in(
        setting.words_before[-3:]
    )


def _picks_out_a_known_thing(setting: Setting) -> bool:
    """As in "the fast tests" or "the latest order", where "fast tests" and "the latest SDK" ask for something."""
    has_plain_noun = setting.after.lstrip()[:1].islower() and setting.next not in CUES["opens-a-phrase"]
    if setting.term.base == "latest":
        return has_plain_noun and setting.next not in CUES["has-versions"]
    is_adjective = " " not in setting.term.base and setting.term.category in _DESCRIBING_CLASSES
    return has_plain_noun and is_adjective and setting.previous == "the"


def _is_narrative(setting: Setting) -> bool:
    """It tells how things were or are."""
    passage, before = setting.passage, setting.words_before
    if CUES["demands"].found_in(before):
        return False
    if CUES["looks-back"].found_in(before):
        return True
    if passage.purpose is Purpose.CRITERIA:  # where "was" and "has been" describe the result
        return False
    sentence = setting.sentence
    is_an_order = any(CUES[name].opens(sentence) for name in ("activities", "other-orders", "purposes"))
    states_the_goal = passage.purpose is Purpose.GOAL and passage.leads and setting.is_in_first_sentence
    may_be_story = passage.purpose in (Purpose.GOAL, Purpose.STORY) and not states_the_goal
    if may_be_story and not (is_an_order or CUES["demands"].found_in(sentence)):
        return True
    told = before if is_an_order else (*before, *setting.words_after)
    return CUES["narrates"].found_in(told) or CUES["past-tense"].found_in(before)


def _is_left_to_the_worker(setting: Setting) -> bool:
    return setting.passage.has_cue("leaves-the-choice") and CUES["leaves-the-choice"].found_in(setting.sentence)
