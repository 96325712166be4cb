"""Whether a mention of a name adds it as a script, target or recipe."""

from brieflint import pattern

from .cues import CUES
from .surroundings import Surroundings, prose_words

_OPENS_DEFINITION = pattern(r'(?:^[+\s]*+@?|["`])$')
_DEFINES = pattern(r'\\?"\s*+:|(?: [^:`]*+)?:(?!\w)')
_KINDS = frozenset({"script", "scripts", "target", "targets", "recipe", "recipes", "command", "commands"})
_USES = frozenset({"run", "running", "then", "until"})


def announces(around: Surroundings) -> bool:
    is_marked = around.is_code or around.is_fenced or around.before.endswith(('"', "'"))
    if is_marked and _OPENS_DEFINITION.search(around.before) and _DEFINES.match(around.after):
        return True
    before, after = around.words_before, around.words_after
    if not is_marked and _KINDS.isdisjoint((*before[-3:], *after[:3])):
        return False
    over = prose_words(" ".join(around.over[:1]))
    if not _KINDS.isdisjoint(over) and ("update" in over or CUES["adds-a-command"].found_in(over)):
        return True
    # In "add a flag, then run `make lint`", what is added is not the command.
    lead = prose_words(around.before.rpartition("`")[0]) if around.is_code else before
    last_use = max((at for at, word in enumerate(lead) if word in _USES), default=0)
    return CUES["adds-a-command"].found_in((*lead[last_use:][-10:], *after[:3]))
