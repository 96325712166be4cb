"""How a rule sees documents other than the one that it checks."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from brieflint.model.document import Document, Kind

T = TypeVar("T")


class Documents:
    """Several documents, in the order of their paths. All who ask for the same ones get the same object."""

    def __init__(self, documents: Iterable["Document"] = ()) -> None:
        self._documents = tuple(documents)
        self._built: dict[object, Any] = {}

    def __iter__(self) -> Iterator["Document"]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)

    def once(self, build: Callable[["Documents"], T]) -> T:
        """`build(self)`, worked out for the first who asks. An index made so keeps a rule's time linear."""
        if build not in self._built:
            self._built[build] = build(self)
        return cast(T, self._built[build])


class Neighbours:
    """The documents around one document, which is itself among them. Nothing is read until a rule asks.

    This base has none; the engine gives each document that it checks the real ones.
    """

    @property
    def address(self) -> tuple[str, int]:
        """Its real path, and its number in the file."""
        return "", 0

    def in_file(self, kind: "Kind") -> Documents:
        return Documents()

    def in_folder(self, kind: "Kind", depth: int = 0) -> Documents:
        """Those in its folder, and in the folders down to `depth` below it."""
        return Documents()

    def skim_folder(self) -> Documents:
        """The dispatch briefs in its folder, for a fraction of the time: each may have only its source, its front
        matter and the facts stated there. Its own `in_file` gives it in full."""
        return Documents()

    def in_project(self, kind: "Kind") -> Documents:
        """Those that git does not ignore, and all those within two folders of the root. Of contexts, only YAML."""
        return Documents()

    def in_parallel(self, kind: "Kind") -> Documents:
        """Those that one `check --parallel` names."""
        return Documents()

    def at(self, path: str, kind: "Kind") -> Documents:
        """Those in the file at a path from this document's folder."""
        return Documents()
