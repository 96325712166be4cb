"""Where a project keeps its briefs."""

import os
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from brieflint.adoption.bystanders import BRIEF_NOUNS, name_words
from brieflint.adoption.survey import Candidate
from brieflint.config.settings import Settings
from brieflint.engine.linter import is_surely_a_brief
from brieflint.model.document import Kind
from brieflint.recognition.file import File

# What lies in these is shown, tested or used again and again, not dispatched.
_NOT_FOR_WORK = frozenset({"test", "fixture", "example", "vendor", "template", "skill", "command", "generated"})
_ANY_NAME = "[^/]*"


class Place(NamedTuple):
    folder: PurePosixPath
    word: str = ""
    """With it, only the folder's own files whose names hold this word."""

    @property
    def glob(self) -> str:
        if self.word:
            return f"{anchored(self.folder / '_')[:-1]}*{self.word}*"
        return f"{literal(self.folder / '_')[:-1]}**"

    @property
    def regex(self) -> str:
        start = "".join(f"{re.escape(name)}/" for name in self.folder.parts)
        return f"^{start}{_ANY_NAME}{self.word}{_ANY_NAME}$" if self.word else f"^{start}"

    def holds(self, path: PurePosixPath) -> bool:
        return bool(re.match(self.regex, str(path)))


def literal(path: PurePosixPath) -> str:
    """A path in gitignore syntax, with no wildcard."""
    return re.sub(r"[\\*?\[\]]|^[!#]", r"\\\g<0>", str(path))


def anchored(path: PurePosixPath) -> str:
    """The same, which matches only from the root."""
    return literal(path) if len(path.parts) > 1 else f"/{literal(path)}"


def lies_in_a_likely_place(path: PurePosixPath, settings: Settings) -> bool:
    absolute = os.path.abspath(path)
    return bool(
        settings.selection.includes(absolute) or _named_folders(path) or settings.frameworks.in_use_around(absolute)
    )


def likely_places(candidates: Sequence[Candidate]) -> list[Place]:
    """Those that a framework or a name points to, and that hold briefs."""
    at_work = list(filter(_is_at_work, candidates))
    folders = {folder for found in at_work for folder in _frameworks_folders(found)}
    folders |= {folder for found in candidates for folder in found.path.parents if folder.name.lower() == "briefs"}
    named: dict[PurePosixPath, list[Candidate]] = {}
    for found in at_work:
        for folder in _named_folders(found.path):
            named.setdefault(folder, []).append(found)
    folders |= {folder for folder, files in named.items() if sum(map(_may_be_a_brief, files)) * 4 >= len(files)}
    total = sum(not folders.isdisjoint(found.path.parents) for found in at_work)
    folders -= {folder for folder, files in named.items() if _holds_standing_prompts(folder, files, total)}
    loose = {
        Place(found.path.parent, word[0])
        for found in candidates
        if folders.isdisjoint(found.path.parents) and found.settings.selection.includes(os.path.abspath(found.path))
        if _is_more_than_a_name(found) and (word := re.search("(?i)brief", found.path.name))
    }
    return sorted([*_outermost(folders), *loose])


def folders_of_briefs(candidates: Sequence[Candidate]) -> list[Place]:
    """With no name to go by, most files of a folder must be briefs beyond doubt."""
    direct: dict[PurePosixPath, list[Candidate]] = {}
    for found in filter(_is_at_work, candidates):
        direct.setdefault(found.path.parent, []).append(found)
    return _outermost({folder for folder, files in direct.items() if folder.name and _are_sure(files)})


def _holds_standing_prompts(folder: PurePosixPath, files: Sequence[Candidate], total: int) -> bool:
    """A few prompts beside many tasks are mostly the agents' roles."""
    return _last_word(folder.name) == "prompt" and len(files) * 2 < total and not _are_sure(files)


def _are_sure(files: Sequence[Candidate]) -> bool:
    return sum({"goal", "done"} <= found.listed_roles for found in files) >= max(2, len(files) / 2)


def _outermost(folders: set[PurePosixPath]) -> list[Place]:
    return [Place(folder) for folder in sorted(folders) if folders.isdisjoint(folder.parents)]


def _is_at_work(found: Candidate) -> bool:
    return _NOT_FOR_WORK.isdisjoint(map(_last_word, found.path.parent.parts))


def _frameworks_folders(found: Candidate) -> list[PurePosixPath]:
    sites = found.settings.frameworks.in_use_around(os.path.abspath(found.path)) if found.is_a_frameworks else []
    tops = (site.top for site in sites if site.contract == found.document.contract.name)
    return [PurePosixPath(Path(os.path.relpath(top)).as_posix()) for top in tops]


def _named_folders(path: PurePosixPath) -> list[PurePosixPath]:
    return [folder for folder in path.parents if _last_word(folder.name) in BRIEF_NOUNS]


def _last_word(name: str) -> str:
    return "".join(name_words(name)[-1:])


def _may_be_a_brief(found: Candidate) -> bool:
    if found.document.kind is not Kind.DISPATCH:
        return found.document.kind is not None
    filled = found.document.sections
    return len(filled) >= 2 and ("done" in filled or "goal" in found.listed_roles)


def _is_more_than_a_name(found: Candidate) -> bool:
    document = found.document
    return document.kind is not Kind.DISPATCH or is_surely_a_brief(File(document.source, [document], []))
