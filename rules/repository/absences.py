"""Which of a brief's absent paths are defects. The less it says about one, the more else must point to a mistake."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import Project

from .cues import CUES
from .mentions import Mention, is_often_new, is_stand_in
from .places import Places
from .plans import Plan, is_claimed_before, is_written_before, last_name
from .stance import Stance, stance_on
from .surroundings import Surroundings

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
            self._by_path.setdefault(path, []).append(Absent(mention, path, _stance_of(mention, around), around))

    def defects(self) -> Iterator[Absent]:
        """Each path once, at its surest mention."""
        unexplained = [found for found in self._by_path.values() if not self._is_explained(found)]
        for found in unexplained:
            absent = min(found, key=lambda absent: _SUREST_FIRST.index(absent.stance))
            if self._is_sure(absent, others=len(unexplained) - 1) and not self._is_excused(absent):
                yield absent

    def _is_explained(self, found: list[Absent]) -> bool:
        """The brief makes it, or it lies under another folder."""
        return (
            any(absent.stance is Stance.TO_COME for absent in found)
            or (self._plan.claims(found[0].path) and all(absent.stance is not Stance.THERE for absent in found))
            or any(map(self._plan.makes, self._names(found[0])))
            or bool(self._places.found_elsewhere(found[0].mention))
        )

    def _is_sure(self, absent: Absent, *, others: int) -> bool:
        mention, path, stance, around = absent
        if self._places.is_paperwork(path):
            return False
        missing_folders = len(self._places.missing_steps(path)) - 1
        if stance is Stance.THERE:
            is_meant = mention.is_link or not mention.is_folder or _is_pointed_at(around)
            # Whole folders or many paths that are missing are most often another task's work, or another repository's.
            is_astray = not missing_folders or (missing_folders == 1 and others <= 1)
            return is_meant and (is_astray or bool(self._places.slip_for(path)))
        if missing_folders or mention.is_folder or stance is Stance.OPEN:
            return False
        return not (others or is_often_new(path)) and (stance is Stance.NAMED or len(self._places.present) > 1)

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


def _stance_of(mention: Mention, around: Surroundings) -> Stance:
    stance = stance_on(around)
    if stance is Stance.TO_COME:
        return stance
    if mention.is_link:
        return Stance.THERE
    # In prose, `./a/b.js` is an import, which starts at some source file.
    return Stance.OPEN if mention.path.startswith("./") and around.command is None else stance


def _is_pointed_at(around: Surroundings) -> bool:
    """A folder is often named only as the place for new files, so it takes a word like "read" just before it."""
    return CUES["finds"].found_in(around.words_before[-4:]) and not around.before.endswith("(`")
