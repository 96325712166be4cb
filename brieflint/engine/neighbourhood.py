"""Read the files around a document, when a rule asks for them.

The answers depend on the disk and the request alone, never on what was checked before, so every core gives the same.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from brieflint.config.settings import SettingsFinder
from brieflint.engine.walking import SUFFIXES, unignored
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, Kind
from brieflint.model.neighbours import Documents, Neighbours
from brieflint.text.source import YAML_SUFFIXES, Source

# A file is parsed only when it has a word that its kind cannot do without.
_MARKS = {
    Kind.SPECIFIED: ("specified", "falsifier", "prohibited", "delegated"),
    Kind.CONTEXT: ("agent_context", "agent-context", "agent context"),
}
_NEAR_THE_TOP = 2


class Neighbourhood:
    """Reads each file and folder once, however many documents ask about it."""

    def __init__(
        self,
        read: Callable[[Source, bool], Sequence[Document]],
        finder: SettingsFinder,
        parallel: Sequence[str],
        folder: str | None,
    ) -> None:
        """`read` is told whether to read in full. `folder` is where a source with no path stands, if anywhere."""
        self.read, self._finder, self.parallel, self.folder = read, finder, parallel, folder
        self.real = cache(os.path.realpath)
        self.file = cache(self._file)
        self.in_folder = cache(self._in_folder)
        self.skim_folder = cache(self._skim_folder)
        self.in_tree = cache(self._in_tree)
        self.in_parallel = cache(self._in_parallel)

    def surround(self, documents: Sequence[Document]) -> list[Document]:
        """The documents of one file, each with its neighbours."""
        own = _OwnFile(self, documents)
        return [document._replace(neighbours=_Around(own, number)) for number, document in enumerate(documents)]

    def _in_folder(self, folder: str, kind: Kind, depth: int) -> Documents:
        return self._gather(self._selected(self._listing(folder, depth)), kind)

    def _skim_folder(self, folder: str) -> Documents:
        paths = sorted(self._selected(self._listing(folder, 0)))
        found = (document for path in paths for document in self._file(path, Kind.DISPATCH, in_full=False))
        return _distinct(
            document
            if document.blocks or not document.is_markdown
            else document._replace(neighbours=_Skimmed(self, document))
            for document in found
        )

    def _in_tree(self, top: str, kind: Kind) -> Documents:
        # With no config and no git root the folder may be a whole home, so the search stays near its top.
        walked = filter(None, unignored(top)) if self._finder.in_folder(top).root else ()
        # `inject` writes YAML, and a project may have thousands of pages to open.
        suffixes = YAML_SUFFIXES if kind is Kind.CONTEXT else SUFFIXES
        return self._gather(self._selected({*walked, *self._listing(top, _NEAR_THE_TOP)}, suffixes), kind)

    def _listing(self, folder: str, depth: int) -> Iterator[str]:
        try:
            entries = list(os.scandir(folder))
        except OSError:
            return
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                yield entry.path
            elif depth and entry.name != ".git":
                yield from self._listing(entry.path, depth - 1)

    @cached_property
    def named_paths(self) -> frozenset[str]:
        return frozenset(map(self.real, self.parallel))

    def _in_parallel(self, kind: Kind) -> Documents:
        return self._gather(map(os.path.abspath, self.parallel), kind)

    def _selected(self, paths: Iterable[str], suffixes: tuple[str, ...] = SUFFIXES) -> Iterable[str]:
        for path in paths:
            try:
                if path.lower().endswith(suffixes) and not self._excludes(path):
                    yield path
            except BrieflintError:
                continue  # a bad config is reported when a file under it is checked

    def _excludes(self, path: str) -> bool:
        settings = self._finder.in_folder(os.path.dirname(path))
        return settings.selection.excludes(path) or settings.is_beside_briefs(path)

    def _gather(self, paths: Iterable[str], kind: Kind) -> Documents:
        return _distinct(document for path in sorted(paths) for document in self.file(path, kind))

    def _file(self, path: str, kind: Kind, *, in_full: bool = True) -> Documents:
        if not os.path.isfile(path):
            return Documents()
        try:
            source = Source(Source.read(path).text, os.path.relpath(path), Path(path))
            if kind in _MARKS and not any(map(source.mentions, _MARKS[kind])):
                return Documents()
            documents = self.read(source, in_full)
        except BrieflintError:
            return Documents()  # a neighbour that cannot be read is reported when it is itself checked
        # A context that no longer parses must not drop out of its brief's check.
        return Documents(
            found
            for found in documents
            if found.kind is kind
            or (kind is Kind.CONTEXT and not found.kind and found.faults and not found.is_markdown)
        )


class _OwnFile:
    """The documents of one file, which share what they ask about it."""

    def __init__(self, neighbourhood: Neighbourhood, documents: Sequence[Document]) -> None:
        self.neighbourhood, self.documents, self.source = neighbourhood, documents, documents[0].source
        self._of_kind: dict[Kind, Documents] = {}
        self._joined: dict[Documents, Documents] = {}

    @property
    def real_path(self) -> str:
        return self.neighbourhood.real(self.source.path) if self.source.path else ""

    @property
    def folder(self) -> str | None:
        return os.path.abspath(self.source.path.parent) if self.source.path else self.neighbourhood.folder

    def of_kind(self, kind: Kind) -> Documents:
        if kind not in self._of_kind:
            self._of_kind[kind] = Documents(
                document._replace(neighbours=_Around(self, number))
                for number, document in enumerate(self.documents)
                if document.kind is kind
            )
        return self._of_kind[kind]

    def among(self, saved: Documents, kind: Kind) -> Documents:
        """Text that is not on the disk, as in an editor, takes the place of the file."""
        if not self.of_kind(kind) or saved.once(_texts).get(self.real_path) == self.source.first_text:
            return saved
        if saved not in self._joined:
            others = [document for document in saved if document.address[0] != self.real_path]
            self._joined[saved] = Documents(sorted([*others, *self.of_kind(kind)], key=lambda found: found.address))
        return self._joined[saved]


class _Around(Neighbours):
    def __init__(self, own: _OwnFile, number: int) -> None:
        self._own, self._number = own, number

    @property
    def address(self) -> tuple[str, int]:
        return self._own.real_path, self._number

    def in_file(self, kind: Kind) -> Documents:
        return self._own.of_kind(kind)

    def in_folder(self, kind: Kind, depth: int = 0) -> Documents:
        own = self._own
        return (
            own.among(own.neighbourhood.in_folder(own.folder, kind, depth), kind) if own.folder else own.of_kind(kind)
        )

    def skim_folder(self) -> Documents:
        own, kind = self._own, Kind.DISPATCH
        return own.among(own.neighbourhood.skim_folder(own.folder), kind) if own.folder else own.of_kind(kind)

    def in_project(self, kind: Kind) -> Documents:
        own = self._own
        if not own.folder:
            return own.of_kind(kind)
        return own.among(own.neighbourhood.in_tree(str(own.documents[0].project_root or own.folder), kind), kind)

    def in_parallel(self, kind: Kind) -> Documents:
        own = self._own
        named = own.neighbourhood.in_parallel(kind)
        # A brief that is only read as a neighbour does not join the run by asking.
        is_named = named and (not own.source.path or own.real_path in own.neighbourhood.named_paths)
        return own.among(named, kind) if is_named else named

    def at(self, path: str, kind: Kind) -> Documents:
        folder, neighbourhood = self._own.folder, self._own.neighbourhood
        if not folder or "\0" in path:
            return Documents()
        return neighbourhood.file(neighbourhood.real(os.path.join(folder, path.replace("\\", "/"))), kind)


class _Skimmed(_Around):
    """Around a brief whose body is not yet read."""

    def __init__(self, neighbourhood: Neighbourhood, skimmed: Document) -> None:
        super().__init__(_OwnFile(neighbourhood, [skimmed]), 0)

    def in_file(self, kind: Kind) -> Documents:
        return self._in_full.neighbours.in_file(kind)

    @cached_property
    def _in_full(self) -> Document:
        try:
            return self._own.neighbourhood.read(self._own.source, True)[0]
        except BrieflintError:  # it is reported when it is itself checked
            return self._own.documents[0]


def _distinct(documents: Iterable[Document]) -> Documents:
    """A link and its target are one."""
    return Documents({document.address: document for document in documents}.values())


def _texts(documents: Documents) -> dict[str, str]:
    return {document.address[0]: document.source.text for document in documents}
