"""Match a file's findings to the entries that a baseline has for it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from brieflint.engine.baselines.likeness import checksum
from brieflint.engine.findings import Diagnostic


class Entry(NamedTuple):
    rule: str
    field: str
    text: str
    line_hash: str
    """Tells apart findings that are otherwise the same. A match does not depend on it."""

    @classmethod
    def of(cls, diagnostic: Diagnostic) -> "Entry":
        return cls(*diagnostic.identity, f"{checksum(diagnostic.excerpt.text if diagnostic.excerpt else ''):08x}")


class Match(NamedTuple):
    new: tuple[Diagnostic, ...]
    unclaimed: list[Entry]


def match(diagnostics: Sequence[Diagnostic], entries: Iterable[Entry], groups: Mapping[str, str]) -> Match:
    """An entry covers one finding. `groups` gives the baseline group of each rule that has one."""
    ways: tuple[Callable[[Entry], Hashable], ...] = (
        # Findings on unchanged lines claim their entries first, so that of two alike the new one shows.
        lambda entry: entry,
        lambda entry: (groups[entry.rule], entry.field) if entry.rule in groups else entry._replace(line_hash=""),
    )
    new, unclaimed = [(found, Entry.of(found)) for found in diagnostics], list(entries)
    for key in ways:
        waiting: dict[Hashable, list[Entry]] = {}
        for entry in unclaimed:
            waiting.setdefault(key(entry), []).append(entry)
        new = [(found, entry) for found, entry in new if not _claim(waiting.get(key(entry)))]
        unclaimed = [entry for alike in waiting.values() for entry in alike]
    return Match(tuple(found for found, _ in new), unclaimed)


def _claim(alike: list[Entry] | None) -> Entry | None:
    return alike.pop() if alike else None
