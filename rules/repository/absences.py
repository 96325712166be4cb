"""Which of a brief's absent paths are defects. The less it says about one, the more else must point to a mistake."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from brieflint import Project, pattern

from .cues import CUES
from .mentions import Mention, is_stand_in, is_test
from .places import Places
from .plans import Plan, is_claimed_before, is_written_before, last_name
from .stance import Stance, stance_on
from .surroundings import Surroundings, prose_words

MOST_SUGGESTIONS = 20
_ASKS_FOR_TESTS = pattern(r"(?i)\b(?:add|write|create|new)\b(?: \S++){0,3} (?:test|spec)s?\b")
_MOST_PATHS = 200
_SUREST_FIRST = list(Stance)


class Absent(NamedTuple):
    mention: Mention
    path: str
    stance: Stance
    around: Surroundings


class Absences:
    def __init__(self, project: Project, places: Places, plan: Plan) -> None:
        self._project, self._places, self._plan = project, places, plan
        self._by_path: dict[str, list[Absent]] = {}

    def add(self, mention: Mention, path: str) -> None:
        """Passes over what may be no path of this project: a bare name, a stand-in, or one of an unknown top folder."""
        if len(self._by_path) == _MOST_PATHS and path not in self._by_path:
            return
        top, _, rest = path.partition("/")
        is_ours = mention.is_link or (rest and self._project.has_folder(top) and not mention.path.startswith("../"))
        if not is_ours or is_stand_in(mention.path) or not (block := self._plan.layout.block_at(mention.span.start)):
            return
        around = self._plan.layout.around(block, mention.span)
        if not (mention.is_link and (around.is_code or around.is_fenced)):
            stance = stance_on(around)
            stance = Stance.THERE if mention.is_link and stance is not Stance.TO_COME else stance
            self._by_path.setdefault(path, []).append(Absent(mention, path, stance, around))

    def defects(self) -> Iterator[Absent]:
        """Each path once, at its surest mention."""
        unexplained = [found for found in self._by_path.values() if not self._is_explained(found)]
        for count, found in enumerate(unexplained):
            absent = min(found, key=lambda absent: _SUREST_FIRST.index(absent.stance))
            may_be_slip = count < MOST_SUGGESTIONS and absent.stance is not Stance.OPEN
            is_sure = self._is_sure(absent, found, others=len(unexplained) - 1)
            if (is_sure or (may_be_slip and self._places.is_a_slip(absent.path))) and not self._is_excused(absent):
                yield absent

    def _is_explained(self, found: list[Absent]) -> bool:
        """The brief makes it, or it lies under another folder."""
        return (
            any(absent.stance is Stance.TO_COME for absent in found)
            or (self._plan.claims(found[0].path) and not any(map(_is_read_first, found)))
            or any(map(self._plan.makes, self._names(found[0])))
            or bool(self._places.found_elsewhere(found[0].mention))
        )

    def _is_sure(self, absent: Absent, found: list[Absent], *, others: int) -> bool:
        mention, path, stance, around = absent
        missing = len(self._places.missing_steps(path))
        if stance is Stance.THERE:
            # A path that goes astray near its top is more likely another repository's.
            return mention.is_link or (missing < 3 and (not mention.is_folder or _is_pointed_at(around)))
        if missing > 1 or mention.is_folder or stance is Stance.OPEN:
            return False
        if stance is Stance.RUN:
            is_listed = any(other.stance in (Stance.LISTED, Stance.OPEN) for other in found)
            return others < 3 and not (is_listed or (is_test(path) and self._asks_for_tests))
        return not (others or is_test(path)) and (stance is Stance.NAMED or len(self._places.present) > 1)

    def _is_excused(self, absent: Absent) -> bool:
        """These checks read other files, so they come last."""
        brief = self._plan.brief
        return (
            self._places.is_kept_out_of_git(absent.path, absent.mention)
            or any(is_written_before(brief, name) for name in self._names(absent))
            or is_claimed_before(brief, absent.path)
        )

    def _names(self, absent: Absent) -> list[str]:
        """Its own, and those of the missing folders over it: whoever makes one may fill it."""
        folders = self._places.missing_steps(absent.path)[1:]
        return [last_name(absent.mention.path), *(last_name(f"{folder}/") for folder in folders)]

    @cached_property
    def _asks_for_tests(self) -> bool:
        return bool(_ASKS_FOR_TESTS.search(self._plan.brief.source.plain))


def _is_read_first(absent: Absent) -> bool:
    return absent.stance is Stance.THERE and any("read" in prose_words(text) for text in absent.around.over[:1])


def _is_pointed_at(around: Surroundings) -> bool:
    """A folder is often named only as the place for new files, so it takes a word like "read" just before it."""
    return CUES["finds"].found_in(around.words_before[-4:]) and not around.before.endswith("(`")
