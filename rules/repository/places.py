"""Where the paths of one brief lead."""

import posixpath
from functools import cached_property

from brieflint import Document, Project, closest, pattern

from .folders import home_of, joined, shallow_folders, upwards
from .ignored import is_ignored
from .mentions import Mention

MOST_SUGGESTIONS = 20
_DIGITS = pattern(r"\d+")
_PRIVATE = pattern(r"\.(?:local\b|(?:env|log|db|sqlite3?)$)")
_CLOSE = 0.8
_MOST_BASES = 1000
_MOST_NAMES = 5000


class Places:
    def __init__(self, brief: Document, project: Project, mentions: list[Mention]) -> None:
        self._brief, self._project, self._mentions = brief, project, mentions
        self._holders: dict[str, list[str]] = {}

    @cached_property
    def _home(self) -> str:
        return home_of(self._brief, self._project)

    def path_of(self, mention: Mention) -> str | None:
        """From the project's root. A link starts at the brief, and so does a path that climbs."""
        is_local = mention.is_link or mention.path.startswith("../")
        return joined(self._home if is_local else "", mention.path)

    @cached_property
    def present(self) -> set[str]:
        paths = (self.path_of(mention) for mention in self._mentions if "/" in mention.path)
        return {path for path in paths if path and self._project.has(path)}

    @cached_property
    def names_in_folders(self) -> set[str]:
        """The file names that the brief somewhere gives with a folder."""
        return {posixpath.basename(mention.path) for mention in self._mentions if "/" in mention.path}

    def missing_steps(self, path: str) -> list[str]:
        """The path, and each folder over it that is missing too."""
        return [step for step in upwards(path) if not self._project.has(step)]

    def found_elsewhere(self, mention: Mention) -> list[str]:
        """Where it leads from a package, from beside the brief, or from a folder that the brief names."""
        top = mention.path.removeprefix("./").partition("/")[0]
        if top not in self._holders:
            self._holders[top] = [base for base in self._bases if self._project.has(posixpath.join(base, top))]
        paths = (joined(base, mention.path) for base in self._holders[top])
        return [path for path in paths if path and self._project.has(path)]

    @cached_property
    def _bases(self) -> list[str]:
        named = sorted({step for path in self.present for step in upwards(path)})[:_MOST_BASES]
        return [*upwards(self._home), *self._project.once(shallow_folders, ""), *named]

    def is_kept_out_of_git(self, path: str, mention: Mention) -> bool:
        """Git ignores it, it is one machine's own, or it lies in an empty folder, as in a submodule not checked out."""
        folder = posixpath.dirname(self.missing_steps(path)[-1])
        is_beside_brief = f"{self._home}/".startswith(f"{posixpath.dirname(path)}/")
        is_submodule = folder and self._project.has(".gitmodules") and not self._project.names_in(folder)
        if is_submodule or _PRIVATE.search(path):
            return True
        return not is_beside_brief and is_ignored(self._project, path + "/" * mention.is_folder)

    def is_paperwork(self, path: str) -> bool:
        """A task or its notes, which are written in turn.

        It is a numbered page beside the brief, in another phase's folder, or named after the brief.
        """
        folder, name = posixpath.split(path)
        parent, phase = posixpath.split(folder)
        is_near = folder == self._home or (parent == posixpath.dirname(self._home) and _DIGITS.search(phase))
        own = self._brief.source.path
        is_named_after = own and (name == own.name or name.startswith(f"{own.stem}-"))
        return bool((is_near or is_named_after) and name.endswith(".md") and _DIGITS.search(name))

    def slip_for(self, path: str) -> str | None:
        """A path that is there: it lacks the missing folders, or differs in one name by more than a number."""
        step = self.missing_steps(path)[-1]
        folder, name = posixpath.split(step)
        if self._project.has(namesake := posixpath.join(folder, posixpath.basename(path))):
            return namesake
        names = self._project.names_in(folder)
        if len(names) > _MOST_NAMES:
            return None
        shape = _DIGITS.sub("", name)
        guess = closest(name, (other for other in names if _DIGITS.sub("", other) != shape), _CLOSE)
        whole = guess and posixpath.join(folder, guess) + path[len(step) :]
        return whole if whole and self._project.has(whole) else None
