"""Whether a snapshot is factual and complete."""

from bisect import bisect_right

from brieflint.config.settings import Request
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.gates.verdict import Verdict, read_checked
from brieflint.model.document import Kind
from brieflint.text.words import excerpt

_NAMING_KEYS = ("fact", "claim", "required-fact")


def gate_freeze(name: str) -> Verdict:
    snapshot = read_checked(Linter(Request(no_config=True, suppress=False)), name, (Kind.SNAPSHOT,))
    data, source = snapshot.document.data, snapshot.document.source
    if data.get("source-map").is_empty:
        raise BrieflintError(f'{name}: has no entries in a "source-map", so its completeness cannot be judged')
    items = sorted(
        (source.position(item.span.start), source.position(item.span.end), index, item)
        for index, item in enumerate(item for entry in data.entries.values() for item in entry.value.items)
    )
    faults = []
    for error, *_ in snapshot.errors:
        place = (error.line, error.column)
        before = bisect_right(items, place, key=lambda item: item[0])
        fact = None
        if before and place <= items[before - 1][1]:
            item = items[before - 1][3]
            fact = next(filter(None, [item.text, *(item.get(key).text for key in _NAMING_KEYS)]), None)
        faults.append(
            {"fact": fact, "rule": error.rule, "line": error.line, "message": error.message, "hint": error.hint}
        )

    verdict = "FAILS" if faults else "PASSES"
    observed, gaps = len(data.get("observed").items), len(data.get("gaps").items)
    lines = [verdict, f"{observed} observed fact{'s' * (observed != 1)}, {gaps} open gap{'s' * (gaps != 1)}"]
    for fault in faults:
        subject = f", {excerpt(str(fault['fact']), 200)}" if fault["fact"] else ""
        lines += [f"- line {fault['line']}{subject}: {fault['message']}", f"  hint: {fault['hint']}"]
    return Verdict(not faults, lines, {"verdict": verdict, "observed": observed, "gaps": gaps, "faults": faults})
