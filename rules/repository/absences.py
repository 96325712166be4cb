"""Which of a brief's absent paths are defects. The less it says about one, the more else must point to a mistake."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import Project

from ..reading.dependencies import waits_for_a_stranger
from ..reading.plainness import is_plain
from .cues import CUES
from .mentions import Mention, is_often_new, is_stand_in
from .places import Places
from .plans import Plan, is_claimed_before, is_written_before, last_name
from .stance import TAKEN_TO_EXIST, Stance, is_in_a_reading_list, stance_on
from .surroundings import Surroundings

_MOST_PATHS = 200
_FEW = 2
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

    def defects(self) -> Iterator[tuple[Absent, bool]]:
        """Each path once, at its surest mention, and whether the mistake is beyond doubt."""
        unexplained = [
            min(found, key=lambda absent: _SUREST_FIRST.index(absent.stance))
            for found in self._by_path.values()
            if not self._is_explained(found)
        ]
        lost = [absent for absent in unexplained if not self._is_excused(absent)]
        files = sum(not absent.mention.is_folder for absent in lost)
        for absent in lost:
            others = files - (not absent.mention.is_folder)
            if absent.stance in TAKEN_TO_EXIST:
                if self._is_astray(absent, others=len(unexplained) - 1):
                    yield absent, self._is_sure(absent, others=others)
            elif not others and self._is_a_mistyped_argument(absent):
                yield absent, not is_often_new(absent.path)
            elif not others and self._stands_out(absent):
                yield absent, False

    def _is_explained(self, found: list[Absent]) -> bool:
        """The brief makes it, or it lies under another folder."""
        stances = {absent.stance for absent in found}
        return (
            Stance.TO_COME in stances
            or (self._plan.claims(found[0].path) and stances.isdisjoint(TAKEN_TO_EXIST))
            or any(map(self._plan.makes, self._names(found[0])))
            or bool(self._places.found_elsewhere(found[0].mention))
        )

    def _is_astray(self, absent: Absent, *, others: int) -> bool:
        """Whole folders that are missing are most often another task's work, or another repository's."""
        mention, path, _, around = absent
        missing_folders = len(self._places.missing_steps(path)) - 1
        is_meant = mention.is_link or not mention.is_folder or _is_pointed_at(around)
        is_near = not missing_folders or (missing_folders == 1 and others <= 1)
        return is_meant and (is_near or bool(self._places.slip_for(path)))

    def _is_sure(self, absent: Absent, *, others: int) -> bool:
        """A brief often calls a new file one to modify, so that takes more evidence than a file to read."""
        stances = {other.stance for other in self._by_path[absent.path]}
        if self._plan.claims(absent.path) or self._may_be_foreign(absent):
            return False
        if not is_plain(self._plan.brief) and waits_for_a_stranger(self._plan.brief):  # this reads the siblings
            return False
        if absent.stance is Stance.TO_READ:
            # A brief that misses more than it finds may be written for a project that is yet to be built.
            return stances <= {*TAKEN_TO_EXIST, Stance.NAMED} and others <= max(_FEW, len(self._places.present))
        is_alone = not others and len(self._places.missing_steps(absent.path)) == 1
        return absent.stance is Stance.THERE and stances <= TAKEN_TO_EXIST and is_alone

    def _may_be_foreign(self, absent: Absent) -> bool:
        """A long plan's prose tells of other repositories and of the past. A link may be text for a page to write."""
        mention, _, _, around = absent
        if mention.is_link:
            return self._plan.writes_a_page and around.role not in ("context", "tools")
        return not (is_plain(self._plan.brief) or is_in_a_reading_list(around))

    def _is_a_mistyped_argument(self, absent: Absent) -> bool:
        """A command in a plain brief that would work with a name close to this one."""
        command = absent.around.command  # git also takes a file that is yet to come, or gone
        is_an_argument = absent.stance is Stance.NAMED and command is not None and not command.startswith("git ")
        return is_an_argument and is_plain(self._plan.brief) and bool(self._places.slip_for(absent.path))

    def _stands_out(self, absent: Absent) -> bool:
        """Whether a path of which the brief says neither is more likely wrong than new."""
        mention, path, stance, _ = absent
        if mention.is_folder or is_often_new(path) or len(self._places.missing_steps(path)) > 1:
            return False
        return stance is Stance.NAMED or (stance is Stance.LISTED and bool(self._places.present))

    def _is_excused(self, absent: Absent) -> bool:
        """These checks read other files, so they come last."""
        brief = self._plan.brief
        return (
            self._places.is_paperwork(absent.path)
            or self._places.is_kept_out_of_git(absent.path, absent.mention)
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
    if mention.is_link:  # a criterion may link to what the work will make
        return Stance.IMPLIED if around.role == "done" else Stance.TO_READ
    # In prose, `./a/b.js` is an import, which starts at some source file.
    return Stance.OPEN if mention.path.startswith("./") and around.command is None else stance


def _is_pointed_at(around: Surroundings) -> bool:
    """A folder is often named only as the place for new files, so it takes a word like "read" just before it."""
    return CUES["finds"].found_in(around.words_before[-4:]) and not around.before.endswith("(`")
