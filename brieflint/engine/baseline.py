"""A record of the findings that a team has accepted for now."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from brieflint.config.settings import Request
from brieflint.engine.findings import Diagnostic, Report
from brieflint.engine.writing import write_atomically
from brieflint.errors import BrieflintError

VERSION = 1


class Entry(NamedTuple):
    rule: str
    field: str
    text: str
    line_hash: str
    """Tells apart findings that are otherwise the same. A match does not depend on it."""

    @classmethod
    def of(cls, diagnostic: Diagnostic) -> "Entry":
        line = " ".join(diagnostic.excerpt.text.split()) if diagnostic.excerpt else ""
        return cls(*diagnostic.identity, f"{crc32(line.encode(errors='replace')):08x}")


class Baseline:
    """Entries by file, each file named from the baseline's own folder."""

    def __init__(self, path: Path, *, must_exist: bool) -> None:
        self._path = path
        self._folder = os.path.realpath(path.parent)
        if must_exist and not path.exists():
            raise BrieflintError(f"{path}: no such baseline; record one with --update-baseline")
        self._entries = _load(path, may_be_blank=not must_exist) if path.exists() else {}

    def update(self, report: Report, request: Request) -> None:
        """Replace what this run has judged, and keep the entries of other files and other rules."""
        for result in report.files:
            if not result.failures:
                key = self._key(result.path)
                kept = [entry for entry in self._entries.get(key, ()) if request.leaves_out(entry.rule)]
                self._entries[key] = [*kept, *map(Entry.of, result.diagnostics)]
        files = [
            f"    {json.dumps(name)}: [\n"
            + ",\n".join(f"      {json.dumps(entry._asdict())}" for entry in sorted(entries))
            + "\n    ]"
            for name, entries in sorted(self._entries.items())
            if entries
        ]
        body = ",\n".join(files)
        write_atomically(self._path, f'{{\n  "version": {VERSION},\n  "files": {{\n{body}\n  }}\n}}\n')

    def hide_known(self, report: Report) -> None:
        for index, result in enumerate(report.files):
            unused = Counter(self._entries.get(self._key(result.path), ()))
            # Findings on unchanged lines claim their entries first, so that of two alike the new one shows.
            moved = [found for found in result.diagnostics if not _claim(unused, Entry.of(found))]
            loose = Counter(entry._replace(line_hash="") for entry in unused.elements())
            new = tuple(found for found in moved if not _claim(loose, Entry(*found.identity, "")))
            report.baselined += len(result.diagnostics) - len(new)
            report.files[index] = result._replace(diagnostics=new)

    def _key(self, name: str) -> str:
        return os.path.relpath(os.path.realpath(name), self._folder).replace(os.sep, "/")


def _claim(unused: Counter[Entry], entry: Entry) -> bool:
    unused[entry] -= 1
    return unused[entry] >= 0


def _load(path: Path, *, may_be_blank: bool) -> dict[str, list[Entry]]:
    try:
        data = path.read_bytes()
        if may_be_blank and not data.strip():
            return {}
        stored = json.loads(data)
        if stored["version"] != VERSION:
            raise BrieflintError(f"{path}: baseline format {stored['version']} is not one that this brieflint reads")
        return {
            name: [Entry(*(str(entry[field]) for field in Entry._fields)) for entry in entries]
            for name, entries in stored["files"].items()
        }
    except OSError as error:
        raise BrieflintError(f"{path}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BrieflintError(f"{path}: not a brieflint baseline ({error})") from error
