"""The labelled texts: real ones, restored from their places, and model-written examples."""

import csv
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from brieflint import Document, Kind, Source
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter

HERE = Path(__file__).parent
TEXTS = HERE / "texts"
WRITTEN = "written"
"""The owner of the model-written examples."""
Row = dict[str, str]

_TERM = re.compile(r"«([^»]*)»|‹([^›]*)›")


class RoleLabel(NamedTuple):
    line: int
    role: str
    is_sure: bool


class TermLabel(NamedTuple):
    line: int
    start: int
    end: int
    """Offsets within the line."""
    is_sure: bool
    binds: bool

    def lies_on(self, line: int, column: int, end_column: int) -> bool:
        return line == self.line and self.start < end_column - 1 and column - 1 < self.end


class Text(NamedTuple):
    name: str
    owner: str
    kind: str
    text: str
    roles: list[RoleLabel]
    terms: list[TermLabel]
    agent: str = ""
    job: str = ""
    verdict: str = ""
    is_held_out: bool = False
    """Some owners, with all their repositories, are for scoring alone."""


@cache
def _linter() -> Linter:
    return Linter(Request(no_config=True, kind=Kind.DISPATCH))


def parsed(text: Text) -> Document:
    return _linter().read(Source(text.text, "brief.md")).documents[0]


def table(name: str, folder: str = "labels") -> list[Row]:
    with (HERE / folder / f"{name}.tsv").open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def real_texts() -> list[Text]:
    """Those that have been restored."""
    roles, terms = defaultdict(list), defaultdict(list)
    for row in table("roles"):
        roles[row["id"]].append(RoleLabel(int(row["line"]), row["role"], row["verdict"] == "sure"))
    for row in table("terms"):
        place = int(row["line"]), int(row["column"]) - 1, int(row["end_column"]) - 1
        terms[row["id"]].append(TermLabel(*place, row["verdict"] == "vague", row["load_bearing"] == "yes"))
    texts = [
        Text(
            row["id"],
            row["repository"].partition("/")[0].lower(),
            row["kind"],
            path.read_bytes().decode(),
            roles[row["id"]],
            terms[row["id"]],
            row["agent"],
            row["job"],
            row["verdict"],
            row["use"] == "score",
        )
        for row in table("texts")
        if (path := TEXTS / f"{row['id']}.md").exists()
    ]
    if not texts:
        raise SystemExit("no text is restored yet: run python -m training.restore")
    return texts


def written_texts() -> list[Text]:
    """The examples to fit on. Those in floor.txt are for the tests alone."""
    jobs = [
        Text(row["prompt"], WRITTEN, "job", row["prompt"], [], [], job=row["job"]) for row in table("jobs", "examples")
    ]
    return [*examples("briefs"), *examples("prompts"), *examples("terms"), *jobs]


def examples(name: str) -> list[Text]:
    marked = (HERE / "examples" / f"{name}.txt").read_text(encoding="utf-8").split("\n=====\n")
    return [_unmarked(f"{name} {number}", name, text) for number, text in enumerate(marked, 1)]


def _unmarked(name: str, kind: str, marked: str) -> Text:
    lines, roles, terms = [], [], []
    for number, written in enumerate(marked.strip("\n").split("\n"), 1):
        line, _, filled = written.partition(" %% ")
        roles += [RoleLabel(number, role, True) for role in filled.split()]
        while term := _TERM.search(line):
            terms.append(TermLabel(number, term.start(), term.end() - 2, True, term[0][0] == "«"))
            line = line[: term.start()] + term[0][1:-1] + line[term.end() :]
        lines.append(line)
    return Text(name, WRITTEN, kind, "\n".join(lines) + "\n", roles, terms)
