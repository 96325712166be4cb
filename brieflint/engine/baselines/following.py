"""Give each file the record that was made of it, wherever it lay then."""

from collections.abc import Callable, Collection, Mapping

from brieflint.engine.baselines.likeness import Brief
from brieflint.engine.baselines.storage import Record


def follow(
    keys: Collection[str], records: Mapping[str, Record], brief_at: Callable[[str], Brief | None]
) -> dict[str, str]:
    """For each of the files that has a record, the key under which that stands. A record serves one file."""

    def is_at_home(key: str) -> bool:
        if (likeness := records[key].likeness) is None:
            return True
        brief = brief_at(key)
        return brief is not None and brief.resemblance(likeness, has_moved=False) > 0

    found = {key: key for key in keys if key in records and is_at_home(key)}
    others = {key: record.likeness for key, record in records.items() if record.likeness and key not in found}
    strays = {key: brief for key in keys if others and key not in found and (brief := brief_at(key))}
    unchanged: dict[int, list[str]] = {}
    for key, likeness in others.items():
        unchanged.setdefault(likeness.whole, []).append(key)
    claims = [
        (-resemblance, key, old)
        for key, brief in strays.items()
        # A whole folder that has moved is known by its checksums, with nothing parsed.
        for old in unchanged.get(brief.whole, others)
        if (resemblance := brief.resemblance(others[old], has_moved=True))
    ]
    taken = set()
    for _, key, old in sorted(claims):
        if key not in found and old not in taken and not is_at_home(old):  # a copy is a new brief
            found[key] = old
            taken.add(old)
    return found
