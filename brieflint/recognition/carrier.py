"""Whether Markdown that holds a YAML document is a brief itself, or only the document's carrier."""

from brieflint.model.document import BlockKind, Document
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases
from brieflint.text.words import Words, words

_NO_PROSE = (BlockKind.LABEL, BlockKind.CODE)
_CLAUSE_BREAK = pattern(r"[.!?:;,—]\s| - |\n(?=[A-Z])")
_CODE = pattern(r"`++")
_DEMANDS = Phrases(
    "please, you must, you should, you will, you need, you are to, you have to, you to, can you, could you, "
    "your task, your job, your goal, we need, i need, we want, i want, worker must, agent must, let's"
)
_OBLIGES = Phrases("must, should, shall, ought to, has to, have to, is to be, are to be, need, needs, requires")
_THE_YAML = Phrases("snapshot, spec, yaml, block, file, facts, below")
_DENIES = Phrases("no, not, nothing, never")
_LEAD_INS = Phrases("now, then, first, next, also, and, so, finally, just, only")
_TO_THE_READER = Phrases("see, note, refer, do not edit, don't edit")
# These are orders whatever follows. Any other verb is known by the object after it.
_VERBS = Phrases(
    "add, fix, implement, refactor, write, create, remove, delete, rename, migrate, investigate, find, make, do, "
    "don't, use, run, read, replace, rewrite, improve, verify, ensure, analyze, analyse, summarize, summarise"
)
_NOUNS_TOO = Phrases("build, update, review, check, test, change, audit, upgrade, port, move, deploy, debug")
_OBJECTS = Phrases("the, a, an, all, every, each, any, this, these, those, it, them, our, my, your, up, out, why")
_NO_VERBS = Phrases(
    "in, on, at, for, from, with, without, of, to, by, after, before, below, above, under, during, since, until, "
    "about, per, via, if, when, where, while, once, because, although, but, or, not, all, both, that, what, which, "
    "here, there, today, yesterday, frozen, taken, written, given, seen, built, made, kept"
)


def is_only_a_carrier(host: Document) -> bool:
    return not _has_sections_of_its_own(host) and not any(
        _is_an_order(words(clause))
        for block in host.blocks
        if block.kind not in _NO_PROSE
        for clause in _CLAUSE_BREAK.split(_CODE.sub("it", block.prose))
    )


def _has_sections_of_its_own(host: Document) -> bool:
    """A heading that only introduces the YAML, or only might be a section, leaves the file a carrier."""
    return any(
        part.own or (set(part.roles) & set(part.topics) and any(block.kind not in _NO_PROSE for block in part.blocks))
        for part in host.parts
    )


def _is_an_order(said: Words) -> bool:
    clause = said[next((at for at, word in enumerate(said) if word not in _LEAD_INS), 0) :]
    if len(clause) < 2 or _TO_THE_READER.opens(clause):
        return False
    verb, following = clause[:2]
    if _DEMANDS.found_in(clause) or verb in _VERBS or _says_what_is_due(clause):
        return True
    if verb in _NOUNS_TOO and following not in _NO_VERBS:
        return True
    is_inflected = verb.endswith(("ed", "ing", "s")) and not verb.endswith(("ss", "eed"))
    return following in _OBJECTS and verb.isalpha() and verb not in _NO_VERBS and not is_inflected


def _says_what_is_due(clause: Words) -> bool:
    """As "the code needs refactoring" does, and "this snapshot must stay as it is" does not."""
    return any(
        not _THE_YAML.found_in(clause[:start][-1:]) and not _DENIES.found_in(clause[: end + 1])
        for start, end in _OBLIGES.places(clause)[:1]
    )
