"""Which manifests may answer a call, and the names that they offer."""

import posixpath
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

from brieflint import Document, Project

from .calls import Call
from .cues import CUES
from .folders import home_of, joined, shallow_folders, upwards
from .mentions import mentions_in
from .packages import may_install, members_of, package_in, picked
from .recipes import just_recipes, make_targets

_MANIFESTS = {
    "make": ("GNUmakefile", "makefile", "Makefile"),
    "just": ("justfile", "Justfile", ".justfile", "JUSTFILE"),
}
_SOURCES = (".c", ".cc", ".cpp", ".js", ".ts")


class Offer(NamedTuple):
    path: str
    noun: str
    names: frozenset[str]

    def has(self, name: str) -> bool:
        return name in self.names or any(fnmatchcase(name, known) for known in self.names if "*" in known)


def offers_for(call: Call, brief: Document, project: Project) -> list[Offer]:
    """The likeliest first; none where the call is no script, or where it runs is not known."""
    folder = _folder_of(call.moves, project)
    if folder is None or not _needs_a_manifest(call, folder, project):
        return []
    folders = [folder]
    if call.packages:
        folders = [place for selector in call.packages for place in picked(project, folder, selector)]
        folders += [folder] * (bool(folders) and "*" in call.packages)
    offers = _offers_in(project, folders, call.tool)
    if not offers or len(offers) < len(folders):
        return []
    if not (offers[0].names or call.moves or call.packages):  # a root that runs nothing is not where it is meant
        return []
    if call.packages or offers[0].has(call.name):
        return offers
    others = _folders_meant(brief, project) if not call.moves or call.command.may_be_back else []
    if call.tool == "yarn" and ":" in call.name:  # any workspace answers to a name with a colon
        others = [*others, *project.once(members_of, folder)]
    return offers + _offers_in(project, others, call.tool)


def _offers_in(project: Project, folders: list[str], tool: str) -> list[Offer]:
    return [offer for folder in folders if (offer := _offer_in(project, folder, tool))]


def _folder_of(moves: tuple[str, ...], project: Project) -> str | None:
    folder = ""
    for move in moves:
        move = "." if move.rstrip("/") == project.root.as_posix() else move.removeprefix(f"{project.root.as_posix()}/")
        places = (joined(folder, move), joined("", move))
        found = next((place for place in places if place is not None and project.has_folder(place)), None)
        if found is None:
            return None
        folder = found
    return folder


def _needs_a_manifest(call: Call, folder: str, project: Project) -> bool:
    tool, name = call.tool, call.name
    if tool == "just":
        return True
    if tool == "make":  # it also builds from a file, as `tool` from `tool.c`
        path = posixpath.join(folder, name)
        return (project.has_folder(path) or not project.has(path)) and name not in project.once(_stems, folder)
    if name == "env" or (name == "start" and project.has(posixpath.join(folder, "server.js"))):
        return False
    if tool == "npm":
        return call.says_run or name in ("test", "start") or ":" in name
    if not call.says_run and (name in CUES["tools-own-commands"] or (tool == "bun" and name in ("test", "build"))):
        return False
    if tool == "pnpm" and (call.says_run or name == "test"):
        return True
    is_file = tool == "bun" and ("." in name or name in project.once(_stems, folder))
    places = [folder, *(place for selector in call.packages for place in picked(project, folder, selector))]
    return not (is_file or name in CUES["runners"] or any(may_install(project, place, name) for place in places))


def _stems(project: Project, folder: str) -> set[str]:
    return {name.rpartition(".")[0] for name in project.names_in(folder) if name.endswith(_SOURCES)}


def _offer_in(project: Project, folder: str, tool: str) -> Offer | None:
    """make looks in its own folder, and the others upwards from there."""
    for place in [folder] if tool == "make" else upwards(folder):
        paths = (posixpath.join(place, name) for name in _MANIFESTS.get(tool, ("package.json",)))
        if path := next(filter(project.has, paths), None):
            if tool == "make":
                return Offer(path, "target", project.once(make_targets, path))
            if tool == "just":
                return Offer(path, "recipe", project.once(just_recipes, path))
            package = project.once(package_in, place)
            return Offer(path, "script", package.scripts) if package else None
    return None


@lru_cache(maxsize=4)
def _folders_meant(brief: Document, project: Project) -> list[str]:
    """A command with no `cd` may be for a folder that the brief lies in or names."""
    known = {*project.once(shallow_folders, ""), *project.once(members_of, "")}
    named = {place for place in known if brief.source.mentions(posixpath.basename(place).lower())}
    paths = [home_of(brief, project), *(joined("", mention.path) for mention in mentions_in(brief, project))]
    return sorted(named.union(*(filter(project.has_folder, upwards(path)) for path in paths if path is not None)))
