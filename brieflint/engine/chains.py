"""Link contexts to the specified briefs that they inherit from."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from brieflint.engine.discovery import SUFFIXES
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, Kind
from brieflint.recognition.file import File
from brieflint.text.patterns import pattern
from brieflint.text.source import Source

# A file is parsed only when it has a word that its kind cannot do without.
_MARKS = {
    Kind.SPECIFIED: pattern(r"(?i)specified[-_ ]brief|falsifier|prohibited[-_ ]outcomes|delegated"),
    Kind.CONTEXT: pattern(r"(?i)agent[-_ ]context"),
}


class Chains:
    """Reads each neighbouring file and folder once, however many contexts ask about it."""

    def __init__(self, read: Callable[[Source], File]) -> None:
        self._read = read
        self._documents = cache(self._read_documents)
        self._in_folder = cache(self._list_folder)
        self._contexts_by_brief = cache(self._index_contexts)

    def link(self, file: File) -> list[Document]:
        """The file's documents, each context with its brief."""
        own = file.of_kind(Kind.SPECIFIED)
        nearest = own[0] if own else None
        documents = []
        for document in file.documents:
            if document.kind is Kind.SPECIFIED:
                nearest = document
            elif document.kind is Kind.CONTEXT:
                document = document._replace(brief=nearest or self._brief_elsewhere(document))
            documents.append(document)
        return documents

    def contexts_of(self, brief_name: str) -> list[str]:
        """The files in a brief's folder that hold a context of it."""
        folder = os.path.dirname(brief_name)
        names = self._contexts_by_brief(os.path.realpath(folder or ".")).get(os.path.realpath(brief_name), ())
        return [os.path.join(folder, name) for name in names]

    def _brief_elsewhere(self, context: Document) -> Document | None:
        path = context.source.path
        if path is None:
            return None
        named = context.field("brief")
        if named.is_empty:
            briefs = self._in_folder(os.path.realpath(path.parent), Kind.SPECIFIED)
        elif "\0" in named.text:
            briefs = []
        else:
            briefs = self._documents(
                os.path.realpath(path.parent / named.text.strip().replace("\\", "/")), Kind.SPECIFIED
            )
        return briefs[0] if len(briefs) == 1 else None

    def _index_contexts(self, folder: str) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for context in self._in_folder(folder, Kind.CONTEXT):
            brief = self._brief_elsewhere(context)
            if brief and brief.source.path and context.source.path:
                index.setdefault(os.path.realpath(brief.source.path), []).append(context.source.path.name)
        return index

    def _list_folder(self, folder: str, kind: Kind) -> list[Document]:
        try:
            names = sorted(name for name in os.listdir(folder) if name.lower().endswith(SUFFIXES))
        except OSError:
            return []
        # A link and its target are one file.
        paths = {os.path.realpath(os.path.join(folder, name)): os.path.join(folder, name) for name in names}
        return [document for path in paths.values() for document in self._documents(path, kind)]

    def _read_documents(self, path: str, kind: Kind) -> list[Document]:
        if not os.path.isfile(path):
            return []
        try:
            text = Source.read(path).text
            source = Source(text, os.path.relpath(path), Path(path))
            if not _MARKS[kind].search(text):
                return []
            file = self._read(source)
            # A context that no longer parses must not drop out of its brief's check.
            broken = [
                found for found in file.documents if found.kind is None and found.faults and not found.is_markdown
            ]
            return file.of_kind(kind) + (broken if kind is Kind.CONTEXT else [])
        except BrieflintError:
            return []  # a neighbour that cannot be read is reported when it is itself checked
