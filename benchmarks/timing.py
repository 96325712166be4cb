"""Time whole processes."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple


class Call(NamedTuple):
    command: Sequence[str | Path]
    stdin: Path | None = None
    folder: str | None = None
    prepare: Callable[[], object] = lambda: None
    """Undoes, before the clock starts, what the last such call wrote."""


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def time_once(call: Call) -> Timing:
    call.prepare()
    with open(call.stdin or os.devnull, "rb") as stdin:
        start = time.perf_counter()
        process = subprocess.Popen(
            call.command, cwd=call.folder, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise SystemExit(f"exit {process.returncode}: {' '.join(map(str, call.command))}")
    return Timing(seconds, usage.ru_maxrss / 1024)


def race(rounds: Iterable[Mapping[str, Call]]) -> dict[str, Timing]:
    """Medians, with the calls taking turns so that a busy moment slows them all."""
    results = [{name: time_once(call) for name, call in calls.items()} for calls in rounds]
    return {name: Timing(*map(median, zip(*(result[name] for result in results), strict=True))) for name in results[0]}


def time_an_edit(brieflint: str, path: Path, text: str, rounds: int) -> float:
    """Seconds from a change notification to the language server's diagnostics."""
    with subprocess.Popen([brieflint, "server"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def exchange(method: str, params: dict[str, Any], **fields: int) -> float:
            assert server.stdin and server.stdout
            body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
            start = time.perf_counter()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
            server.stdin.flush()
            headers = dict(line.split(b": ") for line in iter(server.stdout.readline, b"\r\n"))
            server.stdout.read(int(headers[b"Content-Length"]))
            return time.perf_counter() - start

        document = {"uri": path.as_uri(), "version": 1}
        exchange("initialize", {"capabilities": {}}, id=1)
        exchange("textDocument/didOpen", {"textDocument": document | {"languageId": "markdown", "text": text}})
        changes = ({"textDocument": document, "contentChanges": [{"text": text + "a" * n}]} for n in range(rounds))
        seconds = median(exchange("textDocument/didChange", change) for change in changes)
        server.terminate()
    return seconds
