"""Restore the labelled texts from git clones, into training/texts."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from training.corpus import TEXTS, Row, table

_ACCOUNT = re.compile(r"(?<=/home/)[^/\s]+|(?<=[/\\]Users[/\\])[^/\\\s]+")


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:10]


def candidates(stored: str, kind: str) -> Iterator[str]:
    """A brief is its file. A prompt is one of those in a log, which is JSON or a line of JSON for each event."""
    if kind == "brief":
        yield stored
        return
    for event in (stored, *stored.split("\n")):
        try:
            yield from _prompts(json.loads(event))
        except ValueError:
            continue


def _prompts(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("prompt"), str):
        yield value["prompt"]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _prompts(inner)


def without_accounts(text: str) -> str:
    return _ACCOUNT.sub("user", text)


def restore(row: Row, clone: Path) -> str | None:
    if not clone.exists():
        subprocess.run(["git", "clone", "--quiet", "--mirror", f"https://github.com/{row['repository']}", clone])
    stored = subprocess.run(["git", "-C", clone, "show", f"{row['commit']}:{row['path']}"], capture_output=True)
    texts = candidates(stored.stdout.decode(errors="replace"), row["kind"])
    return next((without_accounts(text) for text in texts if digest(text) == row["digest"]), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", help="where a clone is, or is to be made: such as ~/clones/{owner}+{name}")
    template = parser.parse_args().clones
    TEXTS.mkdir(exist_ok=True)
    lost = 0
    for row in table("texts"):
        owner, name = row["repository"].split("/")
        text = restore(row, Path(template.format(owner=owner, name=name)).expanduser())
        if text is None:
            lost += 1
            print(f"not found: {row['repository']} {row['commit']} {row['path']}", file=sys.stderr)
        else:
            (TEXTS / f"{row['id']}.md").write_bytes(text.encode())
    return int(lost > 0)


if __name__ == "__main__":
    sys.exit(main())
