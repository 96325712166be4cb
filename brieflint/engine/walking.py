"""List the files under a folder that could be briefs, and account for the others."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from brieflint.config.files import git_root
from brieflint.engine.findings import Skip
from brieflint.errors import BrieflintError
from brieflint.text.source import MARKDOWN_SUFFIXES, YAML_SUFFIXES

SUFFIXES = MARKDOWN_SUFFIXES + YAML_SUFFIXES


def unignored(top: str) -> Iterator[str | None]:
    """The paths that no ignore file of git's matches. None stands for one whose name is not UTF-8."""
    from rignore import Walker

    walker = Walker(Path(top), ignore_hidden=False, read_ignore_files=False, overrides=["!.git"])
    while True:
        try:
            yield str(next(walker))
        except StopIteration:
            return
        except ValueError:
            yield None
        except OSError:
            continue


class Listing:
    """All paths are absolute, and a folder's ends in a separator."""

    def __init__(self, top: str) -> None:
        self.files: set[str] = set()
        self.passed_over: dict[str, Skip] = {}
        self.faults: dict[str, str] = {}
        """The paths of which nothing could be learned, each with the cause."""
        self._unignored = set(unignored(top))
        pending = [top]
        while pending:
            pending += self._enter(pending.pop())
        self._add_tracked(top)

    def _enter(self, folder: str) -> list[str]:
        """List one folder, and give those within it."""
        try:
            os.stat(os.path.join(folder, os.curdir))  # a folder may be readable and still closed
            with os.scandir(folder) as stream:
                entries = [entry for entry in stream if entry.name != ".git"]
        except OSError as error:
            self.faults[os.path.join(folder, "")] = f"cannot be entered: {error.strerror}"
            return []
        inner = []
        for entry in entries:
            is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
            if not (is_folder or entry.name.lower().endswith(SUFFIXES)):
                continue
            path = entry.path + os.sep * is_folder
            if self._is_ignored(entry.path):
                self.passed_over[path] = Skip.IGNORED
            elif is_folder and entry.is_symlink():
                self.passed_over[path] = Skip.LINKED_FOLDER
            elif is_folder:
                inner.append(entry.path)
            elif _may_be_a_file(entry):
                self.files.add(path)
            else:
                self.passed_over[path] = Skip.NO_FILE
        return inner

    def _is_ignored(self, path: str) -> bool:
        if path in self._unignored:
            return False
        is_utf8 = path == path.encode(errors="replace").decode()
        return is_utf8 or None not in self._unignored

    def _add_tracked(self, top: str) -> None:
        """An ignore file has no say over what git tracks."""
        by_root: dict[Path | None, list[str]] = {}
        for path in self.passed_over:
            if self.passed_over[path] is Skip.IGNORED:
                by_root.setdefault(git_root(Path(path).parent), []).append(path)
        for root, ignored in by_root.items():
            if root is None or not (os.path.isfile(root / ".git") or os.path.exists(root / ".git" / "index")):
                continue
            try:
                self.files.update(filter(os.path.isfile, _tracked(max(top, str(root), key=len)) - self.files))
            except BrieflintError as error:
                cause = f"an ignore file matches it, and git could not say whether it is tracked ({error})"
                self.faults |= {file: cause for path in ignored for file in _files_at(path)}


def _may_be_a_file(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_file(follow_symlinks=False) or stat.S_ISREG(entry.stat().st_mode)
    except OSError as error:
        return isinstance(error, PermissionError)  # reading it will say so


def _tracked(folder: str) -> set[str]:
    import subprocess

    # A repository's config may name a program as its fsmonitor. In a git hook, the variables name the hook's own.
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z", "--recurse-submodules"]
    own = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    environment = {name: value for name, value in os.environ.items() if name not in own}
    try:
        done = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise BrieflintError(f"git: {error.strerror}") from error
    if done.returncode:
        raise BrieflintError(os.fsdecode(done.stderr).partition("\n")[0])
    names = os.fsdecode(done.stdout).split("\0")
    return {os.path.join(folder, os.path.normpath(name)) for name in names if name.lower().endswith(SUFFIXES)}


def _files_at(path: str) -> list[str]:
    within = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
    return [file for file in (path, *within) if file.lower().endswith(SUFFIXES)]
