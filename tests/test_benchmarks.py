"""The benchmark still runs against today's code."""

import shutil
import subprocess
import sys

from support import ROOT, write


def test_copies_count_once_and_too_few_briefs_are_admitted():
    for name, text in {"a": "Ship it.\n", "b": "Ship it.\n", "c": "Test it.\n"}.items():
        write(f"briefs/{name}.md", text)
    stand_ins = [f"--{tool}={shutil.which('true')}" for tool in ("brieflint", "vale", "rumdl")]
    command = [sys.executable, ROOT / "benchmarks" / "run.py", "--briefs=briefs", *stand_ins, "--only", "many", "hooks"]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "only 2 different briefs" in out
    assert "| Gemini CLI |" in out
    assert "One brief" not in out
