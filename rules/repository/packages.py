"""What `package.json` files offer: scripts, programs and workspaces."""

import posixpath
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from brieflint import Project, pattern

from .folders import folders_in, joined, upwards

_LISTED = pattern(r"""(?m)^\s*+-\s*+["']?([^\s"'#]++)""")
_DEPENDENCIES = ("dependencies", "devDependencies", "optionalDependencies", "peerDependencies", "bin")


class Package(NamedTuple):
    name: str
    scripts: frozenset[str]
    programs: str
    """Text in which the name of any program that it installs is likely to stand."""
    workspaces: tuple[str, ...]


def package_in(project: Project, folder: str) -> Package | None:
    """None unless the folder has a `package.json` that can be read."""
    import json

    try:
        fields = json.loads(project.text_of(posixpath.join(folder, "package.json")) or "")
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict):
        return None
    scripts = scripts if isinstance(scripts := fields.get("scripts"), dict) else {}
    programs = [*_texts([*scripts.values()]), *(name for key in _DEPENDENCIES for name in _texts(fields.get(key)))]
    workspaces = fields.get("workspaces")
    globs = _texts(workspaces.get("packages") if isinstance(workspaces, dict) else workspaces)
    globs += _LISTED.findall(project.text_of(posixpath.join(folder, "pnpm-workspace.yaml")) or "")
    return Package(str(fields.get("name", "")), frozenset(scripts), " ".join(programs), tuple(globs))


def _texts(value: Any) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list | dict) else []


def members_of(project: Project, folder: str) -> dict[str, Package]:
    """The packages of the workspace that a folder belongs to, by their folders."""
    for root in upwards(folder):
        if (package := project.once(package_in, root)) and package.workspaces:
            places = [place for glob in package.workspaces for place in _matching(project, root, glob)]
            return {place: member for place in places if (member := project.once(package_in, place))}
    return {}


def _matching(project: Project, root: str, glob: str) -> list[str]:
    places = [root]
    for step in glob.split("/"):
        if "*" not in step:
            places = [found for place in places if (found := joined(place, step)) is not None]
            continue
        inner = [child for place in places for child in folders_in(project, place)]
        if step == "**":
            places = [*places, *inner, *(child for place in inner for child in folders_in(project, place))]
        else:
            places = [place for place in inner if fnmatchcase(posixpath.basename(place), step)]
    return places


def picked(project: Project, folder: str, selector: str) -> list[str]:
    """The folders of the packages that a `--filter` or `--workspace` names."""
    return [
        place
        for place, package in project.once(members_of, folder).items()
        if any(
            fnmatchcase(name, selector.removeprefix("./").rstrip("/"))
            for name in (package.name, package.name.rpartition("/")[2], place)
        )
    ]


def may_install(project: Project, folder: str, name: str) -> bool:
    """Whether `name` may be a dependency's program, which yarn, pnpm and bun run like a script."""
    return ":" not in name and any(
        project.has(posixpath.join(place, "node_modules/.bin", name))
        or ((package := project.once(package_in, place)) and name.rpartition("-")[2] in package.programs)
        for place in upwards(folder)
    )
