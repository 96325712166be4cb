"""The baseline file. Its "checksums" are optional, so that every release reads what any other wrote."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from brieflint.config.files import display_name
from brieflint.engine.baselines.entries import Entry
from brieflint.engine.baselines.likeness import Likeness
from brieflint.errors import BrieflintError

VERSION = 1
_PATIENCE_SECONDS = 120


class Record(NamedTuple):
    entries: list[Entry]
    likeness: Likeness | None = None
    """Without it, the entries belong to whatever lies at the path."""


def load(path: Path, *, may_be_new: bool = False) -> dict[str, Record]:
    """The records, by each file's path from the baseline's own folder."""
    name = display_name(path)
    try:
        data = path.read_bytes() if path.exists() or not may_be_new else b""
        if may_be_new and not data.strip():
            return {}
        stored = json.loads(data)
        if stored["version"] != VERSION:
            version = json.dumps(stored["version"])
            raise BrieflintError(f"{name}: baseline format {version} is not one that this brieflint reads")
        briefs = stored.get("checksums", {})
        return {
            key: Record(
                [Entry(*(str(entry[field]) for field in Entry._fields)) for entry in entries],
                _decoded(briefs[key]) if key in briefs else None,
            )
            for key, entries in stored["files"].items()
        }
    except FileNotFoundError as error:
        raise BrieflintError(f"{name}: no such baseline; record one with --update-baseline") from error
    except OSError as error:
        raise BrieflintError(f"{name}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it lacks the key {error}" if isinstance(error, KeyError) else error
        cause = f"invalid JSON on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else cause
        advice = "mend it, or remove it and record a new one"
        raise BrieflintError(f"{name}: not a brieflint baseline ({cause}); {advice}") from error


def save(path: Path, records: Mapping[str, Record]) -> None:
    """A line for each entry and each brief, in order, so that the file merges well."""
    from brieflint.engine.writing import write_atomically

    kept = [(json.dumps(key), records[key]) for key in sorted(records) if records[key].entries]
    files = ",\n".join(
        f"    {key}: [\n" + ",\n".join(f"      {json.dumps(entry._asdict())}" for entry in sorted(entries)) + "\n    ]"
        for key, (entries, _) in kept
    )
    briefs = ",\n".join(f"    {key}: {json.dumps(_encoded(likeness))}" for key, (_, likeness) in kept if likeness)
    write_atomically(
        path, f'{{\n  "version": {VERSION},\n  "files": {{\n{files}\n  }},\n  "checksums": {{\n{briefs}\n  }}\n}}\n'
    )


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other updates waiting, from the reading of a baseline to its writing."""
    from filelock import SoftFileLock, Timeout  # the kind that leaves no file behind

    lock = Path(f"{path}.lock")
    try:
        with SoftFileLock(lock, timeout=_PATIENCE_SECONDS):
            yield
    except Timeout as error:
        raise BrieflintError(f"{display_name(lock)}: another update holds it; if none runs, remove it") from error
    except OSError as error:
        raise BrieflintError(f"{display_name(path)}: cannot be written: {error.strerror}") from error


def _encoded(likeness: Likeness) -> dict[str, str]:
    whole, title, goal, body = likeness
    values = (" ".join(f"{number:x}" for number in sorted(numbers)) for numbers in ([whole], [title], goal, body))
    return dict(zip(Likeness._fields, values, strict=True))


def _decoded(stored: Any) -> Likeness:
    goal, body = (frozenset(int(number, 16) for number in stored[field].split()) for field in ("goal", "body"))
    return Likeness(int(stored["whole"], 16), int(stored["title"], 16), goal, body)
