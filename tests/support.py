"""Builders for briefs, and ways to run the command."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from brieflint import lint_text

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
COMMAND = [sys.executable, "-m", "brieflint"]

HEADINGS = {
    "goal": "Goal",
    "trace": "Trace; why we're doing this",
    "context": "Context",
    "tools": "Tools and sources",
    "boundaries": "Boundaries",
    "output": "Output format",
    "done": "Done when",
    "escalation": "Escalation rule",
}
BODIES = {
    "goal": "An admin can download a month of orders as CSV.",
    "trace": "Finance copies rows by hand and lost two in May. XLSX was ruled out, since their importer rejects it.",
    "context": "Orders live in the `Order` model.",
    "tools": "Use the `csv` module.",
    "boundaries": "Change only the orders app.",
    "output": "A report of 20 lines in `out/report.md`.",
    "done": "- `pytest -k orders` exits with 0.",
    "escalation": "Stop and report if the schema must change.",
}
SPECIFIED = {
    "goal": "Refunds post within one minute",
    "acceptance_criteria": ["95% of refunds post within 60 seconds"],
    "non_goals": ["Partial refunds"],
    "falsifier": "The statement shows a refund that the ledger lacks",
    "delegated": [{"decision": "Module layout", "owner": "builder", "reason": "reversible"}],
}
FACT = {
    "source": "db",
    "claim": "It runs 16.2",
    "where-it-lives": "psql",
    "as-of": "2026-05-14",
    "observed-by": "scout",
}
GAP = {"required-fact": "rate limit", "why-needed": "pacing", "where-to-look": "contract", "how-to-retrieve": "ask"}


def brief(front="dispatch: inline", headings=None, order=HEADINGS, **bodies):
    """A brief with no findings, but for the changes. A body of None drops its section."""
    bodies, headings = BODIES | bodies, {role: f"## {name}" for role, name in HEADINGS.items()} | (headings or {})
    sections = "".join(f"\n{headings[role]}\n\n{bodies[role]}\n" for role in order if bodies[role] is not None)
    return (f"---\n{front}\n---\n" if front else "") + f"# Export orders\n{sections}"


def as_yaml(root_key, fields):
    """A key a line, each value in flow style. A value of ... drops its key."""
    lines = (f"  {key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items() if value is not ...)
    return f"{root_key}:\n{''.join(lines)}"


def specified(**changes):
    return as_yaml("SPECIFIED_BRIEF", SPECIFIED | changes)


def marked(text, finding):
    """The text that a finding covers."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")[finding.line - 1 : finding.end_line]
    lines[-1] = lines[-1][: finding.end_column - 1]
    return "\n".join(lines)[finding.column - 1 :]


def found(text, name="brief.md", **options):
    """Each finding as its rule, field and covered text."""
    return [(finding.rule, finding.field, marked(text, finding)) for finding in lint_text(text, name, **options)]


def spans(rule, text, name="brief.md", **options):
    return [covered for _, _, covered in found(text, name, select=[rule], **options)]


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def read(name):
    return Path(name).read_bytes().decode()


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rules(self):
        return [finding["rule"] for finding in self.json["findings"]]

    @property
    def paths(self):
        return [file["path"] for file in self.json["files"]]


def process(*arguments, stdin=b"", **options):
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, timeout=120, **options)
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())
