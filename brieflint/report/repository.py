"""Findings as code hosts want them: with a path from the repository's root, and a fingerprint."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from brieflint.config.files import git_root
from brieflint.engine.findings import Diagnostic, Report


def repository_path(name: str) -> str:
    """The path from the git root, or from the working folder where there is none."""
    real = os.path.realpath(name)
    return os.path.relpath(real, _git_root(os.path.dirname(real)) or os.getcwd()).replace(os.sep, "/")


@cache
def _git_root(folder: str) -> Path | None:
    return git_root(Path(folder))


def fingerprinted(report: Report) -> Iterator[tuple[str, Diagnostic, str]]:
    """Each finding with its path and fingerprint. Findings that are alike are told apart by their order."""
    seen: Counter[tuple[str, ...]] = Counter()
    for result in report.files:
        path = repository_path(result.path)
        for diagnostic in result.diagnostics:
            identity = (path, *diagnostic.identity)
            seen[identity] += 1
            digest = sha256("\0".join([*identity, str(seen[identity])]).encode(errors="backslashreplace"))
            yield path, diagnostic, digest.hexdigest()[:32]
