"""The ways in which a sentence or item pins a term down."""

from brieflint import pattern, words

from ...reading.evidence import has_amount, has_duration, has_limit, has_number, is_concrete, paths_in
from ..cues import CUES
from .setting import REACH, Setting

_NEXT_DEMAND = pattern(r" (?:when|if|unless|whenever|and) ")
_GLOSS_MARK = pattern(r"[:(—=]| [-–] ")
_LOCATED = pattern(r"\s+(?:in|of|from)\s+`")
_NEAR = 5


def is_pinned(setting: Setting) -> bool:
    measure = setting.term.pinned_by
    return measure != "none" and (
        _points_to_a_standard(setting)
        or (measure == "change" and _gives_a_baseline(setting))
        or (measure == "result" and _states_the_result(setting))
        or (setting.passage.has_figures and _has_a_bound(setting))
        or _is_glossed(setting)
        or (measure != "speed" and _is_spelled_out_below(setting))
    )


def _has_a_bound(setting: Setting) -> bool:
    """A bound pins a term only when it measures what the term speaks of."""
    measure = setting.term.pinned_by
    item = " ".join([setting.item, *(detail.text[:REACH] for detail in setting.passage.details)])
    if measure in ("speed", "custom") and has_duration(item):
        return True
    if measure == "size" and (has_amount(item) or has_duration(setting.clause_after)):
        return True
    if measure == "change" and (has_limit(item) or has_number(setting.text_after)):
        return True
    demand = f"{_NEXT_DEMAND.split(setting.clause_before)[-1]} {_NEXT_DEMAND.split(setting.clause_after)[0]}"
    return measure != "speed" and has_limit(demand)


def _points_to_a_standard(setting: Setting) -> bool:
    """As in "as fast as main", or "the best practices in `STYLE.md`"."""
    if setting.previous == "as" and setting.next == "as":
        return setting.words_after[1:2] not in (("possible",), ("practical",))
    return setting.written.endswith("s") and bool(_LOCATED.match(setting.after))


def _gives_a_baseline(setting: Setting) -> bool:
    """As in "faster than the old one", or "improve it by caching", which says what the change is."""
    first_word = setting.term.base.split()[0]
    is_comparative = first_word in ("more", "less") or first_word.endswith("er")
    links = {"than"} if is_comparative else {"than", "with", "by"}
    return not links.isdisjoint(setting.words_after[: _NEAR + 1])


def _states_the_result(setting: Setting) -> bool:
    """As in "correctly rejects an expired token", or "renders correctly as `12.50`"."""
    leads_a_verb = setting.written.lower().endswith("ly") and setting.next.endswith("s")
    if leads_a_verb and len(setting.words_after) > 1 and setting.next not in CUES["empty-verbs"]:
        return True
    result = setting.text_after[: len(setting.clause_after)]
    return "`" in result or '"' in result or has_number(result)


def _is_glossed(setting: Setting) -> bool:
    """Whether what follows the term, after a colon, a bracket or "meaning", says what it comes to."""
    needs_figure = setting.term.pinned_by == "speed"
    mark = _GLOSS_MARK.search(setting.after)
    # After "secure and fast", a bracket glosses only the nearer of the two.
    if mark and len(words(setting.after[: mark.start()])) <= _NEAR and (mark[0] == ":" or setting.next != "and"):
        gloss = setting.text_after[mark.end() :].partition(")")[0]
        if needs_figure:
            return has_limit(gloss) or "`" in gloss
        explains = len(words(gloss)) >= 3 and not gloss.lower().startswith(("see", "step"))
        return explains or "," in gloss or is_concrete(gloss)
    following = words(setting.after[:80])
    for name, defines in (("defines", not needs_figure), ("refers-to", False)):
        for first, last in CUES[name].places(following):
            source = setting.text_after.lower().partition(f"{following[last - 1]} ")[2]
            if first <= _NEAR + 1 and source and (defines or "`" in source or paths_in(source)):
                return True
    return False


def _is_spelled_out_below(setting: Setting) -> bool:
    """By the list that its colon opens or, for a short item, by the concrete ones nested in it."""
    details = setting.passage.details
    if details and setting.after.rstrip("*_ ").endswith(":"):
        return True
    return len(setting.passage.said) <= _NEAR and any(is_concrete(detail.text[:REACH]) for detail in details)
