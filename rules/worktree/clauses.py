"""Recognise the worktree bolt-on's two clauses by what they demand, in whatever words."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from brieflint import Block, Span, Words, sentences

from .cues import CUES
from .negation import statements, turns, waives_its_neighbour

_WORKTREE = ("worktree", "worktrees", "worktree's", "worktree_root")
_PATHS = frozenset({"absolute", "path", "paths"})


class Reading(IntEnum):
    LACKING = 0
    UNSURE = 1
    STATED = 2


class Passage(NamedTuple):
    """A sentence's statements, with the neighbours that it may lean on for the rest of its demands."""

    before: Words
    statements: list[Words]
    following: list[Words]

    @property
    def sentence(self) -> Words:
        return _joined(self.statements)

    @property
    def after(self) -> Words:
        return _joined(self.following)


Reader = Callable[[Passage], Reading]


def find_clause(blocks: Iterable[Block], read: Reader) -> tuple[Reading, Span | None]:
    """The best reading that any sentence has, and the first sentence with it."""
    said = [
        (block.span_at(start, end), statements(block.text[start:end]))
        for block in blocks
        for start, end in sentences(block.prose)
    ]
    best: tuple[Reading, Span | None] = (Reading.LACKING, None)
    for index, (span, own) in enumerate(said):
        before = _joined(statement for _, other in said[max(0, index - 2) : index] for statement in other)
        following = [statement for _, other in said[index + 1 : index + 3] for statement in other]
        reading = read(Passage(before, own, following))
        if reading > best[0]:
            best = (reading, span)
        if reading is Reading.STATED:
            break
    return best


def checks_the_working_folder(passage: Passage) -> Reading:
    """Look at the working folder, hold it against the worktree, and do so before any write."""
    sentence = passage.sentence
    looks = next((said for said in passage.statements if CUES["working-folder"].found_in(said)), None)
    if not looks or _is_no_order(passage, looks) or CUES["checks-something-else"].found_in(sentence):
        return Reading.LACKING
    # What follows belongs to this clause until the other one starts.
    after = passage.after
    whole = sentence + after[: next((at for at, word in enumerate(after) if word in _PATHS), len(after))]
    nearby = passage.statements + passage.following
    outcomes = passage.statements + passage.following[: 2 * CUES["conditions"].opens(after)]
    if any(CUES["undoes-the-check"].found_in(said) and not CUES["negates"].opens(said) for said in outcomes):
        return Reading.LACKING
    if _worktree_at(sentence if CUES["main-checkout"].found_in(sentence) else whole) is None:
        return Reading.LACKING
    if _expects_another_place(next(said for said in nearby if _worktree_at(said) is not None)):
        return Reading.LACKING
    is_verified = CUES["checks"].found_in(whole) or "cd" in whole
    timing = _comes_before_writes(passage.before[-8:], sentence, whole)
    if not is_verified:
        timing = Reading.UNSURE if timing is Reading.STATED and "pwd" in sentence else Reading.LACKING
    return min(timing, _orders_the_look(looks))


def _orders_the_look(statement: Words) -> Reading:
    """A ban orders the check in "never write until you check", and not in "never check"."""
    look = min(start for name in ("working-folder", "looks") for start, _ in CUES[name].places(statement))
    lead = statement[:look]
    negations = CUES["negates"].places(lead)
    if not negations or CUES["conditions"].found_in(lead[: negations[0][0]]):
        return Reading.STATED
    if CUES["gates"].found_in(lead[negations[0][1] :]):
        return Reading.STATED
    return Reading.LACKING if look - negations[-1][1] <= 2 else Reading.UNSURE


def _expects_another_place(statement: Words) -> bool:
    """As in "check that it is not the worktree". A condition, "if it is not", says what to do on failure."""
    lead = statement[: _worktree_at(statement)]
    looks = [end for name in ("working-folder", "looks") for _, end in CUES[name].places(lead)]
    claim = lead[min(looks, default=0) :]
    is_on_failure = CUES["conditions"].found_in(lead) or CUES["writes"].found_in(claim[-4:])
    return turns(claim[-6:]) % 2 == 1 and not is_on_failure


def _comes_before_writes(lead: Words, sentence: Words, whole: Words) -> Reading:
    if "before" not in sentence and "prior" not in sentence:
        if CUES["afterwards"].found_in(sentence[:4]) or CUES["afterwards"].found_in(sentence[-4:]):
            return Reading.LACKING
        return Reading.STATED if CUES["beforehand"].found_in(lead + whole) else Reading.UNSURE
    at = sentence.index("before" if "before" in sentence else "prior")
    earlier, occasion = sentence[:at], sentence[at + 1 : at + 9]
    is_in_time = (
        CUES["writes"].found_in(occasion)
        or CUES["beforehand"].found_in(earlier)
        or (CUES["negates"].found_in(earlier) and CUES["writes"].found_in(earlier))
        or (CUES["any-work"].found_in(occasion[:4]) and "git" not in occasion[:4])
    )
    return Reading.STATED if is_in_time else Reading.LACKING


def confines_written_paths(passage: Passage) -> Reading:
    """Paths, when they are written to, must lie under the worktree. To say so only of writes leaves it unsure."""
    return _confines_paths(passage) or (Reading.UNSURE if _confines_writes(passage) else Reading.LACKING)


def _confines_writes(passage: Passage) -> bool:
    """As "all writes stay inside your worktree" does, or "never write outside it" once the worktree is named."""
    if not _PATHS.isdisjoint(passage.sentence) or _worktree_at(passage.before[-4:] + passage.sentence) is None:
        return False
    for said in passage.statements:
        is_the_other_clause = CUES["working-folder"].found_in(said) or CUES["gates"].found_in(said)
        if CUES["writes"].found_in(said) and not is_the_other_clause and not _is_no_order(passage, said):
            named = (*said[:-1], "worktree") if said[-2:] in (("outside", "it"), ("inside", "it")) else said
            if _worktree_at(named) is not None and _keeps_inside(named, named) is Reading.STATED:
                return True
    return False


def _confines_paths(passage: Passage) -> Reading:
    before, sentence, after = passage.before, passage.sentence, passage.after
    # Its subject may stand in a neighbour: "Absolute paths bypass cwd. So each must start with…".
    leans = _PATHS.isdisjoint(sentence) and not CUES["working-folder"].found_in(sentence)
    is_absolute = "absolute" in sentence or (leans and "absolute" in before + after[:8])
    if not (is_absolute or not _PATHS.isdisjoint(sentence)) or CUES["about-the-report"].found_in(sentence):
        return Reading.LACKING
    if not is_absolute and ("relative" in sentence or CUES["working-folder"].found_in(sentence)):
        return Reading.LACKING
    is_about_writing = CUES["writes"].found_in(sentence)
    if not is_about_writing and CUES["reads"].found_in(sentence):
        return Reading.LACKING
    subject = next((at for at, said in enumerate(passage.statements) if not _PATHS.isdisjoint(said)), 0)
    in_turn = passage.statements[subject:] + passage.statements[:subject]
    if place := next((said for said in in_turn if _worktree_at(said) is not None), None):
        if _is_no_order(passage, place) or not (is_absolute or CUES["writes"].found_in(before + sentence + after)):
            return Reading.LACKING
        reading = _keeps_inside(place, sentence) if place[0] != "if" else _rules_out(place, passage.statements)
        return reading if is_absolute or is_about_writing else min(reading, Reading.UNSURE)
    bans = (said for said in in_turn if CUES["main-checkout"].found_in(said) and turns(said) % 2)
    is_banned = is_absolute and is_about_writing and any(not _is_no_order(passage, said) for said in bans)
    return Reading.STATED if is_banned else Reading.LACKING


def _keeps_inside(statement: Words, sentence: Words) -> Reading:
    """Both "never outside" and "always inside" do; "never inside" and "outside is fine" do not."""
    at = _worktree_at(statement) or 0
    lead, rest = statement[:at], statement[at + 1 :]
    # After the worktree, only the verb of this statement counts, and not a contrast such as "not the main checkout".
    verdict = rest[: min((start for start, _ in CUES["main-checkout"].places(rest)), default=len(rest))]
    is_banned = CUES["bans"].found_in(verdict) != CUES["negated-verbs"].found_in(verdict)
    is_outside = CUES["excludes"].found_in(lead)
    is_either_way = rest[:2] in (("or", "not"), ("or", "elsewhere"))
    is_free = CUES["permits"].found_in(sentence) and (is_either_way or not CUES["requires"].found_in(sentence))
    if (turns(lead) + is_banned) % 2:
        only_describes = is_outside and turns(statement) == 1 and not CUES["requires"].found_in(statement)
        is_an_order = statement[0] in ("write", "edit", "save", "create", "use", "put")
        return Reading.UNSURE if only_describes and not (is_free or is_an_order) else Reading.LACKING
    if is_outside:
        return Reading.STATED
    if is_free:
        return Reading.LACKING
    if CUES["contains"].found_in(sentence):
        return Reading.STATED
    return Reading.UNSURE if "absolute" in sentence else Reading.LACKING


def _rules_out(condition: Words, sentence: list[Words]) -> Reading:
    """The clause as a condition: "if a path lies outside", and then a ban."""
    is_outside = turns(condition[: _worktree_at(condition)]) % 2
    if turns(_joined(sentence[sentence.index(condition) + 1 :])):
        return Reading.STATED if is_outside else Reading.LACKING
    return Reading.UNSURE if is_outside else Reading.LACKING


def _is_no_order(passage: Passage, statement: Words) -> bool:
    """The demand is waived, in place or beside it, or the sentence tells of someone else."""
    beside = passage.statements + passage.following[:1]
    is_waived = CUES["waives"].found_in(statement) or any(map(waives_its_neighbour, beside))
    return is_waived or CUES["tells-of-others"].opens(beside[0])


def _worktree_at(said: Words) -> int | None:
    """Where the worker's own worktree is first named."""
    return next((at for at, word in enumerate(said) if word in _WORKTREE and said[at - 1 : at] != ("main",)), None)


def _joined(said: Iterable[Words]) -> Words:
    return tuple(chain.from_iterable(said))
