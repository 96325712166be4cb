"""The files that are timed, written under the working folder."""

import json
import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from brieflint.integrations.hosts import Host, read_dispatch

_WAVE_SIZE = 50


def read_briefs(folder: Path) -> list[str]:
    """Each different text once, since copies would let a memo flatter the figures."""
    return list(dict.fromkeys(path.read_text(encoding="utf-8") for path in sorted(folder.rglob("*.md"))))


def spread(briefs: Sequence[str], count: int) -> list[str]:
    """Up to `count` briefs, at even steps from short to long."""
    by_length, count = sorted(briefs, key=len), min(count, len(briefs))
    return [by_length[len(briefs) * (2 * step + 1) // (2 * count)] for step in range(count)]


def write(name: str, text: str) -> Path:
    path = Path(name).resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def fill(folder: str, briefs: Iterable[str]) -> str:
    """Make the folder hold these briefs and nothing else."""
    shutil.rmtree(folder, ignore_errors=True)
    for number, text in enumerate(briefs):
        write(f"{folder}/{number:05}.md", text)
    return folder


def event(host: Host, prompt: str) -> Path:
    call = {"description": "Task", "prompt": prompt, host.agent_field: host.default_agent}
    fields = {"cwd": os.getcwd(), "hook_event_name": host.event, "tool_name": host.tools[0], "tool_input": call}
    if read_dispatch(fields) is None:
        raise SystemExit(f"the hook would pass over this event: {host.event}, {host.tools[0]}")
    return write(f"events/{host.event}-{host.tools[0]}-{host.agent_field}.json", json.dumps(fields))


def group(count: int) -> Iterable[str]:
    """Briefs in waves. Each waits for one of the wave before, and every tenth shares a file with the next."""
    for number in range(count):
        waits = f'depends_on: ["{number - _WAVE_SIZE:05}"]\n' * (number >= _WAVE_SIZE)
        path = f"src/part_{number + (number % 10 == 0)}.py"
        yield (
            f"---\nwave: {number // _WAVE_SIZE + 1}\n{waits}writes: [{path}]\n---\n# Export report {number}\n\n"
            f"## Goal\nReport {number} can be exported as CSV.\n\n"
            f"## Done when\n- `pytest tests/test_report_{number}.py` exits with 0.\n\n"
            f"## Boundaries\nChange only `{path}`.\n"
        )


def repository(folder: str, files: int) -> str:
    """A git project with a hundred empty files in each folder."""
    Path(folder, ".git").mkdir(parents=True)
    write(f"{folder}/.gitignore", "node_modules/\ndist/\n*.log\n.env*\n")
    write(f"{folder}/package.json", '{"scripts": {"build": "tsc", "test": "vitest"}}')
    for number in range(files // 100):
        inner = Path(folder, "packages", f"package{number // 10}", "src", f"part{number % 10}")
        inner.mkdir(parents=True)
        for name in range(100):
            (inner / f"module{name}.ts").touch()
    return folder
